"""Writes a Bundle back as a dump. Reading the dump gives the same objects, in the same order."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any

import msgspec

from schedviz.inputs.bundle import Bundle
from schedviz.inputs.readers.capture import Capture, CapturedNotice
from schedviz.inputs.scenario import Scenario
from schedviz.kube.apiserver.decoding import fields_of
from schedviz.kube.apiserver.resources import ApiResource
from schedviz.kube.custom import Custom, Vocabulary
from schedviz.kube.devices import ResourceClaim, ResourceClaimTemplate, ResourceSlice
from schedviz.kube.meta import Object, as_plain

# What one Capture may hold.
_MOST_NOTICES = 200
_LONGEST_NOTICE = 4000

_encode = msgspec.json.Encoder().encode


def dump(bundle: Bundle, vocabulary: Vocabulary) -> Iterator[bytes]:
    """One JSON List in pieces, an item to a line. `vocabulary` is the one that it was read with."""
    writer = _Writer(vocabulary)
    items = chain(_captures(bundle), (entry.object for entry in bundle.as_given().entries))
    yield b'{"apiVersion":"v1","kind":"List","items":['
    for place, found in enumerate(items):
        yield (b",\n" if place else b"\n") + _encode(writer.document(found))
    yield b"\n]}\n"


def as_document(found: Object, vocabulary: Vocabulary) -> dict[str, Any]:
    """One object as plain values, with its apiVersion."""
    return _Writer(vocabulary).document(found)


def _captures(bundle: Bundle) -> Iterator[Capture]:
    notices = tuple(CapturedNotice(r.code, r.text[:_LONGEST_NOTICE]) for r in bundle.remarks)
    yield Capture(
        captured_at=bundle.captured_at,
        server_version=bundle.server_version,
        skipped=bundle.skipped,
        skipped_files=bundle.skipped_files,
        notices=notices[:_MOST_NOTICES],
        skipped_manifests=bundle.skipped_manifests,
    )
    for start in range(_MOST_NOTICES, len(notices), _MOST_NOTICES):
        yield Capture(notices=notices[start : start + _MOST_NOTICES])


class _Writer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._custom_kinds = {kind.__name__: kind for kind in vocabulary.kinds}

    def document(self, found: Object) -> dict[str, Any]:
        if isinstance(found, Custom):
            kind = self._custom_kinds.get(found.kind)  # Its plugin may since have been removed.
            return ({"apiVersion": _api_version(kind)} if kind else {}) | found.content
        version = "resource.k8s.io/v1beta1" if _is_v1beta1(found) else _api_version(type(found))
        plain = {"apiVersion": version, **as_plain(found)}
        if isinstance(found, Scenario) and found.steps:
            plain["steps"] = [
                _never_empty(step) for step in self._with_documents(found.steps, plain["steps"])
            ]
        return plain

    def _with_documents(self, typed: Any, plain: Any) -> Any:
        """`plain`, with each object inside it written as a document of its own."""
        if isinstance(typed, Object):
            return self.document(typed)
        if isinstance(typed, tuple):
            return [self._with_documents(*pair) for pair in zip(typed, plain, strict=True)]
        if isinstance(typed, msgspec.Struct):
            return plain | {
                key: self._with_documents(getattr(typed, field.name), plain[key])
                for key, field in fields_of(type(typed)).items()
                if key in plain
            }
        return plain


@cache
def _api_version(kind: type[Object]) -> str:
    return ApiResource(kind).api_versions[0]


def _is_v1beta1(found: Object) -> bool:
    """The device kinds keep the shape of the version that they were read in."""
    if isinstance(found, ResourceSlice):
        return any(device.basic for device in found.spec.devices)
    if isinstance(found, ResourceClaim | ResourceClaimTemplate):
        spec = found.spec if isinstance(found, ResourceClaim) else found.spec.spec
        return any(request.device_class_name for request in spec.devices.requests)
    return False


def _never_empty(step: dict[str, Any]) -> dict[str, Any]:
    """Pruning can empty a step, and reading refuses an empty one. Give it something to prune."""
    if step.get("apply") == []:
        return step | {"apply": [{"apiVersion": "schedviz/v1", "kind": "Pruned"}]}
    return step
