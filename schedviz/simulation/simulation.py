"""A run: pending pods are scheduled before the first step, and again after each."""

from collections.abc import Iterator

from schedviz.kube.errors import FieldError
from schedviz.kube.scenario import Step
from schedviz.scheduler.attempt import Attempt
from schedviz.scheduler.scheduler import Scheduler
from schedviz.simulation.controllers import clean_up_after
from schedviz.simulation.editor import Editor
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
        for attempt in self._attempts():
            yield attempt
            evicted = (each.object for each in attempt.victims if each.row in self.snapshot.gone)
            clean_up_after(self.snapshot, evicted)

    def _attempts(self) -> Iterator[Attempt]:
        yield from self._scheduler.settle()
        if self._world.steps:
            editor = self._world.editor(self.snapshot)
            for step in self._world.steps:
                self.steps.append(_outcome_of(editor, step))
                yield from self._scheduler.settle()
        # If pods have only been placed, the one thing that hints can miss is a pod's affinity.
        seekers = (
            pod for pod in self.snapshot.pending() if pod.spec.affinity.pod_affinity.required
        )
        if self.steps or self.snapshot.gone or any(seekers):
            yield from self._scheduler.flush()


def _outcome_of(editor: Editor, step: Step) -> dict[str, str]:
    try:
        return {"status": "Done", "text": take_step(editor, step)}
    except FieldError as error:  # It passed its rehearsal, so the run itself is in its way.
        return {"status": "Done" if step.delete else "Blocked", "text": sentence(error.cause)}
