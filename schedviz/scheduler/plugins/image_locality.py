"""The ImageLocality plugin."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from schedviz.kube.pods import PodSpec
from schedviz.kube.quantity import format_amount
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.arrays import Ints, constant, zeros
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.evidence import Evidence, evidence, row, table
from schedviz.scheduler.framework.plugin import MAX_SCORE, ScorePlugin
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.templates import Template
from schedviz.words import counted, listed

_LEAST_BYTES = 23 * 2**20
_MOST_BYTES_PER_CONTAINER = 1000 * 2**20


class _Image(NamedTuple):
    nodes: list[int]
    size: int
    credit: int  # The size, scaled by the share of nodes that hold it.


class ImageLocality(ScorePlugin):
    """Favours nodes that already hold the pod's images, the more so the commoner the images are."""

    pod_fields = ("spec.containers",)
    node_fields = ("status.images",)

    def score(self, cycle: Cycle, feasible: Ints) -> Ints:
        nodes = cycle.snapshot.nodes
        holders = nodes.derive_lasting(_holders)
        names = cycle.pod.template.derive(_image_names) if holders else ()
        if cycle.nodes_look_empty or holders.keys().isdisjoint(names):
            return constant(0, len(feasible))
        return nodes.derive_lasting(_scores, names, _most_bytes(cycle.pod.spec))[feasible]

    def explain_lead(self, cycle: Cycle, winner: int, loser: int) -> str:
        nodes = cycle.snapshot.nodes
        names = _image_names(cycle.pod.template)
        held = [
            f"{name} ({_bytes(image.size)})"
            for name in dict.fromkeys(names)
            if winner in (image := _image(nodes, name)).nodes and loser not in image.nodes
        ]
        return f"{nodes.names[winner]} already holds the image {listed(held)}"

    def explain_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        nodes = cycle.snapshot.nodes
        names = _image_names(cycle.pod.template)
        if cycle.nodes_look_empty:
            return evidence(
                "an extender returned whole nodes, which kube-scheduler scores as having no images"
            )
        rows = []
        credits = []
        for name in names:
            image = _image(nodes, name)
            here = node in image.nodes
            credits += [image.credit] if here else []
            size = _bytes(image.size) if image.nodes else "unknown"
            spread = f"{len(image.nodes):,} of {len(nodes):,}"
            rows.append(row(name, size, spread, _bytes(image.credit * here), ok=here))
        images = table("The pod's images", "Image|Size|Nodes with it|Counts as", rows)
        if not credits:
            return evidence("the node holds none of the pod's images", images)
        most = _most_bytes(cycle.pod.spec)
        clamped = _bytes(min(max(sum(credits), _LEAST_BYTES), most))
        return evidence(
            f"the node holds {len(credits)} of the pod's {counted(len(names), 'image')}. "
            "Each counts as its size times the share of nodes that hold it",
            images,
            formula=(
                f"100 × ({clamped} − 23Mi) ÷ ({_bytes(most)} − 23Mi) "
                f"= {self.score(cycle, np.array([node]))[0]}"
            ),
        )


def _image_names(template: Template) -> tuple[str, ...]:
    spec = template.spec
    images = [each.image for each in (*spec.init_containers, *spec.containers)]
    if template.release.has(Rule.IMAGE_VOLUMES_ARE_SCORED):
        images += (each.image.reference for each in spec.volumes if each.image)
    return tuple(name if ":" in name.rpartition("/")[2] else f"{name}:latest" for name in images)


def _most_bytes(spec: PodSpec) -> int:
    """The credit that earns a full score. An image volume adds nothing to it."""
    return _MOST_BYTES_PER_CONTAINER * (len(spec.init_containers) + len(spec.containers))


def _holders(nodes: NodeTable) -> dict[str, list[int]]:
    """The nodes that list each name. Most names are never asked about, so no more is worked out."""
    holders: dict[str, list[int]] = defaultdict(list)
    for index, node in enumerate(nodes.objects):
        for image in node.status.images:
            for name in image.names:
                holders[name].append(index)
    return dict(holders)


def _image(nodes: NodeTable, name: str) -> _Image:
    held = list(dict.fromkeys(nodes.derive_lasting(_holders).get(name, ())))
    if not held:
        return _Image([], 0, 0)
    on_the_first = nodes.objects[held[0]].status.images
    size = next(each.size_bytes for each in on_the_first if name in each.names)
    return _Image(held, size, int(size * (len(held) / len(nodes))))


def _scores(nodes: NodeTable, names: tuple[str, ...], most: int) -> Ints:
    credit = zeros(len(nodes))
    for name in names:
        image = _image(nodes, name)
        credit[image.nodes] += image.credit
    return MAX_SCORE * (credit.clip(_LEAST_BYTES, most) - _LEAST_BYTES) // (most - _LEAST_BYTES)


def _bytes(size: int) -> str:
    return format_amount("memory", size)
