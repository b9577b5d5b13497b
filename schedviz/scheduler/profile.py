"""Turns a KubeSchedulerConfiguration into profiles: the plugins at each extension point."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from schedviz import allowance
from schedviz.kube.apiserver.decoding import decode, did_you_mean
from schedviz.kube.config import KubeSchedulerConfiguration, PluginEntry, PluginSet, ProfileConfig
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.pods import DEFAULT_SCHEDULER
from schedviz.kube.releases.release import Release
from schedviz.scheduler.framework import plugin as points
from schedviz.scheduler.framework.plugin import Plugin
from schedviz.scheduler.registry import Registry, default_plugins, installed_plugins

if TYPE_CHECKING:
    from schedviz.scheduler.extenders.extender import Extender

_POINTS: dict[str, type[Plugin]] = {
    "preEnqueue": points.PreEnqueuePlugin,
    "queueSort": points.QueueSortPlugin,
    "preFilter": points.PreFilterPlugin,
    "filter": points.FilterPlugin,
    "postFilter": points.PostFilterPlugin,
    "preScore": points.PreScorePlugin,
    "score": points.ScorePlugin,
    "reserve": points.ReservePlugin,
    "permit": points.PermitPlugin,
    "preBind": points.PreBindPlugin,
    "bind": points.BindPlugin,
    "postBind": points.PostBindPlugin,
}
# These serve only Kubernetes' own pod groups, which are not played. What they hold is accepted.
_POD_GROUP_POINTS = ("placementGenerate", "placementScore")
# No pod can be scheduled without these points, so one that an unknown plugin held gets a stand-in.
_FALLBACKS = {"queueSort": "PrioritySort", "bind": "DefaultBinder"}


@dataclass(frozen=True)
class Profile:
    """One scheduler name's plugins at each extension point, with their weights and its extenders."""

    name: str
    pre_enqueue: list[points.PreEnqueuePlugin]
    queue_sort: points.QueueSortPlugin
    pre_filter: list[points.PreFilterPlugin]
    filter: list[points.FilterPlugin]
    post_filter: list[points.PostFilterPlugin]
    pre_score: list[points.PreScorePlugin]
    score: list[points.ScorePlugin]
    reserve: list[points.ReservePlugin]
    permit: list[points.PermitPlugin]
    pre_bind: list[points.PreBindPlugin]
    bind: list[points.BindPlugin]
    post_bind: list[points.PostBindPlugin]
    weights: dict[str, int]
    extenders: list["Extender"]
    plugins: dict[str, Plugin]  # All of the above, by name.
    # None unless sampling is asked for; 0 lets kube-scheduler choose.
    sample_percentage: int | None
    unknown_plugins: list[str]
    dropped_sorter: bool

    @cached_property
    def filters_but(self) -> Callable[[tuple[str, ...]], list[points.FilterPlugin]]:
        """Those that are left once the named ones have skipped. Callers share the list."""
        return lru_cache(256)(lambda names: [p for p in self.filter if p.name not in names])

    @cached_property
    def scorers_but(self) -> Callable[[tuple[str, ...]], list[points.ScorePlugin]]:
        """The same, for Score."""
        return lru_cache(256)(lambda names: [p for p in self.score if p.name not in names])

    @cached_property
    def scorer_names_but(self) -> Callable[[tuple[str, ...]], tuple[str, ...]]:
        return lru_cache(256)(lambda names: tuple(p.name for p in self.scorers_but(names)))


def build_extenders(config: KubeSchedulerConfiguration) -> list["Extender"]:
    """Ignorable ones come last, as upstream. Raises FieldError."""
    if not config.extenders:
        return []
    from schedviz.scheduler.extenders.extender import Extender

    extenders = []
    for index, written in enumerate(config.extenders):
        try:
            extenders.append(Extender(written, index + 1))
        except FieldError as error:
            raise error.under(f"extenders[{index}]") from None
    return sorted(extenders, key=lambda extender: extender.config.ignorable)


def build_profiles(
    config: KubeSchedulerConfiguration,
    registry: Registry,
    extenders: list["Extender"],
    release: Release,
) -> dict[str, Profile]:
    """Profiles by scheduler name, with fresh plugins. Raises FieldError."""
    profiles: dict[str, Profile] = {}
    for index, written in enumerate(config.profiles):
        allowance.check()
        try:
            if not written.scheduler_name and len(config.profiles) > 1:
                raise FieldError("schedulerName", "each of several profiles needs a name")
            profile = _ProfileBuilder(written, registry, config, release).build(extenders)
            if profile.name in profiles:
                raise FieldError("schedulerName", f"two profiles are named {quoted(profile.name)}")
            if any(p.queue_sort.name != profile.queue_sort.name for p in profiles.values()):
                raise FieldError("plugins.queueSort", "all profiles must have the same plugin here")
        except FieldError as error:
            raise error.under(f"profiles[{index}]") from None
        profiles[profile.name] = profile
    if DEFAULT_SCHEDULER not in profiles:
        builder = _ProfileBuilder(ProfileConfig(), registry, config, release)
        profiles[DEFAULT_SCHEDULER] = builder.build(extenders)
    return profiles


def without_unknown_args(config: KubeSchedulerConfiguration) -> KubeSchedulerConfiguration:
    """Arguments of plugins that we lack are of no use, and some hold credentials."""

    def prune(profile: ProfileConfig) -> ProfileConfig:
        kept = (
            c if c.name in installed_plugins() else replace(c, args={})
            for c in profile.plugin_config
        )
        return replace(profile, plugin_config=tuple(kept))

    return replace(config, profiles=tuple(map(prune, config.profiles)))


