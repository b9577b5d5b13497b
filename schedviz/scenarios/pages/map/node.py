"""One chosen node, for the panel beside the map: how full it is, and its pods."""

from typing import Any

from schedviz.analysis.playback.labelled_nodes import name_order
from schedviz.scenarios.pages.map.options import MapOptions
from schedviz.scenarios.pages.map.parts import Meter
from schedviz.scenarios.pages.map.styles import amounts, purchase_of, states_of

_MOST_PODS = 110  # The kubelet's default limit.


def node_context(options: MapOptions, node: int) -> dict[str, Any]:
    reader = options.reader
    resources = dict.fromkeys(("cpu", "memory", options.fill))
    loads = {name: reader.loads(options.at, name)[node] for name in resources}
    pods = [
        (stay.pod, "removed" if stay.until <= options.at else "new" if stay.is_new else "old")
        for stay in reader.stays_on(node, options.at)
    ]
    pods.sort(key=lambda pod: (pod[1] == "old", name_order(pod[0])))
    return {
        "name": reader.timeline.nodes[node],
        "load": loads["cpu"],
        "states": states_of(loads["cpu"]),
        "purchase": purchase_of(reader.timeline, node),
        "meters": [
            (
                name,
                amounts(name, load.used, load.room),
                Meter.of(load.used, load.used_by_new, load.room),
            )
            for name, load in loads.items()
            if load.room
        ],
        "pod_count": len(pods) - loads["cpu"].removed,
        "pods": pods[:_MOST_PODS],
        "more_pods": len(pods[_MOST_PODS:]),
    }
