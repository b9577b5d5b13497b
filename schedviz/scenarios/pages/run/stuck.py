"""What is stuck at the end of a run. Why pods stay Pending is left to the causes."""

from collections import defaultdict
from typing import Any

from schedviz.analysis.stuck.selection import Record
from schedviz.analysis.stuck.stops import PENDING_STAGES, Stage
from schedviz.clusters.stuck_list import PAGE, stuck_list
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.query import Query
from schedviz.scenarios.pages.run.causes import PendingPod


def stuck_context(
    run: Run, pending: list[PendingPod], query: Query, size: int = PAGE
) -> dict[str, Any]:
    """Empty if the causes say it all."""
    by_workload = defaultdict(list)
    for pod in pending:
        if not pod.is_gated:
            by_workload[pod.workload or f"Pod {pod.pod}"].append(pod)

    def other_stops(record: Record) -> list[dict[str, Any]]:
        told = PENDING_STAGES if record["object"] in by_workload else ()
        return [stop for stop in record["stops"] if stop["stage"] not in told]

    stuck = run.stuck or []
    if not any(map(other_stops, stuck)):
        return {}
    causes_lead = not any(other_stops(each) for each in stuck if not _is_placed(each))
    if causes_lead:
        stuck = list(filter(other_stops, stuck))
    stuck = sorted(stuck, key=lambda each: (_is_placed(each), not other_stops(each)))
    listed = stuck_list(stuck, query, size)
    for each in listed.page:
        each["url"] = run.workload_url(each["object"])
        each["stops"] = other_stops(each)
        each["pending"] = by_workload.get(each["object"], [])
    return {
        "stuck": listed,
        "causes_lead": causes_lead,
        "marks_the_old": bool(run.steps) or any(w["change"] != "unchanged" for w in run.workloads),
    }


def _is_placed(record: Record) -> bool:
    return bool(record["stage"] == Stage.CONTAINER)
