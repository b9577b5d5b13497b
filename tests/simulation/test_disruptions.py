import pytest

from schedviz.kube.errors import InputError
from tests.builders import (
    ZONE,
    avoiding,
    budget,
    codes,
    config,
    dumped,
    end_of,
    initial_state_of,
    node,
    pod,
    pods_of,
    scenario,
    workload,
    zoned,
)

NODES = zoned("a1", "a2", "b1")
WEB, LOGS = workload("Deployment", "web", replicas=2), workload("DaemonSet", "logs")
DRAIN, LOSE_A = {"drain": {"nodes": ["a1"]}}, {"fail": {"selector": f"{ZONE}=zone-a"}}
SIZE = {"cpu": 4, "memory": "8Gi"}


def owned_by(kind, api_version="v1"):
    return {
        "ownerReferences": [
            {"apiVersion": api_version, "kind": kind, "name": "x", "controller": True}
        ]
    }


def test_each_sort_of_pod_meets_its_own_fate_in_a_drain():
    summary, pods = end_of(
        *NODES,
        *pods_of(
            workload("Deployment", "web", pod_spec={"volumes": [{"name": "v", "emptyDir": {}}]}),
            "a1",
        ),
        *pods_of(LOGS, "a1"),
        pod("bare", on="a1"),
        pod("static", on="a1", metadata=owned_by("Node")),
        pod("ray", on="a1", metadata=owned_by("RayCluster", "ray.io/v1")),
        pod("task", on="a1", metadata=owned_by("Workflow", "argoproj.io/v1alpha1")),
        pod("kruise-0", on="a1", metadata=owned_by("StatefulSet", "apps.kruise.io/v1beta1")),
        scenario({"drain": {"nodes": ["a1"], "force": True}}),
    )
    assert {name: found.spec.node_name for name, found in pods.items()} == {
        "logs-0": "a1",
        "static": "a1",
        "web-old-00001": "a2",
        "ray": "b1",
        "kruise-0": "a2",
    }
    assert summary.gone == ["default/bare", "default/task"]
    assert summary.steps[0]["emptyDirLost"] == ["default/web-old-0"]
    assert codes(summary) == ["PodsNotReplaced", "PodsCopied"]


def test_a_bare_pod_blocks_a_drain_and_nothing_is_evicted():
    summary, pods = end_of(*NODES, *pods_of(WEB, "a1"), pod("bare", on="a1"), scenario(DRAIN))
    assert (summary.steps[0]["status"], summary.steps[0]["blockedBy"]) == (
        "Blocked",
        ["default/bare"],
    )
    assert list(pods) == ["web-old-0", "bare"]


def test_a_mirror_pod_goes_only_with_its_node():
    static = pod("static", on="a1", metadata={"annotations": {"kubernetes.io/config.mirror": "x"}})
    steps = [
        DRAIN,
        {"taint": {"nodes": ["a1"], "taint": "x:NoExecute"}},
        {"delete": {"kind": "Pod", "name": "static"}},
    ]
    assert list(end_of(*NODES, static, scenario(*steps))[1]) == ["static"]
    summary, pods = end_of(*NODES, static, scenario(LOSE_A))
    assert (pods, summary.gone) == ({}, [])


@pytest.mark.parametrize(("allowed", "status"), [(None, "Blocked"), (0, "Blocked"), (1, "Done")])
def test_a_budgets_status_has_the_last_word_over_a_dump_that_lacks_pods(allowed, status):
    rule = budget("web", minAvailable=5) | {"status": {"disruptionsAllowed": allowed}}
    summary, _ = end_of(*NODES, *pods_of(WEB, "a1", "a1"), rule, scenario(DRAIN))
    assert summary.steps[0]["status"] == status
    assert ("PodDisruptionBudget default/web allows no disruption" in summary.steps[0]["text"]) == (
        status == "Blocked"
    )


@pytest.mark.parametrize(
    ("policy", "status"), [("IfHealthyBudget", "Blocked"), ("AlwaysAllow", "Done")]
)
def test_a_pod_that_is_not_ready_goes_by_the_budgets_policy(policy, status):
    rule = budget("web", minAvailable=1, unhealthyPodEvictionPolicy=policy)
    summary, _ = end_of(*NODES, *dumped(WEB, "a1", "b1", ready=False), rule, scenario(DRAIN))
    assert summary.steps[0]["status"] == status


def test_a_patched_budget_lets_a_blocked_drain_through():
    relax = {
        "patch": {
            "kind": "PodDisruptionBudget",
            "name": "web",
            "merge": {"spec": {"minAvailable": 1}},
        }
    }
    summary, _ = end_of(
        *NODES,
        *dumped(WEB, "a1", "b1"),
        budget("web", minAvailable=2),
        scenario(DRAIN, relax, DRAIN),
    )
    assert [step["status"] for step in summary.steps] == ["Blocked", "Done", "Done"]


