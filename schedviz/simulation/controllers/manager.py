"""Gives each controller its turn, with the events that it has yet to see."""

from typing import TypeVar

from schedviz import allowance
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.controllers.controller import Controller, Phase
from schedviz.simulation.store.feed import Feed

C = TypeVar("C", bound=Controller)


class ControllerManager(Forkable):
    """A cluster's controllers. Within a phase, they take turns in the order of registration."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._versions: dict[Controller, int] = {}  # How far each has read.

    def register(self, controller: C) -> C:
        self._versions[controller] = 0
        return controller

    def begin_step(self) -> None:
        for controller in self._versions:
            controller.begin_step()

    def run(self, phase: Phase) -> bool:
        """One turn for each controller of the phase. False if none had anything to do."""
        allowance.check()
        has_acted = False
        for controller, version in self._versions.items():
            if controller.phase is phase:
                events = self._feed.since(version)
                self._versions[controller] = len(self._feed)
                watched = [each for each in events if isinstance(each.object, controller.watches)]
                has_acted |= controller.reconcile(watched)
        return has_acted

    def run_until_idle(self, phase: Phase) -> None:
        while self.run(phase):
            pass
