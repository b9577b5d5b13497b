"""Stuck workloads, as text for a terminal."""

from typing import Any

from schedviz.analysis.report.summary import Records, stuck_headline
from schedviz.analysis.stuck.stops import Stage
from schedviz.cli.text.layout import Blocks, Lines, Text, columns, styled, wrapped
from schedviz.words import counted

_MOST_DETAILED = 10
_COUNTS = ("wanted", "created", "scheduled", "ready")


def stuck_blocks(stuck: Records, brief: bool) -> Blocks:
    if len(stuck) > 1:
        yield [styled(stuck_headline(stuck), "bold")]
    shown = stuck if brief else stuck[:_MOST_DETAILED]
    yield from (list(workload_lines(each, brief)) for each in shown)
    if hidden := len(stuck) - len(shown):
        more = counted(hidden, "more workload")
        yield [f"... and {more}. See all with --brief, or one with --workload."]


def workload_lines(workload: dict[str, Any], brief: bool) -> Lines:
    counts = ", ".join(f"{workload[name]:,} {name}" for name in _COUNTS)
    counts = "" if workload["kind"] == "Pod" else f"  {counts}"
    yield styled(workload["object"], "bold") + "  " + _state(workload["stage"]) + counts
    for stop in workload["stops"]:
        yield from _stop_lines(stop, brief)
    if not workload["stops"]:
        yield from wrapped(workload["text"])


def pod_lines(pod: dict[str, Any], brief: bool) -> Lines:
    stop = pod["stop"]
    yield styled(pod["name"], "bold") + "  " + _state(stop and stop["stage"])
    yield from _stop_lines(stop, brief) if stop else wrapped(pod["text"])


def _state(stage: str | None) -> Text:
    if stage is None:
        return styled("Not stuck", "green")
    return styled(f"Stuck at {stage}", "yellow" if stage == Stage.CONTAINER else "red")


def _stop_lines(stop: dict[str, Any], brief: bool) -> Lines:
    yield from wrapped(stop["text"])
    for quote in stop["quotes"]:
        yield styled(f"  {quote['source']}:", "dim")
        yield from wrapped(quote["text"], indent="    ")
    for table in () if brief else stop["tables"]:
        yield styled(f"  {table['title']}:", "dim")
        yield from columns([table["columns"], *(row["cells"] for row in table["rows"])], "    ")
