"""The one table of what differs between releases.

Code asks `release.has(Rule.X)`, and never compares versions. A rule is worded as the later behaviour.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum

# The releases that are played, each at the patch that is taken when none is named.
PLAYED = ("1.32.3", "1.33.4", "1.34.3", "1.35.4", "1.36.2")
DEFAULT = "1.34.3"


class Area(StrEnum):
    """The part of Kubernetes that a rule belongs to."""

    SCORES = "Scores"
    FILTERS = "Filters"
    MESSAGES = "Messages"
    QUEUE = "Queue and preemption"
    DEVICES = "Devices"
    ADMISSION = "Admission"
    CONTROLLERS = "Controllers"


@dataclass(frozen=True)
class Row:
    """When a rule holds, and what it is."""

    area: Area
    # The first version in which it holds by default, after any patches that it was backported to,
    # as in "1.33.6 1.34". Empty if it is off by default in every release.
    since: str
    text: str  # One sentence, for the manual and for the report of an upgrade.
    gate: str = ""  # The feature gate that turns it on.
    settable: str = ""  # The releases in which that gate exists and is not locked, as "1.32-1.35".
    is_played: bool = True
    needs_gate: str = ""  # Another rule's gate, without which this one does nothing.
    reverted: str = ""  # The version from which it is off by default again.


class Rule(Enum):
    """A behaviour that only some releases have, or that a feature gate turns on."""

    __hash__ = object.__hash__  # Enum's own is in Python, and a run asks several rules of each pod.

    # Scores

    BALANCE_SKIPS_BEST_EFFORT_PODS = Row(
        Area.SCORES,
        "1.33",
        "NodeResourcesBalancedAllocation gives no score for a pod that requests none of the "
        "resources that it balances.",
    )
    FIT_SCORE_OVERLOOKS_POD_LEVEL_REQUESTS = Row(
        Area.SCORES,
        "1.33",
        "NodeResourcesFit scores the incoming pod by its containers' requests, even where the pod "
        "has `resources` of its own.",
    )
    EXTENDER_NODES_LOOK_EMPTY = Row(
        Area.SCORES,
        "1.33",
        "Nodes that pass an extender which is not `nodeCacheCapable` are scored as if they held no "
        "pods or images.",
    )
    VOLUME_CAPACITY_PRIORITY = Row(
        Area.SCORES,
        "",
        "VolumeBinding favours nodes where the pod's claims would fill existing volumes best.",
        gate="VolumeCapacityPriority",
        settable="1.32",
    )
    STORAGE_CAPACITY_SCORING = Row(
        Area.SCORES,
        "",
        "VolumeBinding favours nodes where the pod's claims would leave the most of an existing "
        "volume, or of the storage for new ones, unused.",
        gate="StorageCapacityScoring",
        settable="1.33-1.36",
    )
    BALANCE_CHANGE_IS_SCORED = Row(
        Area.SCORES,
        "1.36",
        "NodeResourcesBalancedAllocation scores how much the pod improves a node's balance, and not "
        "the balance that results.",
    )

    IMAGE_VOLUMES_ARE_SCORED = Row(
        Area.SCORES,
        "1.36",
        "ImageLocality counts the images of a pod's image volumes, beside those of its containers.",
    )
    STRAY_RATIO_SHAPE_IS_REFUSED = Row(
        Area.SCORES,
        "1.36",
        "kube-scheduler does not start if NodeResourcesFit has `requestedToCapacityRatio` beside "
        "another type of scoring strategy.",
    )
    TIES_FOLLOW_THE_SEARCH = Row(
        Area.SCORES,
        "1.35",
        "A tie between nodes is settled by the order in which they were checked, and not by a "
        "random draw.",
    )
    OPPORTUNISTIC_BATCHING = Row(
        Area.SCORES,
        "1.35",
        "Where no default spread constraints apply, a replica that follows another within half a "
        "second may take the next node in that one's ranking. schedviz scores it anew, and remarks "
        "on it if the two differ.",
        gate="OpportunisticBatching",
        settable="1.35-1.36",
    )

    # Filters

    IN_PLACE_POD_VERTICAL_SCALING = Row(
        Area.FILTERS,
        "1.33",
        "While a container is resized, its pod holds the larger of the old and new sizes.",
        gate="InPlacePodVerticalScaling",
        settable="1.32-1.34",
    )
    RESIZE_COUNTS_SIDECARS_AND_ALLOCATIONS = Row(
        Area.FILTERS,
        "1.33",
        "A resize also counts sidecars and `allocatedResources`, and its state is read from the "
        "PodResizePending condition, and not from `status.resize`.",
    )
    SIDECAR_CONTAINERS = Row(
        Area.FILTERS,
        "1.32",
        "A pod can have sidecars, which are init containers with `restartPolicy: Always`.",
        gate="SidecarContainers",
        settable="1.32",
    )
    SIDECARS_HOLD_HOST_PORTS = Row(
        Area.FILTERS,
        "1.33.6 1.34",
        "NodePorts counts the host ports of sidecars, beside those of containers.",
    )
    NAMESPACE_SELECTOR_IS_TRIED_ON_NO_LABELS = Row(
        Area.FILTERS,
        "1.34",
        "In the incoming pod's affinity terms, a `namespaceSelector` with only NotIn and "
        "DoesNotExist selects every namespace.",
    )
    MATCH_LABEL_KEYS_IN_POD_TOPOLOGY_SPREAD = Row(
        Area.FILTERS,
        "1.32",
        "A spread constraint counts only the pods that share the values of its `matchLabelKeys`.",
        gate="MatchLabelKeysInPodTopologySpread",
        settable="1.32-1.36",
    )
    NODE_INCLUSION_POLICY_IN_POD_TOPOLOGY_SPREAD = Row(
        Area.FILTERS,
        "1.32",
        "A spread constraint's `nodeAffinityPolicy` and `nodeTaintsPolicy` choose the nodes that "
        "it counts.",
        gate="NodeInclusionPolicyInPodTopologySpread",
        settable="1.32",
    )
    VOLUME_ATTRIBUTES_CLASS = Row(
        Area.FILTERS,
        "1.34",
        "A claim binds only to a volume with the same `volumeAttributesClassName`.",
        gate="VolumeAttributesClass",
        settable="1.32-1.35",
    )
    CSI_MIGRATION_PORTWORX = Row(
        Area.FILTERS,
        "1.32",
        "In-tree Portworx volumes count against their CSI driver's limit on a node that is marked "
        "as migrated.",
        gate="CSIMigrationPortworx",
        settable="1.32",
    )
    POD_LEVEL_RESOURCES = Row(
        Area.FILTERS,
        "1.34",
        "A pod's own `resources` count in place of its containers'.",
        gate="PodLevelResources",
        settable="1.32-1.36",
    )

    IN_PLACE_POD_LEVEL_RESOURCES_VERTICAL_SCALING = Row(
        Area.FILTERS,
        "1.36",
        "While a pod's own `resources` are resized, it holds the larger of the old and new sizes.",
        gate="InPlacePodLevelResourcesVerticalScaling",
        settable="1.35-1.36",
    )
    NODE_DECLARED_FEATURES = Row(
        Area.FILTERS,
        "1.36",
        "The NodeDeclaredFeatures plugin keeps a pod off nodes whose `status.declaredFeatures` "
        "lacks a feature that it needs.",
        gate="NodeDeclaredFeatures",
        settable="1.35-1.36",
    )
    HOST_NETWORK_USER_NAMESPACE_IS_A_NODE_FEATURE = Row(
        Area.FILTERS,
        "1.36",
        "A pod with `hostNetwork: true` and `hostUsers: false` needs a node that declares "
        "UserNamespacesHostNetworkSupport.",
    )
    RESTART_ALL_CONTAINERS_ON_CONTAINER_EXITS = Row(
        Area.FILTERS,
        "1.36",
        "A container's restart rule can have the action RestartAllContainers, and new nodes declare "
        "the feature that this needs.",
        gate="RestartAllContainersOnContainerExits",
        settable="1.35-1.36",
    )
    USER_NAMESPACES_HOST_NETWORK_SUPPORT = Row(
        Area.FILTERS,
        "",
        "A pod can have `hostNetwork: true` with `hostUsers: false`, and new nodes are taken to "
        "support that.",
        gate="UserNamespacesHostNetworkSupport",
        settable="1.35-1.36",
    )
    TAINT_TOLERATION_COMPARISON_OPERATORS = Row(
        Area.FILTERS,
        "",
        "A toleration with the operator `Gt` or `Lt` matches the taints whose value is a greater or "
        "a lesser whole number.",
        gate="TaintTolerationComparisonOperators",
        settable="1.35-1.36",
    )
    VOLUME_LIMIT_SCALING = Row(
        Area.FILTERS,
        "",
        "NodeVolumeLimits keeps a pod off nodes on which the CSI driver of one of its volumes is "
        "not installed.",
        gate="VolumeLimitScaling",
        settable="1.35-1.36",
    )
    MISSING_DRIVER_CHECK_IS_OPT_IN = Row(
        Area.FILTERS,
        "1.36",
        "VolumeLimitScaling applies only to a CSIDriver that sets `preventPodSchedulingIfMissing`.",
    )
    PORTWORX_VOLUMES_ALWAYS_COUNT = Row(
        Area.FILTERS,
        "1.36",
        "In-tree Portworx volumes count against their CSI driver's limit, even on a node that is "
        "not marked as migrated.",
    )

    # Messages

    VOLUME_AFFINITY_REASON_IS_REWORDED = Row(
        Area.MESSAGES,
        "1.33",
        "VolumeBinding says `didn't match PersistentVolume's node affinity`, and not `had volume "
        "node affinity conflict`.",
    )
    READ_WRITE_ONCE_POD_REASON_IS_REWORDED = Row(
        Area.MESSAGES,
        "1.34",
        "VolumeRestrictions says that a ReadWriteOncePod claim is `already in-use by another pod`, "
        "and not `node has pod using PersistentVolumeClaim with the same name`.",
    )
    TAINTS_ARE_NOT_NAMED = Row(
        Area.MESSAGES,
        "1.34.2",
        "TaintToleration says `had untolerated taint(s)`, without naming the taint.",
    )
    MISSING_FEATURES_ARE_NOT_NAMED = Row(
        Area.MESSAGES,
        "1.36",
        "NodeDeclaredFeatures says `didn't match Pod's required features`, without naming them.",
        needs_gate="NodeDeclaredFeatures",
    )

    # Queue and preemption

    OVERSIZE_REQUESTS_ARE_UNRESOLVABLE = Row(
        Area.QUEUE,
        "1.34",
        "Preemption passes over a node that is too small for the pod even when empty, and counts "
        "it under `Preemption is not helpful for scheduling`.",
    )
    SCHEDULER_QUEUEING_HINTS = Row(
        Area.QUEUE,
        "1.32",
        "A plugin that rejected a pod judges whether a change could help it, where otherwise any "
        "change of the right kind has it tried again.",
        gate="SchedulerQueueingHints",
        settable="1.32-1.33",
    )
    LOST_NOMINATION_WAKES = Row(
        Area.QUEUE,
        "1.33",
        "A pod is tried again as soon as a pod that was nominated for the room it needs is deleted "
        "or loses its nomination.",
    )
    ONLY_NEW_DOMAINS_WAKE_POD_AFFINITY = Row(
        Area.QUEUE,
        "1.33",
        "A change to a node's labels wakes a pod that InterPodAffinity rejected only if it changes "
        "the node's topology domain, and any new node wakes a pod with anti-affinity.",
    )
    VOLUME_SLOTS_WAKE_VOLUME_LIMITS = Row(
        Area.QUEUE,
        "1.33",
        "A pod that NodeVolumeLimits rejected is woken when a CSINode's limit rises, and no longer "
        "when a VolumeAttachment that it could not use is deleted.",
    )
    ANTI_AFFINITY_HOLDER_WAKES = Row(
        Area.QUEUE,
        "1.36",
        "A pod is tried again as soon as a pod whose anti-affinity kept it out is deleted.",
    )
    OWN_UPDATE_WAKES_POD_AFFINITY = Row(
        Area.QUEUE,
        "1.36",
        "A pod that InterPodAffinity rejected is tried again as soon as its own labels change.",
    )
    NOMINEES_WAKE_AFFINITY_AND_SPREAD = Row(
        Area.QUEUE,
        "1.36",
        "The queueing hints of InterPodAffinity and PodTopologySpread heed nominated pods, as well "
        "as bound ones.",
    )
    EVERY_FAILURE_CLEARS_THE_NOMINATION = Row(
        Area.QUEUE,
        "1.35",
        "A pod that fits nowhere loses its nominated node even in a profile with no PostFilter "
        "plugin, and so does one whose attempt ends in an error, whatever the gates.",
    )
    SCHEDULER_ASYNC_PREEMPTION = Row(
        Area.QUEUE,
        "1.33",
        "A preemption's victims are evicted in the background, while the next pod is tried.",
        gate="SchedulerAsyncPreemption",
        settable="1.32-1.36",
    )
    TERMINATING_VICTIMS_ARE_LEFT_ALONE = Row(
        Area.QUEUE,
        "1.35",
        "If all the victims of a background preemption are already terminating, it stops there, so "
        "pods of lower priority stay nominated for that node.",
    )
    NOMINATED_NODE_NAME_FOR_EXPECTATION = Row(
        Area.QUEUE,
        "1.35",
        "A pod is nominated for its node while it waits to be bound. In 1.34 the gate also lets a "
        "pod keep its nomination after an error.",
        gate="NominatedNodeNameForExpectation",
        settable="1.34-1.36",
    )
    GENERIC_WORKLOAD = Row(
        Area.QUEUE,
        "",
        "A pod can join a group, by `workloadRef` in 1.35 and by `schedulingGroup` in 1.36, where "
        "the group is scheduled in one cycle.",
        gate="GenericWorkload",
        settable="1.35-1.36",
        is_played=False,
    )
    GANG_SCHEDULING = Row(
        Area.QUEUE,
        "",
        "The pods of a gang are bound only once its minimum number of them fit.",
        gate="GangScheduling",
        settable="1.35-1.36",
        is_played=False,
    )
    TOPOLOGY_AWARE_WORKLOAD_SCHEDULING = Row(
        Area.QUEUE,
        "",
        "The pods of a group can be kept within one topology domain.",
        gate="TopologyAwareWorkloadScheduling",
        settable="1.36",
        is_played=False,
    )
    WORKLOAD_AWARE_PREEMPTION = Row(
        Area.QUEUE,
        "",
        "A group of pods preempts, and is preempted, as a whole.",
        gate="WorkloadAwarePreemption",
        settable="1.36",
        is_played=False,
    )

    # Devices

    DYNAMIC_RESOURCE_ALLOCATION = Row(
        Area.DEVICES,
        "1.34",
        "Pods can claim devices, and DynamicResources is a default plugin.",
        gate="DynamicResourceAllocation",
        settable="1.32-1.34",
    )
    DRA_ADMIN_ACCESS = Row(
        Area.DEVICES,
        "1.34",
        "A request with `adminAccess` can have devices that are in use, and takes them from no "
        "one.",
        gate="DRAAdminAccess",
        settable="1.32-1.35",
    )
    DRA_PRIORITIZED_LIST = Row(
        Area.DEVICES,
        "1.34",
        "A device request can list alternatives under `firstAvailable`.",
        gate="DRAPrioritizedList",
        settable="1.33-1.36",
    )
    DRA_DEVICE_TAINTS = Row(
        Area.DEVICES,
        "1.36",
        "A tainted device goes only to requests that tolerate the taint, and NoExecute evicts its "
        "pods.",
        gate="DRADeviceTaints",
        settable="1.33-1.36",
    )
    DRA_DEVICE_TAINT_RULES = Row(
        Area.DEVICES,
        "",
        "A DeviceTaintRule taints the devices that it selects.",
        gate="DRADeviceTaintRules",
        settable="1.35-1.36",
    )
    TAINT_RULES_HAVE_OWN_GATE = Row(
        Area.DEVICES,
        "1.35",
        "DeviceTaintRules need the gate DRADeviceTaintRules as well as DRADeviceTaints.",
    )
    TAINT_RULES_ARE_BROKEN = Row(
        Area.DEVICES,
        "1.36",
        "kube-scheduler either crashes on a DeviceTaintRule or ignores it, by chance.",
        is_played=False,
        reverted="1.36.3",
    )
    ALLOCATIONS_KEEP_TOLERATIONS = Row(
        Area.DEVICES,
        "1.35",
        "A pod whose request tolerates a device's NoExecute taint is no longer evicted for it.",
    )
    EVICTING_RULES_NEED_A_SELECTOR = Row(
        Area.DEVICES,
        "1.35",
        "A DeviceTaintRule with no `deviceSelector` evicts no pod, though it still keeps new claims "
        "from every device.",
    )
    DRA_PARTITIONABLE_DEVICES = Row(
        Area.DEVICES,
        "1.36",
        "Devices that are partitions of the same hardware draw on shared counters, and each "
        "device can name its own nodes.",
        gate="DRAPartitionableDevices",
        settable="1.33-1.36",
    )
    DRA_CONSUMABLE_CAPACITY = Row(
        Area.DEVICES,
        "1.36",
        "Claims can share a device until its capacity is used up, and can ask for devices that "
        "differ in an attribute.",
        gate="DRAConsumableCapacity",
        settable="1.34-1.36",
    )
    DRA_EXTENDED_RESOURCE = Row(
        Area.DEVICES,
        "1.36",
        "On a node with no device plugin for it, a request for an extended resource is met from "
        "the DeviceClass that names it.",
        gate="DRAExtendedResource",
        settable="1.34-1.36",
    )
    DRA_DEVICE_BINDING_CONDITIONS = Row(
        Area.DEVICES,
        "1.36",
        "Pools with devices that must be prepared before binding are tried last. If that "
        "preparation fails, the claim is allocated again.",
        gate="DRADeviceBindingConditions",
        settable="1.34-1.36",
    )
    DRA_RESOURCE_CLAIM_DEVICE_STATUS = Row(
        Area.DEVICES,
        "1.33",
        "Drivers can report on a claim's devices, which binding conditions need.",
        gate="DRAResourceClaimDeviceStatus",
        settable="1.32-1.36",
    )
    DRA_SCHEDULER_FILTER_TIMEOUT = Row(
        Area.DEVICES,
        "1.34",
        "The search for a node's devices gives up after ten seconds.",
        gate="DRASchedulerFilterTimeout",
        settable="1.34-1.36",
    )
    DRA_LIST_TYPE_ATTRIBUTES = Row(
        Area.DEVICES,
        "",
        "A device's attribute can be a list.",
        gate="DRAListTypeAttributes",
        settable="1.36",
        is_played=False,
    )
    DRA_NODE_ALLOCATABLE_RESOURCES = Row(
        Area.DEVICES,
        "",
        "A device can stand for some of its node's cpu or memory.",
        gate="DRANodeAllocatableResources",
        settable="1.36",
        is_played=False,
    )
    DRA_WORKLOAD_RESOURCE_CLAIMS = Row(
        Area.DEVICES,
        "",
        "A device claim can be made and reserved for a whole PodGroup.",
        gate="DRAWorkloadResourceClaims",
        settable="1.36",
        is_played=False,
    )
    DEVICE_RANK_IS_SCORED = Row(
        Area.DEVICES,
        "1.35",
        "DynamicResources, with weight 2, favours the nodes that can meet earlier alternatives of "
        "`firstAvailable`.",
    )
    ALLOCATED_CLAIMS_ARE_SCORED = Row(
        Area.DEVICES,
        "1.35.6 1.36.2",
        "Scoring no longer fails for a pod that has both an allocated and an unallocated device "
        "claim.",
    )
    FAULTY_POOLS_ARE_SKIPPED = Row(
        Area.DEVICES,
        "1.35",
        "No device is taken from a pool that is incomplete or invalid, and a pool's slices for "
        "other nodes count towards its being complete.",
    )
    DEVICE_TIMEOUT_IS_AN_ERROR = Row(
        Area.DEVICES,
        "1.36",
        "A search for devices that times out fails the attempt, and not just that node.",
    )
    FALLBACK_CAN_ASK_FOR_ALL = Row(
        Area.DEVICES,
        "1.36",
        "An alternative of `firstAvailable` that asks for all devices is no longer mixed up with "
        "the first.",
    )
    SEARCH_NEVER_GOES_BACK = Row(
        Area.DEVICES,
        "1.36",
        "A request takes devices in the order in which they are published, so it cannot take a "
        "shared device twice.",
    )
    SHARED_DEVICES_HOLD_COUNTERS = Row(
        Area.DEVICES,
        "1.36",
        "The counters that a shared device uses are no longer available to other devices.",
    )
    SHARED_DEVICES_ARE_CHECKED_ALONE = Row(
        Area.DEVICES,
        "1.35",
        "A device is no longer refused because the first devices of its slice lack capacity, and a "
        "shared device is charged to its counters only once.",
    )
    DISTINCT_VALUES_ARE_COMPARED = Row(
        Area.DEVICES,
        "1.35",
        "`distinctAttribute` rules out any two devices with the same value. Before, it only kept a "
        "shared device from being taken twice.",
    )
    EXTENDED_CLAIMS_ARE_MINIMAL = Row(
        Area.DEVICES,
        "1.35",
        "Devices can provide an extended resource even if the node states 0 of it, or if its name "
        "starts with `deviceclass.resource.kubernetes.io/`. Init containers reuse those devices.",
    )
    EXTENDED_DEVICES_ARE_COUNTED = Row(
        Area.DEVICES,
        "1.35",
        "Devices that back an extended resource count as that resource in the resource scores and "
        "in quotas.",
    )
    BALANCE_CRASHES_ON_A_CLASS = Row(
        Area.DEVICES,
        "1.35",
        "With DRAExtendedResource on, kube-scheduler crashes on scoring a pod if "
        "NodeResourcesBalancedAllocation lists a resource that a DeviceClass names.",
        is_played=False,
    )
    BALANCE_CRASHES_ONLY_ON_DEVICES = Row(
        Area.DEVICES,
        "1.36",
        "NodeResourcesBalancedAllocation crashes only on a pod that requests the resource, and only "
        "if the DeviceClass has a selector.",
        is_played=False,
    )
    COUNTERS_ARE_TALLIED = Row(
        Area.DEVICES,
        "1.34",
        "The search for devices keeps a running total of counters, which stays charged for a "
        "device that a taint or a constraint then rules out.",
    )
    ADMIN_DEVICES_ARE_DISTINCT = Row(
        Area.DEVICES,
        "1.34",
        "A claim with `adminAccess` cannot get one device twice, nor can the pod's other requests "
        "then have it.",
    )
    SEARCH_UNDOES_ALL = Row(
        Area.DEVICES,
        "1.34",
        "When a request for all devices fails part of the way, those that it took are free for "
        "other alternatives.",
    )
    ALL_NEEDS_A_DEVICE = Row(
        Area.DEVICES,
        "1.33",
        "A request for all devices fails on a node that has none. If earlier requests took devices "
        "that it needs, the search tries others for them.",
    )
    INVALID_POOL_FAILS_ANY_REQUEST = Row(
        Area.DEVICES,
        "1.33",
        "A pool that names a device twice is in the way of every request, and not just of those "
        "that match its devices.",
    )
    CLAIM_CAN_GET_32_DEVICES = Row(
        Area.DEVICES,
        "1.32.0 1.33.1",
        "One request can get 32 devices, where 1.33.0 stops at 16.",
    )
    CLAIM_CAN_HAVE_256_PODS = Row(
        Area.DEVICES,
        "1.32.1",
        "A device claim can be reserved for 256 pods, and not just 32.",
    )
    CLAIMLESS_PODS_HEAR_OF_CLAIMS = Row(
        Area.DEVICES,
        "1.32.0 1.34",
        "Where DynamicResources is on, FailedScheduling says `no new claims to deallocate` even "
        "of a pod with no claims.",
    )
    DEVICES_WAKE_ON_ALLOCATABLE = Row(
        Area.DEVICES,
        "1.34",
        "A pod that waits for devices is tried again when a node's allocatable resources change.",
    )

    CEL_TWO_VARIABLE_COMPREHENSIONS = Row(
        Area.DEVICES,
        "1.33",
        "A device selector can use comprehensions with two variables, such as `all(key, value, …)`.",
    )
    CEL_OPTIONAL_LISTS = Row(
        Area.DEVICES,
        "1.33",
        "A device selector can use `first`, `last`, `optional.unwrap` and `unwrapOpt`.",
    )
    CEL_CIDRS_CONTAIN_ANY_SUBNET = Row(
        Area.DEVICES,
        "1.32.4",
        "In a device selector, `containsCIDR` is true of any subnet, and not just of one that "
        "starts at the same address.",
    )
    CEL_SEMVER_NORMALIZES = Row(
        Area.DEVICES,
        "1.34",
        "In a device selector, `semver(text, true)` also takes versions such as `v1.2`.",
    )
    CEL_LIST_EXTENSIONS = Row(
        Area.DEVICES,
        "1.35",
        "A device selector can sort, slice, flatten and reverse lists, and use `distinct` and "
        "`lists.range`.",
    )

    # Admission

    MATCH_LABEL_KEYS_IN_POD_AFFINITY = Row(
        Area.ADMISSION,
        "1.32",
        "The `matchLabelKeys` and `mismatchLabelKeys` of an affinity term become part of its "
        "selector as the pod is created.",
        gate="MatchLabelKeysInPodAffinity",
        settable="1.32",
    )
    MATCH_LABEL_KEYS_IN_POD_TOPOLOGY_SPREAD_SELECTOR_MERGE = Row(
        Area.ADMISSION,
        "1.34",
        "The `matchLabelKeys` of a spread constraint become part of its selector as the pod is "
        "created, so the selector keeps their values if the pod's labels change.",
        gate="MatchLabelKeysInPodTopologySpreadSelectorMerge",
        settable="1.34-1.36",
    )
    POD_TOPOLOGY_LABELS_ADMISSION = Row(
        Area.ADMISSION,
        "1.35",
        "A pod gets its node's zone and region labels as it is bound, and selectors can match them.",
        gate="PodTopologyLabelsAdmission",
        settable="1.33-1.36",
        is_played=False,
    )
    NODE_AFFINITY_VALUES_ARE_CHECKED = Row(
        Area.ADMISSION,
        "1.33",
        "A new pod or template is refused if its required node affinity has a value that no label "
        "could have, such as `-1`.",
    )
    POD_LEVEL_HUGE_PAGES = Row(
        Area.ADMISSION,
        "1.33",
        "A pod's own `resources` can include huge pages.",
    )
    QUOTA_BY_VOLUME_ATTRIBUTES_CLASS = Row(
        Area.ADMISSION,
        "1.33",
        "A ResourceQuota can have the scope VolumeAttributesClass.",
    )
    USER_NAMESPACES_SUPPORT = Row(
        Area.ADMISSION,
        "1.33",
        "A pod keeps `hostUsers: false`, and so is refused if it also has `hostNetwork`.",
        gate="UserNamespacesSupport",
        settable="1.32-1.35",
    )
    ANY_CONTAINER_MAY_STATE_A_RESTART_POLICY = Row(
        Area.ADMISSION,
        "1.34",
        "A pod is no longer refused for a `restartPolicy` on one of its main containers.",
    )
    CONTAINER_RESTART_RULES = Row(
        Area.ADMISSION,
        "1.35",
        "A container can have `restartPolicyRules`, one of whose actions needs a feature of the node.",
        gate="ContainerRestartRules",
        settable="1.34-1.36",
    )
    MUTABLE_PV_NODE_AFFINITY = Row(
        Area.ADMISSION,
        "",
        "A manifest can change the `nodeAffinity` of a PersistentVolume that has one.",
        gate="MutablePVNodeAffinity",
        settable="1.35-1.36",
    )
    MUTATING_ADMISSION_POLICY = Row(
        Area.ADMISSION,
        "1.36",
        "A MutatingAdmissionPolicy can change new pods, as a webhook can.",
        gate="MutatingAdmissionPolicy",
        settable="1.32-1.36",
        is_played=False,
    )
    SUPPLEMENTAL_GROUPS_POLICY = Row(
        Area.ADMISSION,
        "1.33",
        "A kubelet rejects a pod with `supplementalGroupsPolicy: Strict` if its container runtime "
        "lacks that, though the scheduler put the pod there.",
        gate="SupplementalGroupsPolicy",
        settable="1.32-1.34",
        is_played=False,
    )

    # Controllers

    MAX_UNAVAILABLE_STATEFUL_SET = Row(
        Area.CONTROLLERS,
        "1.35",
        "A StatefulSet's rolling update replaces up to `maxUnavailable` pods at once, and none "
        "while that many are unavailable.",
        gate="MaxUnavailableStatefulSet",
        settable="1.32-1.36",
        reverted="1.35.4",
    )
    POD_DELETION_COST = Row(
        Area.CONTROLLERS,
        "1.32",
        "A ReplicaSet that shrinks heeds the `pod-deletion-cost` annotations of its pods.",
        gate="PodDeletionCost",
        settable="1.32-1.36",
    )
    JOB_POD_REPLACEMENT_POLICY = Row(
        Area.CONTROLLERS,
        "1.32",
        "A Job with `podReplacementPolicy: Failed` replaces a terminating pod only once it has ended.",
        gate="JobPodReplacementPolicy",
        settable="1.32-1.33",
    )
    JOB_BACKOFF_LIMIT_PER_INDEX = Row(
        Area.CONTROLLERS,
        "1.32",
        "An Indexed Job with `backoffLimitPerIndex` counts failures for each index, and gives up "
        "only the indexes that pass it.",
        gate="JobBackoffLimitPerIndex",
        settable="1.32",
    )
    JOB_MANAGED_BY = Row(
        Area.CONTROLLERS,
        "1.32",
        "A Job with `managedBy` is left to the controller that it names, which may run it elsewhere.",
        gate="JobManagedBy",
        settable="1.32-1.34",
        is_played=False,
    )
    WORKLOAD_WITH_JOB = Row(
        Area.CONTROLLERS,
        "",
        "An Indexed Job that runs all its completions at once is scheduled as a gang.",
        gate="WorkloadWithJob",
        settable="1.36",
        is_played=False,
    )
