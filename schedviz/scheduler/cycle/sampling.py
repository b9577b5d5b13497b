"""percentageOfNodesToScore: look at nodes in turn, and stop once enough of them fit."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from itertools import zip_longest
from operator import and_

import numpy as np

from schedviz.kube.objects import BETA_REGION_LABEL, BETA_ZONE_LABEL, REGION_LABEL, ZONE_LABEL, Node
from schedviz.scheduler.arrays import Ints, Mask, count, everywhere, indices
from schedviz.scheduler.cycle.filtering import Filtering
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.state.nodes import NodeTable

# kube-scheduler never settles for fewer feasible nodes than this.
LEAST_WANTED = 100


class Sampler:
    """Picks the nodes that a cycle looks at.

    Each search starts where the last one, of any profile, left off.
    """

    def __init__(self) -> None:
        self._start = 0

    def visit(self, profile: Profile, nodes: NodeTable, filtering: Filtering) -> Mask | None:
        """The nodes that this search looks at, or None for all."""
        narrowed = filtering.before.narrowed.values()
        if filtering.before.refusal:
            return None
        if profile.sample_percentage is None:
            if narrowed:  # It looks at all that are left, which moves the start by as many.
                self._start = (self._start + count(reduce(and_, narrowed))) % len(nodes)
            return None
        order = nodes.derive(_zone_order_of_arrivals)
        for allowed in narrowed:
            order = order[allowed[order]]
        order = np.roll(order, -self._start)
        fitting = indices(filtering.feasible[order])
        wanted = sample_size(profile, profile.sample_percentage, len(order))
        # The search ends at the first fitting node too many, which is thrown away.
        stop = int(fitting[wanted]) if wanted < len(fitting) else len(order)
        self._start = (self._start + stop) % len(nodes)
        if stop == len(order):
            return None
        visited = everywhere(len(nodes))
        visited[order[stop:]] = False
        return visited


def sample_size(profile: Profile, percentage: int, candidates: int) -> int:
    """How many nodes must fit for a search to stop. With 0, the scheduler chooses the share."""
    verbs = (each.config.filter_verb or each.config.prioritize_verb for each in profile.extenders)
    if not profile.score and not any(verbs):
        return 1
    percentage = percentage or max(5, 50 - candidates // 125)
    return max(LEAST_WANTED, candidates * percentage // 100)


def _zone_order_of_arrivals(nodes: NodeTable) -> Ints:
    return zone_order(nodes, nodes.in_arrival_order)


def zone_order(nodes: NodeTable, arrivals: Iterable[Node]) -> Ints:
    """One node from each zone in turn, so that a sample spans the zones."""
    zones = defaultdict(list)
    for node in arrivals:
        labels = node.metadata.labels
        zone = labels.get(BETA_ZONE_LABEL, labels.get(ZONE_LABEL, ""))
        region = labels.get(BETA_REGION_LABEL, labels.get(REGION_LABEL, ""))
        zones[region, zone].append(nodes.index[node.name])
    turns = zip_longest(*zones.values())
    return np.array([node for turn in turns for node in turn if node is not None])
