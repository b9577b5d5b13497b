"""The filters of lists: django-filter, made strict.

Its own filters ignore a blank value, a boolean that they cannot read and a misspelt name, and so
give rows that were not asked for. These read a value with a serializer field, as bodies are read.
"""

from typing import Any

from django import forms
from django.db import models
from django_filters import rest_framework as filters  # type: ignore[import-untyped]
from rest_framework import serializers
from rest_framework.request import Request

from schedviz.api.serializers import PageQuery, number_field, refuse_unknown_filters, search_field


class _FormField(forms.Field):
    def __init__(self, parser: Any, **options: Any) -> None:
        super().__init__(**options)
        self.parser = parser

    def clean(self, value: str | None) -> Any:
        if value is None:
            return None
        try:
            parsed = self.parser.run_validation(value)
        except serializers.ValidationError as error:
            text = next(iter(error.detail))  # It may quote a "%", so it cannot be the template.
            raise forms.ValidationError("%(text)s", params={"text": text}) from error
        self.run_validators(parsed)
        return parsed


class Filter(filters.Filter):  # type: ignore[misc]
    """A filter whose value is read by `parser`, a serializer field. The schema shows that field."""

    field_class = _FormField

    def __init__(self, parser: Any, *args: Any, **options: Any) -> None:
        super().__init__(*args, parser=parser, **options)

    def filter(self, queryset: models.QuerySet[Any], value: Any) -> models.QuerySet[Any]:
        if value is None:
            return queryset
        return queryset.filter(**{f"{self.field_name}__{self.lookup_expr}": value})


class TextFilter(Filter):
    """A filter on text. A blank value finds the rows that have none."""

    def __init__(self, *args: Any, help_text: str = "", **options: Any) -> None:
        super().__init__(search_field(help_text), *args, **options)


class BooleanFilter(Filter):
    """A filter on a flag."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(serializers.BooleanField(required=False), *args, **options)


class NumberFilter(Filter):
    """A filter on a whole number, from 0."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(number_field(required=False), *args, **options)


class UUIDFilter(Filter):
    """A filter on an id. One that nothing has finds no rows, and is not an error."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(serializers.UUIDField(required=False), *args, **options)


class ChoiceFilter(Filter):
    """A filter on a column that has one of a few values."""

    def __init__(self, values: list[str]) -> None:
        super().__init__(serializers.ChoiceField(values, required=False))


class FilterSet(filters.FilterSet):  # type: ignore[misc]
    """A list's filters. Those that `Meta.fields` takes from a model are strict too."""

    FILTER_DEFAULTS = {
        models.CharField: {"filter_class": TextFilter},
        models.TextField: {"filter_class": TextFilter},
        models.BooleanField: {"filter_class": BooleanFilter},
        models.PositiveIntegerField: {"filter_class": NumberFilter},
    }

    @classmethod
    def query_serializer(cls) -> type[PageQuery]:
        """All the parameters that the list takes."""
        parsers = {name: each.extra["parser"] for name, each in cls.base_filters.items()}
        return type(cls.__name__, (PageQuery,), parsers)


class FilterBackend(filters.DjangoFilterBackend):  # type: ignore[misc]
    """django-filter's backend, which also refuses a bad page and a parameter that is no filter."""

    def filter_queryset(self, request: Request, queryset: Any, view: Any) -> Any:
        view.validated_query(PageQuery)
        rows = super().filter_queryset(request, queryset, view)
        known = [*PageQuery().fields, *view.filterset_class.base_filters]
        refuse_unknown_filters(request.query_params, known)
        return rows
