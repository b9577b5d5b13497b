"""The pages of episodes: the list with its sums by cause, and one episode."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from schedviz.live.episodes.search import Search, asked_pod
from schedviz.live.episodes.sums import CauseSum, Sums, sums_by_cause
from schedviz.live.episodes.timeline import Timeline
from schedviz.live.models import Episode, EpisodeCause, EpisodePod
from schedviz.live.pages.lookups import live_or_404
from schedviz.live.pages.times import BadTime, parse_time
from schedviz.web import render_page, search_text

PAGE_SIZE = 25
WINDOWS = {"1h ago": "Hour", "24h ago": "Day", "7d ago": "Week", "": "All"}

_DEFAULT_WINDOW = "7d ago"
_MOST_SUMS = 8
_PODS_A_PAGE = 10
_NARROWING = ("workload", "namespace", "pod", "cause")


class Row(NamedTuple):
    """An episode in the list."""

    episode: Episode
    cause: EpisodeCause | None
    other_causes: list[str]
    wait: Episode | EpisodePod  # The pod's own, if one pod is asked about.


class SumBar(NamedTuple):
    """A cause's line in the picture of sums."""

    sum: CauseSum
    length: timedelta
    share: float  # Per cent of all the waiting.
    width: str


@require_safe
def episodes(request: HttpRequest, live_id: UUID) -> HttpResponse:
    live = live_or_404(request, live_id)
    written = _written_window(request)
    narrowed = {name: text for name in _NARROWING if (text := search_text(request, name))}
    is_open = {"true": True, "false": False}.get(request.GET.get("open", ""))
    context: dict[str, Any] = {
        "live": live,
        "tab": "episodes",
        "q": search_text(request),
        "written": written,
        "windows": WINDOWS,
        "narrowed": narrowed,
        "is_open": is_open,
    }
    try:
        since, until = _window(written)
    except BadTime as error:
        return render_page(request, "live/episodes.html", context | {"error": error}, ["results"])
    search = Search(context["q"], **narrowed, open=is_open, since=since, until=until)
    found = search.with_details(search.narrow(live.episodes.all()))
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    sums = sums_by_cause(live, search)
    bars = _bars(sums)
    shown = len(bars) if "all_causes" in request.GET else _MOST_SUMS
    context |= {
        "search": search,
        "page": page,
        "rows": [_row(each, search) for each in page],
        "sums": sums,
        "bars": bars[:shown],
        "more_causes": len(bars[shown:]),
        "has_any": page.paginator.count or live.episodes.exists(),
    }
    return render_page(request, "live/episodes.html", context, ["results"])


@require_safe
def episode(request: HttpRequest, live_id: UUID, episode_id: int) -> HttpResponse:
    live = live_or_404(request, live_id)
    found = get_object_or_404(live.episodes.prefetch_related("causes"), pk=episode_id)
    q = search_text(request)
    pods = found.pods.exclude(name="").filter(name__icontains=q.rpartition("/")[2])
    pods = pods.order_by(F("ended_at").desc(nulls_first=True), "began_at", "name")
    context = {
        "live": live,
        "tab": "episodes",
        "episode": found,
        "cause": found.main_cause(),
        "waiting": sum(each.waiting for each in found.causes.all()),
        "timeline": Timeline(found),
        "q": q,
        "page": Paginator(pods, _PODS_A_PAGE).get_page(request.GET.get("page")),
    }
    return render_page(request, "live/episode.html", context, ["pods"])


def _written_window(request: HttpRequest) -> dict[str, str]:
    """`at` asks about one moment, as on a live cluster's other pages."""
    if at := search_text(request, "at"):
        return {"since": at, "until": at}
    until = search_text(request, "until")
    is_chosen = "since" in request.GET or until
    return {
        "since": search_text(request, "since") if is_chosen else _DEFAULT_WINDOW,
        "until": until,
    }


def _window(written: dict[str, str]) -> tuple[datetime | None, datetime | None]:
    since = parse_time(written["since"])
    until = since if written["until"] == written["since"] else parse_time(written["until"])
    if since and until and since > until:
        raise BadTime("The window ends before it starts.")
    return since, until


def _row(episode: Episode, search: Search) -> Row:
    cause = episode.main_cause(search.since, search.until)
    names = dict.fromkeys(each.cause for each in episode.causes.all())
    others = [name for name in names if cause and name != cause.cause]
    return Row(episode, cause, others, asked_pod(episode) or episode)


def _bars(sums: Sums) -> list[SumBar]:
    seconds = {each.cause: each.pod_seconds for each in sums.causes}
    total = sum(seconds.values())
    longest = max(seconds.values(), default=0)
    return [
        SumBar(
            each,
            timedelta(seconds=each.pod_seconds),
            100 * each.pod_seconds / total,
            f"{max(0.5, 100 * each.pod_seconds / longest):.1f}%",
        )
        for each in sums.causes
        if each.pod_seconds
    ]
