"""Reads the commonest objects of a dump from JSON straight into their types.

Most of an object's text is dropped, so this is several times as quick as building every value
first. It takes only objects that `ObjectReader` would do no more than decode, prune and check.
"""

import json
import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import msgspec
from msgspec import Raw

from schedviz.inputs.pruning.last_applied import LAST_APPLIED
from schedviz.inputs.pruning.objects import prune
from schedviz.inputs.readers.object_reader import (
    ObjectReader,
    is_surely_storable,
    refuse_unstorable,
)
from schedviz.inputs.scheduler_gates import is_kube_scheduler
from schedviz.kube import deployers, devices, objects, storage
from schedviz.kube.apiserver.validation import check_object
from schedviz.kube.cluster_autoscaler import is_cluster_autoscaler
from schedviz.kube.errors import FieldError
from schedviz.kube.karpenter import is_karpenter
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object, decode_quantity
from schedviz.kube.pods import Pod

# The kinds that grow with a cluster, but for workloads, whose dropped fields go into a digest.
_KINDS: dict[str, tuple[type[Object], ...]] = {
    "v1": (
        Pod,
        objects.Node,
        objects.Service,
        storage.PersistentVolume,
        storage.PersistentVolumeClaim,
    ),
    "policy/v1": (objects.PodDisruptionBudget,),
    "resource.k8s.io/v1": (devices.ResourceClaim, devices.ResourceSlice),
    "storage.k8s.io/v1": (storage.CSINode, storage.VolumeAttachment),
}
_MARKS_OF_AN_AUTHOR = frozenset((LAST_APPLIED, *deployers.ANNOTATIONS))
# How kubectl and the API server start an object. In a list of one kind, an item states no type.
_START = re.compile(
    rb'\{\s{0,99}(?:"(?:apiVersion|kind)": ?"[\w./]{0,99}",\s{0,99}){0,2}(?="metadata")'
)
_known_quantity = lru_cache(65536, typed=True)(decode_quantity)


class DirectReader:
    """Gives what `reader` would give, or leaves the object to it."""

    def __init__(self, reader: ObjectReader) -> None:
        self._annotations = reader.kept_annotations
        self._kinds = {
            (kind.__name__, version): kind
            for version, kinds in _KINDS.items()
            for kind in kinds
            if reader.kind_of(kind.__name__, version) is kind
        }

    def read(self, text: Raw, kind: str, api_version: str) -> ClusterObject | None:
        """The kind and version are for an object that states none. Any fault gives None."""
        data = bytes(text)
        start = b'"creationTimestamp"' in data and _START.match(data)
        known = start and self._kinds.get(_type_in(start[0], kind, api_version))
        if not known:
            return None
        try:
            written = _decoder_of(known)(data)
            if not _needs_only_pruning(written, data):
                return None
            found: ClusterObject = prune(written, self._annotations)
            check_object(found)
            if not is_surely_storable(data):
                refuse_unstorable(found)
        except (msgspec.DecodeError, FieldError, UnicodeError, RecursionError):
            return None
        return found


@lru_cache(maxsize=256)
def _type_in(start: bytes, kind: str, api_version: str) -> tuple[str, str]:
    stated = json.loads(start + b'"metadata": null}')
    return stated.get("kind") or kind, stated.get("apiVersion") or api_version


@cache
def _decoder_of(kind: type[Object]) -> Callable[[bytes], Any]:
    return msgspec.json.Decoder(kind, dec_hook=_known_quantity).decode


def _needs_only_pruning(written: ClusterObject, data: bytes) -> bool:
    metadata = written.metadata
    if metadata.creation_timestamp is None or (written.namespaced and not metadata.namespace):
        return False
    if not isinstance(written, Pod):
        has_marks = not _MARKS_OF_AN_AUTHOR.isdisjoint(metadata.annotations)
        return not (has_marks or b'"managedFields"' in data)
    for container in written.spec.containers:  # Some of these programs' flags are kept.
        if is_karpenter(container) or is_cluster_autoscaler(container):
            return False
        if is_kube_scheduler(container):
            return False
    return metadata.controller is not None
