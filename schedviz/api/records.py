"""The types of a workload's record and a pod's, for the schema. The engine writes them as dicts."""

from datetime import datetime

from msgspec import UNSET, Struct, UnsetType

from schedviz.analysis.stuck.stops import Quote, Stage


class RowRecord(Struct):
    """A row of a table. `ok` is false if it stands in the way, and null if it only informs."""

    cells: list[str]
    ok: bool | None


class TableRecord(Struct):
    """The amounts behind a stop."""

    title: str
    columns: list[str]
    rows: list[RowRecord]


class StopRecord(Struct):
    """One reason that some pods get no further. `pods` has at most 20 of those that exist."""

    stage: Stage
    text: str
    count: int
    pods: list[str]
    quotes: list[Quote]
    tables: list[TableRecord]
    uncertain: str


class WorkloadRecord(Struct, rename="camel"):
    """How far a workload's pods got, and where the rest stop. `stage` is null if none does."""

    object: str
    kind: str
    name: str
    stage: Stage | None
    text: str
    wanted: int
    created: int
    scheduled: int
    ready: int
    already_stuck: bool
    stops: list[StopRecord]


class BindingRecord(Struct, rename="camel"):
    """When a live cluster's pod got its node, and the moment that it is judged on."""

    bound_at: datetime | None
    judged_at: datetime
    is_seen: bool
    result: str | None


class PodRecord(Struct):
    """A pod that the scheduler did not try, and what holds it up, if anything."""

    name: str
    workload: str
    text: str
    stop: StopRecord | None
    binding: BindingRecord | UnsetType = UNSET
