"""Scenario documents: steps that change the cluster, one after another."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta

from schedviz.kube.kinds import ClusterObject
from schedviz.kube.limits import MAX_ADDED_NODES
from schedviz.kube.meta import Object, StrictModel


class Reference(StrictModel, frozen=True):
    kind: str
    name: str
    namespace: str = ""


class Patch(Reference, frozen=True):
    merge: dict[str, Any] = {}


class NodeChoice(StrictModel, frozen=True):
    nodes: tuple[str, ...] = ()
    selector: str = ""


class TaintChange(NodeChoice, frozen=True):
    taint: str = ""


class LabelChange(NodeChoice, frozen=True):
    labels: dict[str, str] = {}
    remove: tuple[str, ...] = ()


class NewNodes(StrictModel, frozen=True):
    like: str
    count: Annotated[int, Meta(ge=1, le=MAX_ADDED_NODES)] = 1


class Step(StrictModel, frozen=True):
    """Exactly one field is set."""

    apply: tuple[ClusterObject, ...] | None = None
    patch: Patch | None = None
    delete: Reference | None = None
    cordon: NodeChoice | None = None
    uncordon: NodeChoice | None = None
    taint: TaintChange | None = None
    label: LabelChange | None = None
    add_nodes: NewNodes | None = None


class Scenario(Object, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("schedviz",)
    namespaced: ClassVar[bool] = False

    steps: tuple[Step, ...] = ()
