"""A comment outlasts the end of its run, its panel and its session, and a form acts once."""

from concurrent.futures import ThreadPoolExecutor

import requests
from playwright.sync_api import expect

from tests.system.browsing import choose, make
from tests.system.processes import wait_for
from tests.web.test_reviews_api import STUCK


def test_a_comment_is_kept_until_it_is_sent(chromium, shared_server):
    api, url = shared_server.api(), f"{shared_server.url}/api/v1"
    run = api.post(f"{url}/scenarios/", files={"file": ("stuck.yaml", STUCK)}).json()["run"]["id"]
    review = api.post(f"{url}/reviews/", json={"run": run}).json()
    wait_for(lambda: api.get(f"{url}/runs/{run}/").json()["status"] == "Succeeded")
    with chromium.new_context(base_url=shared_server.url) as context:
        page = context.new_page()
        page.goto(shared_server.link)
        page.goto(review["page"])
        box = page.get_by_label("Comment on this run")
        box.fill("Half a")
        with (
            page.expect_navigation()
        ):  # The very request by which the page learns that its run ended.
            page.evaluate("htmx.ajax('GET', location.href, {headers: {'HX-Target': 'progress'}})")
        expect(box).to_be_focused()
        page.keyboard.type(" thought")
        expect(box).to_have_value("Half a thought")

        page.goto(f"/runs/{run}/decisions/0/")
        cell = page.get_by_role("link", name="TaintToleration rejects a")
        box = page.get_by_label("Comment on this cell")
        cell.click()
        box.fill("Why?")
        page.keyboard.press("Escape")
        expect(box).to_have_count(0)
        expect(page.get_by_label("Comment on this decision")).to_have_value("")
        cell.click()
        expect(box).to_have_value("Why?")

        panel = page.url
        context.clear_cookies(name="schedviz_session")
        box.press("Control+Enter")
        expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
        page.goto(f"{shared_server.link}?{page.url.partition('?')[2]}")
        assert page.url == panel
        expect(box).to_have_value("Why?")
        box.press("Control+Enter")
        expect(page.locator("#evidence .thread .prose")).to_have_text("Why?")
        expect(box).to_have_value("")

        # Closing the panel changes the URL in place, as a slider does.
        page.keyboard.press("Escape")
        box = page.get_by_label("Comment on this decision")
        box.fill("And here?")
        with page.expect_navigation():
            box.press("Control+Enter")
        assert "node=" not in page.url


def test_a_reload_and_a_double_click_do_nothing_twice_without_javascript(chromium, shared_server):
    with chromium.new_context(base_url=shared_server.url, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(shared_server.link)
        choose(page, "Team")
        page.get_by_label("For whom").fill("Only once")
        page.get_by_label("Role").last.select_option("Viewer")
        link = make(page, "Make a link")
        page.reload()
        expect(page.get_by_role("status")).to_contain_text("had already been sent")
        expect(page.get_by_text("Only once")).to_have_count(1)

        context.clear_cookies()
        page.goto(link)
        form = {"username": "twice", "password": "a long password"}
        for name in ("csrfmiddlewaretoken", "invitation"):
            form[name] = page.locator(f"[name={name}]").input_value()
        cookies = {each["name"]: each["value"] for each in context.cookies()}
        join = page.url
    with ThreadPoolExecutor() as pool:
        clicks = [pool.submit(requests.post, join, form, cookies=cookies) for _ in range(2)]
    assert ["Viewer of" in each.result().text for each in clicks] == [True, True]
