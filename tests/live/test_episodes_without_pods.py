"""The waits of workloads whose pods are not created, from a real run's list of stuck ones."""

import pytest

from schedviz.analysis.report.results import Execution
from schedviz.simulation.dry_run import prepare
from tests.builders import node, thing, workload
from tests.live.waits import Cluster, at, bound, replica, seconds, with_spec

EXCEEDED = (
    'pods "web-1" is forbidden: exceeded quota: team, requested: requests.cpu=2, '
    "used: requests.cpu=3, limited: requests.cpu=4"
)
DENIED = 'admission webhook "policy.example.com" denied the request: no'
WEB = workload("Deployment", "web", 2, replicas=1)


def replica_set(failure=None, since=0, replicas=1):
    owner = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web", "controller": True}
    found = workload("ReplicaSet", "web-5d8", 2, replicas=replicas)
    found["metadata"]["ownerReferences"] = [owner]
    condition = {"type": "ReplicaFailure", "status": "True", "reason": "FailedCreate"}
    condition |= {"message": failure, "lastTransitionTime": at(since).isoformat()}
    return found | {"status": {"conditions": [condition] if failure else []}}


def quota(hard, used):
    hard = {"requests.cpu": hard}
    status = {"hard": hard, "used": {"requests.cpu": used}}
    return thing("ResourceQuota", "team", spec={"hard": hard}, status=status)


def look(cluster, after=0):
    cluster.wait(after)
    execution = Execution(prepare(cluster.state.moment.bundle()))
    list(execution)
    cluster.recorder.found_stuck(execution.summary.stuck, at(cluster.now))


def refused_by(message, *objects):
    cluster = Cluster(node("a"), WEB, replica_set(), *objects)
    look(cluster)
    cluster.put(replica_set(message, since=2), after=2)
    look(cluster, after=3)
    return cluster


def let_through(cluster):
    cluster.put(bound(replica("web-1"), "a"), replica_set(), after=5)
    look(cluster, after=3)


def test_a_quota_that_is_raised():
    cluster = refused_by(EXCEEDED, quota(4, 3))
    cluster.put(quota("4500m", 3))  # Still too little.
    cluster.put(quota(8, 3))
    cluster.put(quota(8, 1))
    let_through(cluster)
    assert cluster.causes[-1][0] == "Quota"
    assert cluster.spans[-1].cause.quotes[0].text == EXCEEDED
    text = "Quota default/team was raised: requests.cpu went from 4500m to 8."
    assert cluster.endings == [("QuotaFreed", text, 7)]
    assert (seconds(cluster.waits[0].ended_at), cluster.episodes[0].pod_count) == (13, 0)


def test_a_quota_of_which_less_is_used():
    cluster = refused_by(EXCEEDED, quota(4, 3))
    cluster.put(quota(4, 2))
    let_through(cluster)
    text = "Less of quota default/team was in use: requests.cpu went from 3 to 2."
    assert cluster.endings == [("QuotaFreed", text, 6)]


def test_room_in_a_quota_is_not_named_if_no_pod_came_of_it():
    cluster = refused_by(EXCEEDED, quota(4, 3))
    cluster.put(with_spec(WEB, replicas=0), replica_set(replicas=0))
    cluster.put(quota(4, 0))
    look(cluster)
    assert cluster.endings == [("OtherChange", "Deployment default/web was scaled from 1 to 0.", 6)]


def test_a_webhook_begins_when_the_cluster_recorded_it_and_its_end_is_not_guessed():
    cluster = refused_by(DENIED)
    cluster.put(thing("LimitRange", "other", spec={"limits": []}))
    let_through(cluster)
    assert cluster.causes == [("Refused at admission", 2, 11)]
    [(kind, text, time)] = cluster.endings
    assert (kind, time) == ("Unknown", None)
    assert "watches no webhooks" in text


def limits(most):
    return thing("LimitRange", "limits", spec={"limits": [{"type": "Container", "max": most}]})


def enforcing(level):
    return thing("Namespace", "default", {"pod-security.kubernetes.io/enforce": level})


@pytest.mark.parametrize(
    ("refusal", "before", "after", "text"),
    [
        (
            "maximum cpu usage per Container is 1, but limit is 2",
            limits({"cpu": 1}),
            limits({"cpu": 4}),
            "LimitRange default/limits was changed.",
        ),
        (
            'violates PodSecurity "restricted:latest": runAsNonRoot != true',
            enforcing("restricted"),
            enforcing("baseline"),
            "Namespace default was changed.",
        ),
    ],
)
def test_a_rule_of_admission_that_is_eased(refusal, before, after, text):
    cluster = refused_by(f'pods "web-1" is forbidden: {refusal}', before)
    cluster.put(after)
    cluster.put(thing("LimitRange", "other/limits", spec={"limits": []}))
    cluster.put(thing("Namespace", "other"))
    let_through(cluster)
    assert cluster.causes[-1][0] == "Refused at admission"
    assert cluster.endings == [("Admitted", text, 6)]


@pytest.mark.parametrize("is_resumed_first", [False, True])
def test_a_job_that_kueue_admits(is_resumed_first):
    job = workload("Job", "train", suspend=True)
    job["metadata"]["labels"] = {"kueue.x-k8s.io/queue-name": "team"}
    owner = {"apiVersion": "batch/v1", "kind": "Job", "name": "train", "controller": True}
    queued = thing("Workload", "job-train", metadata={"ownerReferences": [owner]})
    queued |= {"apiVersion": "kueue.x-k8s.io/v1beta1", "spec": {"queueName": "team"}}
    admitted = queued | {"status": {"conditions": [{"type": "Admitted", "status": "True"}]}}
    cluster = Cluster(node("a"), job, queued)
    look(cluster)
    changes = [admitted, with_spec(job, suspend=False)]
    cluster.put(*(reversed(changes) if is_resumed_first else changes), after=30)
    look(cluster, after=2)
    assert cluster.causes == [("Suspended or queued", 0, 30)]
    assert cluster.endings == [("Admitted", "Kueue admitted it.", 30)]


def test_a_suspended_job_that_is_resumed():
    job = workload("Job", "train", suspend=True)
    cluster = Cluster(node("a"), job)
    look(cluster)
    cluster.put(with_spec(job, suspend=False), after=30)
    look(cluster, after=2)
    assert cluster.causes == [("Suspended or queued", 0, 30)]
    assert cluster.endings == [("Admitted", "Job default/train was resumed.", 30)]


def test_a_controller_gets_a_minute_to_make_its_pods():
    cluster = Cluster(node("a"), with_spec(WEB, paused=True))
    look(cluster)
    look(cluster, after=59)
    assert cluster.episodes == []
    look(cluster, after=1)
    assert cluster.causes == [("Held by its controller", 0, None)]


def test_one_that_is_over_by_the_next_dump_ends_when_it_was_last_seen():
    cluster = refused_by(DENIED)
    cluster.dump(node("a"), after=300)
    look(cluster)
    assert cluster.causes == [("Refused at admission", 2, 5)]
    assert cluster.endings[0][0] == "InGap"
