"""Argo Rollouts. Time is logical and there are no metrics, so every pause and analysis is promoted."""

from schedviz.kube.argo import ROLLOUT_HASH, Rollout
from schedviz.kube.budgets import pods_needed
from schedviz.kube.objects import HOSTNAME_LABEL, PodDisruptionBudget
from schedviz.kube.pods import (
    Affinity,
    Pod,
    PodAffinity,
    PodAffinityTerm,
    WeightedPodAffinityTerm,
)
from schedviz.kube.selectors import LabelExpression, LabelSelector, selects
from schedviz.kube.workloads import PodTemplate
from schedviz.simulation.controllers.workloads import rollout_stages
from schedviz.simulation.controllers.workloads.additions import Additions
from schedviz.simulation.controllers.workloads.pod_factory import PodFactory, hash_of
from schedviz.simulation.controllers.workloads.replica_set import Replicas
from schedviz.simulation.controllers.workloads.rolling import RollingReconciler
from schedviz.simulation.controllers.workloads.rollout_stages import Stage, is_paced, stages_of
from schedviz.simulation.ownership import WorkloadId


class RolloutReconciler(RollingReconciler[Rollout]):
    """Takes a Rollout from its stable ReplicaSet to its new one, a stage at a time."""

    api_version = "argoproj.io/v1alpha1"
    revision_label = ROLLOUT_HASH

    def _start(self, pods: list[Pod]) -> None:
        super()._start(pods)
        status = self.workload.status
        named = (each for each in self._sets if _hash_of(each) == status.stable_hash)
        self._stable = next(named, None) or next(iter(self._sets), None)
        self._stage = status.current_step_index
        self._to_restart: set[str] = set()

    def outdated(self) -> list[Pod]:
        if not self._to_restart:
            return super().outdated()
        keys = self._to_restart | {pod.key for pod in super().outdated()}
        return [pod for pod in self.pods() if pod.key in keys]

    def rollout_limit(self) -> str:
        if self._to_restart:
            return "a restart keeps within maxUnavailable and any budget"
        if self.workload.spec.strategy.blue_green:
            return "blueGreen needs room for both revisions"
        if not is_paced(self.workload):
            return "a canary with trafficRouting keeps its stable pods"
        return super().rollout_limit()

    def remarks(self) -> list[str]:
        is_assumed = self.changes.keys() - {"replicas", "restart"}
        if is_assumed and self.workload.spec.strategy.awaits_promotion:
            return [
                *super().remarks(),
                "schedviz assumes that its pauses and analyses are promoted.",
            ]
        return super().remarks()

    def replicas_left_to_its_source(self) -> int | None:
        """How many the workload that a new Rollout takes over from may keep. None for all."""
        reference = self.workload.spec.workload_ref
        if self.was_there or self.rollouts or not reference:
            return None
        unready = self.wanted - sum(each.is_ready for each in self.active())
        if reference.scale_down == "progressively":
            return max(0, unready)
        return 0 if reference.scale_down == "onsuccess" and unready <= 0 else None

    def _pace(self, workload: Rollout) -> tuple[int, int]:
        return rollout_stages.pace_of(workload)

    def _template_changes(self, old: Rollout, new: Rollout) -> list[str]:
        """A restart makes no revision: Argo evicts the pods, and their ReplicaSets replace them."""
        found = super()._template_changes(old, new)
        is_due = self.is_stated and new.spec.restart_at not in (None, old.spec.restart_at)
        if found != ["restart"] and (found or not is_due):
            return found
        self._to_restart = {pod.key for pod in self.pods()}
        self.changes["restart"] = None
        self._start_rollout()
        return []

    def _take_up(self, old: Rollout, is_new_template: bool) -> None:
        super()._take_up(old, is_new_template)
        if is_new_template:
            self._stage = 0
            self._to_restart = set()
            if any(step.experiment for step in self.workload.spec.strategy.canary.steps):
                self.store.notices.assume("the pods of its experiments are not counted", self.id)

    def _rescale(self, active: list[Replicas], old: Rollout) -> None:
        """Between two revisions, it stays at its step."""
        stages = self._stages()
        place = min(self._stage, len(stages) - 1)
        is_in_steps = place < len(stages) - 1
        if self._new and self._new is self._stable:
            self._new.resize(self.wanted)
        elif self._new and self._stable and (is_in_steps or not is_paced(self.workload)):
            self._new.resize(stages[place].new)
            before = stages[place - 1].stable if place else self.wanted
            self._stable.resize(stages[place].stable if is_paced(self.workload) else before)
        else:
            super()._rescale(active, old)

    def _sync(self) -> None:
        super()._sync()
        if self._to_restart:
            self._restart_some()

    def _roll(self, new: Replicas) -> None:
        stable = self._stable = self._stable or new
        stages = self._stages()
        self._stage = min(self._stage, len(stages) - 1)
        while self._stage < len(stages) - 1 and self._has_reached(stages[self._stage], new):
            self._stage += 1
        stage = stages[self._stage]
        kept = {} if stable is new else {stable: stage.stable}
        if kept and stable.size < stage.stable:
            stable.resize(stage.stable)
        if is_paced(self.workload):
            self._roll_towards(new, stage.new, kept)
        else:
            new.resize(stage.new)
            is_ready = new.members.ready() >= stage.new
            for each in self._old:
                if is_ready or (kept and each is not stable):
                    each.resize(kept.get(each, 0))
        if self._stage == len(stages) - 1 and self._has_reached(stage, new):
            self._stable = new

    def _stages(self) -> list[Stage]:
        """The first revision, and a return to the stable one, take no steps."""
        stages = stages_of(self.workload)
        return stages[-1:] if self._stable in (None, self._new) else stages

    def _has_reached(self, stage: Stage, new: Replicas) -> bool:
        sizes = (each.size == (stage.stable if each is self._stable else 0) for each in self._old)
        return all(sizes) and new.size == stage.new <= new.members.ready()

    def _restart_some(self) -> None:
        active = self.active()
        due = [each for each in active if each.pod.key in self._to_restart]
        self._to_restart = {each.pod.key for each in due}
        if not due:
            return
        at_once = max(1, self._pace(self.workload)[1])
        must_stay = max(self.wanted, sum(self._sizes())) - at_once
        for budget in self.store.snapshot.catalog.within(PodDisruptionBudget, self.id.namespace):
            if selects(budget.spec.selector, due[0].pod.metadata.labels):
                must_stay = max(must_stay, pods_needed(budget, self.wanted) or 0)
        spare = sum(each.is_ready for each in active) - must_stay
        self.store.delete_pods([each.pod for each in due[: max(0, spare)]])

    def _revision_of(self, template: PodTemplate) -> str:
        """The Deployment in its workloadRef may have the same name and template."""
        return hash_of((self.id.kind, template))

    def _factory_of(self, revision: str) -> PodFactory:
        factory = super()._factory_of(revision)
        strategy = self.workload.spec.strategy
        rule = (strategy.blue_green or strategy.canary).anti_affinity
        if not rule or not self._stable:
            return factory
        stable = LabelExpression(ROLLOUT_HASH, "In", (_hash_of(self._stable),))
        term = PodAffinityTerm(HOSTNAME_LABEL, LabelSelector({}, (stable,)), (self.id.namespace,))
        avoided = PodAffinity((term,))
        if rule.preferred:
            weight = min(max(rule.preferred.weight, 1), 100)
            avoided = PodAffinity((), (WeightedPodAffinityTerm(weight, term),))
        added = Additions(affinity=Affinity(pod_anti_affinity=avoided))
        return factory._replace(spec=added.added_to(factory.spec))


def source_of(workload: object) -> tuple[WorkloadId, ...]:
    """The workload that it takes its template from, if it is a Rollout with a workloadRef."""
    if isinstance(workload, Rollout) and (reference := workload.spec.workload_ref):
        return (WorkloadId(reference.kind, workload.namespace, reference.name),)
    return ()


def _hash_of(replicas: Replicas) -> str:
    return replicas.owner.name.rpartition("-")[2]
