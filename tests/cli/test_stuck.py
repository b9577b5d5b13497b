"""What `explain` and `check` make of workloads that stop outside the scheduler."""

import json

import pytest

from tests.analysis.test_queues import NODES, job, queues
from tests.analysis.test_stuck import DENIED, NODE, WEB, waiting, with_metadata, with_status
from tests.builders import (
    budget,
    container,
    dumped,
    observed,
    pod,
    pods_of,
    scenario,
    thing,
    workload,
)

FAILURE = {"type": "ReplicaFailure", "status": "True", "reason": "FailedCreate", "message": DENIED}
REFUSED = [NODE, with_status(WEB, replicas=1, conditions=[FAILURE]), *pods_of(WEB, "a")]
BUMPED = workload(
    "Deployment",
    "web",
    replicas=2,
    pod_spec={"containers": [container("100m", "64Mi", image="app:2")]},
)


def said(result):
    return " ".join(result.stdout.split())


def test_what_is_stuck_leads_the_output_and_fails_explain(run):
    result = run("explain", dump=REFUSED)
    assert (result.exit_code, "No pod in the input" in result.stdout) == (1, False)
    assert said(result).startswith("Deployment default/web Stuck at Admission 2 wanted, 1 created")


def test_a_container_that_does_not_start_is_told_but_fails_nothing(run):
    result = run(
        "explain", dump=[NODE, observed(pod("web", on="a", status=waiting("ErrImagePull")))]
    )
    assert (result.exit_code, "Stuck at Container" in result.stdout) == (0, True)


def test_asking_about_one_workload_still_mentions_the_others(run):
    result = run("explain --workload other", workload("Deployment", "other"), dump=REFUSED)
    assert said(result).startswith("Deployment default/other Not stuck 1 wanted")
    assert (result.exit_code, "Elsewhere: default/web is stuck" in result.stdout) == (1, True)


@pytest.mark.parametrize(
    "change", [[], [WEB], [scenario({"apply": [WEB]})], [workload("Deployment", "other")]]
)
def test_check_reports_and_forgives_what_was_stuck_in_the_dump(run, change):
    found = json.loads(run("check -o json", *change, dump=REFUSED).stdout)
    assert [(each["name"], each["created"], each["alreadyStuck"]) for each in found["stuck"]] == [
        ("default/web", 1, True)
    ]
    assert (found["result"], "default/web was already stuck" in found["text"]) == ("Passed", True)


@pytest.mark.parametrize("output", ["text", "markdown", "junit"])
def test_every_format_says_why_it_was_stuck(run, output):
    assert "guard.example.com" in run(f"check -o {output}", dump=REFUSED).stdout


def test_more_pods_that_a_webhook_would_refuse_fail(run):
    more = workload("Deployment", "web", replicas=3)
    assert run("check", more, dump=REFUSED).exit_code == 1


def test_a_new_template_may_or_may_not_satisfy_the_webhook(run):
    result = run("check", BUMPED, dump=REFUSED)
    assert (result.exit_code, "may refuse the new pods as well" in said(result)) == (3, True)


@pytest.mark.parametrize(
    ("scheduler", "options", "code"),
    [("volcano", "", 3), ("volcano", "--waive OtherScheduler", 0), ("default-schedular", "", 1)],
)
@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet"])
def test_new_pods_of_another_scheduler_are_in_doubt_unless_it_is_a_typo(
    run, kind, scheduler, options, code
):
    change = workload(kind, "new", replicas=2, pod_spec={"schedulerName": scheduler})
    assert run(f"check {options}", change, dump=[NODE]).exit_code == code


def test_another_schedulers_pods_in_the_dump_decide_no_gate(run):
    dump = [NODE, observed(pod("waits", schedulerName="volcano"))]
    assert run("check", WEB, dump=dump).exit_code == 0


def test_a_workload_that_the_dump_has_no_pod_of_matters_only_if_something_moves(run):
    dump = [NODE, observed(workload("Deployment", "absent", replicas=1))]
    assert [run("check", *change, dump=dump).exit_code for change in ([], [WEB])] == [0, 3]


def test_a_bare_pod_that_its_kubelet_would_reject_fails(run):
    result = run("check", pod("large", 9, on="a"), dump=[NODE])
    assert (result.exit_code, "OutOfcpu" in result.stdout) == (1, True)


def test_a_bare_pod_that_a_quota_would_refuse_fails(run):
    quota = observed(thing("ResourceQuota", "team", spec={"hard": {"requests.cpu": 1}}))
    result = run("check", pod("large", 2), dump=[NODE, quota])
    assert (result.exit_code, "quota default/team" in said(result)) == (1, True)


@pytest.mark.parametrize(
    ("jobs", "code"),
    [
        pytest.param([job()], 0, id="fits"),
        pytest.param([job(5)], 1, id="never admitted"),
        pytest.param(
            [job(pod_spec={"nodeSelector": {"disk": "none"}})], 1, id="admitted to no node"
        ),
        pytest.param([job(4, name) for name in "abc"], 3, id="they would take turns"),
    ],
)
def test_a_queued_job_is_judged_as_it_would_run(run, jobs, code):
    assert run("check", *jobs, dump=[*NODES, *queues()]).exit_code == code


def test_a_certain_failure_outweighs_one_that_rests_on_an_operator(run):
    owner = {
        "apiVersion": "postgresql.cnpg.io/v1",
        "kind": "Cluster",
        "name": "pg",
        "controller": True,
    }
    primary = pod("pg-1", on="a", labels={"app": "pg"}, status={"phase": "Running"})
    dump = [
        NODE,
        *NODES,
        observed(with_metadata(primary, ownerReferences=[owner])),
        observed(budget("pg", minAvailable=1)),
    ]
    drain = scenario({"drain": {"nodes": ["a"]}})
    assert "rests on what an operator might do" in said(run("check", drain, dump=dump))
    changes = ([drain], [drain, workload("Deployment", "huge", 99)])
    assert [run("check", *change, dump=dump).exit_code for change in changes] == [3, 1]


def test_an_image_bump_passes_under_a_quota_an_autoscaler_and_a_sidecar_injector(run):
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}
    cluster = [
        thing("Namespace", "default", {"istio-injection": "enabled"}),
        thing("ResourceQuota", "team", spec={"hard": {"requests.cpu": 1}}),
        thing(
            "HorizontalPodAutoscaler",
            "web",
            spec={"scaleTargetRef": target, "minReplicas": 2, "maxReplicas": 9},
        ),
    ]
    dump = [
        NODE,
        *map(observed, cluster),
        *dumped(WEB, "a", "a", added=[container("200m", name="istio-proxy")]),
    ]
    found = json.loads(run("check -o json", BUMPED, dump=dump).stdout)
    assert (found["result"], found["workloads"][0]["changes"]) == ("Passed", ["image"])
    # Four pods would fit the quota, but for their sidecars.
    four = BUMPED | {"spec": BUMPED["spec"] | {"replicas": 4}}
    assert run("check", four, dump=dump).exit_code == 1
