"""A sweep's risks: their root causes, their rank, their ids and their fixes."""

import json
import random

import pytest

from schedviz.analysis.studies.risk_fixes import RiskFixer
from schedviz.analysis.studies.risks.causes import RiskType
from schedviz.analysis.studies.risks.wording import count_of
from schedviz.analysis.studies.sweep import Sweep, breaks, ranked
from tests.builders import (
    HOST,
    REQUIRED,
    ZONE,
    avoiding,
    budget,
    container,
    dumped,
    finished_run_of,
    node,
    observed,
    pod,
    pods_of,
    report_of,
    scenario,
    spread,
    term,
    thing,
    workload,
    zoned,
)
from tests.simulation.random_runs import any_cluster, any_steps

NODES = [observed(each) for each in zoned("a1", "a2", "b1")]


def web(*nodes, cpu="100m", name="web", ready=True, **pod_spec):
    owner = workload("Deployment", name, cpu, pod_spec, replicas=len(nodes))
    return dumped(owner, *nodes, ready=ready)


def changed(found, **metadata):
    return found | {"metadata": found["metadata"] | metadata}


def owned(name, kind, owner, on, version="example.com/v1", **options):
    reference = {"apiVersion": version, "kind": kind, "name": owner, "controller": True}
    ready = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
    metadata = {"ownerReferences": [reference]}
    return observed(pod(name, on=on, metadata=metadata, status=ready, **options))


