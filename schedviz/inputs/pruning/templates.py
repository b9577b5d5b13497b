"""Prunes a workload's pod template, and keeps a digest of what was pruned from it.

A change to an environment variable rolls out like any other, so it has to show, though its value
is never kept. The digests are annotations of the template, so that they survive a pruned dump.
"""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any, TypeVar, get_args, get_origin

from msgspec.structs import replace

from schedviz.inputs.parsing.documents import value_at
from schedviz.inputs.pruning.images import patch_with_clean_images
from schedviz.inputs.pruning.last_applied import last_manifest
from schedviz.inputs.pruning.objects import prune, prune_patch
from schedviz.inputs.pruning.template_defaults import without_defaults
from schedviz.kube.apiserver.decoding import bare, fields_of, plain
from schedviz.kube.meta import Object, ObjectMeta, as_plain
from schedviz.kube.pods import Container, Pod, PodSpec
from schedviz.kube.storage import ClaimTemplate, EmptyDir, PersistentVolumeClaim, Volume
from schedviz.kube.templates import (
    ALWAYS_DIGESTED_ANNOTATIONS,
    APPLIED,
    DIGEST,
    MARKS,
    PATCHED,
    with_template,
)
from schedviz.kube.workloads import PodTemplate, ReplicaSet, StatefulSet, Workload

W = TypeVar("W", bound=Workload)

# Tools set these on the live object to restart it, and `kubectl apply` leaves them there.
_RESTART_STAMPS = frozenset(("kubectl.kubernetes.io/restartedAt", "cattle.io/timestamp"))
# Stored digests cover these fields, which were once pruned. So every digest has to.
_ALWAYS_DIGESTED: dict[type, tuple[str, ...]] = {
    PodSpec: (
        "activeDeadlineSeconds",
        "os",
        "hostUsers",
        "securityContext",
        "workloadRef",
        "schedulingGroup",
    ),
    Container: ("restartPolicyRules",),
    Volume: ("hostPath", "image"),
    EmptyDir: ("medium",),
}
_as_json = json.JSONEncoder(sort_keys=True, check_circular=False).encode


def with_pruned_template(workload: W, content: Any, annotations: frozenset[str]) -> W:
    """`content` is what the workload was decoded from."""
    marks = partial(_marks_of, workload, content, annotations)
    return with_marked_template(workload, annotations, marks)


def with_marked_template(
    workload: W, annotations: frozenset[str], marks: Callable[[], dict[str, str]]
) -> W:
    """Prunes its template. `marks` gives the digests, if it is kept and has none yet."""
    if isinstance(workload, StatefulSet):
        claims = (_pruned_claim(each, annotations) for each in workload.spec.volume_claim_templates)
        spec = replace(workload.spec, volume_claim_templates=tuple(claims))
        workload = replace(workload, spec=spec)
    template = workload.template
    if template is None:
        return with_template(workload, None)
    if isinstance(workload, ReplicaSet) and workload.observed and workload.spec.replicas == 0:
        return with_template(workload, None)  # A Deployment's history: most of a dump's templates.
    pod = prune(Pod(template.metadata, template.spec), annotations | MARKS)
    kept = pod.metadata.annotations
    if DIGEST not in kept:
        kept = kept | marks()
    metadata = ObjectMeta(labels=pod.metadata.labels, annotations=kept)
    return with_template(workload, PodTemplate(metadata, pod.spec))


def pruned_patch(patch: Any, kind: type[Object], annotations: frozenset[str]) -> Any:
    """If pruning takes anything out of a pod template, a digest stands in for it."""
    kept = prune_patch(patch, kind, annotations | MARKS)
    if issubclass(kind, Workload):
        _mark_pruned_template(kept, patch, kind)
    # Only now, since an image that is patched to what it was must roll nothing out.
    return patch_with_clean_images(kept, kind)


def _mark_pruned_template(kept: Any, patch: Any, kind: type[Workload]) -> None:
    written, template = (value_at(each, *kind.template_path) for each in (patch, kept))
    is_digested = _has_always_digested(value_at(written, "spec"), PodSpec)
    patched = value_at(written, "metadata", "annotations")
    is_digested |= isinstance(patched, dict) and not ALWAYS_DIGESTED_ANNOTATIONS.isdisjoint(patched)
    if (written != template or is_digested) and isinstance(template, dict):
        for name in ("metadata", "annotations"):
            if not isinstance(template.get(name), dict):
                template[name] = {}
            template = template[name]
        template[PATCHED] = digest_of(written)


