"""The extension points, driven by a plugin that does as each test tells it."""

import numpy as np
import pytest

from schedviz.scheduler.framework import plugin as points
from schedviz.scheduler.framework.evidence import evidence
from schedviz.scheduler.framework.status import (
    SKIP,
    SUCCESS,
    WAIT,
    error,
    unresolvable,
    unschedulable,
)
from schedviz.scheduler.framework.trace import Rejection
from schedviz.scheduler.registry import BUILT_IN
from tests.builders import REQUIRED, config, node, outcomes, pod, report_of

NODES = [node("a"), node("b"), node("c")]
HAPPY_PATH = ["pre_enqueue", "pre_filter", "filter", "pre_score", "score", "normalize_score", "reserve", "permit", "pre_bind", "bind", "post_bind"]  # fmt: skip
DEFAULTS = {
    "filter": lambda *_: [],
    "score": lambda cycle, feasible: feasible * 0,
    "normalize_score": lambda cycle, feasible, raw: raw,
    "bind": lambda *_: SKIP,
    "post_filter": lambda *_: points.PostFilterResult(unschedulable("probe had no idea")),
    "explain_filter": lambda *_: evidence("the probe says so"),
    "explain_score": lambda *_: evidence("the probe says so"),
}
BASES = (
    points.PreEnqueuePlugin, points.PreFilterPlugin, points.FilterPlugin, points.PostFilterPlugin,
    points.PreScorePlugin, points.ScorePlugin, points.ReservePlugin, points.PermitPlugin,
    points.PreBindPlugin, points.BindPlugin, points.PostBindPlugin,
)  # fmt: skip


def run(*pods, **behaviour):
    """The report, and the calls that the probe got. A behaviour is a result or a function."""
    calls = []

    def method(name):
        def call(self, *arguments):
            calls.append(name)
            result = behaviour.get(name, DEFAULTS.get(name, SUCCESS))
            return result(*arguments) if callable(result) else result

        return call

    probe = type(
        "Probe", BASES, {name: method(name) for name in {*HAPPY_PATH, *DEFAULTS, "unreserve"}}
    )
    first = {"enabled": [{"name": "Probe"}]}
    profile = config({"plugins": {"multiPoint": first, "bind": first}})
    return report_of(
        *NODES, profile, *(pods or [pod("p")]), registry=BUILT_IN | {"Probe": probe}
    ), calls


def rejecting(*mask):
    return [Rejection(np.array(mask, bool), "probe said no", "the probe's no")]


