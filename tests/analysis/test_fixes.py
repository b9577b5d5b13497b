import shlex

import pytest

from conformance.files import CASES
from conformance.workloads.fixes import PENDING
from schedviz import InputError, explain
from schedviz.analysis.fixes.patches import diff_of, patch_between
from schedviz.kube.apiserver.patching import patched
from tests.analysis.test_answers import TAINT, claim, in_zone, using
from tests.builders import (
    HOST,
    REQUIRED,
    ZONE,
    as_yaml,
    avoiding,
    container,
    dumped,
    node,
    observed,
    pod,
    pods_of,
    report_of,
    scenario,
    spread,
    thing,
    workload,
    zoned,
)

LATE = thing(
    "StorageClass", "fast", provisioner="example.com/disk", volumeBindingMode="WaitForFirstConsumer"
)
IN_EAST = {
    "nodeAffinity": {
        REQUIRED: {
            "nodeSelectorTerms": [
                {"matchExpressions": [{"key": ZONE, "operator": "In", "values": ["east"]}]}
            ]
        }
    }
}


def fixes_of(*objects):
    """Of the last pod left pending. Each is checked as a user would, by adding it to the input."""
    before = report_of(*objects, fixes=True, brief=True)
    decision = [each for each in before["decisions"] if "fixes" in each][-1]
    for fix in decision["fixes"]:
        after = report_of(*objects, fix["scenario"], brief=True)
        assert decision["pod"] not in after["pending"]
        assert fix["effects"]["node"] in [
            d["node"] for d in after["decisions"] if d["step"] > len(before["steps"])
        ]
    return decision["fixes"] or decision["fixesTried"]


@pytest.mark.parametrize(
    ("objects", "texts"),
    [
        (
            [node("a", 2), pod("x", "700m", on="a"), pod("p", "1500m")],
            ["Lower its cpu request from 1500m to 1300m.", "Add 1 node like a."],
        ),
        (
            [node("a", 2), pod("p", "5")],
            [
                "Lower its cpu request from 5 to 2.",
                "Add 1 node like a, but with 8 cpu and 16Gi memory.",
            ],
        ),
        ([node("a", 2), pod("x", "1900m", on="a"), pod("p", "1")], ["Add 1 node like a."]),
        ([node("a"), pod("p", "250")], ["Correct its cpu from 250 to 250m."]),
        (
            [node("a", taints=[TAINT]), node("b", unschedulable=True), pod("p")],
            ["Uncordon b.", "Tolerate team=ml:NoSchedule.", "Add 1 node like b."],
        ),
        (
            [
                node(
                    "a",
                    taints=[{"key": "node.kubernetes.io/disk-pressure", "effect": "NoSchedule"}],
                ),
                pod("p"),
            ],
            ["Add 1 node like a."],
        ),
        (
            [node("a"), pod("p", schedulingGates=[{"name": "quota"}])],
            ["Remove the scheduling gate quota."],
        ),
        (
            [node("a", labels={"disk": "ssd"}), pod("p", nodeSelector={"disk": "sdd"})],
            ["Correct the label value sdd to ssd.", "Drop disk=sdd from its nodeSelector."],
        ),
        (
            [*zoned("a1"), pod("p", affinity=IN_EAST)],
            [f"Also allow {ZONE}=zone-a in its node affinity."],
        ),
        ([node("a"), pod("p", affinity=IN_EAST)], [f"Drop {ZONE}=east from its node affinity."]),
        (
            [node("a"), pod("x", on="a", labels={"app": "web"}), pod("p", **avoiding("web"))],
            ["Make a preference of its anti-affinity against app=web.", "Add 1 node like a."],
        ),
        ([node("a"), LATE, pod("p", **using("data"))], ["Create the claim data, of class fast."]),
        (
            [node("a"), pod("p", **using("data"))],
            ["Create the claim data, and create a volume of 1Gi for claim data."],
        ),
        (
            [node("a"), observed(claim("data", size="5Gi")), observed(pod("p", **using("data")))],
            ["Create a volume of 5Gi for claim data."],
        ),
        (
            [
                *zoned("a1"),
                in_zone("disk", "zone-b"),
                claim("data", "disk"),
                pod("p", **using("data")),
            ],
            [f"Add 1 node like a1, but with {ZONE}=zone-b."],
        ),
        (
            [node("a", 2, taints=[TAINT]), pod("x", "1", on="a"), pod("p", "1200m")],
            [
                "Tolerate team=ml:NoSchedule, and lower its cpu request from 1200m to 1.",
                "Add 1 node like a, and tolerate team=ml:NoSchedule.",
            ],
        ),
    ],
)
def test_fixes_come_least_invasive_first(objects, texts):
    assert [each["text"] for each in fixes_of(*objects)] == texts


