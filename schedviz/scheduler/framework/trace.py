"""What every plugin said about every node in one cycle. These types are also the stored format."""

from typing import Any, Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from schedviz.blocks import BlockFormat
from schedviz.scheduler.arrays import (
    Ints,
    Mask,
    everywhere,
    highest,
    is_anywhere,
    is_constant,
    lowest,
    nowhere,
    zeros,
)
from schedviz.words import printable


class Rejection(Struct, array_like=True, frozen=True, eq=False):
    """One reason of a filter, and the nodes that it rules out."""

    nodes: Mask
    reason: str  # kube-scheduler's words.
    cause: str  # Ours: a noun phrase that reads in "... on 3 nodes".
    unresolvable: bool = False  # Evicting pods would not help.
    is_error: bool = False


def failure(nodes: Mask, problem: str) -> Rejection:
    """The plugin could not judge these nodes. That fails the cycle if nothing else rules them out."""
    return Rejection(nodes, printable(problem), "a plugin's error", True, is_error=True)


class FilterResult(Struct, array_like=True, frozen=True, eq=False):
    """What one filter said of all nodes. A node in none of its rejections passed."""

    plugin: str
    rejections: tuple[Rejection, ...] = ()
    asked: Mask | None = None  # For an extender, the nodes that it was sent.

    def only(self, nodes: Mask) -> "FilterResult":
        narrowed = []
        for each in self.rejections:
            left = each.nodes & nodes
            if is_anywhere(left):
                narrowed.append(replace(each, nodes=left))
        return FilterResult(self.plugin, tuple(narrowed), self.asked)

    def rejected(self, node_count: int) -> Mask:
        if len(self.rejections) == 1:
            return self.rejections[0].nodes.copy()
        nodes = nowhere(node_count)
        for rejection in self.rejections:
            nodes |= rejection.nodes
        return nodes


class Scores(Struct, array_like=True, frozen=True, eq=False):
    """One plugin's score for each feasible node, in node order."""

    plugin: str
    weight: int
    normalized: Ints  # Until it is stored, it may be held as Points, which arithmetic overflows.
    before_normalizing: Ints | None = None

    @property
    def raw(self) -> Ints:
        return self.normalized if self.before_normalizing is None else self.before_normalizing


Criterion = Literal[
    "only", "violations", "top_priority", "priority_sum", "victims", "started", "tie"
]


class Candidates(Struct, array_like=True, frozen=True, eq=False):
    """Nodes where eviction makes room, best first, with what they were ranked by."""

    nodes: Ints
    violations: Ints
    top_priority: Ints
    priority_sum: Ints
    victims: Ints
    started: Ints


class Victims(Struct, array_like=True, frozen=True, eq=False):
    """The victims of all candidates, in node order and then most important first."""

    nodes: Ints
    rows: Ints
    priority: Ints
    breaks_budget: Mask


class Preemption(Struct, array_like=True, frozen=True, eq=False):
    """What preemption found: its candidates and victims, or why there are none."""

    refusal: str = ""  # Why the pod may not preempt at all, in plain words.
    unhelpful: tuple[FilterResult, ...] = ()  # Why each other node is no candidate.
    candidates: Candidates | None = None
    victims: Victims | None = None
    criterion: Criterion = "only"
    sample_size: int = 0  # How many candidates production collects before it stops looking.


class Trace(Struct, array_like=True, eq=False):
    """What every plugin said about every node in one cycle."""

    node_count: int
    filters: tuple[FilterResult, ...] = ()
    funnel: tuple[tuple[str, int], ...] = ()  # How many nodes each plugin was the first to reject.
    scores: tuple[Scores, ...] = ()
    skipped_filters: tuple[str, ...] = ()
    skipped_scorers: tuple[str, ...] = ()
    preemption: Preemption | None = None
    visited: Mask | None = None  # With sampling, the nodes that were looked at.
    nodes_look_empty: bool = False
    remarks: tuple[str, ...] = ()

    def remark(self, text: str) -> None:
        self.remarks = tuple(dict.fromkeys((*self.remarks, printable(text))))

    def feasible(self) -> Mask:
        nodes = everywhere(self.node_count) if self.visited is None else self.visited.copy()
        for result in self.filters:
            nodes &= ~result.rejected(self.node_count)
        return nodes

    def totals(self) -> Ints:
        """One for each feasible node; empty if nothing was scored."""
        totals = zeros(len(self.scores[0].normalized) if self.scores else 0)
        for each in self.scores:
            totals += each.normalized.astype(np.int64, copy=False) * each.weight
        return totals


def _encode_array(array: Any) -> tuple[str, int, int, bytes]:
    """(kind, length, lowest value, the rest), with the rest in as few bytes as will hold it."""
    if array.itemsize == 1:
        if array.dtype.kind == "b":
            return "mask", len(array), 0, np.packbits(array).tobytes()
        if array.dtype.kind == "u":
            return "|u1", len(array), 0, array.tobytes()
    if is_constant(array):
        return "constant", len(array), array.item(0), b""
    low, high = (lowest(array), highest(array)) if len(array) else (0, 0)
    if low == high:
        return "constant", len(array), low, b""
    bits = (high - low).bit_length()
    kind = "|u1" if bits <= 8 else "<u2" if bits <= 16 else "<u4" if bits <= 32 else "<u8"
    narrow = array.astype(kind)  # Narrowing first is quicker, and wraps to the same bytes.
    if low:
        narrow -= low % 256**narrow.itemsize
    return kind, len(array), low, narrow.tobytes()


def _decode_array(_: type, encoded: Any) -> Any:
    kind, length, low, data = encoded
    if kind == "mask":
        return np.unpackbits(np.frombuffer(data, np.uint8), count=length).astype(np.bool_)
    if kind == "constant":
        return np.full(length, low, np.int64)
    return np.frombuffer(data, kind).astype(np.int64) + low


TRACE_FORMAT = BlockFormat(Trace, 1, _encode_array, _decode_array)
