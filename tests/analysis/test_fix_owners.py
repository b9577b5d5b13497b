import json
import shlex

import pytest

from tests.analysis.test_answers import TAINT
from tests.builders import (
    REQUIRED,
    bundle_of,
    container,
    dumped,
    node,
    observed,
    pod,
    pods_of,
    report_of,
    term,
    workload,
)

HELM = {"meta.helm.sh/release-name": "shop", "meta.helm.sh/release-namespace": "prod"}
ARGO = {"argocd.argoproj.io/tracking-id": "store:apps/Deployment:default/web"}
TAINTED = node("a", taints=[TAINT])


def decided(*objects):
    return [d for d in report_of(*objects, fixes=True, brief=True)["decisions"] if "fixes" in d][-1]


def fix_of(kind, *objects):
    return next(each for each in decided(*objects)["fixes"] if each["kinds"] == [kind])


def with_metadata(found, **metadata):
    return found | {"metadata": found["metadata"] | metadata}


def owned(found, api_version, kind, name, **metadata):
    reference = {"apiVersion": api_version, "kind": kind, "name": name, "controller": True}
    return with_metadata(found, ownerReferences=[reference], **metadata)


def patch_in(change):
    return json.loads(shlex.split(change["command"])[-1])


@pytest.mark.parametrize(
    ("metadata", "name", "when", "has_values"),
    [
        ({"annotations": HELM}, "the Helm release prod/shop", "next upgrade", True),
        ({"annotations": ARGO}, "the Argo CD application store", "next sync", False),
        (
            {"annotations": ARGO, "labels": {"helm.sh/chart": "web-1.0"}},
            "the Argo CD application store",
            "next sync",
            True,
        ),
        (
            {"annotations": HELM, "labels": {"helm.toolkit.fluxcd.io/name": "shop"}},
            "the Flux HelmRelease shop",
            "next upgrade",
            True,
        ),
        (
            {"labels": {"kustomize.toolkit.fluxcd.io/name": "apps"}},
            "the Flux Kustomization apps",
            "within its interval",
            False,
        ),
        (
            {"labels": {"addonmanager.kubernetes.io/mode": "Reconcile"}},
            "the add-on manager",
            "within minutes",
            False,
        ),
    ],
)
def test_a_deployer_is_named_with_when_it_reverts_a_patch(metadata, name, when, has_values):
    web = with_metadata(workload("Deployment", "web"), **metadata)
    [change] = fix_of("toleration", TAINTED, *dumped(web, None))["changes"]
    owner = change["owner"]
    assert owner["name"] == name
    assert "will revert a patch" in owner["text"]
    assert when in owner["text"]
    assert owner["diff"][:2] == ["+tolerations:", "+- key: team"] * has_values
    assert "deployment/web" in change["command"]


@pytest.mark.parametrize("labels", [{}, {"addonmanager.kubernetes.io/mode": "EnsureExists"}])
def test_what_nothing_reverts_has_no_owner(labels):
    web = with_metadata(workload("Deployment", "web"), labels=labels)
    assert fix_of("toleration", TAINTED, *dumped(web, None))["changes"][0]["owner"] is None


def test_pods_alone_can_show_their_release():
    web = workload("Deployment", "web", "5")
    web["spec"]["template"]["metadata"]["labels"] |= {
        "app.kubernetes.io/managed-by": "Helm",
        "app.kubernetes.io/instance": "shop",
    }
    owner = fix_of("request", node("a"), *pods_of(web, None))["changes"][0]["owner"]
    assert owner["name"] == "the Helm release shop"
    assert owner["diff"] == [" resources:", "   requests:", '-    cpu: "5"', '+    cpu: "4"']


def test_only_the_deployers_annotations_are_kept_and_no_digest_changes():
    web = workload("Deployment", "web")
    web["spec"]["template"]["metadata"]["annotations"] = HELM
    marked = with_metadata(web, annotations=HELM | ARGO | {"token": "secret"})
    plain, kept = (bundle_of(observed(each)).entries[0].object for each in (web, marked))
    assert kept.metadata.annotations == HELM | ARGO
    assert kept.template == plain.template
    assert not HELM.keys() & kept.template.metadata.annotations.keys()


