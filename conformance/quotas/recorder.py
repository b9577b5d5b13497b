"""Plays cases on a real API server, with the quota controller to count what exists."""

from collections.abc import Iterable
from functools import partial

from conformance.objects import Object, namespace_of, new
from conformance.quotas.generator import SHARED, Case
from conformance.recorder.api import Api
from conformance.recorder.waiting import wait_for
from conformance.workloads.controlplane import ManagedPlane

_KINDS = ("Pod", "PersistentVolumeClaim", "ResourceClaim", "Service", "Deployment", "Job")
_POLICIES = ("ResourceQuota", "LimitRange")


class _QuotaPlane(ManagedPlane):
    """No controller but the quota's may make or change an object."""

    idle_admission = "ServiceAccount,TaintNodesByCondition,StorageObjectInUseProtection"
    controllers = ("resourcequota", "serviceaccount")


def record(cases: Iterable[Case]) -> Object:
    cases = list(cases)
    with _QuotaPlane.start() as plane:
        api = plane.api
        for obj in SHARED:
            api.create(obj)
        for case in cases:
            for obj in (new("Namespace", case.namespace), *case.existing, *case.policies):
                api.create(obj)
        # The controller starts last, so that its first count sees every object as it will stay.
        with plane.controllers_and_scheduler():
            wait_for(partial(_are_counted, api), "status of every quota", 120)
        version = api.call("GET", "/version")["gitVersion"]
        return {"kubernetes": version, "cases": [_tried(api, case) for case in cases]}


def _are_counted(api: Api) -> bool:
    return all(quota["status"].get("hard") for quota in api.items("ResourceQuota"))


def _tried(api: Api, case: Case) -> Object:
    objects = [obj for kind in (*_KINDS, *_POLICIES) for obj in api.items(kind, case.namespace)]
    for obj in objects:
        obj["metadata"].pop("managedFields", None)
    tried = [{"object": obj, "refusal": api.refusal_of(obj)} for obj in case.candidates]
    # Validation comes first, so no quota is asked about one that a LimitRange makes invalid.
    tried = [each for each in tried if " is invalid: " not in each["refusal"]]
    return {"namespace": namespace_of(objects[0]), "objects": objects, "candidates": tried}
