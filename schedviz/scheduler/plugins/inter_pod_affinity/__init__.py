"""Keeps pods near or away from other pods."""

from schedviz.scheduler.plugins.inter_pod_affinity.filtering import AffinityFilter
from schedviz.scheduler.plugins.inter_pod_affinity.scoring import (
    AffinityScore,
    InterPodAffinityArgs,
)


class InterPodAffinity(AffinityFilter, AffinityScore):
    title = "Pod affinity"
    Args = InterPodAffinityArgs
    pod_fields = ("spec.affinity.podAffinity", "spec.affinity.podAntiAffinity", "metadata.labels")
