"""Holds the harm that a fix stated against what a watch on the real pods saw.

Pods are counted by their `app` label, which a case gives the name of their workload, because a tie
may decide which replica goes.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from conformance.objects import Object, name_of
from conformance.workloads.facts import app_of, is_ready, is_terminating, node_of, owner_kind
from conformance.workloads.watch import PodWatch

_PREEMPTED = "PreemptionByScheduler"


class HarmWatch:
    """What becomes of the pods that have a node now."""

    def __init__(self, watch: PodWatch) -> None:
        watch.restart_extremes()
        self._watch = watch
        self._before = [pod for pod in watch.pods if node_of(pod) and not is_terminating(pod)]

    def differences(self, stated: Object, deleted: Iterable[str]) -> Iterator[str]:
        """`stated` is a fix's `harm`, and `deleted` names the pods that its lines delete."""
        seen = self._seen(set(deleted))
        for name, said in self._stated(stated).items():
            if said != seen[name]:
                yield f"{name}: it says {dict(said)}, and the cluster had {dict(seen[name])}"

    def _stated(self, harm: Object) -> dict[str, Counter[str]]:
        apps = {name_of(pod): app_of(pod) for pod in self._before}

        def by_app(keys: list[str]) -> Counter[str]:
            return Counter(apps.get(_name_in(key), key) for key in keys)

        lowest = self._ready_before()
        for each in harm["workloads"]:
            app = _name_in(each["name"])
            lowest[app] = min(lowest[app], each["lowestReady"])
        lists = ("restarted", "evicted", "preempted", "emptyDirLost", "gone")
        return {name: by_app(harm[name]) for name in lists} | {
            "lowestReady": lowest,
            "outage": Counter(_name_in(w["name"]) for w in harm["workloads"] if w["outage"]),
        }

    def _seen(self, deleted: set[str]) -> dict[str, Counter[str]]:
        now = self._watch.pods
        latest = self._watch.last_seen | {_uid(pod): pod for pod in now}
        alive = {_uid(pod) for pod in now if not is_terminating(pod)}
        stopped = [latest[_uid(pod)] for pod in self._before if _uid(pod) not in alive]
        evicted = [pod for pod in stopped if _disruption(pod) or name_of(pod) in deleted]
        names = set(map(name_of, now))
        lowest = {app: self._watch.lowest_ready[app] for app in self._ready_before()}
        return {
            "restarted": _apps(pod for pod in stopped if pod not in evicted),
            "evicted": _apps(evicted),
            "preempted": _apps(pod for pod in stopped if _disruption(pod) == _PREEMPTED),
            "emptyDirLost": _apps(filter(_has_empty_dir, stopped)),
            "gone": _apps(p for p in stopped if not owner_kind(p) and name_of(p) not in names),
            "lowestReady": Counter(lowest),
            "outage": Counter(app for app in self._serving() if not lowest[app]),
        }

    def _ready_before(self) -> Counter[str]:
        return _apps(pod for pod in self._before if is_ready(pod) and owner_kind(pod))

    def _serving(self) -> set[str]:
        """A Job is not meant to stay up."""
        jobs = {app_of(pod) for pod in self._before if owner_kind(pod) == "Job"}
        return set(self._ready_before()) - jobs


def _apps(pods: Iterable[Object]) -> Counter[str]:
    return Counter(map(app_of, pods))


def _disruption(pod: Object) -> str:
    """The reason that Kubernetes records when it evicts or preempts a pod."""
    conditions = pod["status"].get("conditions", [])
    return next((each["reason"] for each in conditions if each["type"] == "DisruptionTarget"), "")


def _has_empty_dir(pod: Object) -> bool:
    return any("emptyDir" in volume for volume in pod["spec"].get("volumes", []))


def _name_in(key: str) -> str:
    return key.partition("/")[2]


def _uid(pod: Object) -> str:
    return str(pod["metadata"]["uid"])
