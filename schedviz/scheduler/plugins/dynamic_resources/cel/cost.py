"""Refuses a selector that could cost too much, before it is evaluated.

The API server estimates a selector's cost on the largest device that there can be, and so does this,
at the same prices. It also estimates the work of our CEL library, which cannot be stopped midway, and
which is slow at some things that Kubernetes prices as cheap.
"""

from collections.abc import Mapping
from typing import NamedTuple

from schedviz.scheduler.plugins.dynamic_resources.cel.extents import (
    SCALAR,
    DeviceSize,
    Extent,
    either,
    entries_of,
    text_of,
)
from schedviz.scheduler.plugins.dynamic_resources.cel.prices import NEW_LIST, NEW_MAP, price_of
from schedviz.scheduler.plugins.dynamic_resources.cel.syntax import (
    Call,
    Constant,
    ListLiteral,
    Loop,
    MapLiteral,
    Name,
    Node,
    Selection,
    nodes_in,
)

MAX_COST = 1_000_000
MAX_WORK = 2_000_000  # Values read or copied, at about 32 bytes and 50 nanoseconds each.

TOO_COSTLY = (
    "too complex, exceeds cost limit. The API server refuses a selector that could cost more "
    f"than {MAX_COST:,} on a device"
)
TOO_MUCH_WORK = "too complex for schedviz to evaluate, though the API server may take it"

_MAX_ITERATIONS = 10_000  # The library's own limits.
_MAX_RANGE = 1_000_000
_MAX_TYPES = 10_000
_CALL_TO_PYTHON = 50  # In work.
_NAMESPACED = frozenset(
    [
        "lists.range",
        "optional.none",
        "optional.of",
        "optional.ofNonZeroValue",
        "optional.unwrap",
        "sets.contains",
        "sets.equivalent",
        "sets.intersects",
        "strings.quote",
    ]
)
# The rewriting adds these, so they are free.
_NO_DOMAIN = Call("dyn", [MapLiteral([], [], "")])
_DEFAULTS = ([_NO_DOMAIN], [Call("of", [Name("optional"), _NO_DOMAIN])])

_Scope = Mapping[str, Extent]


class _Estimate(NamedTuple):
    cost: int
    extent: Extent


def why_too_costly(tree: Node, device: DeviceSize, our_functions: frozenset[str]) -> str:
    """Empty if it is not. `our_functions` are those that are written in Python."""
    estimator = _Estimator(device.extent, our_functions)
    cost, result = estimator.estimate(tree, {}, times=1)
    if cost > MAX_COST:
        return TOO_COSTLY
    return TOO_MUCH_WORK if estimator.work + result.weight > MAX_WORK else ""


def may_swamp_the_type_checker(tree: Node) -> bool:
    """Each map with a computed key, such as `{a: a}`, can double the size of a type."""
    nodes = [each for each in nodes_in(tree) if not isinstance(each, Constant)]
    maps = (each for each in nodes if isinstance(each, MapLiteral))
    doublings = sum(any(not isinstance(key, Constant) for key in each.keys) for each in maps)
    return len(nodes) << doublings > _MAX_TYPES


