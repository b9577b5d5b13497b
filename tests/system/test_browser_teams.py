from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.builders import EXAMPLES
from tests.oidc_provider import add_user
from tests.system.browsing import assert_accessible, choose, make, upload


def test_a_viewer_joins_with_a_password_and_a_stranger_reads_a_shared_run(open_page):
    admin, guest, stranger = open_page(), open_page(), open_page()
    for page in (guest, stranger):
        page.goto("about:blank")
        page.context.clear_cookies()
    choose(admin, "Team")
    admin.get_by_label("Role").last.select_option("Viewer")
    guest.goto(make(admin, "Make a link"))
    guest.get_by_label("User name").fill("guest")
    guest.get_by_label("at least 10 characters").fill("a long password")
    assert_accessible(guest)
    guest.get_by_role("button", name="Create an account and join").click()
    expect(guest.get_by_role("heading", name="Scenarios")).to_be_visible()
    expect(guest.get_by_role("link", name="New scenario")).to_have_count(0)
    choose(admin, "Team")
    assert_accessible(admin)
    choose(admin, "API tokens")
    admin.get_by_label("Name").fill("CI")
    assert make(admin, "Make a token").startswith("svz_")
    assert_accessible(admin)

    admin.goto("/")
    upload(admin, EXAMPLES / "01-pending.yaml")
    admin.get_by_role("link", name="Share").click()
    link, sent = make(admin, "Make a link"), []
    assert_accessible(admin)
    stranger.on("request", lambda each: sent.append(each.url + each.headers.get("referer", "")))
    stranger.goto(link)
    stranger.get_by_role("link", name="Decisions").first.click()
    stranger.locator(".decisions a").first.click()
    stranger.locator(".cell a").first.click()
    expect(stranger.locator("#evidence h2")).to_be_visible()
    assert [each for each in sent if link in each] == [link]
    assert_accessible(stranger)


def test_an_invited_user_signs_in_through_a_provider_on_another_site(
    chromium, browser_server, issuer, open_page
):
    add_user(issuer, "1234", email="person@example.com", name="A Person")
    with chromium.new_context() as context:
        # The provider's own page would fetch a stylesheet from the internet.
        ours = ("localhost", "127.0.0.1")
        context.route(lambda url: urlsplit(url).hostname not in ours, lambda each: each.abort())
        admin, person = open_page(), context.new_page()

        def through_the_provider(button):
            person.get_by_role("button", name=button).click()
            person.get_by_placeholder("sub").fill("1234")
            person.get_by_role("button", name="Authorize").click()

        person.goto(browser_server.url)
        assert_accessible(person)
        through_the_provider("Sign in with SSO")
        expect(person.get_by_role("heading", name="You need an invitation")).to_be_visible()
        choose(admin, "Team")
        person.goto(make(admin, "Make a link"))
        through_the_provider("Join with SSO")
        expect(person.get_by_role("link", name="New scenario")).to_be_visible()
        choose(admin, "Team")
        expect(admin.get_by_label("Role of A Person", exact=True)).to_have_value("editor")
