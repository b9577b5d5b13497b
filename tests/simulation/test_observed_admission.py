"""New pods get what the dump shows that admission gave the observed ones."""

import copy
import json

import pytest

from schedviz.kube.meta import as_plain
from tests.builders import (
    PREFERRED,
    REQUIRED,
    codes,
    container,
    end_of,
    finished_run_of,
    node,
    observed,
    outcomes,
    pod,
    pods_of,
    report_of,
    scenario,
    spread,
    term,
    thing,
    workload,
)

GPU = "nvidia.com/gpu"
NODES = [
    node(name, labels={"pool": "a", "topology.kubernetes.io/zone": name}) for name in ("a1", "b1")
]
PROXY = container("500m", name="istio-proxy") | {"image": "proxyv2:1"}
SHIPPER = container("200m", name="shipper") | {"image": "shipper:1"}
SPOT = {"key": "spot", "operator": "Exists"}
FOR_GPU = {"key": GPU, "operator": "Exists", "effect": "NoSchedule"}
DEFAULTS = [
    {"key": f"node.kubernetes.io/{each}", "operator": "Exists", "effect": "NoExecute"}
    | {"tolerationSeconds": 300}
    for each in ("not-ready", "unreachable")
]
IN_POOL = {"matchExpressions": [{"key": "pool", "operator": "In", "values": ["a"]}]}
MESHED = observed(thing("Namespace", "default", {"istio-injection": "enabled"}))
WEB = workload("Deployment", "web", replicas=2)
DRAIN = scenario({"drain": {"nodes": ["a1"]}})


def dump_of(owner, *nodes, parts="all", metadata=None, added=(), **admitted):
    """`admitted` are the fields that its pods have beyond its template."""
    pods = copy.deepcopy(pods_of(owner, *nodes or ("a1", "b1"), added=added))
    for each in pods:
        each["spec"] |= admitted
        each["metadata"] |= metadata or {}
    if parts == "pods":
        return pods
    objects = [observed(owner), *pods]
    if owner["kind"] == "Deployment":
        name = owner["metadata"]["name"]
        namespace = owner["metadata"].get("namespace", "default")
        reference = {"kind": "Deployment", "name": name, "controller": True}
        spec = {"selector": owner["spec"]["selector"], "replicas": len(pods)}
        spec |= {"template": owner["spec"]["template"]} if parts == "all" else {}
        owned = {"ownerReferences": [reference]}
        objects.append(
            observed(thing("ReplicaSet", f"{namespace}/{name}-old", None, owned, spec=spec))
        )
    return objects


def bumped(owner, metadata=None, **fields):
    owner = copy.deepcopy(owner)
    template = owner["spec"]["template"]
    template["spec"]["containers"][0]["image"] = "app:2"
    template["spec"] |= fields
    template["metadata"] |= metadata or {}
    return owner


def new_spec(*objects, app="web"):
    """Of the new pods, which must be alike, and the summary."""
    summary, pods = end_of(*objects)
    made = [p for p in pods.values() if not p.observed and p.metadata.labels["app"] == app]
    assert made
    spec = as_plain(made[0].spec)
    return json.loads(json.dumps(spec)), summary


def names(spec):
    return [each["name"] for each in (*spec.get("initContainers", ()), *spec["containers"])]


def cpu(spec):
    return spec["containers"][0]["resources"]["requests"]["cpu"]


ADMITTED = {
    "tolerations": [*DEFAULTS, SPOT],
    "nodeSelector": {"pool": "a"},
    "initContainers": [{"name": "setup", "image": "setup:1"}],
    "affinity": {"podAntiAffinity": {PREFERRED: [{"weight": 5, "podAffinityTerm": term("web")}]}},
    "topologySpreadConstraints": [spread("web", when="ScheduleAnyway")],
    "priorityClassName": "usual",
    "priority": 7,
    "runtimeClassName": "gvisor",
    "overhead": {"cpu": "50m"},
    "volumes": [{"name": "scratch", "emptyDir": {}}],
}


