"""Seeded random cases, by family. Each has one right answer, whatever upstream leaves to chance."""

from collections.abc import Callable
from functools import partial

from conformance.families.admission import Admission
from conformance.families.all_devices import AllDevices
from conformance.families.capacity import Capacity
from conformance.families.claims import Claims
from conformance.families.config import Config, Errors, Sampling
from conformance.families.declared_features import DeclaredFeatures
from conformance.families.device_features import (
    DeviceTaints,
    ExtendedResources,
    Partitions,
    Ranks,
    Shares,
)
from conformance.families.devices import Devices, FailingSelectors
from conformance.families.draft import Draft
from conformance.families.extenders import Extenders, PreemptingExtenders
from conformance.families.family import Family
from conformance.families.inline import Inline
from conformance.families.missing_drivers import MissingDrivers
from conformance.families.node_rules import Comparisons, NodeAffinity, Taints
from conformance.families.pod_rules import InterPod, Spread
from conformance.families.preemption import Nominated, Preemption, Terminating
from conformance.families.resize import PodLevelResize, Resize
from conformance.families.resources import Images, ImageVolumes, Ports, Resources
from conformance.families.retries import retries
from conformance.families.volumes import ContestedVolumes, Ephemeral, Volumes
from conformance.objects import Object

_CORE = (Resources, Images, Taints, NodeAffinity, Ports, Spread, InterPod)
_CROWDED = (3, 4)

FAMILIES: dict[str, Callable[[Draft], None]] = {
    "resources": Family((Resources,)),
    "taints": Family((Taints,)),
    "nodeaffinity": Family((NodeAffinity,)),
    "ports": Family((Ports,)),
    "spread": Family((Spread,), (Taints, NodeAffinity)),
    "interpod": Family((InterPod,)),
    "images": Family((Images,)),
    "admission": Family((Admission,), (Resources, Taints)),
    "config": Family((Config,), (Resources, Spread, InterPod, NodeAffinity)),
    "preemption": Family((Preemption,), (Ports, InterPod, Spread), pods_per_node=_CROWDED),
    "nominated": Family(
        (Terminating, Nominated), (Preemption, Ports), nodes=(3, 5), pods_per_node=(1.5, 4)
    ),
    "resize": Family((Resize,), pods_per_node=(1, 3)),
    "errors": Family((Errors,), (Taints, NodeAffinity, Ports, Spread, InterPod)),
    "volumes": Family((Volumes,)),
    "ephemeral": Family((Ephemeral,)),
    "volumepreemption": Family(
        (ContestedVolumes,), (Preemption,), nodes=(3, 5), pods_per_node=(2, 3)
    ),
    "inline": Family((Inline,), nodes=(3, 6), pods_per_node=(1, 3)),
    "capacity": Family((Capacity,), nodes=(3, 6), pods_per_node=(0, 1)),
    "devices": Family((Devices,)),
    "claims": Family((Claims,), (NodeAffinity,), pods_per_node=(0.5, 1)),
    "deviceranks": Family((Ranks,), nodes=(3, 5), pods_per_node=(0, 1)),
    "devicetaints": Family((DeviceTaints,), nodes=(3, 5), pods_per_node=(0, 1)),
    "partitions": Family((Partitions,), nodes=(2, 4), pods_per_node=(0, 1)),
    "shares": Family((Shares,), nodes=(2, 3), pods_per_node=(0, 1)),
    "extended": Family((ExtendedResources,), nodes=(4, 6), pods_per_node=(0, 1)),
    **{
        f"alldevices-1.{minor}": Family(
            (partial(AllDevices, minor=minor),), nodes=(3, 5), pods_per_node=(0, 1)
        )
        for minor in range(32, 37)
    },
    "selectorerrors": Family((FailingSelectors,), (Taints,)),
    "extenders": Family((Extenders,), (Taints, Images, Spread), nodes=(5, 9)),
    "extenderpreemption": Family(
        (Preemption, PreemptingExtenders), nodes=(4, 6), pods_per_node=(4, 5)
    ),
    "imagevolumes": Family((Images, ImageVolumes)),
    "declaredfeatures": Family((DeclaredFeatures,), (Taints, Preemption), nodes=(3, 6)),
    "comparisons": Family((Comparisons,), (Taints, Spread), nodes=(3, 7)),
    "podresize": Family((PodLevelResize,), pods_per_node=(1, 3)),
    "missingdrivers": Family((MissingDrivers,), (Preemption,), nodes=(2, 5)),
    "retries": retries,
    "mixed": Family((), (*_CORE, Admission, Config, Preemption, Volumes), pods_per_node=_CROWDED),
    "wide": Family((), _CORE, nodes=(110, 140)),
    "sampling": Family((Sampling,), (Spread,), nodes=(125, 180), pods_per_node=(0.3, 0.6)),
}


def families_for(version: str) -> list[str]:
    """All but those that are named for another release."""
    return [name for name in FAMILIES if version.startswith(f"v{name.partition('-')[2]}")]


def generate(family: str, seed: int) -> list[Object]:
    draft = Draft(f"{family}-{seed}")
    FAMILIES[family](draft)
    return draft.objects
