"""KubeSchedulerConfiguration, as written. The scheduler package turns it into profiles."""

from typing import Any, ClassVar

from msgspec.structs import replace

from schedviz.kube.credentials import clean_extender_url, clean_url
from schedviz.kube.meta import Count, Model, Object, Percentage, StrictModel


class PluginEntry(StrictModel, frozen=True):
    """A plugin's name and its score's weight."""

    name: str
    weight: Count = 0


class PluginSet(StrictModel, frozen=True):
    """The plugins enabled and disabled at one extension point."""

    enabled: tuple[PluginEntry, ...] = ()
    disabled: tuple[PluginEntry, ...] = ()


class PluginConfig(StrictModel, frozen=True):
    """One plugin's arguments."""

    name: str
    args: dict[str, Any] = {}


class ProfileConfig(StrictModel, frozen=True):
    """One scheduling profile, as written."""

    scheduler_name: str = ""
    percentage_of_nodes_to_score: Percentage | None = None
    plugins: dict[str, PluginSet] = {}
    plugin_config: tuple[PluginConfig, ...] = ()


class ManagedResource(StrictModel, frozen=True):
    """An extended resource that an extender looks after."""

    name: str
    ignored_by_scheduler: bool = False


class ExtenderConfig(Model, frozen=True):
    """One HTTP extender. `tlsConfig` holds keys, so it is not declared, and thereby never kept."""

    url_prefix: str = ""
    filter_verb: str = ""
    prioritize_verb: str = ""
    preempt_verb: str = ""
    bind_verb: str = ""
    weight: Count = 0
    http_timeout: str = ""
    node_cache_capable: bool = False
    managed_resources: tuple[ManagedResource, ...] = ()
    ignorable: bool = False

    def without_credentials(self) -> "ExtenderConfig":
        """A verb is the end of a URL, so it can have a query too."""
        return replace(
            self,
            url_prefix=clean_extender_url(self.url_prefix),
            filter_verb=clean_url(self.filter_verb),
            prioritize_verb=clean_url(self.prioritize_verb),
            preempt_verb=clean_url(self.preempt_verb),
            bind_verb=clean_url(self.bind_verb),
        )


class KubeSchedulerConfiguration(Object, frozen=True):
    """kube-scheduler's configuration file: its profiles and extenders."""

    groups: ClassVar[tuple[str, ...]] = ("kubescheduler.config.k8s.io",)
    namespaced: ClassVar[bool] = False

    percentage_of_nodes_to_score: Percentage | None = None
    profiles: tuple[ProfileConfig, ...] = ()
    extenders: tuple[ExtenderConfig, ...] = ()

    def without_credentials(self) -> "KubeSchedulerConfiguration":
        return replace(self, extenders=tuple(each.without_credentials() for each in self.extenders))
