"""The manual's examples run, and its lists and links are true."""

import json
import re
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

import schedviz
from schedviz import plugins
from schedviz.analysis.studies.upgrade.report import verdict as upgrade_verdict
from schedviz.inputs.readers.bundle_reader import DUMP_COMMAND
from schedviz.kube.pods import Pod
from schedviz.simulation.controllers import controller
from schedviz.simulation.simulation import Simulation, run_through
from schedviz.simulation.store import feed
from schedviz.simulation.store.object_store import ObjectStore
from tests.builders import as_yaml, initial_state_of, node, pod, scenario, workload

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text()


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize(
    "text",
    blocks(page("scenarios.md") + page("replacing-nodes.md") + page("configuration.md"), "yaml"),
)
def test_an_example_runs_cleanly(text, tmp_path):
    (tmp_path / "example.yaml").write_text(text)
    report = schedviz.explain(ROOT / "schedviz/examples/12-sweep.yaml", tmp_path / "example.yaml")
    assert report["notices"] == []
    assert all(each["met"] for each in report["expectations"])
    assert [step["status"] for step in report["steps"]] == ["Done"] * len(report["steps"])


def test_the_plugin_guide_quotes_the_example_and_names_the_whole_api():
    guide, source = page("plugins.md"), page("example-plugin/maintenance_window.py")
    (quoted,) = blocks(guide, "python")
    assert " ".join(quoted.split()) in " ".join(source.split())
    assert [name for name in plugins.__all__ if not re.search(rf"\b{name}\b", guide)] == []


@pytest.mark.parametrize(
    ("replicas", "gh_code", "code", "result"), [(1, 1, 0, "Passed"), (99, 0, 1, "Failed")]
)
def test_the_ci_recipe_exits_as_the_check_does_whether_or_not_it_may_comment(
    tmp_path, replicas, gh_code, code, result
):
    workflow = yaml.safe_load(blocks(page("gate.md"), "yaml")[0])
    assert workflow["permissions"] == {"contents": "read", "pull-requests": "write"}
    step = workflow["jobs"]["scheduling"]["steps"][-1]
    now = {"creationTimestamp": datetime.now(UTC).isoformat()}
    (tmp_path / "cluster.json").write_text(
        json.dumps(node("a") | {"metadata": {"name": "a"} | now})
    )
    (tmp_path / "chart").write_text(as_yaml(workload("Deployment", "web", replicas=replicas)))
    (tmp_path / "checks.yaml").write_text(as_yaml(scenario(expect=[{"pending": {"atMost": 0}}])))
    stand_ins = f'helm() {{ cat chart; }}; gh() {{ cat "$5"; return {gh_code}; }}; schedviz() {{ {sys.executable} -m schedviz "$@"; }}'
    script = f"{stand_ins}\nPULL_REQUEST=1 GITHUB_STEP_SUMMARY=summary.md\n{step['run']}"
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, f"schedviz: {result}" in done.stdout) == (code, True)
    assert ("::warning::" in done.stdout) == bool(gh_code)
    assert f"schedviz: {result}" in (tmp_path / "summary.md").read_text()
    assert "<testsuite" in (tmp_path / "schedviz.xml").read_text()


def test_every_notice_is_listed():
    source = "".join(path.read_text() for path in (ROOT / "schedviz").rglob("*.py"))
    codes = re.findall(
        r'\b(?:post|post_about|Rule|InputNotice|OddValue|_collector\.add)\(\s*"([A-Z]\w+)",', source
    )
    gated_fields = ROOT / "schedviz/simulation/notices/about_gated_fields.py"
    codes += re.findall(r'return "([A-Z]\w+)", f"', gated_fields.read_text())
    codes += [upgrade_verdict.NOT_PLAYED, upgrade_verdict.NO_NODE_POOL]
    assert set(re.findall(r"^\| `(\w+)` \|", page("notices.md"), re.MULTILINE)) == set(codes)


@pytest.mark.parametrize("path", [ROOT / "README.md", ROOT / "docs/input.md"], ids=lambda p: p.name)
def test_the_dump_command_is_the_one_that_errors_suggest(path):
    assert DUMP_COMMAND in path.read_text().replace("\\\n  ", "")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", path.read_text()):
        target = path.parent / name if name else path
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            # GitHub drops punctuation from an anchor.
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in slugs


def test_the_settings_table_lists_every_variable_and_compose_passes_them_on():
    source = "".join(path.read_text() for path in (ROOT / "schedviz").rglob("*.py"))
    reads = r'(?:\benv(?:\.\w+)?\(|environ\.get\(|getenv\(|environ\[|envvar=|checked\.count\()\s*"([A-Z_]+)"(?!\] =)'
    read = set(re.findall(reads, source)) | set(re.findall(r'"(SCHEDVIZ_[A-Z_]*[A-Z])"', source))
    composed = set(re.findall(r"\$\{(\w+)", (ROOT / "docker-compose.yml").read_text()))
    section = page("deployment.md").partition("## Settings")[2].partition("\n## ")[0]
    names = "".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    listed = set(re.findall(r"`(\w+)`", names))
    for_clients = {"SCHEDVIZ_URL", "SCHEDVIZ_TOKEN", "KUBECONFIG", "NO_COLOR"}
    for_clients |= {"KUBERNETES_SERVICE_HOST", "KUBERNETES_SERVICE_PORT", "POD_NAMESPACE"}
    assert listed | for_clients == read | composed
    assert [name for name in for_clients if f"`{name}`" not in section] == []
    assert listed - composed == {
        "SCHEDVIZ_DATA_DIR",
        "DATABASE_URL",
        "CELERY_BROKER_URL",
        "SCHEDVIZ_DEBUG",
    }


def test_the_example_controller_works():
    [example] = blocks(page("development.md"), "python")
    names = vars(controller) | vars(feed) | {"Pod": Pod, "ObjectStore": ObjectStore}
    exec(example, names)
    unwanted = pod("p", labels={"unwanted": "yes"})
    simulation = Simulation(initial_state_of(node("a"), unwanted, pod("q")))
    simulation.state.controllers.register(names["Bouncer"](simulation.state.store))
    run_through(simulation)
    assert [each.name for each in simulation.state.store.pods_on("a")] == ["q"]
