"""Scenario documents: steps that change the cluster, and what should hold after them."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta

from schedviz.inputs.limits import MAX_ADDED_NODES
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Count, Labels, Object, ResourceList, StrictModel

NodeCount = Annotated[int, Meta(ge=0, le=MAX_ADDED_NODES)]


class Reference(StrictModel, frozen=True):
    kind: str
    name: str
    namespace: str = ""


class Patch(Reference, frozen=True):
    merge: dict[str, Any] = {}


class Scale(Reference, frozen=True, kw_only=True):
    replicas: Count


class NodeChoice(StrictModel, frozen=True):
    nodes: tuple[str, ...] = ()
    selector: str = ""


class Drain(NodeChoice, frozen=True):
    force: bool = False


class TaintChange(NodeChoice, frozen=True):
    taint: str = ""


class LabelChange(NodeChoice, frozen=True):
    labels: dict[str, str] = {}
    remove: tuple[str, ...] = ()


class NodeShape(StrictModel, frozen=True):
    """What new nodes look like: an existing node, a size, or the one changed by the other."""

    like: str = ""
    name: str = ""
    size: ResourceList = {}
    zones: tuple[str, ...] = ()
    labels: Labels = {}
    taints: tuple[str, ...] = ()


class NewNodes(NodeShape, frozen=True):
    count: Annotated[int, Meta(ge=1, le=MAX_ADDED_NODES)] = 1


class NodePool(NodeShape, frozen=True):
    selector: str = ""  # The nodes that are in it already.
    count: NodeCount = 0  # How many to add at the start.
    max: NodeCount | None = None  # The size up to which an autoscaler adds more.


class PodChoice(StrictModel, frozen=True):
    namespace: str = ""  # Empty for all of them.
    selector: str = ""


class Reschedule(PodChoice, frozen=True):
    profile: str = ""


class Step(StrictModel, frozen=True):
    """Exactly one field is set."""

    apply: tuple[ClusterObject, ...] | None = None
    patch: Patch | None = None
    delete: Reference | None = None
    scale: Scale | None = None
    restart: Reference | None = None
    cordon: NodeChoice | None = None
    uncordon: NodeChoice | None = None
    drain: Drain | None = None
    fail: NodeChoice | None = None
    taint: TaintChange | None = None
    label: LabelChange | None = None
    add_nodes: NewNodes | None = None
    reschedule: Reschedule | None = None


class Bounds(StrictModel, frozen=True):
    at_least: Count | None = None
    at_most: Count | None = None


class SkewBound(StrictModel, frozen=True):
    topology_key: str
    at_most: Count


class Expectation(PodChoice, frozen=True):
    running: Bounds | None = None
    pending: Bounds | None = None
    lowest_ready: Bounds | None = None
    max_skew: SkewBound | None = None


class Scenario(Object, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("schedviz",)
    namespaced: ClassVar[bool] = False

    steps: tuple[Step, ...] = ()
    node_pools: tuple[NodePool, ...] = ()
    expect: tuple[Expectation, ...] = ()
