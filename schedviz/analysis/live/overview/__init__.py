"""The overview of a moment: its counts, its map, and what is stuck."""

from datetime import datetime

from msgspec import Struct

from schedviz.analysis.live.overview.findings import Findings
from schedviz.analysis.live.overview.occupancy import Occupancy
from schedviz.analysis.live.overview.stuck import Stuck, stuck_at
from schedviz.analysis.report.summary import Records
from schedviz.blocks import BlockFormat
from schedviz.inputs.live.deltas import Moment


class Overview(Struct, frozen=True):
    """What a moment's page shows first. Its nodes are in a `MappedNodes`."""

    placed: int
    pending: int
    requested: dict[str, list[float]]  # By resource, and then by node.
    stuck: list[Stuck]
    notices: Records
    release: str
    cost: str  # For a month. Empty with no prices.
    problem: str  # Why there could be no run, so that only Pending pods are known to be stuck.


OVERVIEW_FORMAT = BlockFormat(Overview, 1)


def overview_of(
    time: datetime, moment: Moment, occupancy: Occupancy, findings: Findings
) -> Overview:
    """The findings may be those of a somewhat earlier moment."""
    return Overview(
        occupancy.placed,
        len(occupancy.pending),
        occupancy.requested(),
        stuck_at(time, moment, occupancy.pending.values(), findings),
        findings.notices,
        findings.release,
        findings.cost,
        findings.problem,
    )
