"""How one node's load is drawn and put in words."""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from schedviz.analysis.playback.reader import Load
from schedviz.analysis.playback.timeline import NodeState, Stay, Timeline
from schedviz.simulation.autoscalers.prices import Purchase
from schedviz.simulation.cost import money, monthly
from schedviz.words import counted, short_name

_STATES = {
    NodeState.CORDONED: "cordoned",
    NodeState.LOST: "lost",
    NodeState.REMOVED: "removed",
    NodeState.DOWN: "not ready",
}
_GONE = {NodeState.LOST: "x", NodeState.REMOVED: "g"}


class NodeStyle(NamedTuple):
    """A cell's CSS classes, and the words that say the same."""

    classes: str  # Short, as there are thousands on a page. `map.css` explains them.
    words: str
    sign: str = ""  # A letter or two on it, so that its colour is not all there is.


def percent(used: float, room: float) -> int:
    """Only what is empty is 0, and only what is full is 100."""
    if not room or not used:
        return 0
    return floor(100 * used / room) if used >= room else min(max(round(100 * used / room), 1), 99)


def amounts(resource: str, used: float, room: float) -> str:
    if resource == "cpu":
        return f"{_cores(used)} of {_cores(room)}"
    if resource == "memory":
        return f"{round(used / 2**30, 1):g} of {round(room / 2**30, 1):g}Gi"
    return f"{used:,.0f} of {room:,.0f}"


def states_of(load: Load) -> list[str]:
    arrival = "launched" if load.is_launched else "added"
    if load.state == NodeState.ABSENT:
        return [f"not yet {arrival}"]
    return [arrival] * load.is_added + ([_STATES[load.state]] if load.state in _STATES else [])


def node_label(name: str, longest: int) -> str:
    """A name that is too long first loses its domain, which tells one node from no other."""
    host = name.partition(".")[0]
    return short_name(host if len(name) > longest and "-" in host else name, longest)


def kind_of(stay: Stay, frame: int) -> str:
    """How its pod is drawn in that frame."""
    if stay.until <= frame:
        return "removed"
    return "new" if stay.is_new else "old"


def purchase_of(timeline: Timeline, node: int) -> str:
    """Such as "m5.large, spot, $26 a month". Empty if its labels name no instance type."""
    purchase = Purchase.in_labels(timeline.labels[node])
    if not purchase.instance_type:
        return ""
    parts = (purchase.instance_type, purchase.capacity_type, cost_of(timeline, [node]))
    return ", ".join(filter(None, parts))


def cost_of(timeline: Timeline, nodes: list[int]) -> str:
    """Empty unless every one of them has a price."""
    prices = [timeline.prices[node] for node in nodes] if timeline.prices else []
    if not prices or None in prices:
        return ""
    return f"{money(monthly(sum(filter(None, prices))), timeline.currency)} a month"


@lru_cache(maxsize=8192)
def style_of(load: Load, resource: str) -> NodeStyle:
    if load.state == NodeState.ABSENT:
        return NodeStyle("z", states_of(load)[0])
    removed = [f"{counted(load.removed, 'pod')} removed"] if load.removed else []
    if load.state in _GONE:
        return NodeStyle(_GONE[load.state], ", ".join(states_of(load) + removed))
    fill = percent(load.used, load.room)
    marks = {
        "n": load.new,
        "r": load.removed,
        "c": load.state == NodeState.CORDONED,
        "d": load.state == NodeState.DOWN,
        "a": load.is_added,
        "l": load.is_launched,
    }
    classes = [f"f{_tenths(fill)}" if load.room else "u", *(m for m in marks if marks[m])]
    words = [f"{fill}% of {resource}" if load.room else f"no {resource}"]
    words += [counted(load.new, "new pod")] if load.new else []
    return NodeStyle(" ".join(classes), ", ".join(words + removed + states_of(load)))


def _cores(millicores: float) -> str:
    digits = 3 if millicores < 1000 else 2 if millicores < 10_000 else 1
    return f"{round(millicores / 1000, digits):g}"


def _tenths(fill: int) -> int:
    return 10 if fill >= 100 else fill and min(max((fill + 5) // 10, 1), 9)
