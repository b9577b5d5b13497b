"""The changes that might remove a risk, likeliest first. `risk_fixes` proves them."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from schedviz.analysis.fixes import rules
from schedviz.analysis.fixes.budgets import BudgetRemedies, end_overlap
from schedviz.analysis.fixes.changes import template_change
from schedviz.analysis.fixes.drains import end_terminations
from schedviz.analysis.fixes.quotas import raise_quotas
from schedviz.analysis.fixes.remedy import Cost, Plan, Remedy
from schedviz.analysis.fixes.replicas import add_replicas
from schedviz.analysis.fixes.rules import with_hard_spread_changed
from schedviz.analysis.studies.risks.causes import Cause, RiskType
from schedviz.analysis.studies.risks.trial_causes import TrialCauses
from schedviz.inputs.limits import MAX_ADDED_NODES
from schedviz.kube.objects import BETA_ZONE_LABEL, HOSTNAME_LABEL, ZONE_LABEL, Node, zone_label_of
from schedviz.kube.pods import PodSpec, SpreadConstraint
from schedviz.kube.pools import CONTROL_PLANE_LABELS, pool_of
from schedviz.kube.selectors import LabelSelector
from schedviz.kube.workloads import Workload
from schedviz.scheduler.plugins.inter_pod_affinity.obstacles import AffinityRule
from schedviz.scheduler.plugins.node_affinity.obstacles import LabelRequirement
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.registry import SCALABLE
from schedviz.simulation.controllers.workloads.rollout import source_of
from schedviz.simulation.ownership import TEMPLATE_HASH, WorkloadId
from schedviz.words import counted, listed

ONLY_ADVICE = (
    RiskType.REFUSED,
    RiskType.UNSCHEDULABLE,
    RiskType.STALLED,
    RiskType.BARE_POD,
    RiskType.RUNS_ONCE,
    RiskType.ONE_READY,
    RiskType.PREEMPTED,
)
_PLACES = (ZONE_LABEL, BETA_ZONE_LABEL, HOSTNAME_LABEL)
_CURED_BY_NODES = (
    RiskType.ONLY_NODE,
    RiskType.ONLY_ZONE,
    RiskType.NODE_CAPACITY,
    RiskType.ZONE_CAPACITY,
    RiskType.NODE_SELECTOR,
    RiskType.ANTI_AFFINITY,
    RiskType.HOST_PORT,
    RiskType.VOLUME,
)


class Remedies:
    """The plans for one cause of one trial. `state` is the cluster before that trial."""

    def __init__(self, cause: Cause, trial: TrialCauses, state: ClusterState) -> None:
        self._cause = cause
        self._trial = trial
        self._state = state
        ids = (id for id in state.workloads.ids() if str(id) in cause.workloads)
        self.owner: WorkloadId | None = next(ids, None)

    def plans(self) -> Iterator[Plan]:
        """Those that restart nothing come first."""
        yield from ((each,) for each in self._for_a_blocker())
        if self._cause.type in _CURED_BY_NODES:
            yield from self._more_nodes()
        yield from self.of_the_workload()

    def of_the_workload(self) -> Iterator[Plan]:
        match self._cause.type:
            case RiskType.ONE_NODE:
                yield from self._spreading(HOSTNAME_LABEL)
            case RiskType.ONE_ZONE:
                yield from self._spreading(self._zone_label)
            case RiskType.SINGLE_REPLICA:
                yield from self._second_replica()
            case RiskType.SPREAD:
                yield from self._looser_spread()
            case _:
                yield from self._looser_rule()

    def _for_a_blocker(self) -> Iterator[Remedy]:
        cause = self._cause
        after = self._trial.after
        pod = after.store.pod(cause.pods[0]) if cause.pods else None
        covering = after.budgets.covering(pod) if pod else []
        match cause.type:
            case RiskType.BUDGET if covering:
                # To loosen a sound budget gets one drain through, and is no cure.
                remedies = BudgetRemedies(covering[0], after, cause.pods)
                yield from (each for each in remedies if each.cost < Cost.DRASTIC)
            case RiskType.OVERLAPPING_BUDGETS:
                yield from end_overlap(covering, after)
            case RiskType.DEAD_NODE | RiskType.FINALIZER:
                yield from end_terminations(cause.pods, after)
            case RiskType.QUOTA:
                yield from raise_quotas(self._state, after, cause.object.rpartition(" ")[2])

    def _looser_rule(self) -> Iterator[Plan]:
        """Of selectors, only one that names a place. Another may stand for hardware that it needs."""
        stranding = self._trial.strandings.get(self._cause.id)
        match stranding.obstacle.subject if stranding and stranding.obstacle else None:
            case AffinityRule() as rule if rule.relation != "existing_anti_affinity":
                yield from self._of_template(rules.relax_affinity(rule))
            case LabelRequirement(is_in_selector=True) as rule if rule.requirement.key in _PLACES:
                caution = "Find out first why it was pinned there."
                yield from self._of_template(rules.drop_selector(rule.requirement), caution)

    @property
    def _workload(self) -> Workload | None:
        """None unless its template can be patched."""
        if not self.owner or self.owner.kind not in SCALABLE:
            return None
        workload: Workload = self._state.workloads.reconciler(self.owner).workload
        return workload if workload.template and not source_of(workload) else None

    @property
    def _zone_label(self) -> str:
        return zone_label_of(self._state.snapshot.nodes.objects)

    def _of_template(self, remedy: Remedy, caution: str = "") -> Iterator[Plan]:
        """The remedy's edit, as a patch of the workload."""
        old = self._workload
        change = template_change(old, remedy.edit) if old and remedy.edit else None
        if change:
            caution = caution or remedy.caution
            yield (Remedy(remedy.kind, remedy.text, remedy.cost, caution, changes=(change,)),)

    def _edit(self, text: str, edit: Callable[[PodSpec], PodSpec]) -> Iterator[Plan]:
        return self._of_template(Remedy("spread", text, Cost.SMALL, edit=edit))

    def _spreading(self, key: str) -> Iterator[Plan]:
        """A preference first, as that can leave no pod Pending."""
        workload = self._workload
        if not workload or not workload.template:
            return
        # A dump of pods alone lacks the selector, and its pods' labels stand in.
        selector = workload.selector or LabelSelector(workload.template.metadata.labels)
        domains = "nodes" if key == HOSTNAME_LABEL else "zones"
        keys = (TEMPLATE_HASH,) if workload.kind == "Deployment" else ()
        soft = SpreadConstraint(1, key, "ScheduleAnyway", selector, match_label_keys=keys)
        hard = replace(soft, when_unsatisfiable="DoNotSchedule", node_taints_policy="Honor")
        for verb, constraint in (("prefer", soft), ("require", hard)):

            def edit(spec: PodSpec, constraint: SpreadConstraint = constraint) -> PodSpec:
                others = (c for c in spec.topology_spread_constraints if c.topology_key != key)
                return replace(spec, topology_spread_constraints=(*others, constraint))

            yield from self._edit(f"{verb} a spread across {domains}", edit)

    def _looser_spread(self) -> Iterator[Plan]:
        key = self._cause.facts["key"]
        changes: dict[str, dict[str, Any]] = {
            "set nodeTaintsPolicy: Honor in": {"node_taints_policy": "Honor"},
            "make a preference of": {"when_unsatisfiable": "ScheduleAnyway", "min_domains": None},
        }
        for verb, change in changes.items():
            edit = partial(with_hard_spread_changed, key, change)
            yield from self._edit(f"{verb} its spread across {key}", edit)

    def _second_replica(self) -> Iterator[Plan]:
        """And with a spread, if the two would otherwise be together."""
        key = HOSTNAME_LABEL if self._trial.is_drain else self._zone_label
        for remedy in add_replicas(self._state, self.owner, 1) if self.owner else ():
            yield (remedy,)
            yield from ((*spread, remedy) for spread in self._spreading(key))

    def _more_nodes(self) -> Iterator[Plan]:
        """Like the one that the pods left: in its zone after a drain, and otherwise in the others."""
        model = self._model()
        if not model or any(label in model.metadata.labels for label in CONTROL_PLANE_LABELS):
            return
        zones = [] if self._trial.is_drain else self._zones_to_grow(model)
        if not self._trial.is_drain and (not zones or self._cause.type is RiskType.VOLUME):
            return
        pool = pool_of(model)
        for count in self._counts(len(zones) or 1):
            shape = {"count": count, "like": model.name} | ({"zones": zones} if zones else {})
            where = f" in {listed(zones)}" if zones else ""
            if zones[1:]:
                where = f", {count // len(zones):,} in each of {listed(zones)}"
            what = f"to pool {pool}" if pool else f"like {model.name}"
            text = f"add {counted(count, 'node')} {what}{where}"
            caution = "A node autoscaler may remove an idle node again, unless the pool's minimum is raised."
            yield (Remedy("nodes", text, Cost.NEW_NODE, caution, step={"addNodes": shape}),)

    def _model(self) -> Node | None:
        """A step cannot name a node that only an autoscaler made."""
        nodes = (node for _, node in self._trial.lost_by(self.owner) or self._trial.lost_pods)
        launched = {each.node for each in self._state.provisioning.launches}
        return next((each for each in nodes if each.name not in launched), None)

    def _zones_to_grow(self, model: Node) -> list[str]:
        """All those of a pool that has several, as any may be lost. Otherwise another."""
        nodes = self._state.snapshot.nodes.objects
        zones = {(each.zone, pool_of(each)) for each in nodes}
        own = sorted(zone for zone, pool in zones if zone and pool == pool_of(model))
        if own[1:] and self._cause.type is not RiskType.NODE_SELECTOR:
            return own
        others = {zone for zone, _ in zones} - {"", model.zone}
        return sorted(others)[:1]

    def _counts(self, zones: int) -> list[int]:
        """Enough for the stranded pods if new nodes fill as the lost ones had, and then more."""
        lost = self._trial.lost_pods
        nodes = len({node.name for _, node in lost})
        least = math.ceil(nodes * self._cause.pending / max(len(lost), 1))
        helping = max(zones - 1, 1)
        is_about_room = self._cause.type in (RiskType.ZONE_CAPACITY, RiskType.ONLY_ZONE)
        enough = (least, least * 2, least * 4, nodes) if is_about_room else (self._cause.pending,)
        each = sorted({math.ceil(max(1, min(count, nodes)) / helping) for count in enough})
        return [count * zones for count in each if count * zones <= MAX_ADDED_NODES]
