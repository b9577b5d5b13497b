"""What was worked out for one pod, kept for the replicas that follow it."""

from collections.abc import Hashable
from typing import Any

from schedviz.scheduler.state.pods import PodInfo

_MOST_KEPT = 2048


class ReplicaCache:
    """Results for the pods tried lately, each kept for those with its template, labels and owners."""

    def __init__(self) -> None:
        self.pod: PodInfo | None = None  # The one last asked about.
        self.known: dict[Hashable, Any] = {}  # Of that pod.
        self._by_likeness: dict[Hashable, dict[Hashable, Any]] = {}

    def turn_to(self, pod: PodInfo) -> None:
        if len(self._by_likeness) == _MOST_KEPT:
            self._by_likeness.clear()
        labels = tuple(pod.labels.items())  # Evidence follows their order.
        likeness = pod.template, labels, pod.object.metadata.owner_references
        self.known = self._by_likeness.setdefault(likeness, {})
        self.pod = pod

    def clear(self) -> None:
        self.pod = None
        self._by_likeness.clear()
