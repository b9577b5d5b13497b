"""The report's `stuck`: which workloads lack pods, and where those stop."""

import pytest

from conformance.workloads import stuck as recorded
from schedviz import InputError
from tests.builders import (
    CREATED,
    dumped,
    node,
    observed,
    pod,
    pods_of,
    report_of,
    scenario,
    thing,
    workload,
)

LATER = "2026-01-01T01:00:00Z"
NODE = observed(node("a", status={"conditions": [{"type": "Ready", "lastHeartbeatTime": LATER}]}))
DEAD = observed(node("dead", status={"conditions": [{"type": "Ready", "status": "Unknown"}]}))
WINDOWS = observed(node("win", cpu=64, labels={"kubernetes.io/os": "windows"}))
WEB = workload("Deployment", "web", replicas=2)
DB = workload("StatefulSet", "db", replicas=2)
DENIED = 'admission webhook "guard.example.com" denied the request: image not allowed'
OUT_OF_CPU = {
    "phase": "Failed",
    "reason": "OutOfcpu",
    "message": "Pod was rejected: Node didn't have enough resource: cpu",
}


def stuck(*objects):
    return {each["object"]: each for each in report_of(*objects, brief=True)["stuck"]}


def stages(*objects):
    return {name: each["stage"] for name, each in stuck(*objects).items()}


def counts(record):
    return [record[name] for name in ("wanted", "created", "scheduled", "ready")]


def with_metadata(obj, **fields):
    return obj | {"metadata": obj["metadata"] | fields}


def with_status(obj, **fields):
    return observed(obj) | {"status": fields}


def waiting(reason, field="containerStatuses"):
    return {"phase": "Pending", field: [{"name": "main", "state": {"waiting": {"reason": reason}}}]}


def event(kind, name, reason, message, at=LATER):
    about = {"kind": kind, "namespace": "default", "name": name}
    fields = {"involvedObject": about, "reason": reason, "message": message, "lastTimestamp": at}
    return observed(thing("Event", f"{name}.1", **fields))


def test_a_real_control_planes_refusals_are_each_found_at_their_stage():
    assert list(recorded.differences(recorded.read_dump())) == []


@pytest.mark.parametrize("absent", [{"Event"}, {"ReplicaSet"}, {"ResourceQuota", "LimitRange"}])
def test_a_dump_that_lacks_a_kind_shows_the_same_workloads_as_stuck(absent):
    dump = [each for each in recorded.read_dump() if each["kind"] not in absent]
    assert recorded.stuck_in(dump).keys() == recorded.expectations().keys()


@pytest.mark.parametrize("absent", ["", "Event", "ReplicaSet", "ResourceQuota"])
@pytest.mark.parametrize("is_a_step", [False, True])
def test_applying_a_stuck_workloads_own_manifest_frees_nothing(absent, is_a_step):
    dump = [each for each in recorded.read_dump() if each["kind"] != absent]
    manifests = [each for each in recorded.manifests() if each["kind"] not in (absent, "Node")]
    change = [scenario({"apply": manifests})] if is_a_step else manifests
    assert recorded.stuck_in([*dump, *change]) == recorded.stuck_in(dump)


def test_pods_and_events_alone_show_all_that_was_refused():
    found = recorded.stuck_in(
        [o for o in recorded.read_dump() if o["kind"] in ("Node", "Pod", "Event")]
    )
    expected = recorded.expectations().items()
    refused = {
        name: each["stage"] for name, each in expected if each["stage"] in ("Admission", "Quota")
    }
    assert {name: found[name]["stage"] for name in refused} == refused


def test_a_quota_in_the_dump_is_played_when_no_event_names_it():
    found = recorded.stuck_in([each for each in recorded.read_dump() if each["kind"] != "Event"])
    assert "quota counted/team has no pods left" in found["StatefulSet counted/db"]["text"]


