"""Builds nodes that do not exist yet."""

from collections.abc import Container, Iterator
from itertools import count, cycle

from msgspec.structs import replace

from schedviz import allowance
from schedviz.inputs.scenario import NodeShape
from schedviz.kube.apiserver.decoding import decode, did_you_mean
from schedviz.kube.apiserver.validation import check_labels, is_name
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.instances import INSTANCE_TYPE_LABEL, RESIZED
from schedviz.kube.meta import ObjectMeta
from schedviz.kube.objects import (
    BETA_ZONE_LABEL,
    HOSTNAME_LABEL,
    ZONE_LABEL,
    Node,
    NodeSpec,
    NodeStatus,
)
from schedviz.kube.pools import POOL_LABEL
from schedviz.kube.quantity import parse_quantity
from schedviz.kube.requests import STANDARD_RESOURCES, is_scalar
from schedviz.kube.taints import Taint, parse_taint_change

_KUBELET_LABELS = {"kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64"}
_DEFAULT_SIZE = {"pods": parse_quantity("110"), "ephemeral-storage": parse_quantity("100Gi")}
_PLAIN_NODE = Node(ObjectMeta(labels=_KUBELET_LABELS), status=NodeStatus(allocatable=_DEFAULT_SIZE))
# These say that one node is in trouble or on its way out, which a new one is not.
_PASSING_TAINTS = (
    "node.kubernetes.io/",
    "node.cloudprovider.kubernetes.io/",
    "ToBeDeletedByClusterAutoscaler",
    "DeletionCandidateOfClusterAutoscaler",
    "karpenter.sh/disrupt",
)


def is_passing(taint: Taint) -> bool:
    return taint.key.startswith(_PASSING_TAINTS)


def pool_name(shape: NodeShape) -> str:
    return shape.name or (f"{shape.like[:240]}-new" if shape.like else "node")


def new_nodes(shape: NodeShape, model: Node | None, taken: Container[str]) -> Iterator[Node]:
    """Endless, and taking the zones in turn. `model` is the node that `like` names.

    Raises FieldError at once.
    """
    _check(shape)
    model = model or _PLAIN_NODE
    taints = _taints(shape)
    kept = (
        each
        for each in model.spec.taints
        if not is_passing(each)
        and all((each.key, each.effect) != (new.key, new.effect) for new in taints)
    )
    spec = NodeSpec(taints=(*kept, *taints))
    status = replace(
        model.status, allocatable=model.allocatable | shape.size, images=(), conditions=()
    )
    inherited = {k: v for k, v in model.metadata.labels.items() if k not in shape.remove_labels}
    labels = inherited | ({POOL_LABEL: shape.name} if shape.name else {}) | shape.labels
    zone_keys = [
        ZONE_LABEL,
        *(key for key in labels if key.endswith("/zone") or key == BETA_ZONE_LABEL),
    ]
    names = (name for n in count(1) if (name := f"{pool_name(shape)}-{n}") not in taken)
    places = cycle([dict.fromkeys(zone_keys, zone) for zone in shape.zones] or [{}])
    notes = {RESIZED: "true"} if _is_resized(shape, model) else {}

    def node_at(name: str, place: dict[str, str]) -> Node:
        allowance.check()
        meta = ObjectMeta(name, labels=labels | place | {HOSTNAME_LABEL: name}, annotations=notes)
        return Node(meta, spec, status)

    return map(node_at, names, places)


def _is_resized(shape: NodeShape, model: Node) -> bool:
    """A shape that names another instance type says what the node is."""
    inherited = model.metadata.labels.get(INSTANCE_TYPE_LABEL)
    if not shape.like or shape.labels.get(INSTANCE_TYPE_LABEL, inherited) != inherited:
        return False
    had = {name: each.milli for name, each in model.allocatable.items()}
    differs = any(each.milli != had.get(name) for name, each in shape.size.items())
    return differs or RESIZED in model.metadata.annotations


def _check(shape: NodeShape) -> None:
    if shape.name and not (is_name(shape.name) and len(shape.name) <= 50):
        cause = f"{quoted(shape.name)} is not a name: use up to 50 lower-case letters, digits and -"
        raise FieldError("name", cause)
    for resource in shape.size:
        if resource not in (*STANDARD_RESOURCES, "pods") and not is_scalar(resource):
            hint = did_you_mean(resource, (*STANDARD_RESOURCES, "pods"))
            hint = hint or "; an extended one has a domain, as in nvidia.com/gpu"
            raise FieldError(f"size.{resource}", f"unknown resource{hint}")
    if not shape.like and not {"cpu", "memory"} <= shape.size.keys():
        cause = "give a size, such as {cpu: 4, memory: 16Gi}, or name a node to copy with like"
        raise FieldError("size", cause)
    check_labels(shape.labels, "labels")
    for zone in shape.zones:
        check_labels({"zones": zone}, "")


def _taints(shape: NodeShape) -> list[Taint]:
    taints = []
    for index, written in enumerate(shape.taints):
        try:
            key, value, effect, is_removal = parse_taint_change(written)
        except ValueError:
            is_removal = True
        if is_removal:
            cause = (
                f"write {quoted(written)} as key=value:NoSchedule, PreferNoSchedule or NoExecute"
            )
            raise FieldError(f"taints[{index}]", cause)
        check_labels({key: value}, f"taints[{index}]")
        taints.append(decode({"key": key, "value": value, "effect": effect}, Taint))
    return taints
