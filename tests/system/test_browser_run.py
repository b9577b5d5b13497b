import json
import re

import pytest
from playwright.sync_api import expect

from tests.builders import EXAMPLES, ZONE, node, pod, scenario
from tests.system.browsing import assert_accessible, upload

CLASSES = "cells => cells.map(cell => cell.className)"


def open_zone_loss(page):
    upload(page, str(EXAMPLES / "11-zone-loss.yaml"))
    expect(page.locator("#moment")).to_contain_text("The end")


def open_fleet(page, count):
    nodes = [node(f"n{i:03}", labels={ZONE: f"zone-{i % 3}"}) for i in range(count)]
    steps = scenario({"drain": {"nodes": ["n001"], "force": True}}, {"fail": {"nodes": ["n002"]}})
    cluster = json.dumps([*nodes, *(pod(f"p{i}", 1) for i in range(90)), pod("big", 9), steps])
    upload(page, {"name": "fleet.json", "mimeType": "application/json", "buffer": cluster.encode()})
    expect(page.locator("#moment")).to_contain_text("The end")


def test_playing_a_small_run(open_page):
    page = open_page(viewport={"width": 400, "height": 800})
    open_zone_loss(page)
    assert_accessible(page)
    moment, lost = page.locator("#moment"), page.locator(".tile.lost")
    page.get_by_role("button", name="Play").click()
    expect(moment).to_contain_text("The start")
    expect(lost).to_have_count(0)
    expect(lost).to_have_count(2)
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("link", name="Step 1", exact=True).click()
    page.get_by_label("Step forward").click()
    expect(page.locator(".tile.chosen")).to_contain_text("node-b1")
    page.get_by_role("slider").press("ArrowRight")
    expect(page).to_have_url(re.compile(r"\?at=3$"))
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "Decision 2 of 5")
    assert page.evaluate("document.documentElement.scrollWidth") == 400
    moment.get_by_role("link").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("kube-system/dns")
    page.go_back()
    expect(moment).to_contain_text("Decision 2 of 5")


def test_scrubbing_and_choosing_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    open_zone_loss(page)
    expect(page.get_by_role("button", name="Play")).to_be_hidden()
    page.get_by_role("slider").press("Home")
    page.get_by_label("Fill").select_option("memory")
    page.get_by_role("button", name="Go").click()
    page.get_by_label("Step forward").click()
    expect(page.locator("#moment")).to_contain_text("Step 1 begins")
    expect(page.locator(".tile").last).to_contain_text("Gi memory")
    page.get_by_label("node-b1").check()
    page.get_by_role("button", name="Choose", exact=True).click()
    expect(page.locator("#map-node")).to_contain_text("node-b1")
    expect(page.locator("#moment")).to_contain_text("Step 1 begins")


