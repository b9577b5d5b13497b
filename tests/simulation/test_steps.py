import pytest

from schedviz.kube.apiserver.patching import patched
from schedviz.kube.errors import InputError
from schedviz.kube.meta import fingerprint
from schedviz.kube.selectors import describe, parse_selector
from tests.builders import (
    REQUIRED,
    ZONE,
    bundle_of,
    container,
    initial_state_of,
    node,
    observed,
    pod,
    report_of,
    scenario,
    term,
    thing,
)

TAINT = {"key": "spot", "value": "true", "effect": "NoSchedule"}
FULL = [node("a"), pod("old", "4", on="a")]
GATED = pod("p", schedulingGates=[{"name": "one"}, {"name": "two"}])


def patch(name, kind="Pod", **merge):
    return {"patch": {"kind": kind, "name": name, "merge": merge}}


def attempts(*objects):
    return [
        (d["step"], d["outcome"], d["node"], d.get("wokenBy", {}).get("plugin"))
        for d in report_of(*objects, pod="p")["decisions"]
    ]


@pytest.mark.parametrize(
    ("cluster", "step", "placed_on", "plugin", "text"),
    [
        (
            [*FULL, pod("p")],
            {"delete": {"kind": "Pod", "name": "old"}},
            "a",
            "NodeResourcesFit",
            "Deleted Pod default/old.",
        ),
        (
            [*FULL, pod("p")],
            {"apply": [node("b"), thing("Secret", "s")]},
            "b",
            "NodeResourcesFit",
            "Applied Node b.",
        ),
        (
            [*FULL, pod("p")],
            {"addNodes": {"count": 2, "like": "a"}},
            "a-new-1",
            "NodeResourcesFit",
            "Added 2 nodes like a: a-new-1 and a-new-2.",
        ),
        (
            [*FULL, pod("p")],
            patch("a", "Node", status={"allocatable": {"cpu": 5}}),
            "a",
            "NodeResourcesFit",
            "Patched Node a.",
        ),
        (
            [
                node(
                    "a",
                    unschedulable=True,
                    taints=[{"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}],
                ),
                pod("p"),
            ],
            {"uncordon": {"nodes": ["a"]}},
            "a",
            "NodeUnschedulable",
            "Uncordoned a.",
        ),
        (
            [node("a", taints=[TAINT]), pod("p")],
            {"taint": {"nodes": ["a"], "taint": "spot-"}},
            "a",
            "TaintToleration",
            "Removed the taint spot from a.",
        ),
        (
            [node("a", taints=[TAINT]), pod("p")],
            patch("p", spec={"tolerations": [TAINT]}),
            "a",
            "TaintToleration",
            "Patched Pod default/p.",
        ),
        (
            [node("a", labels={ZONE: "z"}), pod("p", nodeSelector={"disk": "ssd"})],
            {"label": {"selector": f"{ZONE} in (y, z)", "labels": {"disk": "ssd", ZONE: None}}},
            "a",
            "NodeAffinity",
            f"Labelled a with disk=ssd and no {ZONE}.",
        ),
        (
            [node("a"), observed(pod("p", "9"))],
            patch("p", spec={"containers": [container("1")]}),
            "a",
            None,
            "Patched Pod default/p, by making it anew, as those fields cannot change.",
        ),
    ],
)
def test_a_step_that_helps_wakes_the_pod_and_one_that_does_not_leaves_it(
    cluster, step, placed_on, plugin, text
):
    steps = scenario({"label": {"nodes": ["a"], "labels": {"idle": "step"}}}, step)
    assert attempts(*cluster, steps) == [
        (0, "Unschedulable", None, None),
        (2, "Scheduled", placed_on, plugin),
    ]
    harm = {"evicted": ["default/old"]} if "delete" in step else {}
    assert report_of(*cluster, steps)["steps"][1] == {"status": "Done", "text": text} | harm


def test_a_gated_pod_is_queued_only_when_its_last_gate_goes():
    lift = [
        patch("p", spec={"schedulingGates": [{"name": name, "$patch": "delete"}]})
        for name in ("one", "two")
    ]
    assert attempts(node("a"), GATED, scenario(*lift)) == [
        (0, "Gated", None, None),
        (2, "Scheduled", "a", "SchedulingGates"),
    ]


@pytest.mark.parametrize("nothing", [None, []])
def test_all_gates_can_go_at_once(nothing):
    assert (
        attempts(node("a"), GATED, scenario(patch("p", spec={"schedulingGates": nothing})))[-1][1]
        == "Scheduled"
    )


def test_what_hints_miss_is_caught_by_the_flush_after_the_last_step():
    repels = pod("old", on="a", affinity={"podAntiAffinity": {REQUIRED: [term("web")]}})
    steps = scenario(
        {"delete": {"kind": "Pod", "name": "old"}},
        {"label": {"nodes": ["a"], "labels": {"a": "b"}}},
    )
    _, last = report_of(node("a"), repels, pod("p", labels={"app": "web"}), steps)["decisions"]
    assert (last["step"], last["attempt"], last["node"], last["wokenBy"]["plugin"]) == (
        2,
        2,
        "a",
        None,
    )


def test_cordons_and_taints_bear_on_later_pods_and_documents_follow_one_another():
    closing = scenario(
        {"cordon": {"nodes": ["a"]}}, {"taint": {"nodes": ["b"], "taint": "spot=true:NoSchedule"}}
    )
    assert attempts(*map(node, "abc"), closing, scenario({"apply": [pod("p")]})) == [
        (3, "Scheduled", "c", None)
    ]


def test_a_no_execute_taint_evicts_all_but_lasting_tolerations():
    tolerations = {"stays": {}, "later": {"tolerationSeconds": 5}, "goes": {"key": "other"}}
    pods = [
        pod(name, on="a", tolerations=[{"key": "x", "operator": "Exists"} | extra])
        for name, extra in tolerations.items()
    ]
    report = report_of(
        node("a"), *pods, scenario({"taint": {"nodes": ["a"], "taint": "x:NoExecute"}})
    )
    assert (
        report["steps"][0]["text"]
        == "Tainted a with x:NoExecute, which evicted default/later and default/goes. Nothing replaces default/later and default/goes."
    )
    assert report["summary"] == {"nodes": 1, "running": 1, "pending": 0}


def test_a_deleted_node_takes_its_pods_and_the_others_stay_where_they_are():
    steps = scenario({"delete": {"kind": "Node", "name": "a"}}, {"apply": [pod("p", "2")]})
    report = report_of(*map(node, "abc"), pod("first"), pod("old", "3", on="b"), steps)
    assert (
        report["steps"][0]["text"]
        == "Deleted Node a, and with it default/first. Nothing replaces default/first."
    )
    assert [(n["name"], n["total"] is None) for n in report["decisions"][1]["nodes"]] == [
        ("b", True),
        ("c", False),
    ]


def test_a_step_on_a_pod_that_the_run_has_evicted():
    urgent = observed(pod("urgent", "4", priority=9))
    steps = scenario(
        patch("old", metadata={"labels": {"a": "b"}}), {"delete": {"kind": "Pod", "name": "old"}}
    )
    assert [step["status"] for step in report_of(*FULL, urgent, steps)["steps"]] == [
        "Blocked",
        "Done",
    ]


def test_steps_keep_nothing_secret():
    leaky = {
        "metadata": {"annotations": {"a": "MARKER"}},
        "spec": {"containers": [container(env=[{"value": "MARKER"}])]},
    }
    applied = pod("q", metadata=leaky["metadata"], **leaky["spec"])
    bundle = bundle_of(
        pod("p"),
        scenario(
            patch("p", **leaky), {"apply": [applied, thing("Secret", "s", data={"a": "MARKER"})]}
        ),
    )
    assert b"MARKER" not in fingerprint(bundle)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (
            {"cordon": {"nodes": ["worker-l"]}},
            'steps[0].cordon.nodes[0]: no Node is named "worker-l"; did you mean worker-1?',
        ),
        (
            {"cordon": {"selector": "disk=sdd"}},
            'cordon.selector: no node matches "disk=sdd"; did you mean disk=ssd?',
        ),
        ({"cordon": {"selector": "disk=a b"}}, "cordon.selector: this is not a label selector"),
        ({"cordon": {"node": "worker-1"}}, "cordon.node: unknown field; did you mean nodes?"),
        (
            {"cordon": {"nodes": ["worker-1"]}, "uncordon": {}},
            "steps[0]: a step has exactly one of apply,",
        ),
        (
            {"reboot": {"nodes": ["worker-1"]}},
            "steps[0].reboot: this is not one of the supported steps",
        ),
        (
            {"taint": {"nodes": ["worker-1"], "taint": "a=b"}},
            "taint.taint: write key=value:NoSchedule",
        ),
        (
            {"taint": {"nodes": ["worker-1"], "taint": "a-"}},
            "taint.taint: no such taint is on worker-1",
        ),
        (
            {"addNodes": {"count": 10_001, "like": "worker-1"}},
            "addNodes.count: 10001 is out of range",
        ),
        ({"delete": {"kind": "Pods", "name": "web"}}, "did you mean Pod?"),
        ({"delete": {"kind": "Pod", "name": "wbe"}}, "did you mean default/web?"),
        (
            {"apply": [pod("q", "lots")]},
            "steps[0].apply[0].spec.containers[0].resources.requests.cpu",
        ),
        (
            {"apply": [pod("q", priorityClassName="gold")]},
            "steps[0].apply: Pod default/q: spec.priorityClassName",
        ),
        (
            patch("web", spec={"containers": [{"image": "x"}]}),
            "patch.merge.spec.containers[0].name: this is needed",
        ),
        (
            patch("web", spec={"priority": "high"}),
            "patch.merge.spec.priority: expected a whole number",
        ),
        (patch("web", metadata={"name": "other"}), "a patch cannot change the name"),
    ],
)
def test_a_faulty_step_is_named_before_the_run_starts(step, message):
    with pytest.raises(InputError, match=r"^input\.yaml:\d+: Scenario: ") as caught:
        initial_state_of(node("worker-1", labels={"disk": "ssd"}), pod("web"), scenario(step))
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([{"cordon": {"nodes": ["a"]}}] * 600, "1,200 steps, past the limit of 1,000"),
        ([{"addNodes": {"count": 6000, "like": "a"}}], "12,000 nodes, past the limit of 10,000"),
    ],
)
def test_limits_hold_across_scenarios(steps, message):
    with pytest.raises(InputError, match=message):
        initial_state_of(node("a"), scenario(*steps), scenario(*steps))


@pytest.mark.parametrize(
    ("patch", "result"),
    [
        (
            {"a": None, "b": {"c": 1}},
            {"b": {"c": 1}, "containers": [{"name": "x", "image": "1"}], "taints": [1]},
        ),
        (
            {"containers": [{"name": "x", "cpu": 2}, {"name": "y"}], "taints": [2]},
            {
                "a": 1,
                "containers": [{"name": "x", "image": "1", "cpu": 2}, {"name": "y"}],
                "taints": [2],
            },
        ),
        (
            {"containers": [{"$patch": "replace"}, {"name": "y"}]},
            {"a": 1, "containers": [{"name": "y"}], "taints": [1]},
        ),
        ({"$patch": "replace", "z": 1}, {"z": 1}),
    ],
)
def test_strategic_merge(patch, result):
    assert (
        patched({"a": 1, "containers": [{"name": "x", "image": "1"}], "taints": [1]}, patch)
        == result
    )


def test_selectors_are_read_as_kubectl_writes_them():
    assert (
        describe(parse_selector("a==1, b != 2,c in (3, 4),d notin (5,6),e,!f"))
        == "a=1, b!=2, c in (3, 4), d notin (5, 6), e, !f"
    )
