"""The gate's report, as text for a terminal."""

from collections.abc import Sequence

from schedviz.analysis.gate.checks import Cluster, GateReport, Input, Result
from schedviz.analysis.gate.findings import Findings, Row
from schedviz.analysis.gate.notices import GateNotice
from schedviz.cli.text.costs import cost_lines
from schedviz.cli.text.layout import Blocks, Line, Lines, styled, wrapped
from schedviz.words import counted, listed

_COLOURS = {"Passed": "green", "Failed": "red", "Inconclusive": "yellow"}
_MOST_LISTED = 20


def gate_blocks(report: GateReport) -> Blocks:
    found = Findings(report)
    yield result_lines(report.result, report.text)
    yield marked("FAIL", "red", found.failed)
    yield marked("?", "yellow", found.doubted)
    yield marked("WARN", "yellow", [*found.of_pools, *found.risks])
    yield marked("ok", "green", found.passed_in_full)
    yield marked("was", "yellow", found.already_stuck)
    yield cost_lines(report.cost)
    yield from notice_blocks(report.result, found.notices)
    yield wrapped(report.release.text, indent="")
    yield from closing_blocks(report.cluster, report.inputs, found.footnotes)


def result_lines(result: Result, text: str) -> list[Line]:
    return wrapped(text, styled(f"{result}: ", f"bold {_COLOURS[result]}"), "")


def marked(mark: str, colour: str, rows: Sequence[Row], most: int = _MOST_LISTED) -> Lines:
    for row in rows[:most]:
        yield from wrapped(row.text, styled(f"{mark:5}", colour) + f"{row.name}: ", "")
    if hidden := len(rows[most:]):
        yield f"... and {hidden:,} more"


def notice_blocks(result: Result, notices: list[GateNotice]) -> Blocks:
    """For those that could change the result."""
    yield _notices(notices)
    if result == "Inconclusive":
        codes = dict.fromkeys(each.code for each in notices if each.is_open)
        yield [f"To accept {listed(list(codes), 10)}, add --waive {','.join(codes)}"]


def closing_blocks(cluster: Cluster, inputs: list[Input], footnotes: list[GateNotice]) -> Blocks:
    digests = [f"  {each.sha256[:16]}  {each.name}" for each in inputs[:_MOST_LISTED]]
    heading = [f"{counted(len(inputs), 'input')}, by SHA-256:"] if inputs else []
    yield [cluster.text, *heading, *digests]
    yield _footnotes(footnotes)


def _notices(notices: list[GateNotice]) -> Lines:
    for notice in notices:
        label = styled(f"Notice {notice.code} ({notice.effect}): ", "yellow")
        yield from wrapped(notice.full_text, label, "")


def _footnotes(footnotes: list[GateNotice]) -> Lines:
    for notice in footnotes:
        label = f"Note {notice.code} (did not decide the result): "
        yield from wrapped(notice.text, label, "", "dim")
