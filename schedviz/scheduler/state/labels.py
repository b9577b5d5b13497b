"""Labels as columns, so that a selector is judged on all nodes or pods at once."""

import copy
from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np

from schedviz.kube.selectors import Requirement, Selector
from schedviz.scheduler.arrays import ALL, Ints, Mask, Rows, everywhere, extended, zeros

ABSENT = 0


class RowIndex:
    """Finds the rows that have a number, in a column that only ever grows. It is sorted on first use."""

    def __init__(self, numbers: Ints) -> None:
        self._numbers = numbers

    def kept_for(self, numbers: Ints) -> "RowIndex":
        """This one, or a new one if the column has grown by more than a sixteenth."""
        size = len(self._numbers)
        return self if len(numbers) <= size + size // 16 else RowIndex(numbers)

    @cached_property
    def _order(self) -> Ints:
        return np.argsort(self._numbers, kind="stable")

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *np.bincount(self._numbers).cumsum().tolist()]

    def likely_rows(self, numbers: Iterable[int], size: int) -> Ints:
        """Those with any of these distinct numbers, and all that were added since it was built."""
        order = self._order
        starts = self._starts
        found = [
            order[starts[each] : starts[each + 1]] for each in numbers if each + 1 < len(starts)
        ]
        if size > len(order) or not found:
            found.append(np.arange(len(order), size))
        return np.concatenate(found) if found[1:] else found[0]


class TextColumn:
    """One text or None for each row, held as numbers. None is always number ABSENT."""

    def __init__(self, texts: Iterable[str | None] = ()) -> None:
        self.numbers: dict[str | None, int] = {None: ABSENT}
        self.ids: Ints = zeros(0)
        self._index = RowIndex(self.ids)
        self._shares_ids = False
        self.extend(texts)

    def extend(self, texts: Iterable[str | None]) -> None:
        numbers = self.numbers
        added = (numbers.setdefault(text, len(numbers)) for text in texts)
        self.ids = extended(self.ids, added, self._shares_ids)
        self._shares_ids = False

    def copy(self) -> "TextColumn":
        """This column must gain no rows afterwards."""
        copied = copy.copy(self)
        copied.numbers = self.numbers.copy()
        copied._index = self._row_index()
        copied._shares_ids = True
        return copied

    def likely_rows(self, texts: Iterable[str]) -> Ints:
        """Every row that has one of the texts, and few others."""
        numbers = {self.numbers[text] for text in texts if text in self.numbers}
        return self._row_index().likely_rows(numbers, len(self.ids))

    def where(self, requirement: Requirement, rows: Rows = ALL) -> Mask:
        ids = self.ids[rows]
        if requirement.operator == "In" and len(requirement.values) == 1:
            return ids == self.numbers.get(requirement.values[0], -1)
        if requirement.operator in ("Gt", "Lt"):
            return np.array([requirement.accepts(text) for text in self.numbers])[ids]
        accepted = np.full(len(self.numbers), requirement.operator in ("NotIn", "Exists"))
        for text in (None, *requirement.values):
            if text in self.numbers:
                accepted[self.numbers[text]] = requirement.accepts(text)
        return accepted[ids]

    def _row_index(self) -> RowIndex:
        self._index = self._index.kept_for(self.ids)
        return self._index


class LabelTable:
    """The labels of all nodes, or of all pods. A column is built when a selector first names its key."""

    def __init__(self, labels: Iterable[Mapping[str, str]] = ()) -> None:
        self._origin: LabelTable | None = None  # It holds the rows that come before `_labels`.
        self._labels = list(labels)
        self._columns: dict[str, TextColumn] = {}

    def __len__(self) -> int:
        return len(self._origin or ()) + len(self._labels)

    def extend(self, labels: list[Mapping[str, str]]) -> None:
        self._labels += labels
        for key, column in self._columns.items():
            column.extend(row.get(key) for row in labels)

    def copy(self) -> "LabelTable":
        """This table must gain no rows afterwards, since the copy builds its columns on it."""
        if self._origin is None:
            copied = LabelTable()
            copied._origin = self
        else:  # Copies of copies would otherwise make an ever longer chain.
            copied = LabelTable(self._labels)
            copied._origin = self._origin
            copied._columns = {key: column.copy() for key, column in self._columns.items()}
        return copied

    def column(self, key: str) -> TextColumn:
        if key not in self._columns:
            column = self._origin.column(key).copy() if self._origin else TextColumn()
            column.extend(row.get(key) for row in self._labels)
            self._columns[key] = column
        return self._columns[key]

    def matching(self, selector: Selector, rows: Rows = ALL) -> Mask:
        if not selector:
            return everywhere(len(self) if isinstance(rows, slice) else len(rows))
        found = self.column(selector[0].key).where(selector[0], rows)
        for requirement in selector[1:]:
            found &= self.column(requirement.key).where(requirement, rows)
        return found
