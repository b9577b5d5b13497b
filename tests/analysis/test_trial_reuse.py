"""Trials of fixes share work, and end as they would alone."""

import json

import pytest

from benchmarks.varied import varied
from schedviz.analysis.fixes import trials
from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import Source
from schedviz.simulation.dry_run import prepare
from schedviz.simulation.finished_run import FinishedRun

NEW_NODES = [{"addNodes": {"count": 2, "like": "node-00000", "size": {"cpu": "48"}}}]
DUMP = Source("dump.json", json.dumps(varied(4, share_pending=0.25)))


@pytest.fixture(scope="module")
def run():
    return FinishedRun.of(prepare(load([DUMP])))


def test_a_trial_of_new_nodes_ends_as_a_whole_run_with_them_does(run):
    scenario = Source("fix.json", json.dumps(trials.as_scenario(NEW_NODES)))
    whole = FinishedRun.of(prepare(load([DUMP, scenario]))).ended
    result = trials.Trials(run).of(NEW_NODES)
    assert result.steps == whole.steps
    assert sum(key.startswith("kube-system/") for key in result.placed) == 20
    assert all(whole.state.store.node_of(key) == node for key, node in result.placed.items())


def test_a_trial_of_new_nodes_is_remembered_longer_than_others(run, monkeypatch):
    monkeypatch.setattr(trials, "_MOST_KEPT", 4)
    tried = trials.Trials(run)
    cordons = [[{"cordon": {"nodes": [f"node-0000{n}"]}}] for n in range(4)]
    shared, first, *_ = map(tried.of, [NEW_NODES, *cordons])
    assert tried.of(NEW_NODES) is shared
    assert tried.of(cordons[0]) is not first
