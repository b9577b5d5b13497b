"""The stops of pods that exist, and have no node."""

import difflib
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from schedviz.analysis.explain.answers import answer
from schedviz.analysis.explain.answers.typos import is_one_typo
from schedviz.analysis.stuck.autoscaled import autoscalers_event, refused_stop, why_no_node_comes
from schedviz.analysis.stuck.queued import gated_pods_stop, is_gated_by_kueue
from schedviz.analysis.stuck.recorded import (
    events_of,
    provisioning_failures,
    quote_condition,
    quote_event,
)
from schedviz.analysis.stuck.refusals import played_stop
from schedviz.analysis.stuck.stops import Quote, Stage, Stop, grouped, they
from schedviz.kube import kueue
from schedviz.kube.daemons import is_daemon, own_node
from schedviz.kube.pods import DEFAULT_SCHEDULER, Pod
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.job import JobReconciler
from schedviz.simulation.initial_state import InitialState
from schedviz.words import listed

# For each pod whose last attempt failed: its cause, and the first sentence of its answer.
Answers = Mapping[str, tuple[str, str]]

_NAMES_FOR_THE_DEFAULT = ("default", "kube-scheduler")
_NEARLY_THE_SAME = 0.9  # Most schedulers' names share "-scheduler", which alone makes 0.75.


def unscheduled_stops(pods: Sequence[Pod], state: ClusterState, answers: Answers) -> Iterator[Stop]:
    def plight(pod: Pod) -> tuple[object, ...]:
        queue = pod.metadata.labels.get(kueue.QUEUE_LABEL)
        cause, _ = answers.get(pod.key, ("", ""))
        return pod.scheduler, pod.spec.scheduling_gates, queue, cause, why_no_node_comes(pod, state)

    for alike in grouped(pods, plight):
        pod = alike[0]
        if is_gated_by_kueue(pod):
            yield gated_pods_stop(alike, state.snapshot.catalog)
        elif pod.spec.scheduling_gates:
            yield _gated(alike)
        elif pod.scheduler not in state.initial.profiles:
            yield _anothers(alike, state)
        else:
            yield _pending(alike, state, answers.get(pod.key, ("", ""))[1])


def under_default_profile(pod: Pod, state: ClusterState) -> Attempt:
    """What filtering and scoring make of another scheduler's pod. This adds the pod to `state`."""
    profiles = state.initial.profiles
    profile = DEFAULT_SCHEDULER if DEFAULT_SCHEDULER in profiles else next(iter(profiles))
    state.snapshot.edit([replace(pod, spec=replace(pod.spec, scheduler_name=profile))])
    return state.scheduler.consider(state.snapshot.pods.by_key[pod.key])


def _gated(pods: Sequence[Pod]) -> Stop:
    gates = listed([gate.name for gate in pods[0].spec.scheduling_gates])
    text = f"{they(pods, 'is', 'are')} held by the scheduling gate {gates}."
    return Stop(Stage.QUEUE, f"{text} No node is tried until whoever set that removes it.", pods)


def _pending(pods: Sequence[Pod], state: ClusterState, headline: str) -> Stop:
    pod = pods[0]
    for claim, refusal in state.store.quotas.refused:
        if claim.is_owned_by(pod):
            lead = f"{they(pods, 'is', 'are')} Pending without {claim.kind} {claim.name}"
            return replace(played_stop(lead, refusal, pod.namespace, 0), pods=pods)
    quotes = provisioning_failures(pod, state)
    if not state.snapshot.nodes and not state.initial.nodes and pod.observed:
        # A user who may read only one namespace sees no nodes, though the cluster has some.
        headline = "The input has no nodes to try."
        quotes += _said_by_its_scheduler(pod, state.initial)
    uncertain = _what_could_help(pod, state)
    if why_no_node_comes(pod, state):
        stop = refused_stop(pods, state, headline)
        return replace(stop, quotes=[*quotes, *stop.quotes], uncertain=uncertain or stop.uncertain)
    # A DaemonSet's pod waits for its own node, so no autoscaler has a say.
    may_go_anywhere = not is_daemon(pod)
    if may_go_anywhere and (event := autoscalers_event(pod, state.initial)):
        quotes.append(quote_event(event))
    if pods[1:] and own_node(pod) and headline:
        headline = f"Take {pod.name}. {headline}"
    text = f"{they(pods, 'is', 'are')} Pending. {headline}".strip()
    pools = state.autoscaler.outcome
    if not pools or not may_go_anywhere:
        return Stop(Stage.SCHEDULER, text, pods, quotes=quotes, uncertain=uncertain)
    full = [each["name"] for each in pools if each["full"]]
    why = f"{listed(full)} can grow no further" if full else "no pool's nodes would do"
    return Stop(Stage.AUTOSCALER, f"{text} No node is added, as {why}.", pods, uncertain=uncertain)


