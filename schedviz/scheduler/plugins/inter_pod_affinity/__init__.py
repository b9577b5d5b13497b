"""The InterPodAffinity plugin, put together from `filtering` and `scoring`."""

from schedviz.scheduler.plugins.inter_pod_affinity.filtering import AffinityFilter
from schedviz.scheduler.plugins.inter_pod_affinity.scoring import (
    AffinityScore,
    InterPodAffinityArgs,
)


class InterPodAffinity(AffinityFilter, AffinityScore):
    """Keeps pods near or away from other pods."""

    Args = InterPodAffinityArgs
    pod_fields = ("spec.affinity.podAffinity", "spec.affinity.podAntiAffinity", "metadata.labels")
