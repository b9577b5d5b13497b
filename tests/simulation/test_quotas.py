"""ResourceQuota in runs. `test_quota_conformance.py` holds the sums and messages to a real server."""

import pytest

from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import Source
from schedviz.inputs.writing import dumps
from schedviz.kube.errors import QuotaExceeded
from schedviz.kube.objects import ResourceQuota
from schedviz.scheduler.registry import vocabulary
from tests.builders import (
    bundle_of,
    codes,
    container,
    dumped,
    end_of,
    finished_run_of,
    node,
    observed,
    pod,
    pods_of,
    scenario,
    thing,
    workload,
)

NODES = [node("a", cpu=32), node("b", cpu=32)]


def quota(hard, used=None, name="team", **spec):
    written = thing("ResourceQuota", name, spec={"hard": hard, **spec})
    return written if used is None else observed(written) | {"status": {"hard": hard, "used": used}}


def web(replicas, image="app:1", kind="Deployment", name="web", cpu=1, **spec):
    made = workload(kind, name, cpu=cpu, replicas=replicas, **spec)
    made["spec"]["template"]["spec"]["containers"][0]["image"] = image
    return made


def pace(surge, unavailable):
    return {"strategy": {"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}}


def scale(name, replicas):
    return {"scale": {"kind": "Deployment", "name": name, "replicas": replicas}}


def counts(summary):
    return {each["name"].removeprefix("default/"): each["running"] for each in summary.workloads}


def refused(run):
    return [each.object.title for each in run.ended.state.store.quotas.refused]


def test_a_quota_admits_part_of_a_workload():
    summary, _ = end_of(*NODES, quota({"requests.cpu": 8}), web(10, kind="ReplicaSet"))
    [outcome] = summary.workloads
    assert (outcome["status"], outcome["running"]) == ("Blocked", 8)
    assert outcome["text"] == (
        "ReplicaSet default/web has 8 of 10 pods, as quota default/team has no requests.cpu left. "
        'The API server says: pods "web-00009" is forbidden: exceeded quota: team, '
        "requested: requests.cpu=1, used: requests.cpu=8, limited: requests.cpu=8."
    )
    assert "Quota" not in codes(summary)


@pytest.mark.parametrize(
    ("hard", "reason"),
    [
        ({"cpu": "2500m"}, "has 2.5 cpu left, and a pod needs 3"),
        (
            {"cpu": "300m", "memory": 1048576},
            "has 300m cpu and 1Mi memory left, and a pod needs 3 and 64Mi",
        ),
        ({"pods": 0, "cpu": 0, "memory": "1Mi"}, "has no cpu or pods left"),
        ({"limits.cpu": 9}, "needs every container to state limits.cpu, and main does not"),
    ],
)
def test_a_refusal_has_a_plain_reason(hard, reason):
    summary, _ = end_of(*NODES, quota(hard), web(1, cpu=3))
    assert f"as quota default/team {reason}. " in summary.workloads[0]["text"]


def test_a_status_counts_the_pods_that_a_dump_lacks():
    summary, _ = end_of(*NODES, quota({"cpu": 10}, {"cpu": 8}), *dumped(web(2), "a", "b"), web(9))
    assert counts(summary) == {"web": 4}


def test_an_authored_quota_counts_all_that_exists():
    others = [
        pod("away", cpu=1, on="absent"),
        observed(pod("theirs", cpu=1, schedulerName="volcano")),
        observed(pod("done", cpu=1, on="a", status={"phase": "Succeeded"})),
        pod("here", cpu=1, on="a"),
    ]
    assert counts(end_of(*NODES, *others, quota({"cpu": 5}), web(9))[0]) == {"web": 2}
    assert counts(end_of(*NODES, *others, quota({"count/pods": 5}), web(9))[0]) == {"web": 1}


@pytest.mark.parametrize("used", [1, 3])
def test_a_terminating_pod_holds_no_quota_whether_or_not_the_status_still_counts_it(used):
    leaving = pod("leaving", cpu=2, on="a", metadata={"deletionTimestamp": "2026-01-01T00:00:00Z"})
    dump = [
        observed(leaving),
        observed(pod("here", cpu=1, on="a")),
        quota({"cpu": 4}, {"cpu": used}),
    ]
    assert counts(end_of(*NODES, *dump, web(9))[0]) == {"web": 3}


@pytest.mark.parametrize(
    ("surge", "unavailable", "status"), [(1, 0, "Blocked"), (1, 1, "Done"), (0, 1, "Done")]
)
def test_a_rollout_under_a_full_quota_needs_to_give_up_a_pod_first(surge, unavailable, status):
    dump = [*dumped(web(3), "a", "a", "b"), quota({"pods": 3}, {"pods": 3})]
    summary, pods = end_of(*NODES, *dump, web(3, "app:2", **pace(surge, unavailable)))
    [outcome] = summary.workloads
    assert outcome["status"] == status
    images = [each.spec.containers[0].image for each in pods.values()]
    assert images == ["app:2" if status == "Done" else "app:1"] * 3
    if status == "Blocked":
        assert outcome["text"].startswith(
            "The rollout of Deployment default/web is stuck with 0 of 3 pods updated, as quota"
        )


def test_freed_quota_goes_first_to_the_workload_that_lost_it_and_then_to_others():
    start = [
        *NODES,
        quota({"pods": 4}, {"pods": 3}),
        *dumped(web(3), "a", "a", "b"),
        web(3, name="api"),
    ]
    _, pods = end_of(*start, scenario({"drain": {"nodes": ["a"]}}))
    assert sorted(name[:3] for name in pods) == ["api", "web", "web", "web"]
    assert counts(end_of(*start, scenario(scale("web", 1)))[0]) == {"api": 3, "web": 1}


@pytest.mark.parametrize(
    "step",
    [
        {"apply": [quota({"pods": 5})]},
        {
            "patch": {
                "kind": "ResourceQuota",
                "name": "team",
                "merge": {"spec": {"hard": {"pods": 5}}},
            }
        },
        {"delete": {"kind": "ResourceQuota", "name": "team"}},
    ],
)
def test_a_step_lifts_a_quota(step):
    summary, _ = end_of(*NODES, quota({"pods": 2}), web(5), scenario(step))
    assert counts(summary) == {"web": 5}


def test_a_quota_that_a_step_adds_counts_what_the_run_has_made():
    steps = scenario({"apply": [quota({"pods": 4})]}, scale("web", 9))
    summary, _ = end_of(*NODES, web(2), pod("bare"), steps)
    assert counts(summary) == {"web": 3}
    assert summary.steps[-1]["status"] == "Blocked"


@pytest.mark.parametrize("in_a_step", [False, True])
def test_a_bare_pod_past_the_quota_is_not_created(in_a_step):
    pods = [pod("first"), pod("second"), pod("third", schedulerName="volcano")]
    run = finished_run_of(
        *NODES, quota({"pods": 1}), *([scenario({"apply": pods})] if in_a_step else pods)
    )
    assert refused(run) == ["Pod default/second", "Pod default/third"]
    assert [run.ended.state.store.has_pod(f"default/{n}") for n in ("first", "second")] == [
        True,
        False,
    ]


def test_pods_that_exist_are_never_refused_even_when_rescheduled():
    pods = [pod(name, on="a") for name in "pq"]
    _, left = end_of(*NODES, quota({"pods": 1}), *pods, scenario({"reschedule": {}}))
    assert [bool(each.spec.node_name) for each in left.values()] == [True, True]


def test_asking_about_a_pod_charges_nothing():
    state = finished_run_of(*NODES, quota({"cpu": 3}), web(1, cpu=2)).ended.state
    [model] = state.store.pods_on("a", "b")
    for _ in range(2):
        assert isinstance(state.store.refusal_of(model, is_copy=True), QuotaExceeded)
        [row] = state.store.quotas.rows("default", model)
        assert [str(each) for each in row] == ["default/team", "cpu", "2", "3", "2"]


def test_a_fork_has_its_own_usage():
    run = finished_run_of(*NODES, quota({"pods": 3}), web(2))
    fork = run.fork().state.store
    fork.delete_pods(fork.pods_on("a", "b"))
    used = [str(store.quotas.rows("default")[0].used) for store in (fork, run.ended.state.store)]
    assert used == ["0", "2"]


def test_only_a_quota_whose_spec_was_pruned_gets_a_notice():
    summary, pods = end_of(*NODES, observed(thing("ResourceQuota", "team")), web(2))
    assert "Quota" in codes(summary)
    assert len(pods) == 2


@pytest.mark.parametrize(("deadline", "made"), [({}, 3), ({"activeDeadlineSeconds": 60}, 1)])
def test_a_template_s_deadline_decides_its_scope(deadline, made):
    job = workload("Job", "job", pod_spec=deadline, parallelism=3)
    assert len(end_of(*NODES, quota({"pods": 1}, scopes=["Terminating"]), job)[1]) == made


def test_a_patch_of_only_the_deadline_rolls_out():
    merge = {"spec": {"template": {"spec": {"activeDeadlineSeconds": 60}}}}
    patch = {"patch": {"kind": "StatefulSet", "name": "web", "merge": merge}}
    _, pods = end_of(*NODES, web(1, kind="StatefulSet"), scenario(patch))
    assert pods["web-0"].spec.active_deadline_seconds == 60


CLAIM = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "10Gi"}}}
DISKS = thing(
    "StorageClass",
    "gold",
    metadata={"annotations": {"storageclass.kubernetes.io/is-default-class": "true"}},
    provisioner="example.com/disk",
)


