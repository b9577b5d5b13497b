"""What the serializers of every resource are made of."""

from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from rest_framework import serializers

from schedviz.kube.apiserver.decoding import did_you_mean

M = TypeVar("M", bound=Model)

PAGE_SIZE, LARGEST_PAGE = 100, 1000
LARGEST_NUMBER = 2**31 - 1


_JSON_TYPES: list[tuple[Any, type, str]] = [
    (serializers.CharField | serializers.UUIDField, str, "text"),
    (serializers.BooleanField, bool, "true or false"),
    (serializers.IntegerField, int, "a whole number"),
]


class Shape(serializers.Serializer[Any]):
    pass


def check_json_type(name: str, field: object, value: object) -> None:
    """Fields convert what a form sends, and so would also take 5 as text, or "no" as false."""
    if isinstance(field, serializers.ListField) and isinstance(value, list):
        for item in value:
            check_json_type(name, field.child, item)
    for kind, wanted, words in _JSON_TYPES:
        if isinstance(field, kind) and value is not None and type(value) is not wanted:
            raise serializers.ValidationError({name: f"This must be {words}."})


class Filter(Shape):
    """A list's query. Each field's `source` is the lookup that it narrows the rows by."""

    page = serializers.IntegerField(required=False, min_value=1, max_value=LARGEST_NUMBER)
    pageSize = serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_PAGE, help_text=f"{PAGE_SIZE} by default."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """A misspelt filter would otherwise give everything, and a script might act on that."""
        for name in sorted(self.initial_data.keys() - self.fields.keys())[:1]:
            near = did_you_mean(name, list(self.fields))
            raise serializers.ValidationError({name: f"This list has no such filter{near}."})
        return {name: value for name, value in attrs.items() if name not in ("page", "pageSize")}

    def narrow(self, rows: QuerySet[M], lookups: dict[str, Any]) -> QuerySet[M]:
        return rows.filter(**lookups)


class PageField(serializers.URLField):
    """The address of the page that shows its source."""

    def __init__(self, source: str = "*") -> None:
        super().__init__(source=source, read_only=True)

    def to_representation(self, value: Any) -> str:
        url: str = self.context["request"].build_absolute_uri(value.get_absolute_url())
        return url


class TextOrNull(serializers.CharField):
    """For a column in which empty text stands for nothing."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_null=True, **options)

    def to_representation(self, value: str) -> Any:
        return value or None


def wanted_text(help_text: str = "", **options: Any) -> serializers.CharField:
    return serializers.CharField(
        required=False, allow_blank=True, max_length=600, help_text=help_text, **options
    )


def number(**options: Any) -> serializers.IntegerField:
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
