"""How the ends of two runs differ: as a timeline of two frames, and as each workload's moves."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from schedviz.analysis.playback.reader import TimelineReader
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
        self._untouched, *touched = _split_off_the_untouched(
            before.reader.timeline, after.reader.timeline
        )
        self._old = _last_stays(touched[0], before.reader.timeline)
        self._new = _last_stays(touched[1], after.reader.timeline)
        self._left, self._came = self._unpaired()
        self.reader = TimelineReader(self._timeline())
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
        evicted = {stay.pod for stay in self._after.reader.timeline.stays if stay.is_removed}
        for workload in left.keys() & came.keys():
            vacated = defaultdict(list)
            for pod in left[workload]:
                if pod not in evicted:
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

    def _timeline(self) -> Timeline:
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
        return Timeline(
            frames=[Frame(0), Frame(1)],
            nodes=list(numbers),
            labels=[timeline.labels[node] for timeline, node in rows],
            resources=resources,
            scarcest=old.scarcest,
            requests=requests,
            versions=versions,
            stays=[*self._renumbered(numbers), *self._stays(numbers, requests)],
            launched=[number for name, number in numbers.items() if name in launched],
            prices=[timeline.prices[node] if timeline.prices else None for timeline, node in rows],
            currency=new.currency,
        )

    def _renumbered(self, numbers: dict[str, int]) -> list[Stay]:
        """The untouched stays, on the nodes of this timeline."""
        here = [numbers.get(name, NOWHERE) for name in self._after.reader.timeline.nodes]
        return [
            stay if here[stay.node] == stay.node else replace(stay, node=here[stay.node])
            for stay in self._untouched
        ]

    def _stays(self, numbers: dict[str, int], requests: list[list[int]]) -> Iterator[Stay]:
        """The later run's templates come first. A pod that ends alike in both needs one stay."""
        first_old = len(self._after.reader.timeline.requests[0])
        asks = list(zip(*requests, strict=True))
        unchanged = {
            place
            for place, template in self._old.items()
            if place in self._new and asks[self._new[place]] == asks[first_old + template]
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


def _split_off_the_untouched(old: Timeline, new: Timeline) -> tuple[list[Stay], ...]:
    """The stays that both runs start with and never end, and then each run's others.

    Two runs on one cluster begin with the same list, so nearly all of it is compared in one pass.
    """
    sizes = zip(zip(*old.requests, strict=True), zip(*new.requests, strict=True), strict=False)
    same_size = [old.resources == new.resources and one == other for one, other in sizes]
    same_node = [one == other for one, other in zip(old.nodes, new.nodes, strict=False)]
    untouched = []
    shared = min(len(old.stays), len(new.stays))
    of_old = []
    of_new = []
    for one, other in zip(old.stays, new.stays, strict=False):
        is_lasting = one == other and one.until == NEVER and not (one.since or one.is_new)
        if is_lasting and same_size[one.template] and same_node[one.node]:
            untouched.append(other)
        else:
            of_old.append(one)
            of_new.append(other)
    return untouched, of_old + old.stays[shared:], of_new + new.stays[shared:]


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
