"""`check`, and the other commands that ask what if."""

import hashlib
import json
from datetime import UTC, datetime, timedelta
from functools import partial
from xml.etree import ElementTree

import pytest
import yaml
from markdown_it import MarkdownIt

from tests.builders import (
    as_yaml,
    avoiding,
    dumped,
    enabling,
    node,
    observed,
    pod,
    scenario,
    thing,
    workload,
    zoned,
)

WEB = workload("Deployment", "web", replicas=2, pod_spec=avoiding("web"))
DUMP = [*map(observed, zoned("a1", "b1")), *dumped(WEB, "a1", "b1"), observed(pod("stuck", 9))]
NEW = workload("Deployment", "new")


@pytest.fixture
def run(run):
    return partial(run, dump=DUMP)


@pytest.mark.parametrize(
    ("options", "change", "code"),
    [
        ("", [], 0),
        ("", [WEB, NEW], 0),
        ("", [workload("Deployment", "new", 9)], 1),
        ("", [workload("Deployment", "web", "200m", pod_spec=avoiding("web"))], 1),
        ("", [scenario({"drain": {"nodes": ["a1"]}})], 1),
        ("", [scenario(expect=[{"selector": "app=none", "pending": {"atMost": 0}}])], 1),
        ("", [NEW, enabling("Trimaran")], 3),
        ("", [workload("Deployment", "new", 9), enabling("Trimaran")], 1),
        ("", [workload("Deployment", "new", pod_spec={"toleration": []})], 3),
        ("--waive UnknownPlugin", [NEW, enabling("Trimaran")], 0),
        (
            "--waive Other,UnknownField",
            [workload("Deployment", "new", pod_spec={"toleration": []})],
            0,
        ),
        ("", [scenario({"drain": {"nodes": ["nope"]}})], 2),
    ],
)
@pytest.mark.parametrize("output", ["text", "json", "markdown", "junit"])
def test_check_fails_only_on_what_gets_worse(run, options, change, code, output):
    assert run(f"check -o {output} {options}", *change).exit_code == code


@pytest.mark.parametrize("command", ["explain", "check", "check -o markdown"])
def test_an_outage_and_a_lost_pod_are_named_though_nothing_fails(run, command):
    dump = [node("a"), *dumped(workload("Deployment", "web"), "a"), pod("old", 3, on="a")]
    change = workload(
        "Deployment", "web", 3, {"priorityClassName": "high"}, strategy={"type": "Recreate"}
    )
    result = run(command, thing("PriorityClass", "high", value=9), change, dump=dump)
    said = " ".join(result.stdout.split())
    assert (
        result.exit_code,
        "outage of Deployment default/web" in said,
        "Nothing replaces default/old" in said,
    ) == (0, True, True)


def test_a_failed_command_before_the_pipe_is_not_a_pass(run):
    result = run("check -")
    assert (result.exit_code, "standard input is empty" in result.stdout) == (3, True)


def test_explain_does_not_forgive(run):
    assert run("explain", NEW).exit_code == 1


def test_check_names_the_cluster_its_time_and_the_digests_of_its_inputs(run):
    found = json.loads(run("check -o json", NEW).stdout)
    assert found["cluster"] == {
        "name": "dump.yaml",
        "capturedAt": "2026-01-01T00:00:00Z",
        "nodes": 2,
    }
    digests = [hashlib.sha256(as_yaml(*each).encode()).hexdigest() for each in (DUMP, [NEW])]
    assert found["inputs"] == [
        {"name": "dump.yaml", "sha256": digests[0]},
        {"name": "standard input", "sha256": digests[1]},
    ]
    assert (found["result"], found["forgiven"]) == ("Passed", ["default/stuck"])
    for output in ("markdown", "junit"):
        text = run(f"check -o {output} --cluster-name prod", NEW).stdout
        assert all(fact in text for fact in ("prod", "2026-01-01", *digests))


@pytest.mark.parametrize(("age", "code"), [("1h30m", 0), ("30m", 2), ("1 day", 2)])
def test_max_age_goes_by_the_last_heartbeat(run, age, code):
    beat = (datetime.now(UTC) - timedelta(hours=1)).isoformat()
    dump = [
        observed(node("a", status={"conditions": [{"type": "Ready", "lastHeartbeatTime": beat}]}))
    ]
    assert run(f"check --max-age {age}", dump=dump).exit_code == code


def test_max_age_needs_a_dump(run):
    assert "nothing in the input was observed" in run("check --max-age 1d", dump=[node("a")]).stderr


