"""Rolls nodes as a person's script would: it creates Nodes, runs `kubectl drain`, and deletes them.

It uses nothing of schedviz. For a cloud's preset it follows that cloud's documented steps, on nodes
of one zone, so those recordings show what Kubernetes makes of the steps, and not what the cloud does.
"""

import math
from collections.abc import Callable
from itertools import count

from conformance.objects import HOSTNAME, Object, name_of, new
from conformance.recorder.waiting import RecordingError
from conformance.workloads.cluster import Cluster
from conformance.workloads.drain import drain_together
from conformance.workloads.facts import node_of, owner_kind

_PRESETS = ("", "EKSMinimal", "GKE", "AKS")
_FIELDS = {"nodes", "selector", "preset", "maxSurge", "maxUnavailable", "force", "size"}


class Roll:
    """One `replaceNodes` step on the real cluster. `delete` takes nodes away with their pods."""

    def __init__(self, cluster: Cluster, body: Object, delete: Callable[[list[str]], None]) -> None:
        self._cluster = cluster
        self._body = body
        self._delete = delete
        self._preset = body.get("preset", "")
        # No name is used twice, though an earlier roll's nodes may go before the new ones come.
        earlier = (name_of(each).partition("-new-")[2] for each in cluster.api.items("Node"))
        self._numbers = count(max(int(each or 0) for each in earlier) + 1)
        if self._preset not in _PRESETS or body.keys() - _FIELDS:
            raise RecordingError(f"the roll {body} cannot be recorded")

    def finishes(self, names: list[str]) -> bool:
        old = [self._cluster.api.get("Node", name) for name in names]
        surge, unavailable = (
            _in_nodes(self._body.get(field, 0), len(old))
            for field in ("maxSurge", "maxUnavailable")
        )
        if self._preset == "AKS":
            buffers = self._add(old[:surge])
            batches = [old[start : start + surge] for start in range(0, len(old), surge)]
            return all(self._replace(each, each) for each in batches) and self._replace(buffers, [])
        if self._preset == "EKSMinimal":
            self._cluster.plane.kubectl("cordon", *names)
        for start in range(0, len(old), surge + unavailable):
            batch = old[start : start + surge + unavailable]
            self._add(batch[:surge])
            if not self._replace(batch, batch[surge:]):
                return False
        return True

    def _replace(self, batch: list[Object], to_make_up_for: list[Object]) -> bool:
        """A node that has emptied is replaced at once, which may let the others empty."""
        left = list(map(name_of, batch))
        self._cluster.plane.kubectl("cordon", *left)
        force = bool(self._preset or self._body.get("force"))
        while left:
            emptied = drain_together(self._cluster, left, force)
            if not emptied and self._preset != "GKE":
                return False
            going = emptied or left
            self._cluster.settle()
            if self._preset == "EKSMinimal" and self._has_come_back_to(going):
                return False
            self._delete(going)
            self._cluster.settle()
            gone = [node for node in to_make_up_for if name_of(node) in going]
            self._add(gone, keeps_names=self._preset in ("GKE", "AKS"))
            left = [name for name in left if name not in going]
        return True

    def _has_come_back_to(self, names: list[str]) -> bool:
        """EKS waits until a drained node has only the pods of DaemonSets."""
        pods = self._cluster.watch.pods
        return any(node_of(pod) in names and owner_kind(pod) != "DaemonSet" for pod in pods)

    def _add(self, models: list[Object], keeps_names: bool = False) -> list[Object]:
        """A node's DaemonSet pods come before others can, as when it is not yet ready."""
        if not models:
            return []
        cluster = self._cluster
        added = [self._create(each, keeps_names) for each in models]
        cluster.settle()
        cluster.plane.kubectl("uncordon", *map(name_of, added))
        cluster.settle()
        return added

    def _create(self, model: Object, keeps_name: bool) -> Object:
        api = self._cluster.api
        labels = model["metadata"]["labels"]
        name = name_of(model) if keeps_name else f"{labels['pool']}-new-{next(self._numbers)}"
        size = model["status"]["allocatable"] | self._body.get("size", {})
        node = new("Node", name, spec={"unschedulable": True}, status={"allocatable": size})
        node["metadata"]["labels"] = labels | {HOSTNAME: name}
        if not keeps_name and (drivers := api.find("CSINode", name_of(model))):
            api.create(new("CSINode", name, spec=drivers["spec"]))
        return api.create(node)


def _in_nodes(amount: int | str, total: int) -> int:
    return amount if isinstance(amount, int) else math.ceil(int(amount[:-1]) * total / 100)
