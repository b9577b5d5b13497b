"""A run's progress is true, never goes backwards, and says when its total is not known."""

import pytest

from schedviz.analysis.report import progress
from schedviz.analysis.report.progress import ProgressMeter, Reading
from schedviz.analysis.report.results import Execution
from schedviz.simulation.dry_run import prepare
from tests.builders import bundle_of, container, node, scenario, thing

NODES = [node(f"n{number}", labels={"old": str(number < 4)}) for number in range(8)]
BUDGET = thing(
    "PodDisruptionBudget",
    "web",
    spec={"maxUnavailable": 1, "selector": {"matchLabels": {"app": "web"}}},
)


def web(kind, **spec):
    labels = {"app": "web"}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [container("10m")]}}
    spec |= {"selector": {"matchLabels": labels}, "template": template}
    return thing(kind, "web", spec=spec) | {"apiVersion": "apps/v1"}


@pytest.fixture
def readings(monkeypatch):
    monkeypatch.setattr(progress, "_LEAST_SECONDS_APART", 0)
    monkeypatch.setattr(progress, "_SHARE_OF_TIME", float("inf"))

    def read(*objects, earlier=None):
        meter = ProgressMeter(Execution(prepare(bundle_of(*NODES, *objects))), earlier)
        return [meter.reading for _ in meter]

    return read


@pytest.mark.parametrize(
    ("workload", "step", "first", "later"),
    [
        (web("Deployment", replicas=16), "restart", 16, 16),
        (web("StatefulSet", replicas=16), "restart", 16, 16),
        (web("DaemonSet"), "restart", 8, 8),
        (web("Deployment", replicas=16), "drain", 16, 8),
    ],
)
def test_the_last_step_knows_its_total_from_its_first_pod(readings, workload, step, first, later):
    body = (
        {"selector": "old=True"} if step == "drain" else {"kind": workload["kind"], "name": "web"}
    )
    found = readings(workload, BUDGET, scenario({step: body}))
    total = first + later
    assert [each[:3] for each in found[:first]] == [(n, 0, None) for n in range(1, first + 1)]
    assert [each[:3] for each in found[first:]] == [
        (n, total, n / total) for n in range(first + 1, total + 1)
    ]


def test_a_roll_counts_nodes_since_pods_may_move_twice(readings):
    steps = scenario({"cordon": {"nodes": ["n0"]}}, {"replaceNodes": {"selector": "old=True"}})
    found = readings(web("Deployment", replicas=16), steps)[16:]
    fractions = [each.fraction for each in found]
    assert ({each.total for each in found}, fractions) == ({0}, sorted(fractions))
    assert found[-1][2:] == (0.75, "Step 2 of 2: Replaced 3 of 4 nodes")


def test_a_run_that_starts_over_holds_its_progress_until_it_catches_up(readings):
    earlier = Reading(3, 4, 0.75, "Scheduling")
    found = readings(web("Deployment", replicas=4), earlier=earlier)
    assert found == [earlier] * 3 + [Reading(4, 4, 1, "Scheduling")]