@pytest.mark.parametrize("policy", ["OrderedReady", "Parallel"])
@pytest.mark.parametrize(
    ("hard", "claims"),
    [
        ({"persistentvolumeclaims": 2}, 2),
        ({"gold.storageclass.storage.k8s.io/requests.storage": "25Gi"}, 2),
        ({"pods": 2}, 3),
    ],
)
def test_a_stateful_set_stops_at_the_first_claim_or_pod_that_is_refused(policy, hard, claims):
    templates = [{"metadata": {"name": "data"}, "spec": CLAIM}]
    db = web(5, kind="StatefulSet", podManagementPolicy=policy, volumeClaimTemplates=templates)
    state = finished_run_of(*NODES, DISKS, quota(hard), db).ended.state
    [reconciler] = state.workloads.applied
    assert [each.name for each in reconciler.pods()] == ["web-0", "web-1"]
    assert next(iter(hard)) in reconciler.refusal.reason
    assert len(state.snapshot.catalog.of_kind("PersistentVolumeClaim")) == claims


def test_a_pod_whose_ephemeral_claim_is_refused_waits_until_there_is_room():
    volumes = {"volumes": [{"name": "tmp", "ephemeral": {"volumeClaimTemplate": {"spec": CLAIM}}}]}
    start = [
        *NODES,
        DISKS,
        quota({"requests.storage": "15Gi"}),
        web(2, kind="ReplicaSet", pod_spec=volumes),
    ]
    run = finished_run_of(*start)
    assert [each.key for each in run.ended.snapshot.pending()] == ["default/web-00002"]
    assert refused(run) == ["PersistentVolumeClaim default/web-00002-tmp"]
    for step in (
        {"delete": {"kind": "ResourceQuota", "name": "team"}},
        {"apply": [quota({"requests.storage": "20Gi"})]},
    ):
        run = finished_run_of(*start, scenario(step))
        assert (run.ended.snapshot.pending(), refused(run)) == ([], [])


