"""The JSON report. The command line and the API both write it with this module."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
from msgspec.structs import replace

from schedviz import allowance
from schedviz.analysis.explain.inspection import Inspection
from schedviz.analysis.explain.matrix import Matrix, NodeRow
from schedviz.analysis.explain.preemption import victims_by_node
from schedviz.analysis.explain.why_not import WhyNot, why_not
from schedviz.analysis.report.alike import grouped, less_short_series, likeness
from schedviz.analysis.report.progress import ProgressMeter
from schedviz.analysis.report.results import Decision, Execution
from schedviz.analysis.report.summary import Summary
from schedviz.analysis.report.why_here import if_it_were_ours, is_anothers, is_running, why_here
from schedviz.analysis.stuck.selection import Record, pod_record, workload_record
from schedviz.analysis.stuck.stops import Stage
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import InputError, quoted
from schedviz.kube.meta import DEFAULT_NAMESPACE
from schedviz.kube.releases.choice import PlayedRelease
from schedviz.scheduler.framework.trace import TRACE_FORMAT
from schedviz.scheduler.state.changes import Change
from schedviz.simulation.initial_state import InitialState

if TYPE_CHECKING:
    from schedviz.analysis.fixes.blocked import Unblocker

MAX_FULL_PAIRS = 1_000_000
MAX_FIX_WORK = 100_000  # Pending pods times attempts, as each trial may retry every pending pod.
_MOST_UNBLOCKED = 50  # Steps, and workloads. --workload asks about any other.
_LEAST_SECONDS_FOR_A_PAIR = 4e-6  # It is written after the request has had its last check.

_encode = msgspec.json.Encoder().encode
_encode_sorted = msgspec.json.Encoder(order="sorted").encode


class Selection(NamedTuple):
    """Which part of a report to give. It never changes the run."""

    pod: str | None = None
    brief: bool = False
    node: str | None = None  # With `pod`: say why it did not go there.
    fixes: bool = False
    workload: str | None = None
    namespace: str = ""  # Where to look for a workload whose name does not say.
    is_grouped: bool = False  # Of pods that are alike, only the first gets fixes.
    only_namespace: str = ""  # Leave out the stuck workloads and the pods of all others.

    @property
    def pod_key(self) -> str | None:
        return (
            f"{DEFAULT_NAMESPACE}/{self.pod}"
            if self.pod and "/" not in self.pod
            else self.pod or None
        )

    def includes(self, decision: Decision) -> bool:
        return self.pod_key in (None, decision.pod) and self.covers(decision.pod)

    def shows_nodes_of(self, pod: str) -> bool:
        """Whether the report gives anything of what the plugins said of that pod's nodes."""
        return (not self.brief or bool(self.node)) and self.pod_key in (None, pod)

    def covers(self, key: str) -> bool:
        """Whether the object with this namespace/name is in what is reported on."""
        return not self.only_namespace or key.startswith(f"{self.only_namespace}/")

    def narrowed(self, summary: Summary) -> Summary:
        """With only the stuck workloads and Pending pods that this covers."""
        return summary._replace(
            stuck=summary.stuck and [each for each in summary.stuck if self.covers(each["name"])],
            pending=list(filter(self.covers, summary.pending)),
            already_pending=list(filter(self.covers, summary.already_pending)),
        )


def belongs_to(decision: Decision, workload: Record) -> bool:
    return workload["object"] in (decision.workload, f"Pod {decision.pod}")


class ReportHead(msgspec.Struct, rename="camel", omit_defaults=True):
    """A report's fields, all but its decisions."""

    api_version: str
    kind: str
    kubernetes: str
    release: PlayedRelease
    stuck: msgspec.Raw
    summary: dict[str, int]
    pending: list[str]
    notices: msgspec.Raw
    steps: msgspec.Raw
    expectations: msgspec.Raw
    workloads: msgspec.Raw
    gone: list[str]
    node_pools: msgspec.Raw
    provisioning: msgspec.Raw
    cost: msgspec.Raw
    node_pool_changes: msgspec.Raw
    disruptions: msgspec.Raw
    already_pending: list[str]
    workload: Record | None = None
    pod: Record | None = None


class ReportedCandidate(msgspec.Struct):
    node: str
    victims: list[str]


class ReportedPreemption(msgspec.Struct, omit_defaults=True):
    victims: list[str]
    criterion: str
    candidates: list[ReportedCandidate] | None = None


class ReportedDecision(msgspec.Struct, rename="camel", omit_defaults=True):
    """One attempt to schedule one pod."""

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
    waits_for: str = ""
    woken_by: dict[str, str | None] | None = None
    workload: str = ""
    cause: str = ""
    why: msgspec.Raw = msgspec.Raw()
    nodes: list[NodeRow] | None = None
    preemption: ReportedPreemption | None = None
    why_not: WhyNot | None = None
    fixes: list[dict[str, Any]] | None = None
    fixes_tried: list[str] | None = None


