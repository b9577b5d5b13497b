"""Names for the arrays that plugins exchange, and arithmetic that must match Go's."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

import numpy as np

Mask: TypeAlias = np.ndarray[tuple[int, ...], np.dtype[np.bool_]]
Ints: TypeAlias = np.ndarray[tuple[int, ...], np.dtype[np.int64]]
Points: TypeAlias = np.ndarray[tuple[int, ...], np.dtype[np.uint8]]  # Scores from 0 to 100.
Floats: TypeAlias = np.ndarray[tuple[int, ...], np.dtype[np.float64]]
Rows: TypeAlias = Ints | slice

Column = TypeVar("Column", bound=np.ndarray[Any, Any])

ALL = slice(None)


def zeros(size: int) -> Ints:
    return np.zeros(size, np.int64)


def everywhere(size: int) -> Mask:
    return _everywhere(size).copy()


@lru_cache(maxsize=16)
def _everywhere(size: int) -> Mask:
    return np.ones(size, np.bool_)


def nowhere(size: int) -> Mask:
    return np.zeros(size, np.bool_)


@lru_cache(maxsize=1024)
def constant(value: int, size: int) -> Ints:
    """A read-only array of one value, held as one number, so that it costs next to nothing."""
    return _endless(value)[:size]


@lru_cache(maxsize=256)
def _endless(value: int) -> Ints:
    return np.broadcast_to(np.int64(value), 2**27)  # Far more than the limit on objects.


@lru_cache(maxsize=16)
def every_index(size: int) -> Ints:
    """The numbers from 0 up to `size`, in a read-only array."""
    return np.frombuffer(np.arange(size, dtype=np.int64).tobytes(), np.int64)


def is_constant(values: Ints | Points) -> bool:
    """Whether `constant` made it."""
    return values.strides == (0,) and len(values) > 0


def at(column: Column, nodes: Ints) -> Column:
    """`column[nodes]`, for distinct nodes in order. If that is all of them, it is not a copy."""
    return column if len(nodes) == len(column) else column.take(nodes)  # type: ignore[return-value]


def extended(column: Column, values: Iterable[int], is_shared: bool = False) -> Column:
    """The column with more values. It leaves room to grow in place, which a shared one may not use."""
    added = np.fromiter(values, column.dtype)
    size = len(column) + len(added)
    buffer: Any = column.base
    if is_shared or buffer is None or len(buffer) < size:
        buffer = np.empty(size + size // 16 + 64, column.dtype)
        buffer[: len(column)] = column
    buffer[len(column) : size] = added
    longer: Column = buffer[:size]
    return longer


def lowest(values: Ints | Points) -> int:
    """The least value. Quicker than `min`, which NumPy routes through Python."""
    return int(values.item(values.argmin()))


def highest(values: Ints | Points) -> int:
    return int(values.item(values.argmax()))


def only_at(places: Ints | int, size: int) -> Mask:
    mask = nowhere(size)
    mask[places] = True
    return mask


def but_not(mask: Mask, excluded: Mask) -> Mask:
    """`mask & ~excluded`, in one pass."""
    return mask > excluded


def count(mask: Mask | Ints) -> int:
    return int(np.count_nonzero(mask))


def is_anywhere(mask: Mask) -> bool:
    """Whether any is true. Quicker than `any` or a count, which NumPy routes through Python."""
    return mask.size > 0 and mask.item(mask.argmax())


def indices(mask: Mask | Ints) -> Ints:
    return mask.nonzero()[0]


def sum_by(groups: Ints, values: Ints | Mask, size: int) -> Ints:
    """The sum of the values in each group. Exact, unlike bincount, whose weights are floats."""
    sums = np.zeros(size, np.int64)
    np.add.at(sums, groups, values.astype(np.int64, copy=False))
    return sums


def runs_of(groups: Ints) -> tuple[Ints, Ints]:
    """Where each run of equal numbers starts, and its length: [4, 4, 7] gives [0, 2] and [2, 1]."""
    is_edge = everywhere(len(groups) + 1)
    is_edge[1:-1] = groups[1:] != groups[:-1]
    edges = indices(is_edge)
    return edges[:-1], edges[1:] - edges[:-1]


def with_runs_replaced(old: Sequence[Any], new: Sequence[Any], groups: Ints) -> list[Any]:
    """The `old` columns, with the rows of a few groups taken from the `new` ones.

    The first column of each has its rows' groups, in order. `new` has only these groups.
    """
    starts = old[0].searchsorted(groups).tolist()
    ends = old[0].searchsorted(groups, "right").tolist()
    edges = [0, *new[0].searchsorted(groups, "right").tolist()]
    kept = list(map(slice, [0, *ends], [*starts, None]))
    taken = list(map(slice, edges, [*edges[1:], None]))
    columns = []
    for was, now in zip(old, new, strict=True):
        parts = [part for k, t in zip(kept, taken, strict=True) for part in (was[k], now[t])]
        parts = [part for part in parts if len(part)] or [now]
        columns.append(np.concatenate(parts) if parts[1:] else parts[0])
    return columns


def distinct(values: Ints) -> Ints:
    """In order. Several times as quick as `np.unique`, which hashes and then sorts."""
    ordered = np.sort(values)
    return ordered[runs_of(ordered)[0]]


def kinds_of_row(columns: Iterable[Ints | Mask], size: int) -> Ints:
    """The same number for rows that are equal in every column. No value may be negative."""
    kinds = zeros(size)
    for column in columns:
        kinds = np.unique(kinds * (int(column.max(initial=0)) + 1) + column, return_inverse=True)[1]
    return kinds


def round_half_up(values: Floats) -> Ints:
    """Go's math.Round for non-negative values. NumPy's rounds halves to even."""
    whole = values.astype(np.int64)
    return whole + (values - whole >= 0.5)