@pytest.mark.parametrize("change", ["manifest", "apply", "restart", "scale"])
@pytest.mark.parametrize(
    ("kind", "parts"),
    [("Deployment", "all"), ("Deployment", "owner"), ("StatefulSet", "all"), ("DaemonSet", "all")],
)
def test_what_admission_added_carries_into_new_pods(kind, parts, change):
    owner = workload(kind, "web", **{} if kind == "DaemonSet" else {"replicas": 2})
    reference = {"kind": kind, "name": "web"}
    more = {"scale": reference | {"replicas": 3}}
    changes = {
        "manifest": bumped(owner),
        "apply": scenario({"apply": [bumped(owner)]}),
        "restart": scenario({"restart": reference}),
        "scale": scenario({"addNodes": {"like": "a1"}} if kind == "DaemonSet" else more),
    }
    dump = dump_of(owner, parts=parts, added=[PROXY], **ADMITTED)
    spec, summary = new_spec(*NODES, *dump, changes[change])
    assert names(spec) == ["setup", "main", "istio-proxy"]
    assert SPOT in spec["tolerations"]
    assert spec["affinity"]["podAntiAffinity"] == ADMITTED["affinity"]["podAntiAffinity"]
    for field in ADMITTED.keys() - {"tolerations", "affinity", "initContainers"}:
        assert spec[field] == ADMITTED[field]
    assert (summary.notices, summary.is_clean) == ([], True)


def test_the_text_says_what_was_carried():
    dump = dump_of(WEB, tolerations=[SPOT], nodeSelector={"pool": "a"})
    assert end_of(*NODES, *dump, bumped(WEB))[0].workloads[0]["text"] == (
        "New pods get a toleration of spot and the nodeSelector pool=a, "
        "as admission gave observed ones."
    )


def test_what_a_change_removes_from_the_template_is_not_carried():
    rules = {"tolerations": [SPOT | {"operator": "Equal"}], "nodeSelector": {"pool": "a"}}
    before = workload("Deployment", "web", pod_spec=rules, replicas=2)
    spec, _ = new_spec(*NODES, *dump_of(before), bumped(WEB))
    assert (spec["tolerations"], spec.get("nodeSelector")) == (DEFAULTS, None)


def test_a_pod_is_compared_with_the_template_of_its_own_revision():
    before = workload("Deployment", "web", pod_spec={"nodeSelector": {"pool": "a"}}, replicas=2)
    _, *rest = dump_of(before, tolerations=[SPOT])
    spec, _ = new_spec(*NODES, observed(WEB), *rest, bumped(WEB))
    assert (SPOT in spec["tolerations"], spec.get("nodeSelector")) == (True, None)


