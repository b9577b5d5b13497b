"""What the routes of a live cluster share: finding it by name, and reading a time."""

import re
from datetime import UTC, datetime
from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from schedviz.api.endpoint import Endpoint, get_or_404
from schedviz.live.models import LiveCluster

_YEARS = range(1970, 9000)


class LiveEndpoint(Endpoint):
    """A route under `live/NAME/`."""

    def live_clusters(self) -> QuerySet[LiveCluster]:
        return self.member.team.live_clusters.all()

    def live(self) -> LiveCluster:
        return get_or_404(self.live_clusters(), name=self.kwargs["live_name"])


class TimeField(serializers.DateTimeField):
    """A time in RFC 3339. One with no offset is in UTC."""

    default_error_messages = {
        "invalid": "Write it in RFC 3339, such as 2026-03-01T03:00:00Z.",
        "year": f"Give a year from {_YEARS[0]} to {_YEARS[-1]}.",
    }

    def to_internal_value(self, value: Any) -> datetime:
        if not isinstance(value, str):
            self.fail("invalid")
        # A plus that was typed into a query arrives as a space.
        time = super().to_internal_value(re.sub(r"(:\d\d(?:\.\d+)?) (\d\d:\d\d)$", r"\1+\2", value))
        if time.year not in _YEARS:
            self.fail("year")
        return time.astimezone(UTC)


class MomentSerializer(serializers.Serializer[Any]):
    """The parameter that chooses a moment."""

    at = TimeField(default=None, allow_null=True, help_text="A past moment. The default is now.")
