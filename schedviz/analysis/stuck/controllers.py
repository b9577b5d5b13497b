"""The stops of workloads that lack pods, when nothing is known to have refused any."""

from collections.abc import Sequence

from schedviz.analysis.stuck.members import Members
from schedviz.analysis.stuck.recorded import quote_condition
from schedviz.analysis.stuck.refusals import played_stop
from schedviz.analysis.stuck.stops import Stage, Stop
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import ObjectMeta
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import (
    Deployment,
    Job,
    StatefulSet,
    Workload,
)
from schedviz.simulation.cluster_state import ClusterState
from schedviz.words import counted

_ADD_EVENTS = "Its Events may: add those of `kubectl get events -A -o yaml`."
_POD_SECURITY = "pod-security.kubernetes.io/enforce"


def controller_stop(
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
        text = f"It starts its pods in order, so {waiting} to be created."
        return Stop(others[0].stage, text, uncreated=lacking, uncertain=others[0].uncertain)
    if is_ordered and not all(pod.spec.node_name for pod in members.active):
        return None  # It was waiting for a pod that the run has placed, and would now go on.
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
    is_snapshot = state.initial.bundle.captured_at is not None  # So it asked for them.
    has_events = is_snapshot or state.initial.catalog.of_kind("Event")
    return stop(text if has_events else f"{text} {_ADD_EVENTS}")


def stalled_rollout_stop(members: Members) -> Stop | None:
    """A rollout that its controller has given up on, though no pod shows why."""
    workload = members.observed
    progress = workload and workload.status.condition("Progressing")
    is_untouched = members.is_as_dumped and all(pod.observed for pod in members.active)
    if not (workload and progress and progress.status == "False" and is_untouched):
        return None
    text = "Its rollout has stopped making progress, and the input does not show why."
    return Stop(Stage.CONTROLLER, text, quotes=[quote_condition(workload, progress)])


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
