"""Finds pods and workloads by name, among those with which a run ends."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from heapq import nsmallest
from typing import NamedTuple

from schedviz.analysis.playback.labelled_nodes import name_order
from schedviz.analysis.report.placement import STATIC_POD, Placement
from schedviz.analysis.stuck.members import BARE
from schedviz.scheduler.state.hypothesis import UNPLACED


class FoundPod(NamedTuple):
    """A pod, and its node at the end. That is empty if it is Pending."""

    key: str
    node: str


class Matches(NamedTuple):
    """The first of the workloads and pods that match a search, and how many more do."""

    workloads: list[tuple[str, int]]  # Each with its number of pods.
    pods: list[FoundPod]
    more: int


class PodDirectory:
    """A placement's pods by name and by workload, which is named as in "Deployment shop/web"."""

    def __init__(self, placement: Placement) -> None:
        self._placement = placement
        self._titles = [_title(kind, key) for kind, key in placement.owners]

    def owners(self, pods: Iterable[str]) -> dict[str, str]:
        """Of those that it knows. A bare pod is its own workload."""
        known = self._owner_of
        return {pod: self._titles[known[pod]] for pod in pods if pod in known}

    def pods_of(self, workload: str) -> list[FoundPod]:
        """Pending pods first."""
        numbers = self._numbers_of(workload)
        rows = (row for row, owner in enumerate(self._placement.owner_of) if owner in numbers)
        return sorted(map(self._pod, rows), key=lambda pod: (bool(pod.node), name_order(pod.key)))

    def evicted_from(self, workload: str) -> list[str]:
        numbers = self._numbers_of(workload)
        return [pod for pod, (owner, _) in self._placement.evicted.items() if owner in numbers]

    def search(self, text: str, most: int) -> Matches:
        """Each word is part of the name or the kind. The shortest names are the closest matches."""
        placement = self._placement
        sizes = self._sizes
        owners = [n for n, title in enumerate(self._titles) if not title.startswith(f"{BARE} ")]
        rows = list(range(len(placement.pods)))
        for word in text.lower().split():
            owners = [owner for owner in owners if word in self._titles[owner].lower()]
            rows = [row for row in rows if word in placement.pods[row]]
        first_owners = nsmallest(most, owners, lambda owner: _brevity(placement.owners[owner][1]))
        first_rows = nsmallest(
            most,
            rows,
            lambda row: (placement.node_of[row] != UNPLACED, _brevity(placement.pods[row])),
        )
        return Matches(
            [(self._titles[owner], sizes[owner]) for owner in first_owners],
            list(map(self._pod, first_rows)),
            len(owners) + len(rows) - len(first_owners) - len(first_rows),
        )

    def _numbers_of(self, workload: str) -> set[int]:
        return {number for number, title in enumerate(self._titles) if title == workload}

    def _pod(self, row: int) -> FoundPod:
        placement = self._placement
        node = placement.node_of[row]
        return FoundPod(placement.pods[row], "" if node == UNPLACED else placement.nodes[node])

    @cached_property
    def _owner_of(self) -> dict[str, int]:
        placement = self._placement
        evicted = {pod: owner for pod, (owner, _) in placement.evicted.items()}
        return evicted | dict(zip(placement.pods, placement.owner_of, strict=True))

    @cached_property
    def _sizes(self) -> Counter[int]:
        return Counter(self._placement.owner_of)


def _title(kind: str, key: str) -> str:
    return f"{BARE if kind == STATIC_POD else kind} {key}"


def _brevity(name: str) -> tuple[int, str]:
    return len(name), name
