"""The nodes of a snapshot, as columns. A table never changes, so what it derives stays true."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import TypeVar

import numpy as np

from schedviz.kube.objects import Node
from schedviz.kube.quantity import amount_of
from schedviz.kube.selectors import NodeSelector, NodeSelectorTerm, from_expressions
from schedviz.kube.taints import Taint, Toleration, toleration_for
from schedviz.scheduler.arrays import (
    Ints,
    Mask,
    constant,
    count,
    every_index,
    everywhere,
    indices,
    nowhere,
    only_at,
    runs_of,
    sum_by,
    zeros,
)
from schedviz.scheduler.state.labels import ABSENT, LabelTable, TextColumn
from schedviz.scheduler.state.memo import Memo

T = TypeVar("T")

_FEW_DOMAINS = 64  # Up to this many are quicker to add up one after another than node by node.


class Topology:
    """The domains into which one label divides the nodes. Domain ABSENT is those without it."""

    def __init__(self, key: str, column: TextColumn) -> None:
        self.key = key
        self.domain_of: Ints = column.ids
        self.names = list(column.numbers)
        self.labelled: Mask = column.ids != ABSENT
        self.covers_all = bool(self.labelled.all())
        self._one_node_each = len(self.names) - 1 == len(column.ids)

    def name_at(self, node: int) -> str | None:
        return self.names[self.domain_of[node]]

    def per_domain(self, per_node: Ints | Mask) -> Ints:
        if len(self.names) > _FEW_DOMAINS or not len(per_node):
            return sum_by(self.domain_of, per_node, len(self.names))
        order, starts, domains = self._grouped
        sums = zeros(len(self.names))
        sums[domains] = np.add.reduceat(per_node.take(order), starts, dtype=np.int64)
        return sums

    def domains_with(self, nodes: Mask) -> Ints:
        """Those that have any of these nodes."""
        if self.covers_all and count(nodes) == len(nodes):
            return every_index(len(self.names))[ABSENT + 1 :]
        return indices(only_at(self.domain_of.take(indices(nodes)), len(self.names)))

    def pooled(self, per_node: Ints) -> Ints:
        """For each node, the sum over its domain; 0 for a node without the label."""
        if self._one_node_each:
            return per_node
        sums = self.per_domain(per_node)
        sums[ABSENT] = 0
        return sums.take(self.domain_of)

    @cached_property
    def _grouped(self) -> tuple[Ints, Ints, Ints]:
        """The nodes by domain, where each domain starts among them, and which it is."""
        order = self.domain_of.argsort(kind="stable")
        starts, _ = runs_of(self.domain_of[order])
        return order, starts, self.domain_of[order[starts]]


class NodeTable:
    """All nodes, in name order, so that the first of equals is the one with the lowest name."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        by_name = {node.name: node for node in nodes}
        self._arrival_order = tuple(by_name)
        self.names = tuple(sorted(by_name))
        self.objects = [by_name[name] for name in self.names]
        self.index = {name: index for index, name in enumerate(self.names)}
        self.labels = LabelTable(node.metadata.labels for node in self.objects)
        self._allocatable: dict[str, Ints] = {}
        self._memo = Memo(capacity=2048)
        self._first_alike: NodeTable | None = None

    def __len__(self) -> int:
        return len(self.names)

    @property
    def in_arrival_order(self) -> list[Node]:
        return [self.objects[self.index[name]] for name in self._arrival_order]

    @property
    def lasting(self) -> "NodeTable":
        """The first table that differs from this one at most in cordons and taints.

        Key on it what does not depend on those, so that it outlasts a drain.
        """
        return self if self._first_alike is None else self._first_alike

    def get(self, name: str) -> Node | None:
        return self.objects[self.index[name]] if name in self.index else None

    def changed(self, changes: Mapping[str, Node | None]) -> "NodeTable":
        """A new table, with these nodes added, replaced or, for None, removed."""
        if all(_differ_in_spec_only(self.get(name), node) for name, node in changes.items()):
            return self._with_specs_of(filter(None, changes.values()))
        before = dict(zip(self._arrival_order, self.in_arrival_order, strict=True))
        table = NodeTable(filter(None, {**before, **changes}.values()))
        # A roll adds and removes one node after another, so only that node's amounts are read.
        for resource, column in self._allocatable.items():
            amounts = dict(zip(self.names, column.tolist(), strict=True))
            amounts |= {name: _amount(node, resource) for name, node in changes.items() if node}
            table._allocatable[resource] = np.fromiter(map(amounts.get, table.names), np.int64)
        return table

    def derive(self, compute: Callable[..., T], *arguments: Hashable) -> T:
        """`compute(self, *arguments)`, remembered: for what depends on nodes but not their pods."""
        return self._memo.get(compute, self, arguments)

    def derive_lasting(self, compute: Callable[..., T], *arguments: Hashable) -> T:
        """The same, for what does not depend on cordons or taints, and so outlasts a change in them."""
        first = self if self._first_alike is None else self._first_alike
        return first._memo.get(compute, first, arguments)

    def allocatable(self, resource: str) -> Ints:
        if resource not in self._allocatable:
            amounts = (_amount(node, resource) for node in self.objects)
            self._allocatable[resource] = np.fromiter(amounts, np.int64)
        return self._allocatable[resource]

    def topology(self, key: str) -> Topology:
        return self.derive_lasting(NodeTable._topology, key)

    def untolerated(self, tolerations: tuple[Toleration, ...], effects: tuple[str, ...]) -> Ints:
        """For each node, how many of its taints with these effects are not tolerated.

        It is a `constant` if, and only if, no node has any.
        """
        return self.derive(NodeTable._untolerated, tolerations, effects)

    def matching(self, term: NodeSelectorTerm) -> Mask:
        if not term.match_expressions and not term.match_fields:
            return nowhere(len(self))
        by_label = self.labels.matching(from_expressions(term.match_expressions))
        return by_label & self.lasting._fields.matching(from_expressions(term.match_fields))

    def selected(self, selector: NodeSelector | None) -> Mask:
        """The nodes that match any of the terms; all nodes if there is no selector."""
        found = nowhere(len(self)) if selector else everywhere(len(self))
        for term in selector.node_selector_terms if selector else ():
            found |= self.matching(term)
        return found

    def _with_specs_of(self, nodes: Iterable[Node]) -> "NodeTable":
        table = NodeTable(())
        table._arrival_order = self._arrival_order
        table._first_alike = self.lasting
        table.names = self.names
        table.index = self.index
        table.labels = self.labels
        table._allocatable = self._allocatable
        table.objects = self.objects.copy()
        table.cordoned = self.cordoned.copy()
        has_new_taints = False
        for node in nodes:
            place = self.index[node.name]
            has_new_taints |= node.spec.taints != self.objects[place].spec.taints
            table.objects[place] = node
            table.cordoned[place] = node.spec.unschedulable
        if not has_new_taints:
            table.tainted = self.tainted
        return table

    def _topology(self, key: str) -> Topology:
        return Topology(key, self.labels.column(key))

    def _untolerated(self, tolerations: tuple[Toleration, ...], effects: tuple[str, ...]) -> Ints:
        counts = zeros(len(self))
        for taint, nodes in self.tainted.items():
            if taint.effect in effects and not toleration_for(taint, tolerations):
                np.add.at(counts, nodes, 1)
        return counts if counts.any() else constant(0, len(self))

    @cached_property
    def cordoned(self) -> Mask:
        return np.array([node.spec.unschedulable for node in self.objects], np.bool_)

    @cached_property
    def has_cordons(self) -> bool:
        return bool(self.cordoned.any())

    @cached_property
    def has_soft_taints(self) -> bool:
        return any(taint.effect == "PreferNoSchedule" for taint in self.tainted)

    @cached_property
    def tainted(self) -> dict[Taint, Ints]:
        holders = defaultdict(list)
        for index, node in enumerate(self.objects):
            for taint in node.spec.taints:
                holders[taint].append(index)
        return {taint: np.array(nodes) for taint, nodes in holders.items()}

    @cached_property
    def _fields(self) -> LabelTable:
        return LabelTable({"metadata.name": name} for name in self.names)


def _amount(node: Node, resource: str) -> int:
    stated = node.allocatable.get(resource)
    return amount_of(resource, stated.milli) if stated else 0


def _differ_in_spec_only(old: Node | None, new: Node | None) -> bool:
    if old is None or new is None:
        return False
    return old.metadata == new.metadata and old.status == new.status