def test_an_added_expression_narrows_every_term_of_the_new_template():
    linux = {"key": "os", "operator": "DoesNotExist"}
    own = {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [{"matchExpressions": [linux]}]}}}
    dump = dump_of(WEB, affinity={"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [IN_POOL]}}})
    spec, _ = new_spec(*NODES, *dump, bumped(WEB, affinity=own))
    [only] = spec["affinity"]["nodeAffinity"][REQUIRED]["nodeSelectorTerms"]
    assert [each["key"] for each in only["matchExpressions"]] == ["os", "pool"]


def test_only_labels_that_every_replica_has_are_carried():
    dump = dump_of(WEB)
    for each, role in zip(dump[1:3], ("leader", "follower"), strict=True):
        each["metadata"]["labels"] = each["metadata"]["labels"] | {"team": "a", "role": role}
    _, pods = end_of(*NODES, *dump, bumped(WEB))
    assert {tuple(sorted(each.metadata.labels)) for each in pods.values()} == {
        ("app", "pod-template-hash", "team")
    }


@pytest.mark.parametrize(("limit_range", "expected"), [(None, "250m"), ("400m", "400m")])
def test_a_request_that_was_filled_in_is_carried_unless_a_limit_range_sets_it(
    limit_range, expected
):
    web = workload("Deployment", "web", cpu=None, replicas=2)
    item = {"type": "Container", "defaultRequest": {"cpu": limit_range}}
    policies = [thing("LimitRange", "l", spec={"limits": [item]})] if limit_range else []
    dump = dump_of(web, containers=[container("250m", "64Mi")])
    assert cpu(new_spec(*NODES, *dump, *policies, bumped(web))[0]) == expected


GPU_NODE = node("a1", taints=[{"key": GPU, "effect": "NoSchedule"}])
GPU_NODE["status"]["allocatable"][GPU] = 8
WITH_GPU = {"containers": [container() | {"resources": {"limits": {GPU: 1}, "requests": {GPU: 1}}}]}
LLM = workload("Deployment", "web", pod_spec=WITH_GPU, replicas=1)


@pytest.mark.parametrize("parts", ["all", "owner", "pods"])
@pytest.mark.parametrize(
    ("manifest", "tolerates"),
    [
        (bumped(LLM), True),
        (workload("Job", "ml/train", pod_spec=WITH_GPU), True),
        (bumped(WEB), False),
    ],
)
def test_the_toleration_of_an_extended_resource_goes_with_the_request(manifest, tolerates, parts):
    dump = dump_of(LLM, "a1", parts=parts, tolerations=[*DEFAULTS, FOR_GPU])
    app = manifest["metadata"]["name"]
    spec, summary = new_spec(GPU_NODE, node("b1"), *dump, manifest, app=app)
    assert (FOR_GPU in spec["tolerations"]) == tolerates
    assert (summary.is_clean, summary.notices) == (True, [])


@pytest.mark.parametrize("as_a_step", [False, True])
def test_a_bare_pod_gets_that_toleration_too(as_a_step):
    dump = dump_of(LLM, "a1", tolerations=[*DEFAULTS, FOR_GPU])
    bare = pod("probe", **WITH_GPU)
    report = report_of(GPU_NODE, *dump, scenario({"apply": [bare]}) if as_a_step else bare)
    assert outcomes(report) == [("probe", "Scheduled", "a1")]


def test_a_toleration_that_an_author_wrote_shows_no_plugin():
    llm = workload("Deployment", "web", pod_spec=WITH_GPU | {"tolerations": [FOR_GPU]}, replicas=1)
    dump = dump_of(llm, "a1", tolerations=[FOR_GPU, *DEFAULTS])
    summary, _ = end_of(GPU_NODE, *dump, workload("Job", "train", pod_spec=WITH_GPU))
    assert summary.pending == ["default/train-00001"]


@pytest.mark.parametrize(("is_shown", "selector"), [(True, {"pool": "b"}), (False, None)])
def test_a_namespaces_annotations_count_where_the_dump_shows_their_plugins(is_shown, selector):
    def namespace(name, pool):
        annotations = {
            "scheduler.alpha.kubernetes.io/node-selector": f"pool={pool}",
            "scheduler.alpha.kubernetes.io/defaultTolerations": json.dumps([SPOT]),
        }
        return observed(thing("Namespace", name, metadata={"annotations": annotations}))

    admitted = {"nodeSelector": {"pool": "a"}, "tolerations": [SPOT]} if is_shown else {}
    dump = [namespace("default", "a"), namespace("shop", "b"), *dump_of(WEB, **admitted)]
    spec, _ = new_spec(*NODES, *dump, workload("Deployment", "shop/api"), app="api")
    assert (spec.get("nodeSelector"), SPOT in spec["tolerations"]) == (selector, is_shown)


OPT_OUT = {"annotations": {"sidecar.istio.io/inject": "false"}}
OPT_IN = {"annotations": {"sidecar.istio.io/inject": "true"}}
API = workload("Deployment", "api")


@pytest.mark.parametrize("parts", ["all", "pods"])
@pytest.mark.parametrize(
    ("manifests", "app", "containers"),
    [
        ([API], "api", ["main", "istio-proxy"]),
        ([bumped(workload("Job", "shop/api"), OPT_IN)], "api", ["main", "istio-proxy"]),
        ([workload("Deployment", "shop/api")], "api", ["main"]),
        ([bumped(API, OPT_OUT)], "api", ["main"]),
        ([bumped(API, hostNetwork=True)], "api", ["main"]),
        ([bumped(WEB)], "web", ["main", "istio-proxy"]),
        ([bumped(WEB, OPT_OUT)], "web", ["main"]),
        (
            [thing("Namespace", "default", {"istio-injection": "disabled"}), bumped(WEB)],
            "web",
            ["main"],
        ),
    ],
)
def test_a_pod_gets_the_sidecar_that_it_or_its_namespace_asks_for(
    manifests, app, containers, parts
):
    dump = dump_of(WEB, parts=parts, added=[PROXY])
    spec, summary = new_spec(*NODES, MESHED, *dump, *manifests, app=app)
    assert (names(spec), summary.notices) == (containers, [])


@pytest.mark.parametrize("parts", ["all", "pods"])
@pytest.mark.parametrize(
    ("asked", "containers"), [({}, ["main", "istio-proxy"]), (OPT_IN, ["main"])]
)
def test_with_no_namespace_a_neighbour_that_did_not_ask_shows_that_it_is_injected(
    asked, containers, parts
):
    dump = dump_of(bumped(WEB, asked), parts=parts, metadata=asked, added=[PROXY])
    assert names(new_spec(*NODES, *dump, API, app="api")[0]) == containers


def test_the_text_names_the_neighbour_and_a_gateway_is_none():
    gateway = workload("Deployment", "edge", pod_spec={"containers": [PROXY]}, replicas=2)
    summary, _ = end_of(*NODES, MESHED, *dump_of(gateway), API)
    assert codes(summary) == ["SidecarInjector"]
    summary, _ = end_of(*NODES, MESHED, *dump_of(gateway), *dump_of(WEB, added=[PROXY]), API)
    assert summary.workloads[0]["text"] == (
        "New pods get istio-proxy, as Istio injected into default/web-old-0."
    )


def test_the_notice_stays_for_an_injector_that_no_pod_shows():
    vault = {"annotations": {"vault.hashicorp.com/agent-inject": "true"}}
    summary, _ = end_of(*NODES, MESHED, *dump_of(WEB, added=[PROXY]), bumped(WEB, vault))
    assert codes(summary) == ["SidecarInjector"]


@pytest.mark.parametrize(("neighbours", "containers"), [(1, ["main"]), (2, ["main", "shipper"])])
def test_what_all_of_several_neighbours_got_comes_from_the_namespace(neighbours, containers):
    owners = [WEB, workload("StatefulSet", "db", replicas=2)][:neighbours]
    dump = [each for owner in owners for each in dump_of(owner, added=[SHIPPER])]
    assert names(new_spec(*NODES, *dump, API, app="api")[0]) == containers


LARGE = [container("3", "64Mi")]


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet", "ReplicaSet", "Job"])
@pytest.mark.parametrize("metadata", [{}, {"generation": 2}])
def test_a_resized_pod_is_replaced_at_its_templates_size(kind, metadata):
    owner = workload(kind, "web", **{} if kind == "Job" else {"replicas": 1})
    dump = dump_of(owner, "a1", metadata=metadata, containers=LARGE)
    assert cpu(new_spec(*NODES, *dump, DRAIN)[0]) == "100m"


def test_with_only_pods_a_sibling_shows_the_first_size():
    resized, _ = dump_of(WEB, parts="pods", metadata={"generation": 2}, containers=LARGE)
    _, untouched = dump_of(WEB, parts="pods", metadata={"generation": 1})
    assert cpu(new_spec(*NODES, resized, untouched, DRAIN)[0]) == "100m"


@pytest.mark.parametrize("change", [DRAIN, bumped(WEB)])
def test_a_size_that_a_pod_was_created_with_is_a_webhooks(change):
    dump = dump_of(WEB, metadata={"generation": 1}, containers=[container("250m", "64Mi")])
    assert cpu(new_spec(*NODES, *dump, change)[0]) == "250m"


def vpa(mode="Auto", target=None, name="web"):
    spec = {"targetRef": {"kind": "Deployment", "name": name}, "updatePolicy": {"updateMode": mode}}
    advice = [{"containerName": "main", "target": {"cpu": target}}] if target else []
    status = {"recommendation": {"containerRecommendations": advice}}
    found = thing("VerticalPodAutoscaler", name, spec=spec, status=status)
    return observed(found) | {"apiVersion": "autoscaling.k8s.io/v1"}


@pytest.mark.parametrize("change", [DRAIN, bumped(WEB)])
@pytest.mark.parametrize(
    ("scalers", "expected"),
    [
        ([], "300m"),
        ([vpa()], "300m"),
        ([vpa(target="700m")], "700m"),
        ([vpa("Off", "700m")], "100m"),
    ],
)
def test_a_vertical_autoscaler_sizes_new_pods_too(scalers, expected, change):
    marked = {"annotations": {"vpaUpdates": "Pod resources updated by web"}, "generation": 1}
    dump = dump_of(WEB, metadata=marked, containers=[container("300m", "64Mi")])
    spec, summary = new_spec(*NODES, *dump, *scalers, change)
    assert (cpu(spec), summary.notices) == (expected, [])


@pytest.mark.parametrize(
    ("scaler", "notices"), [(vpa(), ["Autoscaler"]), (vpa("Off"), []), (vpa(name="other"), [])]
)
def test_a_vertical_autoscaler_with_no_advice_gives_a_notice_for_its_target(scaler, notices):
    assert codes(end_of(*NODES, scaler, WEB)[0]) == notices


def test_a_resized_pod_is_no_model_for_further_replicas_or_for_a_comparison():
    resized, _ = dump_of(WEB, parts="pods", metadata={"generation": 2}, containers=LARGE)
    _, untouched = dump_of(WEB, parts="pods", metadata={"generation": 1})
    run = finished_run_of(*NODES, resized, untouched, WEB)
    [reconciler] = run.ended.state.workloads.reconcilers.values()
    assert (reconciler.changes, cpu(as_plain(reconciler.sample_pod().spec))) == ({}, "100m")
