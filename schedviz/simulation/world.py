"""The state in which a run starts, and the steps that it will take."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from schedviz.kube import limits
from schedviz.kube.admission import Admission
from schedviz.kube.budgets import with_status
from schedviz.kube.bundle import Bundle, Entry
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.errors import FieldError, InputError
from schedviz.kube.meta import Object
from schedviz.kube.objects import Node, PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.scenario import Scenario, Step
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.scheduler.catalog import Catalog
from schedviz.scheduler.changes import Change
from schedviz.scheduler.extenders.extender import Extender
from schedviz.scheduler.nodes import NodeTable
from schedviz.scheduler.pods import PodTable
from schedviz.scheduler.profile import Profile, build_extenders, build_profiles
from schedviz.scheduler.registry import Registry, installed_plugins
from schedviz.scheduler.snapshot import Snapshot
from schedviz.simulation.controllers import with_claims
from schedviz.simulation.editor import Editor
from schedviz.simulation.steps import take_step


@dataclass
class LeftOut:
    """What takes no part in the run."""

    on_missing_nodes: list[Pod] = field(default_factory=list)
    for_other_schedulers: list[Pod] = field(default_factory=list)
    being_deleted: list[Pod] = field(default_factory=list)
    extenders: list[Extender] = field(default_factory=list)


class World:
    """Constructing it checks the whole input, and raises InputError.

    Its tables fill caches as they are read, so share one between threads only under a lock.
    """

    def __init__(
        self,
        bundle: Bundle,
        allowed_extenders: Collection[str] = (),
        registry: Registry | None = None,
    ) -> None:
        self.bundle, self.left_out = bundle, LeftOut()
        self.profiles = self._read_configuration(allowed_extenders, registry or installed_plugins())
        self.nodes = NodeTable(sorted(bundle.of(Node), key=lambda node: node.name))
        self.admitted: list[Pod] = []
        admission = self._new_admission()
        self.assumptions = admission.assumptions
        self.catalog = self._admit_all(admission)
        # The pods that will want a node, whether they are here from the start or come with a step.
        self.to_schedule = [pod for pod in self.admitted if not pod.spec.node_name]
        self.from_steps: list[Object] = []
        self.deleted_by_steps: list[Pod] = []
        self.steps: list[Step] = [step for each in bundle.of(Scenario) for step in each.steps]
        if self.steps:
            _check_limits(self.steps)
            self._rehearse_steps(admission)

    @cached_property
    def pods(self) -> PodTable:
        pods = PodTable()
        pods.add(self.admitted)
        return pods

    @property
    def most_nodes(self) -> int:
        return len(
            {*self.nodes.names, *(each.name for each in self.from_steps if isinstance(each, Node))}
        )

    def snapshot(self, changes: Iterable[Change] = ()) -> Snapshot:
        """A new snapshot of the start or, given part of a run's log, of a later moment."""
        snapshot = Snapshot(self.nodes, self.pods, self.catalog)
        for change in changes:
            snapshot.replay(change)
        return snapshot

    def editor(self, snapshot: Snapshot, admission: Admission | None = None) -> Editor:
        written = {pod.key: pod for pod in self.bundle.of(Pod)}
        return Editor(snapshot, admission or self._new_admission(), written, self.profiles)

    def _new_admission(self) -> Admission:
        return Admission(entry.object for entry in self.bundle.entries)

    def _read_configuration(
        self, allowed: Collection[str], registry: Registry
    ) -> dict[str, Profile]:
        config = next(
            iter(self.bundle.of(KubeSchedulerConfiguration)), KubeSchedulerConfiguration()
        )
        try:
            extenders = build_extenders(config)
            self.left_out.extenders = [
                each for each in extenders if not each.may_be_called(allowed)
            ]
            called = [each for each in extenders if each not in self.left_out.extenders]
            return build_profiles(config, registry, called)
        except FieldError as error:
            entry = self.bundle.configuration
            raise error.at(entry.origin if entry else None, config.title) from None

    def _admit_all(self, admission: Admission) -> Catalog:
        others = (e.object for e in self.bundle.entries if not e.is_instruction)
        catalog = Catalog(
            admission.admit_claim(each) if isinstance(each, PersistentVolumeClaim) else each
            for each in others
            if not isinstance(each, Pod | Node)
        )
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

    def _rehearse_steps(self, admission: Admission) -> None:
        """Take the steps with no scheduler, so that a fault in one is found before the run starts."""
        editor = self.editor(self.snapshot(), admission)
        for entry in self.bundle.entries:
            if isinstance(entry.object, Scenario):
                _rehearse(editor, entry.object, entry)
        self.from_steps = [event.new for event in editor.snapshot.events if event.new]
        pods = (
            each for each in self.from_steps if isinstance(each, Pod) and not each.spec.node_name
        )
        self.to_schedule = list({pod.key: pod for pod in (*self.to_schedule, *pods)}.values())
        self.left_out.for_other_schedulers += editor.for_other_schedulers
        self.deleted_by_steps = editor.deleted_pods


def _check_limits(steps: list[Step]) -> None:
    """Each Scenario was checked as it was read, but the limits are on all of them together."""
    added = sum(step.add_nodes.count for step in steps if step.add_nodes)
    if len(steps) > limits.MAX_STEPS:
        raise InputError(f"there are {len(steps):,} steps, past the limit of {limits.MAX_STEPS:,}")
    if added > limits.MAX_ADDED_NODES:
        raise InputError(
            f"the steps add {added:,} nodes, past the limit of {limits.MAX_ADDED_NODES:,}"
        )


def _rehearse(editor: Editor, scenario: Scenario, entry: Entry) -> None:
    for index, step in enumerate(scenario.steps):
        try:
            take_step(editor, step)
        except FieldError as error:
            raise error.under(f"steps[{index}]").at(entry.origin, scenario.title) from None
