"""Tells a scheduling gate that a controller manages, which no fix may remove."""

from schedviz.analysis.fixes.target import FixTarget
from schedviz.simulation.controllers.workloads.differences import is_inferred

# Who lifts a gate, and when, by how its name begins.
_LIFTERS = {
    "kueue.x-k8s.io/topology": ("Kueue", "once it has chosen the pod's place in the topology"),
    "kueue.x-k8s.io/": ("Kueue", "once its queue has the quota to admit the pod"),
    "scheduling.volcano.sh/": ("Volcano", "once its queue has room for the pod"),
    "ApplicationAwareQuotaGate": ("Application Aware Quota", "once the quota has room for the pod"),
    "multiarch.openshift.io/": (
        "The Multiarch Tuning Operator",
        "once it has read the pod's images",
    ),
    "gke.io/topology-aware": ("GKE's topology scheduler", "once it has nodes for the whole job"),
    "grove.io/": ("Grove", "once the pod's gang is complete"),
    "org.instaslice/": ("InstaSlice", "once it has made the pod's GPU slice"),
}


def why_gate_must_stay(target: FixTarget) -> str:
    """Empty if the pod has no gate, or only ones that its author wrote and nothing known manages."""
    for gate in target.pod.spec.scheduling_gates:
        if lifter := _lifter_of(gate.name, target):
            who, when = lifter
            return (
                f"{who} lifts the gate {gate.name} {when}. "
                "Removing it by hand would go behind that controller's back, so no fix does."
            )
    return ""


def _lifter_of(gate: str, target: FixTarget) -> tuple[str, str] | None:
    for start, lifter in _LIFTERS.items():
        if gate.startswith(start):
            return lifter
    when = "when it is ready for the pod to run"
    if target.owner and not target.owner.is_known:
        return f"The operator of {target.owner}", when
    template = target.reconciler.workload.template if target.reconciler else None
    if not template or is_inferred(template):
        return None
    if all(each.name != gate for each in template.spec.scheduling_gates):
        return "The controller whose webhook added it", when
    return None
