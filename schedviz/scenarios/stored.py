"""Moves a run's results into rows, and back out as the same values."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from schedviz.analysis.report import results
from schedviz.analysis.report.json_report import Selection, check_size, write_report
from schedviz.analysis.report.summary import Summary
from schedviz.analysis.stuck.selection import COUNTS_FORMAT, Record, workload_record
from schedviz.clusters.reports import count_by_stage
from schedviz.kube.errors import InputError
from schedviz.scenarios.evidence import untried_pod, why_not_at
from schedviz.scenarios.models import Decision, Roster, Run
from schedviz.words import printable

# These may be None in a result, and are empty text in a row.
_OPTIONAL = ("node", "nearest_miss")
_DECISION_FIELDS = [
    name for name in results.Decision.__struct_fields__ if name not in ("running_on", "waits_for")
]
_SUMMARY_LISTS = [name for name in Summary._fields if name not in ("nodes", "running", "choice")]


class DecisionWriter:
    """Stores a run's decisions in batches, and each of their rosters once."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._roster_id = cache(self._store_roster)

    def discard_earlier_decisions(self) -> None:
        self._run.decisions.all().delete()
        self._run.rosters.all().delete()

    def write(self, batch: list[results.Decision]) -> None:
        last = {decision.pod: decision.index for decision in batch}
        retried = sorted({decision.pod for decision in batch if decision.attempt > 1})
        self._run.decisions.filter(pod__in=retried).update(superseded=True)
        Decision.objects.bulk_create(
            self._row(each, last[each.pod] != each.index) for each in batch
        )

    def _row(self, decision: results.Decision, superseded: bool) -> Decision:
        fields = row_fields(decision)
        roster_id = self._roster_id(decision.roster)
        return Decision(run_id=self._run.pk, roster_id=roster_id, superseded=superseded, **fields)

    def _store_roster(self, roster: results.Roster) -> int:
        return Roster.objects.create(run=self._run, names=results.ROSTER_FORMAT.pack(roster)).pk


def summary_fields(summary: Summary) -> dict[str, Any]:
    counts = {
        "summary": summary.counts,
        "problem_count": len(list(summary.obstacles())),
        "stuck_by_stage": count_by_stage(summary.stuck or []),
    }
    return counts | {name: getattr(summary, name) for name in _SUMMARY_LISTS}


def summary_of(run: Run) -> Summary:
    assert run.summary is not None
    if unfetched := run.get_deferred_fields().intersection(_SUMMARY_LISTS):
        run.refresh_from_db(fields=unfetched)  # In one query, and not one for each.
    lists = {name: getattr(run, name) for name in _SUMMARY_LISTS}
    return Summary(
        run.summary["nodes"], run.summary["running"], choice=run.revision.choice, **lists
    )


def stored_workload(run: Run, name: str, namespace: str = "") -> Record:
    """What `--workload` gives. Raises InputError."""
    if run.stuck is None:
        raise InputError("this run is from before schedviz reported on workloads. Run it again")
    return workload_record(name, namespace, run.stuck, COUNTS_FORMAT.unpack(run.replica_counts))


def load_roster(roster_id: int) -> results.Roster:
    return results.ROSTER_FORMAT.unpack(Roster.objects.get(pk=roster_id).names)


def stored_report(run: Run, selection: Selection) -> Iterator[bytes]:
    """The same bytes as `schedviz explain -o json` gave for this input. Raises InputError."""
    rows = run.decisions.order_by("index")
    summary = summary_of(run)
    key = selection.pod_key
    if key:
        rows = rows.filter(pod=printable(key))
    if key and not rows.exists():
        result = untried_pod(run.pk, key, summary)
        extras = {}
        for decision in result.decisions:
            extras = why_not_at(run.pk, decision, selection.node, result.log)
        return write_report(
            result.summary, result.decisions, selection.brief, extras, pod=result.pod
        )
    workload = None
    if selection.workload:
        workload = stored_workload(run, selection.workload, selection.namespace)
        is_bare = workload["kind"] == "Pod"
        rows = (
            rows.filter(pod=workload["name"])
            if is_bare
            else rows.filter(workload=workload["object"])
        )
    check_size(selection, run.pods_to_try, summary.nodes)
    roster = cache(load_roster)

    def decisions() -> Iterator[results.Decision]:
        for fields in rows.values(*_DECISION_FIELDS).iterator(chunk_size=500):
            restored = {name: fields[name] or None for name in _OPTIONAL}
            yield results.Decision(**fields | restored | {"roster": roster(fields["roster"])})

    extras = why_not_at(run.pk, list(decisions())[-1], selection.node) if key else {}
    return write_report(summary, decisions(), selection.brief, extras, workload)


def row_fields(decision: results.Decision) -> dict[str, Any]:
    fields = {name: getattr(decision, name) for name in _DECISION_FIELDS if name != "roster"}
    return fields | {name: fields[name] or "" for name in _OPTIONAL}
