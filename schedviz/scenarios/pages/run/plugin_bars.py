"""Bars for the plugins that did a run's filtering and deciding."""

from typing import Any, NamedTuple

from schedviz.analysis.report.tally import Settled, Tally
from schedviz.scheduler.registry import title_of

_SETTLED: dict[str, str] = {
    Settled.TIE: "A tie",
    Settled.ONLY: "Only one node fitted",
    Settled.PREEMPTION: "Preemption",
    Settled.OTHER: "Nominated, or not recorded",
}


class Bar(NamedTuple):
    """One plugin's share of a run's filtering or deciding."""

    key: str
    title: str
    is_plugin: bool
    decisions: int
    share: float  # A percentage.
    nodes_each: int = 0  # The mean of those ruled out.


def decider_title(key: str) -> str:
    return _SETTLED.get(key) or title_of(key)


def plugin_bars_context(tally: Tally) -> dict[str, Any]:
    ruled_out = sum(each.nodes for each in tally.filters.values())
    filters = [
        Bar(
            plugin,
            title_of(plugin),
            True,
            len(each.decisions),
            100 * each.nodes / ruled_out,
            round(each.nodes / len(each.decisions)),
        )
        for plugin, each in tally.filters.items()
    ]
    placed = sum(map(len, tally.deciders.values()))
    deciders = [
        Bar(key, decider_title(key), key not in _SETTLED, len(each), 100 * len(each) / placed)
        for key, each in tally.deciders.items()
    ]
    return {
        "filter_bars": sorted(filters, key=lambda bar: -bar.share),
        "decider_bars": sorted(deciders, key=lambda bar: -bar.share),
    }
