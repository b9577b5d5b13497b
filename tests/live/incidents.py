"""Pods and workloads in the states that an incident takes them through."""

from tests.builders import observed, pod

REFUSAL = "0/2 nodes are available: 2 Insufficient cpu."


def waiting(name, time, cpu="1", **status):
    created = {"creationTimestamp": time.isoformat()}
    return pod(name, cpu, metadata=created, status={"phase": "Pending"} | status)


def refused(name, time, cpu="9"):
    """One that the cluster's scheduler has marked Unschedulable."""
    condition = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable"}
    return waiting(name, time, cpu, conditions=[condition | {"message": REFUSAL}])


def bound(name, node, cpu="1"):
    return observed(pod(name, cpu, on=node, status={"phase": "Running"}))


def over_quota(owner):
    message = 'pods "x" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=2, limited: pods=2'
    failure = {"type": "ReplicaFailure", "status": "True", "reason": "FailedCreate"}
    return owner | {"status": {"conditions": [failure | {"message": message}]}}
