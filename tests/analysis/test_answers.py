import itertools

import numpy as np
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from schedviz.analysis.explain.answers.constraints import smallest_cover
from schedviz.analysis.explain.answers.typos import is_one_typo
from tests.builders import (
    HOST,
    PREFERRED,
    REQUIRED,
    ZONE,
    avoiding,
    budget,
    config,
    container,
    node,
    pod,
    report_of,
    spread,
    term,
    thing,
    zoned,
)

TAINT = {"key": "team", "value": "ml", "effect": "NoSchedule"}
WEB, OLD, NEW = {"app": "web"}, {"pod-template-hash": "old"}, {"pod-template-hash": "new"}


def last(*objects, **options):
    return report_of(*objects, **options)["decisions"][-1]


def bars(decision, kind):
    [figure] = [each for each in decision["why"]["figures"] if each["kind"] == kind]
    return [(bar["label"], bar["text"], bar["note"]) for bar in figure["bars"]]


def claim(name, volume="", storage_class="", size="1Gi"):
    done = {"annotations": {"pv.kubernetes.io/bind-completed": "yes"}} if volume else None
    spec = {"volumeName": volume, "storageClassName": storage_class}
    return thing(
        "PersistentVolumeClaim",
        name,
        None,
        done,
        spec=spec | {"resources": {"requests": {"storage": size}}},
    )


def using(name):
    return {"volumes": [{"name": "v", "persistentVolumeClaim": {"claimName": name}}]}


def in_zone(name, zone):
    terms = [{"matchExpressions": [{"key": ZONE, "operator": "In", "values": [zone]}]}]
    return thing(
        "PersistentVolume", name, spec={"nodeAffinity": {"required": {"nodeSelectorTerms": terms}}}
    )


@pytest.mark.parametrize(
    ("objects", "cause", "words"),
    [
        (
            [node("a", 2), node("b", 1), pod("p", "3")],
            "Too large (cpu)",
            "too small for 3 cpu, with at most 2 allocatable. Waiting for other pods to leave would not help",
        ),
        (
            [node("a"), node("b"), pod("x", "2", on="a"), pod("y", "2500m", on="b"), pod("p", "3")],
            "Fragmented cpu",
            "3500m cpu is free in all, but spread over 2 nodes, and the roomiest, a, has 2000m free, 1000m short",
        ),
        (
            [node("a"), node("b"), pod("x", "3", on="a"), pod("y", "3", on="b"), pod("p", "3")],
            "Too little cpu",
            "have only 2 cpu free between them",
        ),
        (
            [
                node("a"),
                node("b", 64, taints=[TAINT]),
                pod("x", "3", on="a"),
                pod("y", "62", on="b"),
                pod("p", "3"),
            ],
            "Too little cpu",
            "a has 1 free, 2 short",
        ),
        (
            [
                node("a"),
                pod("p", containers=[container(resources={"limits": {"example.com/gpu": 1}})]),
            ],
            "No example.com/gpu",
            "No node advertises any example.com/gpu",
        ),
        (
            [node("a", taints=[TAINT]), pod("p", tolerations=[TAINT | {"value": "ai"}])],
            "Taint",
            "untolerated taint team=ml:NoSchedule. Its toleration (team=ai, NoSchedule) has the right key, but another value",
        ),
        (
            [node("a", labels={"disk": "hdd"}), pod("p", nodeSelector={"disk": "nvme"})],
            "Node labels",
            "lacks the label disk=nvme. Its nodeSelector asks for that, and the nodes have hdd",
        ),
        (
            [
                node("a"),
                pod(
                    "x",
                    on="a",
                    containers=[container(ports=[{"containerPort": 80, "hostPort": 80}])],
                ),
                pod("p", hostNetwork=True, containers=[container(ports=[{"containerPort": 80}])]),
            ],
            "Host port",
            "held by default/x. With hostNetwork, every containerPort is a host port",
        ),
        (
            [
                node("a"),
                pod("x", on="a", labels=WEB | OLD),
                pod("p", labels=WEB | NEW, **avoiding("web")),
            ],
            "Anti-affinity",
            "keeps it from default/x on a. That is of another revision",
        ),
        (
            [node("a"), pod("x", on="a", **avoiding("web")), pod("p", labels=WEB)],
            "Others' anti-affinity",
            "The rule is that of default/x on a, against any pod with app=web",
        ),
        (
            [node("a"), pod("p", affinity={"podAffinity": {REQUIRED: [term("db")]}})],
            "Pod affinity",
            "has no pod with app=db to meet the pod's affinity. No running pod meets its pod affinity",
        ),
        (
            [
                *zoned("a1", "b1"),
                pod("x", "3500m", on="b1"),
                in_zone("disk", "zone-b"),
                claim("data", "disk"),
                pod("p", "1", **using("data")),
            ],
            "Volume out of reach + Too little cpu",
            "the only node that its volume allows, b1, has less than 1000m cpu free. b1 has 500m free, 500m short",
        ),
        ([node("a"), pod("p", **using("data"))], "Unusable claim", "its claim data does not exist"),
        (
            [node("a"), pod("p", topologySpreadConstraints=[spread("web")])],
            "No label to spread by",
            "No node has that label",
        ),
        (
            [node("a"), pod("p", schedulingGates=[{"name": "quota"}])],
            "Scheduling gate",
            "gate quota",
        ),
    ],
)
def test_a_pending_pod_gets_its_cause_with_names_and_numbers(objects, cause, words):
    decision = last(*objects)
    assert decision["cause"] == cause
    assert words in decision["answer"]
    assert decision["answer"].startswith(decision["why"]["headline"])


