"""Rehearses an upgrade: the control plane goes first, and then each node group is rolled."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from schedviz.analysis.gate.checks import GateDecision
from schedviz.analysis.report.results import Execution
from schedviz.analysis.studies.hopeless import set_aside_the_hopeless
from schedviz.analysis.studies.upgrade.causes import Effect
from schedviz.analysis.studies.upgrade.differences.attribution import (
    Differences,
    differences_between,
)
from schedviz.analysis.studies.upgrade.fix_search import FixSearch
from schedviz.analysis.studies.upgrade.groups import Group
from schedviz.analysis.studies.upgrade.plan import UpgradePlan
from schedviz.analysis.studies.upgrade.rolls import OutOfTrials, Rolled, Rolls
from schedviz.analysis.studies.upgrade.surge import has_a_surge, least_surge
from schedviz.analysis.studies.upgrade.versions import Remark
from schedviz.kube.errors import InputError
from schedviz.kube.pods import Pod
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.new_nodes import is_passing

OnProgress = Callable[[str, int, int], object]  # What is being done, how much is, and of how much.

# A trial rolls one group. There are enough to roll every group so many more times.
_MOST_TIMES = 24
_LEAST_TIMES = 3
_NODES_IN_ALL_TRIALS = 2_000


class LeastSurge(NamedTuple):
    """How the search ended for one group."""

    start: Rolled  # With its own settings, or with the fixes if it needs those.
    least: Rolled | None  # None if no surge works.


class UpgradeStudy:
    """Constructing it plays everything. Raises InputError."""

    def __init__(self, plan: UpgradePlan, on_progress: OnProgress) -> None:
        self.plan = plan
        self._on_progress = on_progress
        on_progress("Scheduling", 0, 0)
        self.remarks = list(plan.versions.remarks())
        self.initial = initial = self._on_the_new_release()
        execution = Execution(initial)
        self.decisions = [GateDecision.of(each) for each in execution]
        self.summary = execution.summary
        run = execution.finished
        run.settled.state.scheduler.scores_a_lone_node = False  # Nobody reads a roll's traces.
        if not plan.options.instance_type:
            _spare_retries(run.settled.state)

        self.groups = plan.groups_in(run.ended.state)
        rolled = [each for each in self.groups if each.is_rolled]
        self._doing = "Rolling"
        self._rolls = Rolls(rolled, self._on_roll)
        self.first = self._rolls.rehearse(run, {each.name: plan.step_for(each) for each in rolled})

        trials = plan.options.trials
        trials = _trials_for(rolled) if trials is None else trials
        self._doing = "Trying fixes on"
        self._rolls.limit += trials - min(len(rolled), trials // 2)  # The rest are for the surge.
        self.search = FixSearch(self.first, self._rolls)
        self.search.run()

        self._doing = "Finding the least surge of"
        self._rolls.limit = len(rolled) + trials
        self.surges: dict[str, LeastSurge] = {}  # Less those that the limit on trials cut short.
        for name, each in self.first.rolls.items():
            if has_a_surge(each):
                with suppress(OutOfTrials):
                    self.surges[name] = self._least_surge(each)

        self._experiments = count(1)
        self.differences = Differences(plan.current, {}, [], 0)
        if not plan.versions.not_played and not self.is_refused:
            self.differences = differences_between(plan.initial, initial, self._on_experiment)

    @property
    def trials_done(self) -> int:
        return len(self._rolls) - len(self.first.rolls)

    @property
    def is_refused(self) -> bool:
        return self.initial is self.plan.initial

    def _on_the_new_release(self) -> InitialState:
        """If that refuses the input, the upgrade fails, and the rolls are still worth knowing."""
        try:
            return self.plan.on_the_new_release()
        except InputError as error:
            text = (
                f"Kubernetes {self.plan.target} refuses what {self.plan.current} takes: "
                f"{str(error).removesuffix('.')}. So the rolls are played on {self.plan.current}."
            )
            self.remarks.insert(0, Remark("Refused input", text, "fails"))
            return self.plan.initial

    def _least_surge(self, first: Rolled) -> LeastSurge:
        fixed = self.search.last.rolls[first.group.name]
        start = fixed if fixed.works and first.causes else first
        overridden = set(start.causes) if start.works else set()

        def works(each: Rolled) -> bool:
            """A cloud that ends a drain by force finishes with any surge, so that must get no worse."""
            return each.works and overridden.issuperset(each.causes)

        stopping = (each for each in start.causes.values() if each.effect is not Effect.OVERRIDDEN)
        if not all(each.is_about_room for each in stopping):
            return LeastSurge(start, None)
        return LeastSurge(start, least_surge(start, self._rolls, works))

    def _on_roll(self, group: Group) -> None:
        self._on_progress(f"{self._doing} {group.name}", len(self._rolls), self._rolls.limit)

    def _on_experiment(self) -> None:
        self._on_progress("Finding the rules that matter", next(self._experiments), 0)


def _spare_retries(state: ClusterState) -> None:
    """A new node is like its old one, but for its name and the taints of a node in trouble."""
    nodes = state.snapshot.nodes.objects
    is_troubled = any(is_passing(taint) for node in nodes for taint in node.spec.taints)
    filters = ["NodeResourcesFit"] if is_troubled else ["NodeResourcesFit", "TaintToleration"]

    def lasting(pod: Pod) -> list[str]:
        may_name_a_node = pod.spec.affinity.node_affinity.required
        return filters if may_name_a_node else [*filters, "NodeAffinity"]

    set_aside_the_hopeless(state, lasting)


def _trials_for(groups: list[Group]) -> int:
    nodes = sum(len(each.nodes) for each in groups)
    times = _NODES_IN_ALL_TRIALS // max(nodes, 1)
    return len(groups) * min(max(times, _LEAST_TIMES), _MOST_TIMES)
