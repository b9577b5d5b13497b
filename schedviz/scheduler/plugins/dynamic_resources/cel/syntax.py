"""A selector's syntax tree, with its macros expanded.

The CEL library gives it only as a protocol buffer. The numbers here are those of the fields in
CEL's syntax.proto.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple


class Constant(NamedTuple):
    """A literal. Text is in bytes, and what is neither text nor a whole number is None."""

    value: bytes | int | None


class Name(NamedTuple):
    """A variable, or the namespace of a function."""

    name: str


class Selection(NamedTuple):
    """`operand.field`, or `has` of that."""

    operand: "Node"
    field: str


class Call(NamedTuple):
    """A function, method or operator. A method's target is its first argument."""

    function: str
    arguments: list["Node"]


class ListLiteral(NamedTuple):
    """`[a, b]`."""

    items: list["Node"]


class MapLiteral(NamedTuple):
    """`{a: b}`. With no keys, it is a message such as `google.protobuf.Value{a: b}`."""

    keys: list["Node"]
    values: list["Node"]
    message: str


class Loop(NamedTuple):
    """What `all`, `map` and the other macros expand to. That of `cel.bind` has an empty range."""

    variables: list[str]
    range: "Node"
    accumulator: str
    start: "Node"
    condition: "Node"
    step: "Node"
    result: "Node"


Node = Constant | Name | Selection | Call | ListLiteral | MapLiteral | Loop

_Message = defaultdict[int, list[Any]]

_VARINT = 0
_SIZED = 2
_FIXED_SIZES = {1: 8, 5: 4}


def tree_of(serialized: bytes) -> Node:
    """Of an expression that was compiled with no check of types."""
    [parsed] = _fields(serialized)[2]
    [expression] = _fields(parsed)[2]
    return _node(expression)


def nodes_in(node: Node) -> Iterator[Node]:
    yield node
    for part in node:
        for each in part if isinstance(part, list) else [part]:
            if isinstance(each, tuple):
                yield from nodes_in(each)  # type: ignore[arg-type]


def _node(data: bytes) -> Node:
    kind, [content] = max(_fields(data).items())
    fields = _fields(content)

    def text(number: int) -> str:
        return b"".join(fields[number]).decode()

    def nodes(*numbers: int) -> list[Node]:
        return [_node(each) for number in numbers for each in fields[number]]

    match kind:
        case 3:
            return Constant(next(iter(fields[3] + fields[6] + fields[7]), None))
        case 4:
            return Name(text(1))
        case 5:
            return Selection(nodes(1)[0], text(2))
        case 6:
            return Call(text(2), nodes(1, 3))
        case 7:
            return ListLiteral(nodes(1))
        case 8:
            entries = [_fields(each) for each in fields[2]]
            keys = [_node(key) for each in entries for key in each[3]]
            return MapLiteral(keys, [_node(each[4][0]) for each in entries], text(1))
    over, start, condition, step, result = nodes(2, 4, 5, 6, 7)
    variables = [*filter(None, (text(1), text(8)))]
    return Loop(variables, over, text(3), start, condition, step, result)


def _fields(data: bytes) -> _Message:
    fields: _Message = defaultdict(list)
    place = 0
    while place < len(data):
        tag, place = _varint(data, place)
        number, wire_type = divmod(tag, 8)
        if wire_type == _VARINT:
            value, place = _varint(data, place)
            fields[number].append(value - 2**64 if value >= 2**63 else value)
            continue
        if wire_type == _SIZED:
            size, place = _varint(data, place)
        else:
            size = _FIXED_SIZES[wire_type]
        fields[number].append(data[place : place + size])
        place += size
    return fields


def _varint(data: bytes, place: int) -> tuple[int, int]:
    """The number that starts here, and the place after it."""
    value = shift = 0
    while True:
        value |= (data[place] & 0x7F) << shift
        shift += 7
        place += 1
        if data[place - 1] < 0x80:
            return value, place
