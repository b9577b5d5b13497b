"""Prunes the template of a workload that was decoded from JSON text, and parses no more than it must.

A ReplicaSet's template is its Deployment's but for a label, so the two share one digest.
"""

from functools import lru_cache, partial

import msgspec
from msgspec import Raw, Struct

from schedviz.inputs.pruning.templates import W, digest_of, dropped_from, with_marked_template
from schedviz.kube.templates import DIGEST

_MOST_REMEMBERED = 4096


class _Metadata(Struct, frozen=True, gc=False):
    annotations: Raw = Raw(b"null")


class _Template(Struct, gc=False):
    metadata: _Metadata = _Metadata()
    spec: Raw = Raw(b"null")


class _Spec(Struct, gc=False):
    template: _Template


class _Workload(Struct, gc=False):
    spec: _Spec


_read_workload = msgspec.json.Decoder(_Workload).decode


class JsonTemplates:
    """As `with_pruned_template`, for a workload with a `spec.template` and no last manifest."""

    def __init__(self, annotations: frozenset[str]) -> None:
        self._annotations = annotations
        self._digest = lru_cache(_MOST_REMEMBERED)(partial(_digest_of_text, annotations))

    def pruned(self, workload: W, text: str) -> W:
        """Raises msgspec.DecodeError."""
        return with_marked_template(workload, self._annotations, partial(self._marks, text))

    def _marks(self, text: str) -> dict[str, str]:
        template = _read_workload(text).spec.template
        return {DIGEST: self._digest(bytes(template.metadata.annotations), bytes(template.spec))}


def _digest_of_text(kept: frozenset[str], annotations: bytes, spec: bytes) -> str:
    metadata = {"annotations": msgspec.json.decode(annotations)}
    return digest_of(dropped_from({"metadata": metadata, "spec": msgspec.json.decode(spec)}, kept))
