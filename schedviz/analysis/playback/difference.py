"""How the ends of two runs differ: as a timeline of two frames, and as each workload's moves."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, count
from operator import eq, ne
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from schedviz.analysis.playback.reader import StayColumns, TimelineReader
from schedviz.analysis.playback.timeline import (
    NEVER,
    NOWHERE,
    Frame,
    NodeState,
    NodeVersion,
    Stay,
    Timeline,
)
from schedviz.analysis.stuck.members import BARE

BEFORE = 0  # The frames of a difference's timeline.
AFTER = 1


class End(NamedTuple):
    """The end of a run."""

    reader: TimelineReader
    pending: Collection[str]
    owners: Callable[[Collection[str]], dict[str, str]]  # Gives some pods' workloads.

    def by_workload(self, pods: Collection[str]) -> dict[str, list[str]]:
        owners = self.owners(pods) if pods else {}
        grouped = defaultdict(list)
        for pod in pods:
            grouped[owners.get(pod, f"{BARE} {pod}")].append(pod)
        return grouped


@dataclass
class Moves:
    """What became of one workload's pods. The counters are of pods, by node."""

    workload: str
    left: Counter[str] = field(default_factory=Counter)
    came: Counter[str] = field(default_factory=Counter)
    more_pending: int = 0

    @property
    def is_of_daemons(self) -> bool:
        """Such pods only come and go with their nodes."""
        return self.workload.startswith("DaemonSet ") and not self.more_pending


class Difference:
    """Two ends as one timeline. A pod is new, or removed, if only one of them has it on that node."""

    def __init__(self, before: End, after: End) -> None:
        self._before = before
        self._after = after
        old = before.reader.timeline
        new = after.reader.timeline
        self._untouched = _untouched(before.reader, new)
        touched = _others(new.stays, self._untouched)
        self._evicted = {stay.pod for stay in touched if stay.is_removed}
        self._old = _last_stays(_others(old.stays, self._untouched), old)
        self._new = _last_stays(touched, new)
        self._left, self._came = self._unpaired()
        self.reader = self._reader()
        self.moves = self._moves()

    def _unpaired(self) -> tuple[dict[str, str], dict[str, str]]:
        """The pods that left a node, and those that came to one, each with its workload.

        Replicas are alike, so one stands for another on the same node, unless it was evicted.
        """
        left = self._before.by_workload(
            [pod for pod, node in self._old if (pod, node) not in self._new]
        )
        came = self._after.by_workload(
            [pod for pod, node in self._new if (pod, node) not in self._old]
        )
        old_node = dict(self._old.keys())
        new_node = dict(self._new.keys())
        for workload in left.keys() & came.keys():
            vacated = defaultdict(list)
            for pod in left[workload]:
                if pod not in self._evicted:
                    vacated[old_node[pod]].append(pod)
            pairs = {
                vacated[new_node[pod]].pop(): pod
                for pod in came[workload]
                if vacated[new_node[pod]]
            }
            standing_in = set(pairs.values())
            left[workload] = [pod for pod in left[workload] if pod not in pairs]
            came[workload] = [pod for pod in came[workload] if pod not in standing_in]
        return _by_pod(left), _by_pod(came)

    def _reader(self) -> TimelineReader:
        old = self._before.reader.timeline
        new = self._after.reader.timeline
        resources = list(dict.fromkeys((*new.resources, *old.resources)))
        then = _last_versions(old, resources)
        now = _last_versions(new, resources)
        first = [name for name, each in then.items() if each.state.is_present]
        later = (name for name, each in now.items() if each.state.is_present)
        numbers = {name: number for number, name in enumerate(dict.fromkeys((*first, *later)))}
        gone = NodeVersion(0, 0, NodeState.REMOVED, [0] * len(resources))
        versions = [
            NodeVersion(numbers[name], frame, each.state, each.allocatable)
            for frame, names, known in ((BEFORE, first, then), (AFTER, numbers, now))
            for name in names
            for each in [known.get(name, gone)]
        ]
        rows = [
            (new, now[name].node) if name in now else (old, then[name].node) for name in numbers
        ]
        launched = {new.nodes[node] for node in new.launched}.difference(first)
        requests = [_requests(new, name) + _requests(old, name) for name in resources]
        untouched, columns = self._renumbered(numbers)
        touched = list(self._stays(numbers, requests))
        both = Timeline(
            frames=[Frame(0), Frame(1)],
            nodes=list(numbers),
            labels=[timeline.labels[node] for timeline, node in rows],
            resources=resources,
            scarcest=old.scarcest,
            requests=requests,
            versions=versions,
            stays=untouched + touched,
            launched=[number for name, number in numbers.items() if name in launched],
            prices=[timeline.prices[node] if timeline.prices else None for timeline, node in rows],
            currency=new.currency,
        )
        return TimelineReader(both, columns.followed_by(StayColumns.of(touched)))

    def _renumbered(self, numbers: dict[str, int]) -> tuple[list[Stay], StayColumns]:
        """The untouched stays, on the nodes of this timeline."""
        reader = self._before.reader
        here = [numbers.get(name, NOWHERE) for name in reader.timeline.nodes]
        stays = list(map(reader.timeline.stays.__getitem__, self._untouched.tolist()))
        columns = reader.stays.at(self._untouched)
        if here == list(range(len(here))):
            return stays, columns
        return (
            [s if here[s.node] == s.node else replace(s, node=here[s.node]) for s in stays],
            columns._replace(node=np.array(here, np.int64)[columns.node]),
        )

    def _stays(self, numbers: dict[str, int], requests: list[list[int]]) -> Iterator[Stay]:
        """The later run's templates come first. A pod that ends alike in both needs one stay."""
        first_old = len(self._after.reader.timeline.requests[0])
        unchanged = {
            place
            for place, template in self._old.items()
            if place in self._new
            and all(each[self._new[place]] == each[first_old + template] for each in requests)
        }
        for (pod, node), template in self._old.items():
            until = NEVER if (pod, node) in unchanged else AFTER
            is_removed = pod in self._left
            yield Stay(pod, first_old + template, numbers[node], BEFORE, False, until, is_removed)
        for (pod, node), template in self._new.items():
            if (pod, node) not in unchanged:
                yield Stay(pod, template, numbers[node], AFTER, pod in self._came)

    def _moves(self) -> list[Moves]:
        """Those with more Pending pods come first, and then the largest."""
        found: dict[str, Moves] = {}

        def of(workload: str) -> Moves:
            return found.setdefault(workload, Moves(workload))

        for pod, node in self._old:
            if pod in self._left:
                of(self._left[pod]).left[node] += 1
        for pod, node in self._new:
            if pod in self._came:
                of(self._came[pod]).came[node] += 1
        waited = self._before.by_workload(self._before.pending)
        for workload, pods in self._after.by_workload(self._after.pending).items():
            if (more := len(pods) - len(waited.get(workload, ()))) > 0:
                of(workload).more_pending = more
        return sorted(
            found.values(),
            key=lambda each: (
                -each.more_pending,
                -each.left.total() - each.came.total(),
                each.workload,
            ),
        )


