"""GET requests to an API server, answered as raw bytes."""

import warnings
from collections.abc import Callable
from typing import NamedTuple

import msgspec
import urllib3
from kubernetes.client.rest import RESTClientObject
from urllib3.exceptions import HTTPError, InsecureRequestWarning

from schedviz.inputs.live.access import Access
from schedviz.kube.errors import InputError, quoted
from schedviz.network import address_of, why_unreachable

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


class Response(NamedTuple):
    """An HTTP status and the raw body."""

    status: int
    body: bytes


class _Version(msgspec.Struct, rename="camel"):
    git_version: str


class ApiServer:
    """A read-only client of a Kubernetes API server.

    Its methods raise InputError when the server cannot be reached, or does not know the user.
    """

    def __init__(self, find_access: Callable[[], Access]) -> None:
        self._find_access = find_access
        self._connect()

    @property
    def address(self) -> str:
        return address_of(self.access.configuration.host)

    def version(self) -> str:
        """Such as v1.34.3, or empty if the user may not ask."""
        status, body = self._get("/version", {}, VERSION_SECONDS, RETRIES.new(read=0))
        if status == 403:
            return ""
        try:
            return msgspec.json.decode(body, type=_Version).git_version
        except msgspec.DecodeError:
            cause = f"{self.address} does not answer as a Kubernetes API server (HTTP {status})"
            raise InputError(cause) from None

    def get(self, path: str, query: dict[str, str]) -> Response:
        return self._get(path, query, LIST_SECONDS, RETRIES)

    def _connect(self) -> None:
        self.access = self._find_access()
        self._was_accepted = False
        try:
            self._pool: urllib3.PoolManager = RESTClientObject(
                self.access.configuration
            ).pool_manager
        except ImportError:
            raise InputError("a SOCKS proxy needs another package: pip install pysocks") from None
        except (HTTPError, ValueError):
            raise InputError("the proxy's URL cannot be used") from None

    def _get(
        self, path: str, query: dict[str, str], seconds: float, retries: urllib3.Retry
    ) -> Response:
        response = self._send(path, query, seconds, retries)
        if response.status == 401 and self._was_accepted:
            self._connect()  # A short-lived token can run out in the middle of a large cluster.
            response = self._send(path, query, seconds, retries)
        if response.status == 401:
            raise InputError(
                f"{self.address} refused the credentials of context {quoted(self.access.context)}. "
                "They may have expired: sign in to the cluster again"
            )
        self._was_accepted = True
        return response

    def _send(
        self, path: str, query: dict[str, str], seconds: float, retries: urllib3.Retry
    ) -> Response:
        try:
            with warnings.catch_warnings(action="ignore", category=InsecureRequestWarning):
                response = self._pool.request(
                    "GET",
                    self.access.configuration.host + path,
                    fields=query,
                    headers=self._headers(),
                    timeout=urllib3.Timeout(connect=CONNECT_SECONDS, read=seconds),
                    retries=retries,
                    redirect=False,
                )
        except (HTTPError, OSError) as error:
            raise InputError(f"cannot reach {self.address}: {why_unreachable(error)}") from None
        except ValueError:  # Its text would quote the header.
            cause = f"the credentials of context {quoted(self.access.context)} are malformed"
            raise InputError(cause) from None
        return Response(response.status, response.data)

    def _headers(self) -> urllib3.HTTPHeaderDict:
        headers = urllib3.HTTPHeaderDict(self.access.impersonation)
        headers["Accept"] = "application/json"
        headers["Accept-Encoding"] = "gzip"
        headers["User-Agent"] = "schedviz"
        for setting in self.access.configuration.auth_settings().values():
            headers[setting["key"]] = setting["value"].strip()  # A token file may end in a newline.
        return headers
