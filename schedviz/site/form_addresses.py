"""Leads from an address that only takes a form to the page that it belongs to.

A browser is left on such an address by a refusal or a secret, and may be sent there by signing in.
"""

from pathlib import PurePosixPath

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path

from schedviz.site.proxy import Handler


def redirect_to_page(get_response: Handler) -> Handler:
    """Middleware that answers a GET of such an address with the nearest one above it."""

    def handle(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_refused = response.status_code == 405 and request.method in ("GET", "HEAD")
        if not is_refused or request.path.startswith("/api/"):
            return response
        above = (f"{each}/".replace("//", "/") for each in PurePosixPath(request.path).parents)
        page = escape_uri_path(next(filter(is_valid_path, above)))
        query = request.GET.urlencode()
        return HttpResponseRedirect(f"{page}?{query}" if query else page)

    return handle
