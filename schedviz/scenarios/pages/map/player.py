"""Plays a stored run on its map: the scrubber, and the reel of changes that a browser paints."""

from typing import Any, NamedTuple

from django.http import QueryDict
from django.urls import reverse

from schedviz.analysis.playback.reader import Load, TimelineReader
from schedviz.analysis.playback.timeline import NOWHERE
from schedviz.scenarios.models import Run
from schedviz.scenarios.overview import timeline_reader_of
from schedviz.scenarios.pages.map.layout import PARAMETERS
from schedviz.scenarios.pages.map.options import MapOptions, only
from schedviz.scenarios.pages.map.styles import NodeStyle, purchase_of, style_of

_MOST_STEP_MARKS = 100
_MARK_WIDTH = 6  # As a percentage of the scrubber.


class StepMark(NamedTuple):
    """Where a step begins, on the scrubber."""

    number: int
    at: int
    x: float
    label_x: float | None  # Moved clear of the one before, or None where they are too crowded.


def player_context(run: Run, options: MapOptions) -> dict[str, Any] | None:
    """None if nothing happens in the run."""
    reader = options.reader
    if reader.last <= 1:
        return None
    frame = reader.timeline.frames[options.at]
    decisions = run.decisions.defer("trace", "why")
    reel = f"{reverse('run-reel', args=[run.pk])}?{only(options.query, PARAMETERS).urlencode()}"
    return {
        "summary": run.summary,
        "frame": frame,
        "step": run.steps[frame.step - 1] if frame.step else None,
        "decision": None if frame.decision is None else decisions.get(index=frame.decision),
        "step_marks": _step_marks(reader),
        "reel": reel if options.size != "tiles" else "",
    }


def reel_of(run: Run, query: QueryDict) -> dict[str, Any]:
    """Cells go by their order on the page, and styles by their place in `looks`. Raises InputError."""
    reader = timeline_reader_of(run)
    options = MapOptions(reader, query)
    cells = {node: cell for cell, node in enumerate(options.nodes)}
    styles = dict[NodeStyle, int]()

    def number(load: Load) -> int:
        return styles.setdefault(style_of(load, options.fill), len(styles))

    first = reader.loads(0, options.fill)
    return {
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
        "looks": [(style.classes, style.words) for style in styles],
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
