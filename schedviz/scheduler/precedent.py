"""Lets a run take an earlier run's choices, for as long as the two have gone the same way."""

from collections.abc import Mapping

from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.registry import BUILT_IN
from schedviz.scheduler.state.changes import Change, Move


class Precedent:
    """Both runs must have the same start. An attempt that follows it has an empty trace.

    Equal logs mean equal snapshots, on which the same pod is given the same node.
    """

    def __init__(self, log: list[Change], profiles: Mapping[str, Profile]) -> None:
        self._log = log if all(map(_depends_only_on_the_snapshot, profiles.values())) else []
        self._agreed = 0

    def node_for(self, attempt: Attempt) -> int | None:
        """None if the nodes have to be judged."""
        snapshot, pod, now = attempt.cycle.snapshot, attempt.pod, attempt.position
        since = slice(self._agreed, now)
        if now >= len(self._log) or snapshot.log[since] != self._log[since]:
            self._log, self._agreed = [], now
            return None
        self._agreed, then = now, self._log[now]
        if not isinstance(then, Move) or (then.action, then.pod) != ("place", pod.key):
            return None
        # Reserve binds claims by what Filter found out, so a pod with any must be judged.
        has_claims = any(each.claim_name(pod.object.name) is not None for each in pod.spec.volumes)
        return None if has_claims or pod.spec.resource_claims else snapshot.nodes.index[then.node]


def _depends_only_on_the_snapshot(profile: Profile) -> bool:
    """Sampling carries on from the last search, and others' code may keep state of its own."""
    is_built_in = all(BUILT_IN.get(name) is type(each) for name, each in profile.plugins.items())
    return is_built_in and profile.sample_percentage is None and not profile.extenders
