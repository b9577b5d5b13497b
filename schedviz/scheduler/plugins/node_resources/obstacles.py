"""Tells apart the ways of lacking room: those that would outlast other pods, and those that would not."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from schedviz.kube.karpenter import INITIALIZED_LABEL, NODE_POOL_LABEL, NodePool
from schedviz.kube.quantity import format_alike, format_amount
from schedviz.kube.requests import is_extended, millis
from schedviz.scheduler.arrays import Ints, Mask, count, is_anywhere, lowest, nowhere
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
from schedviz.scheduler.plugins.helpers.occupants import Occupant, occupants
from schedviz.scheduler.plugins.node_resources.holds import (
    HeldForGood,
    Hold,
    held_in_passing,
    holds_on,
)
from schedviz.scheduler.plugins.node_resources.siblings import siblings_of
from schedviz.scheduler.plugins.node_resources.usage import held
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.words import counted, listed

_MOST_HOLDS_TOLD = 2
_LOWEST = -(2**63)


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

    def lasting_parts(self, whole: Obstacle) -> Iterator[Obstacle]:
        """Where no pod's leaving would cure it. Each part has the nodes of the one before, and more."""
        most_ever_free = self._most_ever_free
        if lowest(most_ever_free) >= self.need > 0:
            return
        sizes = self.sizes
        parts = [(sizes == 0, self._of_slots if self.resource == "pods" else self._of_none)]
        if self.resource != "pods":
            parts.append((sizes < self.need, self._of_size))
            parts.append((most_ever_free < self.need, self._of_daemons))
        before = 0
        for lacking, describe in parts:
            nodes = lacking & whole.nodes
            if count(nodes) > before:
                before = count(nodes)
                yield whole._replace(nodes=nodes, nature=Nature.STATIC, describe=describe)

    @property
    def sizes(self) -> Ints:
        return self.cycle.snapshot.nodes.allocatable(self.resource)

    @property
    def with_siblings(self) -> Mask:
        """The nodes that have none of the resource, but offer something like it."""
        offering = nowhere(len(self.free))
        for nodes in siblings_of(self.cycle.snapshot.nodes, self.resource).values():
            offering = offering | (nodes & (self.sizes == 0))
        return offering

    @property
    def _most_ever_free(self) -> Ints:
        return self.sizes - self.cycle.snapshot.total(HeldForGood(self.resource))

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

    def _name(self, node: int) -> str:
        return self.cycle.snapshot.nodes.names[node]

    def _of_slots(self, affected: AffectedNodes) -> Description:
        node = affected.example
        name = self._name(node)
        slots = int(self.sizes[node])
        text = f"{name} states no capacity for pods."
        if slots:
            text = f"{name} may run only {counted(slots, 'pod')}, however little they request."
        return Description("No pod slot", "has no free pod slot", text)

    def _is_up_to_karpenter(self) -> bool:
        """It launches devices on demand. A node that waits for a device plugin is not initialized."""
        snapshot = self.cycle.snapshot
        if not snapshot.catalog.of_kind(NodePool.__name__):
            return False
        own = snapshot.nodes.topology(NODE_POOL_LABEL).labelled
        return not is_anywhere(own & ~snapshot.nodes.topology(INITIALIZED_LABEL).labelled)

    def _of_none(self, affected: AffectedNodes) -> Description:
        resource = self.resource
        found = Description(f"No {resource}", f"has no {resource}", others=f"with {resource}")
        offering = affected.nodes & self.with_siblings
        if not is_anywhere(offering):
            check = "its name and its device plugin" if is_extended(resource) else "its name"
            text = f"No node advertises any {resource}, so check {check}."
            return found._replace(
                text="" if self.sizes.any() or self._is_up_to_karpenter() else text
            )
        node = affected._replace(nodes=offering).example
        nodes = self.cycle.snapshot.nodes
        names = [name for name, where in siblings_of(nodes, resource).items() if where[node]]
        amounts = [f"{format_amount(name, nodes.allocatable(name)[node])} {name}" for name in names]
        text = f"{self._name(node)} offers {listed(amounts)} instead."
        clause = f"though {self._name(node)} offers {names[0]}"
        return found._replace(text=text, clause=clause, sequel=f"That node has {listed(amounts)}.")

    def _of_size(self, affected: AffectedNodes) -> Description:
        node = _highest(self.sizes, affected.nodes)
        need, size = format_alike(self.resource, self.need, self.sizes[node])
        name = self._name(node)
        clause = f"with at most {size} allocatable"
        has = f"the largest, {name}, has {size} allocatable"
        if count(affected.nodes) == 1:
            clause = f"with {size} allocatable"
            text = f"It is too large for {name} even when empty, as that has {size} allocatable."
        elif count(affected.nodes) == len(self.sizes):
            text = f"It is too large for any node, even an empty one: {has}."
        else:
            text = f"It is too large for {count(affected.nodes):,} nodes even when empty: {has}."
        return Description(
            f"Too large ({self.resource})",
            f"is too small for {need} {self.resource}",
            text,
            (self._room("All", node, self.sizes),),
            clause,
            f"large enough for its {self.resource}",
            "Waiting for other pods to leave would not help.",
        )

    def _of_daemons(self, affected: AffectedNodes) -> Description:
        room = self._most_ever_free
        node = _highest(room, affected.nodes)
        need, most, size = format_alike(
            self.resource, self.need, max(room[node], 0), self.sizes[node]
        )
        text = (
            f"With only its DaemonSet and static pods, {self._name(node)} would have {most} "
            f"{self.resource} free of {size}"
        )
        if count(affected.nodes) > 1:
            text += f", the most of {count(affected.nodes):,} such nodes"
        staying = occupants(self.cycle, HeldForGood(self.resource), node)
        return Description(
            f"Too large ({self.resource})",
            f"is too small for {need} {self.resource} beside DaemonSet pods",
            f"{text}.",
            (self._room("Who always holds", node, room, staying),),
            others=f"large enough for its {self.resource}",
        )

    def _of_resource(self, affected: AffectedNodes) -> Description:
        resource = self.resource
        cause = f"Too little {resource}"
        if is_anywhere(affected.open & (self.free >= self.need)):
            # The pod fits elsewhere, so how full these nodes are is beside the point.
            need = format_amount(resource, self.need)
            return Description(cause, f"has less than {need} {resource} free")
        among = affected.nodes & affected.allowed
        among = among if is_anywhere(among) else affected.nodes
        number = count(among)
        free = np.maximum(self.free, 0)
        if number < len(free):
            free *= among
        roomiest = _highest(self.free, among)
        in_all = int(np.add.reduce(free, dtype=np.float64))
        need, most, short, total = format_alike(
            resource, self.need, free[roomiest], self.need - self.free[roomiest], in_all
        )
        name = self._name(roomiest)
        has = f"has {most if free[roomiest] else 'none'} free, {short} short"
        nodes = f"{number:,} nodes that it may use"
        if number == 1:
            text = f"{name} {has}."
        elif not in_all:
            text = f"{nodes}, such as {name}, have no {resource} free."
        elif in_all < self.need:
            text = f"{nodes} have only {total} {resource} free between them, and the roomiest, {name}, {has}."
        else:
            cause = f"Fragmented {resource}"
            text = (
                f"The room is fragmented: {total} {resource} is free in all, but spread over "
                f"{counted(count(free > 0), 'node')}, and the roomiest, {name}, {has}."
            )
            if not self.is_scored:
                text += f" Scoring ignores {resource}, so it does not pack smaller pods together."
        found = Description(cause, f"has less than {need} {resource} free", text)
        return self._with_holds(found, affected._replace(nodes=among), roomiest)

    def _with_holds(self, found: Description, affected: AffectedNodes, node: int) -> Description:
        """Adds the figure of one node, and what holds room there in passing.

        That is a node where such holds make the whole difference, if there is one.
        """
        in_passing = held_in_passing(self.cycle, self.hypothesis, self.resource)
        decided = affected.nodes & (self.free + in_passing >= self.need)
        if is_anywhere(decided):
            node = affected._replace(nodes=decided).example
        name = self._name(node)
        holds = []
        if in_passing[node]:
            holds = holds_on(self.cycle, self.hypothesis, self.resource, node)
        everyone = occupants(self.cycle, held(self.resource), node, self.hypothesis)
        found = found._replace(figures=(self._room("Who holds", node, self.free, everyone, holds),))
        if not holds:
            return found
        told = "; ".join(each.text for each in holds[:_MOST_HOLDS_TOLD])
        if untold := len(holds[_MOST_HOLDS_TOLD:]):
            told += f"; and so on for {counted(untold, 'more pod')}"
        text = f"{found.text} On {name}, {told}."
        if not decided[node]:
            return found._replace(text=text)
        is_enough = self.free[node] + holds[0].amount >= self.need
        clause = f"as {holds[0].holder} holds {'the room' if is_enough else 'some of the room'}"
        if count(affected.nodes) > 1:
            clause = f"and {holds[0].holder} holds room on {name}"
        return found._replace(
            text=f"{text} Otherwise {name} would have enough {self.resource} free.",
            clause=clause,
        )

    def _room(
        self,
        title: str,
        node: int,
        free: Ints,
        holders: Sequence[Occupant] = (),
        holds: Sequence[Hold] = (),
    ) -> Figure:
        largest = sorted(holders, key=lambda each: -each.amount)
        parts = [(each.pod, each.amount) for each in largest]
        if len(parts) > MOST_BARS - 2:
            rest = parts[MOST_BARS - 3 :]
            parts[MOST_BARS - 3 :] = [(counted(len(rest), "other pod"), sum(n for _, n in rest))]
        spare = max(int(free[node]), 0)
        size = int(self.sizes[node])
        amounts = (spare, self.need, size, self.need - int(free[node]), *(n for _, n in parts))
        left, need, whole, short, *texts = format_alike(self.resource, *amounts)
        notes = {each.pod: each.note for each in holds}
        bars = (
            *(
                Bar(pod, amount, text, notes.get(pod, ""))
                for (pod, amount), text in zip(parts, texts, strict=True)
            ),
            Bar("Free" if free is self.free else "Free at best", spare, left, role="free"),
            Bar("This pod", self.need, need, f"{short} short", "asked"),
        )
        return Figure("room", f"{title} the {whole} {self.resource} of {self._name(node)}", bars)


def _highest(values: Ints, among: Mask) -> int:
    place = int(values.argmax())
    return place if among[place] else int(np.where(among, values, _LOWEST).argmax())