@pytest.mark.parametrize("in_a_step", [False, True])
def test_a_workload_past_its_kind_s_count_is_not_created(in_a_step):
    dump = [
        *pods_of(web(1), "a"),
        quota({"count/deployments.apps": 1}, {"count/deployments.apps": 1}),
    ]
    change = [web(2), web(2, name="api")]
    summary, _ = end_of(*NODES, *dump, *([scenario({"apply": change})] if in_a_step else change))
    assert counts(summary) == {"web": 2, "api": 0}
    assert summary.workloads[1]["text"].startswith(
        "Deployment default/api is not created, as quota default/team has no count/deployments.apps "
        'left. The API server says: deployments.apps "api" is forbidden'
    )


def test_a_rollout_that_gets_no_replica_set_leaves_the_old_pods_alone():
    dump = [*dumped(web(2), "a", "b"), quota({"count/replicasets.apps": 1})]
    summary, pods = end_of(*NODES, *dump, web(2, "app:2", **pace(0, 1)))
    assert "no count/replicasets.apps left" in summary.workloads[0]["text"]
    assert sorted(pods) == ["web-old-0", "web-old-1"]


def test_a_deleted_deployment_frees_its_replica_sets():
    steps = scenario({"delete": {"kind": "Deployment", "name": "web"}})
    start = [*NODES, quota({"count/replicasets.apps": 1}), web(1), web(2, name="api")]
    assert counts(end_of(*start)[0]) == {"web": 1, "api": 0}
    assert counts(end_of(*start, steps)[0]) == {"api": 2}


