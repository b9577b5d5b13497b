"""Requests to URLs that users give: those of extenders and webhooks. The operator must allow each."""

import re
import socket
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException, HTTPMessage, HTTPSConnection
from typing import NamedTuple
from urllib.parse import urlsplit

# No query, escapes, user name or dot segments: nothing by which a URL could leave its prefix.
_PLAIN_URL = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/(?!\.)[\w.~-]+)*", re.ASCII)

ERRORS = (OSError, HTTPException, ValueError)


class Reply(NamedTuple):
    """An answer to a request. `is_whole` is false if the content went on past the limit."""

    status: int
    headers: HTTPMessage
    content: bytes
    is_whole: bool


def is_plain(url: str) -> bool:
    return bool(_PLAIN_URL.fullmatch(url))


def is_allowed(url: str, allowed_prefixes: Iterable[str]) -> bool:
    """Whether the URL is at or under one of the prefixes, by whole segments."""
    prefixes = filter(is_plain, (each.rstrip("/") for each in allowed_prefixes))
    return is_plain(url) and any(f"{url}/".startswith(f"{prefix}/") for prefix in prefixes)


def post_json(
    url: str, body: bytes, seconds: float, most_bytes: int, headers: Mapping[str, str] | None = None
) -> Reply:
    """Follows no redirect and uses no proxy. Raises one of ERRORS."""
    deadline = time.monotonic() + seconds
    parts = urlsplit(url)
    target = parts._replace(scheme="", netloc="").geturl()
    connection_class = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    with closing(connection_class(parts.netloc, timeout=seconds)) as connection:
        connection.connect()
        with _cut_off_at(deadline, connection.sock):
            all_headers = {"Content-Type": "application/json", **(headers or {})}
            connection.request("POST", target if parts.path else f"/{target}", body, all_headers)
            with connection.getresponse() as reply:
                content = reply.read(most_bytes + 1)
    return Reply(reply.status, reply.headers, content[:most_bytes], len(content) <= most_bytes)


@contextmanager
def _cut_off_at(deadline: float, connected: socket.socket) -> Iterator[None]:
    """A socket's own timeout is for each read, so a server could send a byte at a time for ever."""
    is_late = threading.Event()

    def cut_off() -> None:
        is_late.set()
        with suppress(OSError):
            # Not SSLSocket's own, which first turns TLS off under the thread that is sending.
            socket.socket.shutdown(connected, socket.SHUT_RDWR)

    timer = threading.Timer(deadline - time.monotonic(), cut_off)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        if is_late.is_set():
            raise TimeoutError("timed out")
