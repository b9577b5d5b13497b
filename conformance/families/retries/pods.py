"""Obstacles that lie in other pods."""

from conformance.families.draft import REQUIRED
from conformance.families.retries.stage import (
    Stage,
    Steps,
    apply,
    containers,
    delete,
    node,
    relabel,
)
from conformance.objects import HOSTNAME, ZONE, Object


def _rule(app: str, key: str) -> Object:
    return {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key}


def taken_port(stage: Stage) -> Steps:
    def listening(port: int, protocol: str = "TCP") -> list[Object]:
        return containers(ports=[{"containerPort": port, "hostPort": port, "protocol": protocol}])

    port = 8000 + len(stage.name)
    stage.spec["containers"] = listening(port)
    holders = [
        stage.resident(f"on-{on}", on, containers=listening(port)) for on in stage.draft.nodes
    ]
    others = [
        stage.resident("udp", stage.any_node(), containers=listening(port, "UDP")),
        stage.resident("next", stage.any_node(), containers=listening(port + 100)),
    ]
    stage.settle(*holders, *others)
    return Steps([delete(each) for each in others], [delete(holders[1]), stage.add_node()])


def missing_friend(stage: Stage) -> Steps:
    friend, key = f"{stage.name}-friend", stage.draft.one(HOSTNAME, ZONE)
    stage.spec["affinity"] = {"podAffinity": {REQUIRED: [_rule(friend, key)]}}
    stranger = stage.resident("stranger", stage.any_node())
    abroad = stage.resident("abroad", stage.any_node(), friend)
    abroad["metadata"]["namespace"] = "lab"
    stage.settle(stranger)
    near_misses = [
        apply(abroad),
        relabel(stranger, app="another"),
        stage.add_node(),
        stage.label(**{ZONE: "zone-d"}),
    ]
    arrival = apply(stage.resident("friend", stage.any_node(), friend))
    return Steps(near_misses, [arrival, relabel(stranger, app=friend)])


def rivals_everywhere(stage: Stage) -> Steps:
    rival = f"{stage.name}-rival"
    stage.spec["affinity"] = {"podAntiAffinity": {REQUIRED: [_rule(rival, HOSTNAME)]}}
    rivals = [stage.resident(f"on-{on}", on, rival) for on in stage.draft.nodes]
    spare = stage.resident("spare", stage.any_node(), rival)
    stage.settle(*rivals, spare)
    near_misses = [
        delete(spare),
        relabel(rivals[0], rev="r2"),
        apply(stage.resident("late", stage.draft.nodes[0], rival)),
    ]
    return Steps(
        near_misses, [delete(rivals[1]), relabel(rivals[2], app="other"), stage.add_node()]
    )


def shunned_everywhere(stage: Stage) -> Steps:
    affinity = {"podAntiAffinity": {REQUIRED: [_rule(stage.name, HOSTNAME)]}}
    hosts = [stage.resident(f"on-{on}", on, affinity=affinity) for on in stage.draft.nodes]
    stage.settle(*hosts)
    near_misses = [relabel(hosts[0], app="another"), relabel(stage.pod, rev="r2")]
    return Steps(near_misses, [delete(hosts[1]), relabel(stage.pod, app="other"), stage.add_node()])


def skewed_zones(stage: Stage) -> Steps:
    """The only empty zone has no usable node."""
    hard = {"maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
    stage.spec["topologySpreadConstraints"] = [_rule(stage.name, ZONE) | hard]
    barred = node(f"{stage.name}-barred", "zone-z", taints=[{"key": "no", "effect": "NoSchedule"}])
    peers = [stage.resident(f"on-{on}", on, stage.name) for on in stage.draft.nodes]
    stage.settle(barred, *peers)
    near_misses = [
        apply(stage.resident("late", stage.draft.nodes[0], stage.name)),
        relabel(peers[0], rev="r2"),
        relabel(stage.pod, rev="r2"),
        stage.add_node(),
    ]
    cures = [
        delete(peers[1]),
        relabel(peers[2], app="other"),
        relabel(barred, **{ZONE: "zone-a"}),
        delete(barred),
    ]
    return Steps(near_misses, cures)