def no_such_pod(key: str, known: Collection[str]) -> InputError:
    return InputError(f"no pod is named {quoted(key)}{did_you_mean(key, known)}")


def check_size(selection: Selection, pods: int, nodes: int) -> None:
    if not selection.brief and not selection.pod and pods * nodes > MAX_FULL_PAIRS:
        raise InputError(
            f"a full report of {pods:,} pods on {nodes:,} nodes is past the limit of "
            f"{MAX_FULL_PAIRS:,} pod-node pairs. Use --brief or --pod (in the API, brief=true or pod=)"
        )


class Result(NamedTuple):
    """The part of a run that a report gives."""

    summary: Summary
    decisions: list[Decision]
    log: list[Change]  # What the decisions' positions refer to.
    workload: Record | None = None
    pod: Record | None = None  # If one was asked for that the scheduler did not try.


Extras = dict[int, dict[str, Any]]  # By a decision's index, further fields of its report.
ShowProgress = Callable[[str, int, int], None]  # What is being done, how much is, and of how much.


def execute(
    initial: InitialState,
    selection: Selection,
    guard: Callable[[int, int], None],
    most_fix_work: int = MAX_FIX_WORK,
    progress: ShowProgress = lambda doing, done, total: None,
) -> tuple[Result, Extras]:
    """`guard` is given the numbers of pods and nodes as they grow, and may raise InputError."""
    execution = Execution(initial, wants_trace=selection.shows_nodes_of)
    decisions = []
    tried: dict[str, None] = {}
    attempts = 0
    meter = ProgressMeter(execution)
    for decision in meter:
        guard(execution.pods_to_try, max(initial.most_nodes, len(decision.roster.nodes)))
        tried[decision.pod] = None
        attempts += 1
        reading = meter.reading
        progress(reading.doing, reading.tried, reading.total)
        if selection.includes(decision):
            decisions.append(decision)
    key = selection.pod_key
    result = Result(execution.summary, decisions, execution.log)
    if key and not decisions:
        result = for_untried_pod(initial, key, execution.summary, tried)
    elif selection.workload:
        stuck = result.summary.stuck or []
        counts = execution.replica_counts
        workload = workload_record(selection.workload, selection.namespace, stuck, counts)
        decisions = [each for each in decisions if belongs_to(each, workload)]
        result = result._replace(decisions=decisions, workload=workload)
    extras: Extras = {}
    if selection.node and result.decisions:
        extras = why_not_there(initial, result.decisions[-1], result.log, selection.node)
    if selection.fixes:
        from schedviz.analysis.fixes import Fixer
        from schedviz.analysis.fixes.blocked import Unblocker

        fixer = Fixer(execution.finished)
        to_fix = _to_fix(decisions, result.summary, selection)
        if to_fix[1:] and len(to_fix) * attempts > most_fix_work:
            raise InputError(
                f"finding fixes for {len(to_fix):,} pending pods would take too long in a run of "
                f"{attempts:,} scheduling attempts: multiplied, those numbers are past the limit "
                f"of {most_fix_work:,}. Ask about one pod with --pod (in the API, pod=)"
            )
        for done, decision in enumerate(to_fix):
            progress(f"Trying fixes for {decision.pod}", done, len(to_fix))
            found = fixer.fixes_for(decision.pod)
            extras.setdefault(decision.index, {}).update(
                fixes=found["fixes"], fixes_tried=found.get("fixesTried")
            )
        result = _unblocked(result, selection, Unblocker(execution.finished, fixer), progress)
    return result, extras


def last_decisions(decisions: Iterable[Decision], summary: Summary) -> list[list[Decision]]:
    """Each pod's last, with those that are alike together. Pods that stay Pending come first."""
    pending = set(summary.pending)

    def key(each: Decision) -> Hashable:
        is_placed = each.node is not None
        alike = likeness(each.pod, each.workload, each.cause, each.answer, is_placed)
        return alike, each.outcome, each.pod in pending, is_placed and each.step

    last = {each.pod: each for each in decisions}.values()
    ordered = sorted(last, key=lambda each: (each.pod not in pending, each.node is not None))
    return less_short_series(grouped(ordered, key), lambda e: bool(e.node and not e.workload))


def _to_fix(decisions: list[Decision], summary: Summary, selection: Selection) -> list[Decision]:
    pending = set(summary.pending)
    groups = [each for each in last_decisions(decisions, summary) if each[0].pod in pending]
    return [each for group in groups for each in (group[:1] if selection.is_grouped else group)]


