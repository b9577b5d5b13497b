"""Each step's action, by its verb. An action says what it did, or raises FieldError."""

from collections.abc import Callable
from typing import Any

from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.steps import nodes, objects, replace_drifted
from schedviz.simulation.steps.consolidate import ConsolidateOperation
from schedviz.simulation.steps.drain import DrainOperation
from schedviz.simulation.steps.operation import Operation
from schedviz.simulation.steps.replace_nodes.operation import ReplaceOperation
from schedviz.simulation.steps.reschedule import RescheduleOperation
from schedviz.simulation.steps.scale import scale

ACTIONS: dict[str, Callable[[ClusterState, Any], str | Operation]] = {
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
