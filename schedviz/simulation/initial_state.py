"""The state in which a run starts, and what the run will be asked to do."""

import copy
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar, cast

from msgspec.structs import replace

from schedviz import allowance
from schedviz.inputs import limits
from schedviz.inputs.applying.workloads import applied_workload
from schedviz.inputs.bundle import Bundle, Entry
from schedviz.inputs.release_choice import choice_for
from schedviz.inputs.scenario import Scenario
from schedviz.kube.admission.chain import Admission
from schedviz.kube.apiserver.workload_validation import accepted_workload
from schedviz.kube.budgets import with_status
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.errors import FieldError, InputError, Origin, QuotaExceeded
from schedviz.kube.meta import Object
from schedviz.kube.objects import Node, PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.releases.release import Release
from schedviz.kube.workloads import Workload
from schedviz.scheduler.profile import Profile, build_extenders, build_profiles
from schedviz.scheduler.registry import BUILT_IN, Registry, installed_plugins
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.changes import Change
from schedviz.scheduler.state.memo import Memo
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.pods import PodTable
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.creation import create
from schedviz.simulation.ownership import Ownership, WorkloadId, named_in
from schedviz.simulation.quotas.existing import ExistingObjects, exists_already, with_defaults
from schedviz.simulation.quotas.ledger import Ledger

if TYPE_CHECKING:
    from schedviz.scheduler.extenders.extender import Extender

T = TypeVar("T")


@dataclass
class LeftOut:
    """What is in the input, but takes no part in the run."""

    on_missing_nodes: list[Pod] = field(default_factory=list)
    for_other_schedulers: list[Pod] = field(default_factory=list)
    being_deleted: list[Pod] = field(default_factory=list)
    extenders: list["Extender"] = field(default_factory=list)

    @property
    def existing_pods(self) -> list[Pod]:
        """Their owners have them, though the scheduler does not."""
        return [*self.on_missing_nodes, *self.for_other_schedulers]


