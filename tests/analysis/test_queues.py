"""Jobs and pods that wait in Kueue's queues, in a dump and in a manifest."""

import pytest

from tests.analysis.test_stuck import counts, stuck, with_metadata
from tests.builders import dumped, end_of, node, observed, pod, report_of, thing, workload

QUEUE = {"kueue.x-k8s.io/queue-name": "dev"}
TAINT = {"key": "batch", "effect": "NoSchedule"}
NODES = [
    observed(node("general", 64)),
    observed(node("spot", 8, labels={"pool": "spot"})),
    observed(node("batch", 8, labels={"pool": "batch"}, taints=[TAINT])),
]
SHORT = "couldn't assign flavors to pod set main: insufficient unused quota for cpu in flavor spot"


def kueue(kind, name, version="v1beta1", **fields):
    return observed(thing(kind, name, **fields)) | {"apiVersion": f"kueue.x-k8s.io/{version}"}


def queues(reserved=0, version="v1beta1", **spec):
    def quota(name):
        resources = [{"name": "cpu", "nominalQuota": 4}, {"name": "memory", "nominalQuota": "8Gi"}]
        return {"name": name, "resources": resources}

    group = {"coveredResources": ["cpu", "memory"], "flavors": [quota("spot"), quota("batch")]}
    usage = [{"name": "spot", "resources": [{"name": "cpu", "total": reserved}]}]
    tolerant = {"nodeTaints": [TAINT], "tolerations": [{"key": "batch", "operator": "Exists"}]}
    spec = {"namespaceSelector": {}, "resourceGroups": [group]} | spec
    return [
        kueue("ResourceFlavor", "spot", version, spec={"nodeLabels": {"pool": "spot"}}),
        kueue(
            "ResourceFlavor", "batch", version, spec={"nodeLabels": {"pool": "batch"}} | tolerant
        ),
        kueue("ClusterQueue", "team", version, spec=spec, status={"flavorsReservation": usage}),
        kueue("LocalQueue", "dev", version, spec={"clusterQueue": "team"}),
    ]


def job(cpu=1, name="train", labels=QUEUE, **spec):
    return with_metadata(workload("Job", name, cpu, **{"suspend": True} | spec), labels=labels)


def record_of(kind, name, **status):
    owner = {"apiVersion": "example.com/v1", "kind": kind, "name": name, "controller": True}
    pending = {"type": "QuotaReserved", "status": "False", "reason": "Pending", "message": SHORT}
    metadata = {"ownerReferences": [owner]}
    status = {"conditions": [pending]} | status
    return kueue(
        "Workload", f"{name}-1a2b3", metadata=metadata, spec={"queueName": "dev"}, status=status
    )


@pytest.mark.parametrize("version", ["v1beta1", "v1beta2"])
def test_a_suspended_job_is_shown_against_its_queues_quota(version):
    waits = observed(job(parallelism=3, pod_spec={"nodeSelector": {"pool": "spot"}}))
    [record] = stuck(*NODES, *queues(2, version), waits, record_of("Job", "train")).values()
    [stop] = record["stops"]
    assert (record["stage"], counts(record)) == ("Queue", [3, 0, 0, 0])
    assert "queue dev, which feeds ClusterQueue team" in stop["text"]
    assert "asks for 3 cpu, and flavor spot has 2 of its 4 free" in stop["text"]
    assert [each["text"] for each in stop["quotes"]] == [SHORT]
    assert stop["tables"][0]["rows"][0] == {"cells": ["spot", "cpu", "3", "2", "4"], "ok": False}


def test_pods_gated_by_kueue_name_their_queue():
    gates = [{"name": "kueue.x-k8s.io/admission"}]
    gated = observed(pod("train", 5, labels=QUEUE, schedulingGates=gates))
    [record] = stuck(*NODES, *queues(), gated, record_of("Pod", "train")).values()
    assert record["stage"] == "Queue"
    assert all(words in record["text"] for words in ("queue dev", "allows at most 4", SHORT))


def test_a_job_of_a_kind_that_is_not_read_is_known_by_its_workload():
    requests = [
        {"name": "head", "resources": {"cpu": 2}},
        {"name": "workers", "resources": {"cpu": 6}},
    ]
    found = stuck(*NODES, *queues(), record_of("RayJob", "ray", resourceRequests=requests))
    assert "asks for 8 cpu" in found["RayJob default/ray"]["text"]


def test_a_dump_without_kueues_kinds_still_names_the_queue():
    [record] = stuck(*NODES, observed(job())).values()
    assert "Kueue's queue dev. The input has no LocalQueue." in record["text"]


@pytest.mark.parametrize("suspend", [True, False])
@pytest.mark.parametrize(("reserved", "placed_on"), [(0, "spot"), (4, "batch")])
def test_a_queued_job_runs_on_the_first_flavor_with_room(suspend, reserved, placed_on):
    summary, pods = end_of(*NODES, *queues(reserved), job(parallelism=2, suspend=suspend))
    assert [each.spec.node_name for each in pods.values()] == [placed_on] * 2
    assert (summary.stuck, summary.notices) == ([], [])


def test_a_cron_jobs_queued_job_runs_too():
    template = {"metadata": {"labels": QUEUE}, "spec": job()["spec"]}
    _, pods = end_of(*NODES, *queues(), thing("CronJob", "nightly", spec={"jobTemplate": template}))
    assert [each.spec.node_name for each in pods.values()] == ["spot"]


@pytest.mark.parametrize(
    ("manifest", "spec", "words"),
    [
        (job(5), {}, "asks for 5 cpu, and flavor spot allows at most 4"),
        (job(labels={"kueue.x-k8s.io/queue-name": "dve"}), {}, "did you mean dev"),
        (job(pod_spec={"nodeSelector": {"pool": "gpu"}}), {}, "rules out flavor spot"),
        (job(), {"stopPolicy": "Hold"}, "is stopped"),
        (job(), {"namespaceSelector": None}, "leaves out default"),
    ],
)
def test_a_job_that_kueue_would_never_admit_stops_at_the_queue(manifest, spec, words):
    [record] = stuck(*NODES, *queues(**spec), manifest).values()
    assert (record["stage"], record["created"], words in record["text"]) == ("Queue", 0, True)


@pytest.mark.parametrize("cohort", ["cohort", "cohortName"])
def test_a_job_that_must_borrow_is_judged_with_a_notice(cohort):
    report = report_of(*NODES, *queues(**{cohort: "all"}), job(5))
    assert (report["stuck"], [each["code"] for each in report["notices"]]) == ([], ["Queue"])


@pytest.mark.parametrize("is_admitted", [True, False])
def test_a_queued_jobs_own_manifest_changes_nothing(is_admitted):
    admitted = job(suspend=False, pod_spec={"nodeSelector": {"pool": "spot"}})
    dump = [*NODES, *queues(), *(dumped(admitted, "spot") if is_admitted else [observed(job())])]
    before, after = (report_of(*dump, *change) for change in ([], [job()]))
    assert (after["stuck"], after["decisions"]) == (before["stuck"], [])
