"""A finished run's timeline and tally. A run from before they were stored gets them on first use."""

from uuid import UUID

from schedviz.analysis.playback.reader import TimelineReader
from schedviz.analysis.playback.timeline import (
    TIMELINE_FORMAT,
    History,
    Timeline,
    TimelineDecision,
    timeline_of,
)
from schedviz.analysis.report.tally import TALLY_FORMAT, Tally
from schedviz.clusters import cache
from schedviz.scenarios.evidence import replay_of
from schedviz.scenarios.models import Decision, Run


def timeline_reader_of(run: Run) -> TimelineReader:
    """Raises InputError if it must be rebuilt from input that this release refuses."""
    # The scrubber asks many times a second.
    cached = cache.of(run.revision.cluster)
    return cached.get(("timeline", run.pk), lambda: TimelineReader(_timeline_of(run)), most=4)


def _timeline_of(run: Run) -> Timeline:
    row = Run.objects.filter(pk=run.pk)
    block = row.values_list("timeline", flat=True).get()
    if block:
        return TIMELINE_FORMAT.unpack(block)
    decisions = run.decisions.order_by("index").values_list(*TimelineDecision._fields)
    with replay_of(run.pk) as (initial, log, _):
        history = History(log, [TimelineDecision(*each) for each in decisions])
        block = TIMELINE_FORMAT.pack(timeline_of(initial, initial.snapshot(log).pods, history))
    row.update(timeline=block)
    return TIMELINE_FORMAT.unpack(block)


def tally_of(run_id: UUID) -> Tally:
    row = Run.objects.filter(pk=run_id)
    block = row.values_list("tally", flat=True).get()
    if block:
        return TALLY_FORMAT.unpack(block)
    tally = Tally()
    decisions = Decision.objects.filter(run=run_id).order_by("index")
    fields = decisions.values_list("index", "trace", "outcome", "tied_count", "decider")
    for index, trace, outcome, tied_count, decider in fields.iterator(chunk_size=500):
        tally.add(index, bytes(trace), outcome, tied_count, decider)
    row.update(tally=TALLY_FORMAT.pack(tally))
    return tally
