"""What a call in CEL can cost and give at most, from the extents of its arguments."""

from typing import NamedTuple

from schedviz.scheduler.plugins.dynamic_resources.cel.extents import (
    CHARACTERS_IN_A_VALUE,
    SCALAR,
    Extent,
    either,
    entries_of,
    text_of,
)

NEW_LIST = 10
NEW_MAP = 30

_LONGEST_NUMBER = 40  # In characters. No time, address or format's name is longer.
_LONGEST_CLAUSE = 1400  # A double, formatted to the greatest precision.
_COMPLAINTS = entries_of(1, entries_of(4, text_of(64)))


class Price(NamedTuple):
    """A call's cost in Kubernetes' units, and its result.

    `work` is the values that our library may read or copy for it. It copies where Go's shares.
    """

    cost: int
    result: Extent = SCALAR
    work: int = 0


def price_of(function: str, arguments: list[Extent]) -> Price:
    """A function that is not listed costs 1, and gives neither text nor entries."""
    price = _of_operator(function, arguments) or _of_lookup(function, arguments)
    if price:
        return price
    cost, result, work = (
        _of_text(function, arguments)
        or _of_parsed(function, arguments)
        or _of_list(function, arguments)
        or Price(1)
    )
    return Price(cost, result, work + result.count + sum(each.weight for each in arguments))


def _of_operator(function: str, arguments: list[Extent]) -> Price | None:
    match function, arguments:
        case "_&&_" | "_||_", _:
            return Price(0)
        case "_==_" | "_!=_" | "_<_" | "_<=_" | "_>_" | "_>=_", [left, right]:
            cost = _reading(min(left.size, right.size))
            return Price(cost or 1, SCALAR, min(left.weight, right.weight))
        case "_+_", [left, right]:
            item = either(left, right).item
            result = Extent(left.length + right.length, left.count + right.count, item)
            return Price(_reading(result.length) or 1, result, result.count)
        case "@in", [wanted, among]:
            return Price(1 if among.key else among.count, SCALAR, among.count * wanted.weight)
    return None


def _of_lookup(function: str, arguments: list[Extent]) -> Price | None:
    """Those that look at no entries, or at one."""
    match function, arguments:
        case "_[_]" | "_[?_]" | "_?._" | "first" | "last", [container, *_]:
            return Price(1, container.element)
        case "size" | "hasValue" | "type", _:
            return Price(1)
        case "dyn" | "value" | "or" | "orValue" | "optional.of" | "optional.ofNonZeroValue", _:
            return Price(1, either(*arguments))
    return None


def _of_text(function: str, arguments: list[Extent]) -> Price | None:
    match function, arguments:
        case "startsWith" | "endsWith", [_, part]:
            return Price(_reading(part.length))
        case "contains", [text, part]:
            cost = _reading(text.length) * _reading(part.length)
            return Price(cost, work=text.own_weight * part.own_weight)
        case "hasMatch" | "find" | "findAll", [text, pattern, *_]:
            cost = _reading(text.length + 1) * -(-pattern.length // 4)
            found = {"find": text, "findAll": entries_of(text.length + 1, text)}
            return Price(cost, found.get(function, SCALAR))
        case "lowerAscii" | "upperAscii" | "substring" | "trim", [text, *_]:
            return Price(_reading(text.length), text)
        case "charAt", _:
            return Price(1, text_of(4))
        case "replace", [text, old, new, *_]:
            result = text_of(text.length + (text.length + 1) * new.length)
            return Price(_reading(2 * text.length), result, text.length * old.own_weight)
        case "split", [text, separator, *_]:
            pieces = entries_of(text.length + 1, text)
            return Price(_reading(2 * text.length), pieces, text.length * separator.own_weight)
        case "join", [items, *separator]:
            length = items.count * (items.element.length + either(*separator).length)
            return Price(_reading(length), text_of(length))
        case "format", [text, values]:
            # A byte may be written as four characters, and what is in a list has no precision.
            written = values.weight * (4 * CHARACTERS_IN_A_VALUE + _LONGEST_NUMBER * 8)
            length = text.length + written + values.count * _LONGEST_CLAUSE
            return Price(_reading(text.length), text_of(length))
        case "strings.quote", [text]:
            return Price(_reading(text.length), text_of(2 * text.length + 2))
        case "string" | "bytes", [value]:
            return Price(_reading(value.length) or 1, text_of(max(value.length, _LONGEST_NUMBER)))
    return None


def _of_parsed(function: str, arguments: list[Extent]) -> Price | None:
    """Quantities, versions, addresses, URLs and formats, which all travel as bytes."""
    match function, arguments:
        case "isQuantity" | "isSemver" | "isIP" | "isCIDR", [text, *_]:
            return Price(_reading(text.length))
        case "quantity" | "semver" | "ip" | "cidr", [text, *_]:
            return Price(_reading(text.length), text_of(text.length + _LONGEST_NUMBER))
        case "url", [text]:
            return Price(_reading(text.length), text_of(3 * text.length))
        case "add" | "sub", _:
            return Price(1, text_of(either(*arguments).length + _LONGEST_NUMBER))
        case "masked" | "getScheme" | "getHost" | "getHostname" | "getPort" | "getEscapedPath", _:
            return Price(1, either(*arguments))
        case "getQuery", [url]:
            return Price(1, entries_of(url.length // 2, entries_of(url.length // 2, url), url))
        case "validate", [_, text]:
            return Price(_reading(text.length) * 32, _COMPLAINTS)
        case "format.named", _:
            return Price(1, entries_of(1, text_of(_LONGEST_NUMBER)))
    return Price(1, text_of(_LONGEST_NUMBER)) if function.startswith("format.") else None


def _of_list(function: str, arguments: list[Extent]) -> Price | None:
    match function, arguments:
        case "min" | "max", [items]:
            return Price(_passing_over(items), items.element)
        case "isSorted", [items]:
            return Price(_passing_over(items))
        case "sum", [items]:  # Python adds text and lists too.
            each = items.element
            total = Extent(items.count * each.length, items.count * each.count, each.item)
            return Price(items.count, total, items.count * (total.own_weight + total.count))
        case "firstPlaceOf" | "lastPlaceOf", [items, wanted]:
            cost = _passing_over(items) + _reading(items.length) - NEW_LIST  # The rewriting's list.
            return Price(cost, work=items.own_weight * wanted.weight)
        case "reverse" | "slice" | "unwrapOpt" | "optional.unwrap", [items, *_]:
            return Price(1 + NEW_LIST + items.count, items)
        case "distinct" | "sort" | "@sortByAssociatedKeys", [items, *_]:
            work = items.count * either(*arguments).weight
            return Price(1 + NEW_LIST + 2 * items.count**2, items, work)
        case "flatten", [items, *_]:
            return Price(1 + NEW_LIST + items.count, _flattened(items))
        case "sets.contains" | "sets.intersects" | "sets.equivalent", [left, right]:
            pairs = left.count * right.count * (2 if function == "sets.equivalent" else 1)
            return Price(1 + pairs, work=pairs * min(left.element.weight, right.element.weight))
        case "merged", [maps]:
            each = maps.element
            return Price(0, entries_of(maps.count * each.count, each.element, each.key))
    return None


def _flattened(items: Extent) -> Extent:
    """To any depth."""
    inner = items.element
    if not inner.item:
        return items
    flat = _flattened(inner)
    return entries_of(items.count * max(flat.count, 1), either(inner, flat.element))


def _passing_over(items: Extent) -> int:
    return items.count * (1 + _reading(items.element.length))


def _reading(characters: int) -> int:
    return -(-characters // 10)
