"""Tells apart three ways of lacking room: too large for any node, fragmentation, and shortage."""

from typing import NamedTuple

import numpy as np

from schedviz.kube.quantity import format_alike
from schedviz.kube.requests import millis
from schedviz.scheduler.arrays import Ints, count
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.obstacles import (
    MOST_BARS,
    AffectedNodes,
    Bar,
    Description,
    Figure,
    Nature,
    Obstacle,
)
from schedviz.scheduler.plugins.helpers.occupants import occupants
from schedviz.scheduler.plugins.node_resources.usage import held
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.words import counted


class Shortage(NamedTuple):
    """The lack of one resource as an obstacle, with what each node has free."""

    cycle: Cycle
    hypothesis: Hypothesis
    resource: str
    need: int
    free: Ints
    is_scored: bool

    def obstacle(self) -> Obstacle:
        is_slots = self.resource == "pods"
        return Obstacle(
            self.free < self.need,
            Nature.CAPACITY,
            self._of_slots if is_slots else self._of_resource,
            self,
            pod_field="" if is_slots else self._largest_request,
            node_field=f'status.allocatable["{self.resource}"]',
        )

    @property
    def _sizes(self) -> Ints:
        return self.cycle.snapshot.nodes.allocatable(self.resource)

    @property
    def _largest_request(self) -> str:
        spec = self.cycle.pod.spec
        stated = {f"spec.containers[name={c.name}].resources": c.resources for c in spec.containers}
        stated |= {
            f"spec.initContainers[name={c.name}].resources": c.resources
            for c in spec.init_containers
        }
        stated = {"spec.resources": spec.resources} | stated if spec.resources else stated
        sizes = {path: millis(each.requests).get(self.resource, 0) for path, each in stated.items()}
        return f'{max(sizes, key=sizes.__getitem__, default="spec")}.requests["{self.resource}"]'

    def _of_slots(self, affected: AffectedNodes) -> Description:
        node = affected.example
        name = self.cycle.snapshot.nodes.names[node]
        slots = int(self._sizes[node])
        text = f"{name} states no capacity for pods."
        if slots:
            text = f"{name} may run only {counted(slots, 'pod')}, however little they request."
        return Description("No pod slot", "has no free pod slot", text)

    def _of_resource(self, affected: AffectedNodes) -> Description:
        among = affected.nodes & affected.allowed
        resource = self.resource
        among = among if count(among) else affected.nodes
        if (self._sizes[among] < self.need).all():
            return self._too_large(int(np.where(among, self._sizes, -1).argmax()))
        free = self.free.clip(0) * among
        node = int(np.where(among & (self._sizes >= self.need), free, -1).argmax())
        in_all = int(free.sum(dtype=np.float64))
        holding = count(free > 0)
        need, most, short, total = format_alike(
            resource, self.need, free[node], self.need - self.free[node], in_all
        )
        name = self.cycle.snapshot.nodes.names[node]
        figures = (self._room(node),)
        problem = f"has less than {need} {resource} free"
        has = f"has {most} free, {short} short"
        if count(among) == 1:
            return Description(f"Too little {resource}", problem, f"{name} {has}.", figures)
        if in_all < self.need:
            nodes = f"The {count(among):,} nodes that are short of {resource}"
            text = f"{nodes} have only {total} free between them, and the roomiest, {name}, {has}."
            text = text if in_all else f"{nodes}, such as {name}, have none free."
            return Description(f"Too little {resource}", problem, text, figures)
        text = (
            f"The room is fragmented: {total} {resource} is free in all, but spread over "
            f"{counted(holding, 'node')}, and the roomiest, {name}, {has}."
        )
        if not self.is_scored:
            text += f" Scoring ignores {resource}, so it does not pack smaller pods together."
        return Description(f"Fragmented {resource}", problem, text, figures)

    def _too_large(self, largest: int) -> Description:
        resource = self.resource
        sizes = self._sizes
        if not sizes[largest]:
            lacking = f"has no {resource}"
            text = f"No node advertises any {resource}, so check its name and its device plugin."
            return Description(f"No {resource}", lacking, "" if sizes.any() else text)
        need, size = format_alike(resource, self.need, sizes[largest])
        which = "any node" if sizes.max() < self.need else "the nodes that it may use"
        text = (
            f"It is too large for {which}, even an empty one: the largest, "
            f"{self.cycle.snapshot.nodes.names[largest]}, has {size} allocatable."
        )
        problem = f"has less than {need} {resource} free"
        if (sizes[self.free < self.need] < self.need).all():
            problem = f"is too small for {need} {resource}"
        return Description(f"Too large ({resource})", problem, text, (self._room(largest),))

    def _room(self, node: int) -> Figure:
        found = occupants(self.cycle, held(self.resource), node, self.hypothesis)
        found.sort(key=lambda each: -each.amount)
        parts = [(each.pod, each.amount) for each in found]
        if len(parts) > MOST_BARS - 2:
            rest = parts[MOST_BARS - 3 :]
            parts[MOST_BARS - 3 :] = [(counted(len(rest), "other pod"), sum(n for _, n in rest))]
        free = max(int(self.free[node]), 0)
        size = int(self._sizes[node])
        amounts = (free, self.need, size, self.need - int(self.free[node]), *(n for _, n in parts))
        left, need, whole, short, *texts = format_alike(self.resource, *amounts)
        bars = (
            *(Bar(*part, text) for part, text in zip(parts, texts, strict=True)),
            Bar("Free", free, left, role="free"),
            Bar("This pod", self.need, need, f"{short} short", "asked"),
        )
        name = self.cycle.snapshot.nodes.names[node]
        return Figure("room", f"Who holds the {whole} {self.resource} of {name}", bars)
