"""What a map needs in order to find, sort and group nodes."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from schedviz.kube.meta import Labels
from schedviz.kube.objects import BETA_ZONE_LABEL, ZONE_LABEL
from schedviz.kube.pools import pool_in

POOL = "node pool"  # Stands for whichever label names a node's pool. No label's key has a space.
_TERM = re.compile(rf"({POOL}|[^\s,=]+)\s*=\s*([^\s,]*)|([^\s,]+)")


class NodeSearch(NamedTuple):
    """What finds nodes: any of some names or parts of names, and one of the values of each label."""

    names: list[str]
    labels: dict[str, list[str]]

    @classmethod
    def read(cls, text: str) -> "NodeSearch":
        """Commas or spaces part the terms, and one that is repeated counts once."""
        search = cls([], {})
        for key, value, name in dict.fromkeys(_TERM.findall(text)):
            if key:
                search.labels.setdefault(key, []).append(value)
            else:
                search.names.append(name.lower())
        return search

    def narrowed(self, key: str, value: str) -> "NodeSearch":
        return NodeSearch(self.names, self.labels | {key: [value]})

    def __str__(self) -> str:
        labels = (f"{key}={value}" for key, values in self.labels.items() for value in values)
        return ",".join((*self.names, *labels))


class LabelledNodes:
    """Nodes by number: their names, labels and allocatable amounts of some resources."""

    def __init__(
        self,
        names: Sequence[str],
        labels: Sequence[Labels],
        resources: Sequence[str],
        sizes: Sequence[list[int]],
    ) -> None:
        self.names = names
        self._own_labels = labels
        self.resources = resources
        self.sizes = sizes

    @cached_property
    def labels(self) -> list[Labels]:
        return list(map(_with_pool, self._own_labels))

    @cached_property
    def label_keys(self) -> dict[str, int]:
        """With how many values each has."""
        pairs = set(chain.from_iterable(own.items() for own in self.labels))
        return dict(sorted(Counter(key for key, _ in pairs).items()))

    @cached_property
    def zone_label(self) -> str:
        """Today's, unless more of the nodes have the older one."""
        return max(
            (ZONE_LABEL, BETA_ZONE_LABEL), key=lambda key: sum(key in own for own in self.labels)
        )

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.names)}

    def matching(self, search: NodeSearch) -> list[int]:
        """In name order. A whole name finds only that node, so node-1 does not bring node-10."""
        found = self._in_name_order
        for key, values in search.labels.items():
            found = [node for node in found if self.labels[node].get(key) in values]
        if search.names:
            whole = self.numbers.keys() & search.names
            parts = set(search.names) - whole
            named = ((node, self.names[node]) for node in found)
            found = [n for n, name in named if name in whole or any(p in name for p in parts)]
        return list(found)

    @cached_property
    def _in_name_order(self) -> list[int]:
        return sorted(range(len(self.names)), key=lambda node: name_order(self.names[node]))


def name_order(name: str) -> str:
    """A key by which general-2 comes before general-10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(10), name)


def _with_pool(labels: Labels) -> Labels:
    pool = pool_in(labels)
    return labels | {POOL: pool} if pool else labels
