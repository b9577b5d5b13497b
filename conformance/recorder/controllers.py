"""Stand-ins for the controllers that make a pod's claims, prepare devices and keep budgets."""

from conformance.objects import Object, name_of, namespace_of, new
from conformance.recorder.api import Api
from conformance.recorder.waiting import RecordingError


def create_claims(api: Api, pod: Object) -> list[Object]:
    """Make the ephemeral volume claims and templated device claims of a created pod."""
    return _volume_claims(api, pod) + _device_claims(api, pod)


def _volume_claims(api: Api, pod: Object) -> list[Object]:
    return [
        _create_owned(
            api, pod, "PersistentVolumeClaim", volume, volume["ephemeral"]["volumeClaimTemplate"]
        )
        for volume in pod["spec"].get("volumes", [])
        if "ephemeral" in volume
    ]


def _device_claims(api: Api, pod: Object) -> list[Object]:
    claims = {}
    for entry in pod["spec"].get("resourceClaims", []):
        name = entry.get("resourceClaimTemplateName")
        if name and (template := api.find("ResourceClaimTemplate", name, namespace_of(pod))):
            claims[entry["name"]] = _create_owned(
                api, pod, "ResourceClaim", entry, template["spec"]
            )
    if claims:
        statuses = [{"name": name, "resourceClaimName": name_of(c)} for name, c in claims.items()]
        api.patch_status(pod, {"resourceClaimStatuses": statuses})
    return list(claims.values())


def _create_owned(api: Api, pod: Object, kind: str, entry: Object, template: Object) -> Object:
    claim = new(kind, f"{name_of(pod)}-{entry['name']}", namespace_of(pod), spec=template["spec"])
    claim["apiVersion"] = api.version_of(kind)
    owner = {"apiVersion": "v1", "kind": "Pod", "name": name_of(pod), "controller": True}
    claim["metadata"]["ownerReferences"] = [owner | {"uid": pod["metadata"]["uid"]}]
    return api.create(claim)


def prepare_devices(api: Api, namespace: str) -> None:
    """Report the binding conditions of newly allocated devices as met, as their driver would."""
    met = {"status": "True", "reason": "Met", "lastTransitionTime": "2025-04-01T00:00:00Z"}
    for claim in api.items("ResourceClaim", namespace):
        status = claim["status"]
        results = status.get("allocation", {}).get("devices", {}).get("results", [])
        reports = [
            {field: result[field] for field in ("driver", "pool", "device")}
            | {"conditions": [met | {"type": name} for name in result["bindingConditions"]]}
            for result in results
            if "bindingConditions" in result
        ]
        if reports and "devices" not in status:
            api.patch_status(claim, {"devices": reports})


def spend_budgets(api: Api, victim: Object) -> None:
    labels = victim["metadata"].get("labels", {}).items()
    for budget in api.items("PodDisruptionBudget", namespace_of(victim)):
        selector = budget["spec"].get("selector", {})
        if "matchExpressions" in selector:
            raise RecordingError("a budget can be recorded with matchLabels only")
        if selector and selector["matchLabels"].items() <= labels:
            left = max(0, budget["status"]["disruptionsAllowed"] - 1)
            api.patch_status(budget, {"disruptionsAllowed": left})
