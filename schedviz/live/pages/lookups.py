"""Fetches the live cluster that a page is about, and reads the moment that it asks for."""

from datetime import datetime
from uuid import UUID

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from schedviz.accounts.teams import acting_member
from schedviz.live.models import LiveCluster
from schedviz.live.pages.times import parse_time
from schedviz.web import search_text


def live_or_404(request: HttpRequest, live_id: UUID, *names: str) -> LiveCluster:
    """`names` come from the path, and PostgreSQL refuses some characters in a query."""
    if not all(name.isprintable() for name in names):
        raise Http404
    return get_object_or_404(LiveCluster, pk=live_id, team=acting_member(request).team)


def asked_time(request: HttpRequest, parameter: str = "at") -> datetime | None:
    """None means now. Raises BadTime, which gives a 400 unless the page catches it."""
    return parse_time(search_text(request, parameter))
