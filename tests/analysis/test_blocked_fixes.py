import pytest

from schedviz.analysis.fixes.blocked import Unblocker
from tests.builders import (
    avoiding,
    budget,
    dumped,
    finished_run_of,
    node,
    observed,
    pod,
    report_of,
    scenario,
    thing,
    workload,
)

DRAIN = scenario({"drain": {"nodes": ["a"]}})
PDB = "PodDisruptionBudget default/web"
UNREACHABLE = {"conditions": [{"type": "Ready", "status": "Unknown"}]}


def web(*nodes, kind="Deployment", name="web", ready=True, **spec):
    return dumped(workload(kind, name, replicas=len(nodes), **spec), *nodes, ready=ready)


def quota(**hard):
    return observed(thing("ResourceQuota", "team", spec={"hard": hard}))


def step_fixes(*objects):
    """Of the first step. Each is checked as a user would, by adding it to the input."""
    step = report_of(*objects, fixes=True, brief=True)["steps"][0]
    assert step["status"] == "Blocked"
    for fix in step["fixes"]:
        assert report_of(*objects, fix["scenario"], brief=True)["steps"][-1]["status"] == "Done"
    return step["fixes"] or step["fixesTried"]


def stuck_fixes(*objects):
    [stuck] = report_of(*objects, fixes=True, brief=True)["stuck"]
    for fix in stuck["fixes"]:
        assert not report_of(*objects, fix["scenario"], brief=True)["stuck"]
    return stuck["fixes"] or stuck["fixesTried"]


def texts(fixes):
    return [each["text"] for each in fixes]


@pytest.mark.parametrize(
    ("objects", "expected"),
    [
        (
            [*web("a", "b", ready=False), budget("web", maxUnavailable=1)],
            [f"Set unhealthyPodEvictionPolicy: AlwaysAllow on {PDB}."],
        ),
        (
            [*web("a", "b"), budget("web", maxUnavailable=0)],
            [f"Let {PDB} allow one eviction, with maxUnavailable 1 in place of 0."],
        ),
        (
            [*web("a", "b"), budget("web", minAvailable="100%")],
            [f"Let {PDB} allow one eviction, with maxUnavailable 1 in place of minAvailable 100%."],
        ),
        (
            [*web("a"), budget("web", minAvailable=1)],
            [
                "Scale Deployment default/web from 1 to 2 replicas.",
                f"Let {PDB} allow one eviction, with maxUnavailable 1 in place of minAvailable 1.",
            ],
        ),
        (
            [
                *dumped(workload("Job", "web", parallelism=2), "a", "b"),
                budget("web", maxUnavailable=1),
            ],
            [f"Give {PDB} a number of pods, with minAvailable 1 in place of maxUnavailable 1."],
        ),
        (
            [observed(pod("bare", on="a"))],
            ["Drain with --force, which deletes default/bare for good."],
        ),
    ],
)
def test_a_blocked_drain_gets_the_fix_for_its_cause(objects, expected):
    assert texts(step_fixes(node("a"), node("b"), *objects, DRAIN)) == expected


def test_the_only_replica_gets_a_second_before_its_budget_is_loosened():
    first, last = step_fixes(
        node("a"), node("b"), *web("a"), budget("web", maxUnavailable=0), DRAIN
    )
    assert first["text"].startswith("Scale Deployment default/web from 1 to 2 replicas, and let")
    assert [first["harm"]["level"], last["harm"]["level"]] == ["Evictions", "Outage"]
    assert first["changes"][-1]["command"].startswith("kubectl drain a --ignore-daemonsets")


def test_one_more_replica_goes_through_the_autoscaler():
    target = {"kind": "Deployment", "name": "web"}
    bounds = {"scaleTargetRef": target, "minReplicas": 1, "maxReplicas": 1}
    scaler = observed(thing("HorizontalPodAutoscaler", "web", spec=bounds))
    objects = [node("a"), node("b"), *web("a"), scaler, budget("web", minAvailable=1), DRAIN]
    patch = step_fixes(*objects)[0]["scenario"]["steps"][0]["patch"]
    assert patch["kind"] == "HorizontalPodAutoscaler"
    assert patch["merge"] == {"spec": {"minReplicas": 2, "maxReplicas": 2}}


def test_a_budget_over_a_namespace_leaves_out_the_pods_that_have_their_own():
    wide = thing("PodDisruptionBudget", "all", spec={"selector": {}, "maxUnavailable": 1})
    pods = [*web("a", "b"), *web("b", "b", name="api")]
    fixes = step_fixes(node("a"), node("b"), *pods, budget("web", maxUnavailable=1), wide, DRAIN)
    assert texts(fixes) == [
        "Leave the pods with app=web out of PodDisruptionBudget default/all, as web covers them.",
        f"Delete {PDB}, as all covers all its pods.",
    ]


def test_a_replacement_that_is_pending_gets_room():
    objects = [node("a", 2), node("b", 1), *web("a", "a", "b", cpu="1")]
    first = step_fixes(*objects, budget("web", maxUnavailable=1), DRAIN)[0]
    assert first["text"] == "Add 1 node like b."
    assert not first["harm"]["madePending"]


def test_a_dead_node_is_marked_out_of_service():
    dead = observed(node("a", status=UNREACHABLE))
    fixes = step_fixes(dead, observed(node("b")), *web("a", kind="StatefulSet"), DRAIN)
    assert texts(fixes) == ["Mark a as out of service."]
    assert "really off" in fixes[0]["caution"]


