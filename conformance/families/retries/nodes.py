"""Obstacles that lie in the nodes, or in the pod itself."""

from conformance.families.retries.stage import Stage, Steps, apply, containers, delete, node, patch
from conformance.objects import Object

# A patch replaces the list, and the API server refuses to let go of those that admission added.
_USUAL_TOLERATIONS = [
    {"key": f"node.kubernetes.io/{state}", "operator": "Exists"}
    | {"effect": "NoExecute", "tolerationSeconds": 300}
    for state in ("not-ready", "unreachable")
]


def _tolerate(stage: Stage, *keys: str) -> Object:
    added = [{"key": key, "operator": "Exists"} for key in keys]
    return patch(stage.pod, spec={"tolerations": [*_USUAL_TOLERATIONS, *added]})


def _resize(stage: Stage, **amounts: str) -> Object:
    target = node(stage.any_node(), "")
    return patch(target, status={"capacity": amounts, "allocatable": amounts})


def full_nodes(stage: Stage) -> Steps:
    stage.spec["containers"] = containers("3")
    hogs = [
        stage.resident(f"hog-{on}", on, containers=containers("1500m")) for on in stage.draft.nodes
    ]
    small = stage.resident("small", stage.any_node())
    stage.settle(*hogs, small)
    near_misses = [
        delete(small),
        _resize(stage, memory="16Gi"),
        _resize(stage, cpu="4100m"),
        _resize(stage, cpu="3900m"),
        _resize(stage, pods="200"),
        apply(node(f"{stage.name}-tiny", "zone-a", cpu="1")),
    ]
    return Steps(near_misses, [delete(hogs[0]), _resize(stage, cpu="8"), stage.add_node()])


def tainted_nodes(stage: Stage) -> Steps:
    key = f"{stage.name}-only"
    for each in stage.draft.all("Node"):
        each["spec"].setdefault("taints", []).append(
            {"key": key, "value": "a", "effect": "NoSchedule"}
        )
    near_misses = [stage.taint(f"{key}=b:NoSchedule"), stage.add_node(), _tolerate(stage, "other")]
    cures = [
        {"taint": {"nodes": [stage.any_node()], "taint": f"{key}:NoSchedule-"}},
        _tolerate(stage, "other", key),
        apply(node(f"{stage.name}-clean", "zone-a")),
    ]
    return Steps(near_misses, cures)


def cordoned_nodes(stage: Stage) -> Steps:
    for each in stage.draft.all("Node"):
        each["spec"]["unschedulable"] = True
    near_misses = [
        apply(node(f"{stage.name}-closed", "zone-a", unschedulable=True)),
        _tolerate(stage, "other"),
        stage.taint("spot=true:NoSchedule"),
    ]
    cures = [
        {"uncordon": {"nodes": [stage.any_node()]}},
        stage.add_node(),
        _tolerate(stage, "other", "node.kubernetes.io/unschedulable"),
    ]
    return Steps(near_misses, cures)


def missing_label(stage: Stage) -> Steps:
    stage.spec["nodeSelector"] = {stage.name: "yes"}
    labelled = node(f"{stage.name}-home", "zone-b")
    labelled["metadata"]["labels"][stage.name] = "yes"
    near_misses = [stage.label(**{stage.name: "no"}), stage.add_node()]
    return Steps(near_misses, [stage.label(**{stage.name: "yes"}), apply(labelled)])


def scheduling_gates(stage: Stage) -> Steps:
    stage.spec["schedulingGates"] = [{"name": "example.com/quota"}, {"name": "example.com/budget"}]
    one_less = [{"name": "example.com/quota", "$patch": "delete"}]
    near_misses = [patch(stage.pod, spec={"schedulingGates": one_less}), stage.add_node()]
    return Steps(near_misses, [patch(stage.pod, spec={"schedulingGates": None})])
