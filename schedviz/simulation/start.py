"""The state in which a run starts."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from schedviz.inputs.bundle import Bundle
from schedviz.inputs.scenario import Scenario
from schedviz.kube.admission import Admission
from schedviz.kube.apiserver.workload_validation import check_workload
from schedviz.kube.budgets import with_status
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.errors import FieldError
from schedviz.kube.objects import Node, PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.kube.workloads import Workload
from schedviz.scheduler.extenders.extender import Extender
from schedviz.scheduler.profile import Profile, build_extenders, build_profiles
from schedviz.scheduler.registry import Registry, installed_plugins
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.changes import Change
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.pods import PodTable
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.claims import with_claims
from schedviz.simulation.ownership import Ownership, WorkloadId, named_in


@dataclass
class LeftOut:
    """What takes no part in the run."""

    on_missing_nodes: list[Pod] = field(default_factory=list)
    for_other_schedulers: list[Pod] = field(default_factory=list)
    being_deleted: list[Pod] = field(default_factory=list)
    extenders: list[Extender] = field(default_factory=list)

    @property
    def existing_pods(self) -> list[Pod]:
        """Their owners have them, though the scheduler does not."""
        return [*self.on_missing_nodes, *self.for_other_schedulers]


class Start:
    """Its tables fill caches as they are read, so share one between threads only under a lock."""

    def __init__(
        self, bundle: Bundle, allowed_extenders: Collection[str], registry: Registry | None
    ) -> None:
        self.bundle, self.left_out = bundle, LeftOut()
        self._registry = registry or installed_plugins()
        self.profiles = self._read_configuration(allowed_extenders)
        self.nodes = NodeTable(sorted(bundle.of(Node), key=lambda node: node.name))
        self.admitted: list[Pod] = []
        self.observed_workloads: dict[WorkloadId, Workload] = {}
        self.authored_workloads: list[tuple[WorkloadId, Workload]] = []
        self._sort_workloads()
        self._admission = admission = Admission(entry.object for entry in bundle.entries)
        self.assumptions = admission.assumptions
        self.catalog = self._admit_all(admission)
        self.steps = [step for each in bundle.of(Scenario) for step in each.steps]
        pods = [*self.admitted, *self.left_out.existing_pods]
        self.ownership = Ownership(pods, self.catalog, named_in(self.steps))

    @cached_property
    def pods(self) -> PodTable:
        pods = PodTable()
        pods.add(self.admitted)
        return pods

    @cached_property
    def written_pods(self) -> dict[str, Pod]:
        """As their authors wrote them, before admission."""
        return {pod.key: pod for pod in self.bundle.of(Pod)}

    def snapshot(self, changes: Iterable[Change] = ()) -> Snapshot:
        """A new snapshot of the start or, given part of a run's log, of a later moment."""
        snapshot = self._first_snapshot.fork()
        for change in changes:
            snapshot.replay(change)
        return snapshot

    @cached_property
    def _first_snapshot(self) -> Snapshot:
        return Snapshot(self.nodes, self.pods, self.catalog)

    def new_admission(self) -> Admission:
        return self._admission.copy()

    def _read_configuration(self, allowed: Collection[str]) -> dict[str, Profile]:
        config = next(
            iter(self.bundle.of(KubeSchedulerConfiguration)), KubeSchedulerConfiguration()
        )
        try:
            extenders = build_extenders(config)
            self.left_out.extenders = [
                each for each in extenders if not each.may_be_called(allowed)
            ]
            called = [each for each in extenders if each not in self.left_out.extenders]
            return build_profiles(config, self._registry, called)
        except FieldError as error:
            entry = self.bundle.configuration
            raise error.at(entry.origin if entry else None, config.title) from None

    def _sort_workloads(self) -> None:
        for entry in self.bundle.entries:
            if isinstance(workload := entry.object, Workload):
                try:
                    check_workload(workload)
                except FieldError as error:
                    raise error.at(entry.origin, workload.title) from None
                if workload.is_part_of_a_deployment:
                    continue
                if workload.observed:
                    self.observed_workloads[WorkloadId.of(workload)] = workload
                else:
                    self.authored_workloads.append((WorkloadId.of(workload), workload))

    def _admit_all(self, admission: Admission) -> Catalog:
        others = (e.object for e in self.bundle.entries if not e.is_instruction)
        catalog = Catalog(
            admission.admit_claim(each) if isinstance(each, PersistentVolumeClaim) else each
            for each in others
            if not isinstance(each, Pod | Node)
        )
        for _, workload in self.authored_workloads:
            catalog.replace(workload.kind, workload.key, workload)
        for entry in self.bundle.entries:
            if isinstance(entry.object, Pod) and self._takes_part(entry.object):
                try:
                    pod, claims = with_claims(admission.admit(entry.object), catalog, admission)
                except FieldError as error:
                    raise error.at(entry.origin, entry.object.title) from None
                self.admitted.append(pod)
                for claim in claims:
                    catalog.replace(claim.kind, claim.key, claim)
        budgets, by_namespace = catalog.all(PodDisruptionBudget), defaultdict(list)
        for pod in self.admitted if budgets else ():
            by_namespace[pod.namespace].append(pod)
        for budget in budgets:
            catalog.replace(
                budget.kind, budget.key, with_status(budget, by_namespace[budget.namespace])
            )
        return catalog

    def _takes_part(self, pod: Pod) -> bool:
        if pod.finished:
            return False
        if pod.spec.node_name and pod.spec.node_name not in self.nodes.index:
            self.left_out.on_missing_nodes.append(pod)
        elif not pod.spec.node_name and pod.scheduler not in self.profiles:
            self.left_out.for_other_schedulers.append(pod)
        elif not pod.spec.node_name and pod.terminating:
            self.left_out.being_deleted.append(pod)
        else:
            return True
        return False
