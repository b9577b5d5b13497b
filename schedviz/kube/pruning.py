"""Drops what the types let through but scheduling does not need."""

from msgspec.structs import replace

from schedviz.kube.pods import Pod, Volume

_CONDITIONS = ("PodScheduled", "Ready", "DisruptionTarget", "PodResizePending")


def prune_pod(pod: Pod) -> Pod:
    if pod.spec.volumes:
        # Every pod has a token volume with a random name, which would make replicas look unalike.
        volumes = tuple(volume for volume in pod.spec.volumes if volume != Volume(volume.name))
        pod = replace(pod, spec=replace(pod.spec, volumes=volumes))
    if pod.status.conditions:
        conditions = tuple(
            condition if condition.type == "PodScheduled" else replace(condition, message="")
            for condition in pod.status.conditions
            if condition.type in _CONDITIONS
        )
        pod = replace(pod, status=replace(pod.status, conditions=conditions))
    return pod
