"""Resource quantities such as `1500m`, `0.5Gi` and `1e9`."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from schedviz.kube.errors import quoted

_MANY_MILLICORES = 20_000
# Amounts live in int64 columns, so larger ones are capped. Kubernetes caps at 2**63 - 1.
MAX_AMOUNT = 2**62

_BINARY = {f"{prefix}i": 1024**power for power, prefix in enumerate("KMGTPE", 1)}
_DECIMAL = {prefix: 1000**power for power, prefix in enumerate("kMGTPE", 1)}
_FRACTIONAL = {prefix: Fraction(1, 1000**power) for power, prefix in enumerate("mun", 1)}
_FACTORS: dict[str, int | Fraction] = {"": 1, **_BINARY, **_DECIMAL, **_FRACTIONAL}
_SYNTAX = re.compile(
    r"(?P<number>[+-]?(?:\d{1,40}(?:\.\d{0,40})?|\.\d{1,40}))"
    r"(?:(?P<suffix>[KMGTPE]i|[numkMGTPE])|[eE](?P<exponent>[+-]?\d{1,3}))?",
    re.ASCII,
)
_THOUSANDTHS = {"m": 1, "": 1000} | {suffix: size * 1000 for suffix, size in _BINARY.items()}
_WHOLE_NUMBER = re.compile(r"([0-9]{1,40})([KMGTPE]i|m|)")
_LARGEST_FIRST = sorted((_BINARY | _DECIMAL).items(), key=lambda unit: -unit[1])


class Quantity:
    """A quantity as written, and its value in thousandths, rounded up as the API server does."""

    __slots__ = ("milli", "text")

    def __init__(self, milli: int, text: str) -> None:
        self.milli = milli
        self.text = text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Quantity) and self.milli == other.milli

    def __hash__(self) -> int:
        return hash(self.milli)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Quantity({self.text!r})"


@lru_cache(maxsize=65536)
def parse_quantity(text: str) -> Quantity:
    text = text.strip()
    whole = _WHOLE_NUMBER.fullmatch(text)  # Nearly all are, and fractions are slow.
    if whole:
        return Quantity(int(whole[1]) * _THOUSANDTHS[whole[2]], text)
    value = exact_value(text)
    if value < 0:
        raise ValueError(f"{quoted(text)} is negative")
    return Quantity(math.ceil(value * 1000), text)


def exact_value(text: str) -> Fraction:
    parts = _SYNTAX.fullmatch(text)
    if not parts:
        raise ValueError(
            f"{quoted(text)} is not a quantity; write a number with an optional suffix "
            "(m, k, M, G, T, Ki, Mi, Gi, Ti), such as 500m or 2Gi"
        )
    value = Fraction(parts["number"]) * _FACTORS[parts["suffix"] or ""]
    return value * Fraction(10) ** int(parts["exponent"] or 0)


def amount_of(resource: str, milli: int) -> int:
    """The scheduler's unit: millicores for cpu, whole units rounded up for everything else."""
    return min(milli if resource == "cpu" else -(-milli // 1000), MAX_AMOUNT)


def is_in_bytes(resource: str) -> bool:
    is_of_pages = resource.startswith("hugepages-")
    return is_of_pages or resource in ("memory", "ephemeral-storage", "storage")


def format_alike(resource: str, *amounts: int) -> list[str]:
    """Amounts that are read together: "300m of 2000m", but "0.3 of 64" and not "300m of 64000m"."""
    if resource == "cpu" and any(amount % 1000 for amount in amounts):
        if max(amounts) >= _MANY_MILLICORES:
            return [f"{Decimal(int(amount)).scaleb(-3).normalize():f}" for amount in amounts]
        return [f"{amount}m" for amount in amounts]
    return [format_amount(resource, amount) for amount in amounts]


def format_amount(resource: str, amount: int) -> str:
    """Write an amount as people read it. Bytes that are no round number get a `~`."""
    amount = int(amount)
    if resource == "cpu":
        return f"{amount}m" if amount % 1000 else str(amount // 1000)
    if not is_in_bytes(resource) or amount == 0:
        return str(amount)
    for suffix, size in _LARGEST_FIRST:
        if amount % size == 0 and amount // size < 100_000:
            return f"{amount // size}{suffix}"
    if amount < 1024:
        return "1 byte" if amount == 1 else f"{amount} bytes"
    suffix, size = next(unit for unit in reversed(_BINARY.items()) if unit[1] <= amount)
    return f"~{amount / size:.4g}{suffix}"
