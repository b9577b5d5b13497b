from playwright.sync_api import expect

from tests.builders import EXAMPLES
from tests.system.browsing import assert_accessible, invite, upload


def rehearse(page):
    page.goto("/")
    upload(page, next(EXAMPLES.glob("*-upgrade.yaml")))
    page.get_by_role("link", name="The cluster", exact=True).click()
    page.locator("summary", has_text="Studies").click()
    page.get_by_role("link", name="Rehearse an upgrade").click()
    page.get_by_role("button", name="Rehearse").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("The roll of data is blocked")


def test_an_upgrade_is_rehearsed_reviewed_fixed_and_approved(open_page):
    author, reviewer = open_page(), open_page()
    invite(author, reviewer, "upgrader")
    rehearse(author)
    expect(author.get_by_role("img", name="2 of 4 nodes replaced, 1 held")).to_be_visible()
    expect(author.locator("#scheduler")).to_contain_text("NodeResourcesBalancedAllocation")
    assert_accessible(author)
    author.get_by_role("link", name="Change options").click()
    assert_accessible(author)
    author.go_back()
    author.get_by_role("button", name="Request review").click()
    author.get_by_role("button", name="Open the review").click()
    reviewer.goto(author.url)
    expect(reviewer.locator(".verdict")).to_contain_text("Failed")
    expect(reviewer.get_by_role("button", name="Approve")).to_be_visible()
    assert_accessible(reviewer)

    author.get_by_role("link", name="Open the rehearsal").click()
    author.get_by_role("button", name="Rehearse with this fix").click()
    expect(author.get_by_role("heading", level=1)).to_contain_text("Every roll finishes")
    author.get_by_role("button", name="Review this one instead").click()
    expect(author.locator(".assumes")).to_contain_text("Deployment shop/search")
    reviewer.reload()
    reviewer.get_by_role("button", name="Approve").click()
    expect(reviewer.get_by_role("heading", level=1)).to_contain_text("Approved")


def test_it_needs_no_script_and_no_wide_screen(open_page):
    page = open_page(java_script_enabled=False, viewport={"width": 400, "height": 800})
    rehearse(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 400
    page.get_by_text("Export", exact=True).press("Enter")
    with page.expect_download() as download:
        page.get_by_role("link", name="Markdown").click()
    assert "Upgrade from 1.35 to 1.36" in download.value.path().read_text(encoding="utf-8")
