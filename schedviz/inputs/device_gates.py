"""The feature gates of devices that an input's objects prove to be on."""

from schedviz.inputs.bundle import Bundle
from schedviz.kube import devices
from schedviz.kube.apiserver.gated_fields import unheeded_uses
from schedviz.kube.releases.release import Release, can_be_set
from schedviz.kube.releases.rules import Rule
from schedviz.kube.releases.version import Version

_KINDS = (
    devices.DeviceClass,
    devices.ResourceSlice,
    devices.ResourceClaim,
    devices.ResourceClaimTemplate,
    devices.DeviceTaintRule,
)


def proven_gates(bundle: Bundle, played: Version, cluster: Version | None) -> dict[str, bool]:
    """Those that the played release has off by default.

    An API server keeps no field whose gate is off. So an observed one that the cluster's release
    lacks by default shows that someone turned its gate on.
    """
    found = [entry.object for entry in bundle.entries_of(*_KINDS)]
    if not any(isinstance(each, devices.ResourceSlice) for each in found):
        return {}
    own = Release.nearest(cluster or played)
    observed = [each for each in found if each.observed]
    rules = {use.field.rule for each in observed for use in unheeded_uses(each, own)}
    if any(isinstance(each, devices.DeviceTaintRule) for each in observed):
        rules |= {Rule.DRA_DEVICE_TAINTS, Rule.DRA_DEVICE_TAINT_RULES}
    rules = {rule for rule in rules if not own.has(rule)} | {Rule.DYNAMIC_RESOURCE_ALLOCATION}
    off = rules - Release.nearest(played).rules
    return dict.fromkeys(sorted(r.value.gate for r in off if can_be_set(r.value, played)), True)
