"""A watcher's client for the two routes that add to a history."""

from http import HTTPStatus
from uuid import UUID

import msgspec
import requests

from schedviz.cli.api_client import ANSWER_SECONDS, ApiClient, Problem, decoded
from schedviz.inputs.live.watching.watcher import Away, Started, StreamEnded, Superseded
from schedviz.kube.errors import InputError

_LONGEST_RETRY_AFTER = 120


class _Added(msgspec.Struct):
    stream: UUID
    url: str


class HistoryClient:
    """One live cluster on a schedviz server, as a Watcher's History."""

    def __init__(self, client: ApiClient, name: str) -> None:
        self._client = client
        self._name = name
        self._has_worked = False

    def add_dump(self, content: bytes) -> Started:
        added = self._post("dumps/?watch=true", content, ANSWER_SECONDS)
        return Started(added.stream, added.url)

    def add_batch(self, content: bytes, seconds: float) -> None:
        self._post("batches/", content, seconds)

    def _post(self, route: str, content: bytes, seconds: float) -> _Added:
        headers = {"Content-Type": "application/octet-stream"}
        try:
            response = self._client.send(
                "POST", f"live/{self._name}/{route}", seconds, data=content, headers=headers
            )
        except InputError as error:
            raise Away(error.cause) from None
        if response.status_code < 300 and (added := decoded(response, _Added)):
            self._has_worked = True
            return added
        raise self._error_for(response)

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
        away = Away(self._client.refusal(response))
        if (seconds := response.headers.get("Retry-After", "")).isdecimal():
            away.retry_after = min(float(seconds), _LONGEST_RETRY_AFTER)
        return away
