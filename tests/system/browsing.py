"""What browser tests do on many pages."""

from axe_playwright_python.sync_playwright import Axe

# Preloading would fetch the stylesheets and inline them, which the pages' policy forbids.
_AXE_OPTIONS = {"resultTypes": ["violations"], "preload": False}
# Or axe-core would measure colours that are halfway from one scheme to the other.
_AWAIT_TRANSITIONS = """async () => {
    const running = () => document.getAnimations().filter((each) => each instanceof CSSTransition);
    do await new Promise(requestAnimationFrame); while (running().length);
}"""


def upload(page, file):
    page.get_by_role("link", name="New scenario").click()
    page.get_by_label("Files").first.set_input_files(file)
    page.get_by_role("button", name="Run the scheduler").click()


def assert_accessible(page):
    """axe-core finds nothing serious or critical, in light or in dark."""
    findings = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(_AWAIT_TRANSITIONS)
        findings += [
            f"{scheme}: {rule['id']}: {node['html'][:200]}: {node['failureSummary']}"
            for rule in Axe().run(page, options=_AXE_OPTIONS).response["violations"]
            for node in rule["nodes"]
            if node["impact"] in ("serious", "critical")
        ]
    assert not findings, "\n".join([page.url, *findings])
