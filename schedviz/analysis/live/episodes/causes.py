"""Why a pod of a live cluster has no node, by the engine and by what the cluster recorded."""

from collections.abc import Collection, Iterator
from datetime import datetime

from schedviz.analysis.explain.answers import answer
from schedviz.analysis.live.episodes.recorded import Events, was_refused
from schedviz.analysis.live.episodes.records import Cause
from schedviz.analysis.live.state import LiveState
from schedviz.analysis.stuck.autoscaled import NODE_IS_COMING
from schedviz.analysis.stuck.queued import is_gated_by_kueue
from schedviz.analysis.stuck.recorded import quote_event
from schedviz.analysis.stuck.stops import Stage
from schedviz.kube.karpenter import NodePool
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.storage import SELECTED_NODE, PersistentVolumeClaim
from schedviz.kube.taints import BLOCKING_EFFECTS, Taint, toleration_for
from schedviz.scheduler.arrays import indices, nowhere
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.plugins.node_resources.usage import holdings_of
from schedviz.simulation.autoscalers.karpenter.nodes.in_flight import PASSING_TAINTS, TIME_TO_START
from schedviz.words import counted, listed

# The causes of pods that schedviz would place.
NOT_YET_TRIED = "Not yet tried"
DISAGREEMENT = "Scheduler disagrees"

NODE_ON_ITS_WAY = "Node on its way"

_STARTUP_PREFIXES = (*PASSING_TAINTS, "startup-taint.", "ignore-taint.")


