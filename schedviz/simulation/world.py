"""The state in which a run starts: admitted pods on their nodes, and the pods still to place."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from schedviz.kube.admission import Admission
from schedviz.kube.budgets import disruptions_allowed
from schedviz.kube.bundle import Bundle
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.errors import FieldError
from schedviz.kube.objects import Node, PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.scheduler.attempt import Attempt
from schedviz.scheduler.catalog import Catalog
from schedviz.scheduler.nodes import NodeTable
from schedviz.scheduler.pods import PodInfo, PodTable
from schedviz.scheduler.profile import Profile, Registry, build_profiles
from schedviz.scheduler.registry import PLUGINS
from schedviz.scheduler.scheduler import Scheduler
from schedviz.scheduler.snapshot import Change, Snapshot


@dataclass(frozen=True)
class LeftOut:
    """Unfinished pods that take no part in the run."""

    on_missing_nodes: list[Pod]
    for_other_schedulers: list[Pod]
    being_deleted: list[Pod]


@dataclass(frozen=True)
class World:
    """Its tables fill caches as they are read, so share one between threads only under a lock."""

    bundle: Bundle
    config: KubeSchedulerConfiguration
    profiles: dict[str, Profile]
    nodes: NodeTable
    catalog: Catalog
    admitted: list[Pod]
    left_out: LeftOut
    assumptions: dict[str, list[str]]

    @cached_property
    def pods(self) -> PodTable:
        pods = PodTable()
        pods.add(self.admitted)
        return pods

    @cached_property
    def pending(self) -> list[PodInfo]:
        return [pod for pod in self.pods.infos if not pod.object.spec.node_name]

    def snapshot(self, changes: Iterable[Change] = ()) -> Snapshot:
        """A new snapshot of the start or, given part of a run's log, of a later moment."""
        snapshot = Snapshot(self.nodes, self.pods, self.catalog, self._budgets)
        for change in changes:
            snapshot.replay(change)
        return snapshot

    def run(self, snapshot: Snapshot) -> Iterator[Attempt]:
        return Scheduler(snapshot, self.profiles).schedule(self.pending)

    @cached_property
    def _budgets(self) -> dict[str, int]:
        budgets, by_namespace = self.catalog.all(PodDisruptionBudget), defaultdict(list)
        for pod in self.admitted if budgets else ():
            by_namespace[pod.namespace].append(pod)
        return {b.key: disruptions_allowed(b, by_namespace[b.namespace]) for b in budgets}


def build_world(bundle: Bundle, registry: Registry = PLUGINS) -> World:
    """Admit the pods and read the configuration, or raise InputError."""
    config = next(iter(bundle.of(KubeSchedulerConfiguration)), KubeSchedulerConfiguration())
    try:
        profiles = build_profiles(config, registry)
    except FieldError as error:
        origin = bundle.configuration.origin if bundle.configuration else None
        raise error.at(origin, config.title) from None
    nodes, admission = NodeTable(bundle.of(Node)), Admission(bundle)
    admitted, left_out = [], LeftOut([], [], [])
    for entry in bundle.entries:
        if not isinstance(pod := entry.object, Pod) or pod.finished:
            continue
        if pod.spec.node_name and pod.spec.node_name not in nodes.index:
            left_out.on_missing_nodes.append(pod)
        elif not pod.spec.node_name and pod.scheduler not in profiles:
            left_out.for_other_schedulers.append(pod)
        elif not pod.spec.node_name and pod.terminating:
            left_out.being_deleted.append(pod)
        else:
            try:
                admitted.append(admission.admit(pod))
            except FieldError as error:
                raise error.at(entry.origin, pod.title) from None
    catalog = Catalog(e.object for e in bundle.entries if not isinstance(e.object, Pod | Node))
    return World(
        bundle, config, profiles, nodes, catalog, admitted, left_out, admission.assumptions
    )
