"""Keeps the names of the fields that an object was last applied with, and none of their values."""

import json
from contextlib import suppress
from typing import Any, TypeVar

from schedviz.inputs.applying.applied_fields import marked_with
from schedviz.inputs.applying.overlay import stated_paths
from schedviz.inputs.parsing.documents import value_at
from schedviz.kube.meta import Object
from schedviz.kube.objects import Node

T = TypeVar("T", bound=Object)

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
# Controllers apply fields too, so only these managers speak for an author.
_DEPLOYERS = ("kubectl", "helm", "helm-controller", "kustomize-controller", "argocd-controller")
# They add these to each manifest as they apply it.
_DEPLOYERS_LABELS = tuple(
    f"metadata.labels.{key}"
    for key in (
        "app.kubernetes.io/managed-by",
        "app.kubernetes.io/instance",
        "argocd.argoproj.io/",
        "helm.toolkit.fluxcd.io/",
        "kustomize.toolkit.fluxcd.io/",
    )
)
_NOT_APPLIED = (
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "metadata.creation",
    "status",
)


def with_applied_fields(found: T, content: dict[str, Any]) -> T:
    """`content` is what it was decoded from."""
    if not found.observed:
        return _with_cleared_fields(found, content) if isinstance(found, Node) else found
    written = None if found.metadata.controller else _last_applied(content["metadata"])
    if written is None:
        return found
    paths = (each for each in stated_paths(found, "", written) if not each.startswith(_NOT_APPLIED))
    return marked_with(found, _without_deployers_labels(list(paths), content["metadata"]))


def _without_deployers_labels(paths: list[str], metadata: dict[str, Any]) -> list[str]:
    kept = [each for each in paths if not each.startswith(_DEPLOYERS_LABELS)]
    has_labels = any(each.startswith("metadata.labels.") for each in kept)
    # Only a client-side apply drops everyone's labels along with the last of its own.
    drops_all = has_labels and value_at(metadata, "annotations", LAST_APPLIED)
    return [each for each in kept if drops_all or each != "metadata.labels"]


def _with_cleared_fields(node: T, content: dict[str, Any]) -> T:
    """Once it is typed, `taints: []` looks the same as saying nothing of taints."""
    spec = content.get("spec") or {}
    cleared = [f"spec.{key}" for key in ("taints", "unschedulable") if not spec.get(key, True)]
    return marked_with(node, cleared) if cleared else node


def last_manifest(metadata: Any) -> dict[str, Any] | None:
    """The one that kubectl recorded. It may hold secrets."""
    if text := value_at(metadata, "annotations", LAST_APPLIED):
        with suppress(ValueError, TypeError, RecursionError):
            written = json.loads(text)
            return written if isinstance(written, dict) else None
    return None


def _last_applied(metadata: dict[str, Any]) -> dict[str, Any] | None:
    if (manifest := last_manifest(metadata)) is not None:
        return manifest
    managers = metadata.get("managedFields")
    for each in managers if isinstance(managers, list) else ():
        if value_at(each, "manager") in _DEPLOYERS and not each.get("subresource"):
            with suppress(RecursionError):
                return _without_prefixes(each.get("fieldsV1"))
    return None


def _without_prefixes(fields: Any) -> dict[str, Any]:
    """managedFields writes a field as `f:spec`, and a named item as `k:{"name":"web"}`."""
    if not isinstance(fields, dict):
        return {}
    return {
        key.removeprefix("f:").removeprefix('k:{"name":"').removesuffix('"}'): _without_prefixes(
            inner
        )
        for key, inner in fields.items()
    }
