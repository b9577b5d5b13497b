"""Gang scheduling: the pods of a PodGroup wait at Permit until minMember of them have a node."""

from typing import ClassVar

from schedviz import plugins
from schedviz.plugins import SUCCESS, WAIT, Cycle, Event, Pod, Status, unresolvable, unschedulable

GROUP_LABEL = "scheduling.x-k8s.io/pod-group"


class PodGroupSpec(plugins.Model, frozen=True):
    """How many pods a gang needs, and how much room in the whole cluster."""

    min_member: int = 1
    min_resources: plugins.ResourceList = {}


class PodGroup(plugins.Object, frozen=True):
    """A gang of pods that are bound together or not at all."""

    groups: ClassVar[tuple[str, ...]] = ("scheduling.x-k8s.io",)

    spec: PodGroupSpec = PodGroupSpec()


class CoschedulingArgs(plugins.StrictModel, frozen=True):
    """The `pluginConfig` arguments of Coscheduling."""

    # Time is logical, so a wait lasts until no other pod is left to try, whatever these two say.
    permit_waiting_time_seconds: int = 60
    pod_group_backoff_seconds: int = 0
    pod_group_reject_threshold: int = 10  # A percentage of minMember.


class Coscheduling(
    plugins.QueueSortPlugin,
    plugins.PreFilterPlugin,
    plugins.PostFilterPlugin,
    plugins.ReservePlugin,
    plugins.PermitPlugin,
):
    """Holds the pods of a PodGroup until enough of them have a node, and then binds them all."""

    Args = CoschedulingArgs
    kinds = (PodGroup,)

    def __init__(self, args: CoschedulingArgs) -> None:
        self._threshold = args.pod_group_reject_threshold

    def sort_key(self, cycle: Cycle) -> tuple[int, int]:
        """A gang goes in one piece, where its first pod stands, so that two cannot interleave."""
        members = cycle.snapshot.matching(_members(cycle)) if _group_name(cycle) else [cycle.pod]
        return -cycle.pod.priority, members[0].row

    def pre_filter(self, cycle: Cycle) -> Status:
        group = _group(cycle)
        if not group:
            return SUCCESS
        exist = len(cycle.snapshot.matching(_members(cycle)))
        needed = group.spec.min_member
        if exist < needed:
            return unresolvable(
                f"pre-filter pod {cycle.pod.object.name} cannot find enough sibling pods, "
                f"current pods number: {exist}, minMember of group: {needed}",
                f"its gang {group.name} needs {needed} pods, and the cluster has only {exist} of them",
            )
        if _placed(cycle) == 0 and (gap := _resource_gap(cycle, group)):
            explanation = (
                f"the whole cluster is {gap} short of the minResources of its gang {group.name}"
            )
            return unresolvable(f"resource gap: {gap}", explanation)
        return SUCCESS

    def post_filter(self, cycle: Cycle, diagnosis: plugins.Diagnosis) -> plugins.PostFilterResult:
        """Give up on the gang, unless it is so nearly complete that its other pods may yet do."""
        group = _group(cycle)
        if (
            not group
            or (group.spec.min_member - _placed(cycle)) * 100
            <= group.spec.min_member * self._threshold
        ):
            return plugins.PostFilterResult(unschedulable(""))
        needs = f"its gang {group.name} needs {group.spec.min_member} pods placed together"
        why = f"{needs}, and {cycle.pod.key} found no node"
        self._reject_waiting(cycle, "optimistic rejection in PostFilter", why)
        reason = (
            f"PodGroup {group.key} gets rejected due to Pod {cycle.pod.object.name} "
            "is unschedulable even after PostFilter"
        )
        return plugins.PostFilterResult(unschedulable(reason))

    def reserve(self, cycle: Cycle, node: int) -> Status:
        return SUCCESS

    def unreserve(self, cycle: Cycle, node: int) -> None:
        why = f"{cycle.pod.key}, of the same gang {_group_name(cycle)}, had to give up its node"
        self._reject_waiting(cycle, "rejection in Unreserve", why)

    def permit(self, cycle: Cycle, node: int) -> Status:
        name = _group_name(cycle)
        if not name:
            return SUCCESS
        group = _group(cycle)
        if not group:
            return unschedulable("PodGroup not found", f"its PodGroup {name} does not exist")
        members = cycle.snapshot.matching(_members(cycle))
        if _placed(cycle) < group.spec.min_member:
            for member in members:
                cycle.activate(member, self.name)
            return WAIT
        for member in members:
            if waiting := cycle.waiting.get(member.key):
                waiting.allow(self.name)
        return SUCCESS

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        group = event.written(PodGroup)
        pod = event.added(Pod)
        gang = cycle.pod.namespace, _group_name(cycle)
        if group and (group.namespace, group.name) == gang:
            return True
        if pod and (pod.namespace, pod.metadata.labels.get(GROUP_LABEL)) == gang:
            return True
        return event.written(plugins.Node) is not None and _has_minimum(cycle)

    def moves_could_help(self, cycle: Cycle, moves: plugins.Moves) -> plugins.Mask:
        return moves.departures & _has_minimum(cycle)

    def _reject_waiting(self, cycle: Cycle, reason: str, explanation: str) -> None:
        gang = cycle.pod.namespace, _group_name(cycle)
        for waiting in cycle.waiting.values():
            if (waiting.pod.namespace, waiting.pod.labels.get(GROUP_LABEL)) == gang:
                waiting.reject(self.name, reason, explanation)


def _group_name(cycle: Cycle) -> str:
    return cycle.pod.labels.get(GROUP_LABEL, "")


def _group(cycle: Cycle) -> PodGroup | None:
    return cycle.snapshot.catalog.get(PodGroup, _group_name(cycle), cycle.pod.namespace)


def _members(cycle: Cycle) -> plugins.Matching:
    return plugins.Matching(
        plugins.selector({GROUP_LABEL: _group_name(cycle)}), (cycle.pod.namespace,)
    )


def _placed(cycle: Cycle) -> int:
    return int(cycle.snapshot.total(_members(cycle)).sum())


def _has_minimum(cycle: Cycle) -> bool:
    """Only then can more room in the cluster change this plugin's own mind."""
    group = _group(cycle)
    return group is not None and bool(group.spec.min_resources)


def _resource_gap(cycle: Cycle, group: PodGroup) -> str:
    snapshot = cycle.snapshot
    gaps = []
    for resource, quantity in group.spec.min_resources.items():
        free = snapshot.nodes.allocatable(resource) - snapshot.total(plugins.requested(resource))
        gap = plugins.amount_of(resource, quantity.milli) - int(free.sum())
        if gap > 0:
            gaps.append(f"{plugins.format_amount(resource, gap)} {resource}")
    return " and ".join(gaps)
