"""The map of a run's nodes in one frame, and the reel: the changes with which a browser plays it."""

from typing import Any, NamedTuple
from urllib.parse import quote

from django.urls import reverse

from schedviz.analysis.playback.reader import Load, TimelineReader
from schedviz.analysis.playback.timeline import NOWHERE, NodeState
from schedviz.kube.errors import InputError
from schedviz.scenarios.models import Run
from schedviz.scenarios.overview import timeline_reader_of
from schedviz.scenarios.pages.run.map_layout import Group
from schedviz.scenarios.pages.run.map_options import MapOptions
from schedviz.scenarios.pages.run.map_parts import (
    MOST_PODS_ON_A_TILE,
    MapCell,
    Meter,
    Tile,
    group_context,
    present_in,
)
from schedviz.scenarios.pages.run.map_styles import (
    NodeStyle,
    amounts,
    cost_of,
    purchase_of,
    states_of,
    style_of,
)
from schedviz.scenarios.pages.run.query import Query

_MOST_STEP_MARKS = 100
_MARK_WIDTH = 2  # As a percentage of the scrubber.


class StepMark(NamedTuple):
    """Where a step begins, on the scrubber."""

    number: int
    at: int
    x: float
    label_x: float | None  # Moved clear of the one before, or None where they are too crowded.


def map_context(run: Run, query: Query, draws_cells: bool = True) -> dict[str, Any]:
    """The map in the frame that the query asks for. A browser with the reel draws cells itself."""
    try:
        reader = timeline_reader_of(run)
        options = MapOptions(reader, query)
    except InputError as error:
        return {"map_problem": str(error)}
    timeline = reader.timeline
    loads = reader.loads(options.at, options.fill)
    frame = timeline.frames[options.at]
    drawn: dict[int, Tile | MapCell] = {}
    if options.size == "tiles":
        drawn |= _tiles(run, options, loads)
    elif draws_cells:
        for node in options.nodes:
            style = style_of(loads[node], options.fill)
            purchase = purchase_of(timeline, node) if node in reader.autoscaled else ""
            name = timeline.nodes[node]
            url = f"?{options.query}&node={quote(name)}#decisions" * (options.size == "cells")
            drawn[node] = MapCell(name, style, url, node == frame.node, purchase)
    decisions = run.decisions.defer("trace", "why")
    return {
        "options": options,
        "has_nodes": bool(timeline.nodes),
        "groups": [
            group_context(options, group, loads, drawn) | _with_cost(options, group, loads)
            for group in options.groups
        ],
        "marks": _marks_in_use(reader),
        "frame": frame,
        "frame_step": run.steps[frame.step - 1] if frame.step else None,
        "frame_decision": None if frame.decision is None else decisions.get(index=frame.decision),
        "step_marks": _step_marks(reader),
    }


def reel_of(run: Run, query: Query) -> dict[str, Any]:
    """Cells go by their order on the page, and styles by their place in `looks`. Raises InputError."""
    reader = timeline_reader_of(run)
    options = MapOptions(reader, query)
    cells = {node: cell for cell, node in enumerate(options.nodes)}
    styles = dict[NodeStyle, int]()

    def number(load: Load) -> int:
        return styles.setdefault(style_of(load, options.fill), len(styles))

    first = reader.loads(0, options.fill)
    return {
        "names": [reader.timeline.nodes[node] for node in options.nodes],
        "purchases": {
            cells[node]: purchase_of(reader.timeline, node)
            for node in sorted(reader.autoscaled & cells.keys())
        },
        "start": [number(first[node]) for node in options.nodes],
        "changes": [
            (frame, cells[node], number(load))
            for frame, node, load in reader.changes(options.fill)
            if node in cells
        ],
        "chosen": [cells.get(frame.node, NOWHERE) for frame in reader.timeline.frames],
        "looks": list(styles),
    }


def _with_cost(options: MapOptions, group: Group, loads: list[Load]) -> dict[str, str]:
    return {"cost": cost_of(options.reader.timeline, present_in(group, loads))}


def _tiles(run: Run, options: MapOptions, loads: list[Load]) -> dict[int, Tile]:
    timeline = options.reader.timeline
    tiles = {}
    rows = run.revision.cluster.nodes.filter(
        name__in=[timeline.nodes[node] for node in options.nodes]
    )
    with_pages = set(rows.values_list("name", flat=True))
    for node in options.nodes:
        name = timeline.nodes[node]
        load = loads[node]
        pods = []
        for stay in options.reader.stays_on(node, options.at):
            kind = ("latest" if stay.since == options.at else "new") if stay.is_new else "old"
            pods.append((stay.pod, "removed" if stay.until <= options.at else kind))
        pods.sort(key=lambda pod: ("old", "removed", "new", "latest").index(pod[1]))
        tiles[node] = Tile(
            name,
            load,
            node == timeline.frames[options.at].node,
            reverse("node", args=[run.revision.cluster_id, name]) if name in with_pages else "",
            states_of(load),
            purchase_of(timeline, node) if options.reader.autoscaled else "",
            Meter.of(load.used, load.used_by_new, load.room),
            amounts(options.fill, load.used, load.room),
            pods[-MOST_PODS_ON_A_TILE:],
            len(pods) > MOST_PODS_ON_A_TILE,
            len(pods) - load.removed,
        )
    return tiles


def _marks_in_use(reader: TimelineReader) -> dict[str, bool]:
    """For the legend, which should not change as the run plays."""
    states = reader.states
    return {
        "cordoned": NodeState.CORDONED in states,
        "lost": NodeState.LOST in states,
        "added": reader.has_added_nodes,
        "launched": bool(reader.timeline.launched),
        "removed_nodes": NodeState.REMOVED in states,
        "removed": reader.has_removals,
    }


def _step_marks(reader: TimelineReader) -> list[StepMark]:
    marks = []
    free = 0.0
    for at, frame in enumerate(reader.timeline.frames[1:-1], 1):
        if frame.decision is None:
            x = 100 * at / reader.last
            has_room = free <= min(x + _MARK_WIDTH, 100)
            marks.append(StepMark(frame.step, at, x, max(x, free) if has_room else None))
            free = max(x, free) + _MARK_WIDTH if has_room else free
    return marks[:_MOST_STEP_MARKS]
