"""What the node autoscalers made of a decision's pod: why no node comes, or why this one did."""

from typing import Any

from schedviz.analysis.explain.provisioning.history import History, Record
from schedviz.analysis.explain.provisioning.pool_matrix import MOST_POOLS, pool_matrix
from schedviz.scenarios.models import Decision


def provisioning_context(provisioning: list[Record], decision: Decision) -> dict[str, Any]:
    history = History(provisioning)
    if decision.node:
        return {"launch": history.launch_of(decision.node)}
    refusals = history.refusals_of(decision.pod, decision.step)
    return {
        "launch": history.launch_for(decision.pod, decision.step),
        "refusals": [_with_pictures(each) for each in refusals],
    }


def _with_pictures(refusal: Record) -> Record:
    pools = refusal["pools"]
    return refusal | {
        "pools": [each | {"bars": _bars(each.get("funnel", []))} for each in pools[:MOST_POOLS]],
        "other_pools": len(pools[MOST_POOLS:]),
        "matrix": pool_matrix(refusal),
    }


def _bars(funnel: list[Record]) -> list[Record]:
    """Widths are percentages, of the types that a step leaves and of those that it removes."""
    scale = 100 / max(funnel[0]["left"], 1) if funnel else 0
    return [
        step | {"width": step["left"] * scale, "removed": (before["left"] - step["left"]) * scale}
        for before, step in zip((*funnel[:1], *funnel), funnel, strict=False)
    ]
