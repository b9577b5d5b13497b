"""A run: pending pods are scheduled before the first step, and again after each."""

from collections.abc import Iterator

from schedviz.kube.errors import FieldError
from schedviz.scheduler.attempt import Attempt
from schedviz.scheduler.scheduler import Scheduler
from schedviz.simulation.controllers import clean_up_after
from schedviz.simulation.steps import take_step
from schedviz.simulation.world import World
from schedviz.words import sentence


class Simulation:
    """Iterate over it once. The snapshot is as each attempt left it when that attempt is yielded."""

    def __init__(self, world: World) -> None:
        self._world, self.snapshot = world, world.snapshot()
        self._scheduler = Scheduler(self.snapshot, world.profiles)
        self.steps: list[dict[str, str]] = []  # The outcome of each step taken so far.

    def __iter__(self) -> Iterator[Attempt]:
        yield from self._settle()
        if not self._world.steps:
            return
        editor = self._world.editor(self.snapshot)
        for step in self._world.steps:
            try:
                self.steps.append({"status": "Done", "text": take_step(editor, step)})
            except FieldError as error:  # It passed its rehearsal, so the run itself is in its way.
                status = "Done" if step.delete else "Blocked"
                self.steps.append({"status": status, "text": sentence(error.cause)})
            yield from self._settle()

    def _settle(self) -> Iterator[Attempt]:
        for attempt in self._scheduler.settle():
            yield attempt
            evicted = (each.object for each in attempt.victims if each.row in self.snapshot.gone)
            clean_up_after(self.snapshot, evicted)
