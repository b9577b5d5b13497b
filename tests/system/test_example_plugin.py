"""The worked example of docs/plugins.md, installed as a package and used from outside."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.builders import as_yaml, config, node, pod, scenario
from tests.system.processes import Installation, report_when_done

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-plugin"


def draining(name, hours):
    found = node(name)
    found["metadata"]["annotations"] = {"example.com/drains-in-hours": str(hours)}
    return found


PROFILE = {
    "plugins": {"multiPoint": {"enabled": [{"name": "MaintenanceWindow", "weight": 2}]}},
    "pluginConfig": [{"name": "MaintenanceWindow", "args": {"marginHours": 1}}],
}
JOB = pod("job", metadata={"annotations": {"example.com/runs-for-hours": "10"}})
INPUT = as_yaml(
    config(PROFILE),
    draining("a", 10),
    JOB,
    scenario({"apply": [draining("b", 42), draining("c", 84)]}),
)


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    target = tmp_path_factory.mktemp("packages")
    offline = ["--no-index", "--no-build-isolation", "--no-deps"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "--quiet", *offline, "--target", target, EXAMPLE],
        check=True,
    )
    return target


def test_it_decides_and_appears_in_the_report_and_the_pages(tmp_path, packages):
    installed, browser = (
        Installation(tmp_path, PYTHONPATH=str(packages)).without_examples(),
        requests.Session(),
    )
    (tmp_path / "input.yaml").write_text(INPUT)
    report = json.loads(installed.run("schedviz", "explain", "input.yaml", "-o", "json").stdout)
    failed, placed = report["decisions"]
    assert (
        failed["answer"]
        == "The only node, a, has a drain too soon. On a, the pod needs 11 hours, and the node has 10."
    )
    assert (placed["node"], placed["wokenBy"]["plugin"]) == ("c", "MaintenanceWindow")
    assert placed["nodes"][2]["scores"][-1] == {
        "plugin": "MaintenanceWindow",
        "raw": 50,
        "normalized": 50,
        "weight": 2,
        "weighted": 100,
    }
    with installed.serving():
        api = installed.api()
        run = installed.submit(api, INPUT)
        assert report_when_done(api, run) == report
        browser.get(installed.link)
        page = browser.get(
            f"{api.get(run).json()['page']}decisions/1/?node=b&score=MaintenanceWindow"
        ).text
    for part in (
        "Maintenance <small>×2",
        "Maintenance rejects a",
        "The node has 42 hours, out of 168.",
    ):
        assert part in page


def test_a_package_that_cannot_be_loaded_is_named_and_the_rest_still_works(tmp_path, packages):
    (tmp_path / "maintenance_window.py").write_text("import missing_dependency")
    (tmp_path / "input.yaml").write_text(INPUT)
    result = Installation(tmp_path, PYTHONPATH=f"{tmp_path}:{packages}").run(
        "schedviz", "explain", "input.yaml"
    )
    assert (
        "maintenance_window:MaintenanceWindow is left out: No module named 'missing_dependency'"
        in result.stderr
    )
    assert "enables MaintenanceWindow, which schedviz lacks" in " ".join(result.stdout.split())
