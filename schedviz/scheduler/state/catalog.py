"""The objects other than nodes and pods that plugins look up."""

from collections import defaultdict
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
    """An object of a plugin's own kind is stored untyped, and decoded when it is asked for."""
    return decode(found.content, kind) if isinstance(found, Custom) else found  # type: ignore[return-value]


class Catalog:
    """Objects by kind and key. Only a snapshot changes one, so that every change is in its log."""

    def __init__(self, objects: Iterable[Object] = ()) -> None:
        self._kinds: dict[str, _Kind] = defaultdict(_Kind)
        self._unshared: set[str] = set()
        for each in objects:
            self._kinds[each.kind].objects[each.key] = each

    def copy(self) -> "Catalog":
        """The two share each kind, and what is derived from it, until one of them changes it."""
        copied = Catalog()
        copied._kinds.update(self._kinds)
        self._unshared.clear()
        return copied

    def get(self, kind: type[T], name: str, namespace: str = "") -> T | None:
        key = f"{namespace}/{name}" if namespace else name
        found = self._kinds[kind.__name__].objects.get(key)
        return typed(found, kind) if found else None

    def all(self, kind: type[T]) -> list[T]:
        return [typed(each, kind) for each in self.of_kind(kind.__name__).values()]

    def within(self, kind: type[T], namespace: str) -> list[T]:
        if not self.of_kind(kind.__name__):
            return []
        found = self.grouped(kind, _namespace).get(namespace, {})
        return [typed(each, kind) for each in found.values()]

    def of_kind(self, kind: str) -> Mapping[str, Object]:
        """By key, as stored. Good until the next change."""
        return self._kinds[kind].objects

    def namespace_labels(self, name: str) -> Labels:
        """A namespace that is not in the input has just the label that all namespaces get."""
        namespace = self.get(Namespace, name)
        return (namespace.metadata.labels if namespace else {}) | {NAMESPACE_NAME_LABEL: name}

    def grouped(
        self, kind: type[T], keys: Callable[[T], Iterable[Hashable]]
    ) -> Mapping[Any, Mapping[str, T]]:
        """The objects of a built-in kind under each of their `keys`. Good until the next change."""
        return self._kinds[kind.__name__].grouped(keys)

    def derive(self, compute: Callable[..., R], source: type[Object], *arguments: Hashable) -> R:
        """`compute(self, *arguments)`, remembered until an object of the `source` kind changes."""
        return self._kinds[source.__name__].memo.get(compute, self, arguments)

    def replace(self, kind: str, key: str, new: Object | None) -> Object | None:
        """Store or, given None, remove an object. Returns what was there."""
        if kind not in self._unshared:
            self._kinds[kind] = self._kinds[kind].copy()
            self._unshared.add(kind)
        return self._kinds[kind].replace(key, new)


class _Kind:
    """The objects of one kind, and what has been worked out from them."""

    def __init__(self) -> None:
        self.objects: dict[str, Object] = {}
        self.memo = Memo(capacity=64)
        self._groupings: dict[_Keys, _Groups] = {}

    def copy(self) -> "_Kind":
        copied = _Kind()
        copied.objects = self.objects.copy()
        copied._groupings = {keys: groups.copy() for keys, groups in self._groupings.items()}
        return copied

    def grouped(self, keys: _Keys) -> _Groups:
        if keys not in self._groupings:
            groups = self._groupings[keys] = {}
            for key, each in self.objects.items():
                for group in keys(each):
                    groups.setdefault(group, {})[key] = each
        return self._groupings[keys]

    def replace(self, key: str, new: Object | None) -> Object | None:
        old = self.objects.pop(key, None)
        if new:
            self.objects[key] = new
        self.memo.clear()
        # Copies share the groups, so one that changes is made anew.
        for keys, groups in self._groupings.items():
            for group in set(keys(old)) if old else ():
                others = groups[group].copy()
                del others[key]
                if others:
                    groups[group] = others
                else:
                    del groups[group]
            for group in keys(new) if new else ():
                groups[group] = groups.get(group, {}) | {key: new}
        return old


def _namespace(found: Object) -> tuple[str]:
    return (found.namespace,)