class _ProfileBuilder:
    def __init__(
        self,
        written: ProfileConfig,
        registry: Registry,
        config: KubeSchedulerConfiguration,
        release: Release,
    ) -> None:
        self._written = written
        self._registry = registry
        self._config = config
        self._release = release
        self._check_names()
        self._multi_point = _merge_with_defaults(self._set("multiPoint"), release)
        named = (entry.name for each in written.plugins.values() for entry in each.enabled)
        self._unknown = sorted(set(named) - set(registry))
        self._instances: dict[str, Plugin] = {}

    def build(self, extenders: list["Extender"]) -> Profile:
        for each in self._written.plugin_config:
            if each.name in self._registry:
                self._instance(each.name)
        at = {point: self._plugins_at(point) for point in _POINTS}
        # Enabling a plugin that can sort, and leaving the default on, is an easy mistake to forgive.
        dropped_sorter = len(at["queueSort"]) == 2 and not self._set("queueSort").enabled
        if dropped_sorter:
            at["queueSort"] = [
                each for each in at["queueSort"] if each.name != _FALLBACKS["queueSort"]
            ]
        if len(at["queueSort"]) != 1:
            raise FieldError("plugins.queueSort", "exactly one plugin must be enabled here")
        if not at["bind"]:
            raise FieldError("plugins.bind", "at least one plugin must be enabled here")
        weighted = (*self._multi_point, *self._set("score").enabled)
        percentage = self._written.percentage_of_nodes_to_score
        return Profile(
            name=self._written.scheduler_name or DEFAULT_SCHEDULER,
            pre_enqueue=at["preEnqueue"],
            queue_sort=at["queueSort"][0],
            pre_filter=at["preFilter"],
            filter=at["filter"],
            post_filter=at["postFilter"],
            pre_score=at["preScore"],
            score=at["score"],
            reserve=at["reserve"],
            permit=at["permit"],
            pre_bind=at["preBind"],
            bind=at["bind"],
            post_bind=at["postBind"],
            weights={entry.name: entry.weight or 1 for entry in weighted},
            extenders=extenders,
            plugins=self._instances | {extender.name: extender for extender in extenders},
            dropped_sorter=dropped_sorter,
            sample_percentage=(
                self._config.percentage_of_nodes_to_score if percentage is None else percentage
            ),
            unknown_plugins=self._unknown,
        )

    def _set(self, point: str) -> PluginSet:
        return self._written.plugins.get(point, PluginSet())

    def _check_names(self) -> None:
        known = [*_POINTS, *_POD_GROUP_POINTS, "multiPoint"]
        for point, plugins in self._written.plugins.items():
            if point not in known:
                cause = f"unknown extension point{did_you_mean(point, known)}"
                raise FieldError(f"plugins.{point}", cause)
            _refuse_repeats([entry.name for entry in plugins.enabled], f"plugins.{point}.enabled")
        _refuse_repeats([each.name for each in self._written.plugin_config], "pluginConfig")

    def _extends(self, name: str, point: str) -> bool:
        kind = self._registry.get(name)
        if kind and issubclass(kind, points.ScorePlugin) and point in ("preScore", "score"):
            return issubclass(kind, _POINTS[point]) and kind.scores_in(self._release)
        return kind is not None and issubclass(kind, _POINTS[point])

    def _plugins_at(self, point: str) -> list[Any]:
        own = [entry.name for entry in self._set(point).enabled]
        for index, name in enumerate(own):
            kind = self._registry.get(name)
            if kind and not self._extends(name, point) and point not in kind.idle_at:
                cause = f"{name} is not a {point} plugin"
                raise FieldError(f"plugins.{point}.enabled[{index}].name", cause)
        disabled = {entry.name for entry in self._set(point).disabled}
        shared = [e.name for e in self._multi_point if not disabled & {e.name, "*"}]
        ordered = dict.fromkeys([*(name for name in own if name in shared), *shared, *own])
        names = [name for name in ordered if self._extends(name, point)]
        if not names and point in _FALLBACKS and ordered.keys() & self._unknown:
            names = [_FALLBACKS[point]]
        return [self._instance(name) for name in names]

    def _instance(self, name: str) -> Plugin:
        if name not in self._instances:
            configs = enumerate(self._written.plugin_config)
            index, args = next(((i, c.args) for i, c in configs if c.name == name), (0, {}))
            args = {key: value for key, value in args.items() if key not in ("apiVersion", "kind")}
            if name == "NodeResourcesFit" and (managed := _ignored_by_scheduler(self._config)):
                args["ignoredResources"] = managed  # Upstream overwrites the configured list.
            kind = self._registry[name]
            try:
                self._instances[name] = kind(decode(args, kind.Args))
                self._instances[name].check_args(self._release)
            except FieldError as error:
                raise error.under(f"pluginConfig[{index}].args") from None
            except Exception as error:
                raise FieldError("plugins", f"{name} failed to start: {error!r}") from error
        return self._instances[name]


def _ignored_by_scheduler(config: KubeSchedulerConfiguration) -> list[str]:
    managed = (resource for each in config.extenders for resource in each.managed_resources)
    return [resource.name for resource in managed if resource.ignored_by_scheduler]


def _merge_with_defaults(written: PluginSet, release: Release) -> list[PluginEntry]:
    """A default that is listed again keeps its place, but not its weight."""
    disabled = {entry.name for entry in written.disabled}
    kept = {e.name: e for e in default_plugins(release) if not disabled & {e.name, "*"}}
    return list((kept | {entry.name: entry for entry in written.enabled}).values())


def _refuse_repeats(names: list[str], path: str) -> None:
    seen = set()
    for index, name in enumerate(names):
        if name in seen:
            raise FieldError(f"{path}[{index}].name", f"{quoted(name)} is listed twice")
        seen.add(name)