@pytest.mark.parametrize(("nodes", "lowest"), [(("a1", "a2"), 0), (("a1", "b1"), 1)])
def test_an_outage_shows_although_every_pod_is_placed_again(nodes, lowest):
    expect = [{"selector": "app=web", "lowestReady": {"atLeast": 1}}]
    summary, _ = end_of(*NODES, *pods_of(WEB, *nodes), scenario(LOSE_A, expect=expect))
    assert summary.steps[0]["workloads"] == [
        {
            "kind": "Deployment",
            "name": "default/web",
            "readyBefore": 2,
            "lowestReady": lowest,
            "readyAfter": 2,
            "outage": not lowest,
        }
    ]
    assert (summary.pending, summary.expectations[0]["met"]) == ([], bool(lowest))


def test_a_rollout_from_a_manifest_has_its_outage_too():
    recreated = workload("Deployment", "web", "200m", strategy={"type": "Recreate"})
    summary, _ = end_of(*NODES, *dumped(WEB, "a1", "b1"), recreated)
    assert [(each["lowestReady"], each["outage"]) for each in summary.disruptions] == [(0, True)]


def test_scaling_to_nothing_is_no_outage():
    summary, _ = end_of(
        *NODES,
        *pods_of(WEB, "a1"),
        scenario({"scale": {"kind": "Deployment", "name": "web", "replicas": 0}}),
    )
    assert [each["outage"] for each in summary.steps[0]["workloads"]] == [False]


@pytest.mark.parametrize(
    ("expectation", "met", "text"),
    [
        (
            {"selector": "app=web", "running": {"atLeast": 2, "atMost": 2}},
            True,
            "Pods with app=web: 2 running, expected at least 2 and at most 2.",
        ),
        (
            {"selector": "app=web", "running": {"atLeast": 3}},
            False,
            "Pods with app=web: 2 running, expected at least 3.",
        ),
        ({"pending": {"atMost": 0}}, False, "All pods: 1 pending, expected at most 0."),
        (
            {"selector": "app=wbe", "pending": {"atMost": 0}},
            False,
            "Pods with app=wbe: there has never been one; did you mean app=web?",
        ),
        (
            {"namespace": "shop", "running": {"atMost": 5}},
            False,
            "Pods in shop: there has never been one.",
        ),
        (
            {"selector": "app=web", "maxSkew": {"topologyKey": ZONE, "atMost": 1}},
            False,
            "Pods with app=web: a skew of 2 (2 in zone-a and 0 in zone-b), expected at most 1.",
        ),
        (
            {"selector": "app=web", "maxSkew": {"topologyKey": "rack", "atMost": 9}},
            False,
            "Pods with app=web: no node has the label rack.",
        ),
    ],
)
def test_expectations(expectation, met, text):
    summary, _ = end_of(
        *NODES, *pods_of(WEB, "a1", "a2"), pod("big", 9), scenario(expect=[expectation])
    )
    assert summary.expectations == [{"met": met, "text": text}]


def test_new_nodes_need_no_model():
    request = {
        "name": "gpu",
        "count": 3,
        "size": SIZE | {"nvidia.com/gpu": 2},
        "zones": ["x", "y"],
        "labels": {"team": "ml"},
        "taints": ["gpu=true:NoSchedule"],
    }
    tolerant = workload(
        "DaemonSet",
        "driver",
        pod_spec={
            "nodeSelector": {"team": "ml", "kubernetes.io/os": "linux"},
            "tolerations": [{"key": "gpu", "operator": "Exists"}],
        },
    )
    expect = [{"selector": "app=driver", "maxSkew": {"topologyKey": ZONE, "atMost": 1}}]
    summary, pods = end_of(tolerant, LOGS, scenario({"addNodes": request}, expect=expect))
    assert [found.spec.node_name for found in pods.values()] == ["gpu-1", "gpu-2", "gpu-3"]
    assert "2 in x and 1 in y" in summary.expectations[0]["text"]
    assert summary.notices == []


def test_a_daemon_set_known_from_its_pods_goes_to_nodes_like_those_that_it_is_on():
    steps = [{"addNodes": {"like": "a1"}}, {"addNodes": {"like": "b1"}}]
    _, pods = end_of(*NODES, *pods_of(LOGS, "a1", "a2"), scenario(*steps))
    assert [found.spec.node_name for found in pods.values()] == ["a1", "a2", "a1-new-1"]


