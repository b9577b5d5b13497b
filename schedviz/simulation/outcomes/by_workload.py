"""Names many pods in few words."""

from collections import Counter
from collections.abc import Sequence

from schedviz.kube.pods import Pod
from schedviz.simulation.cluster_state import ClusterState
from schedviz.words import listed

_MOST_NAMED = 3


def by_workload(pods: Sequence[Pod], state: ClusterState) -> str:
    """A few by name, or else as "14 pods (9 of shop/web, 2 of shop/api and 3 more)"."""
    owners = Counter(state.workloads.owner_of(pod) for pod in pods)
    largest = [(owner, count) for owner, count in owners.most_common() if owner][:_MOST_NAMED]
    if len(pods) < _MOST_NAMED or not largest:
        return listed([pod.key for pod in pods], _MOST_NAMED)
    if len(owners) == 1:
        return f"{len(pods):,} pods of {largest[0][0]}"
    parts = [f"{count:,} of {owner.key}" for owner, count in largest]
    if others := len(pods) - sum(count for _, count in largest):
        parts.append(f"{others:,} more")
    return f"{len(pods):,} pods ({listed(parts, len(parts))})"