def _unblocked(
    result: Result, selection: Selection, unblocker: "Unblocker", progress: ShowProgress
) -> Result:
    """With fixes on the entries of blocked steps, and of workloads that are stuck with no Pending pod."""
    from schedviz.analysis.fixes.blocked import may_have_fixes, still_blocked

    if selection.pod:
        return result
    summary = result.summary
    steps = list(summary.steps)
    blocked = [number - 1 for number in still_blocked(steps, summary.stuck or [])]
    for done, place in enumerate(() if result.workload else blocked[:_MOST_UNBLOCKED]):
        progress(f"Trying fixes for step {place + 1}", done, len(blocked))
        steps[place] = steps[place] | unblocker.for_blocked_step(place + 1)
    stuck = summary.stuck or []
    asked = [result.workload] if result.workload else selection.narrowed(summary).stuck or []
    titles = [each["object"] for each in asked if may_have_fixes(each)][:_MOST_UNBLOCKED]
    found = {}
    for done, title in enumerate(titles):
        progress(f"Trying fixes for {title}", done, len(titles))
        found[title] = unblocker.for_workload(title)

    def with_fixes(record: Record) -> Record:
        """That none was found is worth saying only of a quota."""
        its = found.get(record["object"])
        return record | its if its and (its["fixes"] or record["stage"] == Stage.QUOTA) else record

    return result._replace(
        summary=summary._replace(steps=steps, stuck=summary.stuck and [*map(with_fixes, stuck)]),
        workload=result.workload and with_fixes(result.workload),
    )


def why_not_there(
    initial: InitialState, decision: Decision, log: list[Change], node: str
) -> Extras:
    """Raises InputError if there is no such node."""
    trace = TRACE_FORMAT.unpack(decision.trace)
    inspection = Inspection(initial, log[: decision.position], decision.pod, trace)
    matrix = Matrix(trace, decision.roster.nodes)
    is_supposed = bool(decision.running_on or decision.waits_for)
    found = why_not(matrix, decision.node, node, inspection.of_filter, is_supposed)
    return {decision.index: {"why_not": found}}


def for_untried_pod(
    initial: InitialState, key: str, summary: Summary, tried: Iterable[str]
) -> Result:
    """For a pod with no decision in the run. Raises InputError if there is no such pod."""
    record = pod_record(initial, key, summary.stuck or [])
    if record is None:
        raise no_such_pod(key, [*tried, *initial.written_pods])
    if is_running(initial, key):
        return with_only(*why_here(initial, key), summary, record)
    if is_anothers(initial, key):
        return with_only(*if_it_were_ours(initial, key), summary, record)
    return Result(summary, [], [], pod=record)


def with_only(
    decision: Decision,
    log: list[Change],
    notices: list[dict[str, str]],
    summary: Summary,
    record: Record,
) -> Result:
    """With a decision that is not the run's own, and that refers to other notices than the run's."""
    own = [notices[place] for place in decision.notices]
    notices = [*summary.notices, *(each for each in own if each not in summary.notices)]
    decision = replace(decision, notices=[notices.index(each) for each in own])
    return Result(summary._replace(notices=notices), [decision], log, pod=record)


def report_for(
    initial: InitialState,
    selection: Selection,
    guard: Callable[[int, int], None] | None = None,
    most_fix_work: int = MAX_FIX_WORK,
) -> tuple[Summary, Iterator[bytes]]:
    guard = guard or partial(check_size, selection)
    (summary, decisions, _, workload, pod), extras = execute(
        initial, selection, guard, most_fix_work
    )
    pairs = 0 if selection.brief else sum(len(each.roster.nodes) for each in decisions)
    allowance.expect(
        f"A full report of {pairs:,} pod-node pairs", pairs * _LEAST_SECONDS_FOR_A_PAIR
    )
    summary = selection.narrowed(summary)
    return summary, write_report(summary, decisions, selection.brief, extras, workload, pod)


def write_report(
    summary: Summary,
    decisions: Iterable[Decision],
    brief: bool,
    extras: Extras,
    workload: Record | None = None,
    pod: Record | None = None,
) -> Iterator[bytes]:
    """The report in pieces, a decision to a line."""
    head = ReportHead(
        "schedviz/v1",
        "Report",
        str(summary.release),
        summary.choice.as_played(),
        _sorted(summary.stuck),
        summary.counts,
        summary.pending,
        _sorted(summary.notices),
        _sorted(summary.steps),
        _sorted(summary.expectations),
        _sorted(summary.workloads),
        summary.gone,
        _sorted(summary.node_pools),
        _sorted(summary.provisioning),
        _sorted(summary.cost),
        _sorted(summary.node_pool_changes),
        _sorted(summary.disruptions),
        summary.already_pending,
        msgspec.to_builtins(workload, order="sorted"),
        msgspec.to_builtins(pod, order="sorted"),
    )
    yield _encode(head).removesuffix(b"}") + b',"decisions":['
    for place, decision in enumerate(decisions):
        reported = _reported(decision, brief)
        if decision.index in extras:
            reported = replace(reported, **extras[decision.index])
        yield (b",\n" if place else b"\n") + _encode(reported)
    yield b"\n]}\n"


def _sorted(records: object) -> msgspec.Raw:
    """PostgreSQL does not keep the order of a JSON object's keys."""
    return msgspec.Raw(_encode_sorted(records))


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
        decision.waits_for,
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