def test_a_request_comes_down_where_it_is_largest_and_counts_the_overhead():
    parts = [container("2", name="big"), container("100m", name="small")]
    wanting = observed(
        pod(
            "p",
            containers=parts,
            initContainers=[container("3", name="unpack")],
            overhead={"cpu": "200m"},
        )
    )
    fix = fixes_of(node("a", 2), wanting)[0]
    assert fix["scenario"]["steps"][0]["patch"]["merge"]["spec"] == {
        "containers": [{"name": "big", "resources": {"requests": {"cpu": "1700m"}}}],
        "initContainers": [{"name": "unpack", "resources": {"requests": {"cpu": "1700m"}}}],
    }
    assert fix["text"] == "Lower its cpu request from 3200m to 2."
    assert "| kubectl replace --force -f -" in fix["changes"][0]["command"]


def test_a_workload_is_patched_so_that_all_its_replicas_fit():
    web = workload("Deployment", "web", "1", replicas=6)
    more, lower = fixes_of(node("a"), *dumped(web, "a", "a", "a", "a", None, None))
    assert more["text"] == "Add 1 node like a."
    assert (
        lower["text"]
        == "Lower its cpu request from 1 to 666m, and let the rollout stop an old pod first, with maxUnavailable: 3."
    )
    assert lower["effects"]["text"] == (
        "It restarts 4 running pods. At the lowest point, Deployment default/web falls from 4 ready to 3. "
        "All 2 pending replicas are placed, one of them on a."
    )


@pytest.mark.parametrize("kind", ["Deployment", "ReplicaSet", "StatefulSet", "Job"])
@pytest.mark.parametrize("has_object", [True, False])
def test_the_fix_targets_the_workload_even_if_only_its_pods_are_dumped(kind, has_object):
    owner = workload(kind, "web")
    objects = dumped(owner, None) if has_object else pods_of(owner, None)
    [fix] = fixes_of(node("a", taints=[TAINT]), *objects)
    [change] = fix["changes"]
    assert change["object"] == f"{kind} default/web"
    assert "+      - key: team" in change["diff"]
    assert f"{kind.lower()}/web" in shlex.split(change["command"])


def test_a_deadlocked_rollout_is_let_through():
    web = workload("Deployment", "web", replicas=2, pod_spec=avoiding("web"))
    restart = scenario({"restart": {"kind": "Deployment", "name": "web"}})
    found = fixes_of(node("a"), node("b"), *dumped(web, "a", "b"), restart)
    levels = {each["text"]: each["harm"]["level"] for each in found}
    assert levels["Let the rollout stop an old pod first, with maxUnavailable: 1."] == "FewerReady"
    assert found[0]["harm"]["level"] == "Restarts"


def test_a_spread_rule_is_relaxed_no_further_than_it_must_be():
    running = [pod(f"on-{name}", on=name, labels={"app": "web"}) for name in "ab"]
    wanting = pod("p", labels={"app": "web"}, topologySpreadConstraints=[spread("web", HOST)])
    found = fixes_of(node("a"), node("b"), node("c", taints=[TAINT]), *running, wanting)
    assert [each["text"] for each in found] == [
        f"Set nodeTaintsPolicy: Honor in its spread across {HOST}.",
        "Tolerate team=ml:NoSchedule.",
        f"Raise maxSkew from 1 to 2 in its spread across {HOST}.",
    ]


