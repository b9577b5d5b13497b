"""The differences as the report has them: by rule, the most serious first, and each said once."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from schedviz.analysis.studies.upgrade.differences.attribution import Differences
from schedviz.analysis.studies.upgrade.differences.changes import Change, ChangeType
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Area, Rule
from schedviz.words import counted, listed, sentence

Plain = dict[str, Any]

_MOST_ROWS = 10  # For one rule.
_MOST_NAMED = 50
_TYPES = list(ChangeType)
_LEVELS = {
    ChangeType.REFUSED: "fails",
    ChangeType.PENDING: "warns",
    ChangeType.NO_NODE: "warns",
    ChangeType.REQUESTS: "warns",
    ChangeType.MESSAGE: "warns",
}
# Each reads on from a count of workloads.
_SUMMED_UP = {
    ChangeType.REFUSED: "would have new pods refused",
    ChangeType.PENDING: "would have pods stay Pending",
    ChangeType.NO_NODE: "would have no node for another pod",
    ChangeType.PLACED: "would have Pending pods placed",
    ChangeType.ACCEPTED: "could have another pod",
    ChangeType.REQUESTS: "would count with other requests",
    ChangeType.FITS: "would fit on another number of nodes",
    ChangeType.MESSAGE: "would get another FailedScheduling message",
    ChangeType.MOVED: "would send a new pod to another node",
}
_TOGETHER = "No one rule accounts for this: it takes several of those that changed."
_NO_MESSAGE_TODAY = "No pod gets such a message today, but an alert may match on it."


def difference_records(found: Differences, new: Release) -> list[Plain]:
    """A rule about messages is always among them, since an alert waits for a pod that is yet to come."""
    shown = [
        (_of_rule(rule, new), changes)
        for rule, changes in found.by_rule.items()
        if changes or _rewords(rule, found.old)
    ]
    if found.together:
        head = {"rule": "", "area": "Several rules", "gate": "", "text": _TOGETHER}
        shown.append((head, found.together))
    shown.sort(key=lambda each: min((_TYPES.index(c.type) for c in each[1]), default=len(_TYPES)))
    return [head | _of_changes(changes, found.workloads) for head, changes in shown]


def other_rules(found: Differences, new: Release) -> list[Plain]:
    """Those that differ, and change nothing that was seen."""
    return [
        _of_rule(rule, new) | {"played": rule.value.is_played}
        for rule, changes in found.by_rule.items()
        if not changes and not _rewords(rule, found.old)
    ]


def in_brief(found: Differences) -> str:
    """Such as "2 workloads would have Pending pods placed". Empty if nothing changes."""
    return _summed_up(found.changes)


def most_serious(found: Differences) -> str:
    """As `in_brief`, for the worst type alone. Empty if none calls for a warning."""
    types = {each.type for each in found.changes}
    worst = next((each for each in _TYPES if each in types and each in _LEVELS), None)
    text = _summed_up([each for each in found.changes if each.type is worst])
    return text and text + ", among other differences" * (len(types) > 1)


def _rewords(rule: Rule, old: Release) -> bool:
    """Whether it changes a message that the cluster can give today."""
    row = rule.value
    gates = {each.value.gate for each in old.rules}
    return row.area is Area.MESSAGES and (not row.needs_gate or row.needs_gate in gates)


def _of_rule(rule: Rule, new: Release) -> Plain:
    row = rule.value
    text = row.text if new.has(rule) else f"This no longer holds: {row.text}"
    return {"rule": rule.name, "area": str(row.area), "gate": row.gate, "text": text}


def _of_changes(changes: list[Change], workloads: int) -> Plain:
    rows = list(_rows(changes, workloads))
    levels = {each["level"] for each in rows}
    return {
        "level": next((each for each in ("fails", "warns") if each in levels), "informs"),
        "summary": sentence(_summed_up(changes)) if changes else _NO_MESSAGE_TODAY,
        "changes": rows[:_MOST_ROWS],
        "more": sum(each["workloadsCount"] for each in rows[_MOST_ROWS:]),
    }


def _rows(changes: list[Change], workloads: int) -> Iterator[Plain]:
    """Scores move many pods and harm none, so those take one row."""
    alike = defaultdict(list)
    for each in sorted(changes, key=lambda each: (_TYPES.index(each.type), each.workload)):
        alike[each.type, "" if each.type is ChangeType.MOVED else each.text].append(each)
    for first, *others in alike.values():
        names = [each.workload for each in (first, *others)]
        label = listed(names, 1)
        text = first.text
        if others and first.type is ChangeType.MOVED:
            label = f"{len(names):,} of {counted(workloads, 'workload')}"
            text = (
                f"The next pod would go to another node. For example, that of {first.workload} would "
                f"go to {first.after} and not {first.before}. No running pod moves."
            )
        yield {
            "type": str(first.type),
            "level": _LEVELS.get(first.type, "informs"),
            "workload": label,
            "workloads": names[:_MOST_NAMED],
            "workloadsCount": len(names),
            "text": text,
            "before": first.before,
            "after": first.after,
        }


def _summed_up(changes: list[Change]) -> str:
    keys = {each.key for each in changes}
    counts = ((type, sum(each is type for each, _ in keys)) for type in _TYPES)
    parts = [f"{counted(count, 'workload')} {_SUMMED_UP[type]}" for type, count in counts if count]
    return listed(parts, len(_TYPES))
