"""What a cluster's nodes cost, how that changes, and the words for both.

The words are plain text, so that the terminal, templates and Markdown all say the same.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import fsum
from typing import Any, NamedTuple, Self

import msgspec

from schedviz.kube.instances import DOLLARS, RESIZED
from schedviz.kube.objects import Node
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.autoscalers.prices import Purchase, currency_of, has_prices, listed_price
from schedviz.simulation.autoscalers.records import Record, as_reported
from schedviz.words import counted, listed

HOURS_A_MONTH = 730
NO_CHANGE = "no change"

_SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹"}


def monthly(hourly: float) -> float:
    return round(hourly * HOURS_A_MONTH, 2)


def money(amount: float, currency: str = DOLLARS) -> str:
    """Such as "$31,400", "$62.93" or "CHF 410". From 100 up it has no cents."""
    size = round(abs(amount), 2)
    digits = f"{size:,.0f}" if size >= 100 or size == int(size) else f"{size:.2f}"
    sign = "-" if amount < 0 and size else ""
    return sign + _SYMBOLS.get(currency, f"{currency} ") + digits


def signed_money(amount: float, currency: str = DOLLARS) -> str:
    """Such as "+$410" or "-$62.93"."""
    return ("+" if round(amount, 2) > 0 else "") + money(amount, currency)


def cores_of(node: Node) -> int:
    """Those of its machine. With no capacity to go by, what is allocatable is rounded up."""
    capacity = {} if RESIZED in node.metadata.annotations else node.status.capacity
    stated = capacity.get("cpu") or node.allocatable.get("cpu")
    return -(-stated.milli // 1000) if stated else 0


class Machine(NamedTuple):
    """All that counts of a node towards a cost."""

    purchase: Purchase
    cores: int

    @classmethod
    def of(cls, node: Node) -> "Machine":
        return cls(Purchase.of(node), cores_of(node))


def _machines_in(nodes: NodeTable) -> Counter[Machine]:
    return Counter(map(Machine.of, nodes.objects))


class Unpriced(Record, frozen=True):
    """Nodes that are alike, and that the catalog has no price for."""

    instance_type: str
    capacity_type: str
    zone: str
    cores: int  # Of each.
    nodes: int


class Cost(Record, frozen=True):
    """What some nodes cost. `hourly` and `monthly` are None unless every one of them has a price."""

    currency: str = DOLLARS
    nodes: int = 0
    cores: int = 0
    hourly: float | None = 0.0
    monthly: float | None = 0.0
    priced_nodes: int = 0
    priced_monthly: float = 0.0  # Only a part of the cost, if some nodes have no price.
    unpriced: tuple[Unpriced, ...] = ()

    @classmethod
    def of(cls, snapshot: Snapshot) -> Self:
        return cls.of_machines(snapshot.nodes.derive_lasting(_machines_in), snapshot.catalog)

    @classmethod
    def of_nodes(cls, nodes: Iterable[Node], catalog: Catalog) -> Self:
        return cls.of_machines(Counter(map(Machine.of, nodes)), catalog)

    @classmethod
    def of_machines(cls, alike: Counter[Machine], catalog: Catalog) -> Self:
        sums = []
        unpriced = []
        for (purchase, cores), count in sorted(alike.items()):
            price = listed_price(purchase, catalog)
            if price is None:
                unpriced.append(Unpriced(*purchase, cores, count))
            else:
                sums.append(price * count)
        hourly = fsum(sums)
        return cls(
            currency=currency_of(catalog),
            nodes=alike.total(),
            cores=sum(cores * count for (_, cores), count in alike.items()),
            hourly=None if unpriced else round(hourly, 6),
            monthly=None if unpriced else monthly(hourly),
            priced_nodes=alike.total() - sum(each.nodes for each in unpriced),
            priced_monthly=monthly(hourly),
            unpriced=tuple(unpriced),
        )

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        return msgspec.convert(record, cls)

    def as_record(self) -> dict[str, Any]:
        record: dict[str, Any] = as_reported(self)
        return record | {"amount": self.amount, "text": self.text}

    @property
    def has_prices(self) -> bool:
        return self.priced_nodes > 0

    @property
    def unpriced_nodes(self) -> int:
        return self.nodes - self.priced_nodes

    @property
    def size(self) -> str:
        return f"{counted(self.nodes, 'node')}, {counted(self.cores, 'core')}"

    @property
    def amount(self) -> str:
        """For a month, in a table's cell: "$310", "at least $310", or "" with no prices."""
        if not self.has_prices:
            return ""
        return ("at least " if self.unpriced else "") + money(self.priced_monthly, self.currency)

    @property
    def text(self) -> str:
        """Such as "$310 a month". With no prices, it counts nodes and cores."""
        if not self.has_prices:
            return self.size
        lacking = f", with no price for {self.unpriced_nodes:,} of {counted(self.nodes, 'node')}"
        return f"{self.amount} a month{lacking if self.unpriced else ''}"

    @property
    def lacking(self) -> str:
        """What needs a price, such as "m5.large as spot and nodes with no instance type"."""
        names = (
            f"{each.instance_type} as {each.capacity_type}"
            + (f" in {each.zone}" if each.zone else "")
            if each.instance_type
            else "nodes with no instance type"
            for each in self.unpriced
        )
        return listed(list(dict.fromkeys(names)))

    @property
    def caveat(self) -> str:
        """A sentence to follow `amount`. Empty if every node has a price."""
        share = f"{self.unpriced_nodes:,} of {counted(self.nodes, 'node')}"
        return f"No price is known for {share}: {self.lacking}." if self.unpriced else ""


