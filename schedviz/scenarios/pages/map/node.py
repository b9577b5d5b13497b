"""One chosen node, for the panel beside the map: how full it is, and its pods."""

from typing import Any, NamedTuple

from schedviz.analysis.playback.labelled_nodes import name_order
from schedviz.kube.quantity import format_amount
from schedviz.scenarios.pages.map.options import MapOptions
from schedviz.scenarios.pages.map.parts import Meter
from schedviz.scenarios.pages.map.styles import amounts, kind_of, purchase_of, states_of

_MOST_PODS = 110  # The kubelet's default limit.


class PodRow(NamedTuple):
    """A pod on the node, with its request of the resource that fills the map."""

    key: str
    kind: str
    request: int


def node_context(options: MapOptions, node: int) -> dict[str, Any]:
    """Pods that came or went are first, and then the largest."""
    reader = options.reader
    resources = dict.fromkeys(("cpu", "memory", options.fill))
    loads = {name: reader.loads(options.at, name)[node] for name in resources}
    requests = reader.timeline.requests[reader.timeline.resources.index(options.fill)]
    pods = [
        PodRow(stay.pod, kind_of(stay, options.at), requests[stay.template])
        for stay in reader.stays_on(node, options.at)
    ]
    pods.sort(key=lambda pod: (pod.kind == "old", -pod.request, name_order(pod.key)))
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
        "pods": [(pod, format_amount(options.fill, pod.request)) for pod in pods[:_MOST_PODS]],
        "more_pods": len(pods[_MOST_PODS:]),
    }
