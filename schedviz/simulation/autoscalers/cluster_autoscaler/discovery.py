"""Finds an input's node groups, and pairs the clouds' names for them with the nodes' labels."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from schedviz.kube.cluster_autoscaler import NodeGroupStatus
from schedviz.kube.karpenter import NODE_POOL_LABEL
from schedviz.kube.objects import ZONE_LABEL, Node
from schedviz.kube.pools import AKS_LABELS, EKS_LABELS, GKE_LABELS, POOL_LABELS
from schedviz.simulation.autoscalers.cluster_autoscaler.gke import (
    from_instance_group,
    with_empty_pools_named,
    with_total_limits,
)
from schedviz.simulation.autoscalers.cluster_autoscaler.node_group import (
    NodeGroup,
    is_a_worker,
    labelled_group,
    machine_of,
)
from schedviz.simulation.autoscalers.cluster_autoscaler.settings import settings_of
from schedviz.simulation.initial_state import InitialState

_EKSCTL_CLUSTER = "alpha.eksctl.io/cluster-name"
_UUID = r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# How each cloud names a pool's group, and the label that the pool's nodes have.
_NAMINGS = (
    (re.compile(rf"eks-(?P<pool>.+)-{_UUID}"), EKS_LABELS[0]),
    (re.compile(r"eksctl-.+?-nodegroup-(?P<pool>.+)-NodeGroup-\w+"), EKS_LABELS[1]),
    (re.compile(r"aks-(?P<pool>[a-z0-9]+)-\d+-vmss\w*", re.IGNORECASE), AKS_LABELS[0]),
    (re.compile(r"(?<![a-z0-9])(?P<pool>[a-z0-9]+)/Standard_\w+"), AKS_LABELS[0]),
)


class _Pool(NamedTuple):
    group: NodeGroup
    members: list[Node]


def groups_in(initial: InitialState) -> tuple[NodeGroup, ...]:
    """Those that the status or the flags size, and then the other pools, which have no maximum."""
    return initial.derive(_groups)


def is_played(initial: InitialState) -> bool:
    """Whether the input tells what node groups it has. A Scenario's own pools that grow take its place."""
    settings = settings_of(initial)
    if settings.has_the_pools or any(pool.max for pool in initial.pools):
        return settings.has_the_pools
    return bool(settings.flags.nodes or (settings.status and not settings.status.is_initializing))


def _groups(initial: InitialState) -> tuple[NodeGroup, ...]:
    nodes = [each for each in initial.nodes.objects if NODE_POOL_LABEL not in each.metadata.labels]
    pools = _pools(nodes)
    statuses = _statuses(initial) if is_played(initial) else []
    found = _with_the_rest([_take(each, pools, nodes) for each in statuses], pools, nodes)
    sized = [_with_status(*each) for each in zip(found, statuses, strict=True)]
    sized = with_total_limits(with_empty_pools_named(sized))
    return tuple(_named([*sized, *(each.group for each in pools)]))


def _statuses(initial: InitialState) -> list[NodeGroupStatus]:
    """A flag has the last word on a group's bounds, as it may be a change."""
    settings = settings_of(initial)
    found = {each.name: each for each in settings.status.node_groups} if settings.status else {}
    for flag in settings.flags.nodes:
        least, most, name = flag.split(":", 2)
        known = found.get(name, NodeGroupStatus(name))
        found[name] = replace(known, min_size=int(least), max_size=int(most))
    return list(found.values())


def _pools(nodes: list[Node]) -> list[_Pool]:
    """By their labels alone. GKE has a group for each zone of a pool."""
    members = defaultdict(list)
    for node in nodes:
        labels = node.metadata.labels
        if key := next((key for key in POOL_LABELS if labels.get(key)), None):
            zone = labels.get(ZONE_LABEL, "") if key in GKE_LABELS else ""
            members[key, labels[key], zone].append(node)
    pools = []
    for place, found in members.items():
        cluster = found[0].metadata.labels.get(_EKSCTL_CLUSTER, "")
        pools.append(_Pool(replace(labelled_group(*place), cluster=cluster), found))
    return pools


def _take(status: NodeGroupStatus, pools: list[_Pool], nodes: list[Node]) -> _Pool:
    """The group that the cloud names so, with its nodes. It leaves `pools`."""
    id = status.name
    guess = _from_name(id)
    named = [n for n in nodes if machine_of(n).startswith(guess.prefix)] if guess.prefix else []
    # Such as DigitalOcean's id for a pool, or Hetzner's name for one.
    labelled = [] if guess.provider else [n for n in nodes if id in n.metadata.labels.values()]
    if not named and len(labelled) == status.registered:
        named = labelled
        guess = replace(guess, nodes=tuple(node.name for node in named))
    # kOps adds the cluster's name, and an AKS scale set for Windows has just three letters more.
    names = (guess.pool, id.partition(".")[0], id.removeprefix("aks"))
    for pool in pools:
        if guess.provider == "GKE":
            is_the_one = bool(named) and named[0] in pool.members
        else:
            is_the_one = pool.group.pool in names or pool.members == named
        if is_the_one:
            pools.remove(pool)
            return pool
    return _Pool(replace(guess, unseen=status.registered), named)


def _with_the_rest(found: list[_Pool], pools: list[_Pool], nodes: list[Node]) -> list[_Pool]:
    """Gives the one group whose nodes are missing all that are left over, if it counts as many."""
    missing = [each for each in found if not each.members and each.group.unseen]
    taken = {node.name for each in found for node in each.members}
    rest = [node for node in nodes if node.name not in taken and is_a_worker(node)]
    if len(missing) != 1 or missing[0].group.unseen != len(rest):
        return found
    paired = next((each for each in pools if each.members == rest), None)
    if paired:
        pools.remove(paired)
    else:
        paired = _Pool(replace(missing[0].group, nodes=tuple(node.name for node in rest)), rest)
    return [paired if each is missing[0] else each for each in found]


def _with_status(found: _Pool, status: NodeGroupStatus) -> NodeGroup:
    return replace(
        found.group,
        id=status.name,
        status=status,
        min=status.min_size,
        max=max(status.min_size, status.max_size),
        unseen=max(0, status.registered - len(found.members)),
    )


def _from_name(id: str) -> NodeGroup:
    """As far as the cloud's name tells."""
    for naming, key in _NAMINGS:
        if found := naming.fullmatch(id):
            return labelled_group(key, found["pool"])
    if group := from_instance_group(id):
        return group
    name = id.rpartition("/")[2] or id  # Such as Cluster API's MachineDeployment/default/md-0.
    return NodeGroup(name, pool=name, prefix=f"{name}-")


def _named(groups: list[NodeGroup]) -> Iterator[NodeGroup]:
    """No two alike."""
    counts = Counter(each.name for each in groups)
    taken: set[str] = set()
    for group in groups:
        name = f"{group.name}/{group.zone}" if counts[group.name] > 1 and group.zone else group.name
        name = group.id or f"{name}/{len(taken)}" if name in taken else name
        taken.add(name)
        yield replace(group, name=name)
