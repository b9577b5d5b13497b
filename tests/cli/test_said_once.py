"""Each thing is said once: however many replicas there are, and whichever part could say it."""

import json
from xml.etree import ElementTree

import pytest

from schedviz.analysis.report.alike import by_node
from schedviz.analysis.report.summary import headline
from tests.builders import (
    avoiding,
    budget,
    dumped,
    end_of,
    node,
    observed,
    pod,
    pods_of,
    scenario,
    workload,
)

NODES = [observed(node(name)) for name in "abc"]
DRAIN = scenario({"drain": {"nodes": ["a"]}})
SHAPES = {
    "Deployment": lambda n, cpu: [workload("Deployment", "web", cpu, replicas=n)],
    "StatefulSet": lambda n, cpu: [
        workload("StatefulSet", "web", cpu, replicas=n, podManagementPolicy="Parallel")
    ],
    "Job": lambda n, cpu: [
        workload("Job", "web", cpu, {"restartPolicy": "Never"}, parallelism=n, completions=n)
    ],
    "dump": lambda n, cpu: dumped(workload("Deployment", "web", cpu, replicas=n), *[None] * n),
    "only pods": lambda n, cpu: pods_of(workload("Deployment", "web", cpu), *[None] * n),
    "bare pods": lambda n, cpu: [pod(f"web-{i}", cpu) for i in range(n)],
}
GATES = ["check", "check -o markdown", "check -o junit"]


def words(result):
    return " ".join(result.stdout.split())


def growth(run, command, shape, cpu):
    one, forty = (run(command, dump=[*NODES, *SHAPES[shape](n, cpu)]) for n in (1, 40))
    assert one.exit_code == forty.exit_code != 2
    return len(forty.stdout.splitlines()) - len(one.stdout.splitlines())


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("command", ["explain", "explain --brief", *GATES])
def test_forty_pending_replicas_print_at_most_five_lines_more_than_one(run, command, shape):
    assert growth(run, command, shape, 8) <= 5


@pytest.mark.parametrize("shape", SHAPES)
def test_so_do_their_fixes(run, shape):
    assert growth(run, "explain --fixes", shape, 5) <= 5


@pytest.mark.parametrize("shape", SHAPES)
def test_so_do_forty_that_are_placed(run, shape):
    assert growth(run, "explain", shape, "100m") <= 5


def test_the_answer_is_given_once_and_every_pod_on_request(run):
    dump = [*NODES, *SHAPES["Deployment"](14, 1)]
    said = words(run("explain --brief", dump=dump))
    assert said.count("No node fits") == 1
    assert "2 pods are Pending" in said
    assert "11 more pods of Deployment default/web are placed: 3 on a, 4 on b and 4 on c." in said
    every = words(run("explain --brief --every-pod", dump=dump))
    assert (every.count("Scheduled on"), every.count("Unschedulable")) == (12, 2)


def test_other_causes_and_other_answers_are_not_folded(run):
    pods = [pod("p-1", 8), pod("p-2", 9), pod("p-3", nodeSelector={"disk": "ssd"})]
    for command in ("explain --brief", *GATES):
        said = words(run(command, *pods, dump=NODES))
        assert all(cause in said for cause in ("8 cpu", "9 cpu", "disk=ssd")), command


def test_workloads_with_one_answer_share_it_but_not_their_fixes(run):
    both = [workload("Deployment", name, 5) for name in ("api", "web")]
    said = words(run("explain", *both, dump=NODES))
    assert (said.count("No node fits"), "Stuck alike: Deployment default/web." in said) == (1, True)
    said = words(run("explain --fixes", *both, dump=NODES))
    assert ("deployment/api" in said, "deployment/web" in said) == (True, True)


def test_json_still_has_every_pod(run):
    replicas = SHAPES["Deployment"](3, 5)
    report = json.loads(run("explain -o json --fixes", *replicas, dump=NODES).stdout)
    assert [bool(each["fixes"]) for each in report["decisions"]] == [True] * 3
    gate = json.loads(run("check -o json", *replicas, dump=NODES).stdout)
    assert [each["name"] for each in gate["checks"] if not each["passed"]] == gate["pending"]
    assert [each["pods"] for each in gate["pendingGroups"]] == [gate["pending"]]


@pytest.mark.parametrize("command", ["explain", *GATES[:2]])
def test_a_dead_node_is_told_of_once(run, command):
    taint = {"key": "node.kubernetes.io/unreachable", "effect": "NoSchedule"}
    unknown = {"conditions": [{"type": "Ready", "status": "Unknown"}]}
    dead = observed(node("a", status=unknown, taints=[taint]))
    tolerant = {"tolerations": [{"operator": "Exists"}]}
    daemons = [workload("DaemonSet", f"agent{i}", pod_spec=tolerant) for i in range(4)]
    dump = [dead, *(each for daemon in daemons for each in dumped(daemon, "a"))]
    said = words(run(command, dump=dump))
    assert (said.count("which is unreachable"), "agent3" in said) == (1, True)


