"""Finds the change after which a workload's pods were created, or were no longer wanted."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from schedviz.analysis.live.episodes.changes import OUT_OF_ORDER, Change
from schedviz.analysis.live.episodes.records import Cause, Ending, EndingKind
from schedviz.analysis.live.episodes.wording import what_happened
from schedviz.analysis.stuck.refusals import EXCEEDED
from schedviz.analysis.stuck.stops import Stage
from schedviz.kube import kueue
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import ResourceList
from schedviz.kube.objects import LimitRange, Namespace, PriorityClass, ResourceQuota, RuntimeClass
from schedviz.kube.quantity import parse_quantity
from schedviz.kube.workloads import Deployment, Job, Workload
from schedviz.simulation.ownership import WorkloadId
from schedviz.words import listed

_POD_SECURITY = "pod-security.kubernetes.io/enforce"


def is_kept(change: Change, namespaces: Iterable[str]) -> bool:
    """Whether it could end such a wait. `namespaces` are those in which one is open."""
    old, new = change.old, change.new
    subject = change.subject
    if isinstance(subject, Workload):
        return not subject.is_part_of_a_deployment and bool(_edit_of(change))
    if isinstance(old, ResourceQuota) and isinstance(new, ResourceQuota):
        return old.status.hard != new.status.hard or new.namespace in namespaces
    if isinstance(subject, kueue.Workload):
        return _is_admitted(new) and not _is_admitted(old)
    return isinstance(
        subject, ResourceQuota | LimitRange | Namespace | PriorityClass | RuntimeClass
    )


def _edit_of(change: Change) -> str:
    """What was done to a workload that can end a wait of its own. It reads on from the title."""
    old, new = change.old, change.new
    if not isinstance(old, Workload):
        return ""
    if not isinstance(new, Workload) or (_is_going(new) and not _is_going(old)):
        return "was deleted"
    if isinstance(old, Job) and isinstance(new, Job):
        if bool(old.spec.suspend) != bool(new.spec.suspend):
            return "was suspended" if new.spec.suspend else "was resumed"
        if new.has_ended and not old.has_ended:
            return "ended"
    was_paused = isinstance(old, Deployment) and old.spec.paused
    if was_paused and isinstance(new, Deployment) and not new.spec.paused:
        return "was resumed"
    if old.template != new.template:
        return "got a new template"
    if (new.replicas or 0) < (old.replicas or 0):
        return f"was scaled from {old.replicas:,} to {new.replicas or 0:,}"
    return ""


def ending_of_deleted(workload: WorkloadId, changes: Iterable[Change]) -> Ending:
    """For a waiting pod that was deleted. `changes` are those since it began, newest first."""
    text = "It was deleted before it got a node"
    edit = next((each for each in changes if WorkloadId.of(each.subject) == workload), None)
    if edit is None:
        return Ending(EndingKind.DELETED, f"{text}.")
    title = edit.subject.title
    return Ending(EndingKind.DELETED, f"{text}, after {title} {_edit_of(edit)}.", edit.time, title)


def ending_of_uncreated(
    workload: WorkloadId, cause: Cause, changes: Iterable[Change], created: datetime | None
) -> Ending:
    """`changes` are newest first. `created` is when the workload last got a pod, if it has."""
    for change in changes:
        led_to_a_pod = created is not None and change.time <= created + OUT_OF_ORDER
        told = _of_the_workload(workload, change)
        if led_to_a_pod and not told:
            told = _of_a_quota(workload, cause, change) or _of_admission(workload, cause, change)
        if told:
            return Ending(*told, change.time, change.subject.title)
    if created and cause.stage is Stage.ADMISSION:
        text = "Its pods began to be accepted. What changed is not known, as schedviz watches no"
        return Ending(EndingKind.UNKNOWN, f"{text} webhooks, policies or ServiceAccounts.")
    what = "Its pods were created" if created else "It no longer lacks pods"
    return Ending(EndingKind.UNKNOWN, f"{what}, and no change that schedviz saw says why.")


def _of_the_workload(workload: WorkloadId, change: Change) -> tuple[EndingKind, str] | None:
    subject = change.subject
    if isinstance(subject, kueue.Workload):
        owners = (
            (each.kind, subject.namespace, each.name) for each in subject.metadata.owner_references
        )
        return (EndingKind.ADMITTED, "Kueue admitted it.") if workload[:3] in owners else None
    if WorkloadId.of(subject) != workload:
        return None
    edit = _edit_of(change)
    if edit == "was resumed" and kueue.QUEUE_LABEL in subject.metadata.labels:
        return EndingKind.ADMITTED, "Kueue admitted it."
    kinds = {"was deleted": EndingKind.DELETED, "was resumed": EndingKind.ADMITTED}
    return kinds.get(edit, EndingKind.OTHER_CHANGE), f"{subject.title} {edit}."


def _of_a_quota(
    workload: WorkloadId, cause: Cause, change: Change
) -> tuple[EndingKind, str] | None:
    """If the quota that refused the pod had no room for it before, and has after."""
    old, new = change.old, change.new
    refusal = EXCEEDED.search(" ".join(each.text for each in cause.quotes))
    if not (refusal and isinstance(old, ResourceQuota)):
        return None
    asked = _amounts(refusal[2])
    lacked = _lacked(old, asked)
    if old.key != f"{workload.namespace}/{refusal[1]}" or not lacked:
        return None
    if not isinstance(new, ResourceQuota):
        return EndingKind.QUOTA_FREED, f"Quota {old.key} was deleted."
    if _lacked(new, asked):
        return None
    if raised := _moves(lacked, old.status.hard, new.status.hard):
        return EndingKind.QUOTA_FREED, f"Quota {old.key} was raised: {raised}."
    freed = _moves(lacked, old.status.used, new.status.used)
    return EndingKind.QUOTA_FREED, f"Less of quota {old.key} was in use: {freed}."


def _of_admission(
    workload: WorkloadId, cause: Cause, change: Change
) -> tuple[EndingKind, str] | None:
    """If it is to the very thing that the refusal names."""
    subject = change.subject
    if isinstance(subject, LimitRange):
        is_named = "LimitRange" in cause.text and subject.namespace == workload.namespace
    elif isinstance(subject, Namespace):
        levels = {e and e.metadata.labels.get(_POD_SECURITY) for e in (change.old, change.new)}
        is_own = subject.name == workload.namespace
        is_named = "Pod Security" in cause.text and is_own and len(levels) > 1
    else:
        is_named = change.old is None and f"{subject.kind} {subject.name} " in cause.text
    return (EndingKind.ADMITTED, f"{what_happened(change)}.") if is_named else None


def _amounts(written: str) -> ResourceList:
    with suppress(ValueError):  # The message may have been cut short.
        pairs = (each.partition("=") for each in written.split(","))
        return {name: parse_quantity(text) for name, _, text in pairs}
    return {}


def _lacked(quota: ResourceQuota, asked: ResourceList) -> list[str]:
    """By its status, which is what the API server goes by."""
    hard, used = quota.status.hard, quota.status.used
    return [
        name
        for name, amount in asked.items()
        if name in hard and name in used and used[name].milli + amount.milli > hard[name].milli
    ]


def _moves(names: list[str], old: ResourceList, new: ResourceList) -> str:
    moved = (name for name in names if old.get(name) != new.get(name))
    return listed(
        [f"{name} went from {old[name]} to {new.get(name, 'no limit')}" for name in moved]
    )


def _is_admitted(record: ClusterObject | None) -> bool:
    return isinstance(record, kueue.Workload) and record.status.is_true("Admitted")


def _is_going(workload: Workload) -> bool:
    return workload.metadata.deletion_timestamp is not None