class _Estimator:
    """Goes through a tree once. `times` is how often a node may be evaluated."""

    def __init__(self, device: Extent, our_functions: frozenset[str]) -> None:
        self._device = device
        self._our_functions = our_functions
        self.work = 0

    def estimate(self, node: Node, scope: _Scope, times: int) -> _Estimate:
        cost, extent = self._of(node, scope, times)
        self.work += times * extent.own_weight
        return _Estimate(cost, extent)

    def _of(self, node: Node, scope: _Scope, times: int) -> tuple[int, Extent]:
        match node:
            case Constant(value):
                return 0, text_of(len(value)) if isinstance(value, bytes) else SCALAR
            case Name(name):
                outer = self._device if name.lstrip(".") == "device" else SCALAR
                inner = scope.get(name.lstrip("."), outer)
                return 1, either(inner, outer) if name.startswith(".") else inner
            case Selection(operand, field):
                cost, extent = self.estimate(operand, scope, times)
                return cost + 1, extent.fields.get(field, extent.element)
            case ListLiteral(items):
                cost, extents = self._of_all(items, scope, times)
                return cost + NEW_LIST, entries_of(len(items), either(*extents))
            case MapLiteral():
                return self._of_map(node, scope, times)
            case Call():
                return self._of_call(node, scope, times)
            case Loop():
                return self._of_loop(node, scope, times)

    def _of_all(self, nodes: list[Node], scope: _Scope, times: int) -> tuple[int, list[Extent]]:
        estimates = [self.estimate(each, scope, times) for each in nodes]
        return sum(each.cost for each in estimates), [each.extent for each in estimates]

    def _of_map(self, node: MapLiteral, scope: _Scope, times: int) -> tuple[int, Extent]:
        cost_of_keys, keys = self._of_all(node.keys, scope, times)
        cost_of_values, values = self._of_all(node.values, scope, times)
        cost = NEW_MAP + cost_of_keys + cost_of_values
        if not node.message:
            self.work += times * sum(each.weight for each in keys)
            return cost, entries_of(len(keys), either(*values), either(*keys))
        self.work += times * sum(each.weight for each in values)
        if node.message.endswith("Any"):  # Its bytes could hold anything.
            self.work += MAX_WORK
        return cost, either(*values)

    def _of_call(self, call: Call, scope: _Scope, times: int) -> tuple[int, Extent]:
        function, nodes = self._with_namespace(call)
        if function == "_?_:_":
            condition, *branches = (self.estimate(each, scope, times) for each in nodes)
            cost = condition.cost + max(each.cost for each in branches)
            return cost, either(*(each.extent for each in branches))
        if function in ("or", "orValue") and nodes[1:] in _DEFAULTS:
            return self.estimate(nodes[0], scope, times)
        cost, arguments = self._of_all(nodes, scope, times)
        match function, nodes:
            case "lists.range", [count]:
                size = _whole_number(count, or_else=_MAX_RANGE)
                self.work += times * size
                return cost + 1 + NEW_LIST + size, entries_of(size, SCALAR)
            case "_?._", [_, Constant(bytes(field))] if field.decode() in arguments[0].fields:
                return cost + 1, arguments[0].fields[field.decode()]
            case "replace", [_, Constant(bytes(old)), _, *_] if old:
                # Only what it adds for each character counts.
                arguments[2] = text_of(-(-max(arguments[2].length - len(old), 0) // len(old)))
        price = price_of(function, arguments)
        self.work += times * price.work
        if function in self._our_functions:
            self.work += times * (_CALL_TO_PYTHON + sum(each.size for each in arguments))
        return cost + price.cost, price.result

    def _with_namespace(self, call: Call) -> Call:
        """Until types are checked, `sets.contains(a, b)` looks like a method of a variable."""
        match call:
            case Call(function, [Name(namespace), *rest]):
                name = f"{namespace.lstrip('.')}.{function}"
                if name in _NAMESPACED or name in self._our_functions:
                    return Call(name, rest)
        return Call(call.function.lstrip("."), call.arguments)

    def _of_loop(self, loop: Loop, scope: _Scope, times: int) -> tuple[int, Extent]:
        cost, (over, built) = self._of_all([loop.range, loop.start], scope, times)
        if loop.range != ListLiteral([]):
            cost_of_round, step = self._of_round(loop, over, scope, times)
            cost += over.count * cost_of_round
            built = entries_of(over.count, step.element) if built.item else built
        result = self.estimate(loop.result, {**scope, loop.accumulator: built}, times)
        return cost + result.cost, result.extent

    def _of_round(self, loop: Loop, over: Extent, scope: _Scope, times: int) -> tuple[int, Extent]:
        firsts = over.key or (over.element if len(loop.variables) == 1 else SCALAR)
        variables = dict(zip(loop.variables, (firsts, over.element), strict=False))
        # The library copies a list to add to it, and on average that is half built.
        builds = isinstance(loop.start, ListLiteral)
        so_far = entries_of(min(over.count, _MAX_ITERATIONS) // 2, SCALAR) if builds else SCALAR
        inner = {**scope, **variables, loop.accumulator: so_far}
        rounds = min(times * over.count, _MAX_ITERATIONS)
        cost, (_, step) = self._of_all([loop.condition, loop.step], inner, rounds)
        return cost, step


def _whole_number(node: Node, or_else: int) -> int:
    if isinstance(node, Constant) and isinstance(node.value, int):
        return max(node.value, 0)
    return or_else