@pytest.mark.parametrize(
    "objects",
    [
        pytest.param(dumped(WEB, "a", "a"), id="all ready"),
        pytest.param([WEB], id="made by the run"),
        pytest.param([observed(pod("late"))], id="placed by the run"),
        pytest.param([with_status(WEB, replicas=2, readyReplicas=2)], id="pods left out of the dump"),
        pytest.param(
            [with_status(DB, replicas=1), *pods_of(DB, None)], id="behind a pod that the run places"
        ),
        pytest.param([observed(WEB)], id="no status and no pod"),
        pytest.param([observed(pod("bare", on="a"))], id="a pod with no status"),
        pytest.param([observed(pod("done", on="a", status={"phase": "Failed"}))], id="a finished pod"),
        pytest.param([observed(workload("Job", "old"))], id="a Job with no status"),
        pytest.param(
            [with_status(workload("Job", "old"), startTime=CREATED, conditions=[{"type": "Complete", "status": "True"}])],
            id="a finished Job",
        ),
        pytest.param([workload("Job", "held", suspend=True)], id="a manifest that suspends its Job"),
        pytest.param(
            [*dumped(DB, "a", "a"), event("StatefulSet", "db", "FailedCreate", DENIED)],
            id="an Event that has outlived its cause",
        ),
        pytest.param(
            [*dumped(WEB, "a", "a"), with_metadata(pods_of(WEB, "a")[0], name="x") | {"status": OUT_OF_CPU}],
            id="a rejected pod that was replaced",
        ),
        pytest.param(
            [observed(DB), pods_of(DB, "a")[0], with_metadata(pods_of(DB, "a", "a")[1], deletionTimestamp=LATER)],
            id="a pod in its grace period",
        ),
    ],
)  # fmt: skip
def test_nothing_is_stuck(objects):
    assert stuck(NODE, *objects) == {}


def test_each_pod_is_counted_as_far_as_it_got():
    web = workload("Deployment", "web", 1, replicas=7)
    pods = pods_of(web, "a", "a", "a", "a", None)
    pods[0]["status"] = waiting("ImagePullBackOff")
    failure = {
        "type": "ReplicaFailure",
        "status": "True",
        "reason": "FailedCreate",
        "message": DENIED,
    }
    [record] = stuck(NODE, with_status(web, replicas=5, conditions=[failure]), *pods).values()
    assert counts(record) == [7, 5, 4, 3]
    assert [(each["stage"], each["count"]) for each in record["stops"]] == [
        ("Admission", 2),
        ("Scheduler", 1),
        ("Container", 1),
    ]
    assert (record["stage"], record["alreadyStuck"]) == ("Admission", True)
    assert "guard.example.com denies" in record["text"]


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet"])
def test_a_workload_that_lacks_pods_for_no_known_reason_is_not_passed_over(kind):
    owner = workload(kind, "web", replicas=3)
    [record] = stuck(
        NODE, with_status(owner, replicas=1, readyReplicas=1), *pods_of(owner, "a")
    ).values()
    assert (record["stage"], "does not say why" in record["text"]) == ("Controller", True)


@pytest.mark.parametrize("is_snapshot", [False, True])
def test_events_are_asked_for_unless_schedviz_read_the_cluster_itself(is_snapshot):
    owner = with_status(workload("Deployment", "web", replicas=3), replicas=1, readyReplicas=1)
    capture = {"apiVersion": "schedviz/v1", "kind": "Capture", "capturedAt": "2026-03-01T03:00:00Z"}
    [record] = stuck(*[capture] * is_snapshot, NODE, owner, *pods_of(owner, "a")).values()
    assert ("kubectl get events" in record["text"]) != is_snapshot


def test_a_status_that_reports_unready_pods_counts_though_the_dump_lacks_them():
    [record] = stuck(NODE, with_status(WEB, replicas=2, readyReplicas=1)).values()
    assert "1 of 2 pods are ready" in record["text"]


@pytest.mark.parametrize("has_object", [True, False])
def test_pods_that_a_kubelet_rejected_lead_to_the_node_name(has_object):
    web = workload("Deployment", "web", replicas=1, pod_spec={"nodeName": "a"})
    pods = [each | {"status": OUT_OF_CPU} for each in pods_of(web, "a", "a", "a")]
    [record] = stuck(NODE, *[observed(web)] * has_object, *pods).values()
    assert (record["stage"], counts(record)) == ("Node", [1, 0, 0, 0])
    assert all(
        word in record["text"] for word in ("3 pods", "OutOfcpu", "nodeName", "enough resource")
    )


def test_a_dump_that_caught_the_next_doomed_pod_still_blames_the_node_name():
    web = workload("Deployment", "web", replicas=1, pod_spec={"nodeName": "a"})
    rejected, next_one = pods_of(web, "a", "a")
    pods = rejected | {"status": OUT_OF_CPU}, next_one | {"status": {"phase": "Pending"}}
    assert stages(NODE, observed(web), *pods) == {"Deployment default/web": "Node"}


