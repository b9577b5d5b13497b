"""Rewrites a scheduler configuration of an earlier release in today's plugins and weights."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from schedviz.kube.config import (
    KubeSchedulerConfiguration,
    PluginConfig,
    PluginEntry,
    PluginSet,
    ProfileConfig,
)

# These versions gave every scorer but PodTopologySpread a weight of 1.
EVENLY_WEIGHTED = ("v1alpha2", "v1beta1", "v1beta2")

_SINCE_RAISED = ("TaintToleration", "NodeAffinity", "InterPodAffinity")
# The disks that these counted have moved to CSI drivers, and NodeVolumeLimits counts them.
_DISK_LIMITS = ("EBSLimits", "GCEPDLimits", "AzureDiskLimits", "CinderLimits")
_FIT = "NodeResourcesFit"
_LEAST_ALLOCATED = "NodeResourcesLeastAllocated"
_STRATEGIES = {
    _LEAST_ALLOCATED: "LeastAllocated",
    "NodeResourcesMostAllocated": "MostAllocated",
    "RequestedToCapacityRatio": "RequestedToCapacityRatio",
}


def as_current(config: KubeSchedulerConfiguration, version: str) -> KubeSchedulerConfiguration:
    """A removed plugin with no exact successor stays, and so gets a notice of its own."""
    profiles = [_without_disk_limits(profile) for profile in config.profiles]
    if version in EVENLY_WEIGHTED:
        profiles = [_evenly_weighted(profile) for profile in profiles or [ProfileConfig()]]
    if version in ("v1alpha2", "v1beta1"):
        profiles = [_with_scoring_strategy(profile) for profile in profiles]
    return replace(config, profiles=tuple(profiles))


def _names(entries: Iterable[PluginEntry]) -> set[str]:
    return {entry.name for entry in entries}


def _with_set(profile: ProfileConfig, point: str, plugins: PluginSet) -> ProfileConfig:
    return replace(profile, plugins=profile.plugins | {point: plugins})


def _without_disk_limits(profile: ProfileConfig) -> ProfileConfig:
    for point, plugins in profile.plugins.items():
        enabled = tuple(entry for entry in plugins.enabled if entry.name not in _DISK_LIMITS)
        profile = _with_set(profile, point, replace(plugins, enabled=enabled))
    return profile


def _evenly_weighted(profile: ProfileConfig) -> ProfileConfig:
    shared = profile.plugins.get("multiPoint", PluginSet())
    written = _names((*shared.enabled, *shared.disabled))
    lowered = (PluginEntry(name, 1) for name in _SINCE_RAISED if not written & {name, "*"})
    return _with_set(profile, "multiPoint", replace(shared, enabled=(*shared.enabled, *lowered)))


def _with_scoring_strategy(profile: ProfileConfig) -> ProfileConfig:
    """Each strategy of NodeResourcesFit was a plugin, and NodeResourcesFit only filtered."""
    score = profile.plugins.get("score", PluginSet())
    if _FIT in _names(score.enabled):
        return profile
    active = [entry for entry in score.enabled if entry.name in _STRATEGIES]
    is_default_off = _names(score.disabled) & {_LEAST_ALLOCATED, "*"}
    if not is_default_off and _LEAST_ALLOCATED not in _names(active):
        active.insert(0, PluginEntry(_LEAST_ALLOCATED, 1))
    if not active:
        disabled = (*score.disabled, PluginEntry(_FIT))
        return _with_set(profile, "score", replace(score, disabled=disabled))
    chosen = active[0]
    enabled = (PluginEntry(_FIT, chosen.weight), *(e for e in score.enabled if e is not chosen))
    args = {each.name: each.args for each in profile.plugin_config}
    strategy = _strategy(chosen.name, args.get(chosen.name, {}))
    fit = PluginConfig(_FIT, args.get(_FIT, {}) | {"scoringStrategy": strategy})
    others = (each for each in profile.plugin_config if each.name not in (_FIT, chosen.name))
    profile = replace(profile, plugin_config=(*others, fit))
    return _with_set(profile, "score", replace(score, enabled=enabled))


def _strategy(plugin: str, args: dict[str, Any]) -> dict[str, Any]:
    strategy: dict[str, Any] = {"type": _STRATEGIES[plugin]}
    if "resources" in args:
        strategy["resources"] = args["resources"]
    if "shape" in args:
        strategy["requestedToCapacityRatio"] = {"shape": args["shape"]}
    return strategy
