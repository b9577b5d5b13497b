"""Other weights for the scorers: a decision re-ranked under them, and a configuration that has them."""

from collections.abc import Mapping

from msgspec.structs import replace

from schedviz.kube.config import KubeSchedulerConfiguration, PluginEntry, PluginSet, ProfileConfig
from schedviz.kube.pods import DEFAULT_SCHEDULER
from schedviz.scheduler.framework.trace import Trace

Weights = Mapping[str, int]  # 0 turns a scorer off.


def reweighted(trace: Trace, weights: Weights) -> Trace:
    scores = (replace(each, weight=weights.get(each.plugin, each.weight)) for each in trace.scores)
    return replace(trace, scores=tuple(scores))


def with_weights(
    config: KubeSchedulerConfiguration, profile: str, weights: Weights
) -> KubeSchedulerConfiguration:
    """They go under `score`, which overrides `multiPoint` and leaves each plugin's filter alone."""
    profiles = {each.scheduler_name or DEFAULT_SCHEDULER: each for each in config.profiles}
    old = profiles.get(profile, ProfileConfig(profile))
    score = old.plugins.get("score", PluginSet())
    enabled = {each.name: each for each in score.enabled if each.name not in weights}
    enabled |= {name: PluginEntry(name, weight) for name, weight in weights.items() if weight}
    disabled = {each.name: each for each in score.disabled}
    disabled |= {name: PluginEntry(name) for name, weight in weights.items() if not weight}
    score = PluginSet(tuple(enabled.values()), tuple(disabled.values()))
    profiles[profile] = replace(old, plugins=old.plugins | {"score": score})
    named = (replace(each, scheduler_name=name) for name, each in profiles.items())
    return replace(config, profiles=tuple(named))
