"""What the pages of every app share."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django_htmx.middleware import HtmxDetails


class Tab(NamedTuple):
    """One link of a page's tabs."""

    name: str
    title: str
    url: str
    total: int | None = None


class LineField(forms.CharField):
    """A form field for a name or a note: one printable line, as it may go in an email's subject."""

    def validate(self, value: str) -> None:
        super().validate(value)
        if not value.isprintable():
            raise forms.ValidationError("Use one line, with no control characters.")


def wanted_fragment(request: HttpRequest) -> str | None:
    """The id of the one element that htmx asks for, or None for the whole page."""
    htmx = HtmxDetails(request)
    return htmx.target if htmx and not htmx.history_restore_request else None


def render_page(
    request: HttpRequest, template: str, context: dict[str, Any], fragments: Collection[str] = ()
) -> HttpResponse:
    """Renders a page, or the fragment that htmx asks for. One URL serves both, so either can be linked."""
    fragment = wanted_fragment(request)
    response = render(
        request, f"{template}#{fragment}" if fragment in fragments else template, context
    )
    patch_vary_headers(response, ["HX-Request", "HX-Target"])
    return response


def search_text(request: HttpRequest, parameter: str = "q") -> str:
    return "".join(filter(str.isprintable, request.GET.get(parameter, "")[:300])).strip()


def query_of(fields: Iterable[tuple[str, object]]) -> str:
    """A URL's query, in which all that may stand as it is stays readable."""
    return "&".join(_encoded(name, str(value)) for name, value in fields)


@lru_cache(maxsize=200)  # Enough for one page. A value may be long.
def _encoded(name: str, value: str) -> str:
    """Every link in the explorer repeats the whole tray."""
    return urlencode({name: value}, safe=":,/")


def server_url(request: HttpRequest | None) -> str:
    """Where others reach schedviz: SCHEDVIZ_PUBLIC_URL, or else where this request came.

    Django refuses a request whose host is not an allowed one, so no link leads to another.
    """
    if settings.PUBLIC_URL or request is None:
        return settings.PUBLIC_URL
    return f"{request.scheme}://{request.get_host()}"


def public_url(path: str, request: HttpRequest | None = None) -> str:
    """A link to give to someone else."""
    return server_url(request) + path


def error_page(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    return render(request, "error.html", {"title": title, "text": text}, status=status)
