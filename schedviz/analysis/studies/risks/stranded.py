"""Puts a pod that has nowhere to go down to one root cause, by its obstacles."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

import numpy as np

from schedviz.analysis.explain.answers.constraints import Obstacles
from schedviz.analysis.studies.risks.causes import RiskType
from schedviz.kube.objects import HOSTNAME_LABEL
from schedviz.kube.selectors import NodeSelector
from schedviz.kube.storage import PersistentVolume, PersistentVolumeClaim
from schedviz.kube.taints import Taint
from schedviz.scheduler.arrays import Mask, count, is_anywhere, nowhere
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.framework.obstacles import Nature, Obstacle
from schedviz.scheduler.plugins.inter_pod_affinity.obstacles import AffinityRule
from schedviz.scheduler.plugins.node_affinity.obstacles import LabelRequirement
from schedviz.scheduler.plugins.node_ports import HostPort
from schedviz.scheduler.plugins.node_resources.obstacles import Shortage
from schedviz.scheduler.plugins.pod_topology_spread.obstacles import Skew
from schedviz.scheduler.plugins.volumes.claims import claim_names, find_claim
from schedviz.scheduler.plugins.volumes.zone import places_of

_VOLUME_PLUGINS = ("VolumeBinding", "VolumeZone")


class Stranding(NamedTuple):
    """Why no node takes a pod. The types that are about a pool are those for the loss of a node."""

    type: RiskType
    facts: dict[str, object]
    obstacle: Obstacle | None = None


def obstacles_of(attempt: Attempt) -> list[Obstacle]:
    return Obstacles(attempt).all if attempt.filtering and attempt.trace.node_count else []


def why_stranded(
    attempt: Attempt, obstacles: list[Obstacle], lost: Mask, only_static: bool = False
) -> Stranding | None:
    """None if some node that is not lost has no obstacle.

    Taints come first, as they say which nodes are on offer at all. Then comes what no other pod's
    leaving would cure, then the rules between pods, and room last.
    """
    size = len(lost)
    taints = [each for each in obstacles if isinstance(each.subject, Taint)]
    left = ~lost & ~_union(taints, size)
    if not is_anywhere(left):
        return Stranding(RiskType.ONLY_NODE, {})
    for nature in (Nature.STATIC,) if only_static else Nature:
        own = [each for each in obstacles if each.nature is nature]
        if not is_anywhere(left & ~_union(own, size)):
            return _put_down_to(_widest(own, left), attempt)
        left = left & ~_union(own, size)
    return None


def _widest(obstacles: list[Obstacle], left: Mask) -> Obstacle:
    """Among equals a volume, as the pod's own rules are easier to change than where its data is."""
    return max(
        obstacles, key=lambda each: (count(each.nodes & left), each.plugin in _VOLUME_PLUGINS)
    )


def _put_down_to(obstacle: Obstacle, attempt: Attempt) -> Stranding:
    type = RiskType.UNSCHEDULABLE
    facts: dict[str, object] = {"plugin": obstacle.plugin}
    match obstacle.subject:
        case Shortage() as shortage:
            type, facts = RiskType.NODE_CAPACITY, {"resource": shortage.resource}
        case LabelRequirement() as wanted:
            source = "nodeSelector" if wanted.is_in_selector else "node affinity"
            type = RiskType.NODE_SELECTOR
            facts = {"rule": f"{source} {wanted.requirement}", "key": wanted.requirement.key}
        case AffinityRule() as rule:
            type = RiskType.POD_AFFINITY if rule.relation == "affinity" else RiskType.ANTI_AFFINITY
            facts = {"key": rule.term.topology_key, "isOwn": rule.relation == "anti_affinity"}
        case Skew() as skew:
            type, facts = RiskType.SPREAD, {"key": skew.counts.topology.key}
        case HostPort() as port:
            type, facts = RiskType.HOST_PORT, {"port": str(port)}
        case subject if isinstance(subject, NodeSelector) or obstacle.plugin == "NodeAffinity":
            type, facts = RiskType.NODE_SELECTOR, {"rule": "node affinity"}
        case subject if obstacle.plugin in _VOLUME_PLUGINS:
            type, facts = RiskType.VOLUME, _about_volume(subject, attempt)
        case _ if obstacle.plugin == "NodeVolumeLimits":
            type, facts = RiskType.NODE_CAPACITY, {"resource": "volume attachments"}
    if type is RiskType.NODE_SELECTOR and obstacle.nodes.all():
        facts["isMetNowhere"] = True
    return Stranding(type, facts, obstacle)


def _about_volume(subject: object, attempt: Attempt) -> dict[str, object]:
    cycle = attempt.cycle
    claims = [subject] if isinstance(subject, PersistentVolumeClaim) else []
    claims += filter(None, (find_claim(cycle, name) for name in claim_names(cycle.pod)))
    for claim in claims:
        volume = cycle.snapshot.catalog.get(PersistentVolume, claim.spec.volume_name)
        if volume and (place := _place_of(volume)):
            return {"claim": claim.name, "place": place}
        if claim is subject:
            break
    return {"claim": claims[0].name if claims else "", "place": ""}


def _place_of(volume: PersistentVolume) -> str:
    """What it is tied to: "node", "zone" or "region". Empty if that is not plain."""
    required = volume.spec.node_affinity.required
    terms = required.node_selector_terms if required else ()
    keys = [each.key for term in terms for each in term.match_expressions]
    keys += places_of(volume)
    if any(key == HOSTNAME_LABEL or key.endswith(("node", "nodename", "hostname")) for key in keys):
        return "node"
    return next((each for each in ("zone", "region") if any(k.endswith(each) for k in keys)), "")


def _union(obstacles: Iterable[Obstacle], size: int) -> Mask:
    return reduce(np.logical_or, (each.nodes for each in obstacles), nowhere(size))