def test_every_blocker_on_every_node_is_listed_and_fixed():
    objects = [
        *(node(name) for name in "abcd"),
        *web("a", "d"),
        budget("web", maxUnavailable=0),
        *web("b", "d", name="api", ready=False),
        budget("api", maxUnavailable=1),
        observed(pod("bare", on="c")),
        scenario({"drain": {"nodes": ["a", "b", "c"]}}),
    ]
    step = report_of(*objects, brief=True)["steps"][0]
    found = [(each["cause"], each["nodes"]) for each in step["blockers"]]
    assert found == [("BarePod", ["c"]), ("Budget", ["a"]), ("Budget", ["b"])]
    assert all(each["text"] in step["text"] for each in step["blockers"])
    [text] = texts(step_fixes(*objects))
    assert all(words in text for words in ("--force", "maxUnavailable 1", "AlwaysAllow"))


def test_a_budget_that_counts_pods_which_the_input_lacks_gets_no_fix():
    short = observed(budget("web", maxUnavailable=1)) | {"status": {"disruptionsAllowed": 0}}
    [tried] = step_fixes(node("a"), node("b"), *web("a", "b"), short, DRAIN)
    assert "going by its status" in tried


def test_a_drain_whose_node_a_later_step_takes_away_is_fixed_in_its_place():
    objects = [node("a"), node("b"), *web("a", "b"), budget("web", maxUnavailable=0)]
    later = scenario({"fail": {"nodes": ["a"]}})
    [fix] = report_of(*objects, DRAIN, later, fixes=True)["steps"][0]["fixes"]
    assert fix["afterStep"] == 1
    steps = report_of(*objects, DRAIN, fix["scenario"], later)["steps"]
    assert [each["status"] for each in steps] == ["Blocked", "Done", "Done", "Done"]


def test_a_step_that_has_yet_to_be_taken_gets_room_for_what_it_strands():
    run = finished_run_of(node("a"), node("b"), *web("a", "b", pod_spec=avoiding("web")))
    [fix] = Unblocker(run).for_step({"fail": {"selector": "kubernetes.io/hostname=a"}})["fixes"]
    assert [*map(list, fix["scenario"]["steps"])] == [["addNodes"], ["fail"]]
    assert fix["effects"]["outcome"] == "That leaves no pod Pending."


def test_a_quota_is_raised_by_what_the_workload_lacks():
    wanted = workload("Deployment", "web", "500m", replicas=5)
    fixes = stuck_fixes(node("a"), quota(**{"requests.cpu": "1", "pods": "3"}), wanted)
    assert texts(fixes) == [
        "Raise pods from 3 to 5 and requests.cpu from 1 to 2.5 in quota default/team."
    ]


@pytest.mark.parametrize(
    ("limit", "refused"),
    [("pods", pod("p")), ("count/deployments.apps", workload("Deployment", "w"))],
)
def test_an_object_that_a_quota_refused_is_applied_again(limit, refused):
    assert texts(stuck_fixes(node("a"), quota(**{limit: "0"}), refused)) == [
        f"Raise {limit} from 0 to 1 in quota default/team."
    ]


def test_a_daemon_sets_rollout_is_let_past_a_dead_node():
    nodes = [observed(node("a", status=UNREACHABLE)), observed(node("b"))]
    restart = scenario({"restart": {"kind": "DaemonSet", "name": "agent"}})
    objects = [*nodes, *dumped(workload("DaemonSet", "agent"), "a", "b"), restart]
    fixes = report_of(*objects, fixes=True)["steps"][0]["fixes"]
    [fix] = [each for each in fixes if each["kinds"] == ["rollout"]]
    assert "maxUnavailable: 2" in fix["text"]
    assert fix["harm"]["restarted"] == ["default/agent-1"]


def test_a_rollout_that_a_quota_blocks_gets_more_quota_or_no_surge():
    restart = scenario({"restart": {"kind": "Deployment", "name": "web"}})
    assert texts(step_fixes(node("a"), *web("a", "a"), quota(pods="2"), restart)) == [
        "Raise pods from 2 to 3 in quota default/team.",
        "Let the rollout stop an old pod first, with maxSurge: 0 and maxUnavailable: 1.",
    ]


def test_a_restart_that_the_dump_caught_under_a_full_quota_gets_them_too():
    deployment, *pods, old = web("a", "a")
    owner = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web", "controller": True}
    old["metadata"]["ownerReferences"] = [owner]
    old["spec"] |= {"replicas": 2, "template": deployment["spec"]["template"]}
    message = 'pods "web-new-x" is forbidden: exceeded quota: team, requested: pods=1'
    failure = {"type": "ReplicaFailure", "status": "True", "reason": "FailedCreate"}
    new = old | {
        "metadata": old["metadata"] | {"name": "web-new"},
        "spec": old["spec"] | {"replicas": 1},
        "status": {"replicas": 0, "conditions": [failure | {"message": message}]},
    }
    fixes = stuck_fixes(observed(node("a")), quota(pods="2"), deployment, *pods, old, new)
    assert [each["kinds"] for each in fixes] == [["quota"], ["rollout"]]
    assert fixes[0]["harm"]["restarts"] == 2


def test_a_rollout_that_waits_for_a_pending_pod_has_its_fixes():
    restart = scenario({"restart": {"kind": "Deployment", "name": "web"}})
    fixes = step_fixes(node("a"), node("b"), *web("a", "b", pod_spec=avoiding("web")), restart)
    assert any("maxUnavailable: 1" in each for each in texts(fixes))


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet"])
def test_a_mistyped_scheduler_is_corrected(kind):
    objects = web(None, kind=kind, pod_spec={"schedulerName": "default-schedular"})
    assert texts(stuck_fixes(node("a"), *objects)) == [
        "Correct its schedulerName from default-schedular to default-scheduler."
    ]
