"""What the cards of what-ifs need to know of a node or a workload, in a cluster or in a run."""

from typing import Any

from schedviz.kube.pools import pool_selector
from schedviz.simulation.controllers.workloads.registry import SCALABLE
from schedviz.simulation.ownership import KINDS, WorkloadId
from schedviz.simulation.steps.objects import RESTARTABLE
from schedviz.simulation.steps.replace_nodes.presets import PRESETS, preset_in


def node_what_ifs(labels: dict[str, str], bare_pods: int) -> dict[str, Any]:
    return {
        "bare_count": bare_pods,
        "pool_selector": pool_selector(labels),
        "presets": PRESETS,
        "preset": preset_in(labels),
    }


def workload_what_ifs(id: WorkloadId, size: int) -> dict[str, Any]:
    return {
        "id": id,
        "size": size,
        "can_scale": id.kind in SCALABLE,
        "can_restart": id.kind in RESTARTABLE,
        "is_built_in": id.kind in KINDS,
    }
