"""Lays out a rehearsal's report, for its own page, its export and a review. It adds no finding."""

from itertools import accumulate, groupby, takewhile
from typing import Any

from django.core.paginator import Paginator

from schedviz.analysis.studies.upgrade.sections import STATUSES, Sections, change_rows
from schedviz.scenarios.pages.query import Query
from schedviz.words import counted

Plain = dict[str, Any]

_MOST_SQUARES = 40  # A group with more nodes is drawn as a bar.
_MOST_BATCHES_LISTED = 50
_MOST_GROUPS = 100
_MOST_BLOCKERS = 50
_WORKLOADS_A_PAGE = 10
_WORST_FIRST = ("Blocked", "Strands", "Finishes", "NotRolled")
_TONES = {"Finishes": "good", "Strands": "bad", "Blocked": "bad", "NotRolled": ""}
_LEFT = {"Blocked": "held", "NotReached": "not reached"}


def report_context(report: Plain, query: Query, workloads: int = _WORKLOADS_A_PAGE) -> Plain:
    sections = Sections(report)
    blockers = [each | {"number": n} for n, each in enumerate(report["blockers"], 1)]
    shown = {each["id"]: each for each in blockers[:_MOST_BLOCKERS]}
    groups = sorted(report["groups"], key=lambda each: _WORST_FIRST.index(each["status"]))
    headline, _, answer = report["text"].partition(". ")
    losses = [_with_meter(each) for each in report["workloads"]]
    return {
        "report": report,
        "sections": sections,
        "verdict": headline,
        "answer": answer,
        "rolls": [_roll(each, sections, shown) for each in groups[:_MOST_GROUPS]],
        "unlisted_rolls": len(groups[_MOST_GROUPS:]),
        "blockers": list(shown.values()),
        "unlisted_blockers": len(blockers) - len(shown),
        "fix_count": sum(bool(each["fix"]) for each in blockers),
        "losses": Paginator(losses, workloads).get_page(query.get("workloads")),
        "rules": [each | {"rows": list(change_rows(each))} for each in report["differences"]],
    }


def _roll(group: Plain, sections: Sections, blockers: dict[str, Plain]) -> Plain:
    check = sections.check_of(group)
    is_in_doubt = bool(check and check.doubt)
    batches = group["batches"]
    states = [batch["status"] for batch in batches for _ in batch["nodes"]]
    # A surge node that only stands in is drained too, so the batches cannot count the old nodes.
    counts = [f"{group['replaced']:,} of {counted(group['nodes'], 'node')} replaced"]
    counts += (f"{states.count(e):,} {words}" for e, words in _LEFT.items() if e in states)
    return group | {
        "badge": STATUSES[group["status"]] + ", perhaps" * is_in_doubt,
        "tone": "warn" if is_in_doubt else _TONES[group["status"]],
        "blockers": [blockers[id] for id in group["blockers"] if id in blockers],
        "caption": ", ".join(counts),
        "bar": _bar(states) if len(states) > _MOST_SQUARES else [],
        "dividers": _dividers(batches, len(states)),
        "stand_ins": max(len({name for e in batches for name in e["nodes"]}) - group["nodes"], 0),
        "stop": _stop(batches),
        "listed": batches[:_MOST_BATCHES_LISTED],
        "unlisted": len(batches[_MOST_BATCHES_LISTED:]),
    }


def _bar(states: list[str]) -> list[Plain]:
    """Nodes that fare alike, one after another, are one part. Sizes are percentages."""
    parts = []
    start = 0.0
    for state, alike in groupby(states):
        width = 100 * len(list(alike)) / len(states)
        parts.append({"status": state, "x": start, "width": width})
        start += width
    # Held nodes are drawn last and with an outline, so that one in thousands still shows.
    return sorted(parts, key=lambda each: each["status"] == "Blocked")


def _dividers(batches: list[Plain], nodes: int) -> list[float]:
    """Where in the bar two drained batches meet, unless there are too many to tell apart."""
    drained = list(takewhile(lambda each: each["status"] == "Done", batches))
    ends = accumulate(len(each["nodes"]) for each in drained[:-1])
    return [100 * end / nodes for end in ends] if len(drained) <= _MOST_SQUARES else []


def _stop(batches: list[Plain]) -> Plain | None:
    held = (each | {"number": n} for n, each in enumerate(batches, 1))
    return next((each for each in held if each["status"] == "Blocked"), None)


def _with_meter(workload: Plain) -> Plain:
    """The meter shows the fall, which its text begins with."""
    left = 100 * workload["lowestReady"] / max(workload["readyBefore"], 1)
    return workload | {"left": left, "details": workload["text"].partition(", with ")[2]}
