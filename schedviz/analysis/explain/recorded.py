"""Compares our FailedScheduling message with the one that a pending pod's own scheduler left."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple

from msgspec import Struct

from schedviz.analysis.explain import wordings
from schedviz.analysis.explain.wordings import Message, PreemptionResult
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.version import Version
from schedviz.words import counted, listed, shortened

MOST_LISTED = 3
LONGEST_QUOTE = 120

_LAST_WITH_RESOURCES_FIRST = 19
_EVERY_FILTER_COUNTED = (24, 25)

_PREEMPTION_RESULTS = {
    PreemptionResult.FOUND: "makes room by preemption",
    PreemptionResult.FUTILE: "finds no pods worth preempting",
    PreemptionResult.FORBIDDEN: "may not preempt under the pod's preemptionPolicy",
    PreemptionResult.WAITING: "waits for a pod to terminate on the nominated node",
    PreemptionResult.FAILED: "fails while preempting",
}


class Agreement(Struct, frozen=True):
    """How far our FailedScheduling message agrees with the cluster's, and why it may not."""

    verdict: Literal["Same", "Agree", "Differ"]
    text: str


class _NamesByTime:
    """Names in order of time, so that asking what happened since costs no scan."""

    def __init__(self, events: Iterable[tuple[datetime | None, str]]) -> None:
        self._events = sorted((time, name) for time, name in events if time)

    def since(self, time: datetime | None) -> tuple[int, str]:
        """How many there are, and the first few in words."""
        if time is None:
            return 0, ""
        start = bisect_right(self._events, time, key=lambda event: event[0])
        total = len(self._events) - start
        names = [_bounded(name) for _, name in self._events[start : start + MOST_LISTED]]
        return total, listed(names, MOST_LISTED, total)


class MessagePair(NamedTuple):
    """One pod's recorded message and ours, both parsed."""

    pod: Pod
    theirs: Message
    ours: Message
    differing: list[str]  # Reasons, those furthest apart first.
    has_ours: bool  # Not if we place the pod.

    @classmethod
    def of(cls, pod: Pod, ours: str, played: Release) -> "MessagePair":
        theirs = wordings.parse(pod.recorded_message, played)
        mine = wordings.parse(ours, played)
        if wordings.TAINTED in theirs.reasons:
            mine = mine._replace(reasons=wordings.with_taints_unnamed(mine.reasons))
        theirs = _counted_like(theirs, mine)
        return cls(pod, theirs, mine, _differing(theirs.reasons, mine.reasons), bool(ours))

    @property
    def agrees(self) -> bool:
        """They give the same reasons on the same numbers of nodes."""
        counts_alike = self.theirs.node_count in (None, self.ours.node_count)
        return self.has_ours and not self.differing and counts_alike

    @property
    def foreign_cause(self) -> str:
        """Empty unless the recorded message has a reason that no default plugin gives."""
        foreign = [each for each in self.differing if _is_foreign(each, self)]
        if not foreign:
            return ""
        return (
            f"no default plugin says {_quoted(foreign[0])}, so the cluster has a plugin, an "
            "extender or a provider's own scheduler (as on GKE or EKS) that schedviz lacks"
        )

    def difference(self, node: str | None) -> str:
        """In sentences. `node` is where we place the pod."""
        return " ".join(_difference(self, node))

    @property
    def first_failure(self) -> datetime | None:
        """The condition keeps this time when later attempts rewrite its message."""
        condition = self.pod.status.condition("PodScheduled")
        return condition.last_transition_time if condition else None