def test_a_new_nodes_daemon_pods_come_before_the_pods_that_waited_for_it():
    heavy = workload("DaemonSet", "logs", 1)
    summary, _ = end_of(
        node("a"), *dumped(heavy, "a"), pod("big", 4), scenario({"addNodes": {"like": "a"}})
    )
    assert summary.pending == ["default/big"]


@pytest.mark.parametrize(("most", "added", "pending"), [(9, 3, 0), (2, 2, 2)])
def test_a_pool_grows_as_far_as_needed_and_counts_daemon_pods(most, added, pending):
    pools = [{"name": "p", "size": SIZE, "max": most}]
    summary, _ = end_of(
        workload("DaemonSet", "logs", 1),
        workload("Deployment", "web", "1500m", replicas=6),
        scenario(nodePools=pools),
    )
    assert summary.node_pools == [{"name": "p", "added": added, "max": most, "full": added == most}]
    assert (len(summary.pending), summary.notices) == (pending, [])


def test_only_a_pool_that_helps_grows_and_never_in_a_lost_zone():
    web = workload("Deployment", "web", replicas=3, pod_spec=avoiding("web"))
    pools = [
        {"name": "tainted", "size": SIZE, "taints": ["x:NoSchedule"], "max": 9},
        {"name": "general", "selector": ZONE, "max": 9},
    ]
    expect = [{"selector": "app=web", "maxSkew": {"topologyKey": ZONE, "atMost": 0}}]
    summary, _ = end_of(
        *NODES,
        *dumped(web, "a1", "a2", "b1"),
        pod("huge", 99),
        scenario(LOSE_A, nodePools=pools, expect=expect),
    )
    assert [pool["added"] for pool in summary.node_pools] == [0, 2]
    assert (summary.pending, "(3 in zone-b)" in summary.expectations[0]["text"]) == (
        ["default/huge"],
        True,
    )


def test_reschedule_keeps_names_leaves_daemons_and_names_the_scorers_dropped():
    score = {"disabled": [{"name": "*"}], "enabled": [{"name": "NodeResourcesFit"}]}
    args = [{"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}]
    packer = config({"schedulerName": "packer", "plugins": {"score": score}, "pluginConfig": args})
    web = workload("Deployment", "web", 1, replicas=2)
    summary, pods = end_of(
        *NODES,
        *dumped(web, "a2", "b1"),
        *pods_of(LOGS, "b1"),
        packer,
        scenario({"reschedule": {"profile": "packer"}}),
    )
    assert {name: found.spec.node_name for name, found in pods.items()} == {
        "logs-0": "b1",
        "web-old-0": "b1",
        "web-old-1": "b1",
    }
    assert (
        "drops the scorers TaintToleration, NodeAffinity, PodTopologySpread,"
        in summary.steps[0]["text"]
    )
    assert "workloads" not in summary.steps[0]


def test_reschedule_does_not_count_against_a_jobs_backoff_limit():
    job = workload("Job", "job", backoffLimit=0)
    summary, pods = end_of(*NODES, *dumped(job, "a1"), scenario({"reschedule": None}))
    assert (list(pods), summary.workloads) == (["job-0"], [])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (
            {"steps": [{"drain": {"nodes": ["a11"]}}]},
            'steps[0].drain.nodes[0]: no Node is named "a11"; did you mean a1?',
        ),
        ({"steps": [LOSE_A, DRAIN]}, 'steps[1].drain.nodes[0]: no Node is named "a1"'),
        ({"steps": [{"reschedule": {"profile": "packer"}}]}, "there is default-scheduler"),
        ({"steps": [{"reschedule": {"selector": "app=wbe"}}]}, "did you mean app=web?"),
        ({"steps": [{"addNodes": {"count": 2}}]}, "addNodes.size: give a size"),
        ({"steps": [{"addNodes": {"size": SIZE | {"gpu": 1}}}]}, "size.gpu: unknown resource"),
        ({"nodePools": [{"size": SIZE}]}, "nodePools[0]: a pool needs a count"),
        (
            {"nodePools": [{"size": SIZE, "count": 1, "taints": ["spot"]}]},
            'taints[0]: write "spot" as',
        ),
        (
            {"nodePools": [{"size": SIZE, "count": 1, "zones": ["zone a"]}]},
            'zones: "zone a" is not a label value',
        ),
        ({"expect": [{"selector": "app=web"}]}, "expect[0]: an expectation needs one of"),
        ({"expect": [{"running": {"atleast": 1}}]}, "did you mean atLeast?"),
        ({"expects": []}, "did you mean expect?"),
    ],
)
def test_what_a_scenario_gets_wrong_is_named(fields, message):
    with pytest.raises(InputError) as caught:
        initial_state_of(*NODES, *pods_of(WEB, "a1"), scenario() | fields)
    assert message in str(caught.value)