def test_a_cron_job_needs_room_for_its_job():
    job = workload("Job", "nightly")["spec"]
    cron = thing("CronJob", "nightly", spec={"jobTemplate": {"spec": job}})
    summary, pods = end_of(*NODES, quota({"count/jobs.batch": 0}), cron)
    assert 'jobs.batch "nightly-1" is forbidden' in summary.workloads[0]["text"]
    assert not pods


def caught(made, message='pods "x" is forbidden: exceeded quota: team, requested: pods=1'):
    """A dump with two of the workload's pods, and what its kind records of the others."""
    owner, *rest = dumped(made, "a", "b")
    name = owner["metadata"]["name"]
    owner["status"] = {"replicas": 2, "active": 2}
    if owner["kind"] in ("Deployment", "ReplicaSet"):
        failure = {"type": "ReplicaFailure", "status": "True", "reason": "FailedCreate"}
        owner["status"]["conditions"] = [failure | {"message": message}]
        return [owner, *rest]
    about = {"kind": owner["kind"], "namespace": "default", "name": name}
    event = thing("Event", "e", involvedObject=about, reason="FailedCreate", message=message)
    return [owner, *rest, observed(event | {"type": "Warning"})]


FOUR = [
    web(4),
    web(4, kind="ReplicaSet"),
    web(4, kind="StatefulSet"),
    workload("Job", "web", parallelism=4),
]


@pytest.mark.parametrize("made", FOUR, ids=lambda made: made["kind"])
@pytest.mark.parametrize(
    ("change", "count"),
    [
        ([], 2),
        ([quota({"pods": 9})], 4),
        ([quota({"pods": 4})], 3),
        ([scenario({"apply": [quota({"pods": 9})]})], 4),
        ([scenario({"delete": {"kind": "ResourceQuota", "name": "team"}})], 4),
        ([scenario({"delete": {"kind": "Pod", "name": "other"}})], 3),
    ],
)
def test_a_workload_that_the_dump_caught_refused_goes_on_once_there_is_room(made, change, count):
    dump = [*caught(made), observed(pod("other", on="a")), quota({"pods": 3}, {"pods": 3})]
    summary, pods = end_of(*NODES, *dump, *change)
    assert sum(name.startswith("web") for name in pods) == count
    assert [each["status"] for each in summary.workloads] == ["Blocked"] * (count < 4)
    assert not any(step["status"] != "Done" or "stalled" in step for step in summary.steps)


def test_a_refusal_that_cannot_be_reproduced_stands_until_the_quota_changes():
    dump = [*NODES, *caught(web(4)), quota({"pods": 9}, {"pods": 2})]
    for change in ([], [quota({"pods": 9})], [scenario({"apply": [quota({"pods": 9})]})]):
        assert len(end_of(*dump, *change)[1]) == 2
    assert len(end_of(*dump, scenario({"apply": [quota({"pods": 10})]}))[1]) == 4