@dataclass(frozen=True)
class CostChange:
    """The difference between two costs: of a cluster, or of nodes that go and nodes that come."""

    before: Cost
    after: Cost
    is_in_a_priced_cluster: bool = False  # Then a price is missed, even if neither side has one.

    @classmethod
    def of_nodes(cls, gone: Iterable[Node], come: Iterable[Node], catalog: Catalog) -> Self:
        return cls(Cost.of_nodes(gone, catalog), Cost.of_nodes(come, catalog), has_prices(catalog))

    def __bool__(self) -> bool:
        return bool(self.nodes or self.cores or self.monthly != 0)

    @property
    def nodes(self) -> int:
        return self.after.nodes - self.before.nodes

    @property
    def cores(self) -> int:
        return self.after.cores - self.before.cores

    @property
    def has_prices(self) -> bool:
        return self.before.has_prices or self.after.has_prices or self.is_in_a_priced_cluster

    @property
    def currency(self) -> str:
        return (self.after if self.after.has_prices else self.before).currency

    @property
    def monthly(self) -> float | None:
        """Known if the nodes with no price are the same on both sides, since those cancel out."""
        before = self.before
        after = self.after
        is_mixed = before.has_prices and after.has_prices and before.currency != after.currency
        if is_mixed or before.unpriced != after.unpriced:
            return None
        if before.hourly is not None and after.hourly is not None:
            # Rounded once, so that the same nodes make the same change in any cluster.
            return monthly(round(after.hourly - before.hourly, 6))
        return round(after.priced_monthly - before.priced_monthly, 2)

    @property
    def amount(self) -> str:
        """For a month, in a table's cell: "+$410", "not known", or "" with no prices."""
        if not self.has_prices:
            return ""
        return "not known" if self.monthly is None else signed_money(self.monthly, self.currency)

    @property
    def text(self) -> str:
        """Such as "+3 nodes, +$410 a month", or "+3 nodes, +12 cores" where that is not known."""
        if not self:
            return NO_CHANGE
        parts = [_signed(self.nodes, "node")] if self.nodes else []
        if self.has_prices and self.monthly is not None:
            return ", ".join([*parts, f"{self.amount} a month"])
        if self.cores:
            parts.append(_signed(self.cores, "core"))
        size = ", ".join(parts) or "as many nodes and cores"
        return f"{size}, at a cost that is not known" if self.has_prices else size

    def as_record(self) -> dict[str, Any]:
        return {
            "nodes": self.nodes,
            "cores": self.cores,
            "monthly": self.monthly if self.has_prices else None,
            "currency": self.currency,
            "amount": self.amount,
            "text": self.text,
        }


def _signed(count: int, noun: str) -> str:
    return ("+" if count > 0 else "-") + counted(abs(count), noun)
