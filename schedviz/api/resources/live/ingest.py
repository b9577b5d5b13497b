"""The routes that add to a history. They are the only ones that a watcher's token opens."""

import io
import shutil
from tempfile import SpooledTemporaryFile
from typing import Any

from django.core.exceptions import ValidationError
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.accounts.access import for_watchers
from schedviz.accounts.models import Token
from schedviz.analysis.loading import load
from schedviz.api.errors import ProblemSerializer, TooLarge
from schedviz.api.resources.live.base import LiveEndpoint, TimeField
from schedviz.api.serializers import PageField
from schedviz.inputs import limits
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.live.batches import MAX_BATCH_BYTES, read_batch
from schedviz.inputs.live.names import NAME_RULE
from schedviz.inputs.sources.files import SourceReader
from schedviz.live.ingest import add_batch, add_dump, check_dump
from schedviz.live.live_clusters import ensure_live_cluster
from schedviz.live.models import LiveCluster

_FILE = {"application/octet-stream": OpenApiTypes.BINARY}
_DUMP = {"application/yaml": OpenApiTypes.STR} | _FILE
_BATCH = {"application/json": OpenApiTypes.OBJECT} | _FILE


class DumpQuery(serializers.Serializer[Any]):
    watch = serializers.BooleanField(default=False, help_text="Batches will follow.")
    at = TimeField(
        default=None,
        allow_null=True,
        help_text="When it was taken. The default is the time that a snapshot states, else now.",
    )


class AddedSerializer(serializers.Serializer[Any]):
    """Where a history stands once something has been added."""

    stream = serializers.UUIDField(allow_null=True, help_text="For a watcher's batches.")
    sequence = serializers.IntegerField(help_text="Of the last batch that is stored.")
    position = serializers.IntegerField()
    url = PageField()


class _IngestEndpoint(LiveEndpoint):
    takes_files = True

    def watched(self) -> LiveCluster | None:
        """The one that the token is tied to, if it is a watcher's."""
        token = self.request.auth
        assert isinstance(token, Token)
        if token.scope != Token.Scope.WATCH:
            return None
        live = token.watched.filter(name=self.kwargs["live_name"].replace("\0", "?")).first()
        if not live:
            raise PermissionDenied("This token is for the watcher of another live cluster.")
        return live


@for_watchers
class Dumps(_IngestEndpoint):
    """The dumps of a live cluster."""

    @extend_schema(parameters=[DumpQuery], request=_DUMP, responses=AddedSerializer)
    def post(self, request: Request, live_name: str) -> Response:
        """Add a dump to a history. The body is any one file that `schedviz explain` reads."""
        asked = self.validated_query(DumpQuery)
        live = self.watched()
        bundle = self._read_dump()
        check_dump(bundle, asked["at"])
        try:
            live = live or ensure_live_cluster(self.member.team, live_name)[0]
        except ValidationError:
            raise NotFound(f"No live cluster can have this name. {NAME_RULE}") from None
        live = add_dump(live, bundle, asked["watch"], asked["at"])
        return self.respond(AddedSerializer, live)

    def _read_dump(self) -> Bundle:
        with SpooledTemporaryFile(limits.MAX_SPOOLED_IN_MEMORY) as body:
            shutil.copyfileobj(self.request.stream or io.BytesIO(), body)
            body.seek(0)
            return load(SourceReader().read("request body", body))


@for_watchers
class Batches(_IngestEndpoint):
    """The batches of a live cluster's watcher."""

    @extend_schema(request=_BATCH, responses={200: AddedSerializer, 410: ProblemSerializer})
    def post(self, request: Request, live_name: str) -> Response:
        """Add a watcher's next batch of deltas. One that is sent again is stored once.

        `stream` is what `dumps/?watch=true` answered, and `observedAt` is the time now, in RFC 3339.
        """
        live = self.watched() or self.live()
        body = request.stream.read(MAX_BATCH_BYTES + 1) if request.stream else b""
        if len(body) > MAX_BATCH_BYTES:
            raise TooLarge(f"A batch may have up to {MAX_BATCH_BYTES // 2**20} MiB.")
        sources = SourceReader(MAX_BATCH_BYTES).read("request body", io.BytesIO(body))
        text = "".join(piece for source in sources for piece in source.pieces())
        return self.respond(AddedSerializer, add_batch(live, read_batch(text)))