@pytest.mark.parametrize("has_object", [True, False])
def test_the_fix_of_a_prometheus_changes_its_custom_resource(has_object):
    spec = {"containers": [container("5", name="prometheus")]}
    made = workload("StatefulSet", "prometheus-k8s", pod_spec=spec)
    made["spec"]["template"]["metadata"]["labels"] |= {
        "app.kubernetes.io/managed-by": "prometheus-operator",
        "app.kubernetes.io/name": "prometheus",
        "app.kubernetes.io/instance": "k8s",
    }
    made = owned(made, "monitoring.coreos.com/v1", "Prometheus", "k8s", annotations=HELM)
    objects = dumped(made, None) if has_object else pods_of(made, None)
    fix = fix_of("request", node("a"), *objects)
    [change] = fix["changes"]
    assert change["object"] == "Prometheus default/k8s"
    assert "prometheus.monitoring.coreos.com/k8s --type=merge" in change["command"]
    assert patch_in(change) == {"spec": {"resources": {"requests": {"cpu": "4"}}}}
    assert "will revert a patch at once" in change["owner"]["text"]
    assert ("the Helm release prod/shop" in change["owner"]["text"]) is has_object
    assert "kubectl delete" in fix["caution"]


def operated(name, on, api_version, kind, **fields):
    status = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]} if on else {}
    return observed(owned(pod(name, on=on, status=status, **fields), api_version, kind, "db"))


def test_a_change_to_an_operators_resource_may_restart_its_other_pods():
    cluster = ("postgresql.cnpg.io/v1", "Cluster")
    apart = term("db") | {"labelSelector": {"matchLabels": {"cnpg.io/cluster": "db"}}}
    rules = {"affinity": {"podAntiAffinity": {REQUIRED: [apart]}}}
    first = operated("db-1", "a", *cluster, labels={"cnpg.io/cluster": "db"})
    fix = fix_of("pod_anti_affinity", node("a"), first, operated("db-2", None, *cluster, **rules))
    assert patch_in(fix["changes"][0]) == {
        "spec": {"affinity": {"podAntiAffinityType": "preferred"}}
    }
    assert fix["harm"]["level"] == "Unknown"
    assert "default/db-1, its only running pod, which would be an outage" in fix["harm"]["text"]


def test_a_strimzi_pod_is_changed_in_its_node_pool_without_the_default_tolerations():
    labels = {"strimzi.io/cluster": "bus", "strimzi.io/pool-name": "brokers"}
    default = {
        "key": "node.kubernetes.io/not-ready",
        "operator": "Exists",
        "effect": "NoExecute",
        "tolerationSeconds": 300,
    }
    pod_set = ("core.strimzi.io/v1", "StrimziPodSet")
    broker = operated("bus-0", None, *pod_set, labels=labels, tolerations=[default])
    [change] = fix_of("toleration", TAINTED, broker)["changes"]
    assert change["object"] == "KafkaNodePool default/brokers"
    assert [t["key"] for t in patch_in(change)["spec"]["template"]["pod"]["tolerations"]] == [
        "team"
    ]


def test_a_node_set_is_edited_since_a_patch_would_replace_the_others():
    made = workload("StatefulSet", "logs-es-hot", "5")
    made = owned(made, "elasticsearch.k8s.elastic.co/v1", "Elasticsearch", "logs")
    [change] = fix_of("request", node("a"), *dumped(made, None))["changes"]
    assert change["command"].startswith("kubectl edit --namespace=default elasticsearch.")
    assert change["diff"][:4] == [" spec:", "   nodeSets:", "   - name: hot", "     podTemplate:"]


def test_an_unknown_operators_pod_is_not_replaced_behind_its_back():
    [change] = fix_of("toleration", TAINTED, operated("db-1", None, "example.com/v1", "Store"))[
        "changes"
    ]
    assert change["command"].startswith("kubectl edit --namespace=default store.example.com/db")
    assert "will revert" in change["owner"]["text"]


def test_a_job_of_a_cron_job_points_to_its_template():
    job = owned(workload("Job", "backup-1"), "batch/v1", "CronJob", "backup")
    [change] = fix_of("toleration", TAINTED, *dumped(job, None))["changes"]
    assert change["owner"]["name"] == "CronJob default/backup"


def gated(*names):
    return {"schedulingGates": [{"name": name} for name in names]}


WEB = workload("Deployment", "web")
INJECTED = pods_of(workload("Deployment", "web", pod_spec=gated("example.com/wait")), None)


@pytest.mark.parametrize(
    ("objects", "who"),
    [
        ([pod("p", **gated("mine", "kueue.x-k8s.io/admission"))], "Kueue lifts"),
        (
            [operated("p", None, "example.com/v1", "Store", **gated("wait"))],
            "The operator of Store",
        ),
        ([observed(WEB), *INJECTED], "The controller whose webhook added it"),
    ],
)
def test_a_gate_that_a_controller_manages_is_never_removed(objects, who):
    decision = decided(node("a"), *objects)
    assert decision["fixes"] == []
    assert decision["fixesTried"][0].startswith(who)
