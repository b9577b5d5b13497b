"""The items of a JSON list are read many at a time, and give what they would give one by one."""

import json

import pytest

from benchmarks import dumps
from benchmarks.varied import varied
from schedviz import InputError
from schedviz.analysis.loading import load
from schedviz.inputs.bundle import BUNDLE_FORMAT
from schedviz.inputs.parsing.json_values import JsonValues
from schedviz.inputs.readers.direct_reader import DirectReader
from schedviz.inputs.sources.files import Source
from tests.builders import container, node, observed, pod, thing

OWNED = {"ownerReferences": [{"kind": "ReplicaSet", "name": "web", "controller": True}]}
APPLIED = {"kubectl.kubernetes.io/last-applied-configuration": '{"spec": {"selector": {"a": "b"}}}'}
HELM = {"meta.helm.sh/release-name": "shop"}
OPERATOR = {"apiVersion": "example.com/v1", "kind": "App", "name": "a", "controller": True}
MANAGED = [{"manager": "helm", "fieldsV1": {"f:spec": {"f:selector": {"f:a": {}}}}}]


def owned(name="p", metadata=None, **fields):
    return observed(pod(name, metadata={"namespace": "shop"} | OWNED | (metadata or {}), **fields))


def service(name, **metadata):
    metadata["namespace"] = "shop"
    return observed(thing("Service", name, metadata=metadata, spec={"selector": {"a": "b"}}))


def running(name, image, *args):
    mirror = {"annotations": {"kubernetes.io/config.mirror": "x"}}
    return owned(name, mirror, containers=[container(name=name, image=image, args=args)])


def workload(kind, name, image="app:1", spec=None, **metadata):
    containers = [container(image=image, env=[{"name": "TOKEN", "value": "hunter2"}])]
    spec = {"template": {"spec": {"containers": containers}}} | (spec or {})
    found = thing(kind, name, metadata={"namespace": "shop"} | metadata, spec=spec)
    return observed(found) | {"apiVersion": "apps/v1"}


ODD_ONES = [
    pod("authored", metadata=OWNED),
    observed(pod("no-namespace", metadata=OWNED)),
    owned("bare", {"ownerReferences": [], "annotations": APPLIED}),
    owned("null", nodeSelector=None),
    owned("salvaged", priority="high"),
    owned("control", labels={"bell": "\a"}),
    owned("accent", labels={"caf\xe9": "\x85"}),
    owned("-bad-name"),
    owned("early", status={"startTime": "0001-01-01T00:00:00+01:00"}),
    owned("late", status={"startTime": "9999-12-31T23:59:59-01:00"}),
    owned("listed", cpu=[1]),
    owned("other-group") | {"apiVersion": "example.com/v1"},
    running("kube-scheduler", "s", "--feature-gates=SchedulerQueueingHints=false"),
    running("controller", "karpenter/controller:1.8.0", "--preference-policy=Ignore"),
    running("scaler", "cluster-autoscaler:v1.34.0", "--expander=most-pods"),
    running("hidden", "karpenter/controller:1.8.0?token=a/b", "--preference-policy=Ignore"),
    workload("Deployment", "applied", annotations=APPLIED),
    workload("Deployment", "helm", annotations=HELM),
    workload("Deployment", "scaler", "cluster-autoscaler:v1.34.0"),
    workload("Deployment", "surge", spec={"strategy": {"rollingUpdate": {"maxSurge": "many"}}}),
    workload("ReplicaSet", "of-an-operator", annotations=HELM, ownerReferences=[OPERATOR]),
    service("applied", annotations=APPLIED),
    service("managed", managedFields=MANAGED),
    observed(
        thing(
            "PodDisruptionBudget",
            "helm",
            metadata={"namespace": "shop", "annotations": HELM},
        )
    )
    | {"apiVersion": "policy/v1"},
    {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "s"}},
]
LAST = observed(node("last")) | {"apiVersion": "v1"}


def listed(items, indent=None, **head):
    items = [{"apiVersion": "v1"} | each for each in items]
    return json.dumps(head | {"items": [*items, LAST]}, indent=indent, ensure_ascii=False)


@pytest.fixture
def read_both_ways(monkeypatch):
    """Gives the stored bundle or the error, and how many objects were read directly."""

    def outcome(text):
        try:
            return BUNDLE_FORMAT.pack(load([Source("dump.json", text)], "team"))
        except InputError as error:
            return str(error)

    def read(text):
        results = []
        real = DirectReader.read
        with monkeypatch.context() as patch:
            patch.setattr(DirectReader, "read", lambda *a: results.append(real(*a)) or results[-1])
            found = outcome(text)
            patch.setattr(JsonValues, "_unparsed_items", lambda *_: None)
            assert found == outcome(text)
        return found, sum(each is not None for each in results)

    return read