def _what_could_help(pod: Pod, state: ClusterState) -> str:
    """What is not played, and could spare a Pending pod."""
    workloads = state.workloads
    owner = workloads.owner_of(pod)
    if owner and workloads.is_copy(pod):
        return (
            f"The operator of {owner} may not replace a lost pod with a copy, as schedviz assumes."
        )
    job = workloads.reconcilers.get(owner) if owner else None
    if not isinstance(job, JobReconciler) or not job.assignment:
        return ""
    queued = [
        each for each in workloads.applied if isinstance(each, JobReconciler) and each.assignment
    ]
    takes_turns = job.assignment.delay or len(queued) > 1
    return "Kueue may hold a Job back until others have finished, and so made room." * bool(
        takes_turns
    )


def scheduler_meant(pod: Pod, initial: InitialState) -> str:
    """For a pod that waits for another scheduler. Empty unless that one's name is a likely typo."""
    known = {*initial.derive(_schedulers_at_work), *initial.profiles}
    return "" if _is_at_work(pod, initial) else _name_meant(pod.scheduler, known)


def _is_at_work(pod: Pod, initial: InitialState) -> bool:
    has_spoken = any(_said_by_its_scheduler(pod, initial))
    return has_spoken or pod.scheduler in initial.derive(_schedulers_at_work)


def _anothers(pods: Sequence[Pod], state: ClusterState) -> Stop:
    pod = pods[0]
    quotes = list(_said_by_its_scheduler(pod, state.initial))
    is_at_work = _is_at_work(pod, state.initial)
    meant = scheduler_meant(pod, state.initial)
    text = f"{they(pods, 'waits', 'wait')} for the scheduler {pod.scheduler}"
    uncertain = f"schedviz does not play {pod.scheduler}, which may place them."
    if meant:
        text += f", which is probably a typo for {meant}."
        uncertain = ""
    elif is_at_work or not pod.observed:
        text += ", which schedviz does not play."
    else:
        text += ", which has placed no pod in the input and recorded nothing. Is it running?"
    text += f" {_by_the_default_filters(pod, state)}"
    return Stop(Stage.OTHER_SCHEDULER, text, pods, quotes=quotes, uncertain=uncertain)


def _by_the_default_filters(pod: Pod, state: ClusterState) -> str:
    attempt = under_default_profile(pod, state.fork())
    lead = f"{attempt.profile.name} would"
    if attempt.node is not None:
        return (
            f"By its filters, {lead} put {pod.name} on {state.snapshot.nodes.names[attempt.node]}."
        )
    return f"By its filters, {lead} not place {pod.name} either. {answer(attempt).why.headline}"


def _said_by_its_scheduler(pod: Pod, initial: InitialState) -> Iterator[Quote]:
    condition = pod.status.condition("PodScheduled")
    if condition and (condition.message or condition.reason):
        yield quote_condition(pod, condition)
    else:
        yield from map(quote_event, events_of(initial, pod, ["FailedScheduling"])[:1])


def _schedulers_at_work(initial: InitialState) -> frozenset[str]:
    return frozenset(pod.scheduler for pod in initial.admitted if pod.spec.node_name)


def _name_meant(written: str, names: set[str]) -> str:
    if written in _NAMES_FOR_THE_DEFAULT:
        return DEFAULT_SCHEDULER
    known = sorted((names | {DEFAULT_SCHEDULER}) - {written})
    near = difflib.get_close_matches(written.lower(), known, 1, _NEARLY_THE_SAME)
    near += [each for each in known if is_one_typo(written, each)]
    # A name that only adds a suffix, as in default-scheduler-v2, is a second scheduler's.
    return next((each for each in near if not written.startswith(f"{each}-")), "")
