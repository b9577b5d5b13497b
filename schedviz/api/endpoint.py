"""The base of every route: reading a request, finding the team's objects, and answering."""

from collections.abc import Iterable, Mapping
from typing import IO, Any, TypeVar

from django.db.models import Model, QuerySet
from rest_framework.exceptions import NotFound, ParseError
from rest_framework.generics import GenericAPIView
from rest_framework.mixins import ListModelMixin
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.pagination import PageNumberPagination
from rest_framework.parsers import FormParser, JSONParser, MultiPartParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from schedviz.accounts.authentication import token_member
from schedviz.accounts.models import Membership
from schedviz.api.errors import Conflict, TooLarge
from schedviz.api.filters import FilterBackend, FilterSet
from schedviz.api.serializers import LARGEST_PAGE, PAGE_SIZE, check_json_type
from schedviz.scenarios.models import Run

M = TypeVar("M", bound=Model)

MOST_BYTES = 2**20


class _AlwaysJson(DefaultContentNegotiation):
    """A route that gives Markdown or HTML is not refused for an Accept header that names it."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        first = next(iter(renderers))
        return first, first.media_type


class _Json(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        try:
            return super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise ParseError("The JSON is nested too deeply.") from None


class Pagination(PageNumberPagination):
    """DRF's numbered pages, with `pageSize` to choose their length."""

    page_size = PAGE_SIZE
    max_page_size = LARGEST_PAGE
    page_size_query_param = "pageSize"
    invalid_page_message = "Page {page_number} is past the end."

    def get_schema_operation_parameters(self, view: Any) -> list[Any]:
        return []  # `PageQuery` has them, with their bounds.


class Endpoint(GenericAPIView[Any]):
    """A route of the API. It acts as the token's member, and finds only their team's objects."""

    content_negotiation_class = _AlwaysJson
    parser_classes = [_Json, FormParser, MultiPartParser]
    pagination_class = Pagination
    takes_files = False  # The reader of files has its own, larger limits.
    too_large = "The body is larger than the limit of 1 MB."

    @property
    def member(self) -> Membership:
        return token_member(self.request)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        length = request.headers.get("Content-Length", "")
        if not self.takes_files and length.isdecimal() and int(length) > MOST_BYTES:
            raise TooLarge(self.too_large)

    def validated_body(self, serializer_class: type[Serializer[Any]]) -> dict[str, Any]:
        body = self.request.data
        serializer = serializer_class(data=body)
        if type(body) is dict:  # A form's fields come as a subclass.
            for name, field in serializer.fields.items():
                check_json_type(name, field, body.get(name))
        return _validated(serializer)

    def validated_query(self, serializer_class: type[Serializer[Any]]) -> dict[str, Any]:
        return _validated(serializer_class(data=self.request.query_params.dict()))

    def respond(
        self, serializer_class: type[Serializer[Any]], instance: object, status: int = 200
    ) -> Response:
        serializer = serializer_class(instance, context={"request": self.request})
        return Response(serializer.data, status)

    def paginate_queryset(self, queryset: Any) -> list[Any]:
        """Any sequence will do."""
        return list(super().paginate_queryset(queryset) or ())

    def runs(self) -> QuerySet[Run]:
        return Run.objects.of(self.member.team)

    def run(self, parameter: str = "run_id") -> Run:
        return get_or_404(self.runs(), pk=self.kwargs[parameter])

    def finished_run(self, parameter: str = "run_id") -> Run:
        run = self.run(parameter)
        if run.status != Run.Status.SUCCEEDED:
            text = f"The run is {run.status}; only one that has Succeeded has a report."
            raise Conflict("NotFinished", text)
        return run


class ListEndpoint(ListModelMixin, Endpoint):
    """A route whose GET gives the rows of `get_queryset`, narrowed by `filterset_class`, in pages."""

    filter_backends = [FilterBackend]
    filterset_class: type[FilterSet] = FilterSet

    def get(self, request: Request, **ids: Any) -> Response:
        return self.list(request)


def get_or_404(rows: QuerySet[M], **lookups: Any) -> M:
    """The row that matches. Names come from the path, and PostgreSQL refuses some characters."""
    is_printable = all(str(value).isprintable() for value in lookups.values())
    found = rows.filter(**lookups).first() if is_printable else None
    if found:
        return found
    by = next((name for name in ("name", "number", "index") if name in lookups), "id")
    raise NotFound(f"No {rows.model._meta.verbose_name} has this {by}.")


def _validated(serializer: Serializer[Any]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
