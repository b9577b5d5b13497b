"""The features that a release outside those played may lack or have changed, and who uses them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from schedviz.kube.devices import ResourceSlice
from schedviz.kube.meta import Object
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.pods import Pod, PodAffinityTerm, SpreadConstraint
from schedviz.kube.selectors import selects
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.kube.workloads import DaemonSet, Job, StatefulSet
from schedviz.scheduler.state.catalog import Catalog

T = TypeVar("T", bound=Object)

Test = Callable[[Pod, Catalog], object]


class Feature(NamedTuple):
    """A feature, named in the plural, and the test of whether a pod uses it."""

    name: str
    is_used: Test


def _in_spread(test: Callable[[SpreadConstraint], object]) -> Test:
    return lambda pod, _: any(map(test, pod.spec.topology_spread_constraints))


def _in_affinity(test: Callable[[PodAffinityTerm], object]) -> Test:
    return lambda pod, _: any(map(test, _affinity_terms(pod)))


def _affinity_terms(pod: Pod) -> Iterator[PodAffinityTerm]:
    for rules in (pod.spec.affinity.pod_affinity, pod.spec.affinity.pod_anti_affinity):
        yield from rules.required
        yield from (each.pod_affinity_term for each in rules.preferred)


def _in_owner(kind: type[T], test: Callable[[T], object]) -> Test:
    def is_used(pod: Pod, catalog: Catalog) -> object:
        owner = pod.metadata.controller
        is_of_kind = owner and owner.kind == kind.__name__
        found = catalog.get(kind, owner.name, pod.namespace) if owner and is_of_kind else None
        return found and test(found)

    return is_used


def _has_single_pod_claim(pod: Pod, catalog: Catalog) -> bool:
    claims = (catalog.get(PersistentVolumeClaim, name, pod.namespace) for name in pod.claim_names)
    return any("ReadWriteOncePod" in claim.spec.access_modes for claim in claims if claim)


def _is_under_eviction_policy(pod: Pod, catalog: Catalog) -> bool:
    return any(
        budget.spec.unhealthy_pod_eviction_policy == "AlwaysAllow"
        and selects(budget.spec.selector, pod.metadata.labels)
        for budget in catalog.within(PodDisruptionBudget, pod.namespace)
    )


def _may_get_devices_by_name(pod: Pod, catalog: Catalog) -> bool:
    containers = (*pod.spec.containers, *pod.spec.init_containers)
    names = (name for each in containers for name in each.resources.requests)
    return bool(catalog.of_kind(ResourceSlice.__name__)) and any("/" in name for name in names)


def _surges(daemon_set: DaemonSet) -> bool:
    return daemon_set.spec.update_strategy.rolling_update.max_surge not in (None, 0, "0%")


def _backs_off_by_index(job: Job) -> bool:
    return job.spec.backoff_limit_per_index is not None


def _has_inclusion_policy(constraint: SpreadConstraint) -> bool:
    return constraint.node_affinity_policy == "Ignore" or constraint.node_taints_policy == "Honor"


_DEVICE_CLAIMS = Feature("device claims", lambda pod, _: pod.spec.resource_claims)
_POD_LEVEL_RESOURCES = Feature("pod-level resources", lambda pod, _: pod.spec.resources)
_SPREAD_KEYS = Feature(
    "spread constraints with matchLabelKeys", _in_spread(lambda each: each.match_label_keys)
)

# What older clusters lack, each after the first release that has it as schedviz plays it.
INTRODUCED = (
    ("1.18", Feature("topology spread constraints", _in_spread(bool))),
    ("1.19", Feature("pods that never preempt", lambda p, _: p.spec.preemption_policy == "Never")),
    ("1.21", Feature("ephemeral volumes", lambda p, _: any(v.ephemeral for v in p.spec.volumes))),
    ("1.22", Feature("namespace selectors", _in_affinity(lambda each: each.namespace_selector))),
    ("1.22", Feature("DaemonSets that surge", _in_owner(DaemonSet, _surges))),
    (
        "1.22",
        Feature("indexed Jobs", _in_owner(Job, lambda job: job.spec.completion_mode == "Indexed")),
    ),
    ("1.24", Feature("pods that name their OS", lambda pod, _: pod.spec.os)),
    ("1.26", Feature("spread constraints with node policies", _in_spread(_has_inclusion_policy))),
    (
        "1.26",
        Feature("pod failure policies", _in_owner(Job, lambda j: j.spec.pod_failure_policy.rules)),
    ),
    ("1.27", Feature("spread constraints with minDomains", _in_spread(lambda c: c.min_domains))),
    ("1.27", _SPREAD_KEYS),
    ("1.27", Feature("scheduling gates", lambda pod, _: pod.spec.scheduling_gates)),
    ("1.27", Feature("ReadWriteOncePod claims", _has_single_pod_claim)),
    ("1.27", Feature("start ordinals", _in_owner(StatefulSet, lambda s: s.spec.ordinals.start))),
    ("1.27", Feature("budgets that let unhealthy pods go", _is_under_eviction_policy)),
    (
        "1.29",
        Feature(
            "sidecar containers", lambda pod, _: any(c.is_sidecar for c in pod.spec.init_containers)
        ),
    ),
    (
        "1.29",
        Feature(
            "pod replacement policies",
            _in_owner(Job, lambda job: job.spec.pod_replacement_policy == "Failed"),
        ),
    ),
    ("1.29", Feature("backoff limits for each index", _in_owner(Job, _backs_off_by_index))),
    (
        "1.31",
        Feature(
            "affinity terms with label keys",
            _in_affinity(lambda each: each.match_label_keys or each.mismatch_label_keys),
        ),
    ),
    ("1.32", _DEVICE_CLAIMS),
    ("1.32", _POD_LEVEL_RESOURCES),
)

# What newer clusters may have changed, each under a gate that is alpha or beta in the newest release.
UNSETTLED = {
    "DRAPartitionableDevices": _DEVICE_CLAIMS,
    "DRAExtendedResource": Feature(
        "extended resources backed by devices", _may_get_devices_by_name
    ),
    "PodLevelResources": _POD_LEVEL_RESOURCES,
    "MatchLabelKeysInPodTopologySpread": _SPREAD_KEYS,
    "TaintTolerationComparisonOperators": Feature(
        "Gt and Lt tolerations",
        lambda pod, _: any(each.operator in ("Gt", "Lt") for each in pod.spec.tolerations),
    ),
}
