"""What the recordings of real controllers cannot show: dumps in part, sidecars, refusals and limits."""

import copy

import pytest

from schedviz.kube.errors import InputError
from schedviz.plugins import PostFilterPlugin
from schedviz.scheduler.framework.plugin import PostFilterResult
from schedviz.scheduler.framework.status import SUCCESS
from schedviz.scheduler.registry import BUILT_IN
from tests.builders import (
    avoiding,
    codes,
    config,
    container,
    dumped,
    end_of,
    initial_state_of,
    node,
    observed,
    outcomes,
    pod,
    pods_of,
    report_of,
    scenario,
    thing,
    workload,
    zoned,
)

NODES = zoned("a1", "b1")
WEB = workload("Deployment", "web", replicas=2)
PROXY = container("500m", name="istio-proxy") | {"image": "proxyv2:1"}
DEFAULT_CLASS = {"annotations": {"storageclass.kubernetes.io/is-default-class": "true"}}
CLAIM = {
    "metadata": {"name": "data"},
    "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}},
}
DB = workload("StatefulSet", "db", replicas=3, volumeClaimTemplates=[CLAIM])


def edited(manifest, **fields):
    manifest = copy.deepcopy(manifest)
    manifest["spec"]["template"]["spec"]["containers"][0].update(fields)
    return manifest


def with_env(manifest, value):
    return edited(manifest, env=[{"name": "MODE", "value": value}])


def change_of(summary):
    [found] = summary.workloads
    return found["change"], found["changes"]


def test_pods_get_the_labels_and_owners_that_spreading_reads():
    summary, pods = end_of(*NODES, WEB)
    first, second = pods.values()
    revision = first.metadata.labels["pod-template-hash"]
    assert list(pods) == [f"web-{revision}-00001", f"web-{revision}-00002"]
    assert (first.metadata.controller.kind, first.metadata.controller.name) == (
        "ReplicaSet",
        f"web-{revision}",
    )
    assert {first.spec.node_name, second.spec.node_name} == {"a1", "b1"}
    assert (change_of(summary), summary.notices) == (("new", []), [])


def test_a_workloads_pods_are_tried_where_its_manifest_stands():
    report = report_of(node("a"), pod("first", 1), workload("Job", "job", 2), pod("last", 2))
    assert [name for name, _, _ in outcomes(report)] == ["first", "job-00001", "last"]
    assert report["pending"] == ["default/last"]


@pytest.mark.parametrize(
    ("manifest", "change", "kept"),
    [
        (with_env(WEB, "a"), ("unchanged", []), 2),
        (with_env(workload("Deployment", "web"), "a"), ("unchanged", []), 2),
        (with_env(workload("Deployment", "web", "0.1", replicas=2), "a"), ("unchanged", []), 2),
        (with_env(workload("Deployment", "web", replicas=3), "a"), ("changed", ["replicas"]), 2),
        (with_env(workload("Deployment", "web", replicas=1), "a"), ("changed", ["replicas"]), 1),
        (edited(with_env(WEB, "a"), image="app:2"), ("changed", ["image"]), 0),
        (with_env(WEB, "b"), ("changed", ["fields that do not bear on scheduling"]), 0),
    ],
)
def test_a_manifest_is_applied_over_the_dump_wherever_it_stands(manifest, change, kept):
    dump = [*NODES, *dumped(with_env(WEB, "a"), "a1", "b1")]
    for objects in ([*dump, manifest], [manifest, *dump]):
        summary, pods = end_of(*objects)
        assert change_of(summary) == change
        assert sum("-old-" in name for name in pods if pods[name].observed) == kept
        assert len(pods) == manifest["spec"].get("replicas", 2)


def test_an_observed_workload_makes_no_pods_and_loses_none():
    short, long = (
        workload("Deployment", "short", replicas=5),
        workload("Deployment", "long", replicas=1),
    )
    summary, pods = end_of(*NODES, *dumped(short, "a1"), *dumped(long, "a1", "b1"), observed(DB))
    assert list(pods) == ["short-old-0", "long-old-0", "long-old-1"]
    assert codes(summary) == ["MissingPods"]
    assert "StatefulSet default/db" in summary.notices[0]["text"]


def test_authored_pods_are_never_deleted_by_loading_their_owner():
    owner = {
        "ownerReferences": [
            {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "rs", "controller": True}
        ]
    }
    _, pods = end_of(
        *NODES, workload("ReplicaSet", "rs", replicas=0), pod("p", on="a1", metadata=owner)
    )
    assert list(pods) == ["p"]


@pytest.mark.parametrize(
    ("manifest", "change"),
    [
        (WEB, ("unchanged", [])),
        (workload("Deployment", "web", "200m"), ("changed", ["resources"])),
        (
            workload(
                "Deployment", "web", pod_spec={"nodeSelector": {"kubernetes.io/hostname": "a1"}}
            ),
            ("changed", ["nodeSelector"]),
        ),
    ],
)
def test_a_workload_known_only_from_its_pods_is_compared_with_them(manifest, change):
    summary, pods = end_of(*NODES, *pods_of(WEB, "a1", "b1", added=[PROXY]), manifest)
    assert (change_of(summary), codes(summary)) == (change, [] if change[1] else ["Assumed"])
    assert [[each.name for each in found.spec.containers] for found in pods.values()] == [
        ["main", "istio-proxy"]
    ] * 2


