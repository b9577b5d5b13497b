"""The scheduler configurations that a tray can switch to."""

from typing import Any

from msgspec.structs import replace

from schedviz.inputs.bundle import Bundle
from schedviz.kube.config import KubeSchedulerConfiguration, PluginConfig, ProfileConfig
from schedviz.kube.errors import InputError, quoted
from schedviz.kube.pods import DEFAULT_SCHEDULER
from schedviz.words import listed

STRATEGIES = {
    "MostAllocated": "fills the fullest nodes first",
    "LeastAllocated": "spreads pods over the emptiest nodes",
}
_FIT = "NodeResourcesFit"


def configuration_in(bundle: Bundle) -> KubeSchedulerConfiguration:
    return next(iter(bundle.of(KubeSchedulerConfiguration)), KubeSchedulerConfiguration())


def other_profiles(config: KubeSchedulerConfiguration) -> list[str]:
    return [name for name in _profiles_of(config) if name != DEFAULT_SCHEDULER]


def strategy_of(config: KubeSchedulerConfiguration) -> str:
    """How the default scheduler scores nodes by their resources."""
    profile = _profiles_of(config).get(DEFAULT_SCHEDULER, ProfileConfig())
    strategy = _arguments_of_fit(profile).get("scoringStrategy") or {}
    return str(strategy.get("type") or "LeastAllocated")


def switched(config: KubeSchedulerConfiguration, name: str) -> KubeSchedulerConfiguration:
    """The default scheduler gets that strategy, or works as that profile does. Raises InputError."""
    profiles = _profiles_of(config)
    if name in profiles:
        default = profiles[name]
    elif name in STRATEGIES:
        default = _with_strategy(profiles.get(DEFAULT_SCHEDULER, ProfileConfig()), name)
    else:
        known = listed([*STRATEGIES, *other_profiles(config)], 8, joint="or")
        raise InputError(f"no strategy or profile is named {quoted(name)}. Choose {known}")
    profiles[DEFAULT_SCHEDULER] = default
    named = (replace(each, scheduler_name=own) for own, each in profiles.items())
    return replace(config, profiles=tuple(named))


def _profiles_of(config: KubeSchedulerConfiguration) -> dict[str, ProfileConfig]:
    profiles = config.profiles or (ProfileConfig(),)
    return {each.scheduler_name or DEFAULT_SCHEDULER: each for each in profiles}


def _arguments_of_fit(profile: ProfileConfig) -> dict[str, Any]:
    return next((each.args for each in profile.plugin_config if each.name == _FIT), {})


def _with_strategy(profile: ProfileConfig, name: str) -> ProfileConfig:
    """The resources keep their weights."""
    arguments = _arguments_of_fit(profile)
    old = arguments.get("scoringStrategy") or {}
    strategy = {"type": name} | {key: old[key] for key in old.keys() & {"resources"}}
    fit = PluginConfig(_FIT, arguments | {"scoringStrategy": strategy})
    others = (each for each in profile.plugin_config if each.name != _FIT)
    return replace(profile, plugin_config=(*others, fit))
