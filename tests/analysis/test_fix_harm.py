import random

import pytest

from schedviz.analysis.fixes import fixes_for
from tests.analysis.test_answers import TAINT
from tests.analysis.test_fix_owners import decided
from tests.builders import (
    avoiding,
    dumped,
    finished_run_of,
    node,
    pod,
    pods_of,
    report_of,
    scenario,
    thing,
    workload,
)

SCRATCH = {"volumes": [{"name": "scratch", "emptyDir": {}}]}
POD_LISTS = ("restarted", "evicted", "preempted", "emptyDirLost", "gone")
METRICS = workload(
    "StatefulSet", "metrics", "3", SCRATCH, replicas=2, podManagementPolicy="Parallel"
)


def tainted(name, key, **more):
    return node(name, taints=[{"key": key, "effect": "NoSchedule"}], **more)


def test_a_fix_that_restarts_the_only_ready_replica_says_outage_first_and_ranks_last():
    more, lower = decided(node("a"), node("b", 2), *dumped(METRICS, None, "a"))["fixes"]
    assert (more["text"], more["harm"]["level"]) == ("Add 1 node like a.", "None")
    assert lower["harm"]["text"] == (
        "It causes an outage: StatefulSet default/metrics falls from 1 ready to 0. "
        "It restarts default/metrics-1. The emptyDir data of default/metrics-1 is lost."
    )
    assert lower["effects"]["text"].startswith(lower["harm"]["text"])


def test_a_job_that_starts_again_restarts_its_running_pods():
    job = workload("Job", "batch", "3", parallelism=2)
    lower = decided(node("a"), node("b", 2), *dumped(job, "a", None))["fixes"][-1]
    assert lower["harm"]["restarted"] == ["default/batch-0"]


def test_with_only_pods_it_says_what_the_missing_object_could_change():
    lower = decided(node("a"), node("b", 2), *pods_of(METRICS, None, "a"))["fixes"][-1]
    assert lower["harm"]["unknown"].endswith("before any Pending pod runs, which is an outage.")


def test_a_harmless_fix_is_found_behind_three_cheaper_harmful_ones():
    ssd = {"disk": "ssd"}
    web = workload("Deployment", "web", "3", {"nodeSelector": ssd}, replicas=2)
    nodes = [node("a", labels=ssd), node("b", 2, labels=ssd), node("c")]
    found = decided(*nodes, node("d", 8, labels=ssd, taints=[TAINT]), *dumped(web, "a", None))[
        "fixes"
    ]
    assert [each["text"] for each in found[:2]] == [
        "Add 1 node like a.",
        "Tolerate team=ml:NoSchedule.",
    ]
    assert [bool(each["harm"]["restarts"]) for each in found] == [False, True, True]


GPUS = {"allocatable": {"cpu": 4, "memory": "8Gi", "pods": 110, "nvidia.com/gpu": 1}}


@pytest.mark.parametrize(
    ("reserved", "spec", "says"),
    [
        (tainted("r", "nvidia.com/gpu", status=GPUS), {}, "GPU node"),
        (tainted("r", "dedicated", status=GPUS), {}, "GPU node"),
        (node("r", status=GPUS), {"nodeSelector": {"pool": "web"}}, "GPU node"),
        (tainted("r", "node-role.kubernetes.io/control-plane"), {}, "control-plane node"),
        (tainted("r", "CriticalAddonsOnly"), {}, "add-ons"),
    ],
)
def test_a_fix_that_takes_a_reserved_node_comes_last_with_a_warning(reserved, spec, says):
    full = [node("a", labels={"pool": "web"}), pod("x", "4", on="a")]
    first, *_, last = decided(*full, reserved, pod("p", "1", **spec))["fixes"]
    assert (first["text"], first["warning"]) == ("Add 1 node like a.", "")
    assert says in last["warning"]


def test_a_pod_that_asks_for_a_gpu_gets_no_warning():
    main = {"name": "main", "image": "app:1", "resources": {"limits": {"nvidia.com/gpu": 1}}}
    found = decided(tainted("r", "nvidia.com/gpu", status=GPUS), pod("p", containers=[main]))[
        "fixes"
    ]
    assert [each["warning"] for each in found] == [""]


