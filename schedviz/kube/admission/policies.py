"""The objects that admission consults, and one request to admit a pod."""

from collections.abc import Iterable, Sized
from typing import Any, NamedTuple

from schedviz.kube.meta import Labels, Object, ObjectMeta
from schedviz.kube.objects import LimitRange, PriorityClass, RuntimeClass
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.releases.release import Release
from schedviz.kube.storage import StorageClass

_MOST_RUNTIME_USERS = 100
_SYSTEM_PRIORITIES = {
    "system-cluster-critical": 2_000_000_000,
    "system-node-critical": 2_000_001_000,
}


class Policies:
    """A cluster's LimitRanges and classes, by name."""

    def __init__(self, objects: Iterable[Object] = ()) -> None:
        self.limit_ranges: dict[str, dict[str, LimitRange]] = {}  # By namespace first.
        self.runtime_classes: dict[str, RuntimeClass] = {}
        self.storage_classes: dict[str, StorageClass] = {}
        self.priority_classes: dict[str, PriorityClass] = {}
        # Those that every cluster has, and those that an observed pod shows to exist.
        self.implied_priorities = {
            name: PriorityClass(ObjectMeta(name), value)
            for name, value in _SYSTEM_PRIORITIES.items()
        }
        # For each RuntimeClass that observed pods name, their specs: it adds no more than one has.
        self.runtime_users: dict[str, tuple[PodSpec, ...]] = {}
        self._is_dump = False
        for each in objects:
            self.learn(each)

    def copy(self) -> "Policies":
        copied = Policies()
        copied.limit_ranges = {name: each.copy() for name, each in self.limit_ranges.items()}
        copied.runtime_classes = self.runtime_classes.copy()
        copied.storage_classes = self.storage_classes.copy()
        copied.priority_classes = self.priority_classes.copy()
        copied.implied_priorities = self.implied_priorities.copy()
        copied.runtime_users = self.runtime_users.copy()
        copied._is_dump = self._is_dump
        return copied

    def learn(self, found: Object) -> bool:
        """Take note of a stored object. True if it is a policy."""
        self._is_dump = self._is_dump or found.observed
        if isinstance(found, Pod):
            if found.spec.priority_class_name:
                self._learn_priority_of(found)
            if found.spec.runtime_class_name:
                self._learn_runtime_of(found)
            return False
        by_name = self._others_like(found)
        if by_name is not None:
            by_name[found.name] = found
        return by_name is not None

    def forget(self, found: Object) -> bool:
        """Take note of a deleted object. True if it was a policy."""
        by_name = self._others_like(found)
        return by_name is not None and by_name.pop(found.name, None) is not None

    def were_left_out(self, classes: Sized) -> bool:
        """A dump with no class of a kind probably left that kind out, which is no fault of a pod."""
        return self._is_dump and not classes

    def _learn_priority_of(self, pod: Pod) -> None:
        name = pod.spec.priority_class_name
        if name not in self.implied_priorities and pod.observed and pod.spec.priority is not None:
            policy = pod.spec.preemption_policy or "PreemptLowerPriority"
            implied = PriorityClass(ObjectMeta(name), pod.spec.priority, preemption_policy=policy)
            self.implied_priorities[name] = implied

    def _learn_runtime_of(self, pod: Pod) -> None:
        spec = pod.spec
        if pod.observed:
            known = self.runtime_users.get(spec.runtime_class_name, ())
            shown = PodSpec(
                overhead=spec.overhead,
                node_selector=spec.node_selector,
                tolerations=spec.tolerations,
            )
            if shown not in known and len(known) < _MOST_RUNTIME_USERS:
                self.runtime_users[spec.runtime_class_name] = (*known, shown)

    def _others_like(self, found: Object) -> dict[str, Any] | None:
        match found:
            case LimitRange():
                return self.limit_ranges.setdefault(found.namespace, {})
            case RuntimeClass():
                return self.runtime_classes
            case PriorityClass():
                return self.priority_classes
            case StorageClass():
                return self.storage_classes
        return None


class AdmissionRequest(NamedTuple):
    """All that a mutating plugin may read besides a pod's spec. Replicas have it in common."""

    namespace: str
    labels: Labels
    policies: Policies
    release: Release
    assumptions: list[str]  # A plugin adds what it has had to assume.
