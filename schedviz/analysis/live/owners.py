"""The workloads of a moment's pods, for callers that have no run to ask."""

from collections import defaultdict
from collections.abc import Iterable

from schedviz.analysis.stuck.members import BARE
from schedviz.inputs.live.deltas import Moment
from schedviz.kube.argo import Rollout
from schedviz.kube.meta import OwnerReference
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Deployment, ReplicaSet
from schedviz.scheduler.state.catalog import Catalog
from schedviz.simulation.ownership import Ownership, WorkloadId


def workload_of(pod: Pod, moment: Moment) -> WorkloadId:
    """As a report's `stuck` names it, so a bare pod stands for itself."""
    return _owner_of(pod, moment) or WorkloadId(BARE, pod.namespace, pod.name)


def by_workload(pods: Iterable[Pod], moment: Moment) -> dict[WorkloadId, list[Pod]]:
    owners: dict[tuple[str, OwnerReference | None], WorkloadId | None] = {}
    grouped = defaultdict(list)
    for pod in pods:
        reference = pod.namespace, pod.metadata.controller
        if reference not in owners:
            owners[reference] = _owner_of(pod, moment)
        grouped[owners[reference] or WorkloadId(BARE, pod.namespace, pod.name)].append(pod)
    return dict(grouped)


def _owner_of(pod: Pod, moment: Moment) -> WorkloadId | None:
    reference = pod.metadata.controller
    if reference is None or reference.kind == BARE:
        return None
    key = f"{pod.namespace}/{reference.name}"
    stem = key.rpartition("-")[0]
    parents = (moment.get(ReplicaSet, key), moment.get(Deployment, stem), moment.get(Rollout, stem))
    return Ownership((), Catalog(filter(None, parents))).owner_of(pod)
