"""Stuck workloads, as text for a terminal."""

from collections.abc import Iterator
from typing import Any

import click

from schedviz.analysis.report.summary import Records, stuck_headline
from schedviz.analysis.stuck.stops import Stage
from schedviz.cli.text.layout import columns, wrapped
from schedviz.words import counted

_MOST_DETAILED = 10
_COUNTS = ("wanted", "created", "scheduled", "ready")


def stuck_blocks(stuck: Records, brief: bool) -> Iterator[list[str]]:
    if len(stuck) > 1:
        yield [click.style(stuck_headline(stuck), bold=True)]
    shown = stuck if brief else stuck[:_MOST_DETAILED]
    yield from (list(workload_lines(each, brief)) for each in shown)
    if hidden := len(stuck) - len(shown):
        more = counted(hidden, "more workload")
        yield [f"... and {more}. See all with --brief, or one with --workload."]


def workload_lines(workload: dict[str, Any], brief: bool) -> Iterator[str]:
    counts = ", ".join(f"{workload[name]:,} {name}" for name in _COUNTS)
    counts = "" if workload["kind"] == "Pod" else f"  {counts}"
    yield f"{click.style(workload['object'], bold=True)}  {_state(workload['stage'])}{counts}"
    for stop in workload["stops"]:
        yield from _stop_lines(stop, brief)
    if not workload["stops"]:
        yield from wrapped(workload["text"])


def pod_lines(pod: dict[str, Any], brief: bool) -> Iterator[str]:
    stop = pod["stop"]
    yield f"{click.style(pod['name'], bold=True)}  {_state(stop and stop['stage'])}"
    yield from _stop_lines(stop, brief) if stop else wrapped(pod["text"])


def _state(stage: str | None) -> str:
    if stage is None:
        return click.style("Not stuck", fg="green")
    return click.style(f"Stuck at {stage}", fg="yellow" if stage == Stage.CONTAINER else "red")


def _stop_lines(stop: dict[str, Any], brief: bool) -> Iterator[str]:
    yield from wrapped(stop["text"])
    for quote in stop["quotes"]:
        yield click.style(f"  {quote['source']}:", dim=True)
        yield from wrapped(quote["text"], indent="    ")
    for table in () if brief else stop["tables"]:
        yield click.style(f"  {table['title']}:", dim=True)
        yield from columns([table["columns"], *(row["cells"] for row in table["rows"])], "    ")
