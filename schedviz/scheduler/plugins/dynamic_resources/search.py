"""First-fit search for devices, with backtracking. It sees only numbers, so alike nodes share a result."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

MAX_DEVICES_PER_CLAIM = 32
# In place of upstream's ten seconds, so that the same input always gives the same result.
MAX_STEPS = 100_000


class Option(NamedTuple):
    """One way to meet a request."""

    name: str
    amount: int | None  # None for all matching devices.
    admin_access: bool
    matching: tuple[bool | str, ...]  # For each device; text is a selector's error.
    constraints: tuple[int, ...]  # Places in the problem's `attributes`.

    @property
    def devices(self) -> list[int]:
        return [device for device, matches in enumerate(self.matching) if matches is True]

    @property
    def size(self) -> int:
        return len(self.devices) if self.amount is None else self.amount


class Request(NamedTuple):
    """One request of a claim, with its options in order of preference."""

    claim: int
    options: tuple[Option, ...]


class Problem(NamedTuple):
    """The requests to meet on one device set. Devices go by their places in the set."""

    requests: tuple[Request, ...]
    taken: frozenset[int]
    # For each constraint, each device's value or None.
    attributes: tuple[tuple[Hashable, ...], ...]


class Grant(NamedTuple):
    """One device given to one claim."""

    claim: int
    option: Option
    device: int


class Result(NamedTuple):
    """The devices that a search found, or None and how far it got."""

    grants: tuple[Grant, ...] | None = None
    stuck_at: int = 0  # The furthest request that the search reached.
    error: str = ""
    timed_out: bool = False


class _GiveUpError(Exception):
    pass


@lru_cache(maxsize=4096)
def solve(problem: Problem) -> Result:
    search = _Search(problem)
    try:
        return Result(next(search.grants_from(0, ()), None), search.furthest)
    except _GiveUpError as error:
        return Result(None, search.furthest, str(error), timed_out=not str(error))
    except RecursionError:
        return Result(None, search.furthest, timed_out=True)


class _Search:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._steps = 0
        self.furthest = 0

    def grants_from(self, place: int, granted: tuple[Grant, ...]) -> Iterator[tuple[Grant, ...]]:
        if place == len(self._problem.requests):
            yield granted
            return
        self.furthest = max(self.furthest, place)
        claim, options = self._problem.requests[place]
        room = MAX_DEVICES_PER_CLAIM - sum(grant.claim == claim for grant in granted)
        for option in options:
            # In v1.34 an ask for all devices takes one, and then goes on as the request's first
            # alternative. For any but the first that is a fault, and it decides where real pods go.
            rest = options[0] if option.amount is None else option
            if not (0 < option.size <= room and 0 < rest.size <= room):
                continue
            begun = option.devices[:1] if option.amount is None else []
            for start in self._take(claim, option, granted, begun):
                if rest.amount is None:
                    ways = self._take(claim, rest, start, rest.devices[1:])
                else:
                    ways = self._fill(claim, rest, start, rest.amount - len(begun))
                for filled in ways:
                    yield from self.grants_from(place + 1, filled)

    def _fill(
        self, claim: int, option: Option, granted: tuple[Grant, ...], amount: int, start: int = 0
    ) -> Iterator[tuple[Grant, ...]]:
        """Devices go in rising order, since another order of the same ones cannot fare better."""
        if not amount:
            yield granted
            return
        busy = self._busy(claim, option, granted)
        left = [
            d for d in range(start, len(option.matching)) if option.matching[d] and d not in busy
        ]
        if len(left) < amount and all(option.matching[device] is True for device in left):
            return
        for device in left:
            self._steps += 1
            if self._steps > MAX_STEPS:
                raise _GiveUpError
            problem = option.matching[device]
            if isinstance(problem, str):
                raise _GiveUpError(problem)
            if self._agrees(option, device, granted):
                more = (*granted, Grant(claim, option, device))
                yield from self._fill(claim, option, more, amount - 1, device + 1)

    def _take(
        self, claim: int, option: Option, granted: tuple[Grant, ...], devices: list[int]
    ) -> Iterator[tuple[Grant, ...]]:
        busy = self._busy(claim, option, granted)
        for device in devices:
            if device in busy:
                return
            if not self._agrees(option, device, granted):
                raise _GiveUpError(
                    f"request {option.name}: it asks for all devices, but they break a constraint"
                )
            granted += (Grant(claim, option, device),)
        yield granted

    def _busy(self, claim: int, option: Option, granted: tuple[Grant, ...]) -> frozenset[int]:
        if option.admin_access:
            return frozenset(grant.device for grant in granted if grant.claim == claim)
        return self._problem.taken.union(grant.device for grant in granted)

    def _agrees(self, option: Option, device: int, granted: tuple[Grant, ...]) -> bool:
        for constraint in option.constraints:
            values = self._problem.attributes[constraint]
            first = next((g.device for g in granted if constraint in g.option.constraints), device)
            if values[device] is None or values[device] != values[first]:
                return False
        return True
