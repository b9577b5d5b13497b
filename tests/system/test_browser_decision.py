import pytest
from playwright.sync_api import expect

from tests.analysis.test_answers import TAINT
from tests.builders import as_yaml, node, pod
from tests.system.browsing import assert_accessible, upload

HUGE_IMAGE = {"images": [{"names": ["app:1"], "sizeBytes": 2**34}]}


def open_decision(page, tmp_path, *objects):
    (file := tmp_path / "cluster.yaml").write_text(as_yaml(*objects))
    upload(page, file)
    page.get_by_role("link", name="Decisions").click()
    page.locator("#decisions").get_by_role("link", name="default/p", exact=True).click()


@pytest.mark.parametrize("scripts", [True, False])
def test_from_a_pending_pod_to_a_fix_that_places_it(open_page, tmp_path, scripts):
    page = open_page(java_script_enabled=scripts)
    nodes = [node("a", 2), node("b", taints=[TAINT])]
    open_decision(page, tmp_path, *nodes, pod("x", "1", on="a"), pod("p", "1200m"))
    if not scripts:
        page.get_by_role("button", name="Find fixes").click()
    page.get_by_text("Diff and kubectl").first.click()
    expect(page.get_by_role("group", name="The change to Pod default/p").first).to_contain_text(
        "cpu: 1200m"
    )
    if scripts:
        assert_accessible(page)
    page.get_by_role("button", name="Try fix 1").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("1 pod is no longer Pending")


def test_why_not_there_and_the_weight_that_turns_it(open_page, tmp_path):
    page = open_page()
    nodes = [node("a"), node("b", status=HUGE_IMAGE), *(node(f"c{n}", 1) for n in range(9))]
    open_decision(page, tmp_path, *nodes, pod("x", "1", "2Gi", on="b"), pod("p"))
    page.get_by_label("Why not this node").fill("c3")
    page.get_by_role("button", name="Ask").click()
    expect(page.locator("#evidence")).to_contain_text("c3 fits, but is")
    assert_accessible(page)
    page.get_by_role("slider", name="ImageLocality").fill("0")
    expect(page.locator("#ranking")).to_contain_text("It would go to a instead")
    expect(page.locator("#forecast")).to_have_text("Save and run would put it on a.")
    expect(page.locator("#evidence")).to_contain_text("points behind a,")
    expect(page.locator("#matrix tbody tr").first).to_contain_text("a Would be chosen")
    page.get_by_label("Why not this node").fill("b")
    page.get_by_role("button", name="Ask").click()
    expect(page.locator("#evidence")).to_contain_text("b fits, but is 25 points behind a,")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="9 alike nodes").click()
    expect(page.locator("#matrix tbody tr")).to_have_count(9)
    page.reload()
    expect(page.get_by_role("slider", name="ImageLocality")).to_have_value("0")
    assert_accessible(page)
    page.get_by_role("button", name="Save and run").click()
    expect(page.get_by_text("default/p goes to a").first).to_be_visible()
