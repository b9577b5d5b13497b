"""How many pods a workload wants, and the stops of those that were never created."""

from collections import Counter
from collections.abc import Sequence

from schedviz.analysis.stuck.bound import rejected_stop, terminating_stop
from schedviz.analysis.stuck.members import BARE, Members
from schedviz.analysis.stuck.queued import (
    never_admitted_stop,
    suspended_job_stop,
    waiting_record_stop,
)
from schedviz.analysis.stuck.recorded import quote_condition, quote_event
from schedviz.analysis.stuck.refusals import played_stop, recorded_stop
from schedviz.analysis.stuck.stops import Quote, Stage, Stop
from schedviz.kube.errors import FieldError, KubeletRejection
from schedviz.kube.events import Event
from schedviz.kube.meta import Object, ObjectMeta
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import (
    DaemonSet,
    Deployment,
    Job,
    StatefulSet,
    Workload,
)
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.owned_pods import created_at
from schedviz.simulation.outcomes.workloads import why_blocked
from schedviz.simulation.queues import NotAdmitted
from schedviz.simulation.store.overdue_pods import overdue_pods
from schedviz.simulation.store.recorded_refusals import RecordedRefusal
from schedviz.words import counted

_ADD_EVENTS = "Its Events may: add those of `kubectl get events -A -o yaml`."
_POD_SECURITY = "pod-security.kubernetes.io/enforce"


def wanted_by(members: Members, state: ClusterState) -> int:
    workload = members.observed
    if members.id.kind == BARE:
        has_failed = members.refusal or members.rejected or overdue(members.terminating, state)
        return int(bool(members.active or has_failed))
    if not members.is_as_dumped:
        return state.workloads.size_of(members.id)
    if workload and workload.metadata.deletion_timestamp:
        return 0
    if isinstance(workload, Job):
        return _wanted_by_job(workload, members)
    size = max(state.workloads.size_of(members.id), 0 if workload else len(members.active))
    if isinstance(workload, DaemonSet):
        had = len(state.initial.ownership.members.get(members.id, ()))
        desired = workload.status.desired_number_scheduled
        return max(size, min(desired, size + desired - had))
    if workload is None:
        stated = max((each.replicas or 0 for each in members.dumped.replica_sets), default=0)
        return max(size, stated, len(members.active) + _is_one_short(members, state))
    return size


def uncreated_stop(
    members: Members, wanted: int, others: Sequence[Stop], state: ClusterState
) -> Stop | None:
    """`others` are the stops of the pods that it has."""
    reconciler = members.reconciler
    created = len(members.active)
    lacking = wanted - created
    lead = f"It has {created:,} of {counted(wanted, 'pod')}"
    if lacking <= 0:
        is_rollout = wanted and members.latest
        lead = "Its rollout can make no further pod" if is_rollout else "It can make no more pods"
    namespace = members.id.namespace
    catalog = state.snapshot.catalog

    refusal = members.refusal
    if isinstance(refusal, KubeletRejection):
        return rejected_stop(members.rejected, members.template, state)
    if isinstance(refusal, NotAdmitted):
        return never_admitted_stop(refusal, lacking)
    if isinstance(refusal, RecordedRefusal):
        return recorded_stop(lead, Quote(refusal.source, refusal.cause), namespace, max(1, lacking))
    quote = _recorded_refusal(members, lacking, state)
    if refusal and not quote:
        is_itself = reconciler is None or state.store.quotas.why_refused(reconciler.workload)
        return played_stop(
            "It is not created" if is_itself else lead, refusal, namespace, max(1, lacking)
        )
    if reconciler and reconciler.is_halted:
        return Stop(Stage.CONTROLLER, why_blocked(reconciler, state), uncreated=max(0, lacking))
    if members.dumped.queued and not created:
        return waiting_record_stop(members.dumped.queued[0], catalog)
    job = members.latest
    if isinstance(job, Job) and job.spec.suspend and lacking > 0 and members.is_as_dumped:
        return suspended_job_stop(job, wanted, catalog)
    if quote:
        return recorded_stop(lead, quote, namespace, max(1, lacking))
    if members.rejected and (lacking > 0 or _is_sent_to_a_node_again(members, others)):
        return rejected_stop(members.rejected, members.template, state)
    if lacking > 0 and (late := overdue(members.terminating, state)):
        return terminating_stop(late, state, None if members.id.kind == BARE else members.id.kind)
    if lacking > len(members.terminating):
        return _by_its_controller(members, lead, lacking, others, state)
    return None if others else _past_its_deadline(members)


