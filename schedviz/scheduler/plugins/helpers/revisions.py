"""Tells a pod's own revision from others, which its selectors often count by mistake."""

from schedviz.kube.selectors import Requirement
from schedviz.scheduler.state.pods import PodInfo

_KEYS = ("pod-template-hash", "controller-revision-hash")


def other_revisions(pod: PodInfo) -> tuple[Requirement, ...]:
    """Selects the pods of another revision than this one's. Empty if it has none."""
    for key in _KEYS:
        if key in pod.labels:
            return Requirement(key, "Exists"), Requirement(key, "NotIn", (pod.labels[key],))
    return ()
