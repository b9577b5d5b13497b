"""The route that explains a small input at once, and stores nothing."""

import io
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from schedviz.accounts.access import only_asks
from schedviz.allowance import OverAllowance
from schedviz.analysis.loading import load
from schedviz.analysis.report.json_report import Selection, report_for
from schedviz.api.endpoint import MOST_BYTES, Endpoint
from schedviz.api.errors import TooLarge
from schedviz.api.releases import ReleaseFields
from schedviz.api.resources.runs import Report, SelectionSerializer, streaming_json_response
from schedviz.api.serializers import (
    namespace_field,
)
from schedviz.clusters.catalogs import catalog_of, with_catalog
from schedviz.inputs.release_choice import on_release
from schedviz.inputs.sources.files import SourceReader
from schedviz.kube.releases.gates import Gates
from schedviz.simulation.dry_run import prepare

MAX_PAIRS = 100_000
MAX_FIX_WORK = 2_000

_INSTEAD = "Send larger input to /api/v1/scenarios/, which stores it and has a worker run it."


class ExplainSerializer(SelectionSerializer, ReleaseFields):
    fixes = serializers.BooleanField(default=False, help_text="Find fixes for the pending pods.")
    namespace = namespace_field()


@only_asks
class Explain(Endpoint):
    """The route that answers at once, and stores nothing."""

    too_large = f"{Endpoint.too_large} {_INSTEAD}"

    @extend_schema(
        parameters=[ExplainSerializer],
        request={"application/yaml": OpenApiTypes.STR, "application/json": OpenApiTypes.OBJECT},
        responses=Report,
    )
    def post(self, request: Request) -> StreamingHttpResponse:
        """Give the report for the YAML or JSON in the body, and store nothing."""
        asked = self.validated_query(ExplainSerializer)
        body = request.stream.read() if request.stream else b""
        try:
            return streaming_json_response(self._report(body, **asked))
        except OverAllowance as error:
            raise TooLarge(f"{error} {_INSTEAD}") from None

    def _report(
        self, body: bytes, kubernetes: str, feature_gates: Gates | None, **selected: Any
    ) -> Iterator[bytes]:
        selection = Selection(**selected)
        sources = SourceReader(MOST_BYTES).read("request body", io.BytesIO(body))
        bundle = on_release(load(sources, selection.namespace), kubernetes, feature_gates)
        bundle = with_catalog(bundle, catalog_of(self.member.team))
        initial = prepare(bundle, settings.ALLOWED_EXTENDERS)
        return report_for(initial, selection, _guard, MAX_FIX_WORK)[1]


def _guard(pods: int, nodes: int) -> None:
    pairs = pods * max(nodes, 1)
    if pairs > MAX_PAIRS:
        raise TooLarge(f"{pairs:,} pod-node pairs are past the limit of {MAX_PAIRS:,}. {_INSTEAD}")
