"""A finished run's timeline and tally. A run from before they were stored gets them on first use."""

from functools import lru_cache
from uuid import UUID

from django.conf import settings

from schedviz.analysis.playback.reader import TimelineReader
from schedviz.analysis.playback.timeline import (
    TIMELINE_FORMAT,
    History,
    TimelineDecision,
    timeline_of,
)
from schedviz.analysis.report.results import LOG_FORMAT
from schedviz.analysis.report.tally import TALLY_FORMAT, Tally
from schedviz.scenarios.models import Decision, Run
from schedviz.simulation.initial_state import InitialState


@lru_cache(maxsize=4)  # The scrubber asks many times a second.
def moments_of(run_id: UUID) -> TimelineReader:
    """Raises InputError if it must be rebuilt from input that this release refuses."""
    row = Run.objects.filter(pk=run_id)
    if not (block := row.values_list("timeline", flat=True).get()):
        run = row.select_related("revision__cluster").get()
        initial, log = (
            InitialState(run.revision.load(), settings.ALLOWED_EXTENDERS),
            LOG_FORMAT.unpack(run.log),
        )
        turns = run.decisions.order_by("index").values_list(*TimelineDecision._fields)
        history = History(log, [TimelineDecision(*each) for each in turns])
        block = TIMELINE_FORMAT.pack(timeline_of(initial, initial.snapshot(log).pods, history))
        row.update(timeline=block)
    return TimelineReader(TIMELINE_FORMAT.unpack(block))


def tally_of(run_id: UUID) -> Tally:
    row = Run.objects.filter(pk=run_id)
    if block := row.values_list("tally", flat=True).get():
        return TALLY_FORMAT.unpack(block)
    tally, decisions = Tally(), Decision.objects.filter(run=run_id).order_by("index")
    fields = decisions.values_list("index", "trace", "outcome", "tied_count", "decider")
    for index, trace, outcome, tied_count, decider in fields.iterator(chunk_size=500):
        tally.add(index, bytes(trace), outcome, tied_count, decider)
    row.update(tally=TALLY_FORMAT.pack(tally))
    return tally
