"""What a cluster holds never refuses a dump, and objects are known without a kind."""

import json

import pytest

from schedviz.analysis.editing.problems import EditorText
from schedviz.kube.pods import Pod
from tests.builders import (
    as_yaml,
    budget,
    codes,
    dumped,
    end_of,
    node,
    observed,
    pod,
    thing,
    workload,
)
from tests.inputs.forms import objects_in, read, refusal, remarks_in, titles_in, untyped, zipped

NODE = observed(node("a"))
TABLE = {"apiVersion": "meta.k8s.io/v1", "kind": "Table", "rows": []}
LATER_SPREAD = [{"maxSkew": 1, "topologyKey": "k", "whenUnsatisfiable": "Later"}]


@pytest.mark.parametrize(
    ("kind", "name", "may_be_written"),
    [
        ("PodDisruptionBudget", "myApp_PDB", True),
        ("PodDisruptionBudget", "a b:é" * 60, True),
        ("Node", "ip-***HIDDEN***", False),
        ("CSIDriver", "Older.Example.com", False),
        ("StatefulSet", "a.b", False),
        ("Namespace", "a.b", False),
        ("Service", "a" * 64, False),
        ("Job", "a" * 64, False),
        ("CronJob", "a" * 53, False),
    ],
)
def test_a_manifest_is_held_to_its_kinds_rule_for_names_and_a_dump_is_not(
    kind, name, may_be_written
):
    written = thing(kind, name)
    assert [each.name for each in objects_in(read(observed(written)))] == [name]
    if may_be_written:
        assert read(written).remarks == ()
    else:
        assert "is not a valid name" in refusal(written)


@pytest.mark.parametrize(
    ("odd", "field"),
    [
        (pod("odd", topologySpreadConstraints=LATER_SPREAD), "whenUnsatisfiable"),
        (pod("odd", containers=[None, {"name": "a", "image": "a\x07"}]), "image"),
        (pod("odd", containers=[{"resources": {"limits": {"a.b/c": "-1"}}}]), "limits.a.b/c"),
        (pod("odd", priority=2**40), "priority"),
        (thing("LimitRange", "odd", spec={"limits": [{"type": "Pod", "min": {"cpu": "-1"}}]}), "cpu"),
        (thing("PersistentVolumeClaim", "odd", spec={"accessModes": ["Later"]}), "accessModes[0]"),
        (workload("Deployment", "odd", replicas=0, strategy={"type": "OnDelete"}), "type"),
        (budget("odd", minAvailable="150%"), "minAvailable"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_an_odd_field_costs_only_itself(odd, field):
    bundle = read([NODE, observed(odd)])
    assert [each.name for each in objects_in(bundle)] == ["a", "odd"]
    assert f"{field}: " in remarks_in(bundle, "UnreadObject")[0]
    assert "UnreadObject" in codes(end_of(NODE, observed(odd))[0])


@pytest.mark.parametrize(
    "odd",
    [
        pod("odd") | {"spec": 1},
        pod("a%b"),
        pod("odd") | {"kind": "Pod."},
        pod("odd", tolerations=[1] * 21),
    ],
)
def test_an_object_that_cannot_be_read_costs_only_itself(odd):
    bundle = read([NODE, observed(odd)])
    assert (titles_in(bundle), len(remarks_in(bundle, "UnreadObject"))) == (["Node a"], 1)
    assert refusal(observed(odd)).startswith("input:1: Pod")


def test_what_bears_on_nothing_is_dropped_with_no_notice():
    conditions = [{"type": "Ready", "status": "True", "lastTransitionTime": "null"}]
    bundle = read(observed(pod("p", status={"conditions": conditions})))
    assert (bundle.of(Pod)[0].reports_ready, bundle.remarks) == (True, ())


def test_a_slip_in_the_editor_is_still_an_error():
    bundle, [problem] = EditorText("editor", as_yaml(observed(pod("p", "2 cores")))).read()
    assert (bundle, problem.level) == (None, "error")


def test_a_table_beside_objects_is_a_notice_and_by_itself_a_refusal():
    [text] = remarks_in(read(zipped({"a.json": NODE, "pods.json": TABLE})), "UnreadFile")
    assert "this is a Table" in text
    assert "this is a Table" in refusal(zipped({"pods.json": TABLE}))


SHAPES = [
    node("a"),
    pod("p"),
    workload("Deployment", "d", progressDeadlineSeconds=600),
    workload("ReplicaSet", "r", replicas=1),
    workload("ReplicationController", "c", selector={"app": "c"}),
    workload("StatefulSet", "s", podManagementPolicy="Parallel"),
    workload("DaemonSet", "a") | {"status": {"desiredNumberScheduled": 0}},
    workload("Job", "j", backoffLimit=6),
    budget("web", minAvailable=1),
    thing("Namespace", "n", spec={"finalizers": ["kubernetes"]}),
    thing("Service", "s", spec={"clusterIP": "None"}),
    thing("PersistentVolume", "v", spec={"capacity": {"storage": "1Gi"}}),
    thing("PersistentVolumeClaim", "c", spec={"resources": {"requests": {"storage": "1Gi"}}}),
    thing("StorageClass", "s", provisioner="d"),
    thing("PriorityClass", "p", value=1, preemptionPolicy="Never"),
]


@pytest.mark.parametrize(
    "wrapped",
    [list, lambda items: {"metadata": {}, "items": items}, lambda items: {"Items": items}, lambda items: {"apiVersion": "v1", "kind": "List", "items": items}],
)  # fmt: skip
def test_an_object_with_no_kind_is_known_by_its_shape(wrapped):
    typed = [observed(each) for each in SHAPES]
    others = [observed(thing("", "e", subsets=[])), observed(thing("", "i", spec={"rules": []}))]
    bundle = read(wrapped([untyped(each) for each in (*typed, *others)]), "dump.json")
    assert objects_in(bundle) == objects_in(read(typed))
    assert (bundle.skipped, bundle.remarks) == ({"Ingress": 1, "Unknown": 1}, ())


def test_with_no_shape_it_is_known_by_its_path_or_gets_a_notice():
    listed = {"items": [untyped(observed(thing("", "x", spec={})))]}
    bundle = read(zipped({"diagnostics/shop/services.json": listed, "diagnostics/x.json": listed}))
    assert titles_in(bundle) == ["Service default/x"]
    assert "it has no kind" in remarks_in(bundle, "UnreadFile")[0]


def test_the_python_clients_dictionaries_read_as_the_servers_json():
    from kubernetes import client  # Slow to import, and no other test needs it.

    ports = [{"containerPort": 1, "hostPort": 1, "hostIP": "10.0.0.1"}]
    spec = {"nodeSelector": {"my_pool": "a"}, "containers": [{"name": "a", "ports": ports}]}
    [_, written, _] = dumped(workload("Deployment", "web", pod_spec=spec), "a")
    written["metadata"]["ownerReferences"][0]["uid"] = "u"
    typed = client.ApiClient()._ApiClient__deserialize(untyped(written), "V1Pod")
    text = json.dumps([typed.to_dict()], default=str)
    assert objects_in(read(text)) == objects_in(read(written))
