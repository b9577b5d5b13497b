"""Decides whether a run passes the gate. What was already wrong in the dump is forgiven."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from msgspec import Struct

from schedviz.analysis.report.summary import Records, Summary, growth
from schedviz.words import counted, listed

# These say that part of the input was not simulated, so they matter even if no pod was tried.
_OMISSIONS = frozenset(
    (
        "Assumed",
        "Autoscaler",
        "MissingPods",
        "NoNodes",
        "NotRead",
        "ObservedTwice",
        "OperatorResource",
        "OtherScheduler",
        "PodsNotReplaced",
        "UnknownField",
        "UnreadFile",
        "WorkloadsNotExpanded",
    )
)
# These can change which node a pod gets, but not whether it gets one.
_ONLY_SCORES = frozenset(("MissingOwner", "ProductionSamples"))
_ONLY_FOR_THE_BETTER = frozenset(("NodeAutoscaler",))

Result = Literal["Passed", "Failed", "Inconclusive"]
EXIT_CODES: dict[Result, int] = {"Passed": 0, "Failed": 1, "Inconclusive": 3}


class GateDecision(NamedTuple):
    """A decision, reduced to what the gate needs."""

    pod: str
    answer: str
    notices: list[int]


class Input(Struct):
    """A file that was checked, and its digest."""

    name: str
    sha256: str


class Cluster(Struct, rename="camel"):
    """The cluster that a change was checked against."""

    name: str
    captured_at: datetime | None
    nodes: int


class Check(Struct):
    """One pod, workload, step or expectation, and whether it passed."""

    kind: Literal["pod", "workload", "step", "expectation"]
    name: str
    passed: bool
    text: str


class GateNotice(Struct, rename="camel"):
    """A notice of the run, with whether it could change the result and whether it is waived."""

    code: str
    text: str
    could_change_result: bool
    waived: bool


class GateReport(Struct, rename="camel", kw_only=True):
    """What `schedviz check` reports: the result, and the checks and notices behind it."""

    api_version: Literal["schedviz/v1"] = "schedviz/v1"
    kind: Literal["Check"] = "Check"
    result: Result
    text: str
    cluster: Cluster
    inputs: list[Input]
    summary: dict[str, int]
    checks: list[Check]
    warnings: list[str]
    pending: list[str]
    forgiven: list[str]
    steps: Records
    expectations: Records
    workloads: Records
    notices: list[GateNotice]


def gate_report(
    summary: Summary,
    tried: Iterable[GateDecision],
    cluster: Cluster,
    inputs: list[Input],
    waived: Collection[str],
) -> GateReport:
    forgiven = set(summary.already_pending)
    answers = {}
    bearing: set[int] = set()
    for each in tried:
        answers[each.pod] = each.answer
        bearing.update(() if each.pod in forgiven else each.notices)
    worse = [key for key in summary.pending if key not in forgiven]
    checks = [*(Check("pod", key, False, answers.get(key, "")) for key in worse), *_checks(summary)]
    cares_where = any("skew" in each["text"] for each in summary.expectations)
    notices = [
        GateNotice(
            n["code"],
            n["text"],
            _could_change(n["code"], place in bearing, cares_where),
            n["code"] in waived,
        )
        for place, n in enumerate(summary.notices)
    ]
    unwaived = (each for each in notices if each.could_change_result and not each.waived)
    open_codes = list(dict.fromkeys(each.code for each in unwaived))
    failed = Counter[str](check.kind for check in checks if not check.passed)
    result: Result = "Failed" if failed else "Inconclusive" if open_codes else "Passed"
    warnings = list(summary.harms())
    still = [key for key in summary.pending if key in forgiven]
    sentences = (
        _in_words(failed, open_codes, warnings, len(still)),
        growth(summary.node_pools, len(summary.pending)),
    )
    text = " ".join(filter(None, sentences))
    return GateReport(
        result=result,
        text=text,
        cluster=cluster,
        inputs=inputs,
        summary=summary.counts,
        checks=checks,
        warnings=warnings,
        pending=summary.pending,
        forgiven=still,
        steps=summary.steps,
        expectations=summary.expectations,
        workloads=summary.workloads,
        notices=notices,
    )


def _checks(summary: Summary) -> Iterator[Check]:
    for each in summary.workloads:
        running = f"{each['running']:,} of {counted(each['wanted'], 'pod')} running"
        text = f"{each['change'].title()}, with {running}. {each['text']}"
        is_done = each["status"] == "Done"
        yield Check(
            "workload",
            f"{each['kind']} {each['name']}",
            is_done,
            text.strip() if is_done else each["text"],
        )
    for number, step in enumerate(summary.steps, 1):
        yield Check("step", f"Step {number}", step["status"] == "Done", step["text"])
    for number, expectation in enumerate(summary.expectations, 1):
        yield Check("expectation", f"Expectation {number}", expectation["met"], expectation["text"])


def _could_change(code: str, bears_on_a_decision: bool, cares_where: bool) -> bool:
    if code in _ONLY_FOR_THE_BETTER or (code in _ONLY_SCORES and not cares_where):
        return False
    return bears_on_a_decision or code in _OMISSIONS


def _in_words(failed: Counter[str], codes: list[str], warnings: list[str], forgiven: int) -> str:
    faults = [
        counted(failed[kind], f"{kind} is {state}", f"{kind}s are {state}")
        for kind, state in (
            ("pod", "left Pending"),
            ("workload", "blocked"),
            ("step", "blocked"),
            ("expectation", "not met"),
        )
        if failed[kind]
    ]
    text = f"{listed(faults, 4)}." if faults else "No pod is newly Pending, and nothing is blocked."
    if codes and not faults:
        text += f" But {listed(codes, 5)} could change that."
    text = " ".join((text, *warnings))
    if forgiven:
        text += f" {counted(forgiven, 'pod was', 'pods were')} already Pending in the dump."
    return text
