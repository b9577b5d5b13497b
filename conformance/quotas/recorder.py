"""Plays cases on a real API server, with the quota controller to count what exists."""

from collections.abc import Iterable
from functools import partial

from conformance.objects import Object, namespace_of, new
from conformance.quotas.generator import SHARED, Case
from conformance.recorder.api import Api
from conformance.recorder.waiting import wait_for
from conformance.workloads.controlplane import ManagedPlane

_KINDS = ("Pod", "PersistentVolumeClaim", "ResourceClaim", "Service", "Deployment", "Job")
_DEVICES = "resource.k8s.io/v1"
_POLICIES = ("ResourceQuota", "LimitRange")


class _QuotaPlane(ManagedPlane):
    """No controller but the quota's may make or change an object."""

    idle_admission = "ServiceAccount,TaintNodesByCondition,StorageObjectInUseProtection"
    controllers = ("resourcequota", "serviceaccount")


def record(cases: Iterable[Case]) -> Object:
    cases = list(cases)
    with _QuotaPlane.start() as plane:
        api = plane.api
        api.discover(_KINDS)
        kinds = [kind for kind in _KINDS if kind != "ResourceClaim" or api.serves(_DEVICES)]
        cases = [each for case in cases if (each := _as_taken(api, case, kinds)).policies]
        for obj in SHARED:
            if api.serves(obj["apiVersion"]):
                api.create(obj)
        for case in cases:
            for obj in (new("Namespace", case.namespace), *case.existing, *case.policies):
                api.create(obj)
        # The controller starts last, so that its first count sees every object as it will stay.
        with plane.controllers_and_scheduler():
            wait_for(partial(_are_counted, api), "status of every quota", 120)
        version = api.call("GET", "/version")["gitVersion"]
        return {"kubernetes": version, "cases": [_tried(api, case, kinds) for case in cases]}


def _as_taken(api: Api, case: Case, kinds: list[str]) -> Case:
    """Less the kinds that the release lacks. It has no policies if it needs a scope that came later."""

    def served(objects: list[Object]) -> list[Object]:
        return [obj for obj in objects if obj["kind"] in kinds]

    elsewhere = (obj | {"metadata": {"name": "probe"}} for obj in case.policies)
    is_taken = not any("unsupported scope" in api.refusal_of(obj) for obj in elsewhere)
    return Case(
        case.namespace, served(case.existing), case.policies * is_taken, served(case.candidates)
    )


def _are_counted(api: Api) -> bool:
    return all(quota["status"].get("hard") for quota in api.items("ResourceQuota"))


def _tried(api: Api, case: Case, kinds: list[str]) -> Object:
    objects = [obj for kind in (*kinds, *_POLICIES) for obj in api.items(kind, case.namespace)]
    for obj in objects:
        obj["metadata"].pop("managedFields", None)
    tried = [{"object": obj, "refusal": api.refusal_of(obj)} for obj in case.candidates]
    # Validation comes first, so no quota is asked about one that a LimitRange makes invalid.
    tried = [each for each in tried if " is invalid: " not in each["refusal"]]
    return {"namespace": namespace_of(objects[0]), "objects": objects, "candidates": tried}
