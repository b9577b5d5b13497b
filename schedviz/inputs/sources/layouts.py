"""What a file's path says of it, in folders, support bundles and cluster-info dumps."""

import re
from collections.abc import Iterable

from schedviz.kube.kinds import CLUSTER_KINDS

_MANIFEST = re.compile(r"\.(ya?ml|json)(\.gz)?\Z", re.IGNORECASE)
_ARCHIVE = re.compile(r"\.(zip|tar|tgz|tar\.(gz|bz2|xz))\Z", re.IGNORECASE)
_COLLECTED = re.compile(r"(?:^|/)cluster-resources/([^/.]+)")
_KINDS_BY_FILE_NAME = {
    re.sub("y$", "ie", re.sub("s$", "se", kind.__name__.lower())) + "s": kind.__name__
    for kind in CLUSTER_KINDS
    if kind.__name__ not in ("Event", "Workload")  # Files of all sorts have these names.
} | {"pvs": "PersistentVolume", "pvcs": "PersistentVolumeClaim", "resourcequota": "ResourceQuota"}


def is_manifest(path: str) -> bool:
    return bool(_MANIFEST.search(path))


def is_archive(path: str) -> bool:
    return bool(_ARCHIVE.search(path))


def is_hidden(parts: Iterable[str]) -> bool:
    return any((part.startswith(".") and part != "..") or part == "__MACOSX" for part in parts)


def file_name(path: str) -> str:
    return _slashed(path).rpartition("/")[2]


def is_collected(path: str) -> bool:
    """It is among the objects of a troubleshoot support bundle."""
    return bool(_COLLECTED.search(_slashed(path)))


def kind_by_place(path: str) -> str:
    """Older support bundles state no kinds: cluster-resources/pods/shop.json holds Pods."""
    path = _slashed(path)
    if path.endswith("-errors.json"):
        return ""
    if collected := _COLLECTED.search(path):
        return _kind_called(collected[1])
    # Moved out of its bundle, a file is named for its kind, or its folder is.
    folder, _, name = path.rpartition("/")
    kinds = {_kind_called(file_name(folder)), _kind_called(name.partition(".")[0])} - {""}
    return kinds.pop() if len(kinds) == 1 and file_name(folder) != "events" else ""


def kind_by_name(path: str) -> str:
    """The kind that a file such as pods.json promises."""
    if not is_manifest(path):
        return ""
    if is_collected(path):
        return kind_by_place(path)
    return _kind_called(file_name(path).partition(".")[0])


def kind_not_collected(path: str) -> str:
    """A support bundle has a file such as pods-errors.json if it failed to list a kind."""
    stem = path.removesuffix("-errors.json")
    return _kind_called(file_name(stem)) if stem != path and is_collected(path) else ""


def is_second_copy(path: str, previous: str) -> bool:
    """A support bundle saves custom resources both as JSON and as YAML."""
    return path == f"{previous.removesuffix('.json')}.yaml" and is_collected(path)


def _kind_called(name: str) -> str:
    return _KINDS_BY_FILE_NAME.get(name.lower().replace("-", "").replace("_", ""), "")


def _slashed(path: str) -> str:
    return path.replace("\\", "/")
