"""Reads sources into one Bundle."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial

from msgspec import Raw
from msgspec.structs import replace

from schedviz import allowance
from schedviz.inputs import limits
from schedviz.inputs.bundle import Bundle, Entry
from schedviz.inputs.cluster_autoscaler.config_maps import as_own_kind
from schedviz.inputs.diagnostics import mistakes, skipped_files
from schedviz.inputs.diagnostics.mistakes import DUMP_COMMAND
from schedviz.inputs.diagnostics.notices import NoticeCollector
from schedviz.inputs.parsing.documents import (
    LIST,
    Document,
    creation_time,
    documents_in,
    title_of,
    too_many_objects,
)
from schedviz.inputs.parsing.parts import too_deep
from schedviz.inputs.parsing.yaml_text import AliasAllowance
from schedviz.inputs.readers import config_reader, kindless
from schedviz.inputs.readers.capture import read_capture
from schedviz.inputs.readers.catalog_reader import check_together
from schedviz.inputs.readers.direct_reader import DirectReader
from schedviz.inputs.readers.event_reader import EventReader, is_event
from schedviz.inputs.readers.helm_hooks import idle_hook
from schedviz.inputs.readers.object_reader import (
    ObjectReader,
    refuse_deep_nesting,
    refuse_huge_numbers,
)
from schedviz.inputs.readers.replica_reader import ReplicaReader
from schedviz.inputs.readers.salvage import read_observed
from schedviz.inputs.readers.scenario_reader import read_scenario
from schedviz.inputs.readers.warnings import ObjectWarnings
from schedviz.inputs.sources import layouts
from schedviz.inputs.sources.files import Source
from schedviz.kube.custom import Vocabulary
from schedviz.kube.errors import FieldError, InputError, Origin, UnreadableText

__all__ = ["DUMP_COMMAND", "read_bundle"]

_KIND_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]{0,62}")


def read_bundle(
    sources: Iterable[Source],
    vocabulary: Vocabulary,
    namespace: str = "",
    is_strict: bool = False,
    may_be_empty: bool = False,
) -> Bundle:
    """A fault in an observed object costs a notice, unless `is_strict`. Raises InputError."""
    reading = _BundleReader(ObjectReader(vocabulary, namespace), is_strict)
    for source in sources:
        reading.read(source)
    return reading.bundle(may_be_empty)


class _BundleReader:
    """Reads one source after another, and gathers their objects and notices."""

    def __init__(self, reader: ObjectReader, is_strict: bool) -> None:
        self._reader = reader
        self._direct = DirectReader(reader)
        self._replicas = ReplicaReader(reader)
        self._is_strict = is_strict
        self._collector = NoticeCollector()
        self._aliases = AliasAllowance()
        self._warnings = ObjectWarnings(reader, self._collector)
        self._entries: list[Entry] = []
        # Not a method, whose cycle would keep the whole cluster until Python next looks for garbage.
        self._keep = partial(_keep_in, self._entries)
        self._configurations = config_reader.ConfigReader(
            self._keep, self._collector, self._aliases
        )
        self._events = EventReader()
        self._captured = Bundle()
        self._skipped: Counter[str] = Counter()
        self._files = self._skipped_files = 0
        self._server_version = self._last_name = ""
        self._first_unread: InputError | None = None

    def read(self, source: Source) -> None:
        is_copy = layouts.is_second_copy(source.name, self._last_name)
        self._files += 1
        self._last_name = source.name
        if is_copy or not self._read_file(source):
            self._skipped_files += not source.named_by_user
        if source.named_by_user and not source.text.strip():
            text = f"{source.name} is empty. If a command was to write it, that may have failed"
            self._collector.add("UnreadFile", source.name, lambda: text)

    def bundle(self, may_be_empty: bool) -> Bundle:
        self._configurations.finish()
        events = self._events.entries(self._entries)
        if dropped := self._events.count - len(events):
            self._skipped["Event"] += dropped
        entries = (*self._entries, *events)
        if not entries and not may_be_empty:
            found = f", only {', '.join(sorted(self._skipped)[:5])}" if self._skipped else ""
            cause = f"no nodes, pods or other scheduling objects found{found}. Try: {DUMP_COMMAND}"
            origin = Origin(self._last_name) if self._files == 1 else None
            raise self._first_unread or InputError(cause, origin)
        check_together(entries)
        skipped = dict(sorted(self._skipped.items()))
        notices = tuple(self._warnings.notices((each.object for each in entries), skipped))
        own = Bundle(entries, skipped, self._skipped_files, notices, self._server_version)
        own = replace(own, skipped_manifests=dict(self._warnings.skipped_manifests))
        return self._captured.overlaid_with(own)

    def _read_file(self, source: Source) -> bool:
        """Whether it held anything that we know."""
        is_known = False
        kept = len(self._entries)
        try:
            if cause := mistakes.printed_for_people(source.text):
                raise UnreadableText(cause, Origin(source.name, 1))
            take = None if self._is_strict else self._take
            documents = documents_in(source, self._aliases, self._warnings.odd_keys, take)
            for document in documents if source.text else ():
                is_known |= self._read_document(document, source)
        except UnreadableText as error:
            is_needed = len(self._entries) > kept or skipped_files.surely_held_objects(source)
            if source.named_by_user or is_needed:
                raise mistakes.blamed_on_helm(error, source.text) from None
            if skipped_files.may_have_held_objects(source):
                self._unread(error)
            return False
        is_known |= len(self._entries) > kept
        if not is_known and (cause := skipped_files.why_missed(source)):
            self._unread(InputError(cause, Origin(source.name)))
        return is_known

    def _take(self, text: Raw, kind: str, api_version: str, origin: Origin) -> bool:
        allowance.check()
        found = self._direct.read(text, kind, api_version) or self._replicas.read(text)
        if found is not None:
            self._keep(Entry(found, origin))
        return found is not None

    def _unread(self, error: InputError) -> None:
        self._first_unread = self._first_unread or error
        self._collector.add("UnreadFile", error.file, lambda: f"Not read: {error}")

    def _read_document(self, document: Document, source: Source) -> bool:
        allowance.check()
        try:
            document = kindless.completed(document)
            return self._dispatch(document, source.named_by_user)
        except FieldError as error:
            fault = error.at(document.origin, title_of(document))
            if not self._is_lenient_with(document):
                raise mistakes.blamed_on_helm(fault, source.text) from None
            self._first_unread = self._first_unread or fault
            self._collector.add("UnreadObject", error.cause, lambda: f"Not read: {fault}")
            return True
        except RecursionError:
            raise InputError(too_deep(), document.origin) from None

    def _is_lenient_with(self, document: Document) -> bool:
        """A cluster holds it, so its user can do nothing about it."""
        is_instruction = document.kind in ("Scenario", "InstanceCatalog", config_reader.KIND)
        return not self._is_strict and not is_instruction and bool(creation_time(document.content))

    def _dispatch(self, document: Document, named_by_user: bool) -> bool:
        name, version, content, origin = document
        if isinstance(content, dict) and mistakes.is_kustomization(content, origin.file):
            if named_by_user or mistakes.changes_its_resources(content):
                raise InputError(mistakes.KUSTOMIZATION, origin)
            self._unread(InputError(mistakes.KUSTOMIZATION, origin))
            return False
        if is_event(document):
            self._events.read(content, origin)
            return True
        if not name or not isinstance(name, str):
            return self._read_kindless(document, named_by_user)
        if name == LIST:
            return True
        if not isinstance(version, str):
            raise FieldError("apiVersion", "expected text, such as v1")
        is_pointer = not named_by_user and kindless.is_reference(content)
        if is_pointer and any(name.lower() == each.__name__.lower() for each in self._reader.kinds):
            return False
        if hook := idle_hook(content):
            self._skipped[hook] += 1
        elif kind := self._reader.kind_of(name, version):
            is_lenient = self._is_lenient_with(document)
            if is_lenient:
                found, faults = read_observed(content, kind, self._reader)
                self._warnings.of_faults(document, faults)
            else:
                found = self._reader.read(content, kind)
            self._keep(Entry(found, origin))
            self._warnings.of_object(document, kind, found.observed)
            if not is_lenient:
                self._warnings.of_values(document, kind)
        elif not self._read_other_kind(document, named_by_user):
            name = (
                name.replace("-", "") if "." in version else name
            )  # A custom kind may have these.
            if not _KIND_NAME.fullmatch(name):
                if is_pointer or not (named_by_user or version):
                    return False
                raise FieldError("kind", "a kind has only the letters A to Z and digits")
            self._skipped[name] += 1
            self._warnings.of_skipped(document)
        return True

    def _read_kindless(self, document: Document, named_by_user: bool) -> bool:
        if version := kindless.server_version(document.content):
            self._server_version = version
        elif not kindless.is_preamble(document.content):
            if cause := kindless.why_unread(document, named_by_user):
                self._unread(InputError(cause, document.origin))
            return False
        return True

    def _read_other_kind(self, document: Document, named_by_user: bool) -> bool:
        name, version, content, origin = document
        group = version.rpartition("/")[0]
        if name == config_reader.KIND:
            self._configurations.read(document)
            self._warnings.of_repeated_keys(document)
        elif (name, group) == ("ConfigMap", ""):
            if own := as_own_kind(content):
                return self._dispatch(Document(own["kind"], own["apiVersion"], own, origin), True)
            return self._configurations.read_config_map(document, named_by_user)
        elif group == "schedviz" or (name == "Scenario" and "." not in group):
            self._read_own_kind(document)
        elif (name, group) == ("Table", "meta.k8s.io"):
            self._unread(InputError(mistakes.TABLE, origin))
        elif (name, group, content.get("status")) == ("Status", "", "Failure"):
            self._unread(InputError(mistakes.FAILURE, origin))
        else:
            return False
        return True

    def _read_own_kind(self, document: Document) -> None:
        if document.kind not in ("Scenario", "Capture"):
            raise FieldError(
                "kind",
                "of schedviz's own documents, only a Scenario or an InstanceCatalog is input",
            )
        if document.api_version not in ("", "schedviz/v1"):
            raise FieldError("apiVersion", "this must be schedviz/v1")
        if document.kind == "Capture":
            captured = read_capture(document.content)
            self._captured = self._captured.overlaid_with(captured)
            self._warnings.of_capture(document, captured.remarks)
            return
        refuse_deep_nesting(document.content)
        scenario = read_scenario(document.content, self._reader)
        refuse_huge_numbers(scenario)
        self._keep(Entry(scenario, document.origin))
        self._warnings.of_scenario(document)


def _keep_in(entries: list[Entry], entry: Entry) -> None:
    if len(entries) == limits.MAX_OBJECTS:
        raise InputError(too_many_objects(), entry.origin)
    entries.append(entry)
