"""Tells when a retry would only repeat a pod's last failure, so that it need not be played.

Each pod that a DaemonSet replaces wakes every pod that lacks room, and by their turn its like has
taken its place.
"""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import NamedTuple

import numpy as np

from schedviz.kube.meta import fingerprint
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.scheduler.cycle.attempt import Attempt, Outcome
from schedviz.scheduler.plugins.inter_pod_affinity.terms import (
    required_affinity,
    required_anti_affinity,
)
from schedviz.scheduler.plugins.node_ports import host_ports_of
from schedviz.scheduler.plugins.node_resources.usage import holdings_of
from schedviz.scheduler.plugins.pod_topology_spread.constraints import SpreadBase
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.registry import BUILT_IN
from schedviz.scheduler.state.forking import Forkable
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.scheduler.state.templates import Template

# Pods count by their moves. A budget only ranks victims, and a pod that failed had none.
_UNSEEN_BY_FILTERS = (Pod, PodDisruptionBudget)


class _Failure(NamedTuple):
    """What a pod failed on: the cluster after so many moves and events, seen by these labels."""

    moves: int
    events: int
    label_keys: tuple[str, ...]


class Repeats(Forkable):
    """Each pod's last failure, for as long as the cluster looks the same to that pod."""

    def __init__(self, snapshot: Snapshot, profiles: Mapping[str, Profile]) -> None:
        self._snapshot = snapshot
        self._can_tell = all(map(_depends_only_on_the_cluster, profiles.values()))
        self._failures: dict[int, _Failure] = {}  # By row, so an updated pod has none.
        self._judged_at = -1  # The length of the log for which `_verdicts` hold.
        self._verdicts: dict[_Failure, bool] = {}

    def forget(self) -> None:
        self._failures.clear()

    def note(self, attempt: Attempt) -> None:
        """Call this as each attempt ends."""
        snapshot = self._snapshot
        self._failures.pop(attempt.pod.row, None)
        has_failed = attempt.outcome is Outcome.UNSCHEDULABLE and attempt.stop is None
        changed_nothing = attempt.position == len(snapshot.log)
        if self._can_tell and has_failed and changed_nothing and not snapshot.nominations:
            self._failures[attempt.pod.row] = self._as_of_now(_label_keys_read_for(attempt))

    def would_fail_alike(self, pod: PodInfo) -> bool:
        failure = self._failures.get(pod.row)
        if failure is None or self._snapshot.nominations:
            return False
        if self._judged_at != len(self._snapshot.log):
            self._judged_at = len(self._snapshot.log)
            self._verdicts = {}
        if failure not in self._verdicts:
            self._verdicts[failure] = _looks_as_it_did(self._snapshot, failure)
        if not self._verdicts[failure]:
            return False
        self._failures[pod.row] = self._as_of_now(failure.label_keys)
        return True

    def _as_of_now(self, label_keys: tuple[str, ...]) -> _Failure:
        return _Failure(len(self._snapshot.moves), len(self._snapshot.events), label_keys)


def _depends_only_on_the_cluster(profile: Profile) -> bool:
    """An added plugin or an extender may read anything, and each sample moves the next one's start."""
    is_built_in = all(BUILT_IN.get(name) is type(each) for name, each in profile.plugins.items())
    return is_built_in and profile.sample_percentage is None


def _label_keys_read_for(attempt: Attempt) -> tuple[str, ...]:
    """The labels of other pods that a filter reads for this one."""
    template = attempt.pod.template
    terms = (*template.derive(required_affinity), *template.derive(required_anti_affinity))
    selectors = [each.selector for each in terms]
    spread = attempt.profile.plugins.get("PodTopologySpread")
    if isinstance(spread, SpreadBase):
        selectors += (each.selector for each in spread.constraints(attempt.cycle, "DoNotSchedule"))
    return tuple(sorted({requirement.key for each in selectors for requirement in each}))


def _looks_as_it_did(snapshot: Snapshot, then: _Failure) -> bool:
    """Whether each pod that has since left a node has its like there, and nothing else is new."""
    moves = snapshot.moves.since(then.moves)
    if np.bincount(moves.nodes, moves.signs).any():
        return False
    for event in snapshot.events[then.events :]:
        if not isinstance(event.new or event.old, _UNSEEN_BY_FILTERS):
            return False
    balance: Counter[Hashable] = Counter()
    for row, node, sign in snapshot.moves.plain[then.moves :]:
        pod = snapshot.pods.infos[row]
        labels = tuple(map(pod.labels.get, then.label_keys))
        owner = pod.object.metadata.controller  # An answer tells daemons from other pods.
        footprint = pod.template.derive(_footprint)
        balance[node, footprint, labels, owner and owner.kind, pod.object.terminating] += sign
    return not any(balance.values())


def _footprint(template: Template) -> Hashable:
    """All that filters and preemption read in the spec of a pod that is on a node."""
    spec = template.spec
    return (
        template.namespace,
        spec.priority or 0,
        frozenset(template.derive(holdings_of).items()),
        frozenset(host_ports_of(spec, template.release)),
        frozenset(template.derive(required_anti_affinity)),
        fingerprint((spec.volumes, spec.resource_claims)),
    )
