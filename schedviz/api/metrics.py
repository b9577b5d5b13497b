"""The route that Prometheus scrapes."""

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from prometheus_client import generate_latest
from rest_framework.request import Request

from schedviz.api.endpoint import Endpoint
from schedviz.live.metrics import TeamMetrics

_TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"


class Metrics(Endpoint):
    """The metrics of the token's team."""

    @extend_schema(exclude=True)  # It is outside /api/v1/, and is not JSON.
    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(generate_latest(TeamMetrics(self.member.team)), _TEXT_FORMAT)
