"""Gives a DaemonSet a priority. Its pod can go to only one node, so other pods must make way."""

from collections.abc import Iterator

from msgspec.structs import replace

from schedviz.analysis.fixes.remedy import Cost, Remedy
from schedviz.analysis.fixes.target import FixTarget
from schedviz.kube.daemons import is_daemon
from schedviz.kube.objects import PriorityClass
from schedviz.kube.pods import Pod, PodSpec

HIGHEST_USER_PRIORITY = 1_000_000_000

_NODE_CRITICAL = "system-node-critical"
_NEW_CLASS = "node-agents"
_USUAL_VALUE = 1_000_000


def raise_priority(target: FixTarget, node: str) -> Iterator[Remedy]:
    """Above the node's ordinary pods: by a class that DaemonSets there have, or else by a new one."""
    there = target.state.store.pods_on(node)
    ordinary = [
        pod
        for pod in there
        if not _belongs_to_node(pod) and _priority(pod) <= HIGHEST_USER_PRIORITY
    ]
    if not target.reconciler or not ordinary:
        return
    highest = max(map(_priority, ordinary))
    if _priority(target.pod) > highest and target.pod.spec.preemption_policy != "Never":
        return
    name = _class_of_daemons(there, highest)
    if not name and (target.pod.namespace == "kube-system" or highest == HIGHEST_USER_PRIORITY):
        name = _NODE_CRITICAL
    text = f"give the DaemonSet a higher priority, with the class {name}"
    step = None
    if not name:
        name = _NEW_CLASS
        while target.state.snapshot.catalog.get(PriorityClass, name):
            name += "-2"
        value = max(_USUAL_VALUE, highest + 1)
        text = f"give the DaemonSet a priority of {value:,}, with a new PriorityClass {name}"
        kind = {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass"}
        step = {"apply": [kind | {"metadata": {"name": name}, "value": value}]}

    def edit(spec: PodSpec) -> PodSpec:
        return replace(spec, priority_class_name=name, priority=None, preemption_policy=None)

    yield Remedy(
        "priority",
        text,
        Cost.SLIGHT,
        "From then on its pods preempt others on any full node, even past their budgets.",
        edit=edit,
        step=step,
        removed=tuple(ordinary),
    )


def _class_of_daemons(pods: list[Pod], above: int) -> str:
    """The lowest that would do. The system's classes are for what a node cannot run without."""
    classes = [
        (_priority(pod), pod.spec.priority_class_name)
        for pod in filter(_belongs_to_node, pods)
        if above < _priority(pod) <= HIGHEST_USER_PRIORITY and pod.spec.preemption_policy != "Never"
    ]
    return min(classes, default=(0, ""))[1]


def _belongs_to_node(pod: Pod) -> bool:
    return pod.is_mirror or is_daemon(pod)


def _priority(pod: Pod) -> int:
    return pod.spec.priority or 0
