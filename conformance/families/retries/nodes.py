"""Obstacles that lie in the nodes, or in the pod itself."""

from conformance.families.retries.builders import (
    Steps,
    WaitingPod,
    apply,
    containers,
    delete,
    node,
    patch,
)
from conformance.objects import Object

# A patch replaces the list, and the API server refuses to let go of those that admission added.
_USUAL_TOLERATIONS = [
    {"key": f"node.kubernetes.io/{state}", "operator": "Exists"}
    | {"effect": "NoExecute", "tolerationSeconds": 300}
    for state in ("not-ready", "unreachable")
]


def _tolerate(waiting: WaitingPod, *keys: str) -> Object:
    added = [{"key": key, "operator": "Exists"} for key in keys]
    return patch(waiting.pod, spec={"tolerations": [*_USUAL_TOLERATIONS, *added]})


def _resize(waiting: WaitingPod, **amounts: str) -> Object:
    target = node(waiting.any_node(), "")
    return patch(target, status={"capacity": amounts, "allocatable": amounts})


def full_nodes(waiting: WaitingPod) -> Steps:
    waiting.spec["containers"] = containers("3")
    hogs = [
        waiting.resident(f"hog-{on}", on, containers=containers("1500m"))
        for on in waiting.draft.nodes
    ]
    small = waiting.resident("small", waiting.any_node())
    waiting.settle(*hogs, small)
    near_misses = [
        delete(small),
        _resize(waiting, memory="16Gi"),
        _resize(waiting, cpu="4100m"),
        _resize(waiting, cpu="3900m"),
        _resize(waiting, pods="200"),
        apply(node(f"{waiting.name}-tiny", "zone-a", cpu="1")),
    ]
    return Steps(near_misses, [delete(hogs[0]), _resize(waiting, cpu="8"), waiting.add_node()])


def tainted_nodes(waiting: WaitingPod) -> Steps:
    key = f"{waiting.name}-only"
    for each in waiting.draft.all("Node"):
        each["spec"].setdefault("taints", []).append(
            {"key": key, "value": "a", "effect": "NoSchedule"}
        )
    near_misses = [
        waiting.taint(f"{key}=b:NoSchedule"),
        waiting.add_node(),
        _tolerate(waiting, "other"),
    ]
    cures = [
        {"taint": {"nodes": [waiting.any_node()], "taint": f"{key}:NoSchedule-"}},
        _tolerate(waiting, "other", key),
        apply(node(f"{waiting.name}-clean", "zone-a")),
    ]
    return Steps(near_misses, cures)


def cordoned_nodes(waiting: WaitingPod) -> Steps:
    for each in waiting.draft.all("Node"):
        each["spec"]["unschedulable"] = True
    near_misses = [
        apply(node(f"{waiting.name}-closed", "zone-a", unschedulable=True)),
        _tolerate(waiting, "other"),
        waiting.taint("spot=true:NoSchedule"),
    ]
    cures = [
        {"uncordon": {"nodes": [waiting.any_node()]}},
        waiting.add_node(),
        _tolerate(waiting, "other", "node.kubernetes.io/unschedulable"),
    ]
    return Steps(near_misses, cures)


def missing_label(waiting: WaitingPod) -> Steps:
    waiting.spec["nodeSelector"] = {waiting.name: "yes"}
    labelled = node(f"{waiting.name}-home", "zone-b")
    labelled["metadata"]["labels"][waiting.name] = "yes"
    near_misses = [waiting.label(**{waiting.name: "no"}), waiting.add_node()]
    return Steps(near_misses, [waiting.label(**{waiting.name: "yes"}), apply(labelled)])


def scheduling_gates(waiting: WaitingPod) -> Steps:
    waiting.spec["schedulingGates"] = [
        {"name": "example.com/quota"},
        {"name": "example.com/budget"},
    ]
    one_less = [{"name": "example.com/quota", "$patch": "delete"}]
    near_misses = [patch(waiting.pod, spec={"schedulingGates": one_less}), waiting.add_node()]
    return Steps(near_misses, [patch(waiting.pod, spec={"schedulingGates": None})])
