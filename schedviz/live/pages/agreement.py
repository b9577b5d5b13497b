"""How far schedviz agrees with a live cluster's own scheduler, and where it does not."""

from datetime import datetime, timedelta
from math import floor
from typing import NamedTuple
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from schedviz.analysis.live.agreement.checker import hour_of
from schedviz.analysis.live.agreement.results import AGREED, NOT_JUDGED, Kind, Result, Tally
from schedviz.live.agreement.reading import Agreement
from schedviz.live.agreement.tracker import MOST_LISTED_AN_HOUR
from schedviz.live.pages.addresses import pod_url_after
from schedviz.live.pages.lookups import live_or_404

_SPANS = {"day": "24 hours", "week": "7 days", "all": "All"}
_HOURS = {"day": 24, "week": 7 * 24}
_MOST_BARS = 56
_ROWS_A_PAGE = 20
_TITLES = {
    Result.NODE_NAME: "nodeName",
    Result.OTHER_SCHEDULER: "Another scheduler",
    Result.GAP: "In a gap",
}


class Line(NamedTuple):
    """One result, with how many decisions had it."""

    title: str
    text: str
    bindings: int
    failures: int


class Bar(NamedTuple):
    """The checks of an hour or a few. Sizes are percentages of the chart."""

    start: datetime
    tally: Tally
    x: float
    width: float
    agreed: float
    disagreed: float

    @property
    def agreed_top(self) -> float:
        return self.disagreed_top - self.agreed

    @property
    def disagreed_top(self) -> float:
        return 100 - self.disagreed


@require_safe
def page(request: HttpRequest, live_id: UUID) -> HttpResponse:
    live = live_or_404(request, live_id)
    span = request.GET.get("span", "")
    span = span if span in _SPANS else "day"
    last = hour_of(live.observed_at or timezone.now())
    since = last - timedelta(hours=_HOURS[span] - 1) if span in _HOURS else None
    agreement = Agreement(live, since)
    total = agreement.total
    last = max([last, *agreement.by_hour])  # A delta may be later than `observed_at`.
    rows = Paginator(agreement.disagreements(), _ROWS_A_PAGE).get_page(request.GET.get("page"))
    latest = agreement.since_reconfigured
    context = {
        "live": live,
        "tab": "agreement",
        "spans": _SPANS,
        "span": span,
        "span_title": _SPANS[span],
        "agreement": agreement,
        "total": total,
        "rate": _percentage(total),
        "latest": latest,
        "latest_rate": latest and _percentage(latest),
        "bars": _bars(agreement.by_hour, since or min(agreement.by_hour, default=last), last),
        "last": last + timedelta(hours=1),
        "agreed": _lines(total, AGREED),
        "disagreed": _lines(total, {Result.DISAGREED: "Nothing that was tried explains it"}),
        "not_judged": _lines(total, NOT_JUDGED),
        "page": rows,
        "rows": [
            (row, pod_url_after(live, row.pod, row.position), agreement.cause_of(row))
            for row in rows
        ],
        "most_listed": MOST_LISTED_AN_HOUR,
    }
    return render(request, "live/agreement.html", context)


def _percentage(tally: Tally) -> str:
    """Rounded down, so that only whole agreement shows as 100%."""
    return f"{floor(tally.agreed() * 1000 / tally.judged()) / 10:g}%" if tally.judged() else ""


def _lines(tally: Tally, texts: dict[Result, str]) -> list[Line]:
    return [
        Line(_TITLES.get(result, result), text, *(tally.count(result, kind=each) for each in Kind))
        for result, text in texts.items()
        if tally.count(result)
    ]


def _bars(by_hour: dict[datetime, Tally], first: datetime, last: datetime) -> list[Bar]:
    hours = (last - first) // timedelta(hours=1) + 1
    length = timedelta(hours=-(-hours // _MOST_BARS))
    tallies = [Tally() for _ in range((last - first) // length + 1)]
    for hour, tally in by_hour.items():
        tallies[(hour - first) // length].add(tally)
    scale = 100 / max(1, *(each.judged() for each in tallies))
    step = 100 / len(tallies)
    return [
        Bar(
            first + place * length,
            tally,
            (place + 0.1) * step,
            0.8 * step,
            tally.agreed() * scale,
            # One among thousands must still show.
            max(tally.disagreed() * scale, 4) if tally.disagreed() else 0,
        )
        for place, tally in enumerate(tallies)
    ]