@pytest.mark.parametrize("count", [60, 600])
def test_the_browser_paints_a_large_map_as_the_server_would(open_page, count):
    page = open_page()
    open_fleet(page, count)
    cells = page.locator("#nodes .swatches > *")
    at_the_end = cells.evaluate_all(CLASSES)
    page.get_by_role("slider").fill("40")
    expect(page).to_have_url(re.compile(r"at=40"))
    expect(page.locator("#nodes .n")).to_have_count(40)
    painted = cells.evaluate_all(CLASSES)
    assert_accessible(page)
    page.reload()
    assert at_the_end != painted == cells.evaluate_all(CLASSES)
    cells.first.hover()
    expect(page.locator(".map-tip")).to_have_text("n000: 25% of cpu, 1 new pod")
    page.get_by_role("slider").fill("41")
    page.get_by_label("Enlarge zone-0").click()
    expect(page.locator("#nodes [name=pick]")).to_have_count(count // 3)
    expect(page).to_have_url(re.compile(r"at=41"))
    page.get_by_label("Fill").select_option("pods")
    expect(page.locator("#group-1")).to_contain_text("of pods")
    expect(page.get_by_role("slider")).to_have_value("41")
    page.locator("#nodes [value=n000]").click()
    page.get_by_role("link", name="Decisions that went here").click()
    expect(page.locator("#decisions")).to_contain_text("Only those that went to n000")


def expect_picked(page, *numbers):
    names = [f"pick=n{number:03}" for number in numbers]
    page.wait_for_url(
        lambda url: sorted(re.findall(r"pick=\w+", url)) == names, wait_until="commit"
    )
    expect(page.locator("#nodes :checked")).to_have_count(len(names))


@pytest.mark.parametrize("count", [9, 60])
def test_choosing_by_keyboard_and_by_pointer(open_page, count):
    page = open_page()
    open_fleet(page, count)
    page.locator("#map-nodes").focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "Space"):  # From the group to its second node.
        page.keyboard.press(key)
    expect_picked(page, 3)
    page.keyboard.press("Shift+ArrowRight")
    expect_picked(page, 3, 6)
    expect(page.locator("#nodes [value=n006]")).to_be_focused()
    page.keyboard.press("Tab")
    assert not page.evaluate("document.activeElement.closest('#nodes')")
    page.keyboard.press("Escape")
    expect_picked(page)

    first, last = (page.locator(f"#nodes [value=n00{number}]") for number in (0, 6))
    first.click()
    expect_picked(page, 0)
    last.click(modifiers=["Shift"])
    expect_picked(page, 0, 3, 6)
    first.drag_to(page.locator("#nodes [value=n003]"))
    expect_picked(page, 0, 3)

    page.locator("#map-find").press_sequentially("big")
    expect(page.locator("#found")).to_contain_text("default/big")
    page.keyboard.press("Enter")
    expect(page.locator("#map-key")).to_contain_text("Rejected by NodeResourcesFit")
    last.press("Space")
    expect(page.locator("#map-evidence")).to_contain_text("n006 is ruled out")


@pytest.mark.parametrize(("motion", "moments"), [("no-preference", range(4, 9)), ("reduce", [2])])
def test_reduced_motion_changes_the_picture_once_a_second(open_page, motion, moments):
    page = open_page(reduced_motion=motion)
    open_fleet(page, 60)
    page.get_by_role("slider").fill("0")  # So that the reel is there before the clock stops.
    expect(page.locator("#nodes .n")).to_have_count(0)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.get_by_role("button", name="Play").dispatch_event("click")
    seen = set()
    for _ in range(6):
        page.clock.run_for(300)
        seen.add(page.get_by_role("slider").input_value())
    assert len(seen) in moments


def open_export(chromium, page, folder):
    """From disk, in a browser that is offline."""
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    export, heard = chromium.new_page(offline=True, viewport={"width": 400, "height": 800}), []
    export.on("request", lambda request: heard.append(request.url))
    export.on("console", lambda message: heard.append(message.text))
    export.goto(file.as_uri())
    assert heard == [file.as_uri()]
    assert export.evaluate("document.documentElement.scrollWidth") == 400
    assert_accessible(export)
    return export


def test_a_runs_export_opens_from_disk(chromium, open_page, tmp_path):
    page = open_page()
    open_zone_loss(page)
    with open_export(chromium, page, tmp_path) as export:
        expect(export.get_by_role("heading", level=1)).to_have_text("1 of 5 pods stays Pending")
        expect(export.locator(".tile.lost").first).to_have_css("border-top-style", "dashed")


def test_a_decisions_export_opens_from_disk_with_its_fixes(chromium, open_page, tmp_path):
    page = open_page()
    upload(page, str(EXAMPLES / "01-pending.yaml"))
    page.get_by_role("link", name="Fixes for").click()
    expect(page.locator("#fixes")).to_contain_text("Fixes that work")
    with open_export(chromium, page, tmp_path) as export:
        expect(export.locator("#fixes .command").first).to_be_visible()
        expect(export.locator("#evidence")).to_contain_text("1220m free of 3920m")
        expect(export.locator("#evidence")).to_have_css("position", "static")
