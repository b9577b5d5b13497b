"""All that the overview of a run or a cluster shows, after the tray's actions if it has any."""

from typing import Any

from django.http import HttpRequest

from schedviz.analysis.report.summary import headline
from schedviz.scenarios.exploring import Exploration
from schedviz.scenarios.pages.explorer.action_bar import ActionBar
from schedviz.scenarios.pages.explorer.address import Address
from schedviz.scenarios.pages.explorer.tray import tray_context
from schedviz.scenarios.pages.map.explorer import map_context
from schedviz.scenarios.pages.run.overview.cards import cards_context


def overview_context(request: HttpRequest, exploration: Exploration) -> dict[str, Any]:
    """If the request sent an action that was taken, this has only `next_url`, to redirect to."""
    context: dict[str, Any] = {"exploration": exploration}
    is_shared = bool(getattr(request, "share", None))
    if exploration.has_result and not is_shared:
        context["bar"] = bar = ActionBar(exploration, request)
        if bar.next:
            return {"next_url": f"{bar.next}#tray"}
    if not is_shared:
        context["tray"] = tray_context(exploration, Address.of(request))
    if not exploration.has_result:
        return context
    context |= cards_context(exploration, is_shared)
    context["headline"] = headline(exploration.summary, exploration.pods_in_headline)
    context |= map_context(exploration, request.GET)
    return context