@pytest.mark.parametrize("indent", [None, 4])
def test_a_dump_reads_the_same_down_to_its_lines(read_both_ways, indent):
    items = [*varied(4)["items"], *dumps.cluster(2, pods_per_node=3)]
    _, direct = read_both_ways(listed(items, indent))
    assert direct > len(items) // 2


def test_an_object_that_needs_more_than_pruning_is_read_in_full(read_both_ways):
    found, direct = read_both_ways(listed([owned("first"), owned("plain"), *ODD_ONES], 1))
    assert isinstance(found, bytes)
    assert direct == 1


def test_what_is_read_directly_keeps_no_credential(read_both_ways):
    image = "me:hunter2@example.com/app:1"
    waiting = {"reason": "ErrImagePull", "message": f'Failed to pull image "{image}"'}
    status = {"containerStatuses": [{"name": "c", "state": {"waiting": waiting}}]}
    owner = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web", "controller": True}
    items = [
        owned("image", containers=[container(image=image)], status=status),
        owned("volume", volumes=[{"name": "v", "image": {"reference": image}}]),
        observed(thing("Node", "n", status={"images": [{"names": [image]}]})),
        workload("Deployment", "web", image),
        workload("ReplicaSet", "web-1", image, annotations=APPLIED | HELM, ownerReferences=[owner]),
        workload("StatefulSet", "db", image),
    ]
    text = listed([owned("first"), *items])
    assert read_both_ways(text)[1] == len(items)
    assert "hunter2" not in repr(load([Source("dump.json", text)]))


def test_templates_share_a_digest_only_if_they_lose_the_same(read_both_ways):
    items = [workload("Deployment", name) for name in ("same", "env", "annotated", "empty")]
    templates = [each["spec"]["template"] for each in items]
    templates[1]["spec"]["containers"][0]["env"] = []
    templates[2]["metadata"] = {"annotations": {"checksum/config": "1"}}
    templates[3].clear()
    items += [workload("ReplicaSet", f"r{n}", spec={"replicas": n}) for n in (0, 1)]
    assert read_both_ways(listed([owned("first"), *items]))[1] == len(items)


def test_authored_replicas_are_read_once_and_keep_their_own_names_and_notices(read_both_ways):
    shapes = [{}, {"labels": {"app": "web"}}, {"memory": "512m"}, {"nodeSelecter": {"a": "b"}}]
    items = [pod(f"p{n}", **shapes[n % 4]) for n in range(12)] + [pod("shop/p0")]
    assert isinstance(read_both_ways(listed(items))[0], bytes)
    pods = [each.object for each in load([Source("pods.json", listed(items))]).entries]
    assert pods[4].spec is pods[8].spec
    assert "is not a valid name" in read_both_ways(listed([*items, pod("Bad_Name")]))[0]


def test_items_take_their_kind_from_a_list_that_states_it_first(read_both_ways):
    items = [{key: owned(f"p{n}")[key] for key in ("metadata", "spec")} for n in range(5)]
    head = {"kind": "PodList", "apiVersion": "v1"}
    assert read_both_ways(json.dumps(head | {"items": items}))[1] == 3
    assert read_both_ways(json.dumps({"items": items} | head))[1] == 0


def test_the_items_of_what_is_no_list_are_no_objects(read_both_ways):
    text = listed([owned("a"), owned("b"), owned("c")], kind="Report", apiVersion="example.com/v1")
    assert read_both_ways(text)[1] == 0


def test_text_inside_an_item_that_starts_like_the_next_does_no_harm(read_both_ways):
    owners = [{"apiVersion": "v1", "kind": "Node", "name": name} for name in "ab"]
    last = {"apiVersion": "v1"} | owned("d", {"ownerReferences": owners})
    items = [*({"apiVersion": "v1"} | owned(name) for name in "abc"), last]
    assert isinstance(read_both_ways(json.dumps({"items": items}))[0], bytes)


@pytest.mark.parametrize("fault", ['"\t"', "tru", "[1,]", "[" * 5000 + "]" * 5000])
def test_a_fault_among_the_items_is_told_in_the_same_words(read_both_ways, fault):
    text = listed([owned("a"), owned("b"), owned("c") | {"extra": "FAULT"}, owned("d")], 1)
    error, _ = read_both_ways(text.replace('"FAULT"', fault))
    assert error.startswith("dump.json:")