def test_a_reserved_node_does_not_hide_the_same_remedy_on_another():
    nodes = [tainted("a", "nvidia.com/gpu", status=GPUS), node("b", taints=[TAINT])]
    assert decided(*nodes, pod("p"))["fixes"][0]["text"] == "Tolerate team=ml:NoSchedule."


@pytest.mark.parametrize(
    ("step", "lists"),
    [
        ({"restart": {"kind": "Deployment", "name": "web"}}, {"restarted", "emptyDirLost"}),
        ({"delete": {"kind": "Pod", "name": "web-old-0"}}, {"evicted", "emptyDirLost"}),
        ({"fail": {"nodes": ["a"]}}, {"evicted", "emptyDirLost"}),
        ({"scale": {"kind": "Deployment", "name": "web", "replicas": 0}}, {"emptyDirLost"}),
        (
            {"apply": [pod("big", "4", priorityClassName="high")]},
            set(POD_LISTS) - {"restarted", "gone"},
        ),
        (
            {
                "patch": {
                    "kind": "Pod",
                    "name": "web-old-0",
                    "merge": {"metadata": {"labels": {"a": "b"}}},
                }
            },
            set(),
        ),
    ],
)
def test_every_step_says_how_it_stopped_a_pod(step, lists):
    web = dumped(workload("Deployment", "web", pod_spec=SCRATCH), "a")
    start = [node("a"), thing("PriorityClass", "high", value=9), *web]
    [entry] = report_of(*start, scenario(step), brief=True)["steps"]
    assert {name: entry[name] for name in POD_LISTS if name in entry} == {
        name: ["default/web-old-0"] for name in lists
    }


def any_stuck_cluster(chance):
    """A workload with a replica on a node and others Pending, beside pods that it may preempt."""
    kind, more = chance.choice(
        [
            ("Deployment", {}),
            ("Deployment", {"strategy": {"type": "Recreate"}}),
            ("StatefulSet", {}),
            ("StatefulSet", {"podManagementPolicy": "Parallel"}),
            ("ReplicaSet", {}),
        ]
    )
    spec = chance.choice([{}, SCRATCH]) | chance.choice([{}, {}, avoiding("web")])
    spec |= chance.choice([{}, {"priorityClassName": "high", "priority": 9}])
    homes = chance.sample(["a", None, None], 3)
    web = workload(kind, "web", "3", spec, replicas=3, **more)
    other = workload("Deployment", "other", "2500m", {"tolerations": [{"operator": "Exists"}]})
    return [
        node("a"),
        node("b", 2),
        node("c", taints=[TAINT]),
        node("d", taints=[TAINT]),
        thing("PriorityClass", "high", value=9),
        *chance.choice([dumped, pods_of])(web, *homes),
        *chance.choice([dumped(other, "d"), [pod("bare", "2", on="d", **SCRATCH)], []]),
    ]


def test_a_fix_states_the_harm_that_its_steps_report():
    seen = set()
    for seed in range(10, 26):
        objects = any_stuck_cluster(random.Random(seed))
        run = finished_run_of(*objects)
        pending = [each.key for each in run.ended.snapshot.pending()]
        for fix in fixes_for(run, pending[0])["fixes"]:
            harm = fix["harm"]
            seen |= {harm["level"], *(name for name in (*POD_LISTS, "madePending") if harm[name])}
            after = finished_run_of(*objects, fix["scenario"]).ended
            for name in POD_LISTS:
                assert set(harm[name]) == {k for s in after.steps for k in s.get(name, ())}, seed
            dips = [each for step in after.steps for each in step.get("workloads", ())]
            assert {each["name"]: each["lowestReady"] for each in harm["workloads"]} == {
                each["name"]: min(w["lowestReady"] for w in dips if w["name"] == each["name"])
                for each in dips
            }, seed
            assert (harm["level"] == "Outage") == any(each["outage"] for each in dips), seed
            others = [
                p.key for p in after.snapshot.pending() if not p.key.startswith("default/web")
            ]
            assert harm["madePending"] == others, seed
    assert seen >= {"None", "Restarts", "DataLoss", "Outage", "madePending", *POD_LISTS}