@pytest.mark.parametrize("has_object", [True, False])
def test_a_stateful_set_waits_for_its_pod_on_a_dead_node(has_object):
    first, second = pods_of(DB, "a", "dead")
    objects = [*[observed(DB)] * has_object, first, with_metadata(second, deletionTimestamp=LATER)]
    [record] = stuck(NODE, DEAD, *objects).values()
    assert (record["stage"], counts(record)) == ("Node", [2, 1, 1, 1])
    assert "db-1 is stuck Terminating on dead" in record["text"]


def test_a_deployment_that_has_replaced_its_pod_on_a_dead_node_is_not_stuck():
    *pods, old = pods_of(WEB, "a", "a", "dead")
    assert (
        stuck(NODE, DEAD, observed(WEB), *pods, with_metadata(old, deletionTimestamp=LATER)) == {}
    )


@pytest.mark.parametrize(("sibling_made", "is_stuck"), [(CREATED, True), (LATER, False)])
def test_an_operators_pod_on_a_dead_node_is_stuck_until_a_newer_one_comes(sibling_made, is_stuck):
    owner = {"apiVersion": "example.com/v1", "kind": "Database", "name": "pg", "controller": True}
    live, lost = (
        observed(pod(f"pg-{n}", on=n, metadata={"ownerReferences": [owner]})) for n in ("a", "dead")
    )
    pods = (
        with_metadata(live, creationTimestamp=sibling_made),
        with_metadata(lost, deletionTimestamp=LATER),
    )
    assert stages(NODE, DEAD, *pods) == ({"Database default/pg": "Node"} if is_stuck else {})


def test_a_workload_whose_pods_were_refused_is_not_said_to_be_missing_them():
    report = report_of(NODE, observed(DB), event("StatefulSet", "db", "FailedCreate", DENIED))
    assert ([each["stage"] for each in report["stuck"]], report["notices"]) == (["Admission"], [])


def test_a_pod_on_a_dead_node_is_not_ready_whatever_it_last_reported():
    [record] = stuck(NODE, DEAD, *dumped(WEB, "a", "dead")).values()
    assert (record["stage"], counts(record)) == ("Node", [2, 2, 2, 1])


def test_a_pod_that_is_long_past_its_grace_period_holds_up_its_stateful_set():
    first, second = pods_of(DB, "a", "a")
    late = with_metadata(second, deletionTimestamp=CREATED)
    assert "finalizer" in stuck(NODE, observed(DB), first, late)["StatefulSet default/db"]["text"]


@pytest.mark.parametrize(
    ("name", "is_typo"),
    [
        ("default-schedular", True),
        ("Default-Scheduler", True),
        ("default", True),
        ("kube-scheduler", True),
        ("volcanoo", True),
        ("volcano", False),
        ("my-scheduler", False),
        ("default-scheduler-v2", False),
    ],
)
def test_a_schedulers_name_is_a_typo_only_if_it_is_near_one_that_is_at_work(name, is_typo):
    placed = observed(pod("placed", on="a", schedulerName="volcano"))
    [record] = stuck(NODE, placed, observed(pod("waits", schedulerName=name))).values()
    [stop] = record["stops"]
    assert (stop["stage"], "typo" in stop["text"], not stop["uncertain"]) == (
        "OtherScheduler",
        is_typo,
        is_typo,
    )


def test_another_schedulers_pod_gets_its_own_words_and_the_default_filters():
    said = {
        "type": "PodScheduled",
        "status": "False",
        "reason": "Unschedulable",
        "message": "gang is short",
    }
    waits = observed(pod("waits", 9, schedulerName="volcano", status={"conditions": [said]}))
    report = report_of(NODE, waits, pod="waits")
    assert all(
        words in report["stuck"][0]["text"] for words in ("gang is short", "too small for 9 cpu")
    )
    [decision] = report["decisions"]
    assert (decision["waitsFor"], decision["nodes"][0]["total"]) == ("volcano", None)
    assert (report["pending"], report["summary"]["pending"]) == ([], 0)


def test_an_init_containers_trouble_is_named_before_those_that_wait_for_it():
    status = waiting("PodInitializing") | waiting("CrashLoopBackOff", "initContainerStatuses")
    [record] = stuck(NODE, observed(pod("web", on="a", status=status))).values()
    assert (record["stage"], "CrashLoopBackOff" in record["text"]) == ("Container", True)


