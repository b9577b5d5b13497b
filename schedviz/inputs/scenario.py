"""Scenario documents: steps that change the cluster, and what should hold after them."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta

from schedviz.inputs.limits import MAX_ADDED_NODES
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Count, Labels, Object, ResourceList, StrictModel

NodeCount = Annotated[int, Meta(ge=0, le=MAX_ADDED_NODES)]


class Reference(StrictModel, frozen=True):
    """The kind and name of the one object that a step is about."""

    kind: str
    name: str
    namespace: str = ""


class Patch(Reference, frozen=True):
    """A step that applies a strategic merge patch to an object."""

    merge: dict[str, Any] = {}


class Delete(Reference, frozen=True):
    """A step that deletes an object. With `force`, a pod goes without its kubelet's word."""

    force: bool = False


class Scale(Reference, frozen=True, kw_only=True):
    """A step that sets a workload's replicas, to a number or to a bound of its autoscaler.

    With no name, it takes every autoscaled workload to that bound, or all those of a namespace.
    """

    kind: str = ""
    name: str = ""
    namespace: str = ""
    replicas: Count | Literal["min", "max"]


class NodeChoice(StrictModel, frozen=True):
    """The nodes that a step is about, by name or by a label selector."""

    nodes: tuple[str, ...] = ()
    selector: str = ""


class Drain(NodeChoice, frozen=True):
    """A step that cordons nodes and evicts their pods."""

    force: bool = False
    pods: tuple[str, ...] = ()  # If any, it evicts only these, each named as namespace/name.


class Fail(NodeChoice, frozen=True):
    """A step in which nodes are lost at once."""

    zone: str = ""  # A third way to choose them, by either of the labels that name a zone.


class Consolidate(NodeChoice, frozen=True):
    """A step in which autoscalers take away what nodes they can, of those chosen or of all."""

    spot_to_spot: bool | None = None  # Overrides Karpenter's SpotToSpotConsolidation gate.
    # Whose rules judge the nodes that no autoscaler is known to manage.
    assume: Literal["ClusterAutoscaler"] | None = None


class TaintChange(NodeChoice, frozen=True):
    """A step that adds or removes a taint, written as for `kubectl taint`."""

    taint: str = ""


class LabelChange(NodeChoice, frozen=True):
    """A step that sets or removes labels of nodes."""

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
    remove_labels: tuple[str, ...] = ()  # Of the node that `like` names.


class NewNodes(NodeShape, frozen=True):
    """A step that adds nodes of one shape."""

    count: Annotated[int, Meta(ge=1, le=MAX_ADDED_NODES)] = 1


class ReplaceNodes(NodeChoice, frozen=True):
    """A step that rolls nodes: each is drained and deleted, and a new one takes its place."""

    preset: Literal["", "EKS", "EKSMinimal", "GKE", "AKS"] = ""  # Whose rules. Empty for kubectl's.
    max_surge: NodeCount | str | None = None
    max_unavailable: NodeCount | str | None = None
    force: bool = False  # That tool's own flag.
    # How the new nodes differ from the old, as in a `NodeShape`.
    like: str = ""
    instance_type: str = ""
    size: ResourceList = {}
    labels: Labels = {}
    taints: tuple[str, ...] = ()
    remove_labels: tuple[str, ...] = ()

    @property
    def has_a_shape(self) -> bool:
        machine = self.like or self.instance_type or self.size
        return bool(machine or self.labels or self.taints or self.remove_labels)


class NodePool(NodeShape, frozen=True):
    """A group of nodes of one shape, which an autoscaler may grow."""

    selector: str = ""  # The nodes that are in it already.
    count: NodeCount = 0  # How many to add at the start.
    max: NodeCount | None = None  # The size up to which an autoscaler adds more.
    # These three are for Cluster Autoscaler's rules.
    min: NodeCount | None = None
    capacity: ResourceList = {}  # Before the kubelet's reserve, which `size` is after.
    instance_type: str = ""  # A catalog's, which gives the size and the type's labels.


class PoolSizes(StrictModel, frozen=True):
    """A step that sets the least or the most nodes of a pool or a node group."""

    name: str
    min: NodeCount | None = None
    max: NodeCount | None = None


class AutoscalerSettings(StrictModel, frozen=True):
    """Cluster Autoscaler's settings, over those that the input shows."""

    flags: Annotated[tuple[str, ...], Meta(max_length=1000)] = ()
    priorities: dict[str, tuple[str, ...]] = {}  # As in the priority expander's ConfigMap.


class PodChoice(StrictModel, frozen=True):
    """Some pods, by namespace and label selector."""

    namespace: str = ""  # Empty for all of them.
    selector: str = ""


class Reschedule(PodChoice, frozen=True):
    """A step that has running pods placed afresh."""

    profile: str = ""


class ReplaceDrifted(StrictModel, frozen=True):
    """A step that has Karpenter take away the nodes that changes to its NodePools made drift."""


class Step(StrictModel, frozen=True):
    """One change to the cluster. Exactly one field is set."""

    apply: tuple[ClusterObject, ...] | None = None
    patch: Patch | None = None
    delete: Delete | None = None
    scale: Scale | None = None
    restart: Reference | None = None
    cordon: NodeChoice | None = None
    uncordon: NodeChoice | None = None
    drain: Drain | None = None
    fail: Fail | None = None
    taint: TaintChange | None = None
    label: LabelChange | None = None
    add_nodes: NewNodes | None = None
    reschedule: Reschedule | None = None
    consolidate: Consolidate | None = None
    replace_drifted: ReplaceDrifted | None = None
    set_node_pool: PoolSizes | None = None
    replace_nodes: ReplaceNodes | None = None


class Bounds(StrictModel, frozen=True):
    """The least and the most that a count may be."""

    at_least: Count | None = None
    at_most: Count | None = None


class SkewBound(StrictModel, frozen=True):
    """The most skew that pods may have across a topology key."""

    topology_key: str
    at_most: Count


class CostBound(StrictModel, frozen=True):
    """The most that the nodes may cost a month, in the catalog's currency, and the most it may rise."""

    at_most: Annotated[float, Meta(ge=0, le=1e12)] | None = None
    increase_at_most: Annotated[float, Meta(ge=-1e12, le=1e12)] | None = None


class Expectation(PodChoice, frozen=True):
    """What should be true after the steps: of some pods, or of the cost."""

    running: Bounds | None = None
    pending: Bounds | None = None
    lowest_ready: Bounds | None = None
    max_skew: SkewBound | None = None
    monthly_cost: CostBound | None = None


class Scenario(Object, frozen=True):
    """The document that lists a run's steps, node pools and expectations, and may name its release."""

    groups: ClassVar[tuple[str, ...]] = ("schedviz",)
    namespaced: ClassVar[bool] = False

    steps: tuple[Step, ...] = ()
    node_pools: tuple[NodePool, ...] = ()
    expect: tuple[Expectation, ...] = ()
    cluster_autoscaler: AutoscalerSettings | None = None  # With it, the pools are its node groups.
    kubernetes: str = ""  # The release to play, over the cluster's.
    feature_gates: dict[str, bool] = {}
