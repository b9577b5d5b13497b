"""Finds a workload's pod autoscalers. A run has no load, so only their bounds and advice are played."""

from typing import NamedTuple

from schedviz.kube.autoscaling import ScaledObject, VerticalPodAutoscaler, VerticalSpec
from schedviz.kube.meta import Object
from schedviz.kube.objects import HorizontalPodAutoscaler
from schedviz.scheduler.state.catalog import Catalog
from schedviz.simulation.ownership import WorkloadId


class Scaler(NamedTuple):
    """A HorizontalPodAutoscaler or a ScaledObject, and the bounds that it keeps its target within."""

    title: str
    target: WorkloadId
    least: int
    most: int
    observed: bool
    starts_from_zero: bool = False

    def bounded(self, replicas: int) -> int:
        """A HorizontalPodAutoscaler leaves alone a workload that was scaled to 0."""
        return min(max(replicas, self.least), self.most) if replicas else 0

    def why_not(self, replicas: int) -> str:
        """For a count outside the bounds."""
        if replicas < self.least:
            return f"{self.title} raises it to its minimum of {self.least:,}."
        return f"{self.title} holds it to its maximum of {self.most:,}."


def as_scaler(found: Object) -> Scaler | None:
    if isinstance(found, HorizontalPodAutoscaler):
        spec = found.spec
        most = max(spec.min_replicas, spec.max_replicas)
        return Scaler(found.title, *_target(found), spec.min_replicas, most, found.observed)
    if isinstance(found, ScaledObject) and not found.is_paused:
        least = found.spec.min_replica_count
        most = max(least, found.spec.max_replica_count)
        return Scaler(
            found.title, *_target(found), least, most, found.observed, starts_from_zero=True
        )
    return None


def scaler_of(id: WorkloadId, catalog: Catalog) -> Scaler | None:
    """A ScaledObject comes first, as KEDA rewrites the HorizontalPodAutoscaler to match it."""
    found: list[Object] = [
        *catalog.grouped(ScaledObject, _target).get(id, {}).values(),
        *catalog.grouped(HorizontalPodAutoscaler, _target).get(id, {}).values(),
    ]
    return as_scaler(found[0]) if found else None


def all_scalers(catalog: Catalog) -> list[Scaler]:
    """One for each workload that has any."""
    targets = (
        *catalog.grouped(HorizontalPodAutoscaler, _target),
        *catalog.grouped(ScaledObject, _target),
    )
    return [scaler for id in dict.fromkeys(targets) if (scaler := scaler_of(id, catalog))]


def vertical_scaler_of(id: WorkloadId, catalog: Catalog) -> VerticalPodAutoscaler | None:
    """One that changes pods comes before one that only recommends."""
    found = catalog.grouped(VerticalPodAutoscaler, _target).get(id, {})
    return max(found.values(), key=lambda each: each.is_on, default=None)


def _target(
    found: HorizontalPodAutoscaler | ScaledObject | VerticalPodAutoscaler,
) -> tuple[WorkloadId]:
    spec = found.spec
    target = spec.target_ref if isinstance(spec, VerticalSpec) else spec.scale_target_ref
    return (WorkloadId(target.kind or "Deployment", found.namespace, target.name),)
