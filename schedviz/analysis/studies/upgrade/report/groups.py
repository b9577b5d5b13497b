"""What the report says of each node group: how its roll ends, its peak, and the least surge."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from schedviz.analysis.fixes.remedy import Plain
from schedviz.analysis.studies.upgrade.causes import Effect
from schedviz.analysis.studies.upgrade.groups import Group
from schedviz.analysis.studies.upgrade.rolls import Rehearsal, Rolled
from schedviz.analysis.studies.upgrade.study import UpgradeStudy
from schedviz.analysis.studies.upgrade.surge import has_a_surge
from schedviz.kube.instances import type_name
from schedviz.simulation.outcomes.launches import IF_CAPACITY
from schedviz.simulation.steps.replace_nodes.presets import PRESETS
from schedviz.words import counted, listed

_MOST_REASONS = 3
_NOT_ROLLED = "Its nodes are not replaced: each pod gets the new release when it is next created."
_NO_SETTING = (
    "Karpenter has no surge to set: it launches what a node's pods need, and then drains it."
)
_UNTRIED = "The limit on trials came before the least surge was found."


def group_record(group: Group, study: UpgradeStudy) -> Plain:
    head = {"name": group.name, "provider": group.provider, "nodes": len(group.nodes)}
    rolled = study.first.rolls.get(group.name)
    if not rolled:
        unset = dict.fromkeys(("maxSurge", "maxUnavailable", "peak", "leastSurge"))
        nothing = {"preset": "", "pace": "", "replaced": 0, "blockers": [], "batches": []}
        return head | unset | nothing | {"status": "NotRolled", "text": _NOT_ROLLED}
    record = rolled.record
    blockers = study.search.blockers
    is_set = has_a_surge(rolled)
    return head | {
        "preset": (record["preset"] or PRESETS[""].title) * is_set,
        "maxSurge": record["maxSurge"] if is_set else None,
        "maxUnavailable": record["maxUnavailable"] if is_set else None,
        "pace": _pace(rolled),
        "status": "Blocked" if rolled.is_blocked else "Finishes" if rolled.works else "Strands",
        "text": " ".join(_outcome(rolled)),
        "replaced": rolled.replaced,
        "peak": peak_of(rolled),
        "leastSurge": _least_surge(rolled, study),
        "blockers": [id for id, each in blockers.items() if group.name in each.seen],
        "batches": list(_batches(rolled)),
    }


def surge_setting(rolled: Rolled) -> str:
    """Such as "maxSurge 2", or what stands for that on EKS."""
    record = rolled.record
    if PRESETS[record["preset"]].has_surge_setting:
        return f"maxSurge {record['maxSurge']:,}"
    return f"the {'default' if record['maxSurge'] else 'minimal'} update strategy"


def about_capacity(rehearsal: Rehearsal) -> str:
    """Empty if no node is replaced."""
    rolls = rehearsal.rolls.values()
    types: Counter[str] = Counter()
    for rolled in rolls:
        nodes = rolled.after.ended.snapshot.nodes
        new = dict.fromkeys((*rolled.record["added"], *rolled.entry.get("launched", ())))
        types.update(type_name(node.metadata.labels) for node in filter(None, map(nodes.get, new)))
    extra = max((each.record["peakNodes"] - each.record["nodes"] for each in rolls), default=0)
    if not types and not extra:
        return ""
    kinds = listed([f"{count:,} {name}" for name, count in types.most_common() if name])
    needs = [f"{counted(types.total(), 'new node')}{f' ({kinds})' * bool(kinds)}"] * bool(types)
    needs += [f"quota for {counted(extra, 'extra node')} at a time"] * bool(extra)
    text = f"The rolls need {listed(needs)}, and finish {IF_CAPACITY}."
    if waited := sum(each.waited for each in rolls):
        text += f" {counted(waited, 'pod is', 'pods are')} Pending until a new node comes."
    return text


def _pace(rolled: Rolled) -> str:
    record = rolled.record
    if not has_a_surge(rolled):
        return "Karpenter's drift"
    preset = PRESETS[record["preset"]]
    parts = [preset.title, surge_setting(rolled), f"maxUnavailable {record['maxUnavailable']:,}"]
    parts += ["forced"] * rolled.body.get("force", False)
    parts += (f"to {name}" for name in filter(None, [rolled.body.get("instanceType")]))
    return ", ".join(parts)


def _outcome(rolled: Rolled) -> Iterator[str]:
    record = rolled.record
    preset = PRESETS[record["preset"]]
    nodes = counted(record["nodes"], "node")
    batches = record["batches"]
    if rolled.is_blocked:
        yield f"It stops with {rolled.replaced:,} of {nodes} replaced."
        if preset.failure and has_a_surge(rolled):
            yield f"{preset.title} gives up after {preset.timeout}, with {preset.failure}."
    else:
        evictions = sum(each["evicted"] for each in batches)
        evicted = counted(evictions, "eviction") if evictions else "no eviction"
        yield f"It replaces {nodes} in {counted(len(batches), 'batch', 'batches')}, with {evicted}."
    stranding = (each for each in rolled.causes.values() if each.effect is Effect.STRANDS)
    if not rolled.is_blocked and not rolled.works:
        pods = {key for each in stranding for key in each.pods}
        yield f"It leaves {counted(len(pods), 'pod') if pods else 'pods'} unable to run."
    if forced := [name for each in batches for name in each["forced"]]:
        waits = f"{preset.title} waits {preset.timeout}" if preset.timeout else "Karpenter waits"
        yield f"On {counted(len(forced), 'node')}, {waits} and then deletes pods by force."


def peak_of(rolled: Rolled) -> Plain:
    record = rolled.record
    cost = record["peakCost"]
    text = counted(record["peakNodes"], "node")
    if cost and record["peakNodes"] > record["nodes"]:
        text += f" ({cost['text']})"
    return {"nodes": record["peakNodes"], "cost": cost, "text": text}


def _least_surge(first: Rolled, study: UpgradeStudy) -> Plain:
    nothing = {"maxSurge": None, "withFixes": False, "peak": None}
    if not has_a_surge(first):
        return nothing | {"text": _NO_SETTING}
    if first.group.name not in study.surges:
        return nothing | {"text": _UNTRIED}
    start, least = study.surges[first.group.name]
    if least is None:
        left = study.search.last.rolls[first.group.name].causes or first.causes
        why = "; ".join(each.words.title for each in islice(left.values(), _MOST_REASONS))
        return nothing | {"text": f"No amount of surge gets past this: {why}."}
    blockers = (each for each in study.search.blockers.values() if first.group.name in each.seen)
    needs_fixes = start is not first and any(each.plan for each in blockers)
    peak = peak_of(least)
    sentences = (
        "More surge alone does not help." * (needs_fixes and not first.works),
        f"{'With the fixes, the' if needs_fixes else 'The'} least that works is "
        f"{_least_pace(least, start)}, with a peak of {peak['text']}.",
        _price_of(least, start),
    )
    return {
        "maxSurge": least.record["maxSurge"],
        "withFixes": needs_fixes,
        "peak": peak,
        "text": " ".join(filter(None, sentences)),
    }


def _least_pace(least: Rolled, start: Rolled) -> str:
    """Its surge, and its maxUnavailable if that must change too."""
    unavailable = least.record["maxUnavailable"]
    if unavailable == start.record["maxUnavailable"]:
        return surge_setting(least)
    return f"{surge_setting(least)} and maxUnavailable {unavailable:,}"


def _price_of(least: Rolled, start: Rolled) -> str:
    """What is worse with the least surge, though the roll works."""
    waited = least.waited
    outages = _outages_in(least) - _outages_in(start)
    parts = []
    if waited:
        parts.append(f"{counted(waited, 'pod is', 'pods are')} Pending until a new node comes")
    if outages:
        more = counted(len(outages), "more workload has", "more workloads have")
        parts.append(f"{more} an outage")
    if not parts:
        return ""
    is_better = least is not start and not start.waited
    return f"Then {listed(parts)}{f', which {surge_setting(start)} avoids' * is_better}."


def _outages_in(rolled: Rolled) -> set[tuple[str, str]]:
    return {(e["kind"], e["name"]) for e in rolled.entry.get("workloads", ()) if e["outage"]}


def _batches(rolled: Rolled) -> Iterator[Plain]:
    """The nodes that were never drained come last, as one."""
    left = dict.fromkeys(rolled.entry.get("notReplaced", ()))
    for batch in rolled.record["batches"]:
        is_held = any(name in left for name in batch["drained"])
        yield {"nodes": batch["drained"], "status": "Blocked" if is_held else "Done"}
        for name in batch["drained"]:
            left.pop(name, None)
    kept = [each["node"] for each in rolled.entry.get("kept", ()) if each["node"] in left]
    if kept:
        yield {"nodes": kept, "status": "Blocked"}
    if rest := [name for name in left if name not in kept]:
        yield {"nodes": rest, "status": "NotReached"}
