"""The report's `provisioning`: the autoscalers' own records, with their answers in words."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from schedviz.analysis.explain.provisioning.launches import why_launched
from schedviz.analysis.explain.provisioning.refusals import (
    all_its_causes,
    cause_of,
    nearest_first,
    what_is_unknown,
    why_no_launch,
    why_no_other_launch,
)
from schedviz.analysis.stuck.autoscaled import autoscalers_event, recorded_for, was_pending
from schedviz.analysis.stuck.recorded import quote_event
from schedviz.analysis.stuck.stops import Quote
from schedviz.simulation.autoscalers.records import (
    Batch,
    Launch,
    Launcher,
    Nomination,
    PoolRefusal,
    Refusal,
    Wait,
)
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.initial_state import InitialState
from schedviz.words import printable

_MOST_WITH_FIGURES = 20  # Batches.
_MOST_WITH_ALL_OPTIONS = 1000  # Launches.
_FEW_OPTIONS = 10
_MOST_POOLS_WITH_FIGURES = 2000
_MOST_REFUSED = 200_000  # In pods named, with each pool's answer counted as many.
_POOL_IN_PODS = 20


class ReportedLaunch(Launch, frozen=True, kw_only=True):
    """One new node, and why it is this one."""

    answer: str
    already_pending: list[str]  # Those of its pods that the dump shows waiting.
    quotes: tuple[Quote, ...]  # What the cluster recorded of that.


class ReportedPool(PoolRefusal, frozen=True, kw_only=True):
    """Why one pool launches no node for a pod."""

    details: str


class ReportedRefusal(Refusal, frozen=True, kw_only=True):
    """Why no pool launches a node for some pods that are alike."""

    pools: tuple[ReportedPool, ...]
    answer: str
    cause: str
    uncertain: str
    quotes: tuple[Quote, ...]  # What the real autoscaler said of the first.


class ReportedNomination(Nomination, frozen=True, kw_only=True):
    """Pending pods that get no new node, because Karpenter meant them for this one."""

    answer: str
    cause: str


class ReportedBatch(Batch, frozen=True, kw_only=True):
    """What an autoscaler made of the pods that were Pending at one time."""

    launched: tuple[ReportedLaunch, ...] = ()
    refusals: tuple[ReportedRefusal, ...] = ()
    nominated: tuple[ReportedNomination, ...] = ()


def provisioning_records(state: ClusterState) -> list[dict[str, Any]]:
    """What grows with both the batches and the pods or types is given in full only so often."""
    launches = 0
    records = []
    for batch in reversed(list(_abridged(state.provisioning.batches))):
        reported = _of_batch(batch, state.initial)
        launches += len(batch.launched)
        if launches > _MOST_WITH_ALL_OPTIONS:
            reported = _with_few_options(reported)
        records.append(_as_stored(msgspec.to_builtins(reported)))
    return records


def _abridged(batches: Sequence[Batch]) -> Iterator[Batch]:
    """Latest first, since those keep the most. Each autoscaler's last keeps all its refusals."""
    turns: set[tuple[int, Launcher]] = set()
    autoscalers: set[Launcher] = set()
    pools = size = 0
    for batch in reversed(batches):
        turn = batch.step, batch.autoscaler
        if turn in turns:
            batch = replace(batch, refusals=())
        turns.add(turn)
        own_pools = sum(len(refusal.pools) for refusal in batch.refusals)
        pools += own_pools
        size += len(batch.unplaced) + own_pools * _POOL_IN_PODS
        size += sum(len(each.pods) for each in batch.nominated)
        if size > _MOST_REFUSED and batch.autoscaler in autoscalers:
            batch = replace(batch, unplaced=(), refusals=(), nominated=())
        elif len(turns) > _MOST_WITH_FIGURES or pools > _MOST_POOLS_WITH_FIGURES:
            batch = _without_figures(batch)
        autoscalers.add(batch.autoscaler)
        yield batch


def _without_figures(batch: Batch) -> Batch:
    refusals = (
        replace(refusal, pools=tuple(replace(each, funnel=(), matrix=()) for each in refusal.pools))
        for refusal in batch.refusals
    )
    return replace(batch, refusals=tuple(refusals))


def _with_few_options(batch: ReportedBatch) -> ReportedBatch:
    launched = (replace(each, options=each.options[:_FEW_OPTIONS]) for each in batch.launched)
    return replace(batch, launched=tuple(launched))


def _of_batch(batch: Batch, initial: InitialState) -> ReportedBatch:
    in_words: dict[str, Any] = {
        "launched": tuple(_of_launch(batch, each, initial) for each in batch.launched),
        "refusals": tuple(_of_refusal(batch, each, initial) for each in batch.refusals),
        "nominated": tuple(map(_of_nomination, batch.nominated)),
    }
    return ReportedBatch(**asdict(batch) | in_words)


def _of_launch(batch: Batch, launch: Launch, initial: InitialState) -> ReportedLaunch:
    pods = filter(None, map(initial.written_pods.get, () if batch.step else launch.pods))
    waiting = list(filter(was_pending, pods))
    return ReportedLaunch(
        **asdict(launch),
        answer=why_launched(batch.autoscaler, launch),
        already_pending=[pod.key for pod in waiting],
        quotes=recorded_for(waiting[0], launch, initial).quotes if waiting else (),
    )


def _of_refusal(batch: Batch, refusal: Refusal, initial: InitialState) -> ReportedRefusal:
    pod = initial.written_pods.get(refusal.pods[0])
    event = autoscalers_event(pod, initial) if pod else None
    pools = nearest_first(refusal.pools)
    reported = tuple(ReportedPool(**asdict(each), details=all_its_causes(each)) for each in pools)
    return ReportedRefusal(
        **asdict(replace(refusal, pools=reported)),
        answer=why_no_launch(batch.autoscaler, refusal),
        cause=cause_of(refusal),
        uncertain=what_is_unknown(batch.autoscaler, refusal),
        quotes=(quote_event(event),) if event else (),
    )


def _of_nomination(nomination: Nomination) -> ReportedNomination:
    is_late = nomination.reason in (Wait.IN_FLIGHT, Wait.STARTING)
    return ReportedNomination(
        **asdict(nomination),
        answer=why_no_other_launch(nomination),
        cause="New node is overdue" if is_late else "Karpenter and the scheduler disagree",
    )


def _as_stored(value: Any) -> Any:
    """With lists for tuples, and with text that is safe for a terminal or a database."""
    if isinstance(value, dict):
        return {printable(key): _as_stored(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_as_stored(each) for each in value]
    return printable(value) if isinstance(value, str) else value
