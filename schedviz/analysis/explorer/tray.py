"""Plays trays of actions from one start, and remembers the state after each action."""

import gc
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakSet

from schedviz.allowance import MIB, OverAllowance
from schedviz.analysis.explorer.actions import MOST_ACTIONS, Settings, in_words, setting_in, step_in
from schedviz.analysis.explorer.outcomes import (
    Outcome,
    Status,
    outcome_of_setting,
    outcome_of_step,
)
from schedviz.analysis.explorer.playthrough import Ending, Playthrough
from schedviz.analysis.explorer.weights import weight_added, weight_of_start
from schedviz.inputs.scenario import Step
from schedviz.kube.errors import InputError
from schedviz.simulation.initial_state import InitialState

_STATES_KEPT = 2 * MOST_ACTIONS
_ENDINGS_KEPT = 4
# Each player may keep the weight of a few starts. All of them share one limit on what is past that.
_STARTS_KEPT = 4
_MOST_EXCESS = 64 * MIB
_SECONDS_REFUSED = 60  # A tray may have been too much only because the server was busy.

_Steps = tuple[str, ...]


class PlayedTray(NamedTuple):
    """What came of a tray. Its settings and steps are those that could be played."""

    outcomes: list[Outcome]  # One for each action.
    settings: Settings
    steps: list[Step]
    ending: Ending


class _Progress(NamedTuple):
    playthrough: Playthrough
    refusals: tuple[str, ...] = ()  # For each step, why it could not be taken; empty if it was.
    weight: int = 0  # Of all the states since the start.


class _Refusal(NamedTuple):
    tray: list[str]
    why: str
    until: float


class TrayPlayer:
    """Plays trays. One that begins as an earlier one did costs only its later actions.

    `start_under` gives the start's initial state under some settings, or raises InputError.
    """

    def __init__(self, start_under: Callable[[Settings], InitialState]) -> None:
        self._start_under = start_under
        self._after = lru_cache(_STATES_KEPT)(self._make_state)
        self._ending_of = lru_cache(_ENDINGS_KEPT)(Playthrough.ending)
        self._weight = 0  # Of the states that have been made.
        self._start_weight = 0
        self._too_much = _Refusal([], "", 0)  # The last such tray.
        with _bookkeeping:
            _players.add(self)

    @property
    def excess(self) -> int:
        return max(0, self._weight - _STARTS_KEPT * self._start_weight)

    def forget(self) -> None:
        """Any thread may call this. One that is playing keeps the states that it is using."""
        self._after.cache_clear()
        self._ending_of.cache_clear()
        self._weight = 0

    def play(self, tray: Sequence[str]) -> PlayedTray:
        """Raises InputError if the start itself cannot be played, and OverAllowance."""
        known, why, until = self._too_much
        if known and list(tray[: len(known)]) == known and time.monotonic() < until:
            raise OverAllowance(why)
        _make_room(self)
        weight = self._weight
        try:
            return self._played(tray)
        except OverAllowance as error:
            why = str(error)
        if self._weight == weight:  # Another request would get no further.
            self._too_much = _Refusal(list(tray), why, time.monotonic() + _SECONDS_REFUSED)
        gc.collect()  # The state that was stopped has no weight, and may be the largest of all.
        raise OverAllowance(why)

    def _played(self, tray: Sequence[str]) -> PlayedTray:
        steps = tuple(action for action in tray if not setting_in(action))
        settings, of_settings = self._settings_of(tray)
        playthrough, refusals, _ = self._after(settings, steps)
        ending = self._ending_of(playthrough)
        taken = [step_in(step) for step, why in zip(steps, refusals, strict=True) if not why]
        of_taken = _outcomes_of(taken, ending)
        of_steps = (Outcome(Status.IMPOSSIBLE, why) if why else next(of_taken) for why in refusals)
        outcomes = [of_settings.get(place) or next(of_steps) for place in range(len(tray))]
        return PlayedTray(outcomes, settings, taken, ending)

    def _settings_of(self, tray: Sequence[str]) -> tuple[Settings, dict[int, Outcome]]:
        """Those that hold at the end, and the outcome of each action that is one, by its place."""
        settings = Settings()
        steps: _Steps = ()
        outcomes = {}
        places: dict[str, int] = {}
        for place, action in enumerate(tray):
            setting = setting_in(action)
            if not setting:
                steps += (action,)
                continue
            changed = settings._replace(**setting)
            try:
                after = self._after(changed, steps).playthrough
            except InputError as error:
                outcomes[place] = Outcome(Status.IMPOSSIBLE, in_words(error))
                continue
            outcomes[place] = outcome_of_setting(self._after(settings, steps).playthrough, after)
            [name] = setting
            if name in places:
                outcomes[places[name]] = Outcome(Status.REPLACED, "A later action takes its place.")
            places[name] = place
            settings = changed
        return settings, outcomes

    def _make_state(self, settings: Settings, steps: _Steps) -> _Progress:
        if not steps:
            start = Playthrough.of(self._start_under(settings))
            self._start_weight = weight_of_start(start.simulation.snapshot)
            self._weight += self._start_weight
            return _Progress(start)
        earlier = self._after(settings, steps[:-1])
        later = _with_step(earlier, steps[-1])
        old, new = (each.playthrough.simulation.snapshot for each in (earlier, later))
        added = weight_added(old, new)
        self._weight += added
        weight = earlier.weight + added
        if weight > _MOST_EXCESS + (_STARTS_KEPT - 1) * self._start_weight:
            raise OverAllowance("This needs more memory than the explorer may keep for a tray.")
        return later._replace(weight=weight)


_players = WeakSet[TrayPlayer]()
_bookkeeping = threading.Lock()


def _make_room(asking: TrayPlayer) -> None:
    """The heaviest players forget their states first, and the one that is about to play last."""
    with _bookkeeping:
        heavy = [each for each in _players if each.excess]
    if sum(each.excess for each in heavy) <= _MOST_EXCESS:
        return
    heavy.sort(key=lambda each: (each is not asking, each.excess))
    while sum(each.excess for each in heavy) > _MOST_EXCESS:
        heavy.pop().forget()
    del heavy
    gc.collect()  # States are full of cycles.


def _with_step(earlier: _Progress, step: str) -> _Progress:
    playthrough, refusals, _ = earlier
    try:
        return _Progress(playthrough.with_step(step_in(step)), (*refusals, ""))
    except InputError as error:
        return _Progress(playthrough, (*refusals, in_words(error)))


def _outcomes_of(steps: list[Step], ending: Ending) -> Iterator[Outcome]:
    """They are the run's last."""
    records = ending.summary.steps
    pods = ending.simulation.snapshot.pods.by_key
    placed = defaultdict(list)
    for each in ending.decisions:
        if each.node:
            placed[each.step].append(pods[each.pod].object)
    for number, step in enumerate(steps, len(records) - len(steps) + 1):
        yield outcome_of_step(step, records[number - 1], placed[number])._replace(step=number)
