"""What browser tests do on many pages."""

import shutil

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

# The headless shell draws pages with the same engine, and spends nothing on a browser's own windows.
_CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser")
# Preloading would fetch the stylesheets and inline them, which the pages' policy forbids.
_AXE_OPTIONS = {"resultTypes": ["violations"], "preload": False}
_FIND_VIOLATIONS = "async (options) => (await axe.run(options)).violations"
# Or axe-core would measure colours that are halfway from one scheme to the other.
_AWAIT_TRANSITIONS = """async () => {
    const running = () => document.getAnimations().filter((each) => each instanceof CSSTransition);
    do await new Promise(requestAnimationFrame); while (running().length);
}"""

expect.set_options(timeout=30_000)


def find_chromium():
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def upload(page, file):
    page.get_by_role("link", name="New scenario").click()
    page.get_by_label("Files").first.set_input_files(file)
    page.get_by_role("button", name="Run the scheduler").click()


def choose(page, entry):
    page.locator(".account-menu summary").click()
    page.locator(".account-menu").get_by_role("link", name=entry, exact=True).click()


def make(page, button):
    page.get_by_role("button", name=button).click()
    return page.locator("#secret").inner_text()


def invite(admin, guest, username):
    """The two may be one page, which ends up signed in as the new member."""
    choose(admin, "Team")
    admin.get_by_label("Role").last.select_option("Editor")
    link = make(admin, "Make a link")
    guest.goto("about:blank")  # Or the gallery would go on polling with no cookie.
    guest.context.clear_cookies()
    guest.goto(link)
    guest.get_by_label("User name").fill(username)
    guest.get_by_label("at least 10 characters").fill("a long password")
    guest.get_by_role("button", name="Create an account and join").click()
    expect(guest.get_by_role("heading", name="Scenarios")).to_be_visible()


def assert_accessible(page):
    """axe-core finds nothing serious or critical, in light or in dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    findings = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(_AWAIT_TRANSITIONS)
        violations = page.evaluate(_FIND_VIOLATIONS, _AXE_OPTIONS)
        findings += [
            f"{scheme}: {rule['id']}: {node['html'][:200]}: {node['failureSummary']}"
            for rule in violations
            for node in rule["nodes"]
            if node["impact"] in ("serious", "critical")
        ]
    assert not findings, "\n".join([page.url, *findings])
