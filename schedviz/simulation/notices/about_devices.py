"""The notices about what becomes of devices outside the scheduler."""

from collections.abc import Iterator
from functools import partial

from schedviz.kube.apiserver.gated_fields import what_it_needs
from schedviz.kube.devices import DeviceTaintRule, ResourceSlice
from schedviz.kube.objects import ResourceQuota
from schedviz.kube.pods import Pod
from schedviz.kube.releases import rules as releases
from schedviz.kube.requests import requests_of
from schedviz.scheduler.plugins.dynamic_resources.extended import backing_classes
from schedviz.scheduler.plugins.dynamic_resources.published import (
    has_binding_conditions,
    heeds_taint_rules,
)
from schedviz.scheduler.plugins.node_resources.balanced_allocation import (
    NodeResourcesBalancedAllocation,
)
from schedviz.scheduler.state.forking import Forkable
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.device_taint_eviction import evictable_for_devices, has_evicting_device
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.notices import Notices, Rule
from schedviz.words import listed

_PREPARED = (
    "Some devices must be prepared before a pod is bound, and are taken to become ready. "
    "If their binding conditions are not met in time, kube-scheduler tries the pod again."
)
_EVICTED_AGAIN = (
    "A NoExecute taint on a device will evict a pod that is placed on it here, and the next pod "
    "may get the same device. A toleration keeps a pod only from 1.35, and only if it names the "
    "effect and has no tolerationSeconds."
)
_BROKEN_RULES = (
    "In 1.36 up to 1.36.2, kube-scheduler either crashes on a DeviceTaintRule or ignores it. "
    "Here the rules apply as they are meant to."
)
_CLAIM_QUOTA = (
    "A ResourceQuota limits device claims, and may refuse the one that kube-scheduler makes for a "
    "pod's extended resources. That claim is charged here, but never refused."
)
_CLAIM_LIMITS = ("resourceclaims.resource.k8s.io", ".deviceclass.resource.k8s.io/devices")


def post_about_devices(initial: InitialState, notices: Notices) -> None:
    if not initial.catalog.of_kind(ResourceSlice.__name__):
        return
    for key in evictable_for_devices(initial.first_snapshot):
        notices.post_about(
            "DeviceEviction",
            "A NoExecute taint on their devices will evict ",
            key,
            ". They are left running here, with their room and their devices.",
        )


def rules_about_devices(initial: InitialState, snapshot: Snapshot) -> Iterator[Rule]:
    yield from _rules_about_balance(initial, snapshot)
    slices = initial.catalog.all(ResourceSlice)
    if not slices:
        return
    release = initial.release
    users = _Users(snapshot)
    rules = list(initial.catalog.of_kind(DeviceTaintRule.__name__))
    if rules and not heeds_taint_rules(release):
        rule = releases.Rule.DRA_DEVICE_TAINTS
        rule = releases.Rule.DRA_DEVICE_TAINT_RULES if release.has(rule) else rule
        text = f"DeviceTaintRule {listed(rules)} is left out, as it {what_it_needs(rule, release)}."
        yield Rule("GateOff", text, users.need_devices)
    elif rules and release.has(releases.Rule.TAINT_RULES_ARE_BROKEN):
        yield Rule("UnknownSchedulingField", _BROKEN_RULES, users.need_devices)
    devices = (device.details for each in slices for device in each.spec.devices)
    if has_binding_conditions(release) and any(each.binding_conditions for each in devices):
        yield Rule("BindingConditions", _PREPARED, users.need_devices)
    mixed = [each.name for each in slices if each.spec.shared_counters and each.spec.devices]
    needs = (releases.Rule.DRA_PARTITIONABLE_DEVICES, releases.Rule.FAULTY_POOLS_ARE_SKIPPED)
    if mixed and all(map(release.has, needs)):
        text = (
            f"Since 1.35, counters and devices must be in separate ResourceSlices. The driver is "
            f"taken to publish {listed(mixed)} anew in that way, or else it offers no device."
        )
        yield Rule("Assumed", text, users.need_devices)
    yield Rule("DeviceEviction", _EVICTED_AGAIN, users.will_be_evicted)
    yield Rule("Quota", _CLAIM_QUOTA, users.may_be_refused_a_claim)


def _rules_about_balance(initial: InitialState, snapshot: Snapshot) -> Iterator[Rule]:
    """NodeResourcesBalancedAllocation sets out to count devices, and lacks what that takes."""
    release = initial.release
    if not release.has(releases.Rule.BALANCE_CRASHES_ON_A_CLASS):
        return
    needs_devices = release.has(releases.Rule.BALANCE_CRASHES_ONLY_ON_DEVICES)
    for profile in initial.profiles.values():
        balancers = (p for p in profile.score if isinstance(p, NodeResourcesBalancedAllocation))
        for resource in (name for each in balancers for name in each.resources):
            device_class = backing_classes(snapshot).get(resource)
            if not device_class or (needs_devices and not device_class.spec.selectors):
                continue
            text = (
                f"kube-scheduler {release} can crash on scoring a pod, as its "
                f"NodeResourcesBalancedAllocation lists {resource}, which {device_class.title} "
                "names. Take it off that list. Here the pod is scored as it is meant to be."
            )
            bears_on = partial(_is_scored_for, profile.name, resource if needs_devices else "")
            yield Rule("SchedulerCrash", text, bears_on)


def _is_scored_for(profile: str, resource: str, pod: Pod) -> bool:
    """With no resource, any pod of the profile is."""
    return pod.scheduler == profile and (not resource or resource in requests_of(pod.spec))


class _Users(Forkable):
    """Tests of pods. They are methods, so that in a fork they read the fork."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot

    def need_devices(self, pod: Pod) -> bool:
        return bool(pod.spec.resource_claims) or self._has_backed_requests(pod)

    def will_be_evicted(self, pod: Pod) -> bool:
        return has_evicting_device(self._snapshot, pod)

    def may_be_refused_a_claim(self, pod: Pod) -> bool:
        if not self._has_backed_requests(pod):
            return False
        quotas = self._snapshot.catalog.within(ResourceQuota, pod.namespace)
        return any(name.endswith(_CLAIM_LIMITS) for quota in quotas for name in quota.hard)

    def _has_backed_requests(self, pod: Pod) -> bool:
        classes = backing_classes(self._snapshot)
        containers = (*pod.spec.init_containers, *pod.spec.containers) if classes else ()
        return any(name in classes for each in containers for name in each.resources.requests)
