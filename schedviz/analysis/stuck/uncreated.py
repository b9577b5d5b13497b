"""Finds why a workload lacks pods that were never created, or that did not last."""

from collections.abc import Sequence

from schedviz.analysis.stuck.bound import rejected_stop, terminating_stop
from schedviz.analysis.stuck.controllers import controller_stop, stalled_rollout_stop
from schedviz.analysis.stuck.members import BARE, Members
from schedviz.analysis.stuck.queued import (
    never_admitted_stop,
    suspended_job_stop,
    waiting_record_stop,
)
from schedviz.analysis.stuck.refusals import played_stop, recorded_stop
from schedviz.analysis.stuck.stops import Quote, Stage, Stop
from schedviz.kube.errors import KubeletRejection
from schedviz.kube.workloads import (
    Job,
)
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.failed_creates import FailedCreate, is_made_by
from schedviz.simulation.outcomes.workloads import why_blocked
from schedviz.simulation.queues import NotAdmitted
from schedviz.simulation.store.recorded_refusals import RecordedRefusal
from schedviz.words import counted


def uncreated_stop(
    members: Members, wanted: int, others: Sequence[Stop], state: ClusterState
) -> Stop | None:
    """`others` are the stops of the pods that it has."""
    lacking = wanted - len(members.active)
    lead = f"It has {len(members.active):,} of {counted(wanted, 'pod')}"
    if lacking <= 0:
        is_rollout = wanted and members.latest
        lead = "Its rollout can make no further pod" if is_rollout else "It can make no more pods"

    if stop := _in_a_queue(members, lacking, state) or _refused(members, lead, lacking, state):
        return stop
    if members.reconciler and members.reconciler.is_halted:
        return Stop(Stage.CONTROLLER, why_blocked(members.reconciler, state))
    if members.rejected and (lacking > 0 or _is_sent_to_a_node_again(members, others)):
        return rejected_stop(members.rejected, members.template, state)
    if members.overdue and (lacking > 0 or _holds_up_a_rollout(members)):
        waiting = None if members.id.kind == BARE else members.id.kind
        return terminating_stop(members.overdue, state, waiting)
    if lacking > len(members.terminating):
        return controller_stop(members, lead, lacking, others, state)
    return None if others else stalled_rollout_stop(members)


def _in_a_queue(members: Members, lacking: int, state: ClusterState) -> Stop | None:
    catalog = state.snapshot.catalog
    job = members.latest
    if isinstance(members.refusal, NotAdmitted):
        return never_admitted_stop(members.refusal, lacking)
    if members.dumped.queued and not members.active:
        return waiting_record_stop(members.dumped.queued[0], catalog)
    if isinstance(job, Job) and job.spec.suspend and lacking > 0 and members.is_as_dumped:
        return suspended_job_stop(job, lacking, catalog)
    return None


def _refused(members: Members, lead: str, lacking: int, state: ClusterState) -> Stop | None:
    """The cluster's own words are preferred to ours, while they still hold."""
    refusal = members.refusal
    namespace = members.id.namespace
    count = max(1, lacking)
    if isinstance(refusal, KubeletRejection):
        return rejected_stop(members.rejected, members.template, state)
    record = refusal.record if isinstance(refusal, RecordedRefusal) else _still_recorded(members)
    if record:
        return recorded_stop(lead, Quote(record.source, record.message), namespace, count)
    if refusal is None:
        return None
    reconciler = members.reconciler
    is_itself = reconciler is None or state.store.quotas.why_refused(reconciler.workload)
    return played_stop("It is not created" if is_itself else lead, refusal, namespace, count)


def _still_recorded(members: Members) -> FailedCreate | None:
    """The dump's refusal, unless the run has changed the workload, or made a pod that it was about."""
    record = members.failed_create
    if record is None or not members.is_as_dumped:
        return None
    is_of_the_whole = record.maker == members.id.name
    made = (pod for pod in members.active if not pod.observed)
    return None if any(is_of_the_whole or is_made_by(pod, record.maker) for pod in made) else record


def _holds_up_a_rollout(members: Members) -> bool:
    reconciler = members.reconciler
    return bool(reconciler and reconciler.is_rolling and reconciler.held_by())


def _is_sent_to_a_node_again(members: Members, others: Sequence[Stop]) -> bool:
    """Its controller replaces each rejected pod at once, so a dump may catch the next on its way."""
    template = members.template
    unstarted = (pod for stop in others for pod in stop.pods if not pod.status.container_statuses)
    nodes = {pod.spec.node_name for pod in members.rejected}
    return (template is None or bool(template.node_name)) and any(
        pod.spec.node_name in nodes for pod in unstarted
    )
