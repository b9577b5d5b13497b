"""What answers claim is true. `python -m conformance claims` checks every case, and this a few."""

import re

import pytest

from conformance.claims.checking import Tally, check_case, check_run
from conformance.claims.moment import Moment
from conformance.files import CASES
from schedviz.analysis.loading import load
from schedviz.analysis.report.results import Execution
from schedviz.inputs.sources.files import sources_at
from schedviz.simulation.dry_run import prepare
from tests.analysis import test_causes as causes
from tests.analysis.test_answers import HAS_IMAGE, TAINT
from tests.builders import EXAMPLES, initial_state_of, node, pod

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
