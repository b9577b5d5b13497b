"""The scale step: one workload to a number, or one or many to a bound of their autoscalers."""

from schedviz.inputs import scenario
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import FieldError, quoted
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.registry import SCALABLE
from schedviz.simulation.controllers.workloads.scalers import Scaler, all_scalers, scaler_of
from schedviz.simulation.steps.objects import reconciler_named
from schedviz.words import counted, listed

_BOUNDS = {"min": "minimum", "max": "maximum"}


def scale(state: ClusterState, request: scenario.Scale) -> str:
    if not request.name:
        return _scale_all(state, request)
    reconciler = reconciler_named(state, request, SCALABLE)
    id = reconciler.id
    scaler = scaler_of(id, state.snapshot.catalog)
    before = reconciler.wanted
    if isinstance(request.replicas, int):
        asked = request.replicas
        why = ""
    elif scaler:
        asked = _bound(scaler, request)
        why = f", the {_BOUNDS[request.replicas]} of {scaler.title}"
    else:
        raise FieldError("replicas", f"no HorizontalPodAutoscaler in the input targets {id}")
    state.workloads.scale(id, asked)
    if scaler and reconciler.wanted != asked:
        why = f", and not {asked:,}, as {scaler.title} allows {scaler.least:,} to {scaler.most:,}"
    return f"Scaled {id} from {before:,} to {counted(reconciler.wanted, 'replica')}{why}."


def _scale_all(state: ClusterState, request: scenario.Scale) -> str:
    workloads = state.workloads
    scaled = []
    idle = []
    unplayed = []
    before = after = 0
    ids = workloads.ids()
    for scaler in _chosen(state, request):
        id = scaler.target
        if id not in ids or not workloads.can_scale(id):
            unplayed.append(str(id))
        elif workloads.size_of(id) or scaler.starts_from_zero:
            scaled.append(str(id))
            before += workloads.size_of(id)
            workloads.scale(id, _bound(scaler, request))
            after += workloads.size_of(id)
        else:
            idle.append(str(id))
    bound = _BOUNDS[str(request.replicas)]
    parts = [f"No workload can be scaled to its autoscaler's {bound}."]
    if scaled:
        whose = "their autoscalers'" if scaled[1:] else "its autoscaler's"
        parts = [
            f"Scaled {listed(scaled)} to {whose} {bound}, "
            f"from {before:,} to {counted(after, 'replica')}."
        ]
    if idle:
        parts.append(f"Left {listed(idle)} at 0 replicas, where autoscaling is off.")
    if unplayed:
        parts.append(f"Left out {listed(unplayed)}, which schedviz cannot scale.")
    for title in unplayed:
        before_title = "An autoscaler may add pods to "
        after_title = ", which the input lacks or whose kind schedviz cannot scale."
        state.notices.post_about("Autoscaler", before_title, title, after_title)
    return " ".join(parts)


def _chosen(state: ClusterState, request: scenario.Scale) -> list[Scaler]:
    scalers = all_scalers(state.snapshot.catalog)
    if not scalers:
        raise FieldError("replicas", "the input has no HorizontalPodAutoscaler")
    chosen = [each for each in scalers if request.namespace in ("", each.target.namespace)]
    if not chosen:
        hint = did_you_mean(request.namespace, {each.target.namespace for each in scalers})
        cause = f"no HorizontalPodAutoscaler is in namespace {quoted(request.namespace)}{hint}"
        raise FieldError("namespace", cause)
    return chosen


def _bound(scaler: Scaler, request: scenario.Scale) -> int:
    return scaler.most if request.replicas == "max" else scaler.least
