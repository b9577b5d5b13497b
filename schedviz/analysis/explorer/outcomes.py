"""What came of one action, in a line."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from schedviz.analysis.explorer.playthrough import Playthrough
from schedviz.inputs.scenario import Step
from schedviz.kube.daemons import is_daemon
from schedviz.kube.pods import Pod
from schedviz.simulation.steps.blockers import Cause
from schedviz.words import counted, listed, sentence

_END_OF_A_SENTENCE = re.compile(r"(?<=\.) ")


class Status(StrEnum):
    """How an action went."""

    DONE = "Done"
    HARMFUL = "Does harm"
    BLOCKED = "Blocked"
    IMPOSSIBLE = "Impossible"
    REPLACED = "Replaced"
    UNPLAYED = "Not played"

    @property
    def is_left_out(self) -> bool:
        """The result is as if the tray lacked the action."""
        return self in (Status.IMPOSSIBLE, Status.REPLACED)


class Outcome(NamedTuple):
    """How an action went, and what came of it."""

    status: Status
    line: str = ""
    text: str = ""  # All that the report says of it.
    needs_force: bool = False
    step: int | None = None  # Its number among the run's steps, which headlines go by.


def outcome_of_step(step: Step, record: dict[str, Any], placed: list[Pod]) -> Outcome:
    """From its entry in the report, and the pods that were placed during it."""
    text = record["text"]
    sentences = _END_OF_A_SENTENCE.split(text)
    if record["status"] == Status.BLOCKED:
        blockers = record.get("blockers", ())
        # The first sentence says what was tried, and the next what stopped that.
        why = blockers[0]["text"] if blockers else sentences[:2][-1]
        needs_force = any(each["cause"] == Cause.BARE_POD for each in blockers)
        return Outcome(Status.BLOCKED, why, text, needs_force)
    if harms := list(_harms(record)):
        return Outcome(Status.HARMFUL, " ".join(harms), text)
    parts = [_moves(record, len(placed))]
    if step.consolidate or step.replace_nodes:
        parts = sentences[:1]
    if step.add_nodes:  # Their DaemonSet pods are no news.
        helped = sum(not is_daemon(pod) for pod in placed)
        parts = [f"{counted(helped, 'pod') if helped else 'No Pending pod is'} placed."]
    if step.scale:  # An autoscaler may have had the last word.
        sizes = sentences[0][sentences[0].find(" from ") + 1 :] if step.scale.name else sentences[0]
        parts = [sentence(sizes), *(parts if placed else ())]
    if step.consolidate and not record["actions"] and record["kept"]:
        kept = record["kept"][0]
        parts = [*(parts if record["kept"][1:] else ()), f"{kept['node']} stays: {kept['text']}."]
    if cost := record.get("cost"):
        parts.append(sentence(cost["text"]))
    return Outcome(Status.DONE, " ".join(parts), text)


def outcome_of_setting(before: Playthrough, after: Playthrough) -> Outcome:
    """From the same steps, played without the setting and with it."""
    old, new = ({each.pod: each.node for each in run.decisions} for run in (before, after))
    moved = sum(bool(node and old.get(pod)) and node != old[pod] for pod, node in new.items())
    more = len(after.simulation.snapshot.pending()) - len(before.simulation.snapshot.pending())
    changes = [counted(moved, "pod goes to another node", "pods go to other nodes")] * bool(moved)
    if more:
        word = "more" if more > 0 else "fewer"
        changes.append(counted(abs(more), f"{word} pod is Pending", f"{word} pods are Pending"))
    line = sentence(listed(changes)) if changes else "No pod so far is placed otherwise."
    text = "It holds for the whole run, wherever it stands in the tray. It moves no running pod."
    return Outcome(Status.HARMFUL if more > 0 else Status.DONE, line, text)


def _harms(record: dict[str, Any]) -> Iterator[str]:
    if down := [each["name"] for each in record.get("workloads", ()) if each["outage"]]:
        yield f"{listed(down, 2)} {'have' if down[1:] else 'has'} an outage."
    if pending := record.get("leftPending"):
        yield f"{counted(len(pending), 'pod is', 'pods are')} left Pending."
    if stalled := record.get("stalled"):
        yield f"{listed(stalled, 1)} {'are' if stalled[1:] else 'is'} now blocked."
    if gone := record.get("gone"):
        yield f"Nothing replaces {listed(gone, 2)}."
    if preempted := record.get("preempted"):
        yield f"{counted(len(preempted), 'pod is', 'pods are')} preempted."


def _moves(record: dict[str, Any], placed: int) -> str:
    """Such as "4 pods evicted and 3 placed." """
    counts = {how: len(record.get(how, ())) for how in ("evicted", "restarted")}
    if placed != counts["restarted"]:
        counts["placed"] = placed
    told = [(how, count) for how, count in counts.items() if count]
    if not told:
        return "No pod is evicted or placed."
    (first, number), *rest = told
    parts = [f"{counted(number, 'pod')} {first}", *(f"{count:,} {how}" for how, count in rest)]
    return f"{listed(parts)}."
