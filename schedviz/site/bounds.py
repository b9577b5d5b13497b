"""Puts every request under an allowance of time and memory, and answers one that passes it."""

import gc
import time
from collections.abc import Callable

from django.conf import settings
from django.core.signals import request_finished
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase

from schedviz import allowance
from schedviz.allowance import MIB, Amount, OverAllowance
from schedviz.site.views import refusal

Handler = Callable[[HttpRequest], HttpResponseBase]

_INSTEAD = "The command line has no such limit, and the server's admin can raise it."
_LONG_SECONDS = 0.25  # Shorter requests leave little behind.


class _CollectionAfterWork:
    """Collects what simulations leave behind, which is full of cycles and would otherwise pile up.

    It takes at most a tenth as long as the work that it follows.
    """

    def __init__(self) -> None:
        self._seconds_until_due = 1.0

    def note(self, seconds_of_work: float) -> None:
        self._seconds_until_due -= seconds_of_work

    def collect_if_due(self) -> None:
        if self._seconds_until_due <= 0:
            began = time.thread_time()
            gc.collect()
            self._seconds_until_due = 10 * (time.thread_time() - began)


_collection = _CollectionAfterWork()


def within_allowance(get_response: Handler) -> Handler:
    """The middleware. A view that can offer something better catches OverAllowance itself."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        least = Amount(settings.REQUEST_SECONDS, settings.REQUEST_MEMORY_MIB * MIB)
        most = Amount(settings.RUN_SECONDS, settings.RUN_MEMORY_MIB * MIB)
        began = time.thread_time()
        try:
            with allowance.granted(least, most):
                return get_response(request)
        except OverAllowance as error:
            text = f"{error} {_INSTEAD}"
        finally:
            seconds = time.thread_time() - began
            _collection.note(seconds if seconds > _LONG_SECONDS else 0)
        return refusal(request, 413, "That is too much work for a page", text)

    return middleware


@receiver(request_finished)
def _collect_garbage(**signal: object) -> None:
    _collection.collect_if_due()
