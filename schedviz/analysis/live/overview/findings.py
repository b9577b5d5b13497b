"""What a whole run of a moment finds. It is the costly part of an overview."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from time import thread_time
from typing import NamedTuple

from schedviz.analysis.report.results import Decision, Execution
from schedviz.analysis.report.summary import Records
from schedviz.analysis.stuck.finder import StuckFinder
from schedviz.analysis.stuck.selection import Record
from schedviz.analysis.stuck.stops import PENDING_STAGES, ReplicaCounts, Stage
from schedviz.kube.errors import InputError
from schedviz.kube.pods import Pod
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.ownership import WorkloadId
from schedviz.words import counted, printable

# Of CPU. While a run lasts the follower reads nothing, and does not renew its lease.
MOST_SECONDS = 10


class Finding(NamedTuple):
    """A workload that is stuck at the end of the run."""

    record: Record
    cause: str  # That of its Pending pods, in a few words, if the scheduler refused them.
    began: datetime | None  # As its own objects recorded.
    only_waits: bool  # All that stops it is that some of its real pods have no node.


class Prospect(NamedTuple):
    """How the run placed a workload's pods that are Pending in the cluster."""

    stage: Stage
    text: str
    cause: str
    counts: ReplicaCounts


class Findings(NamedTuple):
    """What a run found at one time. Workloads go by their names in a report."""

    time: datetime
    stuck: list[Finding] = []
    prospects: dict[str, Prospect] = {}
    notices: Records = []
    release: str = ""
    cost: str = ""  # For a month.
    problem: str = ""  # Why there could be no run.


def findings_of(time: datetime, prepare: Callable[[], InitialState]) -> Findings:
    try:
        return _played(time, prepare())
    except InputError as error:
        return Findings(time, problem=printable(str(error)))


def waiting_since(pod: Pod) -> datetime | None:
    """When a pod that has no node began to wait for one."""
    scheduled = pod.status.condition("PodScheduled")
    return (scheduled and scheduled.last_transition_time) or pod.metadata.creation_timestamp


def _played(time: datetime, initial: InitialState) -> Findings:
    execution = Execution(initial.with_new_plugins())
    first: dict[str, Decision] = {}
    last: dict[str, Decision] = {}
    deadline = thread_time() + MOST_SECONDS
    for decision in execution:
        if thread_time() > deadline:
            to_try = counted(execution.pods_to_try, "pod")
            raise InputError(f"scheduling {to_try} takes over {MOST_SECONDS} seconds")
        first.setdefault(decision.pod, decision)
        last[decision.pod] = decision
    summary = execution.summary
    finder = StuckFinder(execution.simulation.state, {})
    waiting: dict[WorkloadId, list[Pod]] = defaultdict(list)
    for pod in (each for each in initial.to_schedule if each.waits_for_node):
        waiting[finder.census.id_of(pod)].append(pod)

    prospects = {}
    for id, pods in waiting.items():
        placed = [pod for pod in pods if pod.key in last and last[pod.key].node]
        if placed:
            pod = placed[0]
            stage, text = _how_placed(pod, first[pod.key], last[pod.key], initial)
            counts = _with_them_pending(finder.report_on(id).counts, len(placed))
            prospects[printable(str(id))] = Prospect(stage, text, first[pod.key].cause, counts)
    titles = {printable(str(id)) for id in waiting}
    stuck = [
        Finding(
            record,
            next((last[key].cause for key in record["stops"][0]["pods"] if key in last), ""),
            min(filter(None, _recorded_times(record, initial)), default=None),
            record["object"] in titles and _only_lacks_nodes(record),
        )
        for record in summary.stuck or ()
    ]
    cost = summary.cost["before"]["amount"] if summary.cost else ""
    release = summary.choice.as_played().short_title
    return Findings(time, stuck, prospects, summary.notices, release, cost)


def _how_placed(
    pod: Pod, first: Decision, last: Decision, initial: InitialState
) -> tuple[Stage, str]:
    why = (first.why or {}).get("headline", "")
    if last.node not in initial.nodes.index:
        return Stage.AUTOSCALER, f"{why} An autoscaler should add a node, but none is there yet."
    if first.victims:
        victims = counted(len(first.victims), "pod")
        return Stage.SCHEDULER, f"There is room on {last.node} only by preempting {victims}."
    if not first.node:
        return Stage.SCHEDULER, f"{why} There should soon be room on {last.node}."
    lead = f"schedviz finds room on {last.node}, but the cluster's scheduler"
    if pod.recorded_message:
        return Stage.SCHEDULER, f"{lead} has yet to try again, or knows what schedviz does not."
    return Stage.SCHEDULER, f"{lead} has recorded nothing of {pod.name}. Is it running?"


def _with_them_pending(counts: ReplicaCounts, placed: int) -> ReplicaCounts:
    return counts._replace(
        scheduled=max(0, counts.scheduled - placed), ready=max(0, counts.ready - placed)
    )


def _only_lacks_nodes(record: Record) -> bool:
    return all(stop["stage"] in PENDING_STAGES for stop in record["stops"])


def _recorded_times(record: Record, initial: InitialState) -> Iterator[datetime | None]:
    """When the objects say that its stops began. A slow container does not date a worse stop."""
    counted_stages = {record["stage"], *PENDING_STAGES}
    stops = [stop for stop in record["stops"] if stop["stage"] in counted_stages]
    keys = (key for stop in stops for key in stop["pods"])
    for pod in filter(None, map(initial.written_pods.get, keys)):
        ready = pod.status.condition("Ready")
        node = initial.nodes.get(pod.spec.node_name)
        if pod.waits_for_node:
            yield waiting_since(pod)
        elif node and node.is_down and node.ready_condition:
            yield node.ready_condition.last_transition_time
        elif pod.terminating:
            yield pod.metadata.deletion_timestamp
        elif ready and ready.status != "True":
            yield ready.last_transition_time
    namespace, _, name = record["name"].partition("/")
    workload = initial.observed_workloads.get(WorkloadId(record["kind"], namespace, name))
    if workload and not stops[0]["pods"]:
        conditions = map(workload.status.condition, ("ReplicaFailure", "Suspended"))
        yield from (each.last_transition_time for each in conditions if each)
