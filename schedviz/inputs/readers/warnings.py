"""Warns of what an author wrote that will have no effect on the result, or not the one that was meant."""

import difflib
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache, partial
from typing import Any

from schedviz.inputs.bundle import InputNotice
from schedviz.inputs.diagnostics.notices import NoticeCollector
from schedviz.inputs.diagnostics.odd_values import (
    OddValue,
    empty_values,
    mistyped_values,
    repeated_keys,
)
from schedviz.inputs.diagnostics.unknown_fields import UnknownField, unknown_fields
from schedviz.inputs.parsing.documents import Document, creation_time, title_of, value_at
from schedviz.inputs.parsing.parts import OddKeys
from schedviz.inputs.pruning import karpenter
from schedviz.inputs.readers.event_reader import is_event
from schedviz.inputs.readers.helm_hooks import idle_hook
from schedviz.inputs.readers.karpenter_versions import LATER_POLICY
from schedviz.inputs.readers.object_reader import ObjectReader
from schedviz.inputs.readers.older_versions import as_current, is_too_old
from schedviz.inputs.readers.skipped_objects import SkippedObjects
from schedviz.inputs.scenario import Scenario
from schedviz.kube.apiserver.decoding import decode
from schedviz.kube.apiserver.validation import is_name
from schedviz.kube.clouds.sizing import unread_settings
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.errors import FieldError
from schedviz.kube.karpenter import NodePool
from schedviz.kube.meta import DEFAULT_NAMESPACE, Object
from schedviz.kube.node_classes import EC2NodeClass, Kubelet
from schedviz.kube.quotas.usage import plural_of

_INDEX = re.compile(r"\[\d+\]")


