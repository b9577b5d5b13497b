"""The route that compares two moments of a live cluster."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from schedviz.analysis.live.comparison import MomentComparison
from schedviz.api.resources.live.base import LiveEndpoint, MomentSerializer, TimeField
from schedviz.api.resources.runs import json_response
from schedviz.live.comparing import compare_moments


class TwoMoments(MomentSerializer):
    """The parameters that choose two moments."""

    def get_fields(self) -> dict[str, Any]:
        """`from` is a keyword of Python's."""
        return {"from": TimeField(help_text="The moment to compare with.")} | super().get_fields()


class Comparison(LiveEndpoint):
    """The comparison of two moments."""

    @extend_schema(parameters=[TwoMoments], responses=MomentComparison)
    def get(self, request: Request, live_name: str) -> HttpResponse:
        """Compare two moments. The earlier is taken as the one before."""
        live = self.live()
        asked = self.validated_query(TwoMoments)
        return json_response(compare_moments(live, asked["from"], asked["at"]))
