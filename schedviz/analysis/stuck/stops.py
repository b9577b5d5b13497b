"""The parts of a workload's report. `docs/report.md` describes their fields."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

import msgspec

from schedviz.kube.pods import Pod
from schedviz.scheduler.framework.evidence import Table
from schedviz.simulation.ownership import WorkloadId
from schedviz.words import printable

MOST_PODS_LISTED = 20
_MOST_STOPS = 10
_MOST_STOPS_IN_A_TEXT = 3
_WHY_NO_PODS = {
    "DaemonSet": "It wants no pod, as no node suits its selector, affinity and tolerations.",
    "Job": "It wants no pod: it has completed or failed, or its manifest suspends it.",
    "CronJob": "It wants no pod itself. Those of each run belong to that run's Job.",
}


class Stage(StrEnum):
    """The links of the chain from a manifest to a running container, in order."""

    ADMISSION = "Admission"
    QUOTA = "Quota"
    QUEUE = "Queue"
    CONTROLLER = "Controller"
    SCHEDULER = "Scheduler"
    OTHER_SCHEDULER = "OtherScheduler"
    AUTOSCALER = "Autoscaler"
    NODE = "Node"
    CONTAINER = "Container"

    @property
    def place(self) -> int:
        return list(Stage).index(self)


PENDING_STAGES = (Stage.SCHEDULER, Stage.AUTOSCALER)  # The scheduler has tried, and failed.


class Quote(msgspec.Struct, frozen=True):
    """A message in Kubernetes' own words."""

    source: str  # Such as "ReplicaFailure condition of ReplicaSet shop/web-5d8".
    text: str


class Stop(msgspec.Struct, frozen=True):
    """One reason that some of a workload's pods get no further."""

    stage: Stage
    text: str
    pods: Sequence[Pod] = ()
    uncreated: int = 0
    quotes: Sequence[Quote] = ()
    tables: Sequence[Table] = ()
    uncertain: str = ""  # What schedviz does not play, and could still let them run.

    @property
    def full_text(self) -> str:
        quoted = (f'{each.source}: "{each.text}"' for each in self.quotes[:1])
        return " ".join((self.text, *quoted))

    def as_record(self) -> dict[str, Any]:
        return {
            "stage": str(self.stage),
            "text": printable(self.text),
            "count": self.uncreated or len(self.pods),
            "pods": [pod.key for pod in self.pods[:MOST_PODS_LISTED]],
            "quotes": [
                {"source": printable(each.source), "text": printable(each.text)}
                for each in self.quotes
            ],
            "tables": [_as_record(each) for each in self.tables],
            "uncertain": printable(self.uncertain),
        }


class ReplicaCounts(NamedTuple):
    """How many of a workload's pods have passed each point."""

    wanted: int
    created: int
    scheduled: int
    ready: int


class WorkloadReport(NamedTuple):
    """How far a workload's pods got, and where the rest stop. A bare pod is of kind Pod."""

    id: WorkloadId
    counts: ReplicaCounts
    stops: Sequence[Stop] = ()

    def as_record(self, was_stuck: bool = False) -> dict[str, Any]:
        stops = self.stops
        text = " ".join(each.full_text for each in stops[:_MOST_STOPS_IN_A_TEXT])
        return {
            "object": printable(str(self.id)),
            "kind": printable(self.id.kind),
            "name": printable(self.id.key),
            "stage": str(stops[0].stage) if stops else None,
            "text": printable(text or self._why_not_stuck()),
            **self.counts._asdict(),
            "alreadyStuck": was_stuck,
            "stops": [each.as_record() for each in stops[:_MOST_STOPS]],
        }

    def _why_not_stuck(self) -> str:
        if self.counts.ready < self.counts.wanted:
            return "The input shows nothing in its way, but lacks some of its pods."
        if self.counts.wanted:
            return "It has every pod that it wants."
        return _WHY_NO_PODS.get(self.id.kind, "It wants no pod.")


def grouped(pods: Iterable[Pod], key: Callable[[Pod], Hashable]) -> list[list[Pod]]:
    groups = defaultdict(list)
    for pod in pods:
        groups[key(pod)].append(pod)
    return list(groups.values())


def they(pods: Sequence[Pod], singular: str, plural: str) -> str:
    """The start of a sentence: "Pod web-0 is", or "3 pods are"."""
    return f"{len(pods):,} pods {plural}" if pods[1:] else f"Pod {pods[0].name} {singular}"


def _as_record(table: Table) -> dict[str, Any]:
    return {
        "title": printable(table.title),
        "columns": list(table.columns),
        "rows": [{"cells": list(map(printable, row.cells)), "ok": row.ok} for row in table.rows],
    }
