"""The notices that depend on which pods come to be tried."""

from collections.abc import Iterator

from schedviz.kube import devices, storage
from schedviz.kube.injectors import switches
from schedviz.kube.meta import Object
from schedviz.kube.objects import Namespace, ResourceQuota
from schedviz.kube.pods import Pod
from schedviz.kube.releases import rules as releases
from schedviz.scheduler.plugins.dynamic_resources import cel
from schedviz.scheduler.plugins.pod_topology_spread.constraints import spreading_owner
from schedviz.scheduler.state.forking import Forkable
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.about_devices import rules_about_devices
from schedviz.simulation.notices.about_quotas import rules_for_unread_objects
from schedviz.simulation.notices.notices import PodTest, Rule
from schedviz.simulation.stand_ins import rests_on_stand_ins, stand_ins
from schedviz.words import listed

_NO_OWNER = "The input lacks a pod's ReplicaSet or StatefulSet, which default spreading needs for its score."
_SIDECARS = "A webhook is asked to inject sidecars, whose requests schedviz does not know."
_RESIZED = "A VerticalPodAutoscaler will set the requests of pods, and has yet to recommend any."
_QUOTA = (
    "A ResourceQuota may keep new pods from being created, and the input lacks its spec. "
    "If it is from an older snapshot, take a new one."
)
_NO_STRICT_GROUPS = (
    "No support for supplementalGroupsPolicy: Strict is reported by {}. The scheduler does not check "
    "that, and the kubelet there would reject the pod."
)
_NO_CEL = "The CEL library has no build for this platform, so a device selector fails its pod."
_STAND_INS = (
    "The dump lacks claims, volumes or devices that its pods use. They are taken to exist and to "
    "suit every node, but a real volume may be tied to one zone. Add them to be sure."
)
_NO_KIND = "The dump has no object of kind {}. If the cluster has, add them."

_VOLUME_KINDS: list[type[Object]] = [
    storage.PersistentVolumeClaim,
    storage.PersistentVolume,
    storage.StorageClass,
    storage.CSINode,
]
_DEVICE_KINDS: list[type[Object]] = [
    devices.ResourceClaim,
    devices.DeviceClass,
    devices.ResourceSlice,
]
_UNKNOWN = Namespace()


class PodNotices(Forkable):
    """The rules for those notices. Their tests are methods, so that in a fork they read the fork."""

    def __init__(
        self, snapshot: Snapshot, knows_sidecars_of: PodTest, is_size_unknown: PodTest
    ) -> None:
        self._snapshot = snapshot
        self._knows_sidecars_of = knows_sidecars_of
        self._is_size_unknown = is_size_unknown

    def rules(self, initial: InitialState) -> Iterator[Rule]:
        yield Rule("MissingOwner", _NO_OWNER, self._lacks_owner)
        yield Rule("SidecarInjector", _SIDECARS, self._may_get_sidecars)
        yield Rule("Autoscaler", _RESIZED, self._may_be_resized)
        yield Rule("Quota", _QUOTA, self._is_under_unknown_quota)
        yield from rules_for_unread_objects(initial)
        yield from rules_about_devices(initial, self._snapshot)
        yield from _rules_about_runtimes(initial)
        if not cel.is_available():
            yield Rule("NoCelLibrary", _NO_CEL, _has_devices)
        if initial.derive(stand_ins):
            yield Rule("MissingKind", _STAND_INS, self._rests_on_stand_ins)
        if any(node.observed for node in initial.nodes.objects):
            needs = (_VOLUME_KINDS, self._needs_volumes), (_DEVICE_KINDS, self._needs_devices)
            for kinds, needs_them in needs:
                names = (kind.__name__ for kind in kinds)
                if absent := [name for name in names if not initial.catalog.of_kind(name)]:
                    yield Rule("MissingKind", _NO_KIND.format(", ".join(absent)), needs_them)

    def _lacks_owner(self, pod: Pod) -> bool:
        owner = None if pod.spec.topology_spread_constraints else spreading_owner(pod)
        return owner is not None and not self._snapshot.catalog.get(*owner, pod.namespace)

    def _may_get_sidecars(self, pod: Pod) -> bool:
        if pod.observed:
            return False
        own = pod.metadata
        namespace = (self._snapshot.catalog.get(Namespace, pod.namespace) or _UNKNOWN).metadata
        asked_for = switches(namespace.labels, namespace.annotations, own.labels, own.annotations)
        return any(asked_for.values()) and not self._knows_sidecars_of(pod)

    def _may_be_resized(self, pod: Pod) -> bool:
        if pod.observed or not self._snapshot.catalog.of_kind("VerticalPodAutoscaler"):
            return False
        return bool(self._is_size_unknown(pod))

    def _is_under_unknown_quota(self, pod: Pod) -> bool:
        catalog = self._snapshot.catalog
        if pod.observed or not catalog.of_kind("ResourceQuota"):
            return False
        return any(each.spec is None for each in catalog.within(ResourceQuota, pod.namespace))

    def _rests_on_stand_ins(self, pod: Pod) -> bool:
        return rests_on_stand_ins(pod, self._snapshot.catalog)

    def _needs_volumes(self, pod: Pod) -> bool:
        return _has_claims(pod) and not self._rests_on_stand_ins(pod)

    def _needs_devices(self, pod: Pod) -> bool:
        return _has_devices(pod) and not self._rests_on_stand_ins(pod)


def _rules_about_runtimes(initial: InitialState) -> Iterator[Rule]:
    nodes = (node for node in initial.nodes.objects if node.observed)
    lacking = [node.name for node in nodes if not node.status.features.supplemental_groups_policy]
    if lacking and initial.release.has(releases.Rule.SUPPLEMENTAL_GROUPS_POLICY):
        yield Rule(
            "KubeletMayReject", _NO_STRICT_GROUPS.format(listed(lacking)), _has_strict_groups
        )


def _has_strict_groups(pod: Pod) -> bool:
    return pod.spec.security_context.supplemental_groups_policy == "Strict"


def _has_claims(pod: Pod) -> bool:
    return any(volume.claim_name(pod.name) for volume in pod.spec.volumes)


def _has_devices(pod: Pod) -> bool:
    return bool(pod.spec.resource_claims)