def test_constraints_that_add_nothing_are_left_to_the_nearest_misses():
    nodes = [node("a", taints=[TAINT]), node("b", 1), node("c", unschedulable=True)]
    why = last(*nodes, pod("p", "2", nodeSelector={"disk": "ssd"}))["why"]
    assert [(each["cause"], each["nodeCount"]) for each in why["constraints"]] == [
        ("Node labels", 3)
    ]
    assert why["constraints"][0]["fields"][0] == {
        "kind": "Pod",
        "key": "default/p",
        "path": 'spec.nodeSelector["disk"]',
    }
    assert [each["node"] for each in why["nearest"]] == ["b", "a", "c"]
    assert "the node has only 1 in all" in why["nearest"][0]["text"]


def test_of_many_constraints_the_headline_tells_one_and_the_details_count_the_rest():
    firm = [node("a", taints=[TAINT]), node("b", unschedulable=True), node("c"), node("d")]
    busy = [pod("x", on="c", labels=WEB), pod("y", "3", on="d")]
    decision = last(*firm, *busy, pod("p", "2", **avoiding("web")))
    assert (
        decision["why"]["headline"]
        == "No node fits: 1 of the 2 nodes that it may use breaks the pod's anti-affinity to any pod with app=web."
    )
    assert (
        "Of the other 3 nodes, 1 has less than 2 cpu free, 1 has the untolerated taint team=ml:NoSchedule and 1 is cordoned."
        in decision["answer"]
    )
    assert len(decision["why"]["constraints"]) == 4


def test_hundreds_of_different_taints_still_account_for_every_node():
    nodes = [node(f"n{n}", taints=[TAINT | {"value": str(n)}]) for n in range(300)]
    constraints = last(*nodes, pod("p"))["why"]["constraints"]
    assert sum(each["nodeCount"] for each in constraints) == 300
    assert len(constraints) < 15


@seed(1)
@settings(max_examples=150, deadline=None, database=None)
@given(st.lists(st.lists(st.booleans(), min_size=11, max_size=11), max_size=7))
def test_no_cover_is_smaller(rows):
    masks = [np.array(row) for row in rows]

    def union(places):
        return {node for place in places for node in np.flatnonzero(masks[place])}

    found, everything = smallest_cover(masks), union(range(len(masks)))
    assert union(found) == everything
    smaller = itertools.combinations(range(len(masks)), len(found) - 1) if found else ()
    assert all(union(places) != everything for places in smaller)