def test_a_raised_quota_resumes_no_workload_that_something_else_refused():
    dump = [
        *caught(web(4), 'violates PodSecurity "restricted:latest"'),
        quota({"pods": 2}, {"pods": 2}),
    ]
    assert len(end_of(*NODES, *dump, scenario({"apply": [quota({"pods": 9})]}))[1]) == 2


def test_only_a_step_that_leaves_more_refused_is_blocked():
    steps = [{"apply": [web(4)]}, scale("web", 3), scale("web", 5), {"apply": [pod("bare")]}]
    summary, _ = end_of(*NODES, quota({"pods": 2}), web(4), scenario(*steps))
    assert [each["status"] for each in summary.steps] == ["Done", "Done", "Blocked", "Blocked"]
    assert (
        "Pod default/bare is refused, as quota default/team has no pods left"
        in summary.steps[3]["text"]
    )


@pytest.mark.parametrize("in_a_step", [False, True])
@pytest.mark.parametrize(
    ("secrets", "is_in_doubt"),
    [
        ([thing("Secret", "a")], False),
        ([thing("Secret", "a"), thing("Secret", "b")], True),
        ([thing("Secret", "a"), thing("Secret", "other/b"), thing("ConfigMap", "c")], False),
        ([observed(thing("Secret", "a")), observed(thing("Secret", "b"))], False),
    ],
)
def test_objects_that_are_not_read_get_a_notice_only_if_they_may_not_fit(
    secrets, is_in_doubt, in_a_step
):
    change = [scenario({"apply": [*secrets, web(1)]})] if in_a_step else [*secrets, web(1)]
    summary, _ = end_of(*NODES, quota({"secrets": 5}, {"secrets": 4}), *change)
    assert ("Quota" in codes(summary)) == is_in_doubt


def test_a_load_balancer_is_refused_where_none_is_allowed():
    services = [
        thing("Service", kind.lower(), spec={"type": kind})
        for kind in ("ClusterIP", "LoadBalancer")
    ]
    run = finished_run_of(*NODES, quota({"services.loadbalancers": 0}), *services)
    assert refused(run) == ["Service default/loadbalancer"]


def test_an_absurd_request_is_refused_in_few_words():
    huge = workload("Job", "job", pod_spec={"containers": [container(memory="9e999")]})
    summary, _ = end_of(*NODES, quota({"memory": "1Gi"}), huge)
    assert "has 1Gi memory left, and a pod needs 4Ei." in summary.workloads[0]["text"]


def test_a_template_with_a_deadline_has_the_digest_that_older_snapshots_hold():
    [entry] = bundle_of(workload("Job", "job", pod_spec={"activeDeadlineSeconds": 60})).entries
    assert entry.object.template.metadata.annotations == {"schedviz/pruned": "22458afc7c661b97"}


@pytest.mark.parametrize(
    "written", [quota({"cpu": "1.5"}, {"cpu": 1}, scopes=["NotTerminating"]), quota({}, {})]
)
def test_a_snapshot_keeps_a_quota_whole(written):
    bundle = bundle_of(written)
    text = b"".join(dumps.dump(bundle, vocabulary())).decode()
    [kept] = load([Source("snapshot.json", text)]).of(ResourceQuota)
    assert kept.spec is not None
    assert [kept] == bundle.of(ResourceQuota)


@pytest.mark.parametrize(
    ("of_deployment", "of_set", "made"), [(2**31 - 1, 2**31 - 1, 2), (3, 2**31 - 1, 3)]
)
def test_a_dump_of_an_absurd_scale_is_answered_at_once(of_deployment, of_set, made):
    *objects, replica_set = caught(web(of_deployment))
    owner = {"kind": "Deployment", "name": "web", "controller": True}
    replica_set["metadata"]["ownerReferences"] = [owner]
    replica_set["spec"] |= {"replicas": of_set, "template": objects[0]["spec"]["template"]}
    dump = [*objects, replica_set, quota({"pods": 2}, {"pods": 2})]
    assert len(end_of(*NODES, *dump, quota({"pods": 9}))[1]) == made
