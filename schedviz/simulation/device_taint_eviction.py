"""The pods that the device taint eviction controller would evict."""

from schedviz.kube.devices import AllocatedDevice, DeviceTaint, DeviceTaintRule, ResourceClaim
from schedviz.kube.pods import Pod
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.plugins.dynamic_resources.claims import other_consumers
from schedviz.scheduler.plugins.dynamic_resources.holdings import id_of, results_of
from schedviz.scheduler.plugins.dynamic_resources.inventory import inventory_of
from schedviz.scheduler.state.snapshot import Snapshot


def evictable_for_devices(snapshot: Snapshot) -> dict[str, Pod]:
    """By key, the pods on nodes whose devices have a NoExecute taint that they do not outlast."""
    users = (
        snapshot.pod(f"{claim.namespace}/{consumer.name}")
        for claim in snapshot.catalog.all(ResourceClaim)
        for consumer in claim.status.reserved_for
    )
    pods = map(snapshot.as_object, filter(None, users))
    return {
        pod.key: pod
        for pod in pods
        if pod.spec.node_name and not pod.terminating and has_evicting_device(snapshot, pod)
    }


def has_evicting_device(snapshot: Snapshot, pod: Pod) -> bool:
    """Upstream passes over the claim that stands for a pod's extended resources."""
    if not snapshot.release.has(Rule.DRA_DEVICE_TAINTS):
        return False
    names = filter(None, map(pod.device_claim_name, pod.spec.resource_claims))
    claims = (snapshot.catalog.get(ResourceClaim, name, pod.namespace) for name in names)
    return any(
        not _stays_under(taint, result)
        for claim in filter(None, claims)
        if other_consumers(claim, pod) != claim.status.reserved_for
        for result in results_of(claim)
        for taint in _evicting_taints(snapshot, result)
    )


def _evicting_taints(snapshot: Snapshot, result: AllocatedDevice) -> list[DeviceTaint]:
    device = inventory_of(snapshot).devices.get(id_of(result))
    return [
        taint
        for taint, rule in (device.taints if device else {}).items()
        if taint.effect == "NoExecute" and not _is_passed_over(snapshot, rule)
    ]


def _is_passed_over(snapshot: Snapshot, name: str) -> bool:
    """Whether the controller finds no device for the DeviceTaintRule of that name."""
    rule = snapshot.catalog.get(DeviceTaintRule, name)
    lacks_selector = bool(rule and rule.spec and not rule.spec.device_selector)
    return lacks_selector and snapshot.release.has(Rule.EVICTING_RULES_NEED_A_SELECTOR)


def _stays_under(taint: DeviceTaint, result: AllocatedDevice) -> bool:
    """A toleration must name the effect, and a time limit only puts the eviction off."""
    return any(
        each.effect == "NoExecute" and each.tolerates(taint) and each.toleration_seconds is None
        for each in result.tolerations
    )