def test_a_request_is_added_up_from_its_parts():
    sidecar = container("200m", name="proxy", restartPolicy="Always")
    unpack = container(name="unpack", resources={"limits": {"cpu": "3"}})
    runtime = thing("RuntimeClass", "vm", overhead={"podFixed": {"cpu": "250m"}})
    wanting = pod("p", "1", initContainers=[sidecar, unpack], runtimeClassName="vm")
    decision = last(node("a"), pod("x", "1500m", on="a"), runtime, wanting)
    assert bars(decision, "request") == [
        ("sidecar proxy", "200m", ""),
        ("init container unpack", "3000m", "its limit, as it states no request"),
        ("container main", "1000m", "starts after the largest init container"),
        ("runtime overhead", "250m", ""),
        ("The pod", "3450m", ""),
    ]
    assert bars(decision, "room") == [
        ("default/x", "1500m", ""),
        ("Free", "2500m", ""),
        ("This pod", "3450m", "950m short"),
    ]


def test_a_domain_that_counts_but_cannot_be_used_is_marked():
    nodes = [node("a"), node("b"), node("c", taints=[TAINT])]
    running = [pod(f"on-{name}", on=name, labels=WEB | OLD) for name in "ab"]
    decision = last(
        *nodes,
        *running,
        pod("p", labels=WEB | NEW, topologySpreadConstraints=[spread("web", HOST)]),
    )
    assert bars(decision, "domains") == [
        ("c", "0", "counts, but cannot be used"),
        ("a", "1", "one more is too many"),
        ("b", "1", "one more is too many"),
    ]
    assert "c counts as a domain though a taint keeps the pod out" in decision["answer"]
    assert "also counts 2 pods of another revision" in decision["answer"]


@pytest.mark.parametrize(
    ("wanting", "typos"),
    [
        (pod("p", memory="400m"), ["400m of memory is 0.4 bytes; did you mean 400Mi?"]),
        (pod("p", memory="512"), ["512 of memory is 512 bytes; did you mean 512Mi?"]),
        (pod("p", "250"), ["250 of cpu is 250 whole cores; did you mean 250m?"]),
        (
            pod("p", memory="512Gi"),
            ["512Gi of memory is far more than any node has; did you mean 512Mi?"],
        ),
        (pod("p", nodeSelector={"disk": "sdd"}), ["No node has disk=sdd; did you mean ssd?"]),
        (pod("p", nodeSelector={"dsik": "ssd"}), ["No node has a label dsik; did you mean disk?"]),
        (pod("p", **using("dat-0")), ["No claim is named dat-0; did you mean data-0?"]),
        (pod("p", **using("data-1")), []),
        (pod("p", "16", "64Gi", nodeSelector={"disk": "nvme"}), []),
    ],
)
def test_likely_typos_are_pointed_out(wanting, typos):
    decision = last(node("a", labels={"disk": "ssd"}), claim("data-0"), wanting)
    assert decision["why"].get("typos", []) == typos
    assert decision["answer"].endswith(" ".join(typos))


@pytest.mark.parametrize(
    ("written", "is_slip"),
    [
        ("linx", True),
        ("linuxx", True),
        ("lunix", False),
        ("linxu", True),
        ("Linux", True),
        ("inux", True),
        ("linux", False),
        ("lin", False),
    ],
)
def test_one_slip(written, is_slip):
    assert is_one_typo(written, "linux") is is_slip


