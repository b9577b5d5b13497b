"""The JSON report. The command line and the API both write it with this module."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

import msgspec

from schedviz.analysis.matrix import Matrix, NodeRow
from schedviz.analysis.preemption import victims_by_node
from schedviz.analysis.results import Decision, Execution, Summary
from schedviz.kube.decoding import did_you_mean
from schedviz.kube.errors import InputError, quoted
from schedviz.kube.meta import DEFAULT_NAMESPACE
from schedviz.scheduler.registry import KUBERNETES_RELEASE
from schedviz.scheduler.trace import TRACE_FORMAT
from schedviz.simulation.world import World

MAX_FULL_PAIRS = 1_000_000

_encode = msgspec.json.Encoder().encode


class Selection(NamedTuple):
    """Which part of a report to give. It never changes the run."""

    pod: str | None = None
    brief: bool = False

    @property
    def pod_key(self) -> str | None:
        return (
            f"{DEFAULT_NAMESPACE}/{self.pod}"
            if self.pod and "/" not in self.pod
            else self.pod or None
        )

    def includes(self, decision: Decision) -> bool:
        return self.pod_key in (None, decision.pod)


class ReportHead(msgspec.Struct, rename="camel"):
    api_version: str
    kind: str
    kubernetes: str
    summary: dict[str, int]
    pending: list[str]
    notices: list[dict[str, str]]
    steps: list[dict[str, str]]
    expectations: list[dict[str, Any]]


class ReportedCandidate(msgspec.Struct):
    node: str
    victims: list[str]


class ReportedPreemption(msgspec.Struct, omit_defaults=True):
    victims: list[str]
    criterion: str
    candidates: list[ReportedCandidate] | None = None


class ReportedDecision(msgspec.Struct, rename="camel", omit_defaults=True):
    index: int
    pod: str
    attempt: int
    step: int
    profile: str
    outcome: str
    node: str | None
    tied_with: list[str]
    tied_count: int
    message: str
    answer: str
    notices: list[int]
    recorded_message: str = ""
    woken_by: dict[str, str | None] | None = None
    nodes: list[NodeRow] | None = None
    preemption: ReportedPreemption | None = None


def check_pod(selection: Selection, pending: Collection[str], known: Collection[str]) -> None:
    key = selection.pod_key
    if key and key not in pending:
        if key in known:
            raise InputError(
                f"pod {key} already has a node in the input, so no decision is about it"
            )
        raise InputError(f"no pending pod is named {quoted(key)}{did_you_mean(key, pending)}")


def check_size(selection: Selection, pods: int, nodes: int) -> None:
    if not selection.brief and not selection.pod and pods * nodes > MAX_FULL_PAIRS:
        raise InputError(
            f"a full report of {pods:,} pods on {nodes:,} nodes is past the limit of "
            f"{MAX_FULL_PAIRS:,} pod-node pairs. Use --brief or --pod (in the API, brief=true or pod=)"
        )


def execute(world: World, selection: Selection) -> tuple[Execution, list[Decision]]:
    check_pod(selection, {pod.key for pod in world.to_schedule}, world.pods.by_key)
    execution = Execution(world)
    return execution, list(filter(selection.includes, execution))


def report_for(world: World, selection: Selection) -> tuple[Summary, Iterator[bytes]]:
    check_size(selection, len(world.to_schedule), world.most_nodes)
    execution, decisions = execute(world, selection)
    summary = execution.summary
    return summary, write_report(summary, decisions, selection.brief)


def write_report(summary: Summary, decisions: Iterable[Decision], brief: bool) -> Iterator[bytes]:
    """The report in pieces, a decision to a line."""
    # PostgreSQL does not keep the order of a JSON object's keys.
    notices, steps = (
        [dict(sorted(each.items())) for each in part] for part in (summary.notices, summary.steps)
    )
    head = ReportHead(
        "schedviz/v1",
        "Report",
        KUBERNETES_RELEASE,
        summary.counts,
        summary.pending,
        notices,
        steps,
        [],
    )
    yield _encode(head).removesuffix(b"}") + b',"decisions":['
    for place, decision in enumerate(decisions):
        yield (b",\n" if place else b"\n") + _encode(_reported(decision, brief))
    yield b"\n]}\n"


def _reported(decision: Decision, brief: bool) -> ReportedDecision:
    reported = ReportedDecision(
        decision.index,
        decision.pod,
        decision.attempt,
        decision.step,
        decision.profile,
        decision.outcome,
        decision.node,
        decision.tied_with,
        decision.tied_count,
        decision.message,
        decision.answer,
        decision.notices,
        decision.recorded_message,
        decision.woken_by and dict(sorted(decision.woken_by.items())),
    )
    if brief and not decision.victims:
        return reported
    trace = TRACE_FORMAT.unpack(decision.trace)
    if decision.victims:
        criterion = trace.preemption.criterion if trace.preemption else "only"
        reported.preemption = ReportedPreemption(decision.victims, criterion)
    if brief:
        return reported
    roster = decision.roster
    matrix = Matrix(trace, roster.nodes)
    reported.nodes = [matrix.row(node) for node in range(trace.node_count)]
    if reported.preemption and trace.preemption and trace.preemption.candidates:
        victims = victims_by_node(trace.preemption, roster.pods)
        reported.preemption.candidates = [
            ReportedCandidate(roster.nodes[node], [victim.pod for victim in victims[node]])
            for node in trace.preemption.candidates.nodes.tolist()
        ]
    return reported
