"""Reads authored pods from a JSON list, once for all that differ only in their names.

A script that writes pods to try on a cluster writes many such. A pod that calls for a notice is
left to the usual reader.
"""

from collections.abc import Hashable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from schedviz.inputs.diagnostics.odd_values import mistyped_values
from schedviz.inputs.diagnostics.unknown_fields import unknown_fields
from schedviz.inputs.readers.object_reader import ObjectReader
from schedviz.kube.apiserver.names import check_names
from schedviz.kube.errors import FieldError
from schedviz.kube.pods import Pod

_MOST_REMEMBERED = 4096


class _Metadata(Struct, forbid_unknown_fields=True, gc=False):
    """Its other fields, such as annotations and timestamps, can change how a pod is read."""

    name: str
    namespace: str = ""
    labels: msgspec.Raw = msgspec.Raw()


class _Head(Struct, rename="camel", forbid_unknown_fields=True, gc=False):
    api_version: str
    kind: str
    metadata: _Metadata
    spec: msgspec.Raw
    status: msgspec.Raw = msgspec.Raw()


_read_head = msgspec.json.Decoder(_Head).decode


class ReplicaReader:
    """Gives what `reader` would give, or leaves the object to it."""

    def __init__(self, reader: ObjectReader) -> None:
        self._reader = reader
        self._reads_pods = reader.kind_of("Pod", "v1") is Pod
        self._known: dict[Hashable, Pod] = {}

    def read(self, text: msgspec.Raw) -> Pod | None:
        """Any fault gives None."""
        try:
            head = _read_head(text)
            if (head.kind, head.api_version) != ("Pod", "v1") or not self._reads_pods:
                return None
            written = head.metadata
            key = written.namespace, bytes(written.labels), bytes(head.spec), bytes(head.status)
            known = self._known.get(key)
            if known is None:
                return self._read_first(text, key)
            found = replace(known, metadata=replace(known.metadata, name=written.name))
            check_names(found)
        except (msgspec.DecodeError, FieldError, UnicodeError, RecursionError):
            return None
        return found

    def _read_first(self, text: msgspec.Raw, key: Hashable) -> Pod | None:
        content = msgspec.json.decode(text)
        found = self._reader.read(content, Pod)
        assert isinstance(found, Pod)
        if any(unknown_fields(content, Pod)) or any(mistyped_values(content, Pod)):
            return None
        if len(self._known) == _MOST_REMEMBERED:
            self._known.clear()
        self._known[key] = found
        return found
