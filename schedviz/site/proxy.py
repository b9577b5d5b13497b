from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def public_scheme(get_response: Handler) -> Handler:
    """A request for the public HTTPS address came through the proxy, so links to us say https."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if f"https://{request.headers.get('Host', '').lower()}" == settings.PUBLIC_URL:
            request.META["wsgi.url_scheme"] = "https"
        return get_response(request)

    return middleware