def test_a_fix_says_what_else_it_places_and_evicts():
    first, second = pod("first", "3"), pod("p", "3")
    [more] = fixes_of(node("a"), pod("x", "4", on="a"), first, second)
    assert (more["text"], more["effects"]["alsoPlaced"]) == (
        "Add 2 nodes like a.",
        ["default/first"],
    )


@pytest.mark.parametrize(
    ("selector", "is_remade"),
    [({"disk": "ssd", "more": "x"}, False), ({"disk": "hdd"}, True), ({"disk": None}, True)],
)
def test_a_gated_pods_selector_may_only_grow_in_place(selector, is_remade):
    gated = pod("p", nodeSelector={"disk": "ssd"}, schedulingGates=[{"name": "quota"}])
    step = {"patch": {"kind": "Pod", "name": "p", "merge": {"spec": {"nodeSelector": selector}}}}
    assert ("anew" in report_of(node("a"), gated, scenario(step))["steps"][0]["text"]) is is_remade


def test_a_cordon_that_the_scenario_made_is_not_undone():
    steps = scenario({"cordon": {"nodes": ["a"]}}, {"apply": [pod("p")]})
    assert [each["text"] for each in fixes_of(node("a"), steps)] == ["Add 1 node like a."]


def test_with_no_fix_it_says_what_was_tried():
    only_one = claim("data", "disk")
    only_one["spec"]["accessModes"] = ["ReadWriteOncePod"]
    users = [pod("x", on="a", **using("data")), pod("p", **using("data"))]
    assert fixes_of(node("a"), thing("PersistentVolume", "disk"), only_one, *users) == [
        "Add 1 node like a. Even then, on a-new-1, the ReadWriteOncePod claim data is in use by default/x on a."
    ]


def test_too_much_work_is_refused_unless_one_pod_is_named():
    objects = [node("a", 1), workload("Deployment", "web", "2", replicas=320)]
    with pytest.raises(InputError, match=r"320 pending pods.*one pod with --pod"):
        report_of(*objects, fixes=True, brief=True)
    first = report_of(*objects, brief=True)["pending"][0]
    assert report_of(*objects, fixes=True, pod=first)["decisions"][-1]["fixes"]


SOME_CASES = [*sorted(CASES.glob("*.yaml"))[::12], *sorted(PENDING.glob("*.yaml"))]


@pytest.mark.slow
def test_every_fix_of_recorded_cases_works_when_added_to_the_input(tmp_path):
    tried = 0
    for case in SOME_CASES:
        for decision in explain(case, brief=True, fixes=True)["decisions"]:
            for fix in decision.get("fixes", ()):
                tried += 1
                (added := tmp_path / "fix.yaml").write_text(as_yaml(fix["scenario"]))
                assert decision["pod"] not in explain(case, added, brief=True)["pending"], fix[
                    "text"
                ]
    assert tried > 40


@pytest.mark.parametrize(
    ("old", "new", "patch"),
    [
        (
            {"nodeSelector": {"a": "1", "b": "2"}},
            {"nodeSelector": {"b": "2"}},
            {"nodeSelector": {"a": None}},
        ),
        (
            {"ports": [{"containerPort": 1, "hostPort": 1}, {"containerPort": 2}]},
            {"ports": [{"containerPort": 1}, {"containerPort": 2}]},
            {"ports": [{"containerPort": 1, "hostPort": None}]},
        ),
        (
            {"ports": [{"containerPort": 1, "hostPort": 1}, {"containerPort": 1}]},
            {"ports": [{"containerPort": 1}, {"containerPort": 1}]},
            {"ports": [{"containerPort": 1}, {"containerPort": 1}, {"$patch": "replace"}]},
        ),
    ],
)
def test_a_patch_names_only_what_changed(old, new, patch):
    assert patch_between(old, new) == patch
    assert patched(old, patch) == new
    assert any(line.startswith("-") for line in diff_of(old, patch))
