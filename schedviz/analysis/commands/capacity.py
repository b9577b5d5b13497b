"""What `capacity` works out."""

from typing import Any

from schedviz.analysis.studies.capacity import copies_of
from schedviz.analysis.studies.nodes_needed import nodes_needed
from schedviz.simulation.finished_run import FinishedRun


def capacity_report(
    run: FinishedRun, pod: str | None, workload: str | None, like: str | None, namespace: str
) -> dict[str, Any]:
    """For the one of the three that is given. `namespace` is for a name that has none."""
    if like:
        return nodes_needed(run, like)
    if pod and namespace and "/" not in pod:
        pod = f"{namespace}/{pod}"
    if workload and namespace and workload.count("/") == 1:
        workload = workload.replace("/", f"/{namespace}/")
    return copies_of(run, pod or "", workload or "")
