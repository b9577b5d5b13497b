from playwright.sync_api import expect

from tests.system.browsing import assert_accessible


def test_a_route_can_be_tried_from_the_reference(open_page, browser_server):
    page, token = open_page(), browser_server.run("schedviz", "token").stdout.strip()
    page.get_by_text("Account menu").click(force=True)
    page.get_by_role("link", name="API reference").click()
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(token)
    page.get_by_role("button", name="Apply credentials").click()
    page.get_by_role("button", name="Close").first.click()
    page.get_by_text("List runs, newest first").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"results"')
    assert_accessible(page)
