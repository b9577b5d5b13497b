"""The JSON report. The command line and the API both write it with this module."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from schedviz.analysis.matrix import Matrix, NodeRow
from schedviz.analysis.preemption import victims_by_node
from schedviz.analysis.results import Decision, Execution
from schedviz.analysis.summary import Summary
from schedviz.analysis.why_here import is_running, why_here
from schedviz.kube.decoding import did_you_mean
from schedviz.kube.errors import InputError, quoted
from schedviz.kube.meta import DEFAULT_NAMESPACE
from schedviz.scheduler.changes import Change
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
    notices: msgspec.Raw
    steps: msgspec.Raw
    expectations: msgspec.Raw
    workloads: msgspec.Raw
    gone: list[str]
    node_pools: msgspec.Raw
    disruptions: msgspec.Raw
    already_pending: list[str]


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
    agreement: dict[str, str] | None = None
    running_on: str = ""
    woken_by: dict[str, str | None] | None = None
    workload: str = ""
    cause: str = ""
    why: msgspec.Raw = msgspec.Raw()
    nodes: list[NodeRow] | None = None
    preemption: ReportedPreemption | None = None


def no_such_pod(key: str, known: Collection[str]) -> InputError:
    return InputError(f"no pending or running pod is named {quoted(key)}{did_you_mean(key, known)}")


def check_size(selection: Selection, pods: int, nodes: int) -> None:
    if not selection.brief and not selection.pod and pods * nodes > MAX_FULL_PAIRS:
        raise InputError(
            f"a full report of {pods:,} pods on {nodes:,} nodes is past the limit of "
            f"{MAX_FULL_PAIRS:,} pod-node pairs. Use --brief or --pod (in the API, brief=true or pod=)"
        )


class Result(NamedTuple):
    summary: Summary
    decisions: list[Decision]
    log: list[Change]  # What the decisions' positions refer to.


def execute(world: World, selection: Selection, guard: Callable[[int, int], None]) -> Result:
    """`guard` is given the numbers of pods and nodes as they grow, and may raise InputError."""
    execution, decisions, tried = Execution(world), [], dict[str, None]()
    for decision in execution:
        guard(execution.pods_to_try, max(world.most_nodes, len(decision.roster.nodes)))
        tried[decision.pod] = None
        if selection.includes(decision):
            decisions.append(decision)
    if decisions or not (key := selection.pod_key):
        return Result(execution.summary, decisions, execution.log)
    if not is_running(world, key):
        raise no_such_pod(key, [*tried, *world.pods.by_key])
    return for_running_pod(world, key, execution.summary)


def for_running_pod(world: World, key: str, summary: Summary) -> Result:
    decision, log, notices = why_here(world, key)
    own = [notices[place] for place in decision.notices]
    notices = [*summary.notices, *(each for each in own if each not in summary.notices)]
    decision = replace(decision, notices=[notices.index(each) for each in own])
    return Result(summary._replace(notices=notices), [decision], log)


def report_for(
    world: World, selection: Selection, guard: Callable[[int, int], None] | None = None
) -> tuple[Summary, Iterator[bytes]]:
    summary, decisions, _ = execute(world, selection, guard or partial(check_size, selection))
    return summary, write_report(summary, decisions, selection.brief)


def write_report(summary: Summary, decisions: Iterable[Decision], brief: bool) -> Iterator[bytes]:
    """The report in pieces, a decision to a line."""
    head = ReportHead(
        "schedviz/v1",
        "Report",
        KUBERNETES_RELEASE,
        summary.counts,
        summary.pending,
        _sorted(summary.notices),
        _sorted(summary.steps),
        _sorted(summary.expectations),
        _sorted(summary.workloads),
        summary.gone,
        _sorted(summary.node_pools),
        _sorted(summary.disruptions),
        summary.already_pending,
    )
    yield _encode(head).removesuffix(b"}") + b',"decisions":['
    for place, decision in enumerate(decisions):
        yield (b",\n" if place else b"\n") + _encode(_reported(decision, brief))
    yield b"\n]}\n"


def _sorted(records: object) -> msgspec.Raw:
    """PostgreSQL does not keep the order of a JSON object's keys."""
    return msgspec.Raw(msgspec.json.encode(records, order="sorted"))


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
        decision.agreement and dict(sorted(decision.agreement.items())),
        decision.running_on,
        decision.woken_by and dict(sorted(decision.woken_by.items())),
        decision.workload,
        decision.cause,
    )
    if decision.why:
        reported.why = _sorted(decision.why)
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
