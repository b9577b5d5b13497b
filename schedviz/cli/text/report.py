"""The report of `schedviz explain`, as text for a terminal."""

from collections.abc import Iterator
from typing import Any

from schedviz.analysis.explain import preemption
from schedviz.analysis.explain.inspection import Inspection
from schedviz.analysis.explain.matrix import FilterCell, Matrix
from schedviz.analysis.report.json_report import Result, Selection, execute
from schedviz.analysis.report.results import Decision, Roster
from schedviz.analysis.report.summary import Summary, stuck_headline
from schedviz.cli.text.answers import fix_lines, why_lines, why_not_lines
from schedviz.cli.text.layout import Line, Lines, Text, columns, styled, wrapped
from schedviz.cli.text.printing import echo_blocks
from schedviz.cli.text.stuck import pod_lines, stuck_blocks, workload_lines
from schedviz.cli.text.summary import summary_blocks
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.trace import TRACE_FORMAT, Preemption
from schedviz.scheduler.registry import title_of
from schedviz.simulation.initial_state import InitialState
from schedviz.words import counted, sentence

_MOST_DETAILED = 20
_ROWS = 5
_ROWS_FOR_ONE_POD = 30
_COLOURS = {"Scheduled": "green", "Preempted": "yellow", "Gated": "yellow"}


def print_text_report(initial: InitialState, selection: Selection) -> Summary:
    result, extras = execute(initial, selection, guard=lambda pods, nodes: None)
    summary = result.summary
    decisions = result.decisions
    blocks = [list(block) for block in summary_blocks(summary)]
    if not (decisions or summary.steps or summary.stuck or selection.pod or selection.workload):
        blocks[0].insert(
            1, "No pod in the input is waiting for a node, so there is nothing to schedule."
        )
    blocks[:0] = _lead(result, selection)
    if not selection.pod:
        last = {decision.pod: decision for decision in decisions if summary.nodes}.values()
        decisions = sorted(last, key=lambda decision: decision.node is not None)
    shown = decisions if selection.brief else decisions[: max(_MOST_DETAILED, len(extras))]
    blocks += [
        list(_decision(initial, result, each, selection, extras.get(each.index, {})))
        for each in shown
    ]
    hidden = len(decisions) - len(shown)
    if hidden:
        blocks.append(
            [f"... and {counted(hidden, 'more pod')}. See all with --brief, or one with --pod."]
        )
    echo_blocks(blocks)
    return summary


def _lead(result: Result, selection: Selection) -> Iterator[list[Line]]:
    """What is stuck or, if one pod or workload was asked about, how that stands."""
    stuck = result.summary.stuck or []
    if not selection.pod and not result.workload:
        yield from map(list, stuck_blocks(stuck, selection.brief))
        return
    if result.workload:
        yield list(workload_lines(result.workload, selection.brief))
    # The answer for a pod that is on a node begins with what holds it up.
    elif result.pod and not any(each.running_on for each in result.decisions):
        yield list(pod_lines(result.pod, selection.brief))
    own = {f"Pod {selection.pod_key}", *(each.workload for each in result.decisions)}
    own |= {result.workload["object"]} if result.workload else set()
    own |= {result.pod["workload"]} if result.pod else set()
    if others := [each for each in stuck if each["object"] not in own]:
        yield wrapped(f"{stuck_headline(others)}.", "Elsewhere: ", indent="")


def _decision(
    initial: InitialState,
    result: Result,
    decision: Decision,
    selection: Selection,
    extras: dict[str, Any],
) -> Lines:
    yield _title(decision, result.pod)
    yield from wrapped(decision.answer)
    yield from why_not_lines(extras["why_not"]) if "why_not" in extras else ()
    yield from fix_lines(extras["fixes"], extras["fixes_tried"]) if "fixes" in extras else ()
    if selection.brief:
        return
    yield from why_lines(decision.why or {})
    woken = decision.woken_by
    if woken:
        hint = f", which mattered to {woken['plugin']}" if woken["plugin"] else ""
        yield from wrapped(f"Tried again because {woken['event']}{hint}.")
    if decision.message:
        yield f"  FailedScheduling: {decision.message}"
    if decision.recorded_message not in ("", decision.message):
        yield f"  The cluster's own scheduler said: {decision.recorded_message}"
    if decision.agreement:
        yield from wrapped(decision.agreement["text"])
    trace = TRACE_FORMAT.unpack(decision.trace)
    matrix = Matrix(trace, decision.roster.nodes)
    if not matrix.was_filtered:
        return
    focus = (
        (selection.node if selection.node in matrix.names else None)
        or decision.nearest_miss
        or decision.node
    )
    yield ""
    yield from _matrix(matrix, focus, _ROWS_FOR_ONE_POD if selection.pod else _ROWS)
    if trace.preemption and (decision.victims or selection.pod):
        yield from _preemption(trace.preemption, decision.roster)
    if selection.pod and focus:
        yield from _all_evidence(
            Inspection(initial, result.log[: decision.position], decision.pod, trace), matrix, focus
        )


