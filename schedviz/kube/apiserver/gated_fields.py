"""The fields that depend on a rule, and what an API server that lacks the rule does with them.

A line here is all that it takes for a field to be dropped or refused, and to get its notices.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple, TypeVar

from schedviz.kube.apiserver.field_paths import PathTree, cleared, places_set
from schedviz.kube.devices import DeviceClass, ResourceClaim, ResourceClaimTemplate, ResourceSlice
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import Object
from schedviz.kube.objects import PodDisruptionBudget, ResourceQuota
from schedviz.kube.pods import Pod
from schedviz.kube.releases.release import Release, can_be_set
from schedviz.kube.releases.rules import Rule
from schedviz.kube.storage import CSIDriver, PersistentVolume, PersistentVolumeClaim
from schedviz.kube.workloads import CronJob, Job, StatefulSet, Workload

T = TypeVar("T", bound=Object)


class Otherwise(Enum):
    """What becomes of a field in a new object, where its rule does not hold."""

    DROPPED = auto()
    REFUSED = auto()
    KEPT = auto()  # The field only shows who would be affected by a rule that is not played.


class GatedField(NamedTuple):
    """A field that depends on a rule. It is found in templates of its kind too."""

    rule: Rule
    kind: type[Object]
    paths: str  # With spaces between them.
    values: tuple[str, ...] = ()  # If only these depend on the rule.
    otherwise: Otherwise = Otherwise.DROPPED
    only_with: str = ""  # Another field, without which this one needs no rule.


def _under(parents: str, fields: str) -> str:
    return " ".join(f"{parent}.{field}" for parent in parents.split() for field in fields.split())


_CONTAINERS = "spec.containers[] spec.initContainers[]"
_SPREAD = "spec.topologySpreadConstraints[]"
_TERMS = _under(
    "spec.affinity.podAffinity spec.affinity.podAntiAffinity",
    "requiredDuringSchedulingIgnoredDuringExecution[] "
    "preferredDuringSchedulingIgnoredDuringExecution[].podAffinityTerm",
)
_SELECTED_KEYS = "matchLabels matchExpressions[].key"
_RESTART_ACTIONS = _under(_CONTAINERS, "restartPolicyRules[].action")
_GROUPS = "spec.workloadRef spec.schedulingGroup"
_DEVICES = "spec.devices[] spec.devices[].basic"
_ONLY_CHOICES = "spec.devices.requests[] spec.devices.requests[].exactly"
_ALTERNATIVES = "spec.devices.requests[].firstAvailable"
TOPOLOGY_LABELS = ("topology.kubernetes.io/zone", "topology.kubernetes.io/region")

GATED_FIELDS = (
    # Pods
    GatedField(Rule.POD_LEVEL_RESOURCES, Pod, "spec.resources"),
    GatedField(
        Rule.POD_LEVEL_HUGE_PAGES,
        Pod,
        "spec.resources.requests spec.resources.limits",
        ("hugepages-2Mi", "hugepages-1Gi"),
        Otherwise.REFUSED,
    ),
    GatedField(Rule.SIDECAR_CONTAINERS, Pod, "spec.initContainers[].restartPolicy"),
    GatedField(
        Rule.MATCH_LABEL_KEYS_IN_POD_AFFINITY,
        Pod,
        _under(_TERMS, "matchLabelKeys mismatchLabelKeys"),
    ),
    GatedField(Rule.MATCH_LABEL_KEYS_IN_POD_TOPOLOGY_SPREAD, Pod, f"{_SPREAD}.matchLabelKeys"),
    GatedField(
        Rule.NODE_INCLUSION_POLICY_IN_POD_TOPOLOGY_SPREAD,
        Pod,
        _under(_SPREAD, "nodeAffinityPolicy nodeTaintsPolicy"),
    ),
    GatedField(
        Rule.TAINT_TOLERATION_COMPARISON_OPERATORS,
        Pod,
        "spec.tolerations[].operator",
        ("Gt", "Lt"),
        Otherwise.REFUSED,
    ),
    GatedField(
        Rule.ANY_CONTAINER_MAY_STATE_A_RESTART_POLICY,
        Pod,
        "spec.containers[].restartPolicy",
        otherwise=Otherwise.REFUSED,
    ),
    GatedField(Rule.CONTAINER_RESTART_RULES, Pod, _RESTART_ACTIONS, ("RestartAllContainers",)),
    GatedField(
        Rule.RESTART_ALL_CONTAINERS_ON_CONTAINER_EXITS,
        Pod,
        _RESTART_ACTIONS,
        ("RestartAllContainers",),
        Otherwise.REFUSED,
    ),
    GatedField(Rule.USER_NAMESPACES_SUPPORT, Pod, "spec.hostUsers", only_with="spec.hostNetwork"),
    GatedField(
        Rule.USER_NAMESPACES_HOST_NETWORK_SUPPORT,
        Pod,
        "spec.hostUsers",
        otherwise=Otherwise.REFUSED,
        only_with="spec.hostNetwork",
    ),
    # Selectors of the labels that binding adds
    GatedField(
        Rule.POD_TOPOLOGY_LABELS_ADMISSION,
        Pod,
        _under(f"{_TERMS} {_SPREAD}", f"{_under('labelSelector', _SELECTED_KEYS)} matchLabelKeys"),
        TOPOLOGY_LABELS,
        Otherwise.KEPT,
    ),
    GatedField(
        Rule.POD_TOPOLOGY_LABELS_ADMISSION,
        PodDisruptionBudget,
        _under("spec.selector", _SELECTED_KEYS),
        TOPOLOGY_LABELS,
        Otherwise.KEPT,
    ),
    # Groups of pods
    GatedField(Rule.GENERIC_WORKLOAD, Pod, _GROUPS),
    GatedField(Rule.GANG_SCHEDULING, Pod, _GROUPS, otherwise=Otherwise.KEPT),
    GatedField(Rule.TOPOLOGY_AWARE_WORKLOAD_SCHEDULING, Pod, _GROUPS, otherwise=Otherwise.KEPT),
    GatedField(Rule.WORKLOAD_AWARE_PREEMPTION, Pod, _GROUPS, otherwise=Otherwise.KEPT),
    # Workloads
    GatedField(
        Rule.MAX_UNAVAILABLE_STATEFUL_SET,
        StatefulSet,
        "spec.updateStrategy.rollingUpdate.maxUnavailable",
    ),
    GatedField(Rule.JOB_POD_REPLACEMENT_POLICY, Job, "spec.podReplacementPolicy", ("Failed",)),
    GatedField(
        Rule.JOB_BACKOFF_LIMIT_PER_INDEX, Job, "spec.backoffLimitPerIndex spec.maxFailedIndexes"
    ),
    GatedField(Rule.JOB_MANAGED_BY, Job, "spec.managedBy"),
    GatedField(Rule.WORKLOAD_WITH_JOB, Job, "spec.completionMode", ("Indexed",), Otherwise.KEPT),
    # Volumes
    GatedField(
        Rule.VOLUME_ATTRIBUTES_CLASS, PersistentVolumeClaim, "spec.volumeAttributesClassName"
    ),
    GatedField(Rule.VOLUME_ATTRIBUTES_CLASS, PersistentVolume, "spec.volumeAttributesClassName"),
    GatedField(Rule.VOLUME_LIMIT_SCALING, CSIDriver, "spec.preventPodSchedulingIfMissing"),
    GatedField(
        Rule.QUOTA_BY_VOLUME_ATTRIBUTES_CLASS,
        ResourceQuota,
        "spec.scopes spec.scopeSelector.matchExpressions[].scopeName",
        ("VolumeAttributesClass",),
        Otherwise.REFUSED,
    ),
    # Devices
    GatedField(Rule.DYNAMIC_RESOURCE_ALLOCATION, Pod, "spec.resourceClaims"),
    GatedField(Rule.DRA_ADMIN_ACCESS, ResourceClaim, _under(_ONLY_CHOICES, "adminAccess")),
    GatedField(
        Rule.DRA_PRIORITIZED_LIST, ResourceClaim, _ALTERNATIVES, otherwise=Otherwise.REFUSED
    ),
    GatedField(Rule.DRA_DEVICE_TAINTS, ResourceSlice, _under(_DEVICES, "taints")),
    GatedField(
        Rule.DRA_PARTITIONABLE_DEVICES,
        ResourceSlice,
        f"{_under(_DEVICES, 'consumesCounters')} spec.perDeviceNodeSelection",
    ),
    GatedField(
        Rule.DRA_CONSUMABLE_CAPACITY, ResourceSlice, _under(_DEVICES, "allowMultipleAllocations")
    ),
    GatedField(
        Rule.DRA_CONSUMABLE_CAPACITY,
        ResourceClaim,
        _under(f"{_ONLY_CHOICES} {_ALTERNATIVES}[]", "capacity")
        + " spec.devices.constraints[].distinctAttribute",
    ),
    GatedField(Rule.DRA_EXTENDED_RESOURCE, DeviceClass, "spec.extendedResourceName"),
    GatedField(
        Rule.DRA_DEVICE_BINDING_CONDITIONS,
        ResourceSlice,
        _under(_DEVICES, "bindingConditions bindsToNode"),
    ),
    GatedField(
        Rule.DRA_LIST_TYPE_ATTRIBUTES,
        ResourceSlice,
        _under(_under(_DEVICES, "attributes[]"), "ints bools strings versions"),
    ),
    GatedField(
        Rule.DRA_NODE_ALLOCATABLE_RESOURCES,
        ResourceSlice,
        _under(_DEVICES, "nodeAllocatableResourceMappings"),
    ),
    GatedField(
        Rule.DRA_WORKLOAD_RESOURCE_CLAIMS,
        Pod,
        "spec.resourceClaims",
        otherwise=Otherwise.KEPT,
        only_with="spec.schedulingGroup",
    ),
)


class Use(NamedTuple):
    """One of a gated field's paths, in one kind."""

    field: GatedField
    path: str
    prefix: str = ""  # What leads to the template, in a kind that has one.

    def place_in(self, found: Object) -> str:
        """The first place at which the object sets it. Empty if there is none."""
        place = next(places_set(found, self.prefix + self.path, self.field.values), "")
        other = self.field.only_with
        return "" if place and other and not any(places_set(found, self.prefix + other)) else place

    def __str__(self) -> str:
        name = self.path.replace("[]", "")
        if self.field.values:
            name += f": {' or '.join(self.field.values)}"
        return f"{name} with {self.field.only_with}" if self.field.only_with else name


