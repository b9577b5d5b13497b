"""The changes to a live cluster that can bear on where a pod fits."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from schedviz.analysis.live.filtered_kinds import FILTERED_KINDS, STORAGE_KINDS
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import LabelSelector, selects

OUT_OF_ORDER = timedelta(seconds=3)  # Each kind has its own watch, and one may be this late.


class Change(NamedTuple):
    """A delta, with its position and the object that it replaced."""

    position: int
    time: datetime
    old: ClusterObject | None
    new: ClusterObject | None

    @property
    def subject(self) -> ClusterObject:
        subject = self.new or self.old
        assert subject
        return subject

    @property
    def is_binding(self) -> bool:
        old, new = self.old, self.new
        was_pending = isinstance(old, Pod) and not old.spec.node_name
        return was_pending and isinstance(new, Pod) and bool(new.spec.node_name)

    @property
    def is_seen_by_filters(self) -> bool:
        """Most deltas are not: they are about readiness, images, Events or workloads."""
        if isinstance(self.subject, Pod | Node):
            return _as_filtered(self.old) != _as_filtered(self.new)
        return isinstance(self.subject, FILTERED_KINDS)


class Bearing:
    """Tells which changes can decide whether one pod fits one node. It errs towards yes."""

    def __init__(self, pod: Pod, node: str) -> None:
        self._pod = pod
        self._node = node
        self._claims = set(pod.claim_names)
        self._selectors = list(_required_selectors(pod))

    def __call__(self, change: Change) -> bool:
        subject = change.subject
        if isinstance(subject, Pod):
            return any(isinstance(e, Pod) and self._of_pod(e) for e in (change.old, change.new))
        if isinstance(subject, Node):
            return subject.name == self._node or bool(self._selectors)
        return bool(self._claims) or not isinstance(subject, STORAGE_KINDS)

    def _of_pod(self, other: Pod) -> bool:
        pod = self._pod
        node = other.spec.node_name or other.status.nominated_node_name
        if node == self._node or (other.name, other.namespace) == (pod.name, pod.namespace):
            return True
        if not node:
            return False
        repelling = other.spec.affinity.pod_anti_affinity.required
        return (
            any(selects(each, other.metadata.labels) for each in self._selectors)
            or any(selects(each.label_selector, pod.metadata.labels) for each in repelling)
            or bool(self._claims and self._claims.intersection(other.claim_names))
        )


def _required_selectors(pod: Pod) -> Iterator[LabelSelector | None]:
    affinity = pod.spec.affinity
    for term in (*affinity.pod_affinity.required, *affinity.pod_anti_affinity.required):
        yield term.label_selector
    for rule in pod.spec.topology_spread_constraints:
        if rule.when_unsatisfiable == "DoNotSchedule":
            yield rule.label_selector


def _as_filtered(found: ClusterObject | None) -> object:
    if isinstance(found, Node):
        return found.metadata.labels, found.spec, found.allocatable, found.status.declared_features
    if not isinstance(found, Pod) or found.finished:
        return None
    status = found.status
    # A resize holds its old room until the kubelet reports the new.
    is_resized = found.metadata.generation > 1
    held = [(e.resources, e.allocated_resources) for e in status.container_statuses if is_resized]
    return (
        found.metadata.uid,
        found.metadata.labels,
        found.terminating,
        status.nominated_node_name,
        status.resource_claim_statuses,
        held,
        found.spec,
    )