def _is_one_short(members: Members, state: ClusterState) -> bool:
    """What the pods and Events of a workload that is not in the input can tell."""
    is_stranded = not members.active and bool(overdue(members.terminating, state))
    was_refused = any(_still_holds(each, members, 0, state) for each in members.dumped.failures)
    return is_stranded or was_refused or _was_last_rejected(members)


def _wanted_by_job(job: Job, members: Members) -> int:
    has_failed_in_the_run = members.reconciler and members.reconciler.message
    if has_failed_in_the_run:
        return 0
    phases = Counter(pod.status.phase for pod in members.dumped.finished)
    if job.has_ended:
        return int(bool(members.rejected) and not phases["Succeeded"] and not job.status.succeeded)
    # With no status it may have finished long ago, and its pods be gone.
    is_under_way = job.status.start_time or job.status.active or members.active
    if is_under_way or job.spec.suspend or members.dumped.failures or members.rejected:
        return job.spec.at_once(max(job.status.succeeded, phases["Succeeded"]))
    return 0


def _recorded_refusal(members: Members, lacking: int, state: ClusterState) -> Quote | None:
    """The API server's last refusal, if the pods that it concerns are still lacking."""
    if not members.is_as_dumped:
        return None
    sets = members.dumped.replica_sets
    sizes = Counter(
        pod.metadata.controller.name for pod in members.active if pod.metadata.controller
    )
    short: list[Workload] = [each for each in sets if (each.replicas or 0) > sizes[each.name]]
    has_made_pods = not all(pod.observed for pod in members.active)
    if members.observed and (lacking > 0 or not (sets or has_made_pods)):
        short.append(members.observed)
    for workload in short:
        condition = workload.status.condition("ReplicaFailure")
        if condition and condition.status == "True" and condition.reason != "FailedDelete":
            return quote_condition(workload, condition)
    for event in sorted(members.dumped.failures, key=lambda each: each.time, reverse=True):
        if _still_holds(event, members, lacking, state):
            return quote_event(event)
    return None


def _still_holds(event: Event, members: Members, lacking: int, state: ClusterState) -> bool:
    """An Event outlives its cause by an hour, so it counts only if nothing was made since."""
    about = event.involved_object
    maker = state.initial.catalog.of_kind(about.kind).get(f"{members.id.namespace}/{about.name}")
    if maker and maker.metadata.uid and about.uid not in ("", maker.metadata.uid):
        return False
    own = [pod for pod in members.active if _is_made_by(pod, about.name)]
    if about.kind == "CronJob":
        jobs = state.initial.catalog.within(Job, members.id.namespace)
        return not _any_since(event, [job for job in jobs if _is_made_by(job, about.name)])
    if isinstance(maker, Workload) and about.kind == "ReplicaSet":
        return (maker.replicas or 0) > len(own)
    if maker:
        return lacking > 0
    # Its object is not in the input. Either it is gone, or the dump has no such kind.
    if state.initial.catalog.of_kind(about.kind):
        return False
    return lacking > 0 or not _any_since(event, [*members.active, *members.dumped.finished])


def _is_made_by(found: Object, name: str) -> bool:
    owner = found.metadata.controller
    return owner is not None and owner.name == name


def _any_since(event: Event, objects: Sequence[Object]) -> bool:
    times = (each.metadata.creation_timestamp for each in objects)
    return any(time is None or time > event.time for time in times)


