"""Scenarios in which two pods wait, while steps that do and do not help them go by.

The first pod's obstacle goes by the seed, so that consecutive seeds cover them all.
"""

from collections.abc import Callable

from conformance.families.draft import ZONES, Draft
from conformance.families.retries import builders, devices, nodes, pods, volumes
from conformance.families.retries.builders import NAMESPACE, Steps, WaitingPod
from conformance.families.storage import DRIVER
from conformance.objects import Object

OBSTACLES: list[Callable[[WaitingPod], Steps]] = [
    nodes.full_nodes,
    nodes.tainted_nodes,
    nodes.cordoned_nodes,
    nodes.missing_label,
    nodes.scheduling_gates,
    pods.taken_port,
    pods.missing_friend,
    pods.rivals_everywhere,
    pods.shunned_everywhere,
    pods.skewed_zones,
    volumes.missing_claim,
    volumes.no_local_volume,
    volumes.unbound_immediate_claim,
    volumes.no_storage_capacity,
    volumes.volume_in_another_zone,
    volumes.claim_in_use,
    volumes.attachment_limit,
    devices.missing_device_claim,
    devices.missing_device_class,
    devices.missing_device,
    devices.taken_device,
]


def retries(draft: Draft) -> None:
    _set_up(draft)
    obstacles = {
        "first": OBSTACLES[draft.number % len(OBSTACLES)],
        "second": draft.choice(OBSTACLES),
    }
    steps, cures = _noise(draft), []
    for name, obstacle in obstacles.items():
        spec = {"priorityClassName": name, "containers": builders.containers()}
        pod = draft.add("Pod", name, NAMESPACE, labels={"app": name}, spec=spec)
        planned = obstacle(WaitingPod(draft, pod))
        steps += planned.near_misses
        cures.append(draft.choice(planned.cures))
    draft.shuffle(steps)
    draft.shuffle(cures)
    if any("cordon" in step for step in steps):  # It might stand in a cure's way.
        steps.append({"uncordon": {"nodes": ["node-3"]}})
    scenario = {"apiVersion": "schedviz/v1", "kind": "Scenario", "metadata": {"name": "retries"}}
    draft.objects.append(scenario | {"steps": steps + cures})


def _set_up(draft: Draft) -> None:
    draft.add("Namespace", NAMESPACE)
    draft.add("Namespace", "lab")
    draft.add("PriorityClass", "resident", value=1000)
    draft.add("PriorityClass", "first", value=200, preemptionPolicy="Never")
    draft.add("PriorityClass", "second", value=100)
    draft.add("StorageClass", "eager", provisioner=DRIVER)
    draft.nodes = ["node-1", "node-2", "node-3"]
    draft.objects += map(builders.node, draft.nodes, ZONES)


def _noise(draft: Draft) -> list[Object]:
    """Changes that are aimed at neither pod."""
    bystander = builders.resident("bystander", draft.choice(draft.nodes))
    leaver = builders.resident("leaver", draft.choice(draft.nodes))
    draft.objects += [bystander, leaver]
    changes = [
        builders.delete(leaver),
        builders.relabel(bystander, rev="r2"),
        builders.apply(builders.resident("newcomer", draft.choice(draft.nodes))),
        {"label": {"nodes": [draft.choice(draft.nodes)], "labels": {"rack": "r1"}}},
        {"taint": {"nodes": [draft.choice(draft.nodes)], "taint": "old=true:PreferNoSchedule"}},
        {"cordon": {"nodes": ["node-3"]}},
    ]
    return draft.sample(changes, 4)
