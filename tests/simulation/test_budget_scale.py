"""Budgets that need their pods' owners to have a scale. `budget-over-*` are the recorded cases."""

import pytest

from tests.builders import budget, dumped, end_of, node, observed, pod, scenario, workload

NODES = [node("a"), node("b")]
WEB = dumped(workload("Deployment", "web", replicas=2), "a", "b")
DRAIN = scenario({"drain": {"nodes": ["a"], "force": True}})


def owned(name, version, kind, on="b", phase="Running"):
    owner = {"apiVersion": version, "kind": kind, "name": "x", "controller": True}
    metadata = {"ownerReferences": [owner]}
    return observed(
        pod(name, on=on, labels={"app": "web"}, metadata=metadata, status={"phase": phase})
    )


def drained(*objects):
    summary, _ = end_of(*NODES, *objects, DRAIN)
    return summary.steps[0]["status"], summary.steps[0]["text"]


@pytest.mark.parametrize("phase", ["Running", "Succeeded"])
@pytest.mark.parametrize(
    ("bound", "expected"),
    [
        ({"maxUnavailable": 2}, "Blocked"),
        ({"minAvailable": "10%"}, "Blocked"),
        ({"minAvailable": 1}, "Done"),
    ],
)
def test_a_jobs_pod_fails_the_budget_and_is_named(phase, bound, expected):
    job = owned("migrate-x", "batch/v1", "Job", phase=phase)
    status, text = drained(*WEB, job, budget("web", **bound))
    assert status == expected
    assert ("default/migrate-x, whose Job has no scale" in text) == (expected == "Blocked")


@pytest.mark.parametrize(
    ("status", "expected"), [({}, "Blocked"), ({"disruptionsAllowed": 1}, "Done")]
)
def test_over_bare_pods_only_a_status_allows_anything(status, expected):
    pods = [pod(name, on=name, labels={"app": "web"}) for name in "ab"]
    assert drained(*pods, budget("web", maxUnavailable=1) | {"status": status})[0] == expected


def test_an_operators_scale_is_assumed_unless_a_status_speaks():
    pods = [owned(f"pg-{on}", "example.com/v1", "Database", on) for on in "ab"]
    written = budget("web", maxUnavailable=1)
    summary, _ = end_of(*NODES, *pods, written, DRAIN)
    assert summary.steps[0]["status"] == "Done"
    assert any("scale subresource" in notice["text"] for notice in summary.notices)

    summary, _ = end_of(
        *NODES, *pods, observed(written) | {"status": {"disruptionsAllowed": 0}}, DRAIN
    )
    assert summary.steps[0]["status"] == "Blocked"
    assert "a scale that Database default/x does not have" in summary.steps[0]["text"]
    assert not any("scale subresource" in notice["text"] for notice in summary.notices)
