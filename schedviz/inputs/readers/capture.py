"""The Capture document: what a pruned dump says of itself, beside its objects."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta

from schedviz.inputs.bundle import Bundle, InputNotice
from schedviz.inputs.readers.object_reader import refuse_unstorable
from schedviz.kube.apiserver.decoding import decode
from schedviz.kube.meta import Count, Model, Object, Time

_Word = Annotated[str, Meta(max_length=63, pattern=r"\A[A-Za-z][A-Za-z0-9]*\Z")]


class CapturedNotice(Model, frozen=True):
    """A warning from the first reading of a dump, carried along with the pruned copy."""

    code: _Word
    text: Annotated[str, Meta(max_length=4000)]


class Capture(Object, frozen=True):
    """The document in a pruned dump that says when it was taken and what was left out."""

    groups: ClassVar[tuple[str, ...]] = ("schedviz",)
    namespaced: ClassVar[bool] = False

    captured_at: Time | None = None
    server_version: Annotated[str, Meta(max_length=100)] = ""
    skipped: Annotated[dict[_Word, Count], Meta(max_length=5000)] = {}
    skipped_files: Count = 0
    notices: Annotated[tuple[CapturedNotice, ...], Meta(max_length=200)] = ()
    skipped_manifests: dict[Annotated[str, Meta(max_length=1000)], Count] = {}


def read_capture(content: Any) -> Bundle:
    """Gives a Bundle with no entries. Raises FieldError."""
    found = decode(content, Capture)
    refuse_unstorable(found)
    return Bundle(
        skipped=found.skipped,
        skipped_files=found.skipped_files,
        remarks=tuple(
            InputNotice(each.code, " ".join(each.text.split())) for each in found.notices
        ),
        server_version=found.server_version,
        captured_at=found.captured_at,
        skipped_manifests=found.skipped_manifests,
    )
