"""What is stuck in a moment and since when, and what was stuck at other times in the window."""

from datetime import datetime
from typing import Any

from django.db.models import F

from schedviz.analysis.live.overview.stuck import Stuck, is_starting
from schedviz.analysis.report.alike import grouped
from schedviz.analysis.report.summary import stuck_headline
from schedviz.analysis.stuck.selection import Record
from schedviz.analysis.stuck.stops import Stage
from schedviz.clusters.reports import id_in
from schedviz.clusters.stuck_list import stuck_list
from schedviz.live.models import LiveCluster, StuckWorkload
from schedviz.live.overview.reading import Seen
from schedviz.live.overview.stuck_workloads import stuck_between
from schedviz.live.pages.addresses import workload_url
from schedviz.live.pages.window import Window
from schedviz.scenarios.pages.query import Query

_PAGE = 5
_MOST_OTHERS = 6
_MOST_READ = 300


def stuck_context(
    live: LiveCluster, seen: Seen, at: datetime | None, query: Query
) -> dict[str, Any]:
    records = dated_records(live, seen)
    stuck = [each for each in records if not each["is_starting"]]
    context: dict[str, Any] = {"starting": len(records) - len(stuck)}
    if not stuck:
        return context
    listed = stuck_list(stuck, query, _PAGE)
    for each in listed.page:
        each["url"] = workload_url(live, id_in(each["object"]), at)
    before_start = [each for each in stuck if each["stage"] != Stage.CONTAINER]
    return context | {"stuck": listed, "stuck_headline": stuck_headline(before_start or stuck)}


def dated_records(live: LiveCluster, seen: Seen) -> list[Record]:
    """The report's records, each with since when it had been stuck."""
    rows = stuck_between(live, seen.time, seen.time).defer("text")
    # Of a workload's stays at several stages, the one that ends first is then the last.
    by_title = {str(row): row for row in rows.order_by(F("until").desc(nulls_first=True))}
    is_followed = bool(live.cursor.time and live.cursor.time >= seen.time)
    return [
        _dated(each, by_title.get(each.record["object"]), seen.time, is_followed)
        for each in seen.overview.stuck
    ]


def stuck_at_other_times(
    live: LiveCluster, window: Window, time: datetime
) -> list[list[StuckWorkload]]:
    """The window's latest stays, of workloads that were not stuck at that time. The alike are together."""
    then = stuck_between(live, time, time).values_list("kind", "namespace", "name", "since")
    shown = set(then)
    rows = stuck_between(live, window.start, window.end).exclude(stage=Stage.CONTAINER)
    others = []
    for row in rows.order_by(F("until").desc(nulls_first=True), "pk")[:_MOST_READ]:
        identity = (row.kind, row.namespace, row.name, row.since)
        if identity not in shown:
            shown.add(identity)
            others.append(row)
    # A lost node stops dozens at once.
    alike = grouped(others, lambda row: (row.stage, row.cause, row.stage_since))
    return alike[:_MOST_OTHERS]


def _dated(stuck: Stuck, row: StuckWorkload | None, time: datetime, is_followed: bool) -> Record:
    """Once the follower has come this far, having no row shows that its pods were only starting."""
    since = row.since if row else stuck.began
    lasted = time - min(since or time, time)
    is_exact = row.is_exact if row else bool(since) or is_followed
    return stuck.record | {
        "since": since,
        "is_exact": is_exact,
        "lasted": lasted,
        "is_starting": is_exact and is_starting(stuck.record["stage"], lasted),
    }
