"""The overview's three cards: the answer, the risks and the cost."""

from collections import Counter
from typing import Any, NamedTuple

from django.urls import reverse

from schedviz.analysis.explain.answers.parts import start_of_answer
from schedviz.analysis.report.costs import has_changed
from schedviz.analysis.report.summary import Summary, growth, headline
from schedviz.scenarios.exploring import Exploration
from schedviz.scenarios.models import Decision, Run
from schedviz.scenarios.overview import tally_of
from schedviz.scenarios.pages.blocked_fixes import subject_of
from schedviz.scenarios.pages.run.causes import PendingPod, pending_pods
from schedviz.scenarios.pages.run.decision_table import decision_table_context
from schedviz.scenarios.pages.run.overview.answer import (
    Row,
    is_in_doubt,
    launches_in,
    pool_effects,
    steps_done,
    trouble_in,
)
from schedviz.scenarios.pages.run.overview.risks import latest_sweep, lines_in
from schedviz.simulation.cost import Cost

_MOST_ROWS = 3
_MOST_DECISIONS = 4
_MOST_RISKS = 3


class Linked(NamedTuple):
    """A row of the answer, with the pages of its stored run that tell more."""

    row: Row
    url: str = ""
    why_url: str = ""
    fixes_url: str = ""


def cards_context(exploration: Exploration, is_shared: bool) -> dict[str, Any]:
    summary = exploration.summary
    run = exploration.start.run if exploration.is_stored else None
    steps_told = len(exploration.played.steps) if exploration.played else 0
    trouble = _newest_first(trouble_in(summary), exploration)
    news = trouble + pool_effects(summary)
    rows = news + steps_done(summary, steps_told) + ([] if trouble else launches_in(summary))
    # Beside a stuck workload, a step that was done would look stuck too.
    has_stuck = any(row.workload for row in trouble)
    shown = min(len(news), _MOST_ROWS) if has_stuck else _MOST_ROWS
    cluster = exploration.start.cluster
    pending = pending_pods(run) if run else []
    swept = latest_sweep(run.revision) if run and not is_shared else None
    risks = [*lines_in(summary, exploration.added_risks), *(swept.lines if swept else ())]
    context = {
        "stored": run,
        "has_trouble": bool(trouble),
        "is_in_doubt": is_in_doubt(summary) or bool(cluster.lacks_statuses and cluster.captured_at),
        "is_unsaved": bool(exploration.played and exploration.tray),
        "rows": [_linked(row, run, pending, len(news) == 1) for row in rows[:shown]],
        "other_rows": rows[shown:],
        "other_tabs": Counter(row.tab for row in rows[shown:]).most_common(),
        "growth": _growth(summary, exploration.pods_in_headline),
        "risks": risks[:_MOST_RISKS],
        "other_risks": risks[_MOST_RISKS:],
        "swept": swept,
        "cost": _cost(summary),
        "notices": summary.notices,
    }
    if run and (not rows or run.predates_stuck):
        table = decision_table_context(run, {}, pending, tally_of(run.pk), _MOST_DECISIONS)
        context |= {name: table[name] for name in ("page", "counts", "pending_indexes")}
    return context


def _newest_first(rows: list[Row], exploration: Exploration) -> list[Row]:
    """What a tray has caused comes before what was stuck without it."""
    start = exploration.start.run
    if exploration.is_stored or not start:
        return rows
    was_stuck = {each["object"] for each in start.stuck or ()}
    return sorted(rows, key=lambda row: row.workload in was_stuck)


def _linked(row: Row, run: Run | None, pending: list[PendingPod], is_alone: bool) -> Linked:
    if not run:
        return Linked(row)
    if row.step:
        subject = subject_of(run, step=str(row.step))
        return Linked(row, fixes_url=subject.url if subject else "")
    if not row.workload:
        return Linked(row)
    url = run.workload_url(row.workload)
    own = (each for each in pending if row.workload == (each.workload or f"Pod {each.pod}"))
    first = next((each for each in own if not each.is_gated), None)
    if not first:
        return Linked(row, url, url)
    if is_alone:
        row = _in_full(row, run.decisions.only("run", "answer", "why").get(index=first.number))
    decision = reverse("decision", args=[run.pk, first.number])
    return Linked(row, url, decision, f"{decision}#fixes")


def _in_full(row: Row, decision: Decision) -> Row:
    """With the whole of its pod's answer, in place of the first sentence."""
    start = start_of_answer(decision.why)
    return row._replace(text=row.text.replace(start, decision.answer)) if start else row


def _growth(summary: Summary, tried: int) -> str:
    """Empty if the headline says as much."""
    grown = growth(summary)
    is_said = len(summary.new_nodes) == 1 and grown.startswith(headline(summary, tried))
    return "" if is_said else grown


def _cost(summary: Summary) -> dict[str, Any] | None:
    """None for a run that was stored before schedviz knew prices."""
    record = summary.final_cost
    if not record:
        return None
    total = Cost.from_record(record)
    unpriced = total.caveat if total.has_prices else ""
    return {
        "record": record,
        "amount": total.amount,
        "size": total.size,
        "change": record["change"]["text"] if has_changed(record) else "",
        "caveat": f"{record.get('proviso', '')} {unpriced}".strip(),
    }
