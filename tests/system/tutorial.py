"""Follows docs/tutorial.md in Chromium. `python -m tests.system.tutorial` takes its pictures again."""

import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.system.browsing import find_chromium, invite, upload
from tests.system.processes import BIN, Installation

DOCS = Path(__file__).parents[2] / "docs"
FOLDER = DOCS / "tutorial"
TITLE = "Add two nodes, then drain general-a1"
_WINDOW = {"width": 1440, "height": 1000}
_MARGIN = 10


def walk(server, author, reviewer, picture=lambda page, name, first, last: None):
    """Both pages start signed in as the owner. `picture` is given the selectors of its top and foot."""
    _read_why(author, picture)
    _explore(author, picture)
    _save_and_ask(author, reviewer)
    with _waiting_pipeline(server, review=author.url.split("/")[-2]) as pipeline:
        reviewer.get_by_role("link", name="Inbox").click()
        reviewer.get_by_role("link", name=TITLE).first.click()
        expect(reviewer.locator("main")).to_contain_text(
            "1 pod is no longer Pending and 4 pods move"
        )
        picture(reviewer, "review", "h1", "#map")
        assert pipeline.poll() is None
        reviewer.get_by_role("button", name="Approve").click()
        output, _ = pipeline.communicate(timeout=60)
    assert (pipeline.returncode, output) == (0, "Approved\n")


def _read_why(page, picture):
    upload(page, FOLDER / "cluster.json")
    expect(page.locator("#answer")).to_contain_text("less than 1500m cpu free")
    picture(page, "overview", "h1", "#answer")
    page.locator("#answer").get_by_text("Why", exact=True).click()
    expect(page.get_by_text("Try it", exact=True)).to_have_count(3)
    picture(page, "fixes", "h1", "#fixes")
    page.go_back()


def _explore(page, picture):
    first, second = page.locator("#entry-1"), page.locator("#entry-2")
    page.locator("#map label", has_text="general-a1").first.click()
    page.locator("#do-drain").click()
    expect(first).to_contain_text("Does harm. 1 pod is left Pending.")
    expect(page.locator("#answer")).to_contain_text("shop/search")
    picture(page, "drain", "#map", "#actions")

    page.locator("#do-add").click()
    page.locator("#action-count").fill("2")
    page.locator("#action-count").press("Enter")
    expect(second).to_contain_text("2 pods placed")
    page.locator("#earlier-2").click()
    expect(second).to_contain_text("Done. 4 pods evicted and 4 placed.")
    expect(first).to_contain_text("+$292 a month")
    expect(page.locator("#answer")).to_contain_text("Nothing is stuck")
    picture(page, "explorer", "h1", "#actions")


def _save_and_ask(author, reviewer):
    author.locator("#save").click()
    expect(author.locator("h1")).to_contain_text("With 2 more nodes")
    invite(reviewer, reviewer, "teammate")
    author.get_by_role("link", name="Request review").click()
    author.get_by_label("Title").fill(TITLE)
    author.get_by_label("teammate", exact=True).check()
    author.get_by_role("button", name="Open the review").click()
    expect(author.locator("h1")).to_contain_text("Waiting for review")


@contextmanager
def _waiting_pipeline(server, review):
    """Runs the tutorial's last commands, as they are written there."""
    *_, script = re.findall(r"```sh\n(.*?)```", (DOCS / "tutorial.md").read_text(), re.DOTALL)
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    environment = server.environment | {"PATH": path, "SCHEDVIZ_URL": server.url, "REVIEW": review}
    with subprocess.Popen(
        ["bash", "-ec", script], env=environment, stdout=subprocess.PIPE, text=True
    ) as pipeline:
        try:
            yield pipeline
        finally:
            pipeline.kill()


def _take_picture(page, name, first, last):
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    top, foot, main = (page.locator(each).first.bounding_box() for each in (first, last, "main"))
    clip = {
        "x": main["x"],
        "y": top["y"] - _MARGIN,
        "width": main["width"],
        "height": foot["y"] + foot["height"] - top["y"] + 2 * _MARGIN,
    }
    page.screenshot(path=FOLDER / f"{name}.webp", clip=clip, full_page=True, animations="disabled")


def take_pictures(folder):
    server = Installation(folder).without_examples()
    with server.serving(), sync_playwright() as playwright:
        # Text without coloured edges scales better.
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-lcd-text"]
        )
        pages = [browser.new_page(base_url=server.url, viewport=_WINDOW) for _ in range(2)]
        for page in pages:
            page.goto(server.link)
        walk(server, *pages, _take_picture)


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        take_pictures(Path(name))
