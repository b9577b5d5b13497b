"""A measure gives each pod a number. The snapshot keeps its sum on each node up to date."""

from collections.abc import Hashable
from itertools import chain

import numpy as np
from msgspec import Struct

from schedviz.kube.selectors import Requirement, Selector, matches
from schedviz.scheduler.arrays import ALL, Ints, Mask, Rows
from schedviz.scheduler.state.pods import PodInfo, PodTable
from schedviz.scheduler.state.templates import Holdings

# Of more holders than this, looking at every pod is quicker than looking them up.
_FEW_TEMPLATES = 32
# So few are quicker to look at one by one than it is to list every template's amount.
_FEW_ROWS = 32


class Measure(Struct, frozen=True):
    """A number for each pod. Equal measures share one sum, so a subclass's fields must be hashable."""

    def of(self, pods: PodTable, rows: Rows) -> Ints | Mask:
        raise NotImplementedError

    # Two shortcuts, which must agree with `of`.
    def of_one(self, pods: PodTable, pod: PodInfo) -> int:
        return int(self.of(pods, np.array([pod.row]))[0])

    def likely_rows(self, pods: PodTable) -> Rows:
        """Every other pod's measure is 0."""
        return ALL


class Held(Measure, frozen=True):
    """How much of one thing a pod holds."""

    holdings: Holdings
    thing: Hashable

    def of(self, pods: PodTable, rows: Rows) -> Ints:
        if isinstance(rows, np.ndarray) and len(rows) <= _FEW_ROWS:
            return np.array(self._of_few(pods, rows), np.int64)
        return pods.amounts(self.holdings, self.thing).take(pods.template_of[rows])

    def of_one(self, pods: PodTable, pod: PodInfo) -> int:
        return pod.template.derive(self.holdings).get(self.thing, 0)

    def likely_rows(self, pods: PodTable) -> Rows:
        holders = [batch.holders(self.holdings).get(self.thing, {}) for batch in pods.batches]
        if sum(map(len, holders)) > _FEW_TEMPLATES:
            return ALL
        return pods.likely_rows(sorted(chain(*holders)))

    def _of_few(self, pods: PodTable, rows: Ints) -> list[int]:
        if pods.batches[1:]:
            return [self.of_one(pods, pod) for pod in pods.infos.at(rows.tolist())]
        by_template = pods.batches[0].holders(self.holdings).get(self.thing, {})
        return [by_template.get(each, 0) for each in pods.template_of.take(rows).tolist()]


class Matching(Measure, frozen=True):
    """Whether a pod matches a selector. `namespaces` of None means every namespace."""

    selector: Selector
    namespaces: tuple[str, ...] | None
    count_terminating: bool = True

    def of(self, pods: PodTable, rows: Rows) -> Mask:
        found = pods.labels.matching(self.selector, rows)
        if self.namespaces is not None:
            found &= pods.namespaces.where(Requirement("", "In", self.namespaces), rows)
        if not self.count_terminating:
            found &= ~pods.terminating[rows]
        return found

    def of_one(self, pods: PodTable, pod: PodInfo) -> int:
        return (
            (self.namespaces is None or pod.namespace in self.namespaces)
            and (self.count_terminating or not pod.object.terminating)
            and matches(self.selector, pod.labels)
        )

    def likely_rows(self, pods: PodTable) -> Rows:
        choices = (
            pods.labels.column(each.key).likely_rows(each.values)
            for each in self.selector
            if each.operator == "In"
        )
        return min(choices, key=len, default=ALL)
