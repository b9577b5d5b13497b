"""Why a running pod is where it is: it is taken off its node, and judged against the cluster.

A pod that waits for another scheduler is judged in the same way.
"""

from typing import NamedTuple

from msgspec.structs import replace

from schedviz.analysis.explain.answers import answer
from schedviz.analysis.explain.answers.choice import why_ahead
from schedviz.analysis.explain.answers.constraints import Obstacles
from schedviz.analysis.explain.answers.headlines import headed_by
from schedviz.analysis.explain.answers.parts import Answer, Why
from schedviz.analysis.report.results import Decision, Roster, decision_of
from schedviz.analysis.stuck.finder import StuckFinder
from schedviz.analysis.stuck.unscheduled import under_default_profile
from schedviz.kube.pods import DEFAULT_SCHEDULER, Pod
from schedviz.scheduler.arrays import count, indices
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.state.changes import Change
from schedviz.scheduler.state.hypothesis import UNPLACED
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.simulation import Simulation
from schedviz.words import counted, listed, sentence


class Occasion(NamedTuple):
    """The words for the cluster that a pod is judged against."""

    is_on: str
    refuses: str
    ranks: str
    is_best: str
    caveat: str
    tells_stop: bool = True  # Whether to lead with what keeps the pod from running on its node.


TODAY = Occasion(
    "It runs on",
    "would not take it today",
    "today ranks",
    "and would go there again",
    "For this it was taken off its node, and judged against today's cluster, which may have changed.",
)
_AT_THE_END = Occasion(
    "It runs on",
    "would not take it now",
    "now ranks",
    "and would go there again",
    "For this it was taken off its node, with every other pod where it ends up.",
)


def is_running(initial: InitialState, key: str) -> bool:
    pod = initial.pods.get(key)
    return pod is not None and bool(pod.object.spec.node_name)


def why_here(
    initial: InitialState, key: str, occasion: Occasion = TODAY
) -> tuple[Decision, list[Change], list[dict[str, str]]]:
    """The decision, the log that leads up to it, and the notices that its own refer to."""
    state = Simulation(initial).state
    is_early = initial.steps or initial.authored_workloads
    remarks = ["This is before any manifest or step has its effect."] if is_early else []
    decision = _off_its_node(initial, state, key, occasion, remarks)
    return decision, state.snapshot.log, state.notices.as_records()


def judged_at_the_end(simulation: Simulation, key: str) -> tuple[Decision, list[Change]]:
    """What the scheduler makes of a running or Pending pod now, and the log that leads up to that."""
    state = simulation.state.fork()
    snapshot = state.snapshot
    pod = snapshot.pods.by_key[key]
    if snapshot.node_of[pod.row] != UNPLACED:
        return _off_its_node(simulation.initial, state, key, _AT_THE_END, []), snapshot.log
    attempt = state.scheduler.consider(pod, heeds_gates=True)
    roster = Roster(snapshot.nodes.names, ())
    return decision_of(attempt, answer(attempt), 0, 0, roster, []), snapshot.log


def _off_its_node(
    initial: InitialState, state: ClusterState, key: str, occasion: Occasion, remarks: list[str]
) -> Decision:
    snapshot = state.snapshot
    info = snapshot.pods.by_key[key]
    pod = info.object
    home = snapshot.node_of.item(info.row)
    stop = StuckFinder(state, {}).stop_of(pod) if occasion.tells_stop else None
    profile = pod.scheduler if pod.scheduler in initial.profiles else DEFAULT_SCHEDULER
    spec = replace(pod.spec, node_name="", scheduler_name=profile)
    unbound = replace(pod, spec=spec, status=replace(pod.status, nominated_node_name=""))
    snapshot.edit([unbound], removed=[pod])
    attempt = state.scheduler.consider(snapshot.pods.by_key[key])
    if attempt.node is not None and home in attempt.tied:
        attempt.tied = attempt.tied.copy()
        attempt.tied[attempt.tied == home] = attempt.node
        attempt.node = home
        attempt.tied.sort()
    said = _against_its_node(attempt, home, occasion)
    said = _led_by(stop.full_text, said) if stop else said
    said.details += [_caveat(occasion.caveat, pod, profile), *remarks]
    said.cause = ""
    roster = Roster(snapshot.nodes.names, ())
    decision = decision_of(attempt, said, 0, 0, roster, state.notices.places_for(unbound))
    return replace(decision, nearest_miss=roster.nodes[home], running_on=roster.nodes[home])


def is_anothers(initial: InitialState, key: str) -> bool:
    return any(pod.key == key for pod in initial.left_out.for_other_schedulers)


def if_it_were_ours(
    initial: InitialState, key: str
) -> tuple[Decision, list[Change], list[dict[str, str]]]:
    """As `why_here`, for a pod that waits for another scheduler."""
    state = Simulation(initial).state
    pod = initial.written_pods[key]
    attempt = under_default_profile(pod, state)
    said = _led_by(f"It waits for the scheduler {pod.scheduler}.", answer(attempt))
    said.details.insert(0, f"This is what {attempt.profile.name} would make of it.")
    roster = Roster(state.snapshot.nodes.names, ())
    decision = decision_of(attempt, said, 0, 0, roster, state.notices.places_for(pod))
    decision = replace(decision, waits_for=pod.scheduler)
    return decision, state.snapshot.log, state.notices.as_records()


def _against_its_node(attempt: Attempt, home: int, occasion: Occasion) -> Answer:
    names = attempt.cycle.snapshot.nodes.names
    filtering = attempt.filtering
    runs = f"{occasion.is_on} {names[home]}"
    if attempt.stop or filtering is None:
        return answer(attempt)
    if not filtering.feasible[home]:
        others = count(filtering.feasible)
        instead = (
            "No other node would"
            if attempt.node is None
            else f"It would go to {names[attempt.node]}"
        )
        instead += f", the best of {others:,} that fit." if others > 1 else "."
        why = Obstacles(attempt).in_words(home) or "it was not among the nodes sampled"
        first, *more = why.split("; ")
        said = headed_by(f"{runs}, which {occasion.refuses}", first)
        said.details += [sentence("; ".join(more)) * bool(more), instead]
        return said
    if attempt.node != home:
        assert attempt.node is not None
        feasible = indices(filtering.feasible)
        rank = count(attempt.totals > attempt.totals[feasible == home]) + 1
        lead = f"{runs}, which {occasion.ranks} {rank:,} of the {len(feasible):,} nodes that fit."
        return _led_by(lead, why_ahead(attempt, attempt.node, home))
    if len(attempt.tied):
        rivals = listed([names[node] for node in attempt.tied[:2]], 2, len(attempt.tied))
        level = f" at {counted(int(attempt.totals.max()), 'point')}" if attempt.trace.scores else ""
        return Answer(Why(f"{runs}, which ties with {rivals}{level}: any could have been picked."))
    return _led_by(f"{runs}, {occasion.is_best}.", answer(attempt))


def _led_by(text: str, said: Answer) -> Answer:
    headline, _, rest = text.partition(". ")
    said.details[:0] = rest, said.why.headline
    said.why.headline = f"{headline}." if rest else text
    return said


def _caveat(text: str, pod: Pod, profile: str) -> str:
    if pod.is_mirror:
        return f"{text} It is a static pod, so no scheduler chose its node."
    if pod.scheduler != profile:
        return f"{text} Its scheduler, {pod.scheduler}, has no profile, so the default one is used."
    return text
