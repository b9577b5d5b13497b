"""KubeSchedulerConfiguration, as written. The scheduler package turns it into profiles."""

from typing import Any, ClassVar

from schedviz.kube.meta import Count, Model, Object, Percentage, StrictModel


class PluginEntry(StrictModel, frozen=True):
    name: str
    weight: Count = 0


class PluginSet(StrictModel, frozen=True):
    enabled: tuple[PluginEntry, ...] = ()
    disabled: tuple[PluginEntry, ...] = ()


class PluginConfig(StrictModel, frozen=True):
    name: str
    args: dict[str, Any] = {}


class ProfileConfig(StrictModel, frozen=True):
    scheduler_name: str = ""
    percentage_of_nodes_to_score: Percentage | None = None
    plugins: dict[str, PluginSet] = {}
    plugin_config: tuple[PluginConfig, ...] = ()


class Extender(Model, frozen=True):
    filter_verb: str = ""
    prioritize_verb: str = ""
    preempt_verb: str = ""


class KubeSchedulerConfiguration(Object, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("kubescheduler.config.k8s.io",)
    namespaced: ClassVar[bool] = False

    percentage_of_nodes_to_score: Percentage = 0
    profiles: tuple[ProfileConfig, ...] = ()
    extenders: tuple[Extender, ...] = ()
