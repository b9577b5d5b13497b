"""First-fit search for devices, with backtracking. It sees only numbers, so alike nodes share a result.

kube-scheduler's search has faults that decide where real pods go. Those are kept, each with a comment.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from schedviz import allowance
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule

MAX_DEVICES_PER_CLAIM = 32
# In place of upstream's ten seconds, so that the same input always gives the same result.
MAX_STEPS = 100_000

CounterName = tuple[str, str]  # That of its set, and its own.
CounterAmounts = tuple[tuple[CounterName, int], ...]


class Option(NamedTuple):
    """One way to meet a request."""

    name: str
    amount: int | None  # None for all matching devices.
    admin_access: bool
    matching: tuple[bool | str, ...]  # For each device; text is a selector's error.
    constraints: tuple[int, ...]  # Places in the problem's `constraints`.
    tainted: frozenset[int] = frozenset()  # The devices with a taint that it does not tolerate.
    # For each device, what it takes of each capacity, or None if it cannot. Empty if that is moot.
    shares: tuple[tuple[int, ...] | None, ...] = ()


class Request(NamedTuple):
    """One request of a claim, with its options in order of preference."""

    claim: int
    options: tuple[Option, ...]


class Constraint(NamedTuple):
    """An attribute on which devices must agree or differ."""

    is_distinct: bool
    values: tuple[Hashable, ...]  # For each device; None if it has none.


class Sharing(NamedTuple):
    """What there is to share of one device."""

    is_allowed: bool
    has_users: bool
    left: tuple[int, ...]  # Of each capacity.
    slice: range  # The places of all the devices of its slice.


class Partition(NamedTuple):
    """What one device takes of shared counters."""

    pool: int  # The same for pools of one name, whatever their drivers.
    takes: CounterAmounts
    left: CounterAmounts  # Of all that it shares in.


class Problem(NamedTuple):
    """The requests to meet on one device set. Devices go by their places in the set."""

    release: Release
    requests: tuple[Request, ...]
    taken: frozenset[int]
    constraints: tuple[Constraint, ...]
    # Each has an entry for every device, or none.
    sharing: tuple[Sharing, ...] = ()
    partitions: tuple[Partition | None, ...] = ()


class Grant(NamedTuple):
    """One device given to one claim."""

    claim: int
    option: Option
    device: int


class Hindrance(Enum):
    """What can rule out a free device that matches."""

    TAINT = auto()
    COUNTER = auto()
    CAPACITY = auto()


class Result(NamedTuple):
    """The devices that a search found, or None and how far it got."""

    grants: tuple[Grant, ...] | None = None
    stuck_at: int = 0  # The furthest request that the search reached.
    error: str = ""
    timed_out: bool = False
    hindrance: Hindrance | None = None  # The first that this request met.
    spent_counter: tuple[CounterName, int] | None = None  # And what was left of it at the start.


class _StopError(Exception):
    """Ends the search with an error, or with no devices if it has no text."""


class _TimeoutError(Exception):
    pass


@lru_cache(maxsize=4096)
def solve(problem: Problem) -> Result:
    search = _Search(problem)
    try:
        if search.meet(0):
            grants = (grant for claim in sorted(search.grants) for grant in search.grants[claim])
            return Result(tuple(grants))
    except _StopError as error:
        return search.failure._replace(error=str(error))
    except (_TimeoutError, RecursionError):
        return search.failure._replace(timed_out=True)
    return search.failure


def wanted_devices(option: Option, sharing: Sequence[Sharing]) -> list[int]:
    """Those that a request for all devices is about."""
    matching = (device for device, matches in enumerate(option.matching) if matches is True)
    return [each for each in matching if not sharing or _fits(option, each, sharing[each].left)]


def size_of(option: Option, sharing: Sequence[Sharing]) -> int:
    return len(wanted_devices(option, sharing)) if option.amount is None else option.amount


def _fits(option: Option, device: int, left: Sequence[int]) -> bool:
    share = option.shares[device]
    return share is not None and all(part <= most for part, most in zip(share, left, strict=True))


class _Search:
    """One search's state: what it has given so far, and what that has used up."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._has = problem.release.has
        self._steps = 0
        self._is_path_free = _is_path_free(problem)
        self.failure = Result()
        self.grants: dict[int, list[Grant]] = defaultdict(list)
        self._claims_with: dict[int, set[int]] = defaultdict(set)
        # For each constraint, the values so far: by request if they must differ.
        self._agreed: dict[int, list[Hashable]] = defaultdict(list)
        self._distinct: dict[int, dict[int, Hashable]] = defaultdict(dict)
        self._shares: dict[int, list[Sequence[int]]] = defaultdict(list)
        self._counted: dict[int, Counter[CounterName]] = defaultdict(Counter)
        self._counters_left: dict[int, CounterAmounts] = {}

    def meet(self, place: int) -> bool:
        """Meet this request and all the later ones."""
        if place == len(self._problem.requests):
            return True
        if place > self.failure.stuck_at:
            self.failure = Result(stuck_at=place)
        return any(self._fill(place, each, 0, 0) for each in self._problem.requests[place].options)

    def _fill(self, place: int, option: Option, given: int, start: int) -> bool:
        """Go on with an option that has some devices already."""
        size = size_of(option, self._problem.sharing)
        if not size and self._has(Rule.ALL_NEEDS_A_DEVICE):
            return False
        if given >= size:
            return self.meet(place + 1)
        claim = self._problem.requests[place].claim
        more = size - given if self._has(Rule.CLAIM_CAN_GET_32_DEVICES) else size
        if len(self.grants[claim]) + more > MAX_DEVICES_PER_CLAIM:
            return False
        if option.amount is None:
            return self._fill_with_all(place, option, given)
        left = [
            device
            for device in range(start, len(option.matching))
            if option.matching[device] and not self._is_busy(claim, option, device)
        ]
        if len(left) < size - given and self._can_give_up(option, left):
            return False
        for device in left:
            allowance.check()
            self._steps += 1
            if self._steps > MAX_STEPS:
                raise _TimeoutError
            matches = option.matching[device]
            if isinstance(matches, str):
                raise _StopError(matches)
            before = len(self.grants[claim])
            if self._has_room(place, option, device) and self._give(place, option, device, given):
                if self._fill(place, option, given + 1, self._next_start(device)):
                    return True
                self._take_back(place, option, device, before)
        return False

    def _fill_with_all(self, place: int, option: Option, given: int) -> bool:
        claim, options = self._problem.requests[place]
        device = wanted_devices(option, self._problem.sharing)[given]
        before = len(self.grants[claim])
        if not self._give(place, option, device, given):
            if self._has(Rule.ALL_NEEDS_A_DEVICE):
                return False
            raise _StopError
        # Upstream took one device, and then went on as the request's first alternative.
        rest = option if self._has(Rule.FALLBACK_CAN_ASK_FOR_ALL) else options[0]
        if self._fill(place, rest, given + 1, 0):
            return True
        if self._has(Rule.SEARCH_UNDOES_ALL):
            self._take_back(place, option, device, before)
        return False

    def _next_start(self, device: int) -> int:
        # Only the allocator that 1.36 uses with either of these gates was changed.
        is_newer = self._has(Rule.DRA_CONSUMABLE_CAPACITY) or self._has(
            Rule.DRA_DEVICE_BINDING_CONDITIONS
        )
        if is_newer and self._has(Rule.SEARCH_NEVER_GOES_BACK):
            return device + 1
        # Another order of the same devices cannot fare better.
        return device if self._is_path_free else 0

    def _can_give_up(self, option: Option, left: list[int]) -> bool:
        """Whether trying these, which are too few, would be of no consequence."""
        may_repeat = any(self._is_shared(device) for device in left) or (
            option.admin_access and not self._has(Rule.ADMIN_DEVICES_ARE_DISTINCT)
        )
        is_clean = all(option.matching[device] is True for device in left)
        return self._is_path_free and is_clean and not may_repeat

    def _is_busy(self, claim: int, option: Option, device: int) -> bool:
        if option.admin_access:
            return claim in self._claims_with[device] and self._has(Rule.ADMIN_DEVICES_ARE_DISTINCT)
        return device in self._problem.taken or bool(self._claims_with[device])

    def _is_shared(self, device: int) -> bool:
        return bool(self._problem.sharing) and self._problem.sharing[device].is_allowed

    def _is_marked(self, option: Option, device: int) -> bool:
        """Whether giving it to this option makes it busy."""
        is_invisible = option.admin_access and not self._has(Rule.ADMIN_DEVICES_ARE_DISTINCT)
        return not is_invisible and not self._is_shared(device)

    def _give(self, place: int, option: Option, device: int, given: int) -> bool:
        claim = self._problem.requests[place].claim
        if self._is_busy(claim, option, device) or not self._has_counters(place, device):
            return False
        is_tallied = self._has(Rule.COUNTERS_ARE_TALLIED)
        if is_tallied and self._needs_counters(device):
            self._count(device, 1)  # Upstream forgets to undo this if either test below fails.
        if device in option.tainted:
            return self._refuse(place, Hindrance.TAINT)
        if not self._agrees(place, option, device):
            if option.amount is None:
                problem = "it asks for all devices, but they break a constraint"
                raise _StopError(f"request {option.name}: {problem}")
            return False
        self._constrain(place, option, device)
        if self._is_marked(option, device):
            self._claims_with[device].add(claim)
            if not is_tallied:
                self._count(device, 1)
        if not self._has_room(place, option, self._judged_for(option, device, given)):
            return False  # Upstream undoes nothing here.
        if self._is_shared(device):
            self._shares[device].append(option.shares[device] or ())
        self.grants[claim].append(Grant(claim, option, device))
        return True

    def _take_back(self, place: int, option: Option, device: int, before: int) -> None:
        claim = self._problem.requests[place].claim
        del self.grants[claim][before:]
        for number in option.constraints:
            self._agreed[number].pop()
            self._distinct[number].pop(place, None)
        if self._is_marked(option, device):
            self._claims_with[device].discard(claim)
            self._count(device, -1)
        elif self._is_shared(device):
            self._shares[device].pop()  # Upstream leaves its counters charged.

    def _refuse(self, place: int, hindrance: Hindrance) -> bool:
        if place == self.failure.stuck_at and not self.failure.hindrance:
            self.failure = self.failure._replace(hindrance=hindrance)
        return False

    def _agrees(self, place: int, option: Option, device: int) -> bool:
        for passed, number in enumerate(option.constraints):
            is_distinct, values = self._problem.constraints[number]
            value = values[device]
            if is_distinct:
                clashes = value in self._distinct[number].values()
            else:
                clashes = any(value != first for first in self._agreed[number][:1])
            if value is None or clashes:
                # Upstream undoes the earlier ones, and so forgets the request's device before this.
                for earlier in option.constraints[:passed]:
                    self._distinct[earlier].pop(place, None)
                return False
        return True

    def _constrain(self, place: int, option: Option, device: int) -> None:
        for number in option.constraints:
            value = self._problem.constraints[number].values[device]
            self._agreed[number].append(value)
            self._distinct[number][place] = value  # Upstream keeps only a request's latest.

    def _has_room(self, place: int, option: Option, device: int) -> bool:
        if not self._problem.sharing:
            return True
        left = list(self._problem.sharing[device].left)
        for share in self._shares[device]:
            left = [most - part for most, part in zip(left, share, strict=True)]
        return _fits(option, device, left) or self._refuse(place, Hindrance.CAPACITY)

    def _judged_for(self, option: Option, device: int, given: int) -> int:
        """For a request's nth device, 1.34 looks again at the capacity of its slice's nth."""
        if not self._problem.sharing or self._has(Rule.SHARED_DEVICES_ARE_CHECKED_ALONE):
            return device
        places = self._problem.sharing[device].slice
        if given >= len(places):
            problem = "it asks for more shares than a slice has devices, which crashes 1.34"
            raise _StopError(f"request {option.name}: {problem}")
        return places[given]

    def _partition(self, device: int) -> Partition | None:
        return self._problem.partitions[device] if self._problem.partitions else None

    def _needs_counters(self, device: int) -> bool:
        """A shared device draws on them only for its first user."""
        if not self._is_shared(device) or not self._has(Rule.SHARED_DEVICES_ARE_CHECKED_ALONE):
            return True
        return not self._problem.sharing[device].has_users and not self._shares[device]

    def _has_counters(self, place: int, device: int) -> bool:
        partition = self._partition(device)
        if not partition or not self._needs_counters(device):
            return True
        takes = dict(partition.takes)
        counted = self._counted[partition.pool]
        # Upstream remembers the first of several pools with one name, and tests all its counters.
        for name, left in self._counters_left.setdefault(partition.pool, partition.left):
            is_tested = name in takes or self._has(Rule.COUNTERS_ARE_TALLIED)
            if is_tested and counted[name] + takes.get(name, 0) > left:
                if place == self.failure.stuck_at and not self.failure.spent_counter:
                    self.failure = self.failure._replace(spent_counter=(name, left))
                return self._refuse(place, Hindrance.COUNTER)
        return True

    def _count(self, device: int, sign: int) -> None:
        if partition := self._partition(device):
            for name, amount in partition.takes:
                self._counted[partition.pool][name] += sign * amount


def _is_path_free(problem: Problem) -> bool:
    """Whether a dead end leaves no trace in upstream's search, so that ours may skip it."""
    has = problem.release.has
    options = [option for request in problem.requests for option in request.options]
    may_rule_out = problem.constraints or problem.sharing or any(o.tainted for o in options)
    return not (
        any(constraint.is_distinct for constraint in problem.constraints)
        or (problem.partitions and may_rule_out and has(Rule.COUNTERS_ARE_TALLIED))
        or (problem.sharing and not has(Rule.SHARED_DEVICES_ARE_CHECKED_ALONE))
        or (any(o.amount is None for o in options) and not has(Rule.SEARCH_UNDOES_ALL))
    )
