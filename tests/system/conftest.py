"""What is slow to start, and so is shared: a server, and a Chromium with a server of its own."""

import pytest
import requests
from playwright.sync_api import sync_playwright

from tests.builders import require
from tests.oidc_provider import running_provider
from tests.system.browsing import find_chromium
from tests.system.processes import Installation


def pytest_itemcollected(item):
    item.add_marker("slow")
    if "chromium" in item.fixturenames:
        item.add_marker("browser")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Playwright leaves an event loop running, in which Django refuses to use its database."""
    items.sort(key=lambda item: "chromium" in item.fixturenames)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """`schedviz serve` with the default settings. It keeps what earlier tests uploaded."""
    installation = Installation(tmp_path_factory.mktemp("shared")).without_examples()
    with installation.serving():
        yield installation


@pytest.fixture(scope="session")
def chromium():
    program = require(find_chromium(), "needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def issuer():
    with running_provider() as url:
        yield url


@pytest.fixture(scope="session")
def browser_server(chromium, issuer, tmp_path_factory):
    client = {"ISSUER": issuer, "CLIENT_ID": "schedviz", "CLIENT_SECRET": "$ecret"}
    settings = {f"SCHEDVIZ_OIDC_{name}": value for name, value in client.items()}
    installation = Installation(tmp_path_factory.mktemp("browser"), **settings)
    with installation.serving():
        browser = requests.Session()
        browser.get(installation.link)
        installation.home_page_at_rest(browser)
        yield installation


@pytest.fixture
def open_page(chromium, browser_server):
    """Opens a signed-in page. A console message or a request to another host fails the test."""
    problems, pages = [], []

    def open_it(**options):
        pages.append(page := chromium.new_page(base_url=browser_server.url, **options))
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.on("request", lambda r: r.url.startswith(browser_server.url) or problems.append(r.url))
        page.goto(browser_server.link)
        return page

    yield open_it
    for page in pages:
        page.close()
    assert problems == []
