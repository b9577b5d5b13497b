"""Everything recorded from the real kube-controller-manager, kube-scheduler and kubectl."""

import shutil

import pytest

from conformance.files import read_recording
from conformance.workloads.compare import comparisons_for, from_manifests, moment_differences
from conformance.workloads.files import CASES, Case, all_cases, write_recording
from conformance.workloads.recorder import agreement

COMPARISONS = [
    pytest.param(case, compare, id=f"{case.stem}-{compare.__name__}")
    for case in all_cases()
    for compare in comparisons_for(case)
]
assert COMPARISONS


@pytest.mark.parametrize(("case", "compare"), COMPARISONS)
def test_agrees_with_kubernetes(case, compare):
    assert list(compare(case)) == []


@pytest.mark.parametrize("case", all_cases(), ids=lambda case: case.stem)
def test_recording_covers_every_step_and_rests_on_several_runs(case):
    recording, verbs = (
        read_recording(case),
        [verb for step in Case.read(case).steps for verb in step],
    )
    assert [moment["after"] for moment in recording["moments"]] == ["start", *verbs]
    assert recording["runs"] >= 3
    assert all("status" in moment["facts"] for moment in recording["moments"][1:])


def test_only_facts_that_every_run_shares_are_kept():
    assert agreement([{"same": 1, "other": 1, "rare": 1}, {"same": 1, "other": 2}]) == {
        "facts": {"same": 1},
        "varied": {"other": [1, 2], "rare": [1, None]},
    }


def test_wrong_missing_and_extra_facts_differ_but_varied_ones_do_not():
    moment = {"facts": {"wrong": 1, "missing": 1, "right": 1}, "varied": {"raced": [1, 2]}}
    assert list(
        moment_differences("start", moment, {"wrong": 2, "extra": 1, "right": 1, "raced": 3})
    ) == [
        "start: extra: Kubernetes None, schedviz 1",
        "start: missing: Kubernetes 1, schedviz None",
        "start: wrong: Kubernetes 1, schedviz 2",
    ]


def test_a_changed_recording_is_noticed(tmp_path):
    original, case = CASES / "rollout-deadlock-room.yaml", tmp_path / "case.yaml"
    shutil.copy(original, case)
    recording = read_recording(original)
    recording["moments"][1]["facts"]["status"] = "Done"
    write_recording(case, recording)
    assert list(from_manifests(case)) == [
        "step 1 (apply): status: Kubernetes 'Done', schedviz 'Blocked'"
    ]
