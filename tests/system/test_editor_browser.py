"""The editor, the manifest viewer, the gallery and the cluster's pages, in Chromium."""

import re

from playwright.sync_api import expect

from tests.builders import EXAMPLES, as_yaml, pod
from tests.system.browsing import assert_accessible, upload

CPU = "spec.containers[0].resources.requests.cpu"


def assert_finished(page):
    assert_accessible(page)
    size = page.viewport_size
    page.set_viewport_size({"width": 400, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 400
    page.set_viewport_size(size)


def open_manifest(page):
    upload(page, str(EXAMPLES / "01-pending.yaml"))
    expect(page.get_by_role("heading", level=1)).to_have_text("1 of 2 pods stays Pending")
    page.goto(f"{page.url}manifests/Pod/shop/checkout-2/?field={CPU}#field")
    expect(page.locator("mark")).to_have_text("cpu: 1500m")


def test_from_a_marked_field_through_an_error_to_a_new_run(open_page):
    open_manifest(page := open_page())
    assert_finished(page)
    page.get_by_role("link", name="Edit").click()
    expect(page.locator(".ace_text-input")).to_be_focused()
    page.keyboard.press("Shift+End")
    page.keyboard.type("cpu: lots")
    expect(page.locator("#findings")).to_contain_text("Error on line 14")
    expect(page.locator(".ace_gutter-cell.ace_error")).to_have_text("14")
    assert_finished(page)

    page.keyboard.press("Escape")
    for _ in range(2):  # The gutter, and then the button.
        if page.evaluate("document.activeElement.id") != "run":
            page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Run")).to_be_focused()

    page.get_by_role("link", name="Error on line 14").click()
    page.keyboard.press("Shift+End")
    page.keyboard.type("cpu: 1")
    expect(page.locator("#findings")).to_have_text("Changes Pod shop/checkout-2")
    expect(page.locator(".ace_error")).to_have_count(0)
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("All 2 pods were placed")


def test_the_editor_is_a_text_box_without_javascript(open_page):
    open_manifest(page := open_page(java_script_enabled=False))
    page.get_by_role("link", name="Edit").click()
    box = page.get_by_label("YAML")
    box.fill(box.input_value().replace("cpu: 1500m", "cpu: lots", 1))
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#findings")).to_contain_text(re.compile("line 14.*cpu: lots", re.S))
    box.fill(box.input_value().replace("cpu: lots", "cpu: 1"))
    page.get_by_role("button", name="Run").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("All 2 pods were placed")


def test_pasted_text_is_checked_and_then_run(open_page):
    page = open_page()
    page.get_by_role("link", name="New scenario").click()
    page.locator("label[for=text]").click()
    page.keyboard.insert_text(as_yaml(pod("p", nodeSelectr={})))
    expect(page.locator("#findings")).to_contain_text("did you mean nodeSelector?")
    expect(page.locator(".ace_gutter-cell.ace_warning")).to_have_text("13")
    assert_finished(page)
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("button", name="Run on these nodes")).to_be_visible()


def test_from_the_gallery_through_a_cluster_and_a_node_to_a_pod(open_page):
    page = open_page()
    card = page.get_by_role("listitem").filter(has_text="Will the release fit")
    expect(card).to_contain_text("5 pending")
    assert_finished(page)
    card.get_by_role("link").click()
    page.get_by_role("link", name="The cluster", exact=True).click()
    page.get_by_role("link", name="Nodes 120").click()
    page.get_by_role("link", name="gpu", exact=True).click()
    expect(page.locator("#rows tbody tr")).to_have_count(6)
    page.get_by_role("link", name="Node", exact=True).click()
    first = page.locator("#rows tbody th a").first
    expect(first).to_have_text("gpu-6")
    assert_finished(page)
    first.click()
    page.get_by_role("link", name="Show the YAML").click()
    expect(page.get_by_role("region", name="YAML")).to_contain_text("name: gpu-6")
    assert_finished(page)
    page.get_by_role("link", name="ml/inference-").first.click()
    page.get_by_label("YAML of spec.tolerations[0]").click()
    expect(page.locator("#field")).to_be_in_viewport()
    assert_finished(page)
    page.get_by_role("button", name="How many copies fit?").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("12")
