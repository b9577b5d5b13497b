"""Moves a run's results into rows, and back out as the same values."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec.structs import asdict

from schedviz.analysis import results
from schedviz.analysis.report import Selection, check_pod, check_size, write_report
from schedviz.scenarios.models import Decision, Roster, Run

# These may be None in a result, and are empty text in a row.
_OPTIONAL = ("node", "nearest_miss")


class DecisionWriter:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._roster_id = cache(self._store_roster)

    def discard_earlier_claims(self) -> None:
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
        fields = asdict(decision) | {name: getattr(decision, name) or "" for name in _OPTIONAL}
        roster_id = self._roster_id(fields.pop("roster"))
        return Decision(run_id=self._run.pk, roster_id=roster_id, superseded=superseded, **fields)

    def _store_roster(self, roster: results.Roster) -> int:
        return Roster.objects.create(run=self._run, names=results.ROSTER_FORMAT.pack(roster)).pk


def summary_fields(summary: results.Summary) -> dict[str, Any]:
    return {
        "summary": summary.counts,
        "pending": summary.pending,
        "notices": summary.notices,
        "steps": summary.steps,
    }


def load_roster(roster_id: int) -> results.Roster:
    return results.ROSTER_FORMAT.unpack(Roster.objects.get(pk=roster_id).names)


def stored_report(run: Run, selection: Selection) -> Iterator[bytes]:
    """The same bytes as `schedviz explain -o json` gave for this input. Raises InputError."""
    assert run.summary is not None
    rows = run.decisions.order_by("index")
    if selection.pod_key:
        check_pod(selection, set(rows.values_list("pod", flat=True)), known=())
        rows = rows.filter(pod=selection.pod_key)
    check_size(selection, run.pods_to_try, run.summary["nodes"])
    summary = results.Summary(
        run.summary["nodes"], run.summary["running"], run.pending, run.notices, run.steps
    )
    roster = cache(load_roster)

    def decisions() -> Iterator[results.Decision]:
        for fields in rows.values(*results.Decision.__struct_fields__).iterator(chunk_size=500):
            restored = {name: fields[name] or None for name in _OPTIONAL}
            yield results.Decision(**fields | restored | {"roster": roster(fields["roster"])})

    return write_report(summary, decisions(), selection.brief)
