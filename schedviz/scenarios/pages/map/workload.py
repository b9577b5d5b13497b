"""A chosen workload on the map: how many of its pods each node has, and which ones they left."""

from collections import Counter
from collections.abc import Collection

from schedviz.scenarios.pages.map.options import MapOptions
from schedviz.scenarios.pages.map.picture import KeyEntry, Overlay
from schedviz.scenarios.pages.map.styles import NodeStyle

_MOST_SIGNED = 99


def workload_overlay(options: MapOptions, pods: Collection[str]) -> Overlay:
    """`pods` are all that it ever had."""
    timeline = options.reader.timeline
    here = Counter[str]()
    new = Counter[str]()
    left = Counter[str]()
    for stay in timeline.stays:
        if stay.pod in pods and stay.since <= options.at:
            node = timeline.nodes[stay.node]
            if options.at < stay.until:
                here[node] += 1
                new[node] += stay.is_new
            elif stay.is_removed:
                left[node] += 1
    styles = {node: _style(here[node], new[node], left[node]) for node in (*here, *left)}
    key = [KeyEntry([NodeStyle("w", "")], "Has its pods", len(here))]
    if +new:
        key.append(KeyEntry([NodeStyle("w n", "")], "Has new ones", len(+new)))
    if left:
        key.append(KeyEntry([NodeStyle("f0 r", "")], "Lost some", len(left)))
    return Overlay(styles, NodeStyle("f0", _caption(0)), key, here, _caption, pods)


def _style(here: int, new: int, left: int) -> NodeStyle:
    classes = ["w" if here else "f0", *["n"] * bool(new), *["r"] * bool(left)]
    words = [_caption(here), *[f"{new:,} new"] * bool(new), *[f"{left:,} removed"] * bool(left)]
    sign = str(here or "") if here <= _MOST_SIGNED else "+"
    return NodeStyle(" ".join(classes), ", ".join(words), sign)


def _caption(count: int) -> str:
    return f"{count:,} of its pods" if count else "None of its pods"
