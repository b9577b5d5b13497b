"""GET requests to an API server, answered as raw bytes, whole or a line at a time."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import msgspec
import urllib3
from urllib3.exceptions import HTTPError, InvalidHeader

from schedviz.inputs.live.access import Access
from schedviz.inputs.live.flags import ClusterFlags
from schedviz.inputs.live.session import Session, Sessions
from schedviz.kube.errors import InputError
from schedviz.network import why_unreachable

CONNECT_SECONDS = 10
VERSION_SECONDS = 15
LIST_SECONDS = 70  # An API server gives up on a request after 60.

RETRIES = urllib3.Retry(
    total=8,
    connect=1,
    read=2,
    other=0,
    status_forcelist=(429, 500, 502, 503, 504),
    backoff_factor=0.25,
    backoff_max=4,
    retry_after_max=30,
    raise_on_status=False,
)

_UNAUTHORIZED = 401
_FORBIDDEN = 403
_CHUNK_BYTES = 2**16


class Unreachable(InputError):
    """The connection to an API server failed, or fell silent."""


class Unauthorized(InputError):
    """An API server refused the user's credentials, even once they were renewed."""


class Response(NamedTuple):
    """An HTTP status and the raw body."""

    status: int
    body: bytes


class Stream:
    """A response whose body is still coming, as a watch's is."""

    def __init__(self, response: urllib3.BaseHTTPResponse, address: str) -> None:
        self._response = response
        self._address = address
        self._is_closed = False
        self.status = response.status

    @property
    def retry_after(self) -> float | None:
        """The seconds that the server asks the client to wait, if it does."""
        try:
            return RETRIES.get_retry_after(self._response)
        except InvalidHeader:
            return None

    def lines(self) -> Iterator[bytes]:
        """Each line as soon as it is whole. Raises Unreachable if the body breaks off."""
        rest = b""
        try:
            while chunk := self._response.read1(_CHUNK_BYTES):
                *whole, rest = (rest + chunk).split(b"\n")
                yield from filter(bytes.strip, whole)
        except (HTTPError, OSError) as error:
            if not self._is_closed:
                raise _unreachable(self._address, error) from None
        if rest.strip() and not self._is_closed:
            yield rest

    def close(self) -> None:
        """End `lines`, from any thread."""
        self._is_closed = True
        with suppress(ValueError, RuntimeError, OSError):  # It has ended already.
            self._response.shutdown()


class _Version(msgspec.Struct, rename="camel"):
    git_version: str


class ApiServer:
    """A read-only client of a Kubernetes API server, which threads may share.

    It renews its credentials as they expire. Making one, and each request, can raise InputError.
    """

    def __init__(self, flags: ClusterFlags) -> None:
        self._sessions = Sessions(flags)
        self._request_timeout = flags.request_timeout

    @property
    def access(self) -> Access:
        return self._sessions.access

    @property
    def address(self) -> str:
        return self.access.cluster.server

    def version(self) -> str:
        """Such as v1.34.3, or empty if the user may not ask."""
        status, body = self._get("/version", {}, VERSION_SECONDS, RETRIES.new(read=0))
        if status == _FORBIDDEN:
            return ""
        try:
            return msgspec.json.decode(body, type=_Version).git_version
        except (msgspec.DecodeError, UnicodeError):
            cause = f"{self.address} does not answer as a Kubernetes API server (HTTP {status})"
            raise InputError(cause) from None

    def get(self, path: str, query: dict[str, str]) -> Response:
        return self._get(path, query, LIST_SECONDS, RETRIES)

    @contextmanager
    def stream(self, path: str, query: dict[str, str], silence_seconds: float) -> Iterator[Stream]:
        """A request that is sent once, and given up after so many seconds with nothing heard."""
        timeout = urllib3.Timeout(connect=CONNECT_SECONDS, read=silence_seconds)
        response = self._request(path, query, timeout=timeout, retries=False, preload_content=False)
        try:
            yield Stream(response, self.address)
        finally:
            response.close()
            response.release_conn()

    def drop_connections(self) -> None:
        """Have later requests connect anew, as idle connections may be dead after a network cut."""
        self._sessions.drop_connections()

    def _get(
        self, path: str, query: dict[str, str], seconds: float, retries: urllib3.Retry
    ) -> Response:
        timeout = urllib3.Timeout(connect=CONNECT_SECONDS, read=seconds)
        if self._request_timeout is not None:
            timeout = urllib3.Timeout(total=self._request_timeout or None, read=None, connect=None)
            retries = retries.new(connect=0, read=0)
        gzip = not self.access.cluster.disable_compression
        response = self._request(path, query, gzip, timeout=timeout, retries=retries)
        return Response(response.status, response.data)

    def _request(
        self, path: str, query: dict[str, str], gzip: bool = False, **options: Any
    ) -> urllib3.BaseHTTPResponse:
        """A request whose credentials are refused is sent once more, with new ones."""
        session = self._sessions.current()
        response = self._send(session, path, query, gzip, options)
        if response.status == _UNAUTHORIZED and (renewed := self._sessions.after_refusal(session)):
            response = self._send(renewed, path, query, gzip, options)
        if response.status == _UNAUTHORIZED:
            raise Unauthorized(self._refusal())
        return response

    def _send(
        self,
        session: Session,
        path: str,
        query: dict[str, str],
        gzip: bool,
        options: dict[str, Any],
    ) -> urllib3.BaseHTTPResponse:
        headers = session.headers | {"Accept-Encoding": "gzip" if gzip else "identity"}
        try:
            response = session.pool.request(
                "GET", self.address + path, fields=query, headers=headers, redirect=False, **options
            )
        except (HTTPError, OSError) as error:
            raise _unreachable(self.address, error) from None
        except ValueError:  # Its text would quote the header.
            raise InputError(f"the credentials of {self.access.holder} are malformed") from None
        if response.status == _UNAUTHORIZED:
            response.close()
        else:
            session.was_accepted = True
        return response

    def _refusal(self) -> str:
        if not self.access.user.has_credentials:
            how = "over https" if self.address.startswith("http:") else "with --token or --user"
            return f"{self.address} needs credentials, and none were sent. Send some {how}"
        return (
            f"{self.address} refused the credentials of {self.access.holder}. "
            "They may have expired: sign in to the cluster again"
        )


def _unreachable(address: str, error: Exception) -> Unreachable:
    return Unreachable(f"cannot reach {address}: {why_unreachable(error)}")