def unheeded_uses(found: Object, release: Release) -> list[Use]:
    """Those whose rule does not hold in the release, or holds and is not played."""
    uses: list[Use] = []
    possible, paths = _possible_uses(type(found), release)
    for use in possible if paths.is_set_in(found) else ():
        if use.place_in(found):
            uses.append(use)
            if not release.has(use.field.rule):  # Later lines do not see what is gone.
                found = _without(found, use)
    return uses


def may_have_unheeded_uses(kind: type[Object], release: Release) -> bool:
    possible, _ = _possible_uses(kind, release)
    return bool(possible)


def as_stored(found: T, release: Release) -> T:
    """A new object less the fields that the API server drops. Raises FieldError if it refuses one."""
    for use in () if found.observed else unheeded_uses(found, release):
        field = use.field
        if release.has(field.rule):
            continue
        if field.otherwise is Otherwise.REFUSED:
            what = " or ".join(field.values) or "this"
            what += f" with {field.only_with}" if field.only_with else ""
            raise FieldError(use.place_in(found), f"{what} {what_it_needs(field.rule, release)}")
        found = _without(found, use)
    return found


def what_it_needs(rule: Rule, release: Release) -> str:
    """The end of a sentence on a field whose rule does not hold."""
    row = rule.value
    if not row.gate:
        return f"needs Kubernetes {row.since.split()[-1]}, and this is {release}"
    needs = f"needs the feature gate {row.gate}"
    if can_be_set(row, release.version):
        return f"{needs}, which is off in this run of Kubernetes {release}"
    return f"{needs} of Kubernetes {row.settable.partition('-')[0]}, and this is {release}"


def _without(found: T, use: Use) -> T:
    without: T = cleared(found, use.prefix + use.path, use.field.values)
    return without


@cache
def _possible_uses(kind: type[Object], release: Release) -> tuple[tuple[Use, ...], PathTree]:
    uses = []
    for field in GATED_FIELDS:
        if release.has(field.rule):
            is_unheeded = not field.rule.value.is_played
        else:
            is_unheeded = field.otherwise is not Otherwise.KEPT
        for prefix in _prefixes(kind, field.kind) if is_unheeded else ():
            uses += [Use(field, path, prefix) for path in field.paths.split()]
    paths = PathTree()
    for use in uses:
        paths.add(use.prefix + use.path, use.field.values)
    return tuple(uses), paths


def _prefixes(kind: type[Object], inner: type[Object]) -> Iterator[str]:
    """Where one kind holds the spec of another."""
    if kind is inner:
        yield ""
    elif inner is Pod and issubclass(kind, Workload):
        yield ".".join(kind.template_path) + "."
    elif (kind, inner) == (ResourceClaimTemplate, ResourceClaim):
        yield "spec."
    elif (kind, inner) == (CronJob, Job):
        yield "spec.jobTemplate."