def test_a_selector_that_was_removed_is_a_change_even_from_pods_alone():
    pinned = workload("Deployment", "web", pod_spec={"nodeSelector": {"disk": "ssd"}})
    summary, pods = end_of(*NODES, *pods_of(pinned, None), workload("Deployment", "web"))
    assert (change_of(summary), summary.pending, len(pods)) == (
        ("changed", ["nodeSelector"]),
        [],
        1,
    )


def test_injected_sidecars_are_kept_and_a_container_that_the_manifest_drops_is_not():
    before = copy.deepcopy(WEB)
    before["spec"]["template"]["spec"]["containers"].append(
        container(name="debug") | {"image": "debug:1"}
    )
    summary, pods = end_of(*NODES, *dumped(before, "a1", "b1", added=[PROXY]), WEB)
    assert {tuple(each.name for each in found.spec.containers) for found in pods.values()} == {
        ("main", "istio-proxy")
    }
    assert summary.workloads[0]["text"] == "New pods keep the injected istio-proxy."
    assert summary.notices == []


def test_a_patch_to_a_field_that_is_not_kept_still_rolls_out():
    merge = {
        "spec": {
            "template": {
                "spec": {"containers": [{"name": "main", "env": [{"name": "A", "value": "b"}]}]}
            }
        }
    }
    step = {"patch": {"kind": "Deployment", "name": "web", "merge": merge}}
    summary, pods = end_of(*NODES, *dumped(WEB, "a1", "b1"), scenario(step, step))
    assert ["finished" in each["text"] for each in summary.steps] == [True, False]
    assert not any(found.observed for found in pods.values())


def test_an_observed_pod_that_is_not_ready_holds_up_a_stateful_set():
    db = workload("StatefulSet", "db", replicas=2)
    summary, _ = end_of(*NODES, *dumped(db, "a1", "b1", ready=False), edited(db, image="app:2"))
    assert summary.workloads[0]["status"] == "Blocked"
    assert "db-0, which has a node but is not ready" in summary.workloads[0]["text"]
    assert not summary.is_clean


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (
            {"pod_spec": avoiding("web")},
            "as there is a conflict with its anti-affinity, and no old pod may go until it runs, as maxUnavailable is 0.",
        ),
        ({"cpu": 3}, "as there is too little free cpu, and"),
    ],
)
def test_a_deadlock_is_called_one(extra, words):
    web = workload("Deployment", "web", replicas=2, **extra)
    summary, _ = end_of(*NODES, *dumped(web, "a1", "b1"), edited(web, image="app:2"))
    assert "It is a deadlock" in summary.workloads[0]["text"]
    assert words in summary.workloads[0]["text"]


def test_a_pod_that_would_fit_nowhere_anyway_is_no_deadlock():
    summary, _ = end_of(*NODES, *dumped(WEB, "a1", "b1"), workload("Deployment", "web", 9))
    assert "stuck with 0 of 2 pods updated" in summary.workloads[0]["text"]
    assert "deadlock" not in summary.workloads[0]["text"]


@pytest.mark.parametrize(
    ("storage", "running", "notices"),
    [
        ([], 0, []),
        (
            [
                thing(
                    "StorageClass",
                    "s",
                    metadata=DEFAULT_CLASS,
                    provisioner="kubernetes.io/no-provisioner",
                )
            ],
            0,
            [],
        ),
        (
            [thing("StorageClass", "s", metadata=DEFAULT_CLASS, provisioner="x.csi.io")],
            3,
            ["Assumed"],
        ),
        (
            [
                thing(
                    "StorageClass",
                    "s",
                    metadata=DEFAULT_CLASS,
                    provisioner="x.csi.io",
                    volumeBindingMode="WaitForFirstConsumer",
                )
            ],
            3,
            [],
        ),
        (
            [
                thing(
                    "PersistentVolume",
                    "v",
                    spec={"accessModes": ["ReadWriteOnce"], "capacity": {"storage": "2Gi"}},
                )
            ],
            1,
            [],
        ),
    ],
)
def test_a_stateful_set_goes_as_far_as_its_claims_can_be_bound(storage, running, notices):
    summary, pods = end_of(*NODES, *storage, DB)
    assert (summary.running, codes(summary)) == (running, notices)
    assert list(pods) == [f"db-{ordinal}" for ordinal in range(min(3, running + 1))]


def test_a_class_that_comes_later_lets_the_stateful_set_go_on():
    storage_class = thing("StorageClass", "s", metadata=DEFAULT_CLASS, provisioner="x.csi.io")
    summary, _ = end_of(*NODES, DB, scenario({"apply": [storage_class]}))
    assert (summary.running, summary.pending) == (3, [])


