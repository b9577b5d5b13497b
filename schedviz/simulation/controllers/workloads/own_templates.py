"""Finds the template that an observed pod was made from, which may not be its workload's newest."""

from typing import NamedTuple

from schedviz.kube.argo import Rollout
from schedviz.kube.pods import Container, Pod
from schedviz.kube.workloads import (
    DaemonSet,
    Deployment,
    Job,
    PodTemplate,
    ReplicaSet,
    StatefulSet,
    Workload,
)
from schedviz.simulation.controllers.workloads.pod_factory import REVISION_HASH, own_labels
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.ownership import WorkloadId

_PARENTS = ("Deployment", "Rollout")


class OwnTemplate(NamedTuple):
    """The template of a pod's revision."""

    template: PodTemplate
    is_certain: bool  # If not, the pod only looks as if it was made from it.
    is_likely: bool = True  # False if its workload leaves old pods in place.


def own_template(pod: Pod, initial: InitialState) -> OwnTemplate | None:
    owner = pod.metadata.controller
    if owner is None or owner.is_custom or not pod.observed:
        return None
    known = initial.observed_workloads
    workload = known.get(WorkloadId(owner.kind, pod.namespace, owner.name))
    if owner.kind == "ReplicaSet" and not (workload and workload.template):
        stored = initial.catalog.get(ReplicaSet, owner.name, pod.namespace)
        if stored and stored.observed and stored.template:
            return OwnTemplate(stored.template, is_certain=True)
        stem = owner.name.rpartition("-")[0]
        parents = (known.get(WorkloadId(kind, pod.namespace, stem)) for kind in _PARENTS)
        workload = next((each for each in parents if each and each.template), None)
    if workload is None or workload.template is None:
        return None
    if isinstance(workload, Job):
        return OwnTemplate(workload.template, is_certain=True)
    if isinstance(workload, StatefulSet) and workload.status.update_revision:
        is_latest = pod.metadata.labels.get(REVISION_HASH) == workload.status.update_revision
        return OwnTemplate(workload.template, is_certain=True) if is_latest else None
    if _could_have_made(workload.template, pod):
        return OwnTemplate(workload.template, is_certain=False, is_likely=not _holds_back(workload))
    return None


def _holds_back(workload: Workload) -> bool:
    if isinstance(workload, StatefulSet | DaemonSet):
        return workload.spec.update_strategy.holds_back
    return isinstance(workload, Deployment | Rollout) and bool(workload.spec.paused)


def _could_have_made(template: PodTemplate, pod: Pod) -> bool:
    """Admission adds to a pod, and may move its images to a mirror, but takes nothing away."""
    images = {each.name: _release(each) for each in pod.spec.containers}
    return (
        all(images.get(each.name) == _release(each) for each in template.spec.containers)
        and own_labels(template.metadata.labels).items() <= pod.metadata.labels.items()
        and template.spec.node_selector.keys() <= pod.spec.node_selector.keys()
    )


def _release(container: Container) -> str:
    return container.image.partition("@")[0].rpartition("/")[2]
