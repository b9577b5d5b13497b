"""What is stuck in a moment: what the last run found, held against the pods that wait now.

A run says how the cluster should end up, and may be some seconds old. So a workload whose pods
have since got nodes is left out, and one whose pods really wait is added, whatever the run made
of them.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta

from msgspec import Struct

from schedviz.analysis.live.overview.findings import Findings, Prospect, waiting_since
from schedviz.analysis.live.owners import by_workload
from schedviz.analysis.stuck.recorded import quote_condition
from schedviz.analysis.stuck.selection import Record
from schedviz.analysis.stuck.stops import ReplicaCounts, Stage, Stop, WorkloadReport, they
from schedviz.inputs.live.deltas import Moment
from schedviz.kube.pods import Pod
from schedviz.simulation.ownership import WorkloadId
from schedviz.words import printable

# Every rollout passes through these, so a workload is only starting until it has stayed a while.
PASSING_STAGES = (Stage.CONTROLLER, Stage.CONTAINER)
STARTING_PERIOD = timedelta(minutes=1)
_TIME_TO_BE_TRIED = timedelta(seconds=30)
_UNPLAYED = Prospect(Stage.SCHEDULER, "", "", ReplicaCounts(0, 0, 0, 0))


class Stuck(Struct, frozen=True):
    """A stuck workload's record, as `docs/report.md` describes it, with what a moment adds."""

    record: Record
    cause: str  # That of its Pending pods, in a few words, if the scheduler refused them.
    began: datetime | None  # As its own objects recorded.


def stuck_at(
    time: datetime, moment: Moment, pending: Iterable[Pod], findings: Findings
) -> list[Stuck]:
    """Worst first."""
    waiting = by_workload(pending, moment)
    titles = {printable(str(id)) for id in waiting}
    found = {
        each.record["object"]: Stuck(each.record, each.cause, each.began)
        for each in findings.stuck
        if not each.only_waits or each.record["object"] in titles
    }
    for id, pods in waiting.items():
        title = printable(str(id))
        known = found.get(title)
        if known and Stage(known.record["stage"]).place < Stage.NODE.place:
            continue
        overdue = [pod for pod in pods if _is_overdue(pod, time)]
        if overdue:
            found[title] = _waiting(id, overdue, findings.prospects.get(title, _UNPLAYED), known)
    return sorted(found.values(), key=_severity)


def is_starting(stage: str, lasted: timedelta) -> bool:
    return stage in PASSING_STAGES and lasted < STARTING_PERIOD


def _is_overdue(pod: Pod, time: datetime) -> bool:
    """The scheduler has refused it, or should have said something by now."""
    if pod.spec.scheduling_gates:
        return False
    since = waiting_since(pod)
    return bool(pod.recorded_message or (since and time - since > _TIME_TO_BE_TRIED))


def _waiting(id: WorkloadId, pods: list[Pod], prospect: Prospect, known: Stuck | None) -> Stuck:
    pods = sorted(pods, key=lambda pod: pod.key)
    refused = next((pod for pod in pods if pod.recorded_message), None)
    condition = refused and refused.status.condition("PodScheduled")
    quotes = [quote_condition(refused, condition)] if refused and condition else []
    text = f"{they(pods, 'is', 'are')} Pending. {prospect.text}".strip()
    stop = Stop(prospect.stage, text, pods, quotes=quotes)
    record = WorkloadReport(id, prospect.counts, [stop]).as_record(was_stuck=True)
    record["stops"] += known.record["stops"] if known else []
    return Stuck(record, prospect.cause, min(filter(None, map(waiting_since, pods)), default=None))


def _severity(stuck: Stuck) -> tuple[object, ...]:
    """Unlike a report's order it ignores counts, so that rows keep their places as pods start."""
    record = stuck.record
    return (
        record["stage"] == Stage.CONTAINER,
        record["stage"] == Stage.NODE,  # One node that is down would bury all else.
        record["kind"] == "DaemonSet",
        record["ready"] > 0,
        record["name"],
    )
