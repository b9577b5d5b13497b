"""What was worked out for one pod, kept for the replicas that follow it."""

from collections.abc import Hashable
from typing import Any

from schedviz.scheduler.state.pods import PodInfo


class ReplicaCache:
    """Results for the pod last tried, kept while the next have its template, labels and owners."""

    def __init__(self) -> None:
        self._pod: PodInfo | None = None
        self._known: dict[Hashable, Any] = {}

    def known_of(self, pod: PodInfo) -> dict[Hashable, Any]:
        if pod is not self._pod:
            if not (self._pod and _are_replicas(self._pod, pod)):
                self._known = {}
            self._pod = pod
        return self._known

    def clear(self) -> None:
        self._pod = None


def _are_replicas(one: PodInfo, other: PodInfo) -> bool:
    return (
        one.template is other.template
        and list(one.labels.items()) == list(other.labels.items())  # Evidence follows their order.
        and one.object.metadata.owner_references == other.object.metadata.owner_references
    )