class RecordedMessages:
    """Compares our messages with those in a dump, and looks there for causes of a difference."""

    def __init__(
        self,
        nodes: Sequence[Node],
        pods: Sequence[Pod],
        release: str | None,
        is_changed: bool,
        played: Release,
    ) -> None:
        self._nodes = nodes
        self._pods = pods
        self._is_changed = is_changed
        version = Version.parse(release or "")
        self._minor = version.minor if version else None
        self._played = played

    def compare(self, pod: Pod, ours: str, node: str | None) -> Agreement | None:
        """`ours` is empty if we place the pod without preemption. `node` is where we place it."""
        recorded = pod.recorded_message
        if not recorded:
            return None
        if recorded == ours:
            return Agreement("Same", "The cluster's scheduler said the same, word for word.")
        pair = MessagePair.of(pod, ours, self._played)
        if pair.agrees:
            return Agreement("Agree", " ".join(_agreement(pair, node)))
        causes = list(islice(self._causes(pair), MOST_LISTED)) or [
            "a scheduler configuration that the input lacks, or a change that leaves no trace in "
            "a dump, such as a deleted pod or an edited label"
        ]
        why = f"Likely cause{'s' if len(causes) > 1 else ''}: {'; '.join(causes)}."
        return Agreement("Differ", f"{pair.difference(node)} {why}")

    def _causes(self, pair: MessagePair) -> Iterator[str]:
        """Most likely first."""
        if pair.foreign_cause:
            yield pair.foreign_cause
        yield from self._node_causes(pair)
        if self._is_changed:
            yield "the input lays other objects or a configuration over the dump"
        habit = self._counting_habit(pair)
        if habit:
            yield f"{self._release(pair.theirs)}, {habit}"
        if any(map(wordings.depends_on_other_pods, pair.differing)):
            yield from self._pod_causes(pair)
        if not habit and (release := self._release(pair.theirs)):
            yield f"{release}, and this run plays v{self._played}"

    def _node_causes(self, pair: MessagePair) -> Iterator[str]:
        then = pair.theirs.node_count
        now = len(self._nodes)
        added, names = self._nodes_created.since(pair.first_failure)
        if then is not None and then != now:
            counts = (
                f"the recorded message counts {counted(then, 'node')} and the input has {now:,}"
            )
            if then < now <= then + added:
                yield f"{counts}, as {_created(added, names, pair)}"
                return
            yield f"{counts}, so the pod may come from another cluster, or nodes came or went"
        if added:
            yield _created(added, names, pair)

    def _pod_causes(self, pair: MessagePair) -> Iterator[str]:
        changes = []
        for verb, timeline in (("started", self._pods_started), ("finished", self._pods_finished)):
            number, names = timeline.since(pair.first_failure)
            if number:
                changes.append(f"{counted(number, 'pod')} {verb} ({names})")
        if changes:
            yield f"{' and '.join(changes)} after this pod first failed"
        # Pods placed ahead of this one can only take room, or satisfy its affinity or spreading.
        theirs = pair.theirs.reasons
        ours = pair.ours.reasons
        if any(
            ours[each] > theirs[each] or wordings.is_cured_by_more_pods(each)
            for each in pair.differing
            if wordings.depends_on_other_pods(each)
        ):
            priorities = self._pending_priorities
            rivals = len(priorities) - bisect_left(priorities, pair.pod.spec.priority or 0)
            rivals -= _is_pending(pair.pod)
            if rivals > 0:
                who = f"some of {rivals:,} other pending pods" if rivals > 1 else "a pending pod"
                yield f"schedviz may have placed {who} of equal or higher priority first"

    def _counting_habit(self, pair: MessagePair) -> str:
        """How that release would count the very same cluster otherwise, if that fits."""
        theirs = pair.theirs
        ours = pair.ours
        if theirs.node_count != ours.node_count or not ours.reasons:
            return ""
        at_most = min(
            filter(None, (self._minor, theirs.written_by_at_most)), default=self._played.minor
        )
        filtered_later_then = {wordings.TAINTED, wordings.UNWANTED, wordings.NOT_NAMED}
        if at_most <= _LAST_WITH_RESOURCES_FIRST and filtered_later_then & {*pair.differing}:
            return "which checks resources, then node affinity, then taints, the reverse of today"
        is_superset = theirs.reasons > ours.reasons
        if self._minor == at_most and at_most in _EVERY_FILTER_COUNTED and is_superset:
            return (
                "whose early patches count a node under every filter it fails, not just the first"
            )
        return ""

    def _release(self, theirs: Message) -> str:
        """Empty if nothing says that another release wrote the message."""
        at_most = theirs.written_by_at_most
        if at_most and at_most < min(self._minor or self._played.minor, self._played.minor):
            return f"the message is worded as in v1.{at_most} or earlier"
        if self._minor and self._minor != self._played.minor:
            return f"the cluster runs v1.{self._minor}"
        if theirs.written_by_at_least > self._played.minor:
            return "the message is worded as in a later release"
        return ""

    @cached_property
    def _nodes_created(self) -> _NamesByTime:
        return _NamesByTime((node.metadata.creation_timestamp, node.name) for node in self._nodes)

    @cached_property
    def _pods_started(self) -> _NamesByTime:
        running = (pod for pod in self._pods if pod.spec.node_name and not pod.finished)
        return _NamesByTime((_bound_at(pod), pod.key) for pod in running)

    @cached_property
    def _pods_finished(self) -> _NamesByTime:
        finished = (pod for pod in self._pods if pod.spec.node_name and pod.finished)
        return _NamesByTime((_finished_at(pod), pod.key) for pod in finished)

    @cached_property
    def _pending_priorities(self) -> list[int]:
        return sorted(pod.spec.priority or 0 for pod in self._pods if _is_pending(pod))


