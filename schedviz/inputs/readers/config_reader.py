"""Finds the one scheduler configuration of an input, in a document of its own or a ConfigMap."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from schedviz.inputs.bundle import Entry
from schedviz.inputs.diagnostics.notices import NoticeCollector
from schedviz.inputs.parsing.documents import Document, creation_time, documents_in, title_of
from schedviz.inputs.parsing.yaml_text import AliasAllowance
from schedviz.inputs.pruning.objects import prune
from schedviz.inputs.readers import older_config
from schedviz.inputs.readers.object_reader import (
    refuse_deep_nesting,
    refuse_huge_numbers,
    refuse_unstorable,
)
from schedviz.inputs.sources.files import Source
from schedviz.kube.apiserver.decoding import decode, did_you_mean, fields_of
from schedviz.kube.config import ExtenderConfig, KubeSchedulerConfiguration
from schedviz.kube.errors import FieldError, Origin, UnreadableText
from schedviz.words import listed

KIND = "KubeSchedulerConfiguration"

_DECLARATION = re.compile(rf"""(^ *|")kind"?: *["']?{KIND}\b""", re.MULTILINE)
_DROPPED = (
    "apiVersion kind clientConnection delayCacheUntilActive enableContentionProfiling "
    "enableProfiling healthzBindAddress leaderElection metricsBindAddress parallelism "
    "podInitialBackoffSeconds podMaxBackoffSeconds"
)


_DROPPED_OF_EXTENDER = "enableHTTPS tlsConfig"


class _Found(NamedTuple):
    entry: Entry
    version: str


class _Observed(NamedTuple):
    """A configuration in a cluster's ConfigMap."""

    found: _Found
    created: str
    holder: str
    is_named: bool  # Its file was named by the user.


class ConfigReader:
    """Reads an input's scheduler configurations, and chooses among those in a dump's ConfigMaps.

    An authored one is kept at once. If two of those differ, merging the bundle refuses them.
    """

    def __init__(
        self, keep: Callable[[Entry], None], collector: NoticeCollector, aliases: AliasAllowance
    ) -> None:
        self._keep = keep
        self._collector = collector
        self._aliases = aliases
        self._observed: list[_Observed] = []
        self._has_authored = False

    def read(self, document: Document) -> None:
        self._has_authored = True
        self._use(_read(document))

    def read_config_map(self, document: Document, named_by_user: bool) -> bool:
        """Whether it holds a configuration. Nothing else of its data is parsed."""
        data = document.content.get("data")
        held = []
        title = title_of(document)
        created = creation_time(document.content)
        for key, text in data.items() if isinstance(data, dict) else ():
            if not isinstance(text, str) or KIND not in text or not _DECLARATION.search(text):
                continue
            try:
                held += self._embedded(text, document.origin)
            except FieldError as error:
                fault = error.under(f"data.{key[:253]}").at(document.origin, title)
                if not created:
                    raise fault from None
                # A dump must load, whatever some ConfigMap in it holds.
                self._collector.add("UnreadFile", title, partial("Not read: {}".format, fault))
        for found in held:
            if created:
                self._observed.append(_Observed(found, created, title, named_by_user))
            else:
                self._has_authored = True
                self._use(found)
        return bool(held)

    def finish(self) -> None:
        """A cluster keeps earlier revisions, and may run several schedulers. Use the newest."""
        if self._has_authored or not self._observed:
            return
        named = {each.found.entry.origin.file: each for each in self._observed if each.is_named}
        if len({each.holder for each in named.values()}) > 1:
            for each in named.values():
                self._use(each.found)
            return
        newest = max(reversed(self._observed), key=lambda each: (each.created, len(each.holder)))
        self._use(newest.found)
        used = newest.found.entry.object
        if others := [each.holder for each in self._observed if each.found.entry.object != used]:
            text = (
                "The input's ConfigMaps hold different scheduler configurations. The newest, "
                f"{newest.holder}, is used, and not {listed(others)}. To use another, save the "
                "configuration in it as a file, and add that."
            )
            self._collector.add("SeveralConfigurations", KIND, lambda: text)

    def _embedded(self, text: str, origin: Origin) -> list[_Found]:
        try:
            documents = documents_in(Source("", text), self._aliases)
            return [_read(each._replace(origin=origin)) for each in documents if each.kind == KIND]
        except UnreadableText as error:
            raise FieldError("", f"at its line {error.line}, {error.cause}") from None

    def _use(self, found: _Found) -> None:
        self._keep(found.entry)
        if found.version in older_config.EVENLY_WEIGHTED:
            text = (
                f"{found.entry.origin}: the scheduler configuration is {found.version}, which "
                "Kubernetes no longer takes. It is read with that version's default weights: 1 "
                "for TaintToleration, NodeAffinity and InterPodAffinity, where v1 has 3, 2 and 2."
            )
            self._collector.add("OlderVersion", found.entry.origin, lambda: text)


def _read(document: Document) -> _Found:
    content = document.content
    refuse_deep_nesting(content)
    _refuse_unknown(content, KubeSchedulerConfiguration, _DROPPED, "")
    config = prune(decode(content, KubeSchedulerConfiguration), frozenset())
    for index, extender in enumerate(content.get("extenders") or ()):
        _refuse_unknown(
            extender or {}, ExtenderConfig, _DROPPED_OF_EXTENDER, f"extenders[{index}]."
        )
    refuse_unstorable(config)
    refuse_huge_numbers(config)
    version = str(document.api_version).rpartition("/")[2]
    config = older_config.as_current(config.without_credentials(), version)
    return _Found(Entry(config, document.origin), version)


def _refuse_unknown(content: dict[str, Any], kind: type, dropped: str, path: str) -> None:
    """kube-scheduler would not start."""
    known = [*fields_of(kind), *dropped.split()]
    for key in content:
        if key not in known:
            raise FieldError(path + key[:63], f"unknown field{did_you_mean(key, known)}")
