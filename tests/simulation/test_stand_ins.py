"""A dump without claims does not prove that a running pod's claim is missing."""

import pytest

from tests.builders import (
    ZONE,
    codes,
    dumped,
    end_of,
    observed,
    pod,
    report_of,
    scenario,
    thing,
    workload,
    zoned,
)

NODES = [observed(each) for each in zoned("a1", "b1")]
VOLUMES = {"volumes": [{"name": "d", "persistentVolumeClaim": {"claimName": "data"}}]}
SIZE = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
DRAIN = {"drain": {"nodes": ["a1"]}}
MANIFEST = thing("PersistentVolumeClaim", "data", spec=SIZE)
BOUND = thing(
    "PersistentVolumeClaim",
    "data",
    metadata={"annotations": {"pv.kubernetes.io/bind-completed": "yes"}},
    spec=SIZE | {"volumeName": "v"},
)


def running(spec, kind="Deployment"):
    return dumped(workload(kind, "db", pod_spec=spec, replicas=1), "a1")


@pytest.mark.parametrize(
    "objects",
    [
        running(VOLUMES),
        running(VOLUMES, "StatefulSet")[1:],
        [*running(VOLUMES), observed(BOUND)],
        [*running(VOLUMES), MANIFEST],
        [*running(VOLUMES), scenario({"apply": [MANIFEST]})],
        running({"resourceClaims": [{"name": "g", "resourceClaimName": "gpu"}]}),
        running({"resourceClaims": [{"name": "g", "resourceClaimTemplateName": "gpu"}]}),
    ],
    ids=["no claim", "pods only", "no volume", "manifest", "step", "device claim", "template"],
)
def test_the_replacement_is_placed_with_a_notice(objects):
    summary, pods = end_of(*NODES, *objects, scenario(DRAIN))
    assert [each.spec.node_name for each in pods.values()] == ["b1"]
    [text] = [each["text"] for each in summary.notices if each["code"] == "MissingKind"]
    assert "may be tied to one zone" in text


def test_a_volume_that_names_the_missing_claim_gives_its_zone():
    zone = {"matchExpressions": [{"key": ZONE, "operator": "In", "values": ["zone-a"]}]}
    spec = {
        "claimRef": {"namespace": "default", "name": "data"},
        "nodeAffinity": {"required": {"nodeSelectorTerms": [zone]}},
    }
    volume = observed(thing("PersistentVolume", "v", spec=spec))
    report = report_of(*NODES, *running(VOLUMES), volume, scenario(DRAIN))
    assert "PersistentVolume's node affinity" in report["decisions"][0]["message"]


def test_why_here_does_not_call_the_claim_missing():
    [decision] = report_of(*NODES, *running(VOLUMES), pod="default/db-old-0")["decisions"]
    assert decision["node"] == "a1"


@pytest.mark.parametrize(
    ("recorded", "is_pending"),
    [("2 Insufficient cpu.", False), ('persistentvolumeclaim "data" not found', True), ("", True)],
)
def test_a_pending_pod_proves_its_claim_only_by_what_the_scheduler_said(recorded, is_pending):
    said = {
        "type": "PodScheduled",
        "status": "False",
        "reason": "Unschedulable",
        "message": recorded,
    }
    summary, _ = end_of(*NODES, observed(pod("p", status={"conditions": [said]}, **VOLUMES)))
    assert (summary.pending, "MissingKind" in codes(summary)) == (["default/p"] * is_pending, True)
