"""A watcher's client for the two routes that add to a history."""

import gzip
from contextlib import suppress
from datetime import UTC, datetime
from http import HTTPStatus
from uuid import UUID, uuid4

import msgspec
import requests

from schedviz.cli.api_client import ANSWER_SECONDS, ApiClient, Problem, decoded
from schedviz.inputs.live.batches import Batch
from schedviz.inputs.live.watching.watcher import (
    NewStream,
    ServerUnavailable,
    StreamEnded,
    Superseded,
)
from schedviz.kube.errors import InputError

_CHECK_SECONDS = 10
_LONGEST_RETRY_AFTER = 120


class _Added(msgspec.Struct):
    stream: UUID
    url: str


class HistoryClient:
    """One live cluster on a schedviz server, as a Watcher's HistoryApi."""

    def __init__(self, client: ApiClient, name: str) -> None:
        self._client = client
        self._name = name
        self._has_worked = False

    def check_access(self) -> None:
        """Raises InputError for a wrong token or URL, before a large cluster is listed in vain."""
        batch = Batch(stream=uuid4(), sequence=1, observed_at=datetime.now(UTC))  # None is stored.
        with suppress(ServerUnavailable):
            response = self._send(
                "batches/", gzip.compress(msgspec.json.encode(batch)), _CHECK_SECONDS
            )
            problem = decoded(response, Problem)
            if not problem or problem.code not in ("StreamEnded", "Superseded", "NotFound"):
                raise self._error_for(response)

    def add_dump(self, content: bytes) -> NewStream:
        added = self._post("dumps/?watch=true", content, ANSWER_SECONDS)
        return NewStream(added.stream, added.url)

    def add_batch(self, content: bytes, seconds: float) -> None:
        self._post("batches/", content, seconds)

    def _post(self, route: str, content: bytes, seconds: float) -> _Added:
        response = self._send(route, content, seconds)
        if response.status_code < 300 and (added := decoded(response, _Added)):
            self._has_worked = True
            return added
        raise self._error_for(response)

    def _send(self, route: str, content: bytes, seconds: float) -> requests.Response:
        headers = {"Content-Type": "application/octet-stream"}
        try:
            return self._client.send(
                "POST", f"live/{self._name}/{route}", seconds, data=content, headers=headers
            )
        except InputError as error:
            raise ServerUnavailable(error.cause) from None

    def _error_for(self, response: requests.Response) -> Exception:
        status = response.status_code
        problem = decoded(response, Problem)
        if problem and problem.code == "Superseded":
            return Superseded()
        if problem and problem.code == "StreamEnded":
            return StreamEnded()
        # While a server restarts, a proxy before it may answer anything, such as its own 404.
        is_a_proxys = self._has_worked and not problem
        may_pass = status >= 500 or status == HTTPStatus.TOO_MANY_REQUESTS or is_a_proxys
        if not may_pass or status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            return InputError(self._client.refusal(response))
        error = ServerUnavailable(self._client.refusal(response))
        if (seconds := response.headers.get("Retry-After", "")).isdecimal():
            error.retry_after = min(float(seconds), _LONGEST_RETRY_AFTER)
        return error
