"""A measure gives each pod a number. The snapshot keeps its sum on each node up to date."""

from collections.abc import Hashable

from msgspec import Struct

from schedviz.kube.selectors import Requirement, Selector
from schedviz.scheduler.arrays import Ints, Mask, Rows
from schedviz.scheduler.pods import Holdings, PodTable


class Measure(Struct, frozen=True):
    """Equal measures share one index, so a subclass's fields must be hashable."""

    def of(self, pods: PodTable, rows: Rows) -> Ints | Mask:
        raise NotImplementedError


class Held(Measure, frozen=True):
    """How much of one thing a pod holds."""

    holdings: Holdings
    thing: Hashable

    def of(self, pods: PodTable, rows: Rows) -> Ints:
        return pods.amounts(self.holdings, self.thing)[pods.template_of[rows]]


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
