"""The methods that search CEL's strings.

What a regular expression costs shows only once it is compiled, so that is counted as they run.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from typing import Any

import re2

from schedviz.scheduler.plugins.dynamic_resources.cel.cost import MAX_WORK
from schedviz.scheduler.plugins.dynamic_resources.cel.functions import Function

CANCELLED = "operation cancelled: actual cost limit exceeded"

_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
_OPTIONS.max_mem = 2**21

# In the units of MAX_WORK.
_FAILED_COMPILE = 200_000
_COMPILED_INSTRUCTION = 10
_SEARCH = 60


class Meter:
    """The work that regular expressions have done in one evaluation."""

    def __init__(self) -> None:
        self._work = 0
        self._compiled: dict[str, Any] = {}

    @property
    def is_spent(self) -> bool:
        return self._work > MAX_WORK

    def charge(self, work: int) -> None:
        self._work += work
        if self.is_spent:
            raise ValueError(CANCELLED)

    def compile(self, pattern: str) -> Any:
        self.charge(len(pattern))
        if pattern not in self._compiled:
            try:
                self._compiled[pattern] = new = re2.compile(pattern, _OPTIONS)
                self.charge(new.programsize * _COMPILED_INSTRUCTION)
            except re2.error:
                self._compiled[pattern] = None
                self.charge(_FAILED_COMPILE)
        if not self._compiled[pattern]:
            raise ValueError(f"Illegal regex: {pattern}")
        return self._compiled[pattern]


_meter: ContextVar[Meter] = ContextVar("meter")


@contextmanager
def metered() -> Iterator[Meter]:
    """Evaluate inside this. CEL can pass over an error, so ask the meter afterwards."""
    token = _meter.set(Meter())
    try:
        yield _meter.get()
    finally:
        _meter.reset(token)


def _matches(text: str, pattern: str) -> Iterator[str]:
    """As in Go, an empty match that touches the one before it does not count."""
    meter = _meter.get()
    compiled = meter.compile(pattern)
    search = _SEARCH + compiled.programsize * len(text) // 10
    meter.charge(search)
    end = -1
    for found in compiled.finditer(text):
        if found.end() > end:
            yield found.group()
        end = found.end()
        meter.charge(search)


def _has_match(text: str, pattern: str) -> bool:
    return next(_matches(text, pattern), None) is not None


def _find_all(text: str, pattern: str, most: int = -1) -> list[str]:
    return list(islice(_matches(text, pattern), most if most >= 0 else None))


def _index_of(text: str, wanted: str, start: int = 0) -> int:
    if start < 0:
        raise ValueError(f"index out of range: {start}")
    return text.find(wanted, start) if wanted else start


def _last_index_of(text: str, wanted: str, start: int | None = None) -> int:
    if start is None:
        return text.rfind(wanted)
    if start < 0:
        raise ValueError(f"index out of range: {start}")
    if not wanted:
        return start
    return text.rfind(wanted, 0, start + len(wanted)) if start < len(text) else -1


FUNCTIONS = [
    Function(".find", "STRING STRING STRING", lambda *given: next(_matches(*given), "")),
    Function(".findAll", "STRING STRING LIST", _find_all),
    Function(".findAll", "STRING STRING INT LIST", _find_all),
    # What matches, indexOf and lastIndexOf are rewritten to.
    Function("hasMatch", "STRING STRING BOOL", _has_match),
    Function(".hasMatch", "STRING STRING BOOL", _has_match),
    Function(".firstPlaceOf", "STRING LIST INT", lambda text, rest: _index_of(text, *rest)),
    Function(".lastPlaceOf", "STRING LIST INT", lambda text, rest: _last_index_of(text, *rest)),
]
