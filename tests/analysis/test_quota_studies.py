"""ResourceQuota in capacity, fixes and sweeps."""

import pytest

from schedviz.analysis.fixes import fixes_for
from schedviz.analysis.studies.capacity import copies_of
from schedviz.analysis.studies.nodes_needed import nodes_needed
from schedviz.analysis.studies.sweep import Sweep, breaks
from tests.builders import (
    REQUIRED,
    dumped,
    finished_run_of,
    node,
    pod,
    scenario,
    spread,
    term,
    zoned,
)
from tests.simulation.test_quotas import CLAIM, DISKS, pace, quota, scale, web

NODES = zoned("a", "b", cpu=6)
WEB = "Deployment/default/web"


@pytest.mark.parametrize("pod_spec", [{}, {"topologySpreadConstraints": [spread("web")]}])
def test_capacity_stops_at_a_quota_where_a_scale_step_would(pod_spec):
    start = [*NODES, quota({"requests.cpu": 10, "pods": 11}), web(2, pod_spec=pod_spec)]
    found = copies_of(finished_run_of(*start), workload=WEB)
    assert found["text"] == (
        "8 more replicas of Deployment default/web fit, on 2 nodes, and then quota default/team has "
        "no requests.cpu left. The nodes alone would hold 10."
    )
    assert (found["fits"], found["fitsOnNodes"], found["atLeast"]) == (8, 10, False)
    assert [each["copies"] for each in found["nodes"]] == [4, 4]
    [scaled] = finished_run_of(*start, scenario(scale("web", 12))).ended.state.workloads.applied
    assert len(scaled.pods()) == 2 + 8
    assert found["stoppedBy"]["message"].split(": ", 1)[1] == scaled.refusal.cause.split(": ", 1)[1]


@pytest.mark.parametrize(
    ("hard", "fits", "ending"),
    [
        ({"pods": 13}, 10, "fit, on 2 nodes."),
        ({"pods": 12}, 10, "has no pods left. The nodes alone would hold no more."),
        (
            {"pods": 1},
            0,
            "fit, as quota default/team has no pods left. The nodes alone would hold 10.",
        ),
        ({"limits.cpu": 99}, 0, "and main does not. The nodes alone would hold 10."),
    ],
)
def test_capacity_names_whichever_comes_first(hard, fits, ending):
    found = copies_of(finished_run_of(*NODES, quota(hard), *dumped(web(2), "a", "b")), workload=WEB)
    assert found["fits"] == fits
    assert found["text"].endswith(ending)


@pytest.mark.parametrize(
    "claims",
    [
        {"volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": CLAIM}]},
        {
            "pod_spec": {
                "volumes": [{"name": "v", "ephemeral": {"volumeClaimTemplate": {"spec": CLAIM}}}]
            }
        },
    ],
)
def test_capacity_counts_the_claims_of_copies(claims):
    start = [
        *NODES,
        DISKS,
        quota({"requests.storage": "45Gi"}),
        web(1, kind="StatefulSet", **claims),
    ]
    found = copies_of(finished_run_of(*start), workload="StatefulSet/default/web")
    assert (found["fits"], found["fitsOnNodes"]) == (3, 11)
    assert "has 5Gi requests.storage left, and a claim needs 10Gi" in found["text"]


@pytest.mark.parametrize(("hard", "fits"), [(3, 3), (0, 0)])
def test_a_bare_pod_is_its_own_first_copy_unless_it_is_refused(hard, fits):
    found = copies_of(finished_run_of(*NODES, quota({"pods": hard}), pod("p", cpu=1)), pod="p")
    assert (found["fits"], found["fitsOnNodes"]) == (fits, 12)


def test_nodes_needed_says_what_no_node_helps():
    found = nodes_needed(finished_run_of(*NODES, quota({"pods": 14}), web(40)), like="a")
    assert found["text"] == (
        "1 node like a would place the 2 pending pods. "
        "A quota holds back Deployment default/web, and no node changes that."
    )
    assert "has 14 of 40 pods" in found["overQuota"][0]["answer"]


def fixes_of(*objects):
    run = finished_run_of(*objects)
    return fixes_for(run, run.ended.snapshot.pending()[0].key)


def test_a_fix_works_though_a_quota_holds_back_other_replicas_as_before():
    found = fixes_of(node("a", cpu=2), quota({"pods": 3}), web(5))
    texts = [each["effects"]["text"] for each in found["fixes"]]
    assert texts
    assert all(
        "still not created, as quota default/team has no pods left" in text for text in texts
    )


def test_a_fix_that_rolls_out_under_a_full_quota_must_first_give_up_a_pod():
    picky = web(2, pod_spec={"nodeSelector": {"disk": "sdd"}}, **pace(1, 0))
    start = [node("a", labels={"disk": "ssd"}), *dumped(picky, None, None)]

    def patches(hard):
        fixes = fixes_of(*start, quota({"pods": hard}))["fixes"]
        return [str(each["scenario"]) for each in fixes if "Deployment" in str(each["scenario"])]

    assert patches(3)
    assert not any("maxUnavailable" in each for each in patches(3))
    assert patches(2)
    assert all("maxUnavailable" in each for each in patches(2))


def test_a_fix_that_a_quota_defeats_says_so():
    affinity = {"podAffinity": {REQUIRED: [term("nobody")]}}
    start = [node("a"), pod("p", cpu=1, affinity=affinity, status={"phase": "Pending"})]
    assert fixes_of(*start, quota({"cpu": 1}))["fixes"]
    found = fixes_of(*start, quota({"limits.cpu": 4}))
    assert all("must specify limits.cpu" in each for each in found["fixesTried"])


def test_a_sweep_finds_the_replacement_that_a_lowered_quota_refuses():
    def broken(*objects):
        sweep = Sweep(finished_run_of(*NODES, *dumped(web(2), "a", "b"), *objects))
        return [found["text"] for found in map(sweep.attempt, sweep.trials) if breaks(found)]

    assert not broken(quota({"pods": 2}))
    assert not broken(quota({"pods": 2}), web(3))
    for manifests in ([], [web(3)]):
        texts = broken(quota({"pods": 1}), *manifests)
        assert len(texts) == 4
        assert all("as quota default/team has no pods left" in text for text in texts)
