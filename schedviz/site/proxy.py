"""Middleware for running behind a proxy that ends TLS."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def public_scheme(get_response: Handler) -> Handler:
    """Marks a request for the public HTTPS address as secure, so that links to us say https."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if f"https://{request.headers.get('Host', '').lower()}" == settings.PUBLIC_URL:
            request.META["wsgi.url_scheme"] = "https"
        return get_response(request)

    return middleware
