"""The benchmarks measure what they say. Their times are not tested."""

import json

import pytest

import schedviz
from benchmarks import engine, peer
from benchmarks.commands import without_pending_pods
from benchmarks.measuring import Target, print_all
from benchmarks.varied import varied
from benchmarks.workloads import WORKLOADS, fleet


@pytest.mark.parametrize("name", WORKLOADS)
def test_each_workload_places_all_its_pods(name, tmp_path):
    workload = WORKLOADS[name](40)
    run = engine.run(workload.write(tmp_path / "workload.json"))
    assert run.decisions == run.placed == len(workload.pending) > 0


def test_no_pod_fits_where_none_is_meant_to(tmp_path):
    path = fleet(40, extra_cpu=64_000).write(tmp_path / "workload.json")
    assert engine.run(path)[:2] == (40, 0)
    assert engine.fix_first_pending(path).fixes > 0


def test_the_calm_dump_differs_only_in_having_no_pending_pod(tmp_path):
    dump = varied(6, share_pending=0.5)
    counts = []
    for each in (dump, without_pending_pods(dump)):
        (tmp_path / "dump.json").write_text(json.dumps(each))
        counts.append(schedviz.explain(tmp_path / "dump.json", brief=True)["summary"])
    assert counts[0]["pending"] >= 6
    assert counts[1] == counts[0] | {"pending": 0}


def test_a_missed_target_is_marked_and_fails_the_run(capsys):
    assert not print_all([Target("Fast", 49, 50, is_floor=True), Target("Small", 3, 4)])
    assert [line.split()[-1] for line in capsys.readouterr().out.splitlines()] == ["MISSED", "met"]


def test_the_peers_series_are_summed():
    text = 'scheduler_n{a="1"} 2\nscheduler_n{a="2"} 3e1\nscheduler_n_sum 7\n'
    assert peer.metric(text, r"n\{.*\}") == 32