def test_a_stateful_set_behind_a_crashing_pod_stops_at_that_container():
    [first] = pods_of(DB, "a")
    found = stages(NODE, observed(DB), first | {"status": waiting("CrashLoopBackOff")})
    assert found == {"StatefulSet default/db": "Container"}


@pytest.mark.parametrize(
    ("selector", "is_told"), [({}, True), ({"kubernetes.io/os": "windows"}, False)]
)
def test_a_pod_with_no_os_selector_on_a_windows_node_is_pointed_out(selector, is_told):
    failing = observed(pod("old", on="win", status=waiting("ErrImagePull"), nodeSelector=selector))
    found = stuck(NODE, WINDOWS, failing, pod("new", 8, nodeSelector=selector))
    told = [name for name, each in found.items() if "no OS selector" in each["text"]]
    assert sorted(told) == ["Pod default/new", "Pod default/old"] * is_told


def test_a_pod_whose_volume_cannot_be_made_is_stuck_though_it_fits():
    late = thing("StorageClass", "late", provisioner="d", volumeBindingMode="WaitForFirstConsumer")
    spec = {
        "storageClassName": "late",
        "accessModes": ["ReadWriteOnce"],
        "resources": {"requests": {"storage": "1Gi"}},
    }
    volumes = [{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}]
    objects = [late, thing("PersistentVolumeClaim", "data", spec=spec), pod("db", volumes=volumes)]
    failure = event(
        "PersistentVolumeClaim", "data", "ProvisioningFailed", "failed to provision volume"
    )
    [record] = stuck(NODE, *map(observed, objects), failure).values()
    assert (counts(record), "ProvisioningFailed" in record["text"]) == ([1, 1, 0, 0], True)


def test_a_pod_that_no_pool_would_take_stops_at_the_autoscaler():
    pools = scenario(nodePools=[{"name": "small", "max": 2, "size": {"cpu": 1, "memory": "1Gi"}}])
    assert stages(NODE, pod("large", 9), pools) == {"Pod default/large": "Autoscaler"}


def test_what_a_change_adds_to_a_stuck_workload_is_not_already_stuck():
    large = workload("Deployment", "large", 9, replicas=1)
    more = scenario({"scale": {"kind": "Deployment", "name": "large", "replicas": 2}})
    found = [stuck(NODE, *dumped(large, None), *change) for change in ([], [large], [more])]
    assert [each["Deployment default/large"]["alreadyStuck"] for each in found] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"on": "a", "status": waiting("ImagePullBackOff")}, "ImagePullBackOff"),
        ({"on": "a", "status": {"phase": "Running"}}, "Scheduling is done"),
        ({"on": "a", "status": {"phase": "Succeeded"}}, "finished on a"),
        ({"on": "a", "status": OUT_OF_CPU}, "OutOfcpu"),
        ({"on": "gone", "status": {"phase": "Running"}}, "not in the input"),
        ({"on": "dead", "metadata": {"deletionTimestamp": LATER}}, "stuck Terminating"),
        ({"metadata": {"deletionTimestamp": LATER}}, "deleted before"),
        ({"schedulerName": "volcano"}, "volcano"),
    ],
)
def test_any_pod_in_the_input_can_be_asked_about(fields, words):
    assert words in report_of(NODE, DEAD, observed(pod("web", **fields)), pod="web")["pod"]["text"]


@pytest.mark.parametrize(
    "name", ["web", "default/web", "deploy/web", "deployments.apps/web", "Deployment/default/web"]
)
def test_a_workload_is_named_as_kubectl_would_take_it(name):
    report = report_of(NODE, WEB, DB, workload=name)
    assert (counts(report["workload"]), report["workload"]["stage"]) == ([2, 2, 2, 2], None)
    assert {each["workload"] for each in report["decisions"]} == {"Deployment default/web"}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("db", "write Job/default/db or StatefulSet/default/db"),
        ("sts/web", "did you mean Deployment/default/web"),
        ("wbe", "did you mean web"),
        ("a/b/c/web", "no workload is named"),
    ],
)
def test_a_name_that_does_not_tell_which_workload_is_refused(name, words):
    with pytest.raises(InputError, match=words):
        report_of(NODE, WEB, DB, workload("Job", "db"), workload=name)
