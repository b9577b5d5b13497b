"""Names for the arrays that plugins exchange, and arithmetic that must match Go's."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np

Mask: TypeAlias = np.ndarray[tuple[int, ...], np.dtype[np.bool_]]
Ints: TypeAlias = np.ndarray[tuple[int, ...], np.dtype[np.int64]]
Floats: TypeAlias = np.ndarray[tuple[int, ...], np.dtype[np.float64]]
Rows: TypeAlias = Ints | slice

ALL = slice(None)


def zeros(size: int) -> Ints:
    return np.zeros(size, np.int64)


def everywhere(size: int) -> Mask:
    return np.ones(size, np.bool_)


def nowhere(size: int) -> Mask:
    return np.zeros(size, np.bool_)


def only_at(places: Ints | int, size: int) -> Mask:
    mask = nowhere(size)
    mask[places] = True
    return mask


def count(mask: Mask) -> int:
    return int(np.count_nonzero(mask))


def indices(mask: Mask | Ints) -> Ints:
    return mask.nonzero()[0]


def sum_by(groups: Ints, values: Ints | Mask, size: int) -> Ints:
    """Exact, unlike bincount, whose weights are floats."""
    sums = zeros(size)
    np.add.at(sums, groups, values.astype(np.int64, copy=False))
    return sums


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
