"""The base serializers and the fields that several resources use."""

from collections.abc import Iterable
from typing import Any

from django.utils.text import camel_case_to_spaces
from rest_framework import serializers

from schedviz.kube.apiserver.decoding import did_you_mean

PAGE_SIZE = 100
LARGEST_PAGE = 1000
LARGEST_NUMBER = 2**31 - 1

_JSON_TYPES: list[tuple[Any, type, str]] = [
    (serializers.CharField | serializers.UUIDField, str, "text"),
    (serializers.BooleanField, bool, "true or false"),
    (serializers.IntegerField, int, "a whole number"),
]


class ModelSerializer(serializers.ModelSerializer[Any]):
    """A model's row in a response. `Meta.fields` names columns in camelCase, as the API does.

    Give each subclass a docstring for the API's users, or the schema will show them this one.
    """

    def build_field(self, field_name: str, *args: Any) -> tuple[Any, dict[str, Any]]:
        column = camel_case_to_spaces(field_name).replace(" ", "_")
        field_class, inferred = super().build_field(column, *args)
        # The rest is about writing: it would mark fields as optional, and differ by database.
        kept = inferred.keys() & {"allow_null", "choices", "queryset"}
        options = {name: inferred[name] for name in kept}
        if column != field_name:
            options["source"] = column
        return field_class, options


class PageQuery(serializers.Serializer[Any]):
    """The query parameters that every list takes."""

    page = serializers.IntegerField(required=False, min_value=1, max_value=LARGEST_NUMBER)
    pageSize = serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_PAGE, help_text=f"{PAGE_SIZE} by default."
    )


def refuse_unknown_filters(given: Iterable[str], known: list[str]) -> None:
    """A misspelt filter would otherwise give everything, and a script might act on that."""
    unknown = set(given) - set(known)
    if unknown:
        name = min(unknown)
        near = did_you_mean(name, known)
        raise serializers.ValidationError({name: f"This list has no such filter{near}."})


def check_json_type(name: str, field: object, value: object) -> None:
    """Fields convert what a form sends, and so would also take 5 as text, or "no" as false."""
    if isinstance(field, serializers.ListField) and isinstance(value, list):
        for item in value:
            check_json_type(name, field.child, item)
    for kind, wanted, words in _JSON_TYPES:
        if isinstance(field, kind) and value is not None and type(value) is not wanted:
            raise serializers.ValidationError({name: f"This must be {words}."})


class PageField(serializers.URLField):
    """The address of the page that shows its source."""

    def __init__(self, source: str = "*") -> None:
        super().__init__(source=source, read_only=True)

    def to_representation(self, value: Any) -> str:
        url: str = self.context["request"].build_absolute_uri(value.get_absolute_url())
        return url


class TextOrNull(serializers.CharField):
    """Text that is null in a response where its column is empty."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_null=True, **options)

    def to_representation(self, value: str) -> Any:
        return value or None


def search_field(help_text: str = "") -> serializers.CharField:
    return serializers.CharField(
        required=False, allow_blank=True, max_length=600, help_text=help_text
    )


def number_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=LARGEST_NUMBER, **options)


def namespace_field() -> serializers.CharField:
    return serializers.CharField(
        max_length=63, default="", allow_blank=True, help_text="For objects that name none."
    )


def markdown_field(is_required: bool = True) -> serializers.CharField:
    optional: dict[str, Any] = {} if is_required else {"default": "", "allow_blank": True}
    return serializers.CharField(
        trim_whitespace=False, help_text="Markdown, with @mentions.", **optional
    )
