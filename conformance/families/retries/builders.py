"""What an obstacle is given and gives back, and builders for steps."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from conformance.families.draft import Draft
from conformance.objects import HOSTNAME, ZONE, Object, name_of, new

NAMESPACE = "shop"


class Steps(NamedTuple):
    """The steps that an obstacle gives: near misses, and cures.

    Each is valid once, in any order. A near miss may wake the pod, but leaves it waiting.
    """

    near_misses: list[Object]
    cures: list[Object]


@dataclass(frozen=True)
class WaitingPod:
    """The pending pod that an obstacle is built for, and the draft that it is in.

    Whatever is made for it bears its name, to keep two obstacles apart.
    """

    draft: Draft
    pod: Object

    @property
    def name(self) -> str:
        return name_of(self.pod)

    @property
    def spec(self) -> Object:
        spec: Object = self.pod["spec"]
        return spec

    def any_node(self) -> str:
        return self.draft.choice(self.draft.nodes)

    def resident(self, role: str, on: str, app: str = "other", **spec: Any) -> Object:
        return resident(f"{self.name}-{role}", on, app, **spec)

    def settle(self, *objects: Object) -> None:
        self.draft.objects += objects

    def label(self, **labels: str) -> Object:
        return {"label": {"nodes": [self.any_node()], "labels": labels}}

    def taint(self, text: str) -> Object:
        return {"taint": {"nodes": [self.any_node()], "taint": text}}

    def add_node(self) -> Object:
        return {"addNodes": {"count": self.draft.one(1, 1, 2), "like": self.any_node()}}


def node(name: str, zone: str, cpu: str = "4", **spec: Any) -> Object:
    size = {"cpu": cpu, "memory": "8Gi", "pods": "110"}
    status = {"capacity": size, "allocatable": dict(size)}
    return new("Node", name, labels={HOSTNAME: name, ZONE: zone}, spec=spec, status=status)


def containers(cpu: str = "50m", **fields: Any) -> list[Object]:
    return [{"name": "c0", "image": "tiny:1", "resources": {"requests": {"cpu": cpu}}} | fields]


def resident(name: str, on: str, app: str = "other", **spec: Any) -> Object:
    """A running pod that no waiting pod can preempt."""
    spec = {"nodeName": on, "priorityClassName": "resident", "containers": containers()} | spec
    return new("Pod", name, NAMESPACE, labels={"app": app}, spec=spec, status={"phase": "Running"})


def apply(*objects: Object) -> Object:
    return {"apply": list(objects)}


def delete(obj: Object) -> Object:
    return {"delete": _target(obj)}


def patch(obj: Object, **merge: Any) -> Object:
    return {"patch": _target(obj) | {"merge": merge}}


def relabel(obj: Object, **labels: str) -> Object:
    return patch(obj, metadata={"labels": labels})


def _target(obj: Object) -> Object:
    where = {
        field: value for field, value in obj["metadata"].items() if field in ("namespace", "name")
    }
    return {"kind": obj["kind"]} | where
