"""Drops what the types let through but scheduling does not need."""

from collections.abc import Mapping
from typing import Any, TypeVar, get_args, get_origin

from msgspec import Struct
from msgspec.structs import replace

from schedviz.inputs.pruning import karpenter
from schedviz.inputs.pruning.images import node_with_clean_images, spec_with_clean_images
from schedviz.inputs.pruning.statuses import pruned_pod_status, pruned_status
from schedviz.kube.apiserver.decoding import bare, fields_of
from schedviz.kube.conditions import Status
from schedviz.kube.meta import Object, ObjectMeta
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.storage import Ephemeral, Volume

T = TypeVar("T", bound=Object)
V = TypeVar("V")

_NO_STATUS = Pod().status
_DIRECTIVES = ("delete", "merge", "replace")


def prune(found: T, annotations: frozenset[str]) -> T:
    if found.metadata.finalizers and not (isinstance(found, Pod) and found.terminating):
        found = replace(found, metadata=replace(found.metadata, finalizers=()))
    if found.metadata.annotations:
        found = replace(found, metadata=_prune_metadata(found.metadata, annotations))
    if isinstance(found, Pod):
        return _prune_pod(found, annotations)  # type: ignore[return-value]
    if isinstance(found, Node):
        return node_with_clean_images(found)  # type: ignore[return-value]
    if isinstance(found, karpenter.KINDS):
        return karpenter.pruned(found, annotations)  # type: ignore[no-any-return]
    status = getattr(found, "status", None)
    if isinstance(status, Status) and status.conditions:
        return replace(found, status=pruned_status(status))
    return found


def prune_patch(patch: Any, kind: Any, annotations: frozenset[str]) -> Any:
    """Keep the parts of a patch that the type declares, with their nulls and `$patch` directives.

    A value of the wrong shape could hold anything. It is emptied, and the step still refuses it.
    """
    kind = bare(kind)
    is_a_list = get_origin(kind) is tuple
    is_a_struct = isinstance(kind, type) and issubclass(kind, Struct)
    if not (is_a_list or is_a_struct or get_origin(kind) is dict):
        return patch
    if isinstance(patch, list) and is_a_list:
        return [prune_patch(item, get_args(kind)[0], annotations) for item in patch]
    if not isinstance(patch, dict):
        return type(patch)() if isinstance(patch, list | str) else patch
    if not (is_a_list or is_a_struct):
        return {
            key: value if key == "$patch" else prune_patch(value, get_args(kind)[1], annotations)
            for key, value in patch.items()
        }
    fields = fields_of(kind)
    kept = {
        key: value if key == "$patch" else prune_patch(value, fields[key].type, annotations)
        for key, value in patch.items()
        if (key in fields and key != "message") or (key == "$patch" and value in _DIRECTIVES)
    }
    if isinstance(kept.get("annotations"), dict):
        kept["annotations"] = _only(kept["annotations"], annotations)
    return kept


def _only(annotations: Mapping[str, V], wanted: frozenset[str]) -> dict[str, V]:
    return {key: value for key, value in annotations.items() if key in wanted}


def _prune_metadata(metadata: ObjectMeta, annotations: frozenset[str]) -> ObjectMeta:
    return replace(metadata, annotations=_only(metadata.annotations, annotations))


def _prune_volume(volume: Volume, annotations: frozenset[str]) -> Volume:
    if not volume.ephemeral:
        return volume
    template = volume.ephemeral.volume_claim_template
    template = replace(template, metadata=_prune_metadata(template.metadata, annotations))
    return replace(volume, ephemeral=Ephemeral(template))


def _prune_pod(pod: Pod, annotations: frozenset[str]) -> Pod:
    if pod.spec.volumes:
        # Every pod has a token volume with a random name, which would make replicas look unalike.
        volumes = (
            _prune_volume(v, annotations) for v in pod.spec.volumes if v != Volume(name=v.name)
        )
        pod = replace(pod, spec=replace(pod.spec, volumes=tuple(volumes)))
    spec = spec_with_clean_images(pod.spec)
    if spec is not pod.spec:
        pod = replace(pod, spec=spec)
    if pod.status is _NO_STATUS:
        return pod
    status = pruned_pod_status(pod.status)
    if not pod.spec.resources and (status.resources or status.allocated_resources):
        # They only repeat the sum of its containers'.
        status = replace(status, resources=None, allocated_resources=_NO_STATUS.allocated_resources)
    return replace(pod, status=status)