class InitialState:
    """The admitted input that a run starts from, with its steps. No run changes it.

    Get one from `dry_run.prepare`, which also checks the steps. Its tables fill caches as they are
    read, so share one between threads only under a lock.
    """

    def __init__(
        self,
        bundle: Bundle,
        allowed_extenders: Collection[str],
        registry: Registry | None,
        release: Release | None = None,
    ) -> None:
        """With no release, it plays the input's. Raises InputError."""
        self.choice = choice_for(bundle, release)
        self.release = release or self.choice.release
        bundle = bundle.applied_on(self.release)
        self.bundle = bundle
        self.left_out = LeftOut()
        self._memo = Memo(capacity=2**16)
        self._registry = registry or installed_plugins()
        self._allowed_extenders = allowed_extenders
        self.profiles = self._build_profiles()
        self.nodes = NodeTable(sorted(bundle.of(Node), key=lambda node: node.name))
        self.observed_workloads: dict[WorkloadId, Workload] = {}
        self.authored_workloads: list[tuple[WorkloadId, Workload]] = []
        self._sort_workloads()

        self.admission = Admission((entry.object for entry in bundle.entries), self.release)
        self.admitted: list[Pod] = []
        # With the pods that needed each.
        self.assumptions: dict[str, list[str]] = defaultdict(list)
        self.catalog = Catalog()
        existing = ExistingObjects(bundle, self.admission, self.release)
        self.ledger = Ledger(existing)  # A run charges a fork of it.
        self._admit_objects()
        self._admit_pods()
        self._fill_in_budgets()

        scenarios = bundle.of(Scenario)
        self.steps = [step for each in scenarios for step in each.steps]
        self.pools = [pool for each in scenarios for pool in each.node_pools]
        self.expectations = [expectation for each in scenarios for expectation in each.expect]
        self._check_limits()
        pods = [*self.admitted, *self.left_out.existing_pods]
        self.ownership = Ownership(pods, self.catalog, named_in(self.steps))

        # The dry run adds to these what the manifests and steps will bring.
        self.to_schedule = [pod for pod in self.admitted if not pod.spec.node_name]
        self.to_be_applied: set[WorkloadId] = set()
        self.most_nodes = len(self.nodes)
        self.pods_to_roll = 0

    @cached_property
    def pods(self) -> PodTable:
        pods = PodTable(self.release)
        pods.add(self.admitted)
        return pods

    @cached_property
    def first_snapshot(self) -> Snapshot:
        """Only to be read. `snapshot` gives one to change."""
        return Snapshot(self.nodes, self.pods, self.catalog, self.release)

    @cached_property
    def written_pods(self) -> dict[str, Pod]:
        """As their authors wrote them, before admission."""
        return {pod.key: pod for pod in self.bundle.of(Pod)}

    @property
    def configuration(self) -> KubeSchedulerConfiguration:
        return next(iter(self.bundle.of(KubeSchedulerConfiguration)), KubeSchedulerConfiguration())

    @property
    def has_only_built_in_plugins(self) -> bool:
        """If so, no plugin or extender remembers anything from one pod to the next."""
        plugins = (each for profile in self.profiles.values() for each in profile.plugins.values())
        return all(BUILT_IN.get(each.name) is type(each) for each in plugins)

    def derive(self, compute: Callable[..., T], *arguments: Hashable) -> T:
        """`compute(self, *arguments)`, remembered for all runs and forks. It may not read the steps."""
        return self._memo.get(compute, self, arguments)

    def snapshot(self, changes: Iterable[Change] = ()) -> Snapshot:
        """A new snapshot of the start or, given part of a run's log, of a later moment."""
        snapshot = self.first_snapshot.fork()
        for change in changes:
            snapshot.replay(change)
        return snapshot

    def with_new_plugins(self) -> "InitialState":
        """For another run, which must not see what a plugin remembers of the last."""
        if self.has_only_built_in_plugins:
            return self
        copied = self._copy()
        copied.profiles = copied._build_profiles()
        return copied

    def with_configuration(self, config: KubeSchedulerConfiguration) -> "InitialState":
        """It must have the same profiles' names, since those say which pods take part."""
        old = self.bundle.configuration
        others = self.bundle.where(lambda entry: entry is not old)
        entry = Entry(config, old.origin if old else Origin("the configuration"))
        copied = self._copy()
        copied.bundle = replace(others, entries=(*others.entries, entry))
        copied.profiles = copied._build_profiles()
        return copied

    def with_steps(self, later: Bundle) -> "InitialState":
        """As if Scenarios with only steps had been added. `dry_run.add_steps` also checks them."""
        copied = self._copy()
        copied.bundle = self.bundle.followed_by(later)
        copied.steps = [*self.steps, *(step for each in later.of(Scenario) for step in each.steps)]
        copied.ownership = self.ownership.knowing_of(named_in(copied.steps))
        copied._check_limits()
        return copied

    def on_release(self, release: Release, bundle: Bundle) -> "InitialState":
        """With the same plugins and extenders. `dry_run.on_another_release` also checks it."""
        return InitialState(bundle, self._allowed_extenders, self._registry, release)

    def up_to_step(self, number: int) -> "InitialState":
        """As if its Scenarios had only the first so many steps."""
        entries = list(self.bundle.entries)
        left = number
        for place, entry in enumerate(entries):
            if isinstance(entry.object, Scenario):
                kept = replace(entry.object, steps=entry.object.steps[:left])
                left -= len(kept.steps)
                entries[place] = replace(entry, object=kept)
        copied = self._copy()
        copied.bundle = replace(self.bundle, entries=tuple(entries))
        copied.steps = self.steps[:number]
        return copied

    def _copy(self) -> "InitialState":
        # These are made on first use, and copies are to share them.
        _ = self.first_snapshot, self.written_pods
        return copy.copy(self)

    def _build_profiles(self) -> dict[str, Profile]:
        entry = self.bundle.configuration
        config = self.configuration
        try:
            extenders = build_extenders(config)
            called = [each for each in extenders if each.may_be_called(self._allowed_extenders)]
            self.left_out.extenders = [each for each in extenders if each not in called]
            return build_profiles(config, self._registry, called, self.release)
        except FieldError as error:
            raise error.at(entry.origin if entry else None, config.title) from None

    def _sort_workloads(self) -> None:
        for entry in self.bundle.entries_of(Workload):
            workload = cast(Workload, entry.object)
            try:
                workload = accepted_workload(workload, self.release)
            except FieldError as error:
                raise error.at(entry.origin, workload.title) from None
            if workload.is_part_of_a_deployment:
                continue
            if workload.observed:
                self.observed_workloads[WorkloadId.of(workload)] = workload
            else:
                self.authored_workloads.append((WorkloadId.of(workload), workload))

    def _admit_objects(self) -> None:
        kinds = set(self.bundle.kinds) - {Pod, Node, Scenario, KubeSchedulerConfiguration}
        others = self.bundle.entries_of(*kinds)
        admitted = [
            each.object if each.object.observed else self._admitted(each) for each in others
        ]
        self.catalog = Catalog(admitted)
        for each in admitted:
            if not each.observed and not self._is_within_quota(each):
                self.catalog.replace(each.kind, each.key, None)
        for id, manifest in self.authored_workloads:  # If one is refused, its reconciler says so.
            live = self.observed_workloads.get(id)
            applied = applied_workload(live, manifest) if live else manifest
            self.catalog.replace(id.kind, id.key, applied)

    def _admitted(self, entry: Entry) -> Object:
        try:
            return create(entry.object, self.admission, self.catalog).object
        except FieldError as error:
            raise error.at(entry.origin, entry.object.title) from None

    def _admit_pods(self) -> None:
        for entry in self.bundle.entries_of(Pod):
            pod = cast(Pod, entry.object)
            if not self._takes_part(pod):
                continue
            try:
                self.admitted.append(pod if pod.observed else self._created(pod))
            except QuotaExceeded as error:
                self.ledger.keep_refusal(pod, error)
            except FieldError as error:
                raise error.at(entry.origin, pod.title) from None

    def _created(self, written: Pod) -> Pod:
        ledger = None if exists_already(written) else self.ledger
        pod, claims, assumptions = create(written, self.admission, self.catalog, ledger=ledger)
        for claim in claims:
            self.catalog.replace(claim.kind, claim.key, claim)
        for assumption in assumptions:
            self.assumptions[assumption].append(pod.key)
        return pod

    def _fill_in_budgets(self) -> None:
        self.written_budgets = {each.key: each for each in self.catalog.all(PodDisruptionBudget)}
        by_namespace = defaultdict(list)
        for pod in self.admitted if self.written_budgets else ():
            by_namespace[pod.namespace].append(pod)
        for key, budget in self.written_budgets.items():
            self.catalog.replace(
                budget.kind, key, with_status(budget, by_namespace[budget.namespace])
            )

    def _takes_part(self, pod: Pod) -> bool:
        if pod.finished:
            return False
        if pod.spec.node_name and pod.spec.node_name not in self.nodes.index:
            self.left_out.on_missing_nodes.append(pod)
        elif not pod.spec.node_name and pod.scheduler not in self.profiles:
            if self._is_within_quota(with_defaults(pod, self.admission)):
                self.left_out.for_other_schedulers.append(pod)
        elif not pod.spec.node_name and pod.terminating:
            self.left_out.being_deleted.append(pod)
        else:
            return True
        return False

    def _is_within_quota(self, found: Object) -> bool:
        """If it is new, it is charged."""
        allowance.check()
        is_new = found.namespaced and not exists_already(found)
        return not is_new or self.ledger.admits(found, self.catalog)

    def _check_limits(self) -> None:
        """Each Scenario was checked as it was read, but the limits are on all of them together."""
        added = sum(step.add_nodes.count for step in self.steps if step.add_nodes)
        added += sum(max(pool.count, pool.max or 0) for pool in self.pools)
        if len(self.steps) > limits.MAX_STEPS:
            raise InputError(
                f"there are {len(self.steps):,} steps, past the limit of {limits.MAX_STEPS:,}"
            )
        if added > limits.MAX_ADDED_NODES:
            raise InputError(
                f"the steps and pools add {added:,} nodes, past the limit of {limits.MAX_ADDED_NODES:,}"
            )
