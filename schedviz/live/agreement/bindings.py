"""Finds where in a history a pod got its node.

Nothing is stored for this. A pod says when it was bound, which is near enough to search from.
"""

from datetime import datetime
from itertools import islice

from schedviz.analysis.live.agreement.journal import REACH
from schedviz.clusters import cache
from schedviz.inputs.live.deltas import Delta
from schedviz.kube.pods import Pod
from schedviz.live import history
from schedviz.live.ingest import CLOCK_SKEW
from schedviz.live.models import LiveCluster
from schedviz.live.moments import opened_after

_MOST_DELTAS_READ = 100_000
_MOST_DUMPS_READ = 6


def pod_after(live: LiveCluster, key: str, position: int) -> Pod | None:
    """Raises NoSuchMoment."""

    def load() -> Pod | None:
        delta = delta_with_a_node(live, key, position) if position <= live.position else None
        if delta and isinstance(delta.object, Pod):
            return delta.object
        with opened_after(live, position) as found:
            return found.moment.get(Pod, key)

    return cache.of(live).get(("pod", key, position), load)


def first_seen_bound(live: LiveCluster, pod: Pod, up_to: int) -> int:
    """The first position after which the history has the pod on its node, as it has after `up_to`."""
    key = "first seen bound", pod.key, up_to, live.starts_at
    return cache.of(live).get(key, lambda: _search(live, pod, up_to))


def _search(live: LiveCluster, pod: Pod, up_to: int) -> int:
    assert live.starts_at
    bound_at = time_of_binding(pod)
    stated = max(bound_at or pod.metadata.creation_timestamp or live.starts_at, live.starts_at)
    earliest = min(max(stated - CLOCK_SKEW, live.starts_at), live.changed_at or live.starts_at)
    start = history.position_at(live, earliest)
    oldest = live.keyframes.order_by("position").values_list("position", flat=True)[0]
    after = oldest if earliest == live.starts_at else start
    found = up_to
    for position, delta in islice(history.deltas_between(live, after, up_to), _MOST_DELTAS_READ):
        if bound_at and delta.time - bound_at > CLOCK_SKEW + REACH:
            break
        if delta.key == pod.key and (version := _version_of(pod, delta.object)):
            if version.spec.node_name:
                found = position
                break
            after = position + 1
    listed = live.keyframes.filter(is_dump=True) | live.keyframes.filter(position=oldest)
    listed = listed.filter(position__gte=after, position__lt=found).order_by("position")
    for keyframe in listed[:_MOST_DUMPS_READ].iterator(chunk_size=1):
        version = _version_of(pod, keyframe.load().get(Pod, pod.key))
        if version and version.spec.node_name:
            return keyframe.position
    return found


def delta_with_a_node(live: LiveCluster, key: str, position: int) -> Delta | None:
    """The one at that position, if it writes this pod with a node."""
    for _, delta in history.deltas_between(live, position - 1, position):
        if delta.key == key and isinstance(delta.object, Pod) and delta.object.spec.node_name:
            return delta
    return None


def time_of_binding(pod: Pod) -> datetime | None:
    """A static pod's kubelet may have run it long before."""
    return pod.metadata.creation_timestamp if pod.is_mirror else pod.bound_at


def _version_of(pod: Pod, found: object) -> Pod | None:
    """A StatefulSet uses a name again for another pod."""
    return found if isinstance(found, Pod) and found.metadata.uid == pod.metadata.uid else None