def only_on(name):
    terms = [{"matchFields": [{"key": "metadata.name", "operator": "In", "values": [name]}]}]
    return {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": terms}}}


def test_the_points_are_called_in_order():
    report, calls = run()
    assert (outcomes(report), calls) == ([("p", "Scheduled", "a")], HAPPY_PATH)


@pytest.mark.parametrize(
    ("point", "left_out"), [("pre_filter", {"filter"}), ("pre_score", {"score", "normalize_score"})]
)
def test_skip_leaves_the_plugin_out(point, left_out):
    _, calls = run(**{point: SKIP})
    assert set(HAPPY_PATH) - set(calls) == left_out


def test_filters_and_normalized_scores_decide():
    report, _ = run(
        filter=rejecting(0, 0, 1),
        score=lambda cycle, feasible: feasible * 1000,
        normalize_score=lambda cycle, feasible, raw: raw // 20,
    )
    [decision] = report["decisions"]
    assert decision["node"] == "b"
    assert decision["nodes"][1]["scores"][-1] == {
        "plugin": "Probe",
        "raw": 1000,
        "normalized": 50,
        "weight": 1,
        "weighted": 50,
    }
    assert (decision["nodes"][2]["total"], decision["nodes"][2]["scores"]) == (None, [])


@pytest.mark.parametrize(
    ("names", "affinity", "start"),
    [
        (
            {"a", "b"},
            only_on("b"),
            "0/3 nodes are available: 1 probe said no, 2 node(s) didn't satisfy plugin(s) [NodeAffinity Probe]. no new",
        ),
        (
            {"a"},
            only_on("b"),
            "0/3 nodes are available: node(s) didn't satisfy plugin(s) [NodeAffinity Probe] simultaneously. ",
        ),
        (set(), {}, "0/3 nodes are available: node(s) didn't satisfy plugin Probe. "),
    ],
)
def test_pre_filter_results_are_intersected(names, affinity, start):
    narrowed = points.PreFilterResult(frozenset(names))
    report, _ = run(pod("p", affinity=affinity), pre_filter=narrowed, filter=rejecting(1, 1, 1))
    assert report["decisions"][0]["message"].startswith(start)


@pytest.mark.parametrize(
    ("status", "preemption"),
    [
        (unresolvable("never"), "3 Preemption is not helpful for scheduling"),
        (unschedulable("never"), "3 No preemption victims found for incoming pod"),
    ],
)
def test_a_pre_filter_rejection_fails_every_node_and_post_filter_reasons_are_joined(
    status, preemption
):
    [decision] = run(pre_filter=status)[0]["decisions"]
    assert decision["message"] == (
        "0/3 nodes are available: never. no new claims to deallocate, "
        f"preemption: 0/3 nodes are available: {preemption}., probe had no idea"
    )
    assert [each["filters"][-1]["reasons"] for each in decision["nodes"]] == [["never"]] * 3


@pytest.mark.parametrize("point", HAPPY_PATH)
def test_an_exception_fails_one_decision_by_name_and_holds_no_room(point):
    def explode(subject, *arguments):
        if getattr(subject, "pod", subject).key == "default/bad":
            raise KeyError("boom")
        return DEFAULTS.get(point, lambda *_: SUCCESS)(subject, *arguments)

    report, _ = run(pod("bad", "4"), pod("good", "4"), **{point: explode})
    assert outcomes(report) == [("bad", "Error", None), ("good", "Scheduled", "a")]
    assert 'plugin "Probe"' in report["decisions"][0]["message"]
    assert report["pending"] == ["default/bad"]


@pytest.mark.parametrize(
    ("behaviour", "problem"),
    [
        ({"pre_filter": error("no data")}, "PreFilter: no data"),
        ({"reserve": None}, "Reserve: it returned NoneType, not a Status"),
        ({"filter": rejecting(1)}, "Filter: a rejection needs one boolean for each node"),
        (
            {"score": np.array([0, 101, 0])},
            "Score: it gave a score of 101, which is not from 0 to 100",
        ),
        (
            {"score": np.array([0, -1, 0])},
            "Score: it gave a score of -1, which is not from 0 to 100",
        ),
        ({"score": np.zeros(3)}, "Score: it must give one integer for each feasible node"),
    ],
)
def test_a_broken_contract_is_an_error(behaviour, problem):
    [decision] = run(**behaviour)[0]["decisions"]
    assert (decision["outcome"], decision["answer"]) == (
        "Error",
        f"The Probe plugin failed at {problem}.",
    )


@pytest.mark.parametrize("point", ["reserve", "permit", "pre_bind"])
def test_a_late_rejection_unreserves(point):
    report, calls = run(**{point: unschedulable("changed its mind")})
    assert calls[-2:] == [point, "unreserve"]
    assert report["decisions"][0]["message"] == "0/1 nodes are available: 1 changed its mind."
    assert report["summary"]["running"] == 0


def test_a_waiting_pod_holds_its_room_until_it_is_allowed():
    def permit(cycle, node):
        if not cycle.waiting:
            return WAIT
        cycle.waiting["default/first"].allow("Probe")
        return SUCCESS

    report, _ = run(pod("first", "4"), pod("second", "4"), permit=permit)
    assert outcomes(report) == [("second", "Scheduled", "b"), ("first", "Scheduled", "a")]


def test_a_wait_runs_out_and_frees_the_room_for_a_pod_that_failed():
    def permit(cycle, node):
        return WAIT if cycle.pod.key == "default/waits" else SUCCESS

    pods = [pod(name, "4", affinity=only_on("a")) for name in ("waits", "next")]
    report, calls = run(*pods, permit=permit)
    assert outcomes(report) == [
        ("next", "Unschedulable", None),
        ("waits", "Unschedulable", None),
        ("next", "Scheduled", "a"),
        ("waits", "Unschedulable", None),
    ]
    assert calls.count("unreserve") == 1
