import json

import pytest
from playwright.sync_api import expect

from tests.builders import EXAMPLES, as_yaml, node, pod, workload
from tests.system.browsing import assert_accessible, upload


def test_the_accessibility_check_can_fail(open_page):
    page = open_page()
    assert_accessible(page)
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)


@pytest.mark.parametrize("javascript", [True, False])
def test_from_upload_to_a_cells_evidence(open_page, javascript):
    page = open_page(java_script_enabled=javascript)
    upload(page, str(EXAMPLES / "01-pending.yaml"))
    expect(page.get_by_role("heading", level=1)).to_have_text("1 of 2 pods stays Pending")
    page.get_by_role("link", name="Why shop/checkout-2 is stuck").click()
    evidence = page.get_by_role("complementary", name="Evidence")
    page.get_by_label("NodeResourcesFit rejects general-1").click()
    expect(evidence).to_contain_text("the node has 1220m free of 3920m")
    page.get_by_label("TaintToleration rejects gpu-1").click()
    expect(evidence).to_contain_text("does not tolerate nvidia.com/gpu=present:NoSchedule")
    page.go_back()
    expect(evidence).to_contain_text("1220m free")
    page.get_by_label("Close the evidence").click()
    expect(evidence).to_be_hidden()
    assert "node=" not in page.url


def test_searching_narrows_the_matrix_as_you_type(open_page):
    page = open_page(viewport={"width": 400, "height": 800})
    page.get_by_role("link", name="Why did my replicas land").click()
    page.get_by_role("link", name="shop/api-0").click()
    page.get_by_label("Search nodes").press_sequentially("fast")
    expect(page.locator(".matrix tbody tr")).to_have_count(2)
    assert page.url.endswith("q=fast")
    assert page.evaluate("document.documentElement.scrollWidth") == 400


def test_progress_shows_and_a_run_can_be_cancelled(open_page):
    cluster = [*(node(f"n{i}") for i in range(500)), *(pod(f"p{i}") for i in range(20_000))]
    page = open_page()
    upload(
        page,
        {
            "name": "big.json",
            "mimeType": "application/json",
            "buffer": json.dumps(cluster).encode(),
        },
    )
    expect(page.locator("#doing")).to_contain_text("of 20,000 pods")
    page.get_by_role("button", name="Cancel the run").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("This run was cancelled")


@pytest.mark.parametrize("javascript", [True, False])
def test_from_a_nodes_drain_button_to_the_comparison(open_page, javascript):
    page = open_page(java_script_enabled=javascript)
    upload(page, str(EXAMPLES / "12-sweep.yaml"))
    expect(page.get_by_role("link", name="The cluster", exact=True)).to_be_visible()
    page.goto(f"{page.url}nodes/node-c1/")
    page.get_by_role("button", name="Drain").click()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(
        "1 pod becomes Pending, 2 pods move"
    )
    search = page.get_by_role("row").filter(has_text="shop/search").last
    expect(search).to_contain_text("4 → 3")
    search.get_by_text("shop/search", exact=True).click()
    search.get_by_role("link", name="shop/search-").click()
    expect(page.get_by_role("main")).to_contain_text("Still Pending")


def test_from_a_folder_of_manifests_through_node_pools_to_a_sweep(open_page, tmp_path):
    (tmp_path / "base").mkdir()
    (tmp_path / "base/web.yaml").write_text(as_yaml(workload("Deployment", "web", 3, replicas=3)))
    (tmp_path / "values.yaml").write_text("replicas: 3")
    (tmp_path / "debug.log").write_text("no manifest")
    page = open_page()
    page.get_by_role("link", name="New scenario").click()
    page.get_by_label("Or a folder").set_input_files(tmp_path)
    page.get_by_role("button", name="Run the scheduler").click()
    page.get_by_role("button", name="Run on these nodes").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("All 3 pods were placed")
    page.get_by_text("Studies", exact=True).click()
    page.get_by_role("button", name="Resilience sweep").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("cannot absorb a node's loss")


@pytest.mark.parametrize(
    "options",
    [
        {"java_script_enabled": False},
        {"color_scheme": "dark", "viewport": {"width": 400, "height": 800}},
    ],
)
def test_from_what_is_stuck_to_a_workload_and_its_pod(open_page, options):
    page = open_page(**options)
    upload(page, str(EXAMPLES / "24-not-running.yaml"))
    expect(page.get_by_role("heading", level=1)).to_have_text("5 workloads are stuck")
    if "viewport" in options:
        assert_accessible(page)
    page.get_by_role("link", name="3 more stuck").click()
    page.get_by_role("navigation", name="Stage").get_by_role("link", name="Node").click()
    expect(page.locator(".stuck > li")).to_have_count(1)
    page.get_by_role("link", name="shop/orders-db").press("Enter")
    page.get_by_role("link", name="1 pod stops here").click()
    if "viewport" in options:
        assert_accessible(page)
    page.locator(":target").get_by_role("link", name="orders-db-1").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Stuck at Node")
