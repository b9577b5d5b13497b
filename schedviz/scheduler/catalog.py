"""The objects other than nodes and pods that plugins look up."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar, cast

from schedviz.kube.meta import Labels, Object
from schedviz.kube.objects import NAMESPACE_NAME_LABEL, Namespace

T = TypeVar("T", bound=Object)


class Catalog:
    def __init__(self, objects: Iterable[Object]) -> None:
        self._objects: dict[type, dict[str, dict[str, Object]]] = defaultdict(dict)
        for each in objects:
            self._objects[type(each)].setdefault(each.namespace, {})[each.name] = each

    def get(self, kind: type[T], name: str, namespace: str = "") -> T | None:
        return cast(T | None, self._objects[kind].get(namespace, {}).get(name))

    def within(self, kind: type[T], namespace: str) -> list[T]:
        return cast(list[T], list(self._objects[kind].get(namespace, {}).values()))

    def all(self, kind: type[T]) -> list[T]:
        return [each for namespace in self._objects[kind] for each in self.within(kind, namespace)]

    def namespace_labels(self, name: str) -> Labels:
        """A namespace that is not in the input has just the label that all namespaces get."""
        namespace = self.get(Namespace, name)
        return (namespace.metadata.labels if namespace else {}) | {NAMESPACE_NAME_LABEL: name}
