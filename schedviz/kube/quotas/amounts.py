"""Sums of quantities, which the API server writes in the notation of their first term."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from schedviz.kube.meta import ResourceList
from schedviz.kube.quantity import MAX_AMOUNT, Quantity

_BINARY_SUFFIXES = ("", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei")
_DECIMAL_SUFFIXES = ("m", "", "k", "M", "G", "T", "P", "E")


class Notation(Enum):
    """How a quantity is written: as 2Gi, as 2G or as 2e9."""

    BINARY = auto()
    DECIMAL = auto()
    EXPONENT = auto()


class Amount(NamedTuple):
    """A number of thousandths. Its text is the API server's canonical one."""

    milli: int = 0
    notation: Notation = Notation.DECIMAL

    @classmethod
    def of(cls, quantity: Quantity) -> "Amount":
        text = quantity.text
        milli = min(quantity.milli, MAX_AMOUNT * 1000)
        if text.endswith("i"):
            return cls(milli, Notation.BINARY)
        has_exponent = "e" in text[:-1].lower()
        return cls(milli, Notation.EXPONENT if has_exponent else Notation.DECIMAL)

    def plus(self, other: "Amount", times: int = 1) -> "Amount":
        notation = self.notation if self.milli else other.notation
        return Amount(self.milli + other.milli * times, notation)

    def __str__(self) -> str:
        if not self.milli:
            return "0"
        whole, fraction = divmod(self.milli, 1000)
        if self.notation is Notation.BINARY and not fraction and whole >= 1024:
            number, power = _factored(whole, 1024, len(_BINARY_SUFFIXES))
            return f"{number}{_BINARY_SUFFIXES[power]}"
        number, power = _factored(self.milli, 1000, len(_DECIMAL_SUFFIXES))
        if self.notation is Notation.EXPONENT and power != 1:
            return f"{number}e{3 * (power - 1)}"
        return f"{number}{_DECIMAL_SUFFIXES[power]}"


Amounts = Mapping[str, Amount]

NOTHING = Amount()
ONE = Amount(1000)


def amounts_of(resources: ResourceList) -> dict[str, Amount]:
    return {name: Amount.of(quantity) for name, quantity in resources.items()}


def added(left: Amounts, right: Amounts, times: int = 1) -> dict[str, Amount]:
    total = dict(left)
    for name, amount in right.items():
        total[name] = total.get(name, NOTHING).plus(amount, times)
    return total


def larger(left: Amounts, right: Amounts) -> dict[str, Amount]:
    """Of each resource. A tie goes to the left."""
    most = dict(left)
    for name, amount in right.items():
        if name not in most or amount.milli > most[name].milli:
            most[name] = amount
    return most


def _factored(number: int, base: int, powers: int) -> tuple[int, int]:
    power = 0
    while number % base == 0 and power + 1 < powers:
        number //= base
        power += 1
    return number, power
