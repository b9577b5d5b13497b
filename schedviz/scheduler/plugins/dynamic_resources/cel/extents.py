"""How large a value in CEL can be, as far as that can be told before it is evaluated."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import NamedTuple

from schedviz.kube.devices import DeviceFacts

CHARACTERS_IN_A_VALUE = 16
_ENDLESS = 2**64


@dataclass(frozen=True)
class Extent:
    """The most that a value holds: characters if it is text, and entries if it is a list or a map.

    A number has neither, and what could be text or a list has both. An optional is as its value.
    """

    length: int = 0
    count: int = 0
    item: "Extent | None" = None
    key: "Extent | None" = None
    fields: Mapping[str, "Extent"] = field(default_factory=dict)  # Where they differ by name.

    @property
    def size(self) -> int:
        return max(self.length, self.count)

    @property
    def element(self) -> "Extent":
        return self.item or SCALAR

    @property
    def own_weight(self) -> int:
        """In values, without its entries."""
        return 1 + self.length // CHARACTERS_IN_A_VALUE

    @cached_property
    def weight(self) -> int:
        """In values, with its entries at any depth."""
        entry = sum(each.weight for each in (self.key, self.item) if each)
        return self.own_weight + self.count * entry


SCALAR = Extent()


def text_of(length: int) -> Extent:
    return Extent(min(length, _ENDLESS))


def entries_of(count: int, item: Extent, key: Extent | None = None) -> Extent:
    return Extent(0, min(count, _ENDLESS), item, key)


def either(*extents: Extent | None) -> Extent:
    """What holds any of them."""
    return reduce(_either, [*filter(None, extents)] or [SCALAR])


def _either(one: Extent, other: Extent) -> Extent:
    if one is other:
        return one
    item = either(one.item, other.item) if one.item or other.item else None
    # A loop goes over a map's keys and a list's items, so this stands for both.
    key = either(one.key or one.item, other.key or other.item) if one.key or other.key else None
    return Extent(max(one.length, other.length), max(one.count, other.count), item, key)


class DeviceSize(NamedTuple):
    """A device's most attributes or capacities, and its longest name or text.

    The defaults are the API server's limits, which a slice that was written by hand may pass.
    """

    entries: int = 32
    characters: int = 64

    @classmethod
    def of(cls, driver: str, facts: DeviceFacts) -> "DeviceSize":
        names = [driver, *facts.attributes, *facts.capacity]
        texts = [part for name in names for part in name.rpartition("/")]
        texts += (each.version or each.string or "" for each in facts.attributes.values())
        usual = cls()
        entries = max(usual.entries, len(facts.attributes), len(facts.capacity))
        return cls(entries, max(usual.characters, *map(len, texts)))

    @property
    def extent(self) -> Extent:
        text = text_of(self.characters)
        domains = entries_of(self.entries, entries_of(self.entries, text, text), text)
        fields = {
            "driver": text,
            "attributes": domains,
            "capacity": domains,
            "allowMultipleAllocations": SCALAR,
        }
        return Extent(0, len(fields), either(text, domains), text, fields)
