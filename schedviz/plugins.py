"""The API for writing a scheduler plugin. `docs/plugins.md` describes it."""

from schedviz.kube.errors import FieldError
from schedviz.kube.meta import Model, Object, ResourceList, StrictModel
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.quantity import amount_of, format_amount
from schedviz.kube.selectors import from_labels as selector
from schedviz.scheduler.arrays import Ints, Mask
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, evidence, row, table
from schedviz.scheduler.framework.plugin import (
    MAX_SCORE,
    BindPlugin,
    Diagnosis,
    FilterPlugin,
    IgnoresMoves,
    PermitPlugin,
    PostBindPlugin,
    PostFilterPlugin,
    PostFilterResult,
    PreBindPlugin,
    PreEnqueuePlugin,
    PreFilterPlugin,
    PreFilterResult,
    PreScorePlugin,
    QueueSortPlugin,
    ReservePlugin,
    ScorePlugin,
)
from schedviz.scheduler.framework.status import (
    SKIP,
    SUCCESS,
    WAIT,
    Status,
    error,
    unresolvable,
    unschedulable,
)
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.node_resources.usage import held as requested
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis, Moves
from schedviz.scheduler.state.measures import Matching
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.pods import PodInfo

__all__ = [
    "MAX_SCORE",
    "SKIP",
    "SUCCESS",
    "WAIT",
    "BindPlugin",
    "Cycle",
    "Diagnosis",
    "Event",
    "Evidence",
    "FieldError",
    "FilterPlugin",
    "Hypothesis",
    "IgnoresMoves",
    "Ints",
    "Mask",
    "Matching",
    "Model",
    "Moves",
    "Node",
    "NodeTable",
    "Object",
    "PermitPlugin",
    "Pod",
    "PodInfo",
    "PostBindPlugin",
    "PostFilterPlugin",
    "PostFilterResult",
    "PreBindPlugin",
    "PreEnqueuePlugin",
    "PreFilterPlugin",
    "PreFilterResult",
    "PreScorePlugin",
    "QueueSortPlugin",
    "Rejection",
    "ReservePlugin",
    "ResourceList",
    "ScorePlugin",
    "StateKey",
    "Status",
    "StrictModel",
    "amount_of",
    "error",
    "evidence",
    "format_amount",
    "requested",
    "row",
    "selector",
    "table",
    "unresolvable",
    "unschedulable",
]
