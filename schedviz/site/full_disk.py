"""Keeps requests from ending with no answer, or with the wrong one, when a disk is full."""

import io
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from waitress.buffers import OverflowableBuffer
from waitress.parser import HTTPRequestParser

from schedviz.site.proxy import Handler
from schedviz.storage import reserve


def mind_the_disks(get_response: Handler) -> Handler:
    """Middleware that makes room for sessions, and fails a request whose body could not be kept."""

    def handle(request: HttpRequest) -> HttpResponse:
        reserve.allow_small_writes()
        body = request.META.get("wsgi.input")
        if isinstance(body, _LostBody):
            raise body.error
        return get_response(request)

    return handle


class DrainingParser(HTTPRequestParser):
    """Waitress's parser, which would hang up if a large body's temporary file could not be written."""

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = _DrainingBuffer(self.adj.inbuf_overflow)


class _LostBody(io.BytesIO):
    def __init__(self, error: OSError) -> None:
        super().__init__()
        self.error = error


class _DrainingBuffer(OverflowableBuffer):
    """After an error it drops the rest of the body, since a client listens only once that is sent."""

    _error: OSError | None = None

    def append(self, s: bytes) -> None:
        if self._error:
            return
        try:
            super().append(s)
        except OSError as error:
            self._error = error.with_traceback(None)  # Its frames would keep the file.
            with suppress(OSError):
                self.close()
            self.buf = None

    def getfile(self) -> Any:
        return _LostBody(self._error) if self._error else super().getfile()
