"""The annotation that names the fields with which an object was last applied.

They tell what its author set, which a manifest drops by leaving it out, from what others set.
"""

from typing import TypeVar

from msgspec.structs import replace

from schedviz.kube.meta import Object

T = TypeVar("T", bound=Object)

APPLIED_FIELDS = "schedviz/applied-fields"


def applied_fields(found: Object) -> set[str] | None:
    """None if they are not known."""
    paths = found.metadata.annotations.get(APPLIED_FIELDS)
    return None if paths is None else set(paths.split())


def marked_with(found: T, paths: list[str] | None) -> T:
    kept = {key: text for key, text in found.metadata.annotations.items() if key != APPLIED_FIELDS}
    annotations = kept if paths is None else kept | {APPLIED_FIELDS: " ".join(paths)}
    return replace(found, metadata=replace(found.metadata, annotations=annotations))
