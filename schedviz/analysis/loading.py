"""Reads input, keeping what the installed plugins need and no more."""

from collections.abc import Iterable

from msgspec.structs import replace

from schedviz.inputs.bundle import Bundle
from schedviz.inputs.readers.bundle_reader import read_bundle
from schedviz.inputs.sources.files import Source
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.scheduler.profile import without_unknown_args
from schedviz.scheduler.registry import vocabulary


def load(
    sources: Iterable[Source],
    namespace: str = "",
    is_strict: bool = False,
    may_be_empty: bool = False,
) -> Bundle:
    """`namespace` is for objects that name none. Raises InputError.

    `is_strict` refuses a fault in an observed object too, for text that someone is editing.
    `may_be_empty` is for files that will go over a live cluster.
    """
    bundle = read_bundle(sources, vocabulary(), namespace, is_strict, may_be_empty)
    if not bundle.configuration:
        return bundle
    entries = (
        replace(entry, object=without_unknown_args(entry.object))
        if isinstance(entry.object, KubeSchedulerConfiguration)
        else entry
        for entry in bundle.entries
    )
    return replace(bundle, entries=tuple(entries))
