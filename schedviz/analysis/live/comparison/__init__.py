"""Compares two moments of a live cluster."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

from schedviz.analysis.comparison.inputs import InputChange, input_changes
from schedviz.analysis.comparison.stuck import StuckChange, stuck_changes
from schedviz.analysis.live.comparison.nodes import NodeChange, node_changes
from schedviz.analysis.live.comparison.workloads import WorkloadPods, workload_changes
from schedviz.analysis.live.overview import Overview
from schedviz.analysis.live.overview.stuck import is_starting
from schedviz.analysis.report.summary import Records
from schedviz.inputs.bundle import Bundle, Entry
from schedviz.inputs.live.deltas import Difference, Moment
from schedviz.kube.errors import Origin
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Workload
from schedviz.words import counted, listed, sentence

_ORIGIN = Origin("history")
_VERBS = {"replaced": "came back as new"}
_FOLLOWS_ITS_NODE = ("CSINode", "ResourceSlice", "NodeClaim")


class Compared(NamedTuple):
    """One of the two moments."""

    moment: Moment
    overview: Overview
    gap: str  # Why the cluster was not seen at the time that was asked for, if it was not.


class MomentSummary(Struct):
    """One of two moments. With a `gap`, `time` is the last at which the cluster was seen."""

    time: datetime
    gap: str | None
    nodes: int
    running: int
    pending: int
    problem: str | None  # Why what is stuck could not be worked out, and so is not compared.


class MomentComparison(Struct, rename="camel"):
    """What differs between two moments. What came and went again between them is not in it."""

    text: str
    before: MomentSummary
    after: MomentSummary
    stuck: list[StuckChange]
    stuck_in_both: int
    nodes: list[NodeChange]
    workloads: list[WorkloadPods]
    others: list[InputChange]
    more_others: int


def compare(before: Compared, after: Compared) -> MomentComparison:
    differences = list(before.moment.differences(after.moment))
    then = _stuck(before)
    now = _stuck(after)
    stuck = stuck_changes(then, now)
    in_both = len(now or ()) - sum(1 for each in stuck if each.after) if then is not None else 0
    nodes = node_changes(differences)
    workloads = workload_changes(before.moment, after.moment, differences)
    others, more = _other_changes(differences)
    text = _in_words(stuck, nodes, workloads, len(others) + more)
    return MomentComparison(
        text, _summary(before), _summary(after), stuck, in_both, nodes, workloads, others, more
    )


def _summary(side: Compared) -> MomentSummary:
    moment, overview, gap = side
    return MomentSummary(
        moment.time,
        gap or None,
        len(moment.of(Node)),
        overview.placed,
        overview.pending,
        overview.problem or None,
    )


def _stuck(side: Compared) -> Records | None:
    if side.overview.problem:
        return None
    return [
        each.record
        for each in side.overview.stuck
        if not (each.began and is_starting(each.record["stage"], side.moment.time - each.began))
    ]


def _other_changes(differences: list[Difference]) -> tuple[list[InputChange], int]:
    """What someone wrote, such as a workload's spec or a quota. Statuses change all the time."""
    sides: tuple[list[Entry], list[Entry]] = ([], [])
    for pair in differences:
        for entries, found in zip(sides, pair, strict=True):
            if found and not _is_told_elsewhere(found):
                entries.append(Entry(_less_status(found), _ORIGIN))
    return input_changes(*(Bundle(tuple(entries)) for entries in sides))


def _is_told_elsewhere(found: ClusterObject) -> bool:
    if isinstance(found, Workload):
        return found.is_part_of_a_deployment
    return isinstance(found, Pod | Node | Event) or found.kind in _FOLLOWS_ITS_NODE


def _less_status(found: ClusterObject) -> ClusterObject:
    found = replace(found, metadata=replace(found.metadata, generation=0))
    default = {field.name: field.default for field in fields(found)}.get("status", NODEFAULT)
    return found if default is NODEFAULT else replace(found, status=default)


def _in_words(
    stuck: list[StuckChange], nodes: list[NodeChange], workloads: list[WorkloadPods], others: int
) -> str:
    def clause(count: int, one: str, many: str) -> list[str]:
        return [counted(count, one, many)] if count else []

    of_nodes = Counter(each.change for each in nodes)
    became_stuck = sum(not each.before for each in stuck)
    freed = sum(not each.after for each in stuck)
    resized = sum(bool(each.requests) for each in workloads)
    of_stuck = [
        *clause(became_stuck, "workload became stuck", "workloads became stuck"),
        *clause(freed, "workload was freed", "workloads were freed"),
    ]
    of_the_rest = [
        *(
            f"{counted(count, 'node')} {_VERBS.get(change, change)}"
            for change, count in of_nodes.items()
        ),
        *clause(sum(each.came for each in workloads), "pod came", "pods came"),
        *clause(sum(each.went for each in workloads), "pod went", "pods went"),
        *clause(sum(each.placed for each in workloads), "pod got a node", "pods got nodes"),
        *clause(resized, "workload's requests changed", "workloads' requests changed"),
        *clause(others, "other object changed", "other objects changed"),
    ]
    text = " ".join(sentence(listed(part, len(part))) for part in (of_stuck, of_the_rest) if part)
    return text or "No node, pod or spec differs."