def _has_always_digested(value: Any, kind: Any) -> bool:
    kind = bare(kind)
    if isinstance(value, list) and get_origin(kind) is tuple:
        return any(_has_always_digested(item, get_args(kind)[0]) for item in value)
    fields = fields_of(kind) if isinstance(value, dict) else {}
    return any(
        key in _ALWAYS_DIGESTED.get(kind, ()) or _has_always_digested(value[key], field.type)
        for key, field in fields.items()
        if value.get(key) is not None
    )


def _marks_of(workload: Workload, content: Any, annotations: frozenset[str]) -> dict[str, str]:
    dropped = dropped_from(value_at(plain(content), *workload.template_path), annotations)
    applied = _mark_of_last_manifest(workload, content, dropped, annotations)
    return {DIGEST: digest_of(dropped)} | applied


def _mark_of_last_manifest(
    workload: Workload, content: Any, live: Any, annotations: frozenset[str]
) -> dict[str, str]:
    """`live` is what was dropped from the template. Applying that manifest again would leave it."""
    is_applied = workload.observed and not workload.metadata.controller
    manifest = last_manifest(value_at(plain(content), "metadata")) if is_applied else None
    template = value_at(manifest, *workload.template_path)
    if not isinstance(template, dict):
        return {}
    # The API server does not check this annotation, so it may have any shape.
    with suppress(AttributeError, TypeError, RecursionError):
        written = dropped_from(template, annotations)
        if written != live and all(map(_is_part_of, written, live)):
            return {APPLIED: digest_of(written)}
    return {}


def _is_part_of(part: Any, whole: Any) -> bool:
    """Whether the whole only has more keys, or more items in lists that are merged by name."""
    if not part and isinstance(whole, dict):
        return True
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(_is_part_of(value, whole.get(key)) for key, value in part.items())
    if isinstance(part, list) and isinstance(whole, list):
        by_name = {each.get("name"): each for each in whole if isinstance(each, dict)}
        if len(by_name) == len(whole) and all(isinstance(each, dict) for each in part):
            return all(_is_part_of(each, by_name.get(each.get("name"))) for each in part)
    return bool(part == whole)


def _pruned_claim(claim: ClaimTemplate, annotations: frozenset[str]) -> ClaimTemplate:
    kept = prune(PersistentVolumeClaim(claim.metadata), annotations).metadata
    metadata = ObjectMeta(kept.name, labels=kept.labels, annotations=kept.annotations)
    return ClaimTemplate(metadata, claim.spec)


def dropped_from(template: Any, annotations: frozenset[str]) -> Any:
    """What pruning takes from a written template's annotations and spec."""
    written = value_at(template, "metadata", "annotations") or {}
    unwanted = (
        written.keys() - (annotations - ALWAYS_DIGESTED_ANNOTATIONS) - MARKS - _RESTART_STAMPS
    )
    spec = _dropped(template.get("spec"), _shape_of(PodSpec))
    return [{key: written[key] or "" for key in unwanted}, spec]


def _dropped(value: Any, shape: Any) -> Any:
    """The parts of a value that are not in its `_shape_of`. Empty or None if there are none."""
    if isinstance(value, list) and isinstance(shape, list):
        return [found for item in value if (found := _dropped(item, shape[0]))]
    if not isinstance(value, dict) or not isinstance(shape, dict):
        return None
    digested = {}
    kept_in_part = {}
    for key, item in value.items():
        if key not in shape:
            digested[key] = item
        elif shape[key] is not None and (inner := _dropped(item, shape[key])):
            kept_in_part[key] = inner
    found = without_defaults(digested, value) | kept_in_part if digested else kept_in_part
    return found and found | {"name": value.get("name") or ""}


@cache
def _shape_of(kind: Any) -> Any:
    """A struct is a dict of its undigested fields' shapes, and a tuple a list of one. Else None."""
    if get_origin(kind) is tuple:
        return [_shape_of(get_args(kind)[0])]
    if not hasattr(kind, "__struct_fields__"):
        return None
    digested = _ALWAYS_DIGESTED.get(kind, ())
    fields = fields_of(kind).items()
    return {key: _shape_of(bare(field.type)) for key, field in fields if key not in digested}


def digest_of(value: Any) -> str:
    return hashlib.sha256(_as_json(value).encode()).hexdigest()[:16]


def digest_if_whole(template: PodTemplate) -> str:
    """The digest that a pruned template would get if nothing had been pruned from it."""
    written = json.loads(json.dumps(as_plain(template)))  # With lists, as a reader has it.
    return digest_of(dropped_from(written, frozenset(template.metadata.annotations)))
