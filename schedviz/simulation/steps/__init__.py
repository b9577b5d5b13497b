"""Carries out a Scenario's steps."""

from schedviz import allowance
from schedviz.inputs.scenario import Step
from schedviz.kube.apiserver.decoding import fields_of
from schedviz.kube.errors import FieldError
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.steps.operation import Operation


def take_step(state: ClusterState, step: Step) -> Operation:
    """Raises FieldError."""
    from schedviz.simulation.steps.actions import ACTIONS

    allowance.check()
    bodies = ((verb, getattr(step, field.name)) for verb, field in fields_of(Step).items())
    verb, body = next((verb, body) for verb, body in bodies if body is not None)
    state.moves_at_steps.append(len(state.snapshot.moves))
    state.store.step += 1
    try:
        done = ACTIONS[verb](state, body)
    except FieldError as error:
        raise error.under(verb) from None
    state.workloads.check_size()
    return Operation(done) if isinstance(done, str) else done
