"""Reads sources into one Bundle."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from schedviz.kube import limits
from schedviz.kube.bundle import KINDS, AnyObject, Bundle, Entry, merge
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.decoding import decode, plain
from schedviz.kube.documents import Document, documents_in
from schedviz.kube.errors import FieldError, InputError, Origin, quoted
from schedviz.kube.meta import encode_quantity
from schedviz.kube.pods import Pod
from schedviz.kube.pruning import prune_pod
from schedviz.kube.sources import Source
from schedviz.kube.validation import check_object

DUMP_COMMAND = (
    "kubectl get nodes,namespaces,pods,services,replicasets,statefulsets,"
    "poddisruptionbudgets,priorityclasses,runtimeclasses,limitranges -A -o json"
)

_KIND_BY_LOWER = {kind.lower(): kind for kind in KINDS}
_KIND_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]{0,62}")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_CONTROL_IN_JSON = re.compile(rb"\\u00|\\[bf]|\x7f|\xc2[\x80-\x9f]")
_to_json = msgspec.json.Encoder(enc_hook=encode_quantity).encode


def read_bundle(sources: Iterable[Source]) -> Bundle:
    entries: list[Entry] = []
    skipped: Counter[str] = Counter()
    names = []
    for source in sources:
        names.append(source.name)
        for document in documents_in(source):
            if kind := _kind_of(document, source):
                entries.append(_entry(document, kind, len(entries)))
            elif isinstance(document.kind, str) and _KIND_NAME.fullmatch(document.kind):
                skipped[document.kind] += 1
            if len(entries) > limits.MAX_OBJECTS:
                cause = f"the input has more than the limit of {limits.MAX_OBJECTS:,} objects"
                raise InputError(cause, document.origin)
    if not entries:
        found = f", only {', '.join(sorted(skipped)[:5])}" if skipped else ""
        cause = f"no nodes, pods or other scheduling objects found{found}. Try: {DUMP_COMMAND}"
        raise InputError(cause, Origin(names[0]) if len(names) == 1 else None)
    return Bundle(merge(entries), dict(sorted(skipped.items())))


def _kind_of(document: Document, source: Source) -> type[AnyObject] | None:
    """The type to decode into, or None for something that has no bearing on scheduling."""
    name, version, origin = document.kind, document.api_version, document.origin
    if not name or not isinstance(name, str):
        content = plain(document.content)
        if isinstance(content, dict) and content.keys() & {"metadata", "spec"}:
            raise InputError("this field is required", origin, _title(document), "kind")
        if source.named_by_user:
            cause = f"this is not a Kubernetes object in YAML or JSON. Try: {DUMP_COMMAND}"
            raise InputError(cause, origin)
        return None
    if not isinstance(version, str):
        raise InputError("expected text, such as v1", origin, _title(document), "apiVersion")
    group = version.rpartition("/")[0]
    if (name, group) == ("Table", "meta.k8s.io"):
        raise InputError(
            f"this is a Table of columns, not the objects. Try: {DUMP_COMMAND}", origin
        )
    if group == "schedviz":
        raise InputError(f"documents of kind {quoted(name)} are not supported", origin)
    kind = KINDS.get(_KIND_BY_LOWER.get(name.lower(), ""))
    if kind is None or ("." in group and group not in kind.groups):
        return None  # Operators reuse names: Longhorn has a Node, and Knative a Service.
    if name not in KINDS:
        raise InputError(f"write it as {kind.__name__}", origin, _title(document), "kind")
    return kind


def _entry(document: Document, kind: type[AnyObject], position: int) -> Entry:
    try:
        found = decode(document.content, kind)
        if not found.name and (prefix := found.metadata.generate_name):
            found = replace(found, metadata=replace(found.metadata, name=f"{prefix}{position}"))
        if isinstance(found, Pod):
            found = prune_pod(found)
        _refuse_control_characters(found)
        if not isinstance(found, KubeSchedulerConfiguration):
            check_object(found)
    except FieldError as error:
        raise error.at(document.origin, _title(document)) from None
    except RecursionError:
        cause = f"nested deeper than the limit of {limits.MAX_DEPTH} levels"
        raise InputError(cause, document.origin, str(document.kind)) from None
    return Entry(found, document.origin)


def _refuse_control_characters(found: AnyObject) -> None:
    """Kubernetes allows none in what we keep; terminals obey them and PostgreSQL refuses some."""
    try:
        if not _CONTROL_IN_JSON.search(_to_json(found)):
            return
    except UnicodeError:
        pass
    for path, text in _texts(msgspec.to_builtins(found, enc_hook=encode_quantity), ""):
        if _CONTROL.search(text):
            raise FieldError(path.lstrip("."), "this text holds a control character")


def _texts(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield path, key
            yield from _texts(item, f"{path}.{key}")
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _texts(item, f"{path}[{index}]")


def _title(document: Document) -> str:
    """Name an object that could not be decoded."""
    content = plain(document.content)
    metadata = content.get("metadata") if isinstance(content, dict) else None
    parts = (
        [metadata.get(key) for key in ("namespace", "name")] if isinstance(metadata, dict) else []
    )
    name = "/".join(str(part)[:253] for part in parts if isinstance(part, str | int) and part)
    kind = document.kind[:63] if isinstance(document.kind, str) else ""
    return f"{kind or 'object'} {name}".strip()
