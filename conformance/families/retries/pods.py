"""Obstacles that lie in other pods."""

from conformance.families.draft import REQUIRED
from conformance.families.retries.builders import (
    Steps,
    WaitingPod,
    apply,
    containers,
    delete,
    node,
    relabel,
)
from conformance.objects import HOSTNAME, ZONE, Object


def _rule(app: str, key: str) -> Object:
    return {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key}


def taken_port(waiting: WaitingPod) -> Steps:
    def listening(port: int, protocol: str = "TCP") -> list[Object]:
        return containers(ports=[{"containerPort": port, "hostPort": port, "protocol": protocol}])

    port = 8000 + len(waiting.name)
    waiting.spec["containers"] = listening(port)
    holders = [
        waiting.resident(f"on-{on}", on, containers=listening(port)) for on in waiting.draft.nodes
    ]
    others = [
        waiting.resident("udp", waiting.any_node(), containers=listening(port, "UDP")),
        waiting.resident("next", waiting.any_node(), containers=listening(port + 100)),
    ]
    waiting.settle(*holders, *others)
    return Steps([delete(each) for each in others], [delete(holders[1]), waiting.add_node()])


def missing_friend(waiting: WaitingPod) -> Steps:
    friend, key = f"{waiting.name}-friend", waiting.draft.one(HOSTNAME, ZONE)
    waiting.spec["affinity"] = {"podAffinity": {REQUIRED: [_rule(friend, key)]}}
    stranger = waiting.resident("stranger", waiting.any_node())
    abroad = waiting.resident("abroad", waiting.any_node(), friend)
    abroad["metadata"]["namespace"] = "lab"
    waiting.settle(stranger)
    near_misses = [
        apply(abroad),
        relabel(stranger, app="another"),
        waiting.add_node(),
        waiting.label(**{ZONE: "zone-d"}),
    ]
    arrival = apply(waiting.resident("friend", waiting.any_node(), friend))
    return Steps(near_misses, [arrival, relabel(stranger, app=friend)])


def rivals_everywhere(waiting: WaitingPod) -> Steps:
    rival = f"{waiting.name}-rival"
    waiting.spec["affinity"] = {"podAntiAffinity": {REQUIRED: [_rule(rival, HOSTNAME)]}}
    rivals = [waiting.resident(f"on-{on}", on, rival) for on in waiting.draft.nodes]
    spare = waiting.resident("spare", waiting.any_node(), rival)
    waiting.settle(*rivals, spare)
    near_misses = [
        delete(spare),
        relabel(rivals[0], rev="r2"),
        apply(waiting.resident("late", waiting.draft.nodes[0], rival)),
    ]
    return Steps(
        near_misses, [delete(rivals[1]), relabel(rivals[2], app="other"), waiting.add_node()]
    )


def shunned_everywhere(waiting: WaitingPod) -> Steps:
    affinity = {"podAntiAffinity": {REQUIRED: [_rule(waiting.name, HOSTNAME)]}}
    hosts = [waiting.resident(f"on-{on}", on, affinity=affinity) for on in waiting.draft.nodes]
    waiting.settle(*hosts)
    near_misses = [relabel(hosts[0], app="another"), relabel(waiting.pod, rev="r2")]
    return Steps(
        near_misses, [delete(hosts[1]), relabel(waiting.pod, app="other"), waiting.add_node()]
    )


def skewed_zones(waiting: WaitingPod) -> Steps:
    """The only empty zone has no usable node."""
    hard = {"maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
    waiting.spec["topologySpreadConstraints"] = [_rule(waiting.name, ZONE) | hard]
    barred = node(
        f"{waiting.name}-barred", "zone-z", taints=[{"key": "no", "effect": "NoSchedule"}]
    )
    peers = [waiting.resident(f"on-{on}", on, waiting.name) for on in waiting.draft.nodes]
    waiting.settle(barred, *peers)
    near_misses = [
        apply(waiting.resident("late", waiting.draft.nodes[0], waiting.name)),
        relabel(peers[0], rev="r2"),
        relabel(waiting.pod, rev="r2"),
        waiting.add_node(),
    ]
    cures = [
        delete(peers[1]),
        relabel(peers[2], app="other"),
        relabel(barred, **{ZONE: "zone-a"}),
        delete(barred),
    ]
    return Steps(near_misses, cures)
