"""All that the overview of a run or a cluster shows, after the tray's actions if it has any."""

from typing import Any

from django.http import HttpRequest

from schedviz.analysis.report.summary import headline
from schedviz.scenarios.exploring import Exploration
from schedviz.scenarios.pages.map.explorer import map_context
from schedviz.scenarios.pages.overview.cards import cards_context


def overview_context(request: HttpRequest, exploration: Exploration) -> dict[str, Any]:
    context: dict[str, Any] = {"exploration": exploration}
    if not exploration.has_result:
        return context
    is_shared = bool(getattr(request, "share", None))
    context |= cards_context(exploration, is_shared)
    context["headline"] = headline(exploration.summary, exploration.pods_in_headline)
    context |= map_context(exploration, request.GET)
    return context