class ObjectWarnings:
    """Checks each object for unknown fields and kinds, settings that are not played, and operators."""

    def __init__(self, reader: ObjectReader, collector: NoticeCollector) -> None:
        self._reader = reader
        self._collector = collector
        self.skipped_manifests: Counter[str] = Counter()
        self._skipped = SkippedObjects()
        self.odd_keys = OddKeys()
        self._captured: set[tuple[str, str]] = set()  # Files, and codes that their Captures have.

    def notices(
        self, objects: Iterable[Object] = (), skipped_kinds: Container[str] = ()
    ) -> Iterator[InputNotice]:
        yield from self._collector.notices()
        yield from self._skipped.notices(objects, skipped_kinds)

    def of_capture(self, capture: Document, notices: Iterable[InputNotice]) -> None:
        """A dump tells of the odd values in the files that it was made of, and has those values too."""
        self._captured.update((capture.origin.file, each.code) for each in notices)

    def of_faults(self, document: Document, faults: list[FieldError]) -> None:
        """For an observed object that was read without some of its fields."""
        for fault in faults:
            text = f"{fault}. The object is read without this"
            group_key = document.kind, _INDEX.sub("", fault.field)
            self._collector.add("UnreadObject", group_key, partial(_about, document, text))

    def of_object(self, document: Document, kind: type[Object], observed: bool) -> None:
        if not observed:
            self._unknown_fields(document, as_current(document.content, kind.__name__), kind)
        if kind is NodePool:
            self._later_policy(document)
        elif kind is EC2NodeClass:
            self._expressions(document)

    def of_values(self, document: Document, kind: type[Object]) -> None:
        """For an object that someone wrote or edited."""
        self.of_repeated_keys(document)
        self._odd_values(document, kind)

    def of_repeated_keys(self, document: Document) -> None:
        if self.odd_keys.repeated:
            self._add(document, repeated_keys(document.content, self.odd_keys.repeated))

    def of_skipped(self, document: Document) -> None:
        kind, version, content, _ = document
        group = version.rpartition("/")[0]
        if not creation_time(content):
            self._count_manifest(content, plural_of(kind, group))
        if is_too_old(version, kind):
            text = f"{version} is too old to read, so this is left out"
            self._collector.add("OlderVersion", version, partial(_about, document, text))
        elif not creation_time(content) and (meant := _kind_meant(kind, group, self._reader.kinds)):
            text = f"Kubernetes has no such kind, so this is left out; did you mean {meant}?"
            self._collector.add("UnknownField", kind, partial(_about, document, text))
        else:
            self._skipped.consider(document, self._reader.namespace)

    def of_scenario(self, scenario: Document) -> None:
        """It has been read, so its steps are well formed."""
        self.of_repeated_keys(scenario)
        steps = scenario.content.get("steps") or ()
        # The objects in a step are of other kinds, and are checked as those.
        own: list[Any] = [
            {} if value_at(step, "apply") or value_at(step, "patch") else step for step in steps
        ]
        self._add(scenario, mistyped_values(scenario.content | {"steps": own}, Scenario))
        for step in steps:
            applied = value_at(step, "apply") or []
            for each in applied if isinstance(applied, list) else [applied]:
                version = str(each.get("apiVersion", ""))
                document = Document(each["kind"], version, each, scenario.origin)
                if idle_hook(each) or is_event(document):
                    continue
                if kind := self._reader.kind_of(document.kind, version):
                    self.of_object(document, kind, bool(creation_time(each)))
                    self._odd_values(document, kind)
                else:
                    self.of_skipped(document)
            if patch := value_at(step, "patch"):
                target = Document(patch["kind"], "", {"metadata": patch}, scenario.origin)
                kind = self._reader.kind_named(target.kind)
                self._unknown_fields(target, patch.get("merge"), kind)
                self._add(target, mistyped_values(patch.get("merge"), kind))

    def _count_manifest(self, content: Any, resource: str) -> None:
        stated = value_at(content, "metadata", "namespace")
        namespace = str(stated or self._reader.namespace or DEFAULT_NAMESPACE)
        is_our_placeholder = resource.endswith(".schedviz")
        if is_name(namespace) and is_name(resource) and not is_our_placeholder:
            self.skipped_manifests[f"{namespace}/{resource}"] += 1

    def _unknown_fields(self, document: Document, content: Any, kind: type[Object]) -> None:
        for field in unknown_fields(content, kind):
            group_key = kind, _INDEX.sub("", field.path)
            self._collector.add("UnknownField", group_key, partial(_unknown, document, field, kind))

    def _odd_values(self, document: Document, kind: type[Object]) -> None:
        content = document.content
        self._add(document, mistyped_values(content, kind))
        if self.odd_keys.empty:
            self._add(document, empty_values(content, kind, self.odd_keys.empty))

    def _add(self, document: Document, values: Iterable[OddValue]) -> None:
        for code, path, text in values:
            if (document.origin.file, code) in self._captured:
                continue
            group_key = document.kind, _INDEX.sub("", path)
            self._collector.add(code, group_key, partial(_about, document, f"{path}: {text}"))

    def _later_policy(self, pool: Document) -> None:
        if value_at(pool.content, "spec", "disruption", "consolidationPolicy") == LATER_POLICY:
            text = (
                f"the policy {LATER_POLICY} is from Karpenter 1.14, and schedviz plays it as "
                "WhenEmptyOrUnderutilized. Your cluster may keep more nodes"
            )
            self._collector.add("UnknownSchedulingField", LATER_POLICY, partial(_about, pool, text))

    def _expressions(self, node_class: Document) -> None:
        written = value_at(node_class.content, "spec", "kubelet") or {}
        try:
            fields = unread_settings(decode(written, Kubelet))
        except FieldError:  # In an observed one, which has a notice for that.
            return
        if fields:
            text = (
                f"spec.kubelet.{fields[0]} is no number or quantity, and schedviz evaluates no "
                "expression. New nodes are sized without it"
            )
            describe = partial(_about, node_class, text)
            self._collector.add("UnknownSchedulingField", "kubelet", describe)


@lru_cache(maxsize=256)
def _kind_meant(kind: str, group: str, kinds: tuple[type[Object], ...]) -> str:
    """Another group is free to have a kind much like one of ours."""
    known: tuple[type[Object], ...] = (*kinds, KubeSchedulerConfiguration, Scenario)
    names = [each.__name__ for each in known if "." not in group or group in each.groups]
    close = difflib.get_close_matches(kind[:100], names, 1, 0.84)
    return close[0] if close else ""


def _about(document: Document, text: str) -> str:
    return f"{document.origin}: {title_of(document)}: {text}"


def _unknown(document: Document, field: UnknownField, kind: type[Object]) -> str:
    project = "Karpenter" if issubclass(kind, karpenter.KINDS) else "Kubernetes"
    text = f"{field.path}: {project} has no such field here, so it has no effect"
    return _about(document, text + field.hint(kind))
