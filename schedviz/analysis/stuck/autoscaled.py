"""The stops of pods that wait for a node autoscaler, and what the cluster recorded of that."""

from collections.abc import Iterator, Sequence
from itertools import islice, starmap
from typing import NamedTuple

from schedviz.analysis.explain.provisioning.refusals import (
    all_its_causes,
    nearest_first,
    what_is_unknown,
    why_no_launch,
    why_no_other_launch,
)
from schedviz.analysis.stuck.recorded import events_of, quote_condition, quote_event
from schedviz.analysis.stuck.stops import Quote, Stage, Stop, grouped, they
from schedviz.inputs.scenario import Scenario
from schedviz.kube.cluster_autoscaler import STATUS_MAP, NodeGroupStatus
from schedviz.kube.events import Event
from schedviz.kube.karpenter import NodeClaim, NodePool
from schedviz.kube.pods import Pod
from schedviz.scheduler.framework.evidence import Table, row, table
from schedviz.simulation.autoscalers.cluster_autoscaler.discovery import groups_in
from schedviz.simulation.autoscalers.failed_launches import failed_launch
from schedviz.simulation.autoscalers.records import Launch, Refusal
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.initial_state import InitialState
from schedviz.words import counted

NODE_IS_COMING = ("TriggeredScaleUp", "Nominated")
_REFUSED = ("NotTriggerScaleUp", "FailedScheduling")
_LAUNCH_FAILED = "FailedScaleUp"
AUTOSCALERS_REASONS = (*NODE_IS_COMING, *_REFUSED, _LAUNCH_FAILED)
_STAGES_OF_A_CLAIM = ("Launched", "Registered", "Initialized")
_POOLS_IN_AN_ANSWER = 3


class Recorded(NamedTuple):
    """What the cluster recorded of a node for a pod that was Pending in the dump."""

    quotes: tuple[Quote, ...] = ()
    objection: str = ""  # Reads on from "the cluster recorded", if it says that none is coming.


def autoscalers_event(pod: Pod, initial: InitialState) -> Event | None:
    """The latest that a node autoscaler left on the pod."""
    events = events_of(initial, pod, AUTOSCALERS_REASONS)
    return next(filter(is_an_autoscalers, events), None)


def why_no_node_comes(pod: Pod, state: ClusterState) -> str:
    """Empty unless an autoscaler has judged it, and launched nothing."""
    if nomination := state.provisioning.nomination_of(pod.key):
        return why_no_other_launch(nomination)
    refusals = state.provisioning.refusals_by_autoscaler(pod.key)
    return " ".join(why_no_launch(*each) for each in refusals.items())


def refused_stop(pods: Sequence[Pod], state: ClusterState, scheduler_says: str) -> Stop:
    """For Pending pods that an autoscaler launches no node for."""
    pod = pods[0]
    nomination = state.provisioning.nomination_of(pod.key)
    refusals = {} if nomination else state.provisioning.refusals_by_autoscaler(pod.key)
    event = autoscalers_event(pod, state.initial)
    quotes = [quote_event(event)] if event else []
    uncertain = " ".join(filter(None, starmap(what_is_unknown, refusals.items())))
    sentences = [f"{they(pods, 'is', 'are')} Pending.", why_no_node_comes(pod, state)]
    if nomination:
        quotes = [*_trouble_with(nomination.node, state.initial), *quotes]
    elif event and event.reason in NODE_IS_COMING:
        sentences.append("But the cluster recorded that one was coming, and may know better.")
    text = " ".join((*sentences, scheduler_says)).strip()
    tables = [table for each in refusals.values() for table in _all_causes(each)]
    return Stop(Stage.AUTOSCALER, text, pods, quotes=quotes, tables=tables, uncertain=uncertain)