def test_pods_that_admission_refuses_block_their_workload_until_a_step_mends_it():
    vip = workload("Deployment", "vip", pod_spec={"priorityClassName": "gold"})
    summary, pods = end_of(*NODES, vip)
    assert (pods, summary.is_clean) == ({}, False)
    assert 'no PriorityClass is named "gold"' in summary.workloads[0]["text"]
    summary, _ = end_of(*NODES, vip, scenario({"apply": [thing("PriorityClass", "gold", value=9)]}))
    assert (summary.running, summary.is_clean) == (1, True)


def test_pods_of_another_scheduler_are_made_once_and_not_counted():
    summary, pods = end_of(
        *NODES, workload("ReplicaSet", "db", replicas=2, pod_spec={"schedulerName": "volcano"})
    )
    assert (pods, codes(summary)) == ({}, ["OtherScheduler"])
    assert "default/db-00001 and default/db-00002." in summary.notices[0]["text"]


@pytest.mark.parametrize(
    ("extra", "code"),
    [
        (thing("Namespace", "default", {"istio-injection": "enabled"}), "SidecarInjector"),
        (thing("ResourceQuota", "q"), "Quota"),
        (node("k", labels={"karpenter.sh/nodepool": "x"}), None),
    ],
)
def test_what_a_cluster_would_do_to_new_pods_gives_a_notice(extra, code):
    assert codes(end_of(*NODES, extra, WEB)[0]) == [code] * bool(code)


def test_a_node_autoscaler_is_mentioned_only_beside_a_pod_that_does_not_fit():
    report = report_of(
        node("k", labels={"karpenter.sh/nodepool": "x"}), pod("big", 9), pod("small")
    )
    assert [notice["code"] for notice in report["notices"]] == ["NodeAutoscaler"]
    assert [decision["notices"] for decision in report["decisions"]] == [[0], []]


def test_a_preemption_loop_stops_at_its_bound_and_says_so():
    class Greedy(PostFilterPlugin):
        def post_filter(self, cycle, diagnosis):
            victims = [
                info for info in cycle.snapshot.pods.infos if cycle.snapshot.node_of[info.row] == 0
            ]
            return PostFilterResult(SUCCESS, 0, tuple(victims))

    profile = {
        "plugins": {"postFilter": {"disabled": [{"name": "*"}], "enabled": [{"name": "Greedy"}]}}
    }
    report = report_of(
        node("a"),
        workload("Deployment", "web", 3, replicas=2),
        config(profile),
        registry=BUILT_IN | {"Greedy": Greedy},
        brief=True,
    )
    assert report["workloads"][0]["status"] == "Blocked"
    assert (
        "does not settle: its pods were preempted more than 20 times each"
        in report["workloads"][0]["text"]
    )


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        (
            [workload("Deployment", "web", replicas=2**31 - 1)],
            "past the limit of 200,000; Deployment default/web asks",
        ),
        ([workload("StatefulSet", "db", replicas=2**31 - 1)], "past the limit of 200,000"),
        ([workload("Job", "job", parallelism=2**31 - 1)], "past the limit of 200,000"),
        (
            [WEB, scenario({"scale": {"kind": "Deployment", "name": "web", "replicas": 10**9}})],
            "past the limit of 200,000",
        ),
        (
            [workload("Deployment", "web", selector={"matchLabels": {"app": "wbe"}})],
            "spec.template.metadata.labels: these must match the selector, app=wbe",
        ),
        (
            [workload("Deployment", "web", pod_spec={"containers": []})],
            "Deployment default/web: spec.template.spec.containers: a pod needs",
        ),
        (
            [workload("Deployment", "web", strategy={"rollingUpdate": {"maxSurge": "1"}})],
            'maxSurge: "1" is not a number or percentage; remove the quotes',
        ),
        (
            [
                workload(
                    "Deployment",
                    "web",
                    strategy={"rollingUpdate": {"maxSurge": 0, "maxUnavailable": "0%"}},
                )
            ],
            "cannot both be 0",
        ),
        (
            [WEB, scenario({"restart": {"kind": "Deployment", "name": "wbe"}})],
            "did you mean default/web?",
        ),
        (
            [WEB, scenario({"restart": {"kind": "StatefulSet", "name": "web"}})],
            "did you mean Deployment default/web?",
        ),
        (
            [WEB, scenario({"scale": {"kind": "DaemonSet", "name": "web", "replicas": 1}})],
            "scale.kind: this step takes one of Deployment,",
        ),
        (
            [WEB, scenario({"delete": {"kind": "Pod", "name": "wbe"}})],
            'no Pod is named "default/wbe"',
        ),
        (
            [DB, scenario({"delete": {"kind": "Pod", "name": "db-7"}})],
            'no Pod is named "default/db-7"',
        ),
    ],
)
def test_a_faulty_workload_is_refused_before_the_run(objects, message):
    with pytest.raises(InputError) as caught:
        initial_state_of(*NODES, *objects)
    assert message in str(caught.value)