def _was_last_rejected(members: Members) -> bool:
    """With only pods to go by, a rejected one that is newer than the rest has no replacement."""
    if not members.rejected:
        return False
    others = (*members.active, *(p for p in members.dumped.finished if p.status.phase != "Failed"))
    return all(created_at(pod) < created_at(members.rejected[-1]) for pod in others)


def _is_sent_to_a_node_again(members: Members, others: Sequence[Stop]) -> bool:
    """Its controller replaces each rejected pod at once, so a dump may catch the next on its way."""
    template = members.template
    unstarted = (pod for stop in others for pod in stop.pods if not pod.status.container_statuses)
    nodes = {pod.spec.node_name for pod in members.rejected}
    return (template is None or bool(template.node_name)) and any(
        pod.spec.node_name in nodes for pod in unstarted
    )


def overdue(terminating: Sequence[Pod], state: ClusterState) -> list[Pod]:
    """The terminating pods that will not go, or should have gone by now."""
    late = state.initial.derive(overdue_pods) if terminating else {}
    store = state.store
    bound = (pod for pod in terminating if store.node_of(pod.key))
    return [pod for pod in bound if pod.key in late or store.is_stuck_terminating(pod.key)]


def _by_its_controller(
    members: Members, lead: str, lacking: int, others: Sequence[Stop], state: ClusterState
) -> Stop | None:
    """None if the likeliest cause is that the input has only some of the cluster's pods."""
    workload = members.latest
    if workload is None:
        return None

    def stop(text: str, stage: Stage = Stage.CONTROLLER) -> Stop:
        return Stop(stage, text, uncreated=lacking)

    is_ordered = (
        isinstance(workload, StatefulSet) and workload.spec.pod_management_policy != "Parallel"
    )
    if is_ordered and others:
        waiting = counted(lacking, "more waits", "more wait")
        return stop(f"It starts its pods in order, so {waiting} to be created.", others[0].stage)
    if isinstance(workload, Deployment) and workload.spec.paused and not members.active:
        return stop(f"{lead}, as it is paused.")
    if not members.is_as_dumped:
        return None

    status = workload.status
    ready = status.ready_replicas or status.number_ready or status.active
    wanted = len(members.active) + lacking
    if ready >= wanted:
        return None
    if status.created >= wanted:
        text = f"Its status says that {ready:,} of {counted(wanted, 'pod is', 'pods are')} ready."
        return None if others else stop(f"{text} The input lacks the pods that would tell why.")
    if isinstance(workload, Job) and status.failed:
        return stop(f"{lead}, as it waits to retry after a pod failed.", Stage.CONTAINER)
    if refusal := _refusal_of_another(workload, members, state):
        return played_stop(lead, refusal, members.id.namespace, lacking)
    if status.is_blank and not members.active:
        return None
    text = f"{lead}, and the input does not say why."
    if level := state.snapshot.catalog.namespace_labels(workload.namespace).get(_POD_SECURITY):
        text += f" Its namespace enforces the Pod Security level {level}." * (level != "privileged")
    return stop(text if state.initial.catalog.of_kind("Event") else f"{text} {_ADD_EVENTS}")


def _refusal_of_another(
    workload: Workload, members: Members, state: ClusterState
) -> FieldError | None:
    """What the admission that schedviz plays would say to its next pod."""
    template = workload.template
    if template is None or (workload.status.is_blank and not members.active):
        return None
    metadata = ObjectMeta(
        f"{workload.name}-next", "", workload.namespace, "", template.metadata.labels
    )
    return state.fork().store.refusal_of(Pod(metadata, template.spec))


def _past_its_deadline(members: Members) -> Stop | None:
    """A rollout that its controller has given up on, though no pod shows why."""
    workload = members.observed
    progress = workload and workload.status.condition("Progressing")
    is_untouched = members.is_as_dumped and all(pod.observed for pod in members.active)
    if not (workload and progress and progress.status == "False" and is_untouched):
        return None
    text = "Its rollout has stopped making progress, and the input does not show why."
    return Stop(Stage.CONTROLLER, text, quotes=[quote_condition(workload, progress)])