def _untouched(before: TimelineReader, new: Timeline) -> NDArray[np.intp]:
    """The places of the stays that both runs start with and never end.

    Two runs on one cluster begin with the same list, so nearly all of it is compared in one pass.
    """
    old = before.timeline
    if old.resources != new.resources:
        return np.zeros(0, np.intp)
    places = np.flatnonzero(np.fromiter(map(eq, old.stays, new.stays), np.bool_))
    stays = before.stays.at(places)
    is_lasting = (stays.since == 0) & (stays.until == NEVER) & ~stays.is_new
    is_lasting &= ~np.isin(stays.node, _differing(old.nodes, new.nodes))
    for one, other in zip(old.requests, new.requests, strict=True):
        is_lasting &= ~np.isin(stays.template, _differing(one, other))
    return np.compress(is_lasting, places)


def _differing(one: Sequence[object], other: Sequence[object]) -> list[int]:
    """The places, of those that both have."""
    if one == other[: len(one)]:
        return []
    return list(compress(count(), map(ne, one, other)))


def _others(stays: list[Stay], places: NDArray[np.intp]) -> list[Stay]:
    return [stays[place] for place in np.delete(np.arange(len(stays)), places).tolist()]


def _last_stays(stays: list[Stay], timeline: Timeline) -> dict[tuple[str, str], int]:
    """The template of each pod that is there at the end, by its name and its node's."""
    lasting = (stay for stay in stays if stay.until == NEVER)
    return {(stay.pod, timeline.nodes[stay.node]): stay.template for stay in lasting}


def _last_versions(timeline: Timeline, resources: list[str]) -> dict[str, NodeVersion]:
    """By the node's name, and with its size in these resources."""
    last = {timeline.nodes[each.node]: each for each in timeline.versions}
    if resources == timeline.resources:
        return last
    for name, each in last.items():
        size = dict(zip(timeline.resources, each.allocatable, strict=True))
        last[name] = NodeVersion(each.node, 0, each.state, [size.get(r, 0) for r in resources])
    return last


def _requests(timeline: Timeline, resource: str) -> list[int]:
    if resource in timeline.resources:
        return timeline.requests[timeline.resources.index(resource)]
    return [0] * len(timeline.requests[0])


def _by_pod(workloads: dict[str, list[str]]) -> dict[str, str]:
    return {pod: workload for workload, pods in workloads.items() for pod in pods}