def _title(decision: Decision, pod: dict[str, Any] | None) -> Text:
    state = decision.outcome + (f" on {decision.node}" if decision.node else "")
    colour = _COLOURS.get(decision.outcome, "red")
    if decision.waits_for:
        state, colour = f"Waits for {decision.waits_for}", "yellow"
    elif decision.running_on and pod and pod["stop"]:
        state, colour = f"On {decision.running_on}, stuck at {pod['stop']['stage']}", "yellow"
    elif decision.running_on:
        state, colour = f"Running on {decision.running_on}", "green"
    retry = f" (attempt {decision.attempt})" if decision.attempt > 1 else ""
    retry += f" after step {decision.step}" if decision.step else ""
    return styled(decision.pod, "bold") + "  " + styled(state, colour) + retry


def _matrix(matrix: Matrix, first: str | None, most: int) -> Lines:
    """Leaves out the filters that passed every node."""
    trace = matrix.trace
    steps = "".join(f" > {step.plugin} -{step.removed:,}" for step in matrix.funnel())
    steps = f" > not visited -{matrix.unvisited:,}" * bool(matrix.unvisited) + steps
    yield f"  {counted(trace.node_count, 'node')}{steps} > {int(matrix.feasible.sum()):,} left"
    filters = [verdict.plugin for verdict in trace.filters if verdict.rejections]
    scorers = [f"{title_of(each.plugin)} x{each.weight}" for each in trace.scores]
    rows = [["Node", *map(title_of, filters), *scorers, *["Total"] * bool(scorers)]]
    for each in map(matrix.row, matrix.ranking(first)[:most]):
        verdicts = [_mark(cell) for cell in each.filters if cell.plugin in filters]
        scores = [*(cell.weighted for cell in each.scores), each.total] if each.scores else []
        rows.append(
            [each.name + " (not visited)" * (not each.visited), *verdicts, *map(str, scores)]
        )
    yield from columns(rows)
    if trace.node_count > most:
        yield f"  ... and {counted(trace.node_count - most, 'more node')}"


def _mark(cell: FilterCell) -> str:
    return "NO" if not cell.passed else "ok" if cell.asked else "-"


def _preemption(trace: Preemption, roster: Roster) -> Lines:
    total = len(trace.candidates.nodes) if trace.candidates else 0
    found = preemption.candidates(trace, roster.nodes, roster.pods, range(min(total, _ROWS)))
    if found:
        yield ""
        rows = [
            [
                each.node,
                str(each.violations),
                str(each.top_priority),
                ", ".join(v.pod for v in each.victims),
            ]
            for each in found
        ]
        yield from columns([["Candidate", "Budgets broken", "Top priority", "Victims"], *rows])
    for obstacle in preemption.obstacles(trace, roster.nodes):
        yield from wrapped(f"Eviction does not help on {obstacle.examples}. {obstacle.text}")


def _all_evidence(inspection: Inspection, matrix: Matrix, node: str) -> Lines:
    row = matrix.row(matrix.names.index(node))
    for cell in row.filters:
        if not cell.passed:
            yield from _evidence(
                f"{cell.plugin} rejects {node}", inspection.of_filter(cell.plugin, node)
            )
    for score in row.scores:
        heading = f"{score.plugin} gives {node} {score.normalized} x {score.weight}"
        yield from _evidence(heading, inspection.of_score(score.plugin, node))


def _evidence(heading: str, evidence: Evidence) -> Lines:
    yield ""
    yield styled(f"  {heading}", "bold")
    yield from wrapped(sentence(evidence.summary))
    for table in evidence.tables:
        yield f"  {table.title}:"
        yield from columns([table.columns, *(row.cells for row in table.rows)], indent="    ")
        if table.more:
            yield f"    ... and {table.more:,} more"
    if evidence.formula:
        yield f"  {evidence.formula}"
