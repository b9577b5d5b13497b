"""Other weights for the scorers: a decision re-ranked under them, and a configuration that has them."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from schedviz.kube.config import KubeSchedulerConfiguration, PluginEntry, PluginSet, ProfileConfig
from schedviz.kube.errors import FieldError
from schedviz.kube.pods import DEFAULT_SCHEDULER
from schedviz.kube.releases.release import Release
from schedviz.scheduler.framework.plugin import PreScorePlugin, ScorePlugin
from schedviz.scheduler.framework.trace import Scores, Trace
from schedviz.scheduler.profile import build_profiles
from schedviz.scheduler.registry import built_in_scorers, installed_plugins

Weights = Mapping[str, int]  # 0 turns a scorer off.


def reweighted(trace: Trace, weights: Weights, turned_off: Iterable[Scores] = ()) -> Trace:
    """`turned_off` are the scores of plugins that took no part in the decision."""
    scores = (
        replace(each, weight=weights.get(each.plugin, each.weight))
        for each in (*trace.scores, *turned_off)
    )
    return replace(trace, scores=tuple(scores))


def weights_of(config: KubeSchedulerConfiguration, profile: str, release: Release) -> Weights:
    """Of a profile's scorers, with 0 for each that is turned off and needs only a weight to work."""
    disabled = _disabled_scorers(config, profile, release)
    all_on = with_weights(config, profile, dict.fromkeys(disabled, 1))
    try:
        built = build_profiles(all_on, installed_plugins(), [], release)[profile]
    except FieldError:
        return {}
    lacking = [
        each.name
        for each in built.score
        if isinstance(each, PreScorePlugin) and each not in built.pre_score
    ]
    weights = {each.name: built.weights[each.name] for each in built.score}
    kept = {name: weight for name, weight in weights.items() if name not in disabled}
    return kept | {name: 0 for name in disabled if name not in lacking}


def _disabled_scorers(
    config: KubeSchedulerConfiguration, profile: str, release: Release
) -> list[str]:
    score = _profiles_of(config).get(profile, ProfileConfig()).plugins.get("score", PluginSet())
    names = {each.name for each in score.disabled}
    if "*" in names:
        names.update(built_in_scorers(release))
    names -= {each.name for each in score.enabled}
    return [
        name
        for name, kind in installed_plugins().items()
        if name in names and issubclass(kind, ScorePlugin) and kind.scores_in(release)
    ]


def with_weights(
    config: KubeSchedulerConfiguration, profile: str, weights: Weights
) -> KubeSchedulerConfiguration:
    """They go under `score`, which overrides `multiPoint` and leaves each plugin's filter alone."""
    profiles = _profiles_of(config)
    old = profiles.get(profile, ProfileConfig(profile))
    score = old.plugins.get("score", PluginSet())
    enabled = {each.name: each for each in score.enabled if each.name not in weights}
    enabled |= {name: PluginEntry(name, weight) for name, weight in weights.items() if weight}
    disabled = {each.name: each for each in score.disabled if each.name not in weights}
    disabled |= {name: PluginEntry(name) for name, weight in weights.items() if not weight}
    score = PluginSet(tuple(enabled.values()), tuple(disabled.values()))
    profiles[profile] = replace(old, plugins=old.plugins | {"score": score})
    named = (replace(each, scheduler_name=name) for name, each in profiles.items())
    return replace(config, profiles=tuple(named))


def _profiles_of(config: KubeSchedulerConfiguration) -> dict[str, ProfileConfig]:
    return {each.scheduler_name or DEFAULT_SCHEDULER: each for each in config.profiles}
