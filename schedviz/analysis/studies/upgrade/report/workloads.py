"""What the report says of the workloads: how much each loses over all the rolls."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from schedviz.analysis.fixes.harm import Harm
from schedviz.analysis.fixes.remedy import Plain
from schedviz.analysis.studies.upgrade.rolls import Rehearsal
from schedviz.simulation.steps.replace_nodes.harm import HARMS
from schedviz.words import counted, listed


def workload_records(rehearsal: Rehearsal) -> list[Plain]:
    """Those that lose a ready pod, worst first."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    groups = defaultdict(list)
    for name, rolled in rehearsal.rolls.items():
        for each in rolled.entry.get("workloads", ()):
            counts[_title(each)].update({harm: each[harm] for harm in HARMS})
            groups[_title(each)].append(name)
    lowest = Harm.of([each.entry for each in rehearsal.rolls.values()]).workloads
    records: list[Plain] = [
        each | counts[_title(each)] | {"groups": groups[_title(each)]} for each in lowest
    ]
    # Among those that fall as far, the larger has more to lose.
    records.sort(
        key=lambda e: (
            not e["outage"],
            e["lowestReady"] / max(e["readyBefore"], 1),
            -e["readyBefore"],
        )
    )
    return [each | {"text": _loss(each)} for each in records]


def gone_in(rehearsal: Rehearsal) -> list[str]:
    """The pods that nothing replaces."""
    return list(Harm.of([each.entry for each in rehearsal.rolls.values()]).gone)


def summed_up(records: list[Plain], gone: list[str]) -> Iterator[str]:
    if outages := about_outages(records):
        yield outages
    if dipped := [e for e in records if not e["outage"] and e["lowestReady"] < e["readyBefore"]]:
        most = max(each["readyBefore"] - each["lowestReady"] for each in dipped)
        who = counted(len(dipped), f"{'other ' * bool(outages)}workload")
        yield f"{who} {'lose' if dipped[1:] else 'loses'} at most {counted(most, 'ready pod')} at a time."
    if scratch := sum(bool(each["emptyDirLost"]) for each in records):
        yield f"{counted(scratch, 'workload loses', 'workloads lose')} emptyDir data."
    if gone:
        yield f"Nothing replaces {listed(gone)}."
    if not (outages or dipped or gone):
        yield "No workload loses a ready pod."


def about_outages(records: list[Plain]) -> str:
    down = [each for each in records if each["outage"]]
    if not down:
        return ""
    single = sum(each["readyBefore"] == 1 for each in down)
    text = f"{counted(len(down), 'workload has', 'workloads have')} an outage"
    if not down[1:]:
        text = f"{_title(down[0])} has an outage"
    if single == len(down):
        return f"{text}, as {'each' if down[1:] else 'it'} has a single ready pod."
    return f"{text}, {single:,} of them with a single ready pod." if single else f"{text}."


def _loss(record: Plain) -> str:
    before = record["readyBefore"]
    fall = f"falls from {before:,} ready to {record['lowestReady']:,}"
    lead = "Outage: it" if record["outage"] else "It"
    parts = [f"{lead} {fall}", f"with {counted(record['moves'], 'eviction')}"]
    parts += (
        f"{record[name]:,} {what}"
        for name, what in (
            ("movedAgain", "of a pod that had moved already"),
            ("emptyDirLost", "losing emptyDir data"),
            ("pendingOnTheWay", "then Pending for a time"),
            ("leftPending", "left Pending"),
        )
        if record[name]
    )
    return ", ".join(parts) + "."


def _title(record: Plain) -> str:
    return f"{record['kind']} {record['name']}"
