"""Tells the change that ended a wait, as a user would."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from schedviz.analysis.live.episodes.causes import is_startup_taint
from schedviz.analysis.live.episodes.changes import Change
from schedviz.analysis.live.episodes.records import Ending, EndingKind
from schedviz.kube.objects import NOT_READY_TAINT, UNREACHABLE_TAINT, Node
from schedviz.kube.pods import Pod
from schedviz.kube.storage import PersistentVolume, PersistentVolumeClaim
from schedviz.kube.taints import CORDON
from schedviz.simulation.autoscalers.karpenter.nodes.in_flight import TIME_TO_START
from schedviz.words import duration, listed

_NOTICEABLE = timedelta(seconds=2)  # A creation is stamped to the second.

_Told = tuple[EndingKind, str]


def ending_by(change: Change, pod: Pod, node: str) -> Ending:
    """For the change after which the pod fitted the node."""
    kind, text = _told(change, pod, node)
    return Ending(kind, text, change.time, change.subject.title)


def what_happened(change: Change) -> str:
    verb = "changed" if change.old and change.new else "created" if change.new else "deleted"
    return f"{change.subject.title} was {verb}"


def binds_a_claim_of(pod: Pod, change: Change) -> bool:
    old, new = change.old, change.new
    if not isinstance(new, PersistentVolumeClaim) or not new.is_bound:
        return False
    was_bound = isinstance(old, PersistentVolumeClaim) and old.is_bound
    return not was_bound and new.namespace == pod.namespace and new.name in pod.claim_names


def _told(change: Change, pod: Pod, node: str) -> _Told:
    old, new = change.old, change.new
    if isinstance(new, Node):
        return _of_node(old if isinstance(old, Node) else None, new, change.time)
    if isinstance(old, Pod) and isinstance(new, Pod) and new.key == pod.key:
        return _of_own_update(old, new)
    if isinstance(change.subject, Pod):
        return _of_another_pod(change, pod, node)
    if isinstance(new, PersistentVolumeClaim) and binds_a_claim_of(pod, change):
        text = f"Its claim {new.name} was bound to the volume {new.spec.volume_name}."
        return EndingKind.VOLUME_BOUND, text
    if isinstance(new, PersistentVolume):
        verb = "became available" if old else "was created"
        return EndingKind.VOLUME_BOUND, f"The volume {new.name} {verb}."
    return EndingKind.OTHER_CHANGE, f"{what_happened(change)}."


def _of_node(old: Node | None, new: Node, time: datetime) -> _Told:
    if old is None:
        return EndingKind.NODE_JOINED, f"Node {new.name} joined."
    lifted = [each for each in old.spec.taints if each not in new.spec.taints]
    what = listed(list(_node_changes(old, new))) or "was changed"
    created = new.metadata.creation_timestamp
    is_young = created is not None and time - created <= TIME_TO_START
    is_starting = any(map(is_startup_taint, lifted)) or old.allocatable.keys() < set(
        new.allocatable
    )
    if created and is_young and is_starting and not old.is_unreachable:
        later = f" {duration(time - created)} later" if time - created >= _NOTICEABLE else ""
        return EndingKind.NODE_JOINED, f"Node {new.name} joined, and {what}{later}."
    return EndingKind.NODE_CHANGED, f"Node {new.name} {what}."


def _node_changes(old: Node, new: Node) -> Iterator[str]:
    lifted = [each for each in old.spec.taints if each not in new.spec.taints]
    unready = [each for each in lifted if each.key in (NOT_READY_TAINT, UNREACHABLE_TAINT)]
    if unready:
        yield "became ready"
    if CORDON in lifted or (old.spec.unschedulable and not new.spec.unschedulable):
        yield "was uncordoned"
    if taints := [str(each) for each in lifted if each not in (*unready, CORDON)]:
        yield f"lost the taint {listed(taints)}"
    if labels := sorted(new.metadata.labels.items() - old.metadata.labels.items()):
        yield f"got the label {listed(['='.join(each) for each in labels])}"
    if labels_lost := sorted(old.metadata.labels.keys() - new.metadata.labels.keys()):
        yield f"lost the label {listed(labels_lost)}"
    grown = [
        f"{amount} {name}"
        for name, amount in new.allocatable.items()
        if amount.milli > (old.allocatable[name].milli if name in old.allocatable else 0)
    ]
    if grown:
        yield f"began to offer {listed(grown)}"


def _of_own_update(old: Pod, new: Pod) -> _Told:
    if old.spec.scheduling_gates:
        gates = listed([gate.name for gate in old.spec.scheduling_gates])
        return EndingKind.GATE_REMOVED, f"Its scheduling gate {gates} was removed."
    if added := [str(e) for e in new.spec.tolerations if e not in old.spec.tolerations]:
        return EndingKind.OTHER_CHANGE, f"It was given a toleration ({'; '.join(added)})."
    if old.status.resource_claim_statuses != new.status.resource_claim_statuses:
        return EndingKind.OTHER_CHANGE, "Its ResourceClaim was created."
    return EndingKind.OTHER_CHANGE, "The pod itself was changed."


def _of_another_pod(change: Change, pod: Pod, node: str) -> _Told:
    old, new = change.old, change.new
    title = change.subject.title
    held = old.spec.node_name if isinstance(old, Pod) else ""
    if not held and isinstance(new, Pod) and new.spec.node_name:
        return EndingKind.OTHER_CHANGE, f"{title} was placed on {new.spec.node_name}."
    if not isinstance(old, Pod):
        return EndingKind.OTHER_CHANGE, f"{what_happened(change)}."
    if not held:
        return EndingKind.OTHER_CHANGE, f"{title} gave up its nomination for {node}."
    if isinstance(new, Pod) and not new.finished and not new.terminating:
        is_relabelled = old.metadata.labels != new.metadata.labels
        verb = "relabelled" if is_relabelled else "resized"
        return EndingKind.OTHER_CHANGE, f"{title} on {held} was {verb}."
    disruption = (new if isinstance(new, Pod) else old).status.condition("DisruptionTarget")
    reason = disruption.reason if disruption and disruption.status == "True" else ""
    if reason == "PreemptionByScheduler" and pod.status.nominated_node_name == held:
        return EndingKind.PREEMPTION, f"It preempted pod {old.key}, which left {held}."
    if reason == "PreemptionByScheduler":
        return EndingKind.PREEMPTION, f"{title} was preempted, and left {held}."
    if reason:
        return EndingKind.POD_LEFT, f"{title} was evicted from {held}."
    # A kubelet marks a deleted pod as finished before the pod goes.
    if isinstance(new, Pod) and not new.terminating:
        verb = "completed" if new.status.phase == "Succeeded" else "failed"
        return EndingKind.POD_LEFT, f"{title} {verb} on {held}."
    return EndingKind.POD_LEFT, f"{title} left {held}."
