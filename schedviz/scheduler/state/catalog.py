"""The objects other than nodes and pods that plugins look up."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, TypeVar

from schedviz.kube.apiserver.decoding import decode
from schedviz.kube.custom import Custom
from schedviz.kube.meta import Labels, Object
from schedviz.kube.objects import NAMESPACE_NAME_LABEL, Namespace
from schedviz.scheduler.state.memo import Memo

T = TypeVar("T", bound=Object)
R = TypeVar("R")

_Keys = Callable[[Any], Iterable[Hashable]]
_Groups = dict[Hashable, dict[str, Any]]


def typed(found: Object, kind: type[T]) -> T:
    return decode(found.content, kind) if isinstance(found, Custom) else found  # type: ignore[return-value]


class Catalog:
    """Only a snapshot changes one, so that every change is in its log."""

    def __init__(self, objects: Iterable[Object] = ()) -> None:
        self._objects: dict[str, dict[str, Object]] = defaultdict(dict)
        self._groupings: dict[str, dict[_Keys, _Groups]] = defaultdict(dict)
        self._versions: Counter[str] = Counter()
        self._memo = Memo(capacity=256)
        for each in objects:
            self._objects[each.kind][each.key] = each

    def copy(self) -> "Catalog":
        twin = Catalog()
        twin._objects.update((kind, dict(each)) for kind, each in self._objects.items())
        return twin

    def get(self, kind: type[T], name: str, namespace: str = "") -> T | None:
        found = self._objects[kind.__name__].get(f"{namespace}/{name}" if namespace else name)
        return typed(found, kind) if found else None

    def all(self, kind: type[T]) -> list[T]:
        return [typed(each, kind) for each in self._objects[kind.__name__].values()]

    def within(self, kind: type[T], namespace: str) -> list[T]:
        if not self._objects[kind.__name__]:
            return []
        return [
            typed(each, kind) for each in self.grouped(kind, _namespace).get(namespace, {}).values()
        ]

    def of_kind(self, kind: str) -> Mapping[str, Object]:
        """By key, as stored."""
        return self._objects[kind]

    def namespace_labels(self, name: str) -> Labels:
        """A namespace that is not in the input has just the label that all namespaces get."""
        namespace = self.get(Namespace, name)
        return (namespace.metadata.labels if namespace else {}) | {NAMESPACE_NAME_LABEL: name}

    def grouped(
        self, kind: type[T], keys: Callable[[T], Iterable[Hashable]]
    ) -> Mapping[Any, Mapping[str, T]]:
        """The objects of a built-in kind under each of their `keys`, kept up to date."""
        groupings = self._groupings[kind.__name__]
        if keys not in groupings:
            groupings[keys] = {}
            for each in self._objects[kind.__name__].values():
                _enter(groupings[keys], keys, each)
        return groupings[keys]

    def derive(self, compute: Callable[..., R], source: type[Object], *arguments: Hashable) -> R:
        """`compute(self, *arguments)`, remembered until an object of the `source` kind changes."""
        version = self._versions[source.__name__]
        return self._memo.get(_ignoring_version, (compute, version, self, *arguments))

    def replace(self, kind: str, key: str, new: Object | None) -> Object | None:
        """Store or, given None, remove an object. Returns what was there."""
        old = self._objects[kind].pop(key, None)
        if new:
            self._objects[kind][key] = new
        self._versions[kind] += 1
        for keys, groups in self._groupings[kind].items():
            for group in set(keys(old)) if old else ():
                del groups[group][key]
                if not groups[group]:
                    del groups[group]
            if new:
                _enter(groups, keys, new)
        return old


def _enter(groups: _Groups, keys: _Keys, found: Object) -> None:
    for group in keys(found):
        groups.setdefault(group, {})[found.key] = found


def _namespace(found: Object) -> tuple[str]:
    return (found.namespace,)


def _ignoring_version(compute: Callable[..., R], version: int, *arguments: Any) -> R:
    return compute(*arguments)
