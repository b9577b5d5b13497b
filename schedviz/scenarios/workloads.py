"""Finds one workload in a finished run: its record, and its pods at the end."""

from typing import NamedTuple

from schedviz.analysis.report.placement import STATIC_POD, Placement
from schedviz.analysis.stuck.members import BARE
from schedviz.analysis.stuck.selection import Record
from schedviz.analysis.stuck.stops import ReplicaCounts, WorkloadReport
from schedviz.clusters import cache
from schedviz.clusters.reports import record_in
from schedviz.scenarios.models import Run
from schedviz.scenarios.results import placement_at_end
from schedviz.scheduler.state.hypothesis import UNPLACED
from schedviz.simulation.ownership import WorkloadId
from schedviz.words import printable


class PlacedPod(NamedTuple):
    """A pod at the end of a run. Its node and zone are empty if it has none."""

    key: str
    node: str
    zone: str
    workload: str  # Such as "Deployment shop/web". A bare pod stands for itself.


def record_of(run: Run, id: WorkloadId) -> Record | None:
    """None if the run ends without it, or predates these records."""
    if run.stuck is None:
        return None
    record = record_in(run.stuck, run.replica_counts, id)
    if record is None and id.kind == BARE and pods_of(run, id):
        return WorkloadReport(id, ReplicaCounts(1, 1, 1, 1)).as_record()
    return record


def pods_of(run: Run, id: WorkloadId) -> list[PlacedPod] | None:
    """By name. None if the run knows of no pod that it ever had."""
    placement = _placement(run)
    numbers = {n for n, owner in enumerate(placement.owners) if _title(owner) == str(id)}
    if not numbers:
        return None
    rows = (row for row, number in enumerate(placement.owner_of) if number in numbers)
    return sorted(_placed(placement, row) for row in rows)


def pod_at_end(run: Run, key: str) -> PlacedPod | None:
    placement = _placement(run)
    return _placed(placement, placement.pods.index(key)) if key in placement.pods else None


def _placement(run: Run) -> Placement:
    cached = cache.of(run.revision.cluster)
    return cached.get(("placement", run.pk), lambda: placement_at_end(run))


def _placed(placement: Placement, row: int) -> PlacedPod:
    node = placement.node_of[row]
    where = ("", "") if node == UNPLACED else (placement.nodes[node], placement.zones[node])
    return PlacedPod(placement.pods[row], *where, _title(placement.owners[placement.owner_of[row]]))


def _title(owner: tuple[str, str]) -> str:
    kind, key = owner
    return printable(f"{BARE if kind == STATIC_POD else kind} {key}")
