from playwright.sync_api import expect

from tests.system.browsing import assert_accessible


def test_an_upload_can_be_tried_from_the_reference(open_page, browser_server, tmp_path):
    page, token = open_page(), browser_server.run("schedviz", "token").stdout.strip()
    page.get_by_text("Account menu").click(force=True)
    page.get_by_role("link", name="API reference").click()
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(token)
    page.get_by_role("button", name="Apply credentials").click()
    page.get_by_role("button", name="Close").first.click()
    with page.expect_download() as download:
        page.get_by_role("link", name="cluster.yaml").click()
    download.value.save_as(tmp_path / "cluster.yaml")
    route = page.locator("[id$=v1_scenarios_create]")
    route.locator(".opblock-summary-control").click()
    route.get_by_role("button", name="Try it out").click()
    route.locator("input[type=file]").set_input_files(tmp_path / "cluster.yaml")
    route.get_by_role("button", name="Execute").click()
    expect(route.locator(".live-responses-table .response .response-col_status")).to_have_text(
        "201"
    )
    assert route.locator(".curl").inner_text().count("-F") == 1
    assert_accessible(page)
