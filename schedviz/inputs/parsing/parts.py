"""What the JSON and YAML readers give: documents, with their long lists an item at a time."""

from typing import Any, NamedTuple

from msgspec import Raw

from schedviz.inputs import limits
from schedviz.inputs.sources.size_limiter import in_units

# The lists of kube-scheduler-simulator's export.
EXPORTED_KINDS = {
    "namespaces": "Namespace",
    "nodes": "Node",
    "pods": "Pod",
    "priorityClasses": "PriorityClass",
    "pvcs": "PersistentVolumeClaim",
    "pvs": "PersistentVolume",
    "storageClasses": "StorageClass",
}
LONG_LISTS = frozenset(("items", *EXPORTED_KINDS))


class ListItem(NamedTuple):
    """One item of a long list, handed on before the rest of its document is read."""

    value: Any
    line: int
    key: str  # Of its list. Empty if the document is itself the list.
    document: dict[str, Any]  # As far as it has been read.


class UnparsedItems(NamedTuple):
    """Some of a document's `items` in a row, each as valid JSON text."""

    texts: list[Raw]
    lines: list[int]
    document: dict[str, Any]  # As far as it has been read.


class WholeDocument(NamedTuple):
    """A document that has been read to its end. Its long lists are empty: their items came first."""

    value: Any
    line: int


Part = ListItem | WholeDocument


class RepeatedKey(NamedTuple):
    """A key's second place in one mapping."""

    mapping: dict[str, Any]
    key: str
    line: int


class OddKeys:
    """What the values of the latest part of a YAML text no longer show of how it was written."""

    def __init__(self) -> None:
        self.repeated: list[RepeatedKey] = []
        self.empty: set[str] = set()  # Those with nothing after them, not even `null`.

    def clear(self) -> None:
        self.repeated.clear()
        self.empty.clear()


def too_deep() -> str:
    return f"nested deeper than the limit of {limits.MAX_DEPTH} levels"


def too_large() -> str:
    return f"one object is larger than the limit of {in_units(limits.MAX_OBJECT_BYTES)}"


def size_and_depth(value: Any) -> tuple[int, int]:
    """Size is in values, with long text counting as one for every 16 characters."""
    size = 0
    depth = -1
    level = [value]
    while level:
        size += len(level)
        depth += 1
        below: list[Any] = []
        for each in level:
            if isinstance(each, str):
                size += len(each) // 16
            elif isinstance(each, dict):
                size += sum(map(len, each)) // 16
                below += each.values()
            elif isinstance(each, list):
                below += each
        level = below
    return size, depth
