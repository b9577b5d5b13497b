"""Carries out a Scenario's steps. Each action says what it did, or raises FieldError."""

from collections.abc import Callable
from typing import Any

from schedviz import allowance
from schedviz.inputs.scenario import Step
from schedviz.kube.apiserver.decoding import fields_of
from schedviz.kube.errors import FieldError
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.steps import nodes, objects, replace_drifted
from schedviz.simulation.steps.consolidate import ConsolidateOperation
from schedviz.simulation.steps.drain import DrainOperation
from schedviz.simulation.steps.operation import Operation
from schedviz.simulation.steps.replace_nodes.operation import ReplaceOperation
from schedviz.simulation.steps.reschedule import RescheduleOperation
from schedviz.simulation.steps.scale import scale

_ACTIONS: dict[str, Callable[[ClusterState, Any], str | Operation]] = {
    "apply": objects.apply,
    "patch": objects.patch,
    "delete": objects.delete,
    "scale": scale,
    "restart": objects.restart,
    "cordon": nodes.cordon,
    "uncordon": nodes.uncordon,
    "drain": DrainOperation,
    "fail": nodes.fail,
    "taint": nodes.taint,
    "label": nodes.label,
    "addNodes": nodes.add_nodes,
    "setNodePool": nodes.set_node_pool,
    "reschedule": RescheduleOperation,
    "consolidate": ConsolidateOperation,
    "replaceDrifted": replace_drifted.begin,
    "replaceNodes": ReplaceOperation,
}


def take_step(state: ClusterState, step: Step) -> Operation:
    allowance.check()
    bodies = ((verb, getattr(step, field.name)) for verb, field in fields_of(Step).items())
    verb, body = next((verb, body) for verb, body in bodies if body is not None)
    state.moves_at_steps.append(len(state.snapshot.moves))
    state.store.step += 1
    try:
        done = _ACTIONS[verb](state, body)
    except FieldError as error:
        raise error.under(verb) from None
    state.workloads.check_size()
    return Operation(done) if isinstance(done, str) else done
