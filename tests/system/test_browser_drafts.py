"""Typed text outlasts whatever befalls its page, until it is sent or someone else signs in."""

import pytest
from playwright.sync_api import expect

from tests.builders import as_yaml, node, pod
from tests.system.browsing import choose, make

TEXT = as_yaml(node("a"), pod("p"))


@pytest.fixture
def page(chromium, shared_server):
    """Unlike `open_page`, it lets requests fail."""
    with chromium.new_context(base_url=shared_server.url) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(shared_server.link)
        yield page
    assert errors == []


def type_yaml(page, text):
    page.locator(".ace_content").click()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def test_a_draft_is_kept_until_it_is_sent_and_only_for_its_author(page, shared_server):
    box = page.locator("#text")
    page.get_by_role("link", name="New scenario").click()
    new = page.url
    type_yaml(page, TEXT)
    page.get_by_label("Name optional").fill("Drafted")
    page.reload()
    expect(page.locator(".ace_content")).to_contain_text("kind: Node")
    expect(page.get_by_label("Name optional")).to_have_value("Drafted")

    page.context.clear_cookies(name="schedviz_session")
    page.get_by_role("button", name="Run the scheduler").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Sign in")
    page.goto(shared_server.link)
    page.goto(new)
    expect(box).to_have_value(TEXT)

    page.get_by_role("button", name="Run the scheduler").click()
    page.get_by_role("link", name="Edit", exact=True).wait_for()
    run = page.url
    page.go_back()
    expect(box).to_have_value("")

    page.goto(f"{run}edit/")
    original = box.input_value()
    type_yaml(page, "# mine")
    page.route("**/edit/?do=run", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Run", exact=True).click()
    page.wait_for_url("chrome-error://**")
    page.go_back()
    expect(box).to_have_value(f"{original}# mine")
    page.get_by_role("button", name="Discard them").click()
    page.reload()
    expect(box).to_have_value(original)

    page.set_viewport_size({"width": 800, "height": 300})
    page.get_by_role("link", name="Drafted").click()
    scenario = page.url
    type_yaml(page, "kind: [")
    page.get_by_role("button", name="Run as a new revision").click()
    expect(page.locator("#problems .alert")).to_be_in_viewport()
    page.goto(scenario)
    expect(box).to_have_value("kind: [")

    choose(page, "Team")
    page.get_by_label("Role").last.select_option("Viewer")
    invitation = make(page, "Make a link")
    page.context.clear_cookies(name="schedviz_session")
    page.goto(invitation)
    page.get_by_label("User name").fill("next-person")
    page.get_by_label("at least 10 characters").fill("a long password")
    page.get_by_role("button", name="Create an account and join").click()
    expect(page.get_by_role("heading", name="Scenarios")).to_be_visible()
    page.goto(scenario)  # A viewer's has no paste box for the editor's script.
    assert "kind: [" not in page.evaluate("Object.values(sessionStorage)")
