"""Checks an input by taking its steps with no scheduler or controllers.

So a misspelt name is refused before a run starts, and before anything is stored.
"""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any

from schedviz.inputs.bundle import Bundle, Entry
from schedviz.inputs.scenario import Scenario, Step
from schedviz.kube.errors import FieldError
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.releases.release import Release
from schedviz.scheduler.registry import Registry
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.steps import take_step
from schedviz.simulation.steps.unlaunched import without_unlaunched_nodes


def prepare(
    bundle: Bundle,
    allowed_extenders: Collection[str] = (),
    registry: Registry | None = None,
    release: Release | None = None,
) -> InitialState:
    """The checked state that a run of this input starts from. Raises InputError."""
    return _checked(InitialState(bundle, allowed_extenders, registry, release))


def on_another_release(
    initial: InitialState, release: Release, bundle: Bundle | None = None
) -> InitialState:
    """As `prepare` would give it for that release. Raises InputError."""
    return _checked(initial.on_release(release, bundle or initial.bundle))


def add_steps(initial: InitialState, later: Bundle) -> InitialState:
    """As `prepare` would give it, had these Scenarios of only steps been in the input too."""
    extended = initial.with_steps(later)
    _dry_run(extended)
    return extended


def _checked(initial: InitialState) -> InitialState:
    if initial.steps or initial.pools or initial.authored_workloads:
        _dry_run(initial)
    return initial


def _dry_run(initial: InitialState) -> None:
    state = ClusterState(initial, is_dry_run=True)
    scenarios = initial.bundle.entries_of(Scenario)
    _for_each(scenarios, "nodePools", lambda each: each.node_pools, state.add_pool)
    state.workloads.apply_manifests()
    state.workloads.check_size()
    _for_each(scenarios, "steps", lambda each: each.steps, partial(_take, state))

    written = [event.new for event in state.snapshot.events]
    pods = (each for each in written if isinstance(each, Pod) and not each.spec.node_name)
    nodes = (each.name for each in written if isinstance(each, Node))
    initial.to_schedule = list({pod.key: pod for pod in (*initial.to_schedule, *pods)}.values())
    initial.most_nodes = len({*initial.nodes.names, *nodes})
    applied = state.workloads.applied
    initial.pods_to_roll = sum(each.new_templates * each.wanted for each in applied)
    initial.to_be_applied = {each.id for each in applied}


def _take(state: ClusterState, step: Step) -> None:
    if possible := without_unlaunched_nodes(state, step):
        take_step(state, possible)


def _for_each(
    scenarios: list[Entry],
    field: str,
    items: Callable[[Any], Iterable[Any]],
    act: Callable[[Any], object],
) -> None:
    for entry in scenarios:
        for index, item in enumerate(items(entry.object)):
            try:
                act(item)
            except FieldError as error:
                located = error.under(f"{field}[{index}]")
                raise located.at(entry.origin, entry.object.title) from None
