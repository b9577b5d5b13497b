"""A kind that is skipped, and that would make or hold pods, always gets a notice."""

import pytest

from tests.builders import (
    bundle_of,
    codes,
    container,
    end_of,
    node,
    observed,
    pod,
    report_of,
    scenario,
    thing,
)
from tests.inputs.forms import remarks_in

NODE = observed(node("a"))


def custom(group, kind, name="main", owner=None, **spec):
    owners = {"ownerReferences": [reference_to(owner)]} if owner else {}
    return thing(kind, f"shop/{name}", metadata=owners, spec=spec) | {"apiVersion": f"{group}/v1"}


def reference_to(owner):
    named = {"name": owner["metadata"]["name"], "controller": True}
    return {key: owner[key] for key in ("apiVersion", "kind")} | named


def pod_of(owner):
    return observed(pod("shop/p", on="a", metadata={"ownerReferences": [reference_to(owner)]}))


@pytest.mark.parametrize(
    "written",
    [
        custom("jobset.x-k8s.io", "JobSet"),
        custom("keda.sh", "ScaledJob"),
        custom("scheduling.volcano.sh", "PodGroup"),
        custom("scheduling.volcano.sh", "Queue"),
        custom("scheduling.k8s.io", "Workload"),
        custom("kueue.x-k8s.io", "AdmissionCheck"),
        custom("example.com", "Runner", podSpec={"containers": [container()]}),
        custom("example.com", "Store", server={"replicas": 3, "resources": {"requests": {}}}),
    ],
    ids=lambda each: each["kind"],
)
def test_it_is_named_whether_observed_authored_or_in_a_step(written):
    for given, code in (
        (observed(written), "SkippedKind"),
        (written, "OperatorResource"),
        (scenario({"apply": [written]}), "OperatorResource"),
    ):
        [remark] = bundle_of(NODE, given).remarks
        assert (remark.code, f"{written['kind']} shop/main" in remark.text) == (code, True)


def test_the_notice_says_which_have_pods_also_through_another_skipped_kind():
    busy, idle = (custom("kafka.strimzi.io", "Kafka", name) for name in ("busy", "idle"))
    pod_set = custom("core.strimzi.io", "StrimziPodSet", "brokers", busy)
    bundle = bundle_of(NODE, pod_of(pod_set), *map(observed, (busy, idle, pod_set)))
    with_pods, without = remarks_in(bundle, "SkippedKind")
    assert with_pods.startswith("Not read: Kafka shop/busy. Their pods are in the input")
    assert without.startswith("Not read: Kafka shop/idle. They make pods, and the input has none")


def test_a_kind_that_nothing_else_gives_away_is_known_by_its_pods():
    plain = observed(custom("example.com", "Plain"))
    assert bundle_of(NODE, plain).remarks == ()
    assert "Plain shop/main" in remarks_in(bundle_of(NODE, plain, pod_of(plain)), "SkippedKind")[0]


def test_an_observed_one_bears_on_no_decision():
    report = report_of(NODE, observed(custom("jobset.x-k8s.io", "JobSet")), pod("p"))
    assert [each["code"] for each in report["notices"]] == ["SkippedKind"]
    assert not report["decisions"][0].get("notices")


@pytest.mark.parametrize(("instances", "is_a_change"), [(3, False), (4, True)])
def test_its_unchanged_manifest_makes_nothing(instances, is_a_change):
    live = observed(custom("postgresql.cnpg.io", "Cluster", instances=3, logLevel="info"))
    bundle = bundle_of(NODE, live, custom("postgresql.cnpg.io", "Cluster", instances=instances))
    assert len(remarks_in(bundle, "OperatorResource")) == is_a_change


@pytest.mark.parametrize(
    ("image", "adds_nodes"),
    [
        ("registry.k8s.io/autoscaling/cluster-autoscaler:v1.34.0", True),
        ("mirror:5000/mirrored-cluster-autoscaler-arm64@sha256:ab", True),
        ("public.ecr.aws/karpenter/controller:1.8.0@sha256:ab", True),
        ("rancher/hardened-cluster-autoscaler:v1.10.2-build20250611", False),
        ("rancher/mirrored-cluster-proportional-autoscaler:1.8.6", False),
        ("registry.k8s.io/cluster-autoscaler/vpa-recommender:1.4.0", False),
        ("example.com/cluster-autoscaler-status-exporter:1", False),
        ("example.com/karpenter-dashboard:1", False),
    ],
)
def test_only_a_node_autoscalers_image_says_that_nodes_may_be_added(image, adds_nodes):
    scaler = observed(pod("scaler", on="a", containers=[container(image=image)]))
    assert ("NodeAutoscaler" in codes(end_of(NODE, scaler, pod("huge", 64))[0])) == adds_nodes


@pytest.mark.parametrize(
    ("rules", "is_named"),
    [([{"resources": ["pods"]}], True), ([{"resources": ["secrets"]}], False), ([None, 3], False)],
)
def test_a_policy_that_mutates_pods_is_named(rules, is_named):
    constraints = {"matchConstraints": {"resourceRules": rules}}
    policy = custom("admissionregistration.k8s.io", "MutatingAdmissionPolicy", **constraints)
    for given, code in ((policy, "OperatorResource"), (observed(policy), "SkippedKind")):
        assert [each.code for each in bundle_of(NODE, given).remarks] == [code] * is_named
