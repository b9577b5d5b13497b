"""Puts every request under an allowance of time and memory, and answers one that passes it."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, JsonResponse

from schedviz import allowance
from schedviz.allowance import MIB, Amount, OverAllowance
from schedviz.api.errors import problem
from schedviz.web import error_page

Handler = Callable[[HttpRequest], HttpResponseBase]

_INSTEAD = "The command line has no such limit, and the server's admin can raise it."


def within_allowance(get_response: Handler) -> Handler:
    """The middleware. A view that can offer something better catches OverAllowance itself."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        least = Amount(settings.REQUEST_SECONDS, settings.REQUEST_MEMORY_MIB * MIB)
        most = Amount(settings.RUN_SECONDS, settings.RUN_MEMORY_MIB * MIB)
        try:
            with allowance.granted(least, most):
                return get_response(request)
        except OverAllowance as error:
            text = f"{error} {_INSTEAD}"
        if request.path.startswith("/api/v1/"):
            return JsonResponse(problem(413, text), status=413)
        return error_page(request, 413, "That is too much work for a page", text)

    return middleware
