"""The risks that a change adds, of which `check` warns."""

import pytest

from schedviz.analysis.studies.risks import added
from tests.builders import (
    HOST,
    ZONE,
    avoiding,
    budget,
    dumped,
    finished_run_of,
    observed,
    scenario,
    workload,
    zoned,
)

NODES = [observed(each) for each in zoned("a1", "a2", "b1")]
IN_ZONE_A = {"nodeSelector": {ZONE: "zone-a"}}
WEB = "Deployment/default/web"
NEW = "Deployment/default/new"


def web(replicas=3, cpu="100m", **pod_spec):
    return workload("Deployment", "web", cpu, pod_spec, replicas=replicas)


def new(replicas=1, cpu="100m", **pod_spec):
    return workload("Deployment", "new", cpu, pod_spec, replicas=replicas)


DUMP = [*dumped(web(), "a1", "a2", "b1"), observed(budget("web", minAvailable=2))]
SHUT = [*dumped(web(), "a1", "a2", "b1"), observed(budget("web", maxUnavailable=0))]
PINNED = dumped(web(2, **IN_ZONE_A), "a1", "a2")
ANOTHER = budget("web", maxUnavailable=1) | {"metadata": {"name": "all"}}
SCALE = {"scale": {"kind": "Deployment", "name": "web", "replicas": 2}}
SHUTTING = {"kind": "PodDisruptionBudget", "name": "web", "merge": {"spec": {"minAvailable": 3}}}


def ids(*objects):
    return [each["id"] for each in added.added_risks(finished_run_of(*NODES, *objects).ended)]


@pytest.mark.parametrize(
    ("dump", "change", "expected"),
    [
        (DUMP, [budget("web", minAvailable="100%")], ["Budget/default/web"]),
        (DUMP, [new(2), budget("new", maxUnavailable=0)], ["Budget/default/new"]),
        (DUMP, [web(2)], ["Budget/default/web"]),
        (DUMP, [scenario(SCALE)], ["Budget/default/web"]),
        (DUMP, [scenario({"patch": SHUTTING})], ["Budget/default/web"]),
        (DUMP, [ANOTHER], ["OverlappingBudgets/default/all+web"]),
        (DUMP[:-1], [web(1)], [f"SingleReplica/{WEB}"]),
        (DUMP, [web(**IN_ZONE_A)], [f"NodeSelector/{WEB}"]),
        (DUMP, [new(nodeSelector={HOST: "a1"})], [f"NodeSelector/{NEW}"]),
        (DUMP, [new(3, **avoiding("new"))], [f"AntiAffinity/{NEW}"]),
        (DUMP, [new(3, 3)], ["NodeCapacity/cluster"]),
        (PINNED, [web(2, nodeSelector={ZONE: "zone-a", HOST: "a1"})], [f"NodeSelector/{WEB}"]),
        # None of these makes anything worse.
        (DUMP, [new(), new(2, **avoiding("new")), web(4, "200m")], []),
        (DUMP, [budget("none", maxUnavailable=0)], []),
        (DUMP, [web(0)], []),
        (DUMP, [new(2, **avoiding("new")), scenario({"drain": {"nodes": ["b1"]}})], []),
        (SHUT, [web(cpu="200m"), budget("web", maxUnavailable="0%")], []),
        (SHUT, [budget("web", maxUnavailable=1)], []),
        (PINNED, [web(2, "200m", **IN_ZONE_A)], []),
    ],
)
def test_only_what_the_change_adds_is_a_risk(dump, change, expected):
    assert ids(*dump, *change) == expected


def test_the_dump_is_not_loaded_again_for_a_change_that_has_no_risk(monkeypatch):
    monkeypatch.delattr(added, "InitialState")
    assert ids(*SHUT, new(2)) == []
