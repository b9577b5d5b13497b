"""Template filters for plugins, amounts and sentences."""

import zlib
from collections.abc import Mapping

from django import template

from schedviz import words
from schedviz.kube.quantity import format_amount
from schedviz.scheduler.plugin import FilterPlugin, ScorePlugin
from schedviz.scheduler.registry import PLUGINS, title_of

register = template.Library()

_COLOURS = 16  # As many as the stylesheet has.
# Scorers come first: they sit side by side in bars, so they get the most distinct colours.
_COLOURED = [
    *dict.fromkeys(
        name
        for point in (ScorePlugin, FilterPlugin)
        for name, kind in PLUGINS.items()
        if issubclass(kind, point)
    )
]

register.filter("plugin_title", title_of)
register.filter("sentence", words.sentence)
register.filter("counted", words.counted)
register.filter("listed", words.listed)


@register.filter
def plugin_colour(name: str) -> str:
    """The CSS class that gives a plugin the same colour on every page."""
    place = _COLOURED.index(name) if name in _COLOURED else zlib.crc32(name.encode())
    return f"colour-{place % _COLOURS}"


@register.filter
def amount(amounts: Mapping[str, int], resource: str) -> str:
    return format_amount(resource, amounts[resource]) if resource in amounts else "–"


@register.filter
def percent(value: float) -> str:
    return f"{value:.2f}%"


@register.filter
def heat(normalized: int) -> str:
    return f"heat-{(normalized + 19) // 20}"


@register.filter
def label_list(labels: Mapping[str, str]) -> list[str]:
    """In a template, `labels.items` would find a label that is named "items"."""
    return [f"{key}={value}" for key, value in sorted(labels.items())]
