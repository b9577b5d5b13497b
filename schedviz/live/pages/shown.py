"""The moment that a request asks for, and what stands in the way of trusting it."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from schedviz.analysis.report.footnotes import FOOTNOTES
from schedviz.live.history import NoSuchMoment
from schedviz.live.models import LiveCluster
from schedviz.live.models.live_cluster import STALE_AFTER
from schedviz.live.overview.reading import Seen, latest, seen_by
from schedviz.live.pages.freshness import Freshness, freshness_of
from schedviz.live.pages.lookups import asked_time
from schedviz.live.pages.times import BadTime

_LAG_WORTH_SAYING = timedelta(seconds=3)


class Shown(NamedTuple):
    """A moment of a live cluster, or why there is none to show."""

    live: LiveCluster
    freshness: Freshness
    at: datetime | None = None  # None for now.
    seen: Seen | None = None
    refusal: str = ""
    status: int = 200

    @property
    def is_as_asked(self) -> bool:
        """Whether it is the cluster at the time that was asked for, and not at some earlier one."""
        if not self.seen or self.seen.gap:
            return False
        is_checked = self.seen.time - self.seen.checked_at <= STALE_AFTER
        return bool(self.at) or (self.freshness.is_live and is_checked)

    @property
    def has_notices(self) -> bool:
        notices = self.seen.overview.notices if self.seen else ()
        return any(each["code"] not in FOOTNOTES for each in notices)

    @property
    def has_failed(self) -> bool:
        """Whether it rests on a follower that has lately failed on something."""
        return not self.at and bool(self.freshness.failed_at)

    @property
    def is_certain(self) -> bool:
        """Whether finding nothing stuck means that nothing is."""
        has_run = self.seen is not None and not self.seen.overview.problem
        return has_run and self.is_as_asked and not (self.has_notices or self.has_failed)

    @property
    def has_older_run(self) -> bool:
        return self.seen is not None and self.seen.time - self.seen.checked_at > _LAG_WORTH_SAYING


def shown_by(request: HttpRequest, live: LiveCluster) -> Shown:
    shown = Shown(live, freshness_of(live))
    try:
        shown = shown._replace(at=asked_time(request))
        return shown._replace(seen=seen_by(live, shown.at) if shown.at else latest(live))
    except BadTime as error:
        return shown._replace(refusal=str(error), status=400)
    except NoSuchMoment as error:
        return shown._replace(refusal=str(error))


def render_live(
    request: HttpRequest, template: str, shown: Shown, context: dict[str, Any]
) -> HttpResponse:
    """A page for now has `live.js` ask for it again and again."""
    polls = not shown.at and not shown.refusal
    context |= {"live": shown.live, "shown": shown, "seen": shown.seen}
    context |= {"polls": polls, "past": shown.seen and shown.at}
    response = render(request, template, context, status=shown.status)
    add_never_cache_headers(response)  # The back button must not show an old moment as now.
    return response
