"""Reads sources into one Bundle."""

import re
from collections import Counter
from collections.abc import Iterable

from schedviz.kube import limits
from schedviz.kube.bundle import Bundle, Entry, merge
from schedviz.kube.capture import read_capture
from schedviz.kube.custom import Vocabulary
from schedviz.kube.decoding import plain
from schedviz.kube.documents import Document, documents_in
from schedviz.kube.errors import FieldError, InputError, Origin
from schedviz.kube.object_reader import ObjectReader
from schedviz.kube.scenario_reader import read_scenario
from schedviz.kube.sources import Source

DUMP_COMMAND = (
    "kubectl get nodes,ns,pods,svc,deploy,rs,rc,sts,ds,jobs,cronjobs,hpa,pdb,quota,limitranges,"
    "priorityclasses,runtimeclasses,pv,pvc,sc,csinodes,csidrivers,csistoragecapacities,"
    "volumeattachments -A -o json"
)

_KIND_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]{0,62}")


def read_bundle(sources: Iterable[Source], vocabulary: Vocabulary, namespace: str = "") -> Bundle:
    reader, entries, names = ObjectReader(vocabulary, namespace), [], []
    skipped: Counter[str] = Counter()
    captured = Bundle()
    for source in sources:
        names.append(source.name)
        for document in documents_in(source):
            try:
                if (document.kind, document.api_version) == ("Capture", "schedviz/v1"):
                    captured = captured.overlaid_with(read_capture(document.content))
                elif entry := _entry(document, source, reader):
                    entries.append(entry)
                elif isinstance(document.kind, str) and _KIND_NAME.fullmatch(document.kind):
                    skipped[document.kind] += 1
            except FieldError as error:
                raise error.at(document.origin, _title(document)) from None
            except RecursionError:
                cause = f"nested deeper than the limit of {limits.MAX_DEPTH} levels"
                raise InputError(cause, document.origin) from None
            if len(entries) > limits.MAX_OBJECTS:
                cause = f"the input has more than the limit of {limits.MAX_OBJECTS:,} objects"
                raise InputError(cause, document.origin)
    if not entries:
        found = f", only {', '.join(sorted(skipped)[:5])}" if skipped else ""
        cause = f"no nodes, pods or other scheduling objects found{found}. Try: {DUMP_COMMAND}"
        raise InputError(cause, Origin(names[0]) if len(names) == 1 else None)
    return captured.overlaid_with(Bundle(merge(entries), dict(sorted(skipped.items()))))


def _entry(document: Document, source: Source, reader: ObjectReader) -> Entry | None:
    name, version, content, origin = document
    if not name or not isinstance(name, str):
        if isinstance(content := plain(content), dict) and content.keys() & {"metadata", "spec"}:
            raise FieldError("kind", "this field is required")
        if source.named_by_user:
            cause = f"this is not a Kubernetes object in YAML or JSON. Try: {DUMP_COMMAND}"
            raise InputError(cause, origin)
        return None
    if not isinstance(version, str):
        raise FieldError("apiVersion", "expected text, such as v1")
    if kind := reader.kind_of(name, version):
        return Entry(reader.read(content, kind), origin)
    group = version.rpartition("/")[0]
    if name == "KubeSchedulerConfiguration":
        return Entry(reader.read_configuration(content), origin)
    if group == "schedviz" or (name == "Scenario" and "." not in group):
        if name != "Scenario":
            raise FieldError("kind", "of schedviz's own documents, only a Scenario is input")
        if version not in ("", "schedviz/v1"):
            raise FieldError("apiVersion", "this must be schedviz/v1")
        return Entry(read_scenario(plain(content), reader), origin)
    if (name, group) == ("Table", "meta.k8s.io"):
        raise InputError(
            f"this is a Table of columns, not the objects. Try: {DUMP_COMMAND}", origin
        )
    return None


def _title(document: Document) -> str:
    """Name an object that could not be decoded."""
    content = plain(document.content)
    metadata = content.get("metadata") if isinstance(content, dict) else None
    parts = map(metadata.get, ("namespace", "name")) if isinstance(metadata, dict) else ()
    name = "/".join(str(part)[:253] for part in parts if isinstance(part, str | int) and part)
    kind = document.kind[:63] if isinstance(document.kind, str) else ""
    return f"{kind or 'object'} {name}".strip()
