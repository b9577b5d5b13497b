"""OpportunisticBatching: tells when kube-scheduler could reuse a ranking, and so choose otherwise.

Reuse depends on the clock, as a ranking is kept for half a second. So it is remarked on, not played.
"""

import numpy as np

from schedviz.kube.pods import PodAffinity
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.arrays import Ints, highest, zeros
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.plugins.pod_topology_spread.constraints import SpreadBase
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.registry import BUILT_IN

_NO_NODES = zeros(0)


class Batch:
    """A run of replicas that each fill their node, and the ranking from the first of them."""

    def __init__(self) -> None:
        self._first: Attempt | None = None
        self._totals = _NO_NODES  # The first one's, with -1 for each node that has been taken.
        self._latest = 0

    def follow(self, attempt: Attempt, node: int | None) -> None:
        """Call this for every attempt in turn, once its node is chosen."""
        if node is None or attempt.was_nominated or not _has_a_signature(attempt):
            self._first = None
            return
        hinted = self.next_in_line(attempt)
        if node not in hinted:
            self._remark_on(attempt, np.intersect1d(hinted, attempt.feasible))
            self._first = attempt if len(attempt.totals) > 1 else None
            self._totals = attempt.totals.copy()
        if self._first:
            self._totals[self._first.feasible.searchsorted(node)] = -1
            self._latest = node

    def next_in_line(self, attempt: Attempt) -> Ints:
        """The nodes that head what is left of the ranking, if this pod can use it."""
        first = self._first
        if first is None or self._latest in attempt.feasible:
            return _NO_NODES
        if first.pod.template is not attempt.pod.template or first.pod.labels != attempt.pod.labels:
            return _NO_NODES
        best = highest(self._totals)
        return first.feasible[self._totals == best] if best >= 0 else _NO_NODES

    def _remark_on(self, attempt: Attempt, hinted: Ints) -> None:
        """A node that ties with the chosen one needs no remark."""
        others = np.setdiff1d(hinted, attempt.tied)
        if self._first and len(others):
            attempt.trace.remark(
                "with OpportunisticBatching, kube-scheduler may reuse the ranking that it made for "
                f"{self._first.pod.key}, and take {attempt.cycle.snapshot.nodes.names[others[0]]}"
            )


def _has_a_signature(attempt: Attempt) -> bool:
    """Whether every plugin can tell that another pod would be ranked as this one is."""
    release = attempt.cycle.snapshot.release
    if not release.has(Rule.OPPORTUNISTIC_BATCHING) or not _can_sign(attempt.profile):
        return False
    plugins = attempt.profile.plugins
    spec = attempt.pod.spec
    affinities = spec.affinity.pod_affinity, spec.affinity.pod_anti_affinity
    has_pod_terms = any(each != PodAffinity() for each in affinities)
    return not (
        ("InterPodAffinity" in plugins and has_pod_terms)
        or ("PodTopologySpread" in plugins and spec.topology_spread_constraints)
        or ("DynamicResources" in plugins and spec.resource_claims)
    )


def _can_sign(profile: Profile) -> bool:
    spread = profile.plugins.get("PodTopologySpread")
    if isinstance(spread, SpreadBase) and spread.has_defaults:
        return False
    return profile.plugins.keys() <= BUILT_IN.keys()  # No extender, and no plugin that was added.
