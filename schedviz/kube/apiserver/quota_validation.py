"""The API server's checks of a ResourceQuota. A misspelt limit would otherwise limit nothing."""

from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.objects import ResourceQuota

_COMPUTE = tuple(
    f"{side}{name}" for side in ("", "requests.", "limits.") for name in ("cpu", "memory")
)
_COUNTS = (
    "pods",
    "configmaps",
    "persistentvolumeclaims",
    "replicationcontrollers",
    "resourcequotas",
    "secrets",
    "services",
    "services.loadbalancers",
    "services.nodeports",
)
_DISKS = ("ephemeral-storage", "limits.ephemeral-storage")
_STANDARD = (*_COMPUTE, *_COUNTS, *_DISKS, "requests.storage", "requests.ephemeral-storage")
_HUGE_PAGES = ("hugepages-", "requests.hugepages-")
_WITH_VALUES = ("PriorityClass", "VolumeAttributesClass")
_SUPPORTED = {
    "BestEffort": ("pods",),
    "VolumeAttributesClass": ("persistentvolumeclaims", "requests.storage"),
}
_OPPOSITES = (("Terminating", "NotTerminating"), ("BestEffort", "NotBestEffort"))


def check_quota(quota: ResourceQuota) -> None:
    for name in quota.hard:
        if "/" not in name and name not in _STANDARD and not name.startswith(_HUGE_PAGES):
            hint = did_you_mean(name, _STANDARD)
            raise FieldError("spec.hard", f"a quota cannot limit {quoted(name)}{hint}")
    for scope in quota.scopes:
        name = scope.scope_name
        if name not in _WITH_VALUES and scope.operator != "Exists":
            raise FieldError("spec.scopeSelector", f"the operator for {name} must be Exists")
        if bool(scope.values) != scope.operator.endswith("In"):
            needs = "takes no values" if scope.values else "needs values"
            raise FieldError("spec.scopeSelector", f"the operator {scope.operator} {needs}")
        supported = _SUPPORTED.get(name, ("pods", *_COMPUTE))
        for resource in quota.hard:
            if "/" not in resource and resource not in supported:
                raise FieldError(
                    "spec.hard", f"a quota with the scope {name} cannot limit {resource}"
                )
    for pair in _OPPOSITES:
        if quota.spec and set(pair) <= set(quota.spec.scopes):
            raise FieldError("spec.scopes", f"no pod is both {pair[0]} and {pair[1]}")
