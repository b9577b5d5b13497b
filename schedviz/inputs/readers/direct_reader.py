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

from schedviz.inputs.pruning.json_templates import JsonTemplates
from schedviz.inputs.pruning.last_applied import LAST_APPLIED
from schedviz.inputs.pruning.objects import prune
from schedviz.inputs.readers.object_reader import (
    ObjectReader,
    is_surely_storable,
    refuse_unstorable,
)
from schedviz.inputs.scheduler_gates import is_kube_scheduler
from schedviz.kube import deployers, devices, objects, storage, workloads
from schedviz.kube.apiserver.validation import check_object
from schedviz.kube.apiserver.workload_validation import check_workload
from schedviz.kube.cluster_autoscaler import is_cluster_autoscaler
from schedviz.kube.errors import FieldError
from schedviz.kube.karpenter import is_karpenter
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object, decode_quantity
from schedviz.kube.pods import Pod, PodSpec

# The kinds that grow with a cluster.
_KINDS: dict[str, tuple[type[Object], ...]] = {
    "v1": (
        Pod,
        objects.Node,
        objects.Service,
        storage.PersistentVolume,
        storage.PersistentVolumeClaim,
    ),
    "apps/v1": (workloads.Deployment, workloads.ReplicaSet, workloads.StatefulSet),
    "policy/v1": (objects.PodDisruptionBudget,),
    "resource.k8s.io/v1": (devices.ResourceClaim, devices.ResourceSlice),
    "storage.k8s.io/v1": (storage.CSINode, storage.VolumeAttachment),
}
_MARKS_OF_AN_AUTHOR = frozenset((LAST_APPLIED, *deployers.ANNOTATIONS))
# How kubectl and the API server start an object. In a list of one kind, an item states no type.
_START = re.compile(r'\{\s*(?:"(?:apiVersion|kind)": ?"[\w./]*",\s*){0,2}"', re.ASCII)
_LONGEST_START = 256
_known_quantity = lru_cache(65536, typed=True)(decode_quantity)


class DirectReader:
    """Gives what `reader` would give, or leaves the object to it."""

    def __init__(self, reader: ObjectReader) -> None:
        self._annotations = reader.kept_annotations
        self._templates = JsonTemplates(reader.annotations)
        self._kinds = {
            (kind.__name__, version): kind
            for version, kinds in _KINDS.items()
            for kind in kinds
            if reader.kind_of(kind.__name__, version) is kind
        }

    def read(self, text: Raw, kind: str, api_version: str) -> ClusterObject | None:
        """The kind and version are for an object that states none. Any fault gives None."""
        data = str(text, "utf-8")  # Short searches are quicker in text than in bytes.
        start = data[: data.find('"metadata"', 0, _LONGEST_START) + 1]
        known = self._kinds.get(_type_in(start, kind, api_version))
        if not known or "creationTimestamp" not in data:
            return None
        try:
            written = _decoder_of(known)(data)
            if not _needs_only_pruning(written, data):
                return None
            found: ClusterObject = prune(written, self._annotations)
            if isinstance(found, workloads.Workload):
                found = self._templates.pruned(found, data)
                check_workload(found)
                if found.template and _has_flags_to_keep(found.template.spec):
                    return None
            elif isinstance(found, Pod) and _has_flags_to_keep(found.spec):
                return None
            check_object(found)
            if not is_surely_storable(data):
                refuse_unstorable(found)
        except (msgspec.DecodeError, FieldError, UnicodeError, RecursionError):
            return None
        return found


@lru_cache(maxsize=256)
def _type_in(start: str, kind: str, api_version: str) -> tuple[str, str]:
    """`start` ends with the quote that opens "metadata". Empty names if it is not as usual."""
    if not _START.fullmatch(start):
        return "", ""
    stated = json.loads(start + 'metadata": null}')
    return stated.get("kind") or kind, stated.get("apiVersion") or api_version


@cache
def _decoder_of(kind: type[Object]) -> Callable[[str], Any]:
    return msgspec.json.Decoder(kind, dec_hook=_known_quantity).decode


def _needs_only_pruning(written: ClusterObject, data: str) -> bool:
    """Whether it is observed, and says nothing that is kept of how its author applied it."""
    metadata = written.metadata
    if metadata.creation_timestamp is None or (written.namespaced and not metadata.namespace):
        return False
    owner = metadata.controller
    if isinstance(written, Pod):
        return owner is not None
    if isinstance(written, workloads.ReplicaSet) and owner and not owner.is_custom:
        return True  # Its marks are copies of its Deployment's.
    has_marks = not _MARKS_OF_AN_AUTHOR.isdisjoint(metadata.annotations)
    return not (has_marks or "managedFields" in data)


def _has_flags_to_keep(spec: PodSpec) -> bool:
    """Of a pruned spec, since an image's credentials could hide which program it is."""
    for each in spec.containers:
        if is_karpenter(each) or is_cluster_autoscaler(each) or is_kube_scheduler(each):
            return True
    return False
