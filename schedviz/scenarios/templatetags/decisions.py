"""Template tags that keep a decision's links and forms in the state that its URL has."""

from django import template
from django.http import HttpRequest
from django.utils.html import format_html_join

from schedviz.scenarios.pages.decision.weights import PREFIX

register = template.Library()

_OF_THE_PANEL = ("node", "filter", "score")
_PAGES = ("page", "candidates")
# The page's forms by id, each with how the names of the parameters that it sets begin.
_FORMS = {"search": ("q",), "why-not": _OF_THE_PANEL, "weights": (PREFIX,)}


@register.simple_tag
def kept_fields(request: HttpRequest, of_the_panel: bool = False) -> str:
    """Hidden fields by which each form keeps the rest of the query.

    The panel and the table are swapped apart, so each holds the fields for its own state.
    """
    fields = (
        (form, name, value)
        for name, value in request.GET.items()
        for form, own in _FORMS.items()
        if (name in _OF_THE_PANEL) == of_the_panel and name not in _PAGES
        if not name.startswith(own)
    )
    return format_html_join("", '<input type="hidden" form="{}" name="{}" value="{}">', fields)


@register.simple_tag
def with_weight(request: HttpRequest, plugin: str, weight: int) -> str:
    """The query with one more weight, and the panel closed."""
    query = request.GET.copy()
    query[f"{PREFIX}{plugin}"] = str(weight)
    for name in (*_OF_THE_PANEL, *_PAGES):
        query.pop(name, None)
    return f"?{query.urlencode()}"


@register.simple_tag
def without_weights(request: HttpRequest) -> str:
    query = request.GET.copy()
    for name in request.GET:
        if name.startswith(PREFIX):
            del query[name]
    return f"{request.path}?{query.urlencode()}" if query else request.path
