"""What the OpenAPI document says of every route, and of results that are msgspec structs."""

from typing import Any

import msgspec
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction, OpenApiResponse
from rest_framework.fields import CharField, ListField
from rest_framework.parsers import MultiPartParser

from schedviz.api.errors import CODES, ProblemSerializer
from schedviz.api.examples import add_examples

_ALWAYS = (400, 401, 404, 429)
_WITH_A_BODY = (403, 409, 413, 415)
_TEXT = r"^[^\x00]*$"
_SOME_TEXT = r"^[^\x00]*[^\x00-\x20\x85\s][^\x00]*$"


class Schema(AutoSchema):
    """drf-spectacular's description of a route, with this API's tags, filters, errors and examples."""

    def get_operation(self, *route: Any, **named: Any) -> Any:
        operation = super().get_operation(*route, **named)
        if operation:
            add_examples(operation, self.method, self.path)
        return operation

    def get_tags(self) -> list[str]:
        """By the resource's module, so that a run's decisions are not listed under runs."""
        module = type(self.view).__module__.partition("schedviz.api.resources.")[2]
        return [module.partition(".")[0] or "schema"]

    def get_summary(self) -> str:
        return self.get_description().partition(". ")[0].partition("\n")[0].removesuffix(".")

    def get_override_parameters(self) -> list[Any]:
        filterset = getattr(self.view, "filterset_class", None)
        return [filterset.query_serializer()] if filterset and self.method == "GET" else []

    def get_filter_backends(self) -> list[Any]:
        return []  # drf-spectacular's reading of django-filter would lose the filters' bounds.

    def _is_list_view(self, serializer: Any = None) -> bool:
        return self.method == "GET" and hasattr(self.view, "filterset_class")

    def _map_serializer_field(
        self, field: Any, direction: Direction, bypass_extensions: bool = False
    ) -> Any:
        """Text may have no NUL, and is blank if it is all spaces."""
        schema = super()._map_serializer_field(field, direction, bypass_extensions)  # type: ignore[no-untyped-call]
        if direction == "request" and type(field) is CharField:
            schema["pattern"] = _TEXT if field.allow_blank else _SOME_TEXT
        is_in_a_form = direction == "request" and self.map_parsers() == [MultiPartParser.media_type]
        if is_in_a_form and not field.required:
            schema["example"] = _blank(field)
        return schema

    def _insert_field_validators(self, field: Any, schema: Any) -> None:
        """Blank text fits our pattern, so as a second option of `oneOf` it would be ruled out."""
        super()._insert_field_validators(field, schema)  # type: ignore[no-untyped-call]
        if type(field) is CharField and "oneOf" in schema:
            schema.update(schema.pop("oneOf")[0])

    def map_parsers(self) -> list[Any]:
        return list(super().map_parsers()[:1])  # Forms are taken too, for the sake of `curl -d`.

    def _get_response_bodies(self, direction: Direction = "response") -> dict[str, Any]:
        statuses = _ALWAYS + (() if self.method == "GET" else _WITH_A_BODY)
        problems = {
            str(status): self._get_response_for_code(  # type: ignore[no-untyped-call]
                OpenApiResponse(ProblemSerializer, CODES[status]), str(status), ["application/json"]
            )
            for status in statuses
        }
        return dict(sorted((problems | super()._get_response_bodies(direction)).items()))


def _blank(field: Any) -> Any:
    """Swagger UI fills a form's field that has no example with one of its own, and sends that."""
    if isinstance(field, ListField):
        return []
    return None if field.allow_null else ""


class StructSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    """The schema of a response that is a msgspec struct, and has no serializer."""

    target_class = "msgspec.Struct"
    match_subclasses = True

    def get_name(self, auto_schema: AutoSchema, direction: Direction) -> str:
        return str(self.target.__name__)

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> Any:
        [whole], parts = msgspec.json.schema_components([self.target], ref_template="{name}")
        return _as_openapi(whole, parts)


def _as_openapi(schema: Any, parts: dict[str, Any]) -> Any:
    """From JSON Schema to OpenAPI 3.0. Parts are written out, since their names are not unique."""
    if not isinstance(schema, dict):
        return schema
    schema = dict(schema)
    schema |= parts.get(schema.pop("$ref", ""), {})
    schema.pop("default", None)
    options = schema.get("anyOf", ())
    if {"type": "null"} in options:
        others = (each for each in options if each != {"type": "null"})
        first, *rest = (_nullable(_as_openapi(each, parts)) for each in others)
        return {"anyOf": [first, *rest]} if rest else first
    if all(isinstance(each, str) for each in schema.get("enum", [None])):
        schema.setdefault("type", "string")
    if options:
        schema["anyOf"] = [_as_openapi(each, parts) for each in options]
    if schema.pop("prefixItems", None) or (
        schema.get("type") == "array" and not schema.get("items")
    ):
        schema["items"] = {}
    if "properties" in schema:
        schema["properties"] = {k: _as_openapi(v, parts) for k, v in schema["properties"].items()}
    nested = {
        k: _as_openapi(schema[k], parts) for k in ("items", "additionalProperties") if k in schema
    }
    return {key: value for key, value in (schema | nested).items() if value != []}


def _nullable(schema: dict[str, Any]) -> dict[str, Any]:
    """`nullable` alone does not widen an enum."""
    values = {"enum": [*schema["enum"], None]} if "enum" in schema else {}
    return schema | values | {"nullable": True}
