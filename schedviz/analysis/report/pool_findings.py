"""What a reviewer is told of a report's `nodePoolChanges`, in the terminal, the pages and the gate."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from schedviz.analysis.report.consolidation import kept_groups
from schedviz.simulation.consolidation.records import Reason
from schedviz.simulation.cost import money
from schedviz.words import counted, listed

Record = dict[str, Any]

_STRANDS = (Reason.NO_PLACE, Reason.STALLED)
_UNPLAYED = "The replacement"


class PoolFinding(NamedTuple):
    """One consequence of the change. One that is `unplayed` may yet fail, and one `uncertain` pass."""

    level: Literal["fails", "unplayed", "uncertain", "warns", "informs"]
    name: str
    text: str


def pool_findings(changes: Record | None) -> list[PoolFinding]:
    """Worst first."""
    if not changes:
        return []
    found = [*_of_drift(changes), *_of_pools(changes), *_of_workloads(changes)]
    if consolidation := changes["consolidation"]:
        found.append(PoolFinding("informs", "Savings", _about_consolidation(consolidation)))
    order = ("fails", "unplayed", "uncertain", "warns", "informs")
    return sorted(found, key=lambda each: order.index(each.level))


def drift_headline(changes: Record | None) -> str:
    """A clause, such as "the change to NodePools replaces 3 nodes". Empty if none does."""
    if not changes or not changes["drifted"]:
        return ""
    count = len(changes["drifted"])
    step = changes["replacement"] or {}
    if pending := step.get("leftPending"):
        return f"the change to NodePools leaves {counted(len(pending), 'pod')} Pending"
    left = count - len(step.get("removed", ()))
    if left:
        which = f"{left:,} of them" if left < count else "they" if count > 1 else "it"
        are = "is" if left == 1 else "are"
        return f"{counted(count, 'node drifts', 'nodes drift')}, and {which} {are} not replaced"
    verb = "replaces" if step.get("replacements") else "removes"
    return f"the change to NodePools {verb} {counted(count, 'node')}"


def bars_launches(changes: Record | None) -> bool:
    if not changes:
        return False
    return bool(changes["noNewNode"]) or any(each["overLimit"] for each in changes["pools"])


def pools_with_faults(changes: Record | None) -> list[str]:
    pools = changes["pools"] if changes else ()
    return [f"NodePool {each['name']}" for each in pools if each.get("faults")]


def _of_drift(changes: Record) -> Iterator[PoolFinding]:
    why = " ".join(filter(None, (pool["text"] for pool in changes["pools"])))
    step = changes["replacement"]
    if why and not step:
        yield PoolFinding("unplayed", _UNPLAYED, f"{why} That is too many for schedviz to replace.")
    if not step:
        return
    has_failed = bool(step.get("leftPending") or step.get("stalled"))
    yield PoolFinding("fails" if has_failed else "warns", "Drift", f"{why} {step['text']}")
    by_level: dict[Any, list[Record]] = defaultdict(list)
    for kept in step.get("kept", ()):
        by_level[_level_of(kept)].append(kept)
    for level, own in by_level.items():
        for group in kept_groups({"kept": own}):
            stay = f"{listed(group.nodes)} {'stay' if group.nodes[1:] else 'stays'}"
            text = f"{stay}{', ' if group.is_mixed else ': '}{group.sentence}."
            name = "Not replaced" if level in ("fails", "warns") else _UNPLAYED
            yield PoolFinding(level, name, text)


def _level_of(kept: Record) -> str:
    """For a drifted node that stays."""
    if kept["reason"] in _STRANDS:
        is_certain = any(each.get("isCertain", True) for each in kept["blockers"])
        return "fails" if is_certain else "uncertain"
    return "unplayed" if kept["reason"] == Reason.STATIC_POOL else "warns"


def _of_pools(changes: Record) -> Iterator[PoolFinding]:
    for pool in changes["pools"]:
        yield from (PoolFinding("warns", "NodePool", text) for text in pool.get("faults", ()))
        if pool["overLimit"]:
            yield PoolFinding("warns", "Limit", pool["overLimit"])
    if names := [pool["name"] for pool in changes["pools"] if pool["change"] == "unknown"]:
        text = (
            f"The dump has nodes of {listed(names)}, but not the NodePool as it was. So schedviz can "
            "tell that they drift only if you change its requirements, or add a label or a taint."
        )
        yield PoolFinding("informs", "Drift", text)


def _of_workloads(changes: Record) -> Iterator[PoolFinding]:
    alike = defaultdict(list)
    for each in changes["noNewNode"]:
        alike[each["text"]].append(each["workload"])
    for text, names in alike.items():
        lead = f"{listed(names)} could get a new node before the change, and cannot after it."
        yield PoolFinding("warns", "No new node", f"{lead} {text}")


def _about_consolidation(consolidation: Record) -> str:
    after = _gain(consolidation["after"])
    before = _gain(consolidation["before"])
    return f"Consolidation could then {after}. Without the change, it could {before}."


def _gain(change: Record) -> str:
    gains = []
    if change["nodes"] < 0:
        gains.append(f"remove {counted(-change['nodes'], 'node')}")
    if (change["monthly"] or 0) < 0:
        gains.append(f"save {money(-change['monthly'], change['currency'])} a month")
    elif change["cores"] < 0:
        gains.append(f"save {counted(-change['cores'], 'core')}")
    return listed(gains) or "save nothing"
