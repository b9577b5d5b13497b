"""The explorer in Chromium: a tray is built, undone, reloaded and saved."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.builders import ZONE, dumped, node, observed, workload
from tests.system.browsing import assert_accessible, upload


def open_cluster(page, count):
    names = [f"n{number:04}" for number in range(count)]
    nodes = (node(name, labels={ZONE: f"zone-{n % 3}"}) for n, name in enumerate(names))
    web = dumped(workload("Deployment", "shop/web", 1, replicas=4), *names[:4])
    dump = json.dumps([*map(observed, nodes), *web]).encode()
    upload(page, {"name": "dump.json", "mimeType": "application/json", "buffer": dump})
    expect(page.locator("#tray")).to_contain_text("nothing is stored until you save")


@pytest.mark.parametrize("count", [10, 2000])
def test_three_actions_are_chained_one_is_undone_and_the_rest_are_saved(open_page, count):
    page = open_page()
    open_cluster(page, count)
    page.evaluate("window.isTheFirstLoad = true")
    titles = page.locator("#tray h3")
    announcer = page.locator("#announcer")

    with page.expect_request("**/warm/"):
        page.locator("[name=pick][value=n0000]").press("Space")
    page.locator("#do-drain").click()
    expect(announcer).to_contain_text("Drain n0000: Done. 1 pod evicted and 1 placed.")
    expect(page.locator("#entry-1")).to_be_focused()

    page.locator("#map-find").fill("shop/web")
    page.locator("#found a").first.click()
    page.locator("#do-scale").press("Enter")
    expect(page.locator("#action-replicas")).to_be_focused()
    page.keyboard.type("many\n")
    expect(announcer).to_have_text("Enter a whole number, such as 3.")
    if count == 10:
        assert_accessible(page)
    page.keyboard.type("6\n")
    expect(announcer).to_contain_text("From 4 to 6 replicas")
    expect(page.locator("#do-scale")).to_be_focused()

    page.locator("[name=group][value$=zone-1]").click()
    page.locator("#do-lose").click()
    expect(titles).to_have_text(["Drain n0000", "Scale shop/web to 6", "Lose zone-1"])
    expect(page.locator("#tray .total")).to_contain_text(f"-{(count + 1) // 3} nodes")

    page.keyboard.press("Control+z")
    expect(announcer).to_contain_text("Undid Lose zone-1.")
    assert page.evaluate("window.isTheFirstLoad")
    page.reload()
    if count == 10:
        page.locator("#earlier-2").press("Enter")
        expect(titles).to_have_text(["Scale shop/web to 6", "Drain n0000"])
        expect(page.locator("#later-1")).to_be_focused()
        page.go_back()
    expect(titles).to_have_text(["Drain n0000", "Scale shop/web to 6"])

    page.locator("#save").click()
    expect(page).to_have_url(re.compile("/compare/"))
    expect(page.locator("h1")).to_contain_text("2 pods are added")
    expect(page.locator("a", has_text="Request review")).to_be_visible()
