import re
from datetime import UTC, datetime, timedelta
from itertools import count

import requests
from playwright.sync_api import expect

from tests.builders import as_yaml, observed, zoned
from tests.live.incidents import bound, refused
from tests.system.browsing import assert_accessible


class Watcher:
    """Sends what a watcher would, with the token that the page showed."""

    def __init__(self, server, token, began):
        self.api = f"{server.url}/api/v1/live/prod/"
        self.headers = {"Authorization": f"Bearer {token}"}
        self.sequences = count(1)
        dump = as_yaml(*map(observed, zoned("a1", "b1")))
        query = {"watch": "true", "at": began.isoformat()}
        headers = self.headers | {"Content-Type": "application/octet-stream"}
        made = requests.post(f"{self.api}dumps/", dump, params=query, headers=headers)
        self.stream = made.json()["stream"]

    def send(self, *pods, time=None):
        time = (time or datetime.now(UTC)).isoformat()
        deltas = [{"time": time, "kind": "Pod", "key": "", "object": each} for each in pods]
        batch = {"stream": self.stream, "sequence": next(self.sequences), "observedAt": time}
        body = batch | {"deltas": deltas}
        requests.post(f"{self.api}batches/", json=body, headers=self.headers).raise_for_status()


def test_a_live_cluster_is_added_watched_and_scrubbed(open_page, browser_server):
    page = open_page()
    page.get_by_role("link", name="Live", exact=True).click()
    page.get_by_role("link", name="Add a live cluster").click()
    page.get_by_label("Name").fill("prod")
    page.get_by_role("button", name="Add it").click()
    token = page.locator("#secret").inner_text()
    page.reload()
    expect(page.locator("#tokens li")).to_have_count(1)
    page.get_by_role("link", name="Overview").click()
    expect(page.get_by_role("heading", name="Waiting for its watcher")).to_be_visible()

    began = datetime.now(UTC) - timedelta(minutes=10)
    watcher = Watcher(browser_server, token, began)
    spike = began + timedelta(minutes=5)
    watcher.send(refused("brief", spike), time=spike)
    watcher.send(bound("brief", "a1"), time=spike + timedelta(milliseconds=300))
    watcher.send()
    typed = page.get_by_label("Time, in UTC")
    expect(page.locator("#map")).to_contain_text("1 pod placed")
    typed.fill("8m a")
    watcher.send(refused("big", datetime.now(UTC)))
    expect(page.locator("#stuck")).to_contain_text("too small for 9 cpu")
    expect(typed).to_be_focused()
    expect(typed).to_have_value("8m a")
    assert_accessible(page)

    typed.press_sequentially("go\n")
    expect(page.get_by_role("heading", name="Nothing was stuck")).to_be_visible()
    slider = page.get_by_role("slider")
    first, last = (int(slider.get_attribute(name)) for name in ("min", "max"))
    x = slider.bounding_box()["width"] * (spike.timestamp() - first) / (last - first)
    slider.click(position={"x": x + 2, "y": 50})  # Beside a spike that is narrower than a pixel.
    expect(page.locator("#stuck")).to_contain_text("default/brief")
    slider.press("PageUp")
    expect(page.get_by_role("heading", name="Nothing was stuck")).to_be_visible()
    expect(slider).to_be_focused()
    page.go_back()
    expect(page.locator("#stuck")).to_contain_text("default/brief")
    slider.press("End")
    expect(page).not_to_have_url(re.compile("at="))
    expect(page.locator("#stuck")).to_contain_text("default/big")

    plain = open_page(java_script_enabled=False, viewport={"width": 400, "height": 800})
    plain.goto(page.url)
    assert plain.evaluate("document.documentElement.scrollWidth") == 400
    plain.get_by_role("slider").press("PageDown")
    plain.get_by_role("button", name="Go to the slider's time").click()
    expect(plain.get_by_role("heading", name="Nothing was stuck")).to_be_visible()