def _counted_like(theirs: Message, ours: Message) -> Message:
    """Undo the ways in which releases count the same facts differently."""
    if theirs.node_count is None:
        # A bare refusal of the pod holds for every node, however many there are.
        reasons = Counter(dict.fromkeys(theirs.reasons, ours.node_count or 1))
        return theirs._replace(reasons=reasons)
    others = Counter({wordings.NOT_NAMED: ours.reasons[wordings.NOT_NAMED]})
    if theirs.node_count != ours.node_count or wordings.NOT_NAMED in theirs.reasons or not +others:
        return theirs
    # The pod names its node. Up to v1.23 each other node counts under the first filter that it
    # fails, which is node affinity at the latest. From then to v1.31 they go uncounted.
    early = (wordings.CORDONED, wordings.TAINTED, wordings.UNWANTED)
    surplus = +Counter({each: theirs.reasons[each] - ours.reasons[each] for each in early})
    if surplus.total() == others.total() and theirs.reasons.total() >= theirs.node_count:
        return theirs._replace(reasons=theirs.reasons - surplus + others)
    if surplus[wordings.UNWANTED]:
        return theirs
    return theirs._replace(reasons=theirs.reasons + others)


def _differing(theirs: Counter[str], ours: Counter[str]) -> list[str]:
    gaps = {each: abs(theirs[each] - ours[each]) for each in (*theirs, *ours)}
    return sorted((each for each in gaps if gaps[each]), key=lambda each: -gaps[each])


def _agreement(pair: MessagePair, node: str | None) -> Iterator[str]:
    theirs = pair.theirs
    ours = pair.ours
    if theirs.node_count is None:
        yield "The cluster's scheduler gave the same reason, in other words."
    else:
        yield "The cluster's scheduler gave the same reasons on the same numbers of nodes."
    then = theirs.preemption
    now = PreemptionResult.FOUND if node else ours.preemption
    if then is PreemptionResult.UNSTATED and pair.pod.status.nominated_node_name:
        then = PreemptionResult.FOUND
    if then is PreemptionResult.UNSTATED and now is PreemptionResult.FOUND:
        yield "Only schedviz makes room by preemption: the cluster has nominated no node."
    elif PreemptionResult.UNSTATED not in (then, now) and then is not now:
        yield (
            f"They disagree on preemption: the cluster's scheduler {_PREEMPTION_RESULTS[then]}, "
            f"and schedviz {_PREEMPTION_RESULTS[now]}."
        )
    elif (
        then is now is PreemptionResult.FUTILE
        and theirs.preemption_reasons != ours.preemption_reasons
    ):
        yield "Both find that preemption would not help, though they count its reasons differently."


def _difference(pair: MessagePair, node: str | None) -> Iterator[str]:
    theirs = pair.theirs.reasons
    ours = pair.ours.reasons
    shown = pair.differing[:MOST_LISTED]
    if not pair.has_ours:
        we = f"places the pod on {_bounded(node)}" if node else "gives no reason to refuse the pod"
        said = listed([_quoted(each) for each in shown], MOST_LISTED, len(pair.differing))
        yield f"The cluster's scheduler found no node{f' ({said})' if said else ''}, but schedviz {we}."
        return
    if not shown:
        yield "The reasons are the same, but the messages count different numbers of nodes."
        return
    gaps = [f"{_quoted(each)} {_gap(theirs[each], ours[each])}" for each in shown]
    if hidden := len(pair.differing) - len(shown):
        gaps.append(f"and {hidden:,} more")
    yield f"The messages differ: {'; '.join(gaps)}."
    if theirs.keys() == ours.keys():
        yield "The kinds of reason are the same."
    elif shared := len(theirs.keys() & ours.keys()):
        yield f"They share {shared:,} of {len(theirs.keys() | ours.keys()):,} kinds of reason."
    else:
        yield "They have no kind of reason in common."


def _gap(theirs: int, ours: int) -> str:
    if not ours:
        return "is only in the cluster's"
    if not theirs:
        return "is only in ours"
    return f"is on {counted(theirs, 'node')} in the cluster's and {ours:,} in ours"


def _is_foreign(reason: str, pair: MessagePair) -> bool:
    return reason not in pair.ours.reasons and not wordings.is_known(reason)


def _created(number: int, names: str, pair: MessagePair) -> str:
    assert pair.first_failure
    time = pair.first_failure.isoformat(timespec="seconds").replace("+00:00", "Z")
    return (
        f"{counted(number, 'node')} ({names}) {'was' if number == 1 else 'were'} created after the "
        f"pod first failed, at {time} (the message may have been rewritten since)"
    )


def _is_pending(pod: Pod) -> bool:
    return pod.waits_for_node and not pod.spec.scheduling_gates


def _bound_at(pod: Pod) -> datetime | None:
    condition = pod.status.condition("PodScheduled")
    return (condition and condition.last_transition_time) or pod.status.start_time


def _finished_at(pod: Pod) -> datetime | None:
    """A pod has no time of finishing, but stops being Ready then."""
    condition = pod.status.condition("Ready")
    return (condition and condition.last_transition_time) or _bound_at(pod)


def _bounded(text: str) -> str:
    return shortened(text, LONGEST_QUOTE)


def _quoted(reason: str) -> str:
    return f'"{_bounded(reason)}"'
