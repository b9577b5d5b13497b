"""Asks an API server again and again for its version, since a quiet watch proves nothing."""

import time
from contextlib import suppress
from http import HTTPStatus

import msgspec

from schedviz.inputs.live.server import ApiServer
from schedviz.inputs.live.watching.coverage import TOLERANCE_SECONDS, Coverage, GapCause
from schedviz.inputs.parsing.documents import value_at
from schedviz.kube.errors import InputError

ANSWER_SECONDS = 4.0
UPGRADE_SECONDS = 30.0  # While a control plane is being upgraded, its replicas answer differently.

_UNREACHABLE = "The API server could not be reached."
_SUSPENDED = GapCause("The watcher was suspended, or had no CPU.")


class Probe:
    """Knows whether the API server is in reach, whether it was not, and whether it was upgraded."""

    def __init__(self, server: ApiServer, coverage: Coverage, version: str) -> None:
        self.is_back = False  # Its last answer came after a break, so connections may be half open.
        self.new_version = ""
        self._server = server
        self._coverage = coverage
        self._version = version
        self._has_failed = False
        self._same_at = time.monotonic()
        self._idle_since = coverage.reached_at = time.time()

    def is_answered(self, now: float) -> bool:
        coverage = self._coverage
        if now - self._idle_since > ANSWER_SECONDS and not coverage.is_stalled(self._idle_since):
            coverage.blame(_SUSPENDED, above_others=True)
        if cause := self._ask():
            coverage.blame(cause, above_others=True)
        self._idle_since = time.time()
        is_late = now - coverage.reached_at > TOLERANCE_SECONDS
        self.is_back = not cause and (is_late or self._has_failed)
        self._has_failed = cause is not None
        if not cause:
            coverage.reached_at = now
        return not cause

    def _ask(self) -> GapCause | None:
        try:
            with self._server.stream("/version", {}, ANSWER_SECONDS) as stream:
                body = b"".join(stream.lines())
        except InputError as error:
            return GapCause(_UNREACHABLE, str(error))
        if stream.status >= HTTPStatus.INTERNAL_SERVER_ERROR:  # As from a load balancer.
            return GapCause(_UNREACHABLE, f"{self._server.address} answered HTTP {stream.status}")
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            self._compare(value_at(msgspec.json.decode(body), "gitVersion"))
        return None

    def _compare(self, version: object) -> None:
        if not isinstance(version, str) or version == self._version:
            self._same_at = time.monotonic()
        elif time.monotonic() - self._same_at > UPGRADE_SECONDS:
            self.new_version = version
