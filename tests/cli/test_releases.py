"""The commands on a chosen release, and the gate on a cluster outside those that are played."""

import json

import pytest

from schedviz.kube.releases.gates import known_gates
from schedviz.kube.releases.release import PLAYED_VERSIONS
from schedviz.simulation.notices.features import UNSETTLED
from tests.builders import ZONE, container, node, observed, pod, scenario, spread, workload

SIDECAR = container(name="side", restartPolicy="Always", ports=[{"hostPort": 80}])
WITH_SIDECAR = workload("Deployment", "web", replicas=2, pod_spec={"initContainers": [SIDECAR]})
PLAIN = workload("Deployment", "web")
SPREAD = {"topologySpreadConstraints": [spread("web", matchLabelKeys=["app"])]}
WITH_KEYS = workload("Deployment", "web", pod_spec=SPREAD)
ORDINALS = workload("StatefulSet", "db", ordinals={"start": 5})
SKEW = scenario(expect=[{"maxSkew": {"topologyKey": ZONE, "atMost": 1}}])


def cluster(version):
    kubelet = {"nodeInfo": {"kubeletVersion": version}}
    return [observed(node("a", labels={ZONE: "z"}, status=kubelet))]


@pytest.mark.parametrize(
    ("version", "change", "code", "said"),
    [
        ("v1.23.5", [PLAIN], 0, "the nearest to the newest kubelet's 1.23.5"),
        ("v1.38.0", [PLAIN], 0, "Played on Kubernetes 1.36.2"),
        ("v1.29.0", [WITH_SIDECAR], 0, "the nearest release that schedviz plays is v1.32"),
        ("v1.28.9", [WITH_SIDECAR], 3, "Before 1.29, Kubernetes lacks sidecar containers"),
        ("v1.26.1", [ORDINALS], 3, "This bears on default/db-5."),
        ("v1.27.1", [ORDINALS, WITH_KEYS], 0, "Passed"),
        ("v1.37.0", [WITH_KEYS], 3, "1.37 may have changed spread constraints with matchLabelKeys"),
        ("v1.31.4", [PLAIN, SKEW], 3, "so may the skew that an expectation bounds"),
        ("v1.33.4", [WITH_KEYS, SKEW], 0, "which the newest kubelet runs"),
        ("v1.28.9", [WITH_SIDECAR, scenario(kubernetes=1.32)], 0, "as the Scenario says"),
    ],
)
def test_another_release_leaves_doubt_only_about_what_it_may_treat_otherwise(
    run, version, change, code, said
):
    result = run("check", *change, dump=cluster(version))
    assert (result.exit_code, said in " ".join(result.stdout.split())) == (code, True), (
        result.stdout
    )


def test_a_forgiven_pod_brings_no_doubt_about_the_release(run):
    stuck = observed(pod("stuck", 99, initContainers=[SIDECAR]))
    assert run("check", PLAIN, dump=[*cluster("v1.28.9"), stuck]).exit_code == 0


def test_what_a_newer_release_may_change_is_not_final_in_the_newest():
    assert {known_gates()[name].letter(PLAYED_VERSIONS[-1]) for name in UNSETTLED} <= set("abB")


@pytest.mark.parametrize(
    "command", ["explain", "check", "sweep", "consolidate", "capacity --like a"]
)
def test_each_command_plays_and_names_the_chosen_release(run, command):
    options = "--kubernetes 1.33.6 --feature-gates PodLevelResources=true -o json"
    found = json.loads(run(f"{command} {options}", PLAIN, dump=cluster("v1.35.1")).stdout)
    assert found["kubernetes"] == "1.33"
    assert found["release"] == {
        "version": "1.33.6",
        "featureGates": {"PodLevelResources": True},
        "source": "Chosen",
        "text": "Played on Kubernetes 1.33.6, as chosen, and not on the cluster's 1.35.1. "
        "Feature gates: PodLevelResources=true.",
    }


def test_one_input_is_compared_on_two_releases(run):
    dump = [*cluster("v1.33.4"), WITH_SIDECAR]
    result = run("diff dump.yaml --after-kubernetes 1.33.6 -o json", dump=dump)
    found = json.loads(result.stdout)
    assert (result.exit_code, found["totals"]["becamePending"]) == (1, 1)
    assert found["text"].endswith("is on Kubernetes 1.33.4, and the second on Kubernetes 1.33.6.")
    rules = {each["rule"]: each["holdsAfter"] for each in found["releases"]["rules"]}
    assert rules["SIDECARS_HOLD_HOST_PORTS"]
    assert (
        "Filters: 1 new rule\n" in run("diff dump.yaml --after-kubernetes 1.33.6", dump=dump).stdout
    )


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--kubernetes 1.35", "DynamicResourceAllocation is locked to true in Kubernetes 1.35"),
        (
            "--feature-gates KMSv1=true",
            "No rule of scheduling that schedviz knows depends on KMSv1",
        ),
        (
            "--kubernetes 1.35 --feature-gates GangScheduling=1",
            "GangScheduling needs GenericWorkload",
        ),
    ],
)
def test_a_gate_that_changes_nothing_is_a_note(run, options, said):
    without_devices = scenario(featureGates={"DynamicResourceAllocation": False})
    result = run(f"check {options}", PLAIN, without_devices, dump=cluster("v1.34.1"))
    assert (result.exit_code, said in " ".join(result.stdout.split())) == (0, True), result.stdout
