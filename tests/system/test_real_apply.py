"""A manifest laid over a dump gives what the real `kubectl apply` leaves in the cluster."""

import json
import os

import pytest
from msgspec.structs import replace

from conformance.workloads.controlplane import ManagedPlane
from schedviz.inputs.applying.applied_fields import marked_with
from tests.builders import ZONE, bundle_of, container, pod, require, thing

SIZE = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
DISK = {
    "accessModes": ["ReadWriteOnce"],
    "capacity": {"storage": "1Gi"},
    "hostPath": {"path": "/a"},
}
WEB = {"selector": {"matchLabels": {"app": "web"}}}
OTHERS = {"metadata": {"labels": {"by": "others"}}}
TAINT = {"key": "a", "effect": "NoSchedule"}
DEFAULT = {"storageclass.kubernetes.io/is-default-class": "true"}
TARGET = {"scaleTargetRef": {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}}
LIMITED = [container(resources={"limits": {"cpu": "1"}}, ports=[{"containerPort": 80}])]

# What was applied, what others then changed, and what is applied now.
CASES = [
    (thing("Namespace", "one", {"a": "1", "b": "2"}), OTHERS, thing("Namespace", "one", {"a": "3"})),
    (thing("Namespace", "bare"), OTHERS, thing("Namespace", "bare")),
    (thing("Namespace", "emptied", {"a": "1"}), OTHERS, thing("Namespace", "emptied")),
    (
        thing("Node", "kept", {"a": "1"}),
        {"metadata": {"labels": {ZONE: "z"}}, "spec": {"unschedulable": True, "taints": [TAINT]}},
        thing("Node", "kept", {"b": "2"}),
    ),
    (thing("Node", "dropped", spec={"taints": [TAINT]}), OTHERS, thing("Node", "dropped", spec={})),
    (
        thing("Node", "cleared"),
        {"spec": {"unschedulable": True, "taints": [TAINT]}},
        thing("Node", "cleared", spec={"taints": [], "unschedulable": False}),
    ),
    (
        thing("PersistentVolumeClaim", "data", spec=SIZE),
        {"spec": {"volumeName": "v", "storageClassName": "disk"}},
        thing("PersistentVolumeClaim", "data", {"a": "1"}, spec=SIZE, status={"phase": "Lost"}),
    ),
    (
        thing("PersistentVolume", "v", spec=DISK),
        {"spec": {"claimRef": {"namespace": "default", "name": "data", "uid": "u"}}},
        thing("PersistentVolume", "v", spec=DISK | {"capacity": {"storage": "2Gi"}}),
    ),
    (
        thing("StorageClass", "disk", provisioner="d"),
        {"metadata": {"annotations": DEFAULT}},
        thing("StorageClass", "disk", provisioner="d"),
    ),
    (
        thing("PodDisruptionBudget", "myApp_PDB", spec=WEB | {"minAvailable": 1}),
        OTHERS,
        thing("PodDisruptionBudget", "myApp_PDB", spec=WEB | {"maxUnavailable": 1}),
    ),
    (
        thing("ResourceQuota", "q", spec={"hard": {"services": "5", "secrets": "9"}}),
        {"spec": {"hard": {"configmaps": "7"}}},
        thing("ResourceQuota", "q", spec={"hard": {"services": "6"}}),
    ),
    (
        thing("Service", "s", spec={"type": "NodePort", "selector": {"a": "1"}, "ports": [{"port": 80}]}),
        {"spec": {"selector": {"hash": "x"}}},
        thing("Service", "s", spec={"type": "NodePort", "selector": {"b": "2"}, "ports": [{"port": 80}]}),
    ),
    (
        thing("HorizontalPodAutoscaler", "h", spec=TARGET | {"minReplicas": 2, "maxReplicas": 5}),
        OTHERS,
        thing("HorizontalPodAutoscaler", "h", spec=TARGET | {"maxReplicas": 6}),
    ),
    (
        pod("p", labels={"a": "1"}, containers=LIMITED, hostNetwork=True),
        OTHERS,
        pod("p", labels={"b": "2"}, containers=[LIMITED[0] | {"image": "app:2"}], hostNetwork=True),
    ),
    (pod("gated", schedulingGates=[{"name": "wait"}]), OTHERS, pod("gated")),
]  # fmt: skip


def as_list(objects):
    return {"apiVersion": "v1", "kind": "List", "items": objects}


@pytest.fixture(scope="module")
def dumps():
    """Each case's object before and after the second apply."""
    require(os.environ.get("KUBE_BIN"), "needs KUBE_BIN, with etcd, kube-apiserver and kubectl")
    first, second = (as_list([case[place] for case in CASES]) for place in (0, 2))
    with ManagedPlane.start() as plane:
        plane.kubectl("create", "serviceaccount", "default")
        plane.kubectl("apply", "-f", "-", given=first)
        for written, change, _ in CASES:
            plane.kubectl(
                "patch", "--type=merge", "-p", json.dumps(change), "-f", "-", given=written
            )
        before = plane.kubectl("get", "-o", "json", "-f", "-", given=first)
        after = plane.kubectl("apply", "-o", "json", "-f", "-", given=second)
    return list(zip(json.loads(before)["items"], json.loads(after)["items"], strict=True))


def comparable(bundle):
    [entry] = bundle.entries
    found = marked_with(entry.object, None)
    if found.kind == "PodDisruptionBudget":  # No controller runs here to work its status out again.
        found = replace(found, status=None)
    return replace(found, metadata=replace(found.metadata, creation_timestamp=None, generation=0))


def test_each_case_comes_out_as_in_the_cluster(dumps):
    for (before, after), (_, _, manifest) in zip(dumps, CASES, strict=True):
        assert comparable(bundle_of(before, manifest)) == comparable(bundle_of(after))
