"""Stuck workloads, each with the decisions on its Pending pods, as text for a terminal."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from schedviz.analysis.explain.answers.parts import start_of_answer
from schedviz.analysis.report.alike import likeness, stuck_alike
from schedviz.analysis.report.repeats import BlockedSteps
from schedviz.analysis.report.results import Decision
from schedviz.analysis.report.summary import Records, stuck_headline
from schedviz.analysis.stuck.members import BARE
from schedviz.analysis.stuck.stops import Stage
from schedviz.cli.text.decisions import DecisionWriter, Group
from schedviz.cli.text.layout import Blocks, Lines, Text, columns, styled, wrapped
from schedviz.cli.text.told_fixes import fix_lines_beside
from schedviz.scheduler.cycle.attempt import Outcome
from schedviz.words import counted, listed

_MOST_DETAILED = 10
_MOST_NAMED = 10
_COUNTS = ("wanted", "created", "scheduled", "ready")

Record = dict[str, Any]


class StuckWriter:
    """Writes what is stuck, and remembers which groups of decisions that has told of."""

    def __init__(self, decisions: DecisionWriter, groups: list[Group], steps: Records) -> None:
        """`steps` are those that have been told of."""
        self._steps = BlockedSteps(steps)
        self._decisions = decisions
        self._selection = decisions.selection
        self._told: set[int] = set()
        self._first_with_fixes: dict[str, Record] = {}
        pending = set(decisions.result.summary.pending)
        self._group_of = {each.pod: group for group in groups for each in group}
        self._groups_of: dict[str, list[Group]] = defaultdict(list)
        for group in groups:
            if group[0].pod in pending:
                for owner in {each.workload or f"{BARE} {each.pod}" for each in group}:
                    self._groups_of[owner].append(group)

    def has_told(self, group: Group) -> bool:
        return group[0].index in self._told

    def blocks(self, stuck: Records) -> Blocks:
        selection = self._selection
        groups = [[each] for each in stuck]
        if selection.is_grouped:
            groups = stuck_alike(stuck, _MOST_DETAILED, self._what_sets_apart)
        if groups[1:]:
            yield [styled(stuck_headline(stuck), "bold")]
        most = len(groups) if selection.brief or selection.fixes else _MOST_DETAILED
        yield from map(self.workload_lines, groups[:most])
        if hidden := [each for group in groups[most:] for each in group]:
            self._count_as_told(hidden)
            more = counted(len(hidden), "more workload")
            yield [f"... and {more}. See all with --brief, or one with --workload."]

    def workload_lines(self, alike: Records) -> Lines:
        """Of the first, and then the names of the others."""
        first, *others = alike
        counts = ", ".join(f"{first[name]:,} {name}" for name in _COUNTS)
        counts = "" if first["kind"] == BARE else f"  {counts}"
        yield styled(first["object"], "bold") + "  " + _state(first["stage"]) + counts
        # A decision's fixes and tables are long, so the stops that follow its own go before them.
        waiting: Group | None = None
        for stop in first["stops"]:
            group = self._pending_group(first, stop)
            if group:
                yield from self._details(waiting)
                waiting = group
            yield from self._stop_lines(stop, first["object"], group[0] if group else None)
        if others:
            yield from wrapped(self._names(others))
        yield from self._details(waiting)
        if not first["stops"]:
            yield from wrapped(first["text"])
        yield from self._fix_lines(first)
        self._count_as_told(others)

    def pod_lines(self, pod: Record) -> Lines:
        stop = pod["stop"]
        yield styled(pod["name"], "bold") + "  " + _state(stop and stop["stage"])
        yield from self._stop_lines(stop, "", None) if stop else wrapped(pod["text"])

    def _fix_lines(self, record: Record) -> Lines:
        """One quota or one dead node may hold up many workloads."""
        fixes = record.get("fixes", [])
        first = self._first_with_fixes.setdefault(str([each["scenario"] for each in fixes]), record)
        steps = self._decisions.result.summary.steps
        if fixes and first is not record:
            yield from wrapped(f"The fixes for {first['object']} mend this too.")
        else:
            yield from fix_lines_beside(steps, fixes, record.get("fixesTried"))

    def _details(self, group: Group | None) -> Lines:
        if group and not self.has_told(group):
            self._told.add(group[0].index)
            yield from self._decisions.lines_under_a_stop(group)

    def _pending_group(self, record: Record, stop: Record) -> Group | None:
        group = self._group_of.get(stop["pods"][0]) if stop["pods"] else None
        return group if any(group is each for each in self._groups_of[record["object"]]) else None

    def _count_as_told(self, records: Records) -> None:
        for record in records:
            self._told.update(group[0].index for group in self._groups_of[record["object"]])

    def _what_sets_apart(self, record: Record) -> Hashable:
        """A stop has only the first sentence of an answer, and each workload has its own fixes."""
        firsts = [group[0] for group in self._groups_of[record["object"]]]
        if record["kind"] == BARE:
            return tuple(each.index for each in firsts)
        if "fixes" in record and not firsts:
            return str([each["scenario"] for each in record["fixes"]])
        if firsts and self._selection.fixes:
            return str(record["object"])
        return tuple(likeness(each.pod, "", "", each.answer, False).detail for each in firsts)

    def _names(self, others: Records) -> str:
        kinds = {each["kind"] for each in others}
        most = len(others) if self._selection.brief else _MOST_NAMED
        if len(kinds) > 1 or not others[1:]:
            return f"Stuck alike: {listed([each['object'] for each in others], most)}."
        kind = kinds.pop()
        names = listed([each["name"] for each in others], 3 if kind == BARE else most)
        return f"{counted(len(others), f'other {kind}')} are stuck alike: {names}."

    def _stop_lines(self, stop: Record, subject: str, decision: Decision | None) -> Lines:
        # Where an autoscaler is the cause, one sentence on today's nodes is enough.
        if decision and stop["stage"] != Stage.AUTOSCALER:
            yield from wrapped(_with_answer(stop["text"], decision))
        else:
            yield from wrapped(self._steps.less_what_they_say(stop["text"], subject))
        if stop["stage"] == Stage.AUTOSCALER:
            yield from wrapped(stop["uncertain"])
        for quote in stop["quotes"]:
            if self._steps.number_saying(quote["text"]):
                continue
            yield styled(f"  {quote['source']}:", "dim")
            yield from wrapped(quote["text"], indent="    ")
        for table in () if self._selection.brief else stop["tables"]:
            yield styled(f"  {table['title']}:", "dim")
            yield from columns([table["columns"], *(row["cells"] for row in table["rows"])], "    ")


def _state(stage: str | None) -> Text:
    if stage is None:
        return styled("Not stuck", "green")
    return styled(f"Stuck at {stage}", "yellow" if stage == Stage.CONTAINER else "red")


def _with_answer(text: str, decision: Decision) -> str:
    """A stop's text, with the whole answer where it has the answer's start."""
    start = start_of_answer(decision.why)
    if start and start in text:
        return text.replace(start, decision.answer, 1)
    return text if decision.outcome == Outcome.GATED else f"{text} {decision.answer}"
