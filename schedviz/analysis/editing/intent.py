"""Works out what a user means by editing an object.

An object from a dump is taken as already running, so an edit to it would otherwise change no pod.
"""

from typing import TypeVar, cast

from msgspec.structs import replace

from schedviz.inputs.applying.workloads import as_written
from schedviz.inputs.pruning.templates import digest_if_whole
from schedviz.kube.apiserver.pod_updates import is_update
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import Object
from schedviz.kube.objects import Node, PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.templates import DIGEST, marked, with_template
from schedviz.kube.workloads import Workload
from schedviz.simulation.store.pod_updates import as_new

T = TypeVar("T", bound=Object)


def without_digest(found: T) -> T:
    """A workload's digest and status are no part of what the user wrote.

    `with_digest_of` puts them back.
    """
    if not isinstance(found, Workload):
        return found
    found = as_written(found) if found.observed else found
    template = found.template
    if not template:
        return found
    kept = {key: value for key, value in template.metadata.annotations.items() if key != DIGEST}
    metadata = replace(template.metadata, annotations=kept)
    return with_template(found, replace(template, metadata=metadata))


def with_digest_of(before: Object, written: T) -> T:
    """What was pruned stays as it was, unless the text brings such fields of its own."""
    if not isinstance(before, Workload) or not isinstance(written, Workload):
        return written
    old = before.template
    new = written.template
    if old and new and new.metadata.annotations.get(DIGEST) == digest_if_whole(new):
        digest = old.metadata.annotations.get(DIGEST, new.metadata.annotations[DIGEST])
        written = with_template(written, marked(new, DIGEST, digest))
    return cast(T, before) if before.observed and written == as_written(before) else written


def as_meant(before: Object, written: Object) -> tuple[Object, str]:
    """The object to run in place of a changed one, and a word on it. Raises FieldError."""
    if isinstance(before, Workload) and isinstance(written, Workload):
        return _applied(before, written)
    if isinstance(before, Pod) and isinstance(written, Pod) and written.observed:
        return _resubmitted(before, written)
    if isinstance(before, PodDisruptionBudget) and isinstance(written, PodDisruptionBudget):
        blank = PodDisruptionBudget().status
        if before.spec != written.spec and blank != before.status == written.status:
            return replace(written, status=blank), "Its status is worked out again."
    if isinstance(before, Node) and isinstance(written, Node):
        new = {*written.spec.taints} - {*before.spec.taints}
        if any(taint.effect == "NoExecute" for taint in new):
            return written, "Its pods stay. A taint step would evict them."
    return written, ""


def on_adding(found: Object) -> str:
    if found.observed and isinstance(found, Workload):
        return "It counts as already running, and makes no pods. If it is new, remove its creationTimestamp."
    if isinstance(found, Pod) and found.spec.node_name:
        return f"It runs on {found.spec.node_name}, unchecked. To schedule it, remove its nodeName."
    return ""


def on_removing(found: Object) -> str:
    if isinstance(found, Node):
        return "Any pods on it are left out. A drain or fail step would move them."
    if isinstance(found, Workload) and found.observed:
        return "Its pods stay. A delete step would remove them too."
    if isinstance(found, Pod) and found.metadata.controller:
        return "Nothing replaces it. To have its owner replace it, use a delete step instead."
    return ""


def _applied(before: Workload, written: Workload) -> tuple[Workload, str]:
    owner = written.metadata.controller
    if owner and written.is_part_of_a_deployment:
        raise FieldError("", f"{owner.kind} {owner.name} would undo this change; edit that instead")
    if not before.observed and not written.observed:
        return written, ""
    metadata = replace(written.metadata, uid="", creation_timestamp=None)
    rolls = " Its template has changed." if as_written(before).template != written.template else ""
    return replace(written, metadata=metadata), f"It is applied, as by kubectl apply.{rolls}"


def _resubmitted(before: Pod, written: Pod) -> tuple[Pod, str]:
    owner = written.metadata.controller
    alone = f" Other pods of its {owner.kind} do not change." if owner else ""
    is_same = (before.spec, before.metadata.labels) == (written.spec, written.metadata.labels)
    if is_same or (before.spec.node_name and is_update(before.spec, written.spec)):
        return written, f"It changes in place.{alone}"
    if not before.spec.node_name:
        return as_new(before, written), f"It is submitted again.{alone}"
    return as_new(before, written), f"A running pod cannot change so, and is made anew.{alone}"
