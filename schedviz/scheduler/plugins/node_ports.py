"""The NodePorts plugin."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from schedviz.kube.objects import Node
from schedviz.kube.pods import ContainerPort, PodSpec
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.arrays import Ints, Mask, Rows, zeros
from schedviz.scheduler.framework.cycle_state import Cycle, StateKey
from schedviz.scheduler.framework.evidence import Evidence, evidence, row, table
from schedviz.scheduler.framework.obstacles import AffectedNodes, Description, Nature, Obstacle
from schedviz.scheduler.framework.plugin import FilterPlugin, PreFilterPlugin
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Status
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.plugins.helpers.hints import node_retainted, writes_of
from schedviz.scheduler.plugins.helpers.occupants import occupants
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis, Moves
from schedviz.scheduler.state.measures import Measure
from schedviz.scheduler.state.pods import PodTable
from schedviz.scheduler.state.templates import Template, TemplateBatch
from schedviz.words import listed

REASON = "node(s) didn't have free ports for the requested pod ports"

_ANY_ADDRESS = "0.0.0.0"


class HostPort(NamedTuple):
    """A port that a pod holds on its node."""

    number: int
    protocol: str
    address: str

    @classmethod
    def of(cls, port: ContainerPort) -> "HostPort":
        return cls(port.host_port, port.protocol or "TCP", port.host_ip or _ANY_ADDRESS)

    def clashes_with(self, other: "HostPort") -> bool:
        addresses = {self.address, other.address}
        return self[:2] == other[:2] and (len(addresses) == 1 or _ANY_ADDRESS in addresses)

    def __str__(self) -> str:
        address = "" if self.address == _ANY_ADDRESS else f" on {self.address}"
        return f"{self.number}/{self.protocol}{address}"


class _Clashing(Measure, frozen=True):
    """How many ports a pod holds that clash with one of these."""

    wanted: tuple[HostPort, ...]

    def of(self, pods: PodTable, rows: Rows) -> Ints:
        return pods.per_template(_clashes_by_template, self.wanted)[pods.template_of[rows]]


_CLASHING = StateKey[_Clashing]("PreFilterNodePorts")


class NodePorts(PreFilterPlugin, FilterPlugin):
    """Rules out nodes where another pod holds one of the pod's host ports."""

    is_node_local = True
    pod_fields = ("spec.containers", "spec.hostNetwork")
    listens_to = writes_of(Node)

    def pre_filter(self, cycle: Cycle) -> Status:
        wanted = cycle.pod.template.derive(_host_ports)
        if not wanted:
            return SKIP
        cycle.write(_CLASHING, _Clashing(tuple(wanted)))
        return SUCCESS

    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Rejection]:
        taken = cycle.snapshot.total(cycle.read(_CLASHING), hypothesis) > 0
        yield Rejection(taken, REASON, "a host port in use")

    def moves_could_help(self, cycle: Cycle, moves: Moves) -> Mask:
        clashing = _Clashing(tuple(cycle.pod.template.derive(_host_ports)))
        return moves.departures & (clashing.of(cycle.snapshot.pods, moves.rows) > 0)

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        return event.added(Node) is not None or node_retainted(event)

    def obstacles(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterator[Obstacle]:
        for port in cycle.read(_CLASHING).wanted:
            taken = cycle.snapshot.total(_Clashing((port,)), hypothesis) > 0
            describe = partial(_describe, cycle, hypothesis, port)
            yield Obstacle(taken, Nature.INTER_POD, describe, port, _field_of(cycle.pod.spec, port))

    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence:
        wanted = cycle.read(_CLASHING).wanted
        rows = []
        taken = []
        for port in wanted:
            holders = [each.pod for each in occupants(cycle, _Clashing((port,)), node, hypothesis)]
            rows.append(row(port, listed(holders) or "nobody", ok=not holders))
            if holders:
                taken.append(f"host port {port} is held by {listed(holders)}")
        summary = "; ".join(taken) or f"nothing holds host port {listed([str(p) for p in wanted])}"
        if cycle.pod.spec.host_network:
            summary += " (with hostNetwork, every containerPort is a host port)"
        return evidence(summary, table("Host ports", "Wanted|Held by", rows))


def _describe(
    cycle: Cycle, hypothesis: Hypothesis, port: HostPort, affected: AffectedNodes
) -> Description:
    holders = occupants(cycle, _Clashing((port,)), affected.example, hypothesis)
    text = f"On {holders[0].node} it is held by {listed([each.pod for each in holders])}."
    if cycle.pod.spec.host_network:
        text += " With hostNetwork, every containerPort is a host port."
    return Description("Host port", f"has host port {port} in use", text)


def _field_of(spec: PodSpec, port: HostPort) -> str:
    return next(
        f"spec.{group}[name={container.name}].ports[{place}]"
        for group, containers in (
            ("containers", spec.containers),
            ("initContainers", spec.init_containers),
        )
        for container in containers
        for place, each in enumerate(container.ports)
        if HostPort.of(each) == port
    )


def clashes_on_nodes(cycle: Cycle) -> Mask:
    """The nodes on which one of the pod's host ports is in use."""
    return cycle.snapshot.total(_Clashing(tuple(cycle.pod.template.derive(_host_ports)))) > 0


def host_ports_of(spec: PodSpec, release: Release) -> list[HostPort]:
    first = spec.init_containers if release.has(Rule.SIDECARS_HOLD_HOST_PORTS) else ()
    sidecars = (each for each in first if each.is_sidecar)
    ports = (port for container in (*sidecars, *spec.containers) for port in container.ports)
    return [HostPort.of(port) for port in ports if port.host_port]


def _host_ports(template: Template) -> dict[HostPort, int]:
    return dict.fromkeys(host_ports_of(template.spec, template.release), 1)


def _clashes_by_template(batch: TemplateBatch, wanted: tuple[HostPort, ...]) -> Ints:
    clashes = zeros(len(batch))
    for port, holders in batch.holders(_host_ports).items():
        if any(port.clashes_with(each) for each in wanted):
            clashes[[number - batch.first for number in holders]] += 1
    return clashes
