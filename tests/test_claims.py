"""What answers claim is true. `python -m conformance claims` checks every case, and this a few."""

import re

import pytest

from conformance.claims.checking import Tally, check_case, check_run
from conformance.claims.moment import Moment
from conformance.files import CASES
from schedviz.analysis.explain.matrix import Matrix
from schedviz.analysis.explain.why_not import why_not
from schedviz.analysis.loading import load
from schedviz.analysis.report.results import Execution
from schedviz.inputs.sources.files import sources_at
from schedviz.scheduler.framework.evidence import evidence
from schedviz.simulation.dry_run import prepare
from tests.analysis import test_causes as causes
from tests.analysis.test_answers import HAS_IMAGE, TAINT
from tests.builders import EXAMPLES, budget, initial_state_of, node, observed, pod

QUICK_SHARE = [
    EXAMPLES / "01-pending.yaml",
    EXAMPLES / "02-why-here.yaml",
    EXAMPLES / "26-dead-node.yaml",
    *(
        CASES / f"{name}.yaml"
        for name in ("resources-1000", "preemption-1001", "edge-config-odd-profiles")
    ),
]
FULL = [pod("x", "2", on="a"), pod("y", "2500m", on="b")]


def assert_all_true(tally):
    assert tally.claims
    assert (tally.false, tally.unchecked, tally.too_long) == ([], [], [])


@pytest.mark.parametrize("case", QUICK_SHARE, ids=lambda case: case.stem)
def test_every_claim_is_true_and_every_headline_short(case):
    tally = Tally()
    check_case(case, tally)
    assert_all_true(tally)


@pytest.mark.parametrize(
    "objects",
    [
        [node("a"), node("b", 1), causes.resizing("1", "3", "Deferred"), pod("p", "2")],
        [node("a"), node("b"), *FULL, causes.daemon_for("a", "3")],
        [node("a"), node("b", 1), pod("d", "1", on="a", metadata=causes.DAEMON), pod("p", "3500m")],
        [node("a"), causes.offering("b", {causes.SLICE: 7}), causes.asking("p", 1, 1)],
    ],
)
def test_so_it_is_of_causes_that_no_recorded_case_has(objects):
    tally = Tally()
    check_run(initial_state_of(*objects), tally)
    assert_all_true(tally)


def last_moment(*objects):
    initial = initial_state_of(*objects)
    execution = Execution(initial)
    decision = list(execution)[-1]
    return Moment(decision, initial.snapshot(execution.log[: decision.position]))


@pytest.mark.parametrize(
    "objects",
    [
        [node("a"), node("b", status=HAS_IMAGE), pod("x", "2", "4Gi", on="b"), pod("p")],
        [node("a"), node("b"), node("c"), node("d"), pod("p")],
        [node("a"), node("b"), node("c", 1), node("d", taints=[TAINT]), *FULL, pod("p", "3")],
        [node("a", 2), node("b", 1), pod("p", "3")],
    ],
)
def test_the_check_fails_if_any_one_number_is_changed(objects):
    moment = last_moment(*objects)
    text = moment.decision.answer.replace("app:1 (2Gi)", "app")
    numbers = list(re.finditer(r"\d+", text))
    assert numbers
    for found in numbers:
        tally = Tally()
        tally.check(moment, f"{text[: found.start()]}{int(found[0]) + 7}{text[found.end() :]}", "")
        assert tally.false, found


def victims(on, *priorities, started="2026-01-01T00:00:00Z"):
    """They fill the node between them."""
    cpu = f"{4000 // len(priorities)}m"
    status = {"phase": "Running", "startTime": started}
    return [
        observed(pod(f"{on}{n}", cpu, on=on, labels={"app": on}, status=status, priority=priority))
        for n, priority in enumerate(priorities)
    ]


@pytest.mark.parametrize(
    ("on_a", "ending"),
    [
        (
            [*victims("a", 1, 1), budget("a", minAvailable=2)],
            "prefers b: none of its victims would break a disruption budget, against 2 on a.",
        ),
        (victims("a", 6), "prefers b: its most important victim has priority 5, against 6 on a."),
        (victims("a", 5, 0, 0), "prefers b: it has 2 victims, against 3 victims on a."),
        (victims("a", 5, 4), "prefers b: its victims' priorities add up to 8, against 9 on a."),
        (
            victims("a", 5, 3, started="2025-06-01T00:00:00Z"),
            "started at 2026-01-01 00:00:00 UTC, against one that started at 2025-06-01 00:00:00 UTC on a.",
        ),
        (
            victims("a", 5, 3),
            "level with a on all that counts, so kube-scheduler would pick either.",
        ),
        (victims("a", 100), "no pod there has a lower priority, so none may be evicted."),
    ],
)
def test_why_not_gives_what_preemption_decided_on(on_a, ending):
    preemptor = observed(pod("p", "4", priority=100))
    moment = last_moment(node("a"), node("b"), *on_a, *victims("b", 5, 3), preemptor)
    chosen = moment.decision.node
    [other] = {"a", "b"} - {chosen}
    matrix = Matrix(moment.trace, moment.names)
    text = why_not(matrix, chosen, other, lambda *_: evidence("it is full")).text
    assert text.endswith(ending)
    tally = Tally()
    tally.check(moment, text, "")
    assert_all_true(tally)
    swapped = re.sub(r"\b[ab]\b(?= too|:| on all| is|\.)", lambda name: "ab"[name[0] == "a"], text)
    with_other_figures = re.sub(r"against (\d)", r"against 1\1", text)
    for wrong in {swapped, with_other_figures} - {text}:
        tally = Tally()
        tally.check(moment, wrong, "")
        assert tally.false, wrong


def test_a_lead_that_is_too_small_outweighs_nothing():
    initial = prepare(load(sources_at([EXAMPLES / "02-why-here.yaml"])))
    execution = Execution(initial)
    decision = list(execution)[3]
    moment = Moment(decision, initial.snapshot(execution.log[: decision.position]))
    together = "With PodTopologySpread (+18) that makes +44, which"
    assert together in decision.answer
    tally = Tally()
    tally.check(moment, decision.answer.replace(together, "That"), "")
    assert [kind for kind, _ in tally.false] == ["outweighs"]


def test_a_comparison_in_new_words_is_not_passed_over():
    tally = Tally()
    tally.check(last_moment(node("a"), pod("p")), "a is the best node.", "")
    assert len(tally.unchecked) == 1
