"""The report of `schedviz explain`, as text for a terminal."""

from schedviz.analysis.explain.provisioning.history import History
from schedviz.analysis.report.json_report import (
    Result,
    Selection,
    ShowProgress,
    execute,
    last_decisions,
)
from schedviz.analysis.report.repeats import codes_already_said
from schedviz.analysis.report.summary import Records, Summary, stuck_headline
from schedviz.cli.text.decisions import DecisionWriter, Group
from schedviz.cli.text.layout import Blocks, styled, wrapped
from schedviz.cli.text.notices import footnote_lines, release_lines
from schedviz.cli.text.provisioning import refused_pod_lines
from schedviz.cli.text.stuck import StuckWriter
from schedviz.cli.text.summary import blocked_steps, summary_blocks
from schedviz.simulation.initial_state import InitialState
from schedviz.words import counted

_MOST_DETAILED = 20


def text_report(
    initial: InitialState, selection: Selection, progress: ShowProgress
) -> tuple[Summary, Blocks]:
    """Runs the input. The blocks are written as they are read."""
    result, extras = execute(initial, selection, lambda pods, nodes: None, progress=progress)
    history = History(result.summary.provisioning)
    writer = DecisionWriter(initial, result, selection, extras, history)
    return selection.narrowed(result.summary), _blocks(writer)


def _blocks(writer: DecisionWriter) -> Blocks:
    result = writer.result
    selection = writer.selection
    summary = result.summary
    groups = _groups(result, selection)
    is_narrowed = bool(selection.pod or result.workload or selection.only_namespace)
    leading = summary.steps * (not is_narrowed)
    stuck = StuckWriter(writer, groups * (selection.is_grouped and not selection.pod), leading)
    yield from blocked_steps(leading)
    yield from map(list, _lead(result, selection, stuck))
    is_idle = not (result.decisions or summary.steps or summary.stuck or is_narrowed)
    yield from summary_blocks(summary, is_idle, has_told_blocked_steps=not is_narrowed)
    untold = [each for each in groups if not stuck.has_told(each)]
    if selection.is_grouped and not is_narrowed:
        untold = [each for each in untold if not _come_with_new_nodes(each, writer.history)]
    yield from _decisions(writer, untold)
    said = codes_already_said(() if is_narrowed else summary.stuck or (), ())
    yield [
        *release_lines(summary.choice.as_played()),
        *footnote_lines(each for each in summary.notices if each["code"] not in said),
    ]


def _come_with_new_nodes(group: Group, history: History) -> bool:
    """Whether these are a DaemonSet's pods on nodes that were launched, which goes without saying."""
    return group[0].workload.startswith("DaemonSet ") and all(
        each.node in history.launched_nodes and not each.victims for each in group
    )


def _groups(result: Result, selection: Selection) -> list[Group]:
    if selection.pod:
        return [[each] for each in result.decisions]
    summary = result.summary
    groups = (
        last_decisions(result.decisions, summary) if summary.nodes or summary.provisioning else []
    )
    return [*groups] if selection.is_grouped else [[each] for group in groups for each in group]


def _lead(result: Result, selection: Selection, writer: StuckWriter) -> Blocks:
    """What is stuck or, if one pod or workload was asked about, how that stands."""
    stuck = result.summary.stuck or []
    if selection.only_namespace:
        yield from _in_one_namespace(stuck, selection, writer)
        return
    if not selection.pod and not result.workload:
        yield from writer.blocks(stuck)
        return
    if result.workload:
        yield writer.workload_lines([result.workload])
    # The answer for a pod that is on a node begins with what holds it up.
    elif result.pod and not any(each.running_on for each in result.decisions):
        yield writer.pod_lines(result.pod)
    elif selection.pod_key in result.summary.pending:
        key = str(selection.pod_key)
        refusals = History(result.summary.provisioning).refusals_of(key)
        yield refused_pod_lines(key, refusals, selection.brief) if refusals else ()
    own = {f"Pod {selection.pod_key}", *(each.workload for each in result.decisions)}
    own |= {result.workload["object"]} if result.workload else set()
    own |= {result.pod["workload"]} if result.pod else set()
    if others := [each for each in stuck if each["object"] not in own]:
        yield wrapped(f"{stuck_headline(others)}.", "Elsewhere: ", indent="")


def _in_one_namespace(stuck: Records, selection: Selection, writer: StuckWriter) -> Blocks:
    if own := [each for each in stuck if selection.covers(each["name"])]:
        yield from writer.blocks(own)
    else:
        yield [styled(f"Nothing is stuck in namespace {selection.only_namespace}.", "bold")]
    if others := [each for each in stuck if not selection.covers(each["name"])]:
        yield wrapped(f"{stuck_headline(others)}. See all with -A.", "Elsewhere: ", indent="")


def _decisions(writer: DecisionWriter, groups: list[Group]) -> Blocks:
    with_fixes = sum(group[0].index in writer.extras for group in groups)
    most = len(groups) if writer.selection.brief else max(_MOST_DETAILED, with_fixes)
    yield from map(writer.lines, groups[:most])
    if hidden := sum(map(len, groups[most:])):
        yield [f"... and {counted(hidden, 'more pod')}. See all with --brief, or one with --pod."]