def on_a_volume(key, value):
    place = {"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}
    bound = {"pv.kubernetes.io/bind-completed": "yes"}
    return [
        thing(
            "PersistentVolume",
            "disk",
            spec={"nodeAffinity": {"required": {"nodeSelectorTerms": [place]}}},
        ),
        thing(
            "PersistentVolumeClaim",
            "data",
            None,
            {"annotations": bound},
            spec={"volumeName": "disk"},
        ),
        *web("a1", volumes=[{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]),
    ]


def dead(name):
    key = "node.kubernetes.io/unreachable"
    taints = [{"key": key, "effect": effect} for effect in ("NoSchedule", "NoExecute")]
    status = {"conditions": [{"type": "Ready", "status": "Unknown"}]}
    return observed(node(name, labels={"pool": "old"}, status=status, taints=taints))


def swept(*objects):
    study = Sweep(finished_run_of(*objects))
    return ranked(map(study.attempt, study.trials), study.notices)


def summed(report):
    return [
        f"{r['severity']} {r['id']} {r['drainsCount']}+{len(r['zones'])}" for r in report["risks"]
    ]


WEB = "Deployment/default/web"
PORT = {"containers": [container("100m") | {"ports": [{"containerPort": 80, "hostPort": 80}]}]}
[SET, FIRST, SECOND] = web("a1", "b1")[:3]
CASES = {
    "nothing": (web("a1", "b1"), []),
    "budget": (
        [*web("a1", "b1"), budget("web", maxUnavailable=0)],
        ["high Budget/default/web 2+0"],
    ),
    "overlap": (
        [
            *web("a1", "b1"),
            budget("web", maxUnavailable=1),
            changed(budget("web", minAvailable=1), name="all"),
        ],
        ["high OverlappingBudgets/default/all+web 2+0"],
    ),
    "operator": (
        [
            *(owned(f"pg-{n}", "Cluster", "pg", n, labels={"app": "pg"}) for n in ("a1", "b1")),
            budget("pg", minAvailable=2),
        ],
        ["medium Budget/default/pg 2+0"],
    ),
    "room": (
        web("a1", "a2", "b1", cpu=3),
        ["high NodeCapacity/cluster 3+0", "medium ZoneCapacity/cluster 0+2"],
    ),
    "anti-affinity": (
        web("a1", "a2", "b1", **avoiding("web")),
        [f"high AntiAffinity/{WEB} 3+2"],
    ),
    "host port": (web("a1", "a2", "b1", **PORT), [f"high HostPort/{WEB} 3+2"]),
    "spread": (
        web("a1", "b1", topologySpreadConstraints=[spread("web")]),
        [f"high Spread/{WEB} 1+0"],
    ),
    "pod affinity": (
        [
            owned("cache", "DaemonSet", "cache", "a1", "apps/v1", labels={"app": "cache"}),
            *web("a1", affinity={"podAffinity": {REQUIRED: [term("cache")]}}),
        ],
        [f"high PodAffinity/{WEB} 1+1"],
    ),
    "selector": (
        web("a1", "a2", nodeSelector={ZONE: "zone-a"}),
        [f"high NodeSelector/{WEB} 0+1"],
    ),
    "zonal volume": (
        on_a_volume(ZONE, "zone-a"),
        [f"high Volume/{WEB} 0+1", f"low SingleReplica/{WEB} 1+0"],
    ),
    "local volume": (on_a_volume(HOST, "a1"), [f"high Volume/{WEB} 1+1"]),
    "quota": (
        [*web("a1", "b1"), thing("ResourceQuota", "team", spec={"hard": {"pods": 1}})],
        ["high Quota/default 2+2"],
    ),
    "bare pod": ([observed(pod("debug", on="a1"))], ["high BarePod/Pod/default/debug 1+1"]),
    "task": (
        [owned("step", "Workflow", "etl-x7k2p", "a1", "argoproj.io/v1alpha1")],
        ["medium RunsOnce/Workflow/default/etl-* 1+1"],
    ),
    "dead node": ([dead("off"), *web("off", "a1", "b1")], ["high DeadNode/old 1+0"]),
    "finalizer": (
        [
            *web("a1", "b1"),
            changed(
                FIRST, name="old", deletionTimestamp="2025-01-01T00:00:00Z", finalizers=["x/y"]
            ),
        ],
        [f"high Finalizer/{WEB} 1+0"],
    ),
    "one zone": (web("a1", "a2"), [f"medium OneZone/{WEB} 0+1"]),
    "one node": (web("a1", "a1"), [f"medium OneNode/{WEB} 1+1"]),
    "one ready": (
        [SET, FIRST, SECOND | {"status": pods_of(SET, "b1", ready=False)[0]["status"]}],
        [f"medium OneReady/{WEB} 1+1"],
    ),
    "single replica": (web("a1"), [f"low SingleReplica/{WEB} 1+1"]),
}


@pytest.mark.parametrize("case", CASES)
def test_each_root_cause_is_one_risk(case):
    objects, expected = CASES[case]
    assert summed(swept(*NODES, *objects)) == expected


def test_a_budget_that_only_waits_for_a_stranded_replacement_is_not_blamed():
    found = swept(
        *NODES, *web("a1", "a1", "a2", "a2", "b1", "b1", cpu=2), budget("web", maxUnavailable=1)
    )
    first = found["risks"][0]
    assert (first["id"], first["blockedCount"]) == ("NodeCapacity/cluster", 3)
    assert "Budget" not in [each["type"] for each in found["risks"]]


def test_a_bare_pod_does_not_hide_a_budget_on_its_node():
    found = swept(*NODES, *CASES["budget"][0], *CASES["bare pod"][0], *web("a1", "a2", name="dns"))
    assert summed(found) == [
        "high Budget/default/web 2+0",
        "high BarePod/Pod/default/debug 1+1",
        "medium OneZone/Deployment/default/dns 0+1",
    ]


def test_a_cluster_in_one_zone_is_one_risk_and_not_one_for_each_workload():
    apps = [each for name in "xyz" for each in web("a1", "a2", name=name)]
    assert summed(swept(*NODES[:2], *apps)) == ["high OnlyZone/cluster 0+1"]


def test_a_selector_that_no_node_meets_is_not_called_a_pin():
    [risk] = swept(*NODES, *web("a1", "b1", nodeSelector={"disk": "ssd"}))["risks"]
    assert risk["text"] == "No node meets its nodeSelector disk=ssd any more, not even its own."
    assert risk["impact"] == "Draining a1 or b1, or losing zone-a or zone-b, strands 1 pod."


def test_single_replicas_rank_last_and_stay_out_of_the_headline():
    singles = [each for name in ("a1", "a2", "b1") for each in web(name, name=f"tool-{name}")]
    assert swept(*NODES, *singles)["headline"] == (
        "Every drain finishes and strands no pod. 3 single replicas are down while they restart."
    )
    found = swept(*NODES, *singles, *CASES["budget"][0])
    assert (found["headline"], found["broken"]) == ("1 budget blocks drains.", 5)
    assert found["risks"][0]["title"] == "PodDisruptionBudget default/web blocks 2 drains"


def test_ids_outlast_the_names_of_pods_and_nodes():
    def night(names, suffix, time):
        nodes = [observed(node(each, labels={"karpenter.sh/nodepool": "spot"})) for each in names]
        objects = [
            *nodes,
            *pods_of(workload("Deployment", "web", 3), *names),
            observed(pod(f"node-debugger-{names[0]}-{suffix}", on=names[0])),
            owned(f"step-{suffix}", "Workflow", f"etl-{time}", names[1], "argoproj.io/v1alpha1"),
        ]
        text = json.dumps(objects).replace("old", f"5d8f7c{suffix[:4]}")
        return sorted(each["id"] for each in swept(*json.loads(text))["risks"])

    first = night(["ip-10-0-1-7", "ip-10-0-2-9"], "x7k2p", 1767225600)
    assert first == night(["ip-10-0-9-1", "ip-10-0-3-44"], "bq9zt", 1767312000)
    assert first == [
        "BarePod/Pod/default/node-debugger-*-*",
        "NodeCapacity/spot",
        "RunsOnce/Workflow/default/etl-*",
    ]


@pytest.mark.parametrize("seed", range(12))
def test_risks_account_for_all_that_each_trial_breaks_and_for_nothing_else(seed):
    chance = random.Random(seed)
    objects = [*any_cluster(chance), scenario(*any_steps(chance, chance.randrange(3), "first"))]
    study = Sweep(finished_run_of(*objects))
    findings = list(map(study.attempt, study.trials))
    for finding in findings:
        causes = finding["causes"]

        def total(field, causes=causes):
            return sum(each.get(field, 0) for each in causes)

        assert bool(causes) == breaks(finding), finding["text"]
        assert total("pending") >= finding["pendingCount"]
        assert total("gone") == finding["goneCount"]
        assert sum(len(each.get("outages", ())) for each in causes) == finding["outagesCount"]
        assert bool(total("blocks")) == ("cannot finish" in finding["text"])
    report = ranked(findings, [])
    named = {id for each in report["trials"] for id in each["risks"]}
    assert named == {each["id"] for each in report["risks"]}
    assert all(each["impact"] and each["fix"]["text"] for each in report["risks"])


def test_every_type_has_words():
    assert all(count_of(each, 2).startswith("2 ") for each in RiskType)


def fix_of(objects):
    run = finished_run_of(*objects)
    study = Sweep(run)
    risk = ranked(map(study.attempt, study.trials), [])["risks"][0]
    return risk, RiskFixer(run, study).fix_for(risk)


@pytest.mark.parametrize(
    ("case", "said", "level"),
    [
        ("budget", "with maxUnavailable 1", "None"),
        ("overlap", "Delete PodDisruptionBudget", "None"),
        ("room", "Add 1 node like a1", "None"),
        ("quota", "Raise pods from 1 to 2", "None"),
        ("dead node", "Mark off as out of service", "Evictions"),
        ("anti-affinity", "Add 1 node like a1", "None"),
        ("selector", "nodeSelector", "Restarts"),
        ("spread", "its spread", "Restarts"),
        ("one zone", "Prefer a spread across zones", "Restarts"),
        ("single replica", "from 1 to 2 replicas", "None"),
    ],
)
def test_a_proved_fix_ends_the_risk_in_its_trial_with_the_harm_that_it_states(case, said, level):
    objects = [*NODES, *CASES[case][0]]
    risk, fix = fix_of(objects)
    assert (fix["proved"], fix["harm"]["level"]) == (True, level)
    assert said in fix["text"]
    again = swept(*objects, fix["scenario"])
    [trial] = [each for each in again["trials"] if each["target"] == risk["trial"]["target"]]
    assert risk["id"] not in trial["risks"]
    steps = report_of(*objects, fix["scenario"])["steps"]
    assert fix["harm"]["restarted"] == [key for s in steps for key in s.get("restarted", ())]


def test_a_change_that_does_not_help_leaves_only_advice():
    _, fix = fix_of([*NODES, *CASES["local volume"][0]])
    assert (fix["proved"], "changes" in fix) == (False, False)
    assert fix["tried"] == ["Add 1 node like a1. Draining a1 still shows the risk."]