class CauseFinder:
    """Works out causes on a live state, as it is when asked."""

    def __init__(self, state: LiveState, events: Events) -> None:
        self._state = state
        self._events = events

    def cause_of(self, pod: Pod, alike: int, now: datetime, before: Collection[str]) -> Cause:
        """`alike` counts the pods that wait as this one does. `before` names their causes so far.

        Of several that still hold, which leads turns on counts of nodes, so one of those is kept.
        """
        if pod.spec.scheduling_gates:
            return _gated(pod)
        if pod.scheduler not in self._state.profiles:
            cause = self._anothers(pod)
        else:
            cause = self._volume_being_made(pod) or self._judged(pod, alike, now, before)
        event = self._events.autoscalers(pod)
        quotes = (
            self._events.schedulers_words(pod),
            *map(quote_event, filter(None, [event])),
            *(
                quote_event(each)
                for claim in self._unbound_claims(pod)
                for each in self._events.about(claim)[:1]
            ),
        )
        return cause._replace(quotes=tuple(filter(None, quotes)))

    def _anothers(self, pod: Pod) -> Cause:
        attempt = self._state.consider(pod)
        text = f"It waits for the scheduler {pod.scheduler}, which schedviz does not play."
        if attempt.node is None:
            text += f" The default filters would not place it. {answer(attempt).why.headline}"
        else:
            text += f" The default filters would put it on {_chosen(attempt)}."
        return Cause("Another scheduler", Stage.OTHER_SCHEDULER, text)

    def _volume_being_made(self, pod: Pod) -> Cause | None:
        for claim in self._unbound_claims(pod):
            if node := claim.metadata.annotations.get(SELECTED_NODE):
                text = f"The scheduler has chosen {node}, and waits for a volume for the claim"
                return Cause("Volume being made", Stage.SCHEDULER, f"{text} {claim.name}.")
        return None

    def _judged(self, pod: Pod, alike: int, now: datetime, before: Collection[str]) -> Cause:
        attempt = self._state.consider(pod)
        if attempt.node is not None:
            return _placeable(pod, _chosen(attempt))
        if preemption := _preempting(pod, attempt):
            return preemption
        found = answer(attempt)
        headline = found.why.headline
        if starting := self._starting_nodes(attempt, alike, now):
            noun, verb = ("Nodes", "have") if starting[1:] else ("Node", "has")
            text = f"{noun} {listed(starting)} {verb} joined, and would take it once ready."
            return Cause(NODE_ON_ITS_WAY, Stage.AUTOSCALER, text)
        event = self._events.autoscalers(pod)
        if event and event.reason in NODE_IS_COMING and now - event.time < TIME_TO_START:
            text = f"The autoscaler has recorded that a node is coming. {headline}"
            return Cause(NODE_ON_ITS_WAY, Stage.AUTOSCALER, text)
        names = [_whatever_the_counts(each) for each in found.leading or [found.cause]]
        name = next((each for each in names if each in before), names[0])
        return Cause(name, Stage.AUTOSCALER if event else Stage.SCHEDULER, headline)

    def _starting_nodes(self, attempt: Attempt, alike: int, now: datetime) -> list[str]:
        """The new nodes that only their startup taints keep it off, if they would hold all alike."""
        nodes = attempt.cycle.snapshot.nodes
        tainted = nowhere(len(nodes))
        otherwise = nowhere(len(nodes))
        for result in attempt.trace.filters:
            mask = tainted if result.plugin == "TaintToleration" else otherwise
            mask |= result.rejected(len(nodes))
        starting = [
            at
            for at in indices(tainted & ~otherwise)
            if self._is_starting(nodes.objects[at], attempt.pod.object, now)
        ]
        needs = [each for each in attempt.pod.template.derive(holdings_of).items() if each[1]]
        room = sum(
            min((int(nodes.allocatable(name)[at]) // need for name, need in needs), default=alike)
            for at in starting
        )
        return [nodes.names[at] for at in starting] if room >= alike else []

    def _is_starting(self, node: Node, pod: Pod, now: datetime) -> bool:
        created = node.metadata.creation_timestamp
        if created is None or now - created > TIME_TO_START:
            return False
        pools = self._state.moment.of(NodePool)
        declared = {each.key for pool in pools for each in pool.spec.template.spec.startup_taints}
        in_the_way = (
            each
            for each in node.spec.taints
            if each.effect in BLOCKING_EFFECTS and not toleration_for(each, pod.spec.tolerations)
        )
        return all(is_startup_taint(each) or each.key in declared for each in in_the_way)

    def _unbound_claims(self, pod: Pod) -> Iterator[PersistentVolumeClaim]:
        for name in pod.claim_names:
            claim = self._state.moment.get(PersistentVolumeClaim, f"{pod.namespace}/{name}")
            if claim and not claim.is_bound:
                yield claim


def is_startup_taint(taint: Taint) -> bool:
    """One that Kubernetes, a cloud, or a network or storage agent lifts once a node can work."""
    return taint.key.startswith(_STARTUP_PREFIXES) or taint.key.endswith("/agent-not-ready")


def _gated(pod: Pod) -> Cause:
    gates = listed([gate.name for gate in pod.spec.scheduling_gates])
    if is_gated_by_kueue(pod):
        return Cause("Held by Kueue", Stage.QUEUE, f"Kueue holds it, by the gate {gates}.")
    text = f"It is held by the scheduling gate {gates}, so no node is tried."
    return Cause("Scheduling gate", Stage.QUEUE, text)


def _placeable(pod: Pod, node: str) -> Cause:
    if was_refused(pod):
        text = f"schedviz would put it on {node}, but the cluster's scheduler refused it"
        return Cause(DISAGREEMENT, Stage.SCHEDULER, f"{text}, and has not placed it since.")
    text = f"It fits on {node}, and the scheduler has recorded no attempt. It may be busy or down."
    return Cause(NOT_YET_TRIED, Stage.SCHEDULER, text)


def _preempting(pod: Pod, attempt: Attempt) -> Cause | None:
    snapshot = attempt.cycle.snapshot
    name = pod.status.nominated_node_name
    if name not in snapshot.nodes.index:
        return None
    rows = indices(snapshot.node_of == snapshot.nodes.index[name])
    there = snapshot.pods.infos.at(rows.tolist())
    leaving = [e.key for e in there if e.object.terminating and e.priority < attempt.pod.priority]
    if not leaving:
        return None
    text = f"It is nominated for {name}, and waits for {counted(len(leaving), 'pod')} of lower"
    return Cause("Preempting", Stage.SCHEDULER, f"{text} priority to stop: {listed(leaving)}.")


def _chosen(attempt: Attempt) -> str:
    assert attempt.node is not None
    return attempt.cycle.snapshot.nodes.names[attempt.node]


def _whatever_the_counts(cause: str) -> str:
    """Whether room is fragmented or just too little turns on a sum that each pod's leaving changes."""
    return cause.replace("Fragmented ", "Too little ")
