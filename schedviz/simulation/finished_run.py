"""A run that has ended, as the starting point for trials."""

from typing import NamedTuple, Self

from schedviz.inputs.bundle import Bundle
from schedviz.simulation.dry_run import add_steps
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.simulation import Simulation, run_through


class FinishedRun(NamedTuple):
    """A run's last two states. Trials fork them, and neither changes.

    A plugin that is not built in, or an extender, may remember earlier pods, and that cannot be
    forked. With one of those, each trial plays the run again.
    """

    settled: Simulation  # After its last step, as it would be if another followed.
    ended: Simulation

    @classmethod
    def of(cls, initial: InitialState) -> Self:
        return cls._at_the_end_of(Simulation(initial))

    @classmethod
    def _at_the_end_of(cls, simulation: Simulation) -> Self:
        run_through(simulation.play())
        settled = simulation.fork()
        run_through(simulation.finish())
        return cls(settled, simulation)

    @property
    def can_fork(self) -> bool:
        return self.ended.initial.has_only_built_in_plugins

    def fork(self) -> Simulation:
        """The end of the run, to go on from."""
        if self.can_fork:
            return self.ended.fork()
        again = Simulation(self.ended.initial.with_new_plugins())
        run_through(again)
        return again

    def with_steps(self, later: Bundle) -> Simulation:
        """The end of the run, had these Scenarios of only steps been in its input. Raises InputError."""
        simulation = self._resumed_with(later)
        simulation.state.scheduler.scores_a_lone_node = False  # Nobody reads a trial's traces.
        run_through(simulation)
        return simulation

    def followed_by(self, later: Bundle) -> Self:
        """As `with_steps`, for further trials to start from."""
        return self._at_the_end_of(self._resumed_with(later))

    def _resumed_with(self, later: Bundle) -> Simulation:
        initial = add_steps(self.ended.initial.with_new_plugins(), later)
        return self.settled.resumed_with(initial) or Simulation(initial)