PREFERS_SSD = {
    "nodeAffinity": {
        PREFERRED: [
            {
                "weight": 5,
                "preference": {"matchExpressions": [{"key": "disk", "operator": "Exists"}]},
            }
        ]
    }
}
HAS_IMAGE = {"images": [{"names": ["app:1"], "sizeBytes": 2**31}]}
PACKING = {
    "pluginConfig": [
        {"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}
    ]
}


@pytest.mark.parametrize(
    ("objects", "plugin", "formula", "words"),
    [
        (
            [node("a"), node("b", labels={"disk": "ssd"}), pod("p", affinity=PREFERS_SSD)],
            "NodeAffinity",
            "100 × 5 ÷ 5 = 100",
            "it prefers disk (weight 5), which a lacks",
        ),
        (
            [node("a"), node("b", status=HAS_IMAGE), pod("x", "2", "4Gi", on="b"), pod("p")],
            "ImageLocality",
            "100 × (1000Mi − 23Mi) ÷ (1000Mi − 23Mi) = 100",
            "b already holds the image app:1 (2Gi). That outweighs the lead of a in NodeResourcesFit (+50)",
        ),
        (
            [
                config(PACKING),
                node("a"),
                node("b"),
                pod("x", "1", "2Gi", on="b"),
                pod("p", "1", "2Gi"),
            ],
            "NodeResourcesFit",
            "(50 × 1 + 50 × 1) ÷ 2 = 50",
            "MostAllocated favours the fuller node",
        ),
        (
            [node("a", taints=[TAINT | {"effect": "PreferNoSchedule"}]), node("b"), pod("p")],
            "TaintToleration",
            "100 − 100 × 0 ÷ 1 = 100",
            "a has the taint team=ml:PreferNoSchedule",
        ),
        (
            [
                node("a"),
                node("b"),
                thing("Service", "web", spec={"selector": WEB}),
                pod("x", on="a", labels=WEB),
                pod("p", labels=WEB),
            ],
            "PodTopologySpread",
            "100 × (3 + 2 − 2) ÷ 3 = 100",
            "spread by default, and a already has 1 pod with app=web",
        ),
        (
            [node("a", 2, taints=[TAINT]), node("b"), pod("p", "1", "2Gi", tolerations=[TAINT])],
            "NodeResourcesFit",
            "(75 × 1 + 75 × 1) ÷ 2 = 75",
            "a toleration only permits a node",
        ),
    ],
)
def test_a_margin_has_its_plugin_and_the_formula_as_it_was_before_binding(
    objects, plugin, formula, words
):
    decision = last(*objects)
    margin, totals = decision["why"]["margin"], [each["total"] for each in decision["nodes"]]
    assert (decision["node"], margin["runnerUp"], margin["plugin"], margin["formula"]) == (
        "b",
        "a",
        plugin,
        formula,
    )
    assert margin["points"] == totals[1] - totals[0]
    assert words in decision["answer"]


def test_an_eviction_names_the_budget_that_spared_a_cheaper_pod():
    running = [
        pod("cheap", "4", on="a", labels=WEB, priority=1),
        pod("dear", "4", on="b", priority=5),
    ]
    answer = last(
        node("a"), node("b"), *running, budget("web", minAvailable=1), pod("p", "4", priority=9)
    )["answer"]
    assert answer.startswith("It evicts default/dear from b")
    assert (
        "It spares default/cheap (priority 1), whose disruption budgets (web) allow no eviction"
        in answer
    )


def why_not(name, *objects):
    return last(*objects, pod="p", node=name)["whyNot"]


def test_why_not_gives_every_blocker():
    found = why_not("a", node("a", 1, taints=[TAINT]), node("b"), pod("p", "2"))
    assert found["text"] == "a is ruled out by TaintToleration and NodeResourcesFit."
    assert [each["text"] for each in found["blockers"]] == [
        "The pod does not tolerate team=ml:NoSchedule.",
        "The pod needs 2 cpu, and the node has only 1 in all.",
    ]


def test_the_turning_weight_is_the_nearest_that_really_changes_the_winner():
    objects = [
        node("a"),
        node("b", status=HAS_IMAGE),
        node("c"),
        pod("x", "1", "2Gi", on="b"),
        pod("y", "200m", on="c"),
        pod("p"),
    ]
    turns = {each["plugin"]: each["turningWeight"] for each in why_not("a", *objects)["scores"]}

    def winner(weight):
        enabled = [{"name": "NodeResourcesFit", "weight": weight}]
        return last(*objects, config({"plugins": {"score": {"enabled": enabled}}}))["node"]

    assert (turns["ImageLocality"], turns["TaintToleration"]) == (0, None)
    assert [winner(turns["NodeResourcesFit"] - 1), winner(turns["NodeResourcesFit"])] == ["b", "a"]
    assert "would win if ImageLocality were turned off" in why_not("a", *objects)["text"]
    assert "No one weight, up to 100, would make it win" in why_not("c", *objects)["text"]