def recorded_for(pod: Pod, launch: Launch, initial: InitialState) -> Recorded:
    """For a pod that was Pending in the dump, and the launch that the run's start gives it."""
    event = autoscalers_event(pod, initial)
    quotes: tuple[Quote, ...] = (quote_event(event),) if event else ()
    failure = failed_launch(initial, launch.node_pool)
    created = pod.metadata.creation_timestamp
    if failure and not (created and failure.is_before(created)):
        quotes = (Quote(failure.source, failure.message), *quotes)
        return Recorded(quotes, f"that a launch from {launch.node_pool} failed")
    status = next((g.status for g in groups_in(initial) if g.name == launch.node_pool), None)
    if status and (status.long_unregistered or status.cloud_provider_target > status.registered):
        quotes = (*quotes, _quote_status(status))
    if status and status.long_unregistered:
        return Recorded(quotes, f"that {counted(status.long_unregistered, 'node')} never joined it")
    if event and event.reason == _LAUNCH_FAILED:
        return Recorded(quotes, "that the scale-up failed")
    if event and event.reason in _REFUSED and not initial.derive(_changes_a_pool):
        return Recorded(quotes, "that its autoscaler found no node to add")
    return Recorded(quotes)


def unlaunched_stops(pods: Sequence[Pod], state: ClusterState) -> Iterator[Stop]:
    """For pods that the run puts on a new node, though the cluster recorded that none is coming."""
    waiting = [pod for pod in pods if was_pending(pod)]
    first_batches = (each for each in state.provisioning.batches if waiting and not each.step)
    launches = {each.node: each for batch in first_batches for each in batch.launched}

    def launch_for(pod: Pod) -> Launch:
        return launches[state.store.node_of(pod.key)]

    def recorded(pod: Pod) -> Recorded:
        return recorded_for(pod, launch_for(pod), state.initial)

    waiting = [pod for pod in waiting if state.store.node_of(pod.key) in launches]
    for alike in grouped(waiting, lambda pod: recorded(pod).objection):
        quotes, objection = recorded(alike[0])
        if objection:
            text = f"{they(alike, 'is', 'are')} Pending in the dump. A new node from "
            text += (
                f"{launch_for(alike[0]).node_pool} would do, but the cluster recorded {objection}."
            )
            yield Stop(Stage.AUTOSCALER, text, alike, quotes=quotes)


def was_pending(pod: Pod) -> bool:
    return pod.observed and not pod.spec.node_name


def _quote_status(status: NodeGroupStatus) -> Quote:
    text = (
        f"{status.name} has asked the cloud for {counted(status.cloud_provider_target, 'node')}, "
        f"of which {status.registered:,} joined"
    )
    if status.long_unregistered:
        text += f", and {status.long_unregistered:,} failed to in time (longUnregistered)"
    return Quote(f"ConfigMap {STATUS_MAP}", f"{text}.")


def _trouble_with(node: str, initial: InitialState) -> list[Quote]:
    """What the NodeClaim of a node that is not ready yet says has gone wrong."""
    claims = initial.catalog.all(NodeClaim)
    own = (each for each in claims if node in (each.name, each.status.node_name))
    unmet = (
        quote_condition(claim, condition)
        for claim in own
        for condition in filter(None, map(claim.status.condition, _STAGES_OF_A_CLAIM))
        if condition.status != "True"
    )
    return list(islice(unmet, 1))


def is_an_autoscalers(event: Event) -> bool:
    """Karpenter shares the reason FailedScheduling with kube-scheduler."""
    is_karpenters = event.reporting_component == "karpenter" or event.message.startswith(
        "Failed to schedule pod"
    )
    return event.reason != "FailedScheduling" or is_karpenters


def _changes_a_pool(initial: InitialState) -> bool:
    """Then what an autoscaler refused in the dump, it may no longer."""
    for entry in initial.bundle.entries:
        if isinstance(entry.object, NodePool):
            dumped = entry.layers[0].object if entry.layers else entry.object
            if not dumped.observed or dumped != entry.object:
                return True
    scenarios = initial.bundle.of(Scenario)
    return any(each.cluster_autoscaler or each.node_pools for each in scenarios)


def _all_causes(refusal: Refusal) -> Iterator[Table]:
    """Unless the answer has them all."""
    pools = nearest_first(refusal.pools)
    if pools[_POOLS_IN_AN_ANSWER:] or any(each.causes[1:] or each.nearest for each in pools):
        rows = (row(pool.node_pool, all_its_causes(pool)) for pool in pools)
        yield table("All that stands in each pool's way", "Pool|Why not", rows, len(pools))