def test_junit_counts_failures_errors_and_what_is_forgiven(run):
    text = run("check -o junit", workload("Deployment", "new", 9), enabling("Trimaran")).stdout
    suite = ElementTree.fromstring(text).find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors", "skipped")] == [
        "4",
        "1",
        "1",
        "1",
    ]
    assert "No node fits" in suite.find("testcase/failure").text


def test_junit_has_only_the_attributes_that_jenkins_schema_allows(run):
    allowed = {
        "testsuites": {"tests", "failures", "errors"},
        "testsuite": {"name", "tests", "failures", "errors", "skipped"},
        "testcase": {"classname", "name"},
        "property": {"name", "value"},
        **{tag: {"message"} for tag in ("failure", "error", "skipped")},
        **{tag: set() for tag in ("properties", "system-out")},
    }
    text = run("check -o junit", workload("Deployment", "new", 9), enabling("Trimaran")).stdout
    assert {each.tag: set(each.attrib) for each in ElementTree.fromstring(text).iter()} == allowed


def test_junit_cases_have_names_of_their_own_that_outlast_other_changes(run):
    def names(*misspelt):
        change = [workload("Deployment", name, pod_spec={name: []}) for name in misspelt]
        twice = scenario(expect=[{"pending": {"atMost": 1}}] * 3)
        cases = ElementTree.fromstring(run("check -o junit", *change, twice).stdout).iter(
            "testcase"
        )
        found = [(each.get("classname"), each.get("name")) for each in cases]
        assert len(set(found)) == len(found)
        return [name for kind, name in found if kind == "schedviz.notice"]

    first, _, last = names("toleration", "afinity", "nodeselector")
    assert first == "UnknownField"
    assert names("toleration", "nodeselector") == [first, last]


def test_users_text_stays_text_in_markdown_and_xml(run):
    hostile = "<img src=x>|**b**[l](http://x.example)@team#1`]]>"
    change = [pod("p", schedulerName=hostile)]
    html = MarkdownIt("commonmark").enable("table").render(run("check -o markdown", *change).stdout)
    assert not any(
        markup in html for markup in ("<img", "<strong", "<a ", "<code", "@team", "http://")
    )
    assert "&lt;img src=x&gt;|**b**[l]" in html
    assert hostile in "".join(
        ElementTree.fromstring(run("check -o junit", *change).stdout).itertext()
    )


def test_the_namespace_option_reaches_objects_steps_and_pod_names(run):
    step = {"scale": {"kind": "Deployment", "name": "new", "replicas": 2}}
    result = run(
        "explain -n shop -o json --pod p",
        NEW,
        pod("p"),
        pod("other/p"),
        scenario(step),
        dump=[node("a")],
    )
    report = json.loads(result.stdout)
    assert ([each["pod"] for each in report["decisions"]], report["summary"]["running"]) == (
        ["shop/p"],
        4,
    )
    assert report["workloads"][0]["name"] == "shop/new"


def test_manifests_with_no_nodes_are_offered_pools_that_work(run):
    text = run("explain", dump=[NEW]).stdout
    offer = text[text.index("  apiVersion") :].partition("\n\n")[0]
    assert run("explain", yaml.safe_load(offer), dump=[NEW]).stdout.startswith("3 nodes, 1 running")


@pytest.mark.parametrize(
    ("command", "code", "words"),
    [
        ("capacity --pod default/stuck", 0, "0 copies of default/stuck fit."),
        (
            "capacity --workload Deployment/default/web",
            0,
            "each one breaks the pod's anti-affinity to any pod with app=web",
        ),
        ("capacity --like a1", 0, "No number of nodes like a1 would help the pending pod."),
        ("capacity", 2, "Give one of"),
        ("capacity --like a11", 2, "did you mean a1?"),
        ("sweep", 1, "Draining a1 or b1, or losing zone-a or zone-b, strands 1 pod."),
        ("sweep --only zones", 1, "Tried 2 zone losses."),
        ("diff dump.yaml dump.yaml", 0, "Every pod ends where it did."),
        ("diff dump.yaml --after -", 1, "1 pod is added."),
        ("diff dump.yaml", 2, "Give two paths"),
    ],
)
def test_the_other_commands(run, command, code, words):
    change = [NEW] * command.endswith(" -")
    result = run(command, *change)
    assert (result.exit_code, words in " ".join(result.output.split())) == (code, True), (
        result.output
    )
    if code != 2:
        assert json.loads(run(f"{command} -o json", *change).stdout)["apiVersion"] == "schedviz/v1"