@pytest.mark.parametrize("command", ["explain", "check"])
def test_a_steps_outage_is_said_once(run, command):
    dump = [*NODES, *dumped(workload("Deployment", "web", replicas=1), "a")]
    assert words(run(command, DRAIN, dump=dump)).count("outage of Deployment default/web") == 1


def test_an_outage_that_the_step_only_counts_is_still_named(run):
    singles = (dumped(workload("Deployment", f"w{i}", replicas=1), "a") for i in range(4))
    said = words(run("explain", DRAIN, dump=[*NODES, *(e for own in singles for e in own)]))
    assert "Warning: There is an outage of Deployment default/w3, as well." in said


def test_a_blocked_step_comes_first(run):
    web = dumped(workload("Deployment", "web", replicas=1), "a")
    dump = [*NODES, *web, budget("web", maxUnavailable=0)]
    change = [pod("big", 8), DRAIN]
    assert run("explain", *change, dump=dump).stdout.startswith("Step 1 (blocked): The drain")
    said = words(run("check", *change, dump=dump))
    assert said.startswith("Failed: 1 step is blocked and 1 pod is left Pending.")
    assert said.index("FAIL Step 1") < said.index("FAIL default/big")


def test_a_blocked_step_leads_the_headline_of_a_blocked_rollout():
    web = workload("Deployment", "web", replicas=1)
    larger = workload("Deployment", "web", 8, replicas=1)
    summary, _ = end_of(*NODES, *dumped(web, "a"), scenario({"apply": [larger]}))
    assert headline(summary, 1) == "Step 1 is blocked, and so is default/web"


def test_the_gate_does_not_repeat_a_steps_deadlock(run):
    web = workload("Deployment", "web", pod_spec=avoiding("web"), replicas=3)
    larger = workload("Deployment", "web", 1, avoiding("web"), replicas=3)
    said = words(run("check", scenario({"apply": [larger]}), dump=[*NODES, *dumped(web, *"abc")]))
    assert (said.count("deadlock"), "default/web: Step 1 says why." in said) == (1, True)


def test_every_stop_comes_before_the_tables(run):
    said = words(run("explain", workload("StatefulSet", "db", 8, replicas=3), dump=NODES))
    assert said.index("2 more wait to be created") < said.index("FailedScheduling")


def test_lost_empty_dirs_are_counted_by_workload(run):
    scratch = {"volumes": [{"name": "tmp", "emptyDir": {}}]}
    sizes = {"web": 9, "api": 3, "db": 2, "mail": 1}
    dump = list(NODES)
    for name, size in sizes.items():
        dump += dumped(workload("Deployment", name, pod_spec=scratch, replicas=size), *"a" * size)
    [step] = json.loads(run("explain -o json --brief", DRAIN, dump=dump).stdout)["steps"]
    folded = "15 pods (9 of default/web, 3 of default/api, 2 of default/db and 1 more) is lost."
    assert (folded in step["text"], len(step["emptyDirLost"])) == (True, 15)


def test_sampling_is_a_footnote(run):
    dump = [*(node(f"n{i}") for i in range(101)), pod("p")]
    for command in ("explain --brief", "check"):
        said = run(command, dump=dump).stdout
        assert "Notice" not in said
        assert said.split("\n\n")[-1].startswith("Note")
        assert "scores all 101 nodes" in " ".join(said.split())
    suite = ElementTree.fromstring(run("check -o junit", dump=dump).stdout)[0]
    assert (suite.get("skipped"), "ProductionSamples" in suite.findtext("system-out")) == (
        "0",
        True,
    )


@pytest.mark.parametrize(
    ("nodes", "text"),
    [
        ("aa", "on a"),
        ("ba", "on a and b"),
        ("bab", "1 on a and 2 on b"),
        ("abccd", "on 4 nodes, with at most 2 on one (c)"),
    ],
)
def test_where_pods_went(nodes, text):
    assert by_node(nodes) == text


def test_a_fix_that_frees_both_a_drain_and_a_workload_is_printed_once(run):
    db = workload("StatefulSet", "db", replicas=1)
    dead = observed(node("a", status={"conditions": [{"type": "Ready", "status": "Unknown"}]}))
    said = run("explain --fixes", DRAIN, dump=[dead, *NODES[1:], *dumped(db, "a")]).stdout
    assert (said.count("$ kubectl taint"), "fixes are under step 1" in said) == (1, True)
