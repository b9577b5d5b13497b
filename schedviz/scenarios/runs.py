"""Runs as jobs: queueing one, and what a worker computes and stores for it."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction

from schedviz.analysis.comparison import Comparison
from schedviz.analysis.engine_version import current_engine
from schedviz.analysis.playback.timeline import (
    TIMELINE_FORMAT,
    History,
    TimelineDecision,
    timeline_of,
)
from schedviz.analysis.report import results
from schedviz.analysis.report.placement import PLACEMENT_FORMAT
from schedviz.analysis.report.progress import ProgressMeter, Reading
from schedviz.analysis.report.tally import TALLY_FORMAT, Tally
from schedviz.analysis.stuck.selection import COUNTS_FORMAT
from schedviz.analysis.studies.risks.added import added_risks
from schedviz.blocks import UnknownFormatError
from schedviz.clusters.catalogs import is_todays
from schedviz.clusters.reports import has_outdated_report, write_report
from schedviz.clusters.storing import write_rows
from schedviz.jobs.leases import Lease
from schedviz.jobs.queue import cancel, enqueue
from schedviz.kube.errors import InputError
from schedviz.scenarios import signals
from schedviz.scenarios.as_it_is import adds_nothing, run_for_its_report
from schedviz.scenarios.loaded_clusters import execution_of
from schedviz.scenarios.models import Revision, Run
from schedviz.scenarios.results import compared, keep_comparison
from schedviz.scenarios.stored import DecisionWriter, summary_fields

# How often progress shows, and how soon a cancelled run stops.
_BATCH_SECONDS = 0.25


@transaction.atomic
def queue_run(revision: Revision, baseline: Run | None = None) -> Run:
    run = enqueue(Run(revision=revision, baseline=baseline, is_large=revision.is_large))
    # What was to be compared with a run of it that gave no result is compared with this one.
    abandoned = revision.runs.filter(status__in=(Run.Status.FAILED, Run.Status.CANCELLED))
    Run.objects.filter(baseline__in=abandoned).exclude(revision=revision).update(baseline=run)
    signals.run_queued.send(Run, run=run)
    return run


def cancel_run(run: Run) -> None:
    cancel(Run.objects.filter(pk=run.pk))


def compute_run(lease: Lease) -> None:
    """A run's work: simulates its revision, and stores the decisions as they come."""
    run = Run.objects.select_related("revision__cluster").get(pk=lease.job_id)
    cluster = run.revision.cluster
    catalog = run.revision.catalog
    additions = run.revision.load_additions()
    lacks_report = cluster.stuck_count is None
    renews_report = has_outdated_report(cluster) and is_todays(run.revision.catalog_id, cluster)
    gives_report = (lacks_report or renews_report) and adds_nothing(additions, cluster)
    if lacks_report and not gives_report:
        # First, so that both are never in memory together.
        run_for_its_report(cluster, catalog, lease)
    with execution_of(cluster, additions, catalog) as execution:
        _play(run, execution, lease, gives_report)


def _play(run: Run, execution: results.Execution, lease: Lease, gives_report: bool) -> None:
    initial = execution.initial
    writer = DecisionWriter(run)
    with transaction.atomic():
        lease.update()
        writer.discard_earlier_decisions()
    earlier = Reading(run.pods_tried, run.pods_to_try, run.fraction_done, run.doing)
    meter = ProgressMeter(execution, earlier)
    tally = Tally()
    turns: list[TimelineDecision] = []
    for batch in _batches(meter):
        for each in batch:
            tally.add(each.index, each.trace, each.outcome, each.tied_count, each.decider)
            turns.append(TimelineDecision(each.pod, each.node, each.step, each.position))
        with transaction.atomic():
            tried, total, fraction, doing = meter.reading
            lease.update(pods_tried=tried, pods_to_try=total, fraction_done=fraction, doing=doing)
            writer.write(batch)
    cluster = run.revision.cluster
    replica_counts = execution.replica_counts
    if gives_report:
        write_report(cluster, run.revision.catalog, execution, replica_counts)
    elif not cluster.has_rows:
        write_rows(cluster, cluster.browse())
    simulation = execution.simulation
    history = History(execution.log, turns, simulation.step_positions, execution.summary.launched)
    pods = {each.pod for each in turns}
    outcome = dict(
        pods_to_try=len(pods),
        pods_tried=meter.tried,
        fraction_done=1,
        doing="",
        pod_count=sum(map(simulation.state.store.has_pod, pods)),
        engine=current_engine(),
        log=results.LOG_FORMAT.pack(execution.log),
        placement=PLACEMENT_FORMAT.pack(execution.placement),
        timeline=TIMELINE_FORMAT.pack(timeline_of(initial, simulation.snapshot.pods, history)),
        tally=TALLY_FORMAT.pack(tally),
        replica_counts=COUNTS_FORMAT.pack(replica_counts),
        added_risks=added_risks(simulation),
        **summary_fields(execution.summary),
    )
    vars(run).update(outcome)
    ready = _against_baseline(run)
    with transaction.atomic():
        lease.finish(Run.Status.SUCCEEDED, **outcome)
        if ready:
            keep_comparison(ready[0], run, ready[1])
        signals.run_succeeded.send(Run, run=run)


def _against_baseline(run: Run) -> tuple[Run, Comparison] | None:
    """That page is the first that a what-if shows. If this gives nothing, the page works it out."""
    with suppress(ObjectDoesNotExist, InputError, UnknownFormatError):
        baseline = run.baseline
        is_ready = baseline and baseline.status == Run.Status.SUCCEEDED
        # Another cluster would have to fit in memory beside this one.
        if baseline and is_ready and baseline.revision.cluster_id == run.revision.cluster_id:
            return baseline, compared(baseline, run)
    return None


def _batches(decisions: Iterable[results.Decision]) -> Iterator[list[results.Decision]]:
    batch, started = [], time.monotonic()
    for decision in decisions:
        batch.append(decision)
        if time.monotonic() - started > _BATCH_SECONDS:
            yield batch
            batch, started = [], time.monotonic()
    yield batch
