"""A whole input, checked: the state in which a run starts, and what it will be asked to do."""

import copy
from collections.abc import Callable, Collection, Iterable
from typing import Any

from msgspec.structs import replace

from schedviz.inputs import limits
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.scenario import Scenario
from schedviz.kube.errors import FieldError, InputError
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.scheduler.registry import Registry
from schedviz.simulation.autoscalers.node_pools import Pool
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.ownership import WorkloadId, named_in
from schedviz.simulation.start import Start
from schedviz.simulation.steps import take_step


class InitialState(Start):
    """Constructing it raises InputError."""

    def __init__(
        self,
        bundle: Bundle,
        allowed_extenders: Collection[str] = (),
        registry: Registry | None = None,
    ) -> None:
        super().__init__(bundle, allowed_extenders, registry)
        scenarios = bundle.of(Scenario)
        self.pools = [pool for each in scenarios for pool in each.node_pools]
        self.expectations = [expectation for each in scenarios for expectation in each.expect]
        # The Pod objects that will want a node, whether they are here or come with a step.
        self.to_schedule = [pod for pod in self.admitted if not pod.spec.node_name]
        self.to_be_applied: set[WorkloadId] = set()
        self.most_nodes = len(self.nodes)
        self._check_limits()
        if self.steps or self.pools or self.authored_workloads:
            self._rehearse()

    def with_new_plugins(self, allowed_extenders: Collection[str]) -> "InitialState":
        """For another run, which must not see what a plugin remembers of the last."""
        twin = self._twin()
        twin.profiles = twin._read_configuration(allowed_extenders)
        return twin

    def followed_by(self, later: Bundle) -> "InitialState":
        """As if Scenarios with only steps had been added to the input. Raises InputError."""
        twin = self._twin()
        twin.bundle = replace(self.bundle, entries=(*self.bundle.entries, *later.entries))
        twin.steps = [*self.steps, *(step for each in later.of(Scenario) for step in each.steps)]
        twin.ownership = self.ownership.knowing_of(named_in(twin.steps))
        twin._check_limits()
        twin._rehearse()
        return twin

    def _twin(self) -> "InitialState":
        self.snapshot()  # Its tables are made on first use, and twins are to share them.
        return copy.copy(self)

    def _check_limits(self) -> None:
        """Each Scenario was checked as it was read, but the limits are on all of them together."""
        added = sum(step.add_nodes.count for step in self.steps if step.add_nodes)
        added += sum(max(pool.count, pool.max or 0) for pool in self.pools)
        if len(self.steps) > limits.MAX_STEPS:
            raise InputError(
                f"there are {len(self.steps):,} steps, past the limit of {limits.MAX_STEPS:,}"
            )
        if added > limits.MAX_ADDED_NODES:
            raise InputError(
                f"the steps and pools add {added:,} nodes, past the limit of {limits.MAX_ADDED_NODES:,}"
            )

    def _rehearse(self) -> None:
        """Take the steps with no scheduler or controllers, to find a fault before the run starts."""
        state = ClusterState(self, is_rehearsal=True)
        self._for_each("nodePools", lambda each: each.node_pools, lambda pool: Pool(state, pool))
        state.workloads.apply_manifests()
        state.workloads.check_size()
        self._for_each("steps", lambda each: each.steps, lambda step: take_step(state, step))
        made = [event.new for event in state.snapshot.events if event.new]
        pods = (each for each in made if isinstance(each, Pod) and not each.spec.node_name)
        self.to_schedule = list({pod.key: pod for pod in (*self.to_schedule, *pods)}.values())
        self.most_nodes = len({*self.nodes.names, *(n.name for n in made if isinstance(n, Node))})
        self.to_be_applied = {each.id for each in state.workloads.applied}

    def _for_each(
        self, field: str, items: Callable[[Scenario], Iterable[Any]], act: Callable[[Any], object]
    ) -> None:
        for entry in self.bundle.entries:
            if isinstance(scenario := entry.object, Scenario):
                for index, item in enumerate(items(scenario)):
                    try:
                        act(item)
                    except FieldError as error:
                        raise error.under(f"{field}[{index}]").at(
                            entry.origin, scenario.title
                        ) from None
