"""Capacity, the sweep, comparison and why-here."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schedviz.analysis.comparison import compare, side_of
from schedviz.analysis.comparison.inputs import input_changes
from schedviz.analysis.studies import capacity, sweep
from schedviz.analysis.studies.capacity import copies_of
from schedviz.analysis.studies.nodes_needed import nodes_needed
from schedviz.analysis.studies.risk_fixes import RiskFixer
from schedviz.kube.errors import InputError
from schedviz.kube.objects import BETA_ZONE_LABEL
from tests.builders import (
    ZONE,
    avoiding,
    budget,
    config,
    container,
    decision_of,
    dumped,
    finished_run_of,
    initial_state_of,
    node,
    pod,
    pods_of,
    report_of,
    scenario,
    spread,
    thing,
    workload,
    zoned,
)

NODES = zoned("a1", "a2", "b1")
WEB = workload("Deployment", "web", 1, replicas=2)


def comparison(before, after):
    old, new = initial_state_of(*before), initial_state_of(*after)
    return compare(side_of(old), side_of(new), input_changes(old.bundle, new.bundle))


@pytest.mark.parametrize(
    ("subject", "fits", "stop"),
    [
        (pod("p", 1), 12, "3 Insufficient cpu"),
        (pod("p", 1, on="a1"), 11, "3 Insufficient cpu"),
        (pod("p", 9), 0, "3 Insufficient cpu"),
        (pod("p", None, None), 330, "3 Too many pods"),
        (pod("p", labels={"app": "p"}, **avoiding("p")), 3, "anti-affinity"),
        (pod("p", 1, labels={"app": "p"}, topologySpreadConstraints=[spread("p")]), 9, "spread"),
        (pod("p", containers=[container(ports=[{"hostPort": 80}])]), 3, "free ports"),
    ],
)
def test_copies_include_an_unbound_pod_itself(subject, fits, stop):
    found = copies_of(finished_run_of(*NODES, subject), pod="p")
    assert (found["fits"], sum(each["copies"] for each in found["nodes"])) == (fits, fits)
    assert stop in found["stoppedBy"]["message"]


def test_copies_evict_nothing():
    classes = [thing("PriorityClass", "high", value=9)]
    run = finished_run_of(
        node("a"), *classes, pod("low", 2, on="a"), pod("p", 1, priorityClassName="high")
    )
    assert copies_of(run, pod="p")["fits"] == 2


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(st.integers(1, 9), st.integers(1, 9), st.booleans()), min_size=1, max_size=4
    ),
    st.integers(300, 3000),
    st.integers(300, 3000),
)
def test_filling_all_nodes_at_once_gives_what_placing_one_by_one_does(sizes, cpu, memory):
    nodes = [node(f"n{i}", c, f"{m}Gi", unschedulable=off) for i, (c, m, off) in enumerate(sizes)]
    objects = [*nodes, pod("p", f"{cpu}m", f"{memory}Mi", on="n0")]
    quick = copies_of(finished_run_of(*objects), pod="p")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(capacity, "_is_local", lambda *_: False)
        slow = copies_of(finished_run_of(*objects), pod="p")
    assert (quick["nodes"], quick["stoppedBy"]["message"]) == (
        slow["nodes"],
        slow["stoppedBy"]["message"],
    )


def test_a_count_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(capacity, "MOST_PLACED_SINGLY", 5)
    found = copies_of(finished_run_of(*NODES, pod("p", on="a1", **avoiding("other"))), pod="p")
    assert (found["text"], found["atLeast"]) == (
        "At least 5 more copies of default/p fit, on 3 nodes.",
        True,
    )


def test_a_stateful_sets_further_replicas_each_need_a_volume():
    claim = {
        "accessModes": ["ReadWriteOnce"],
        "storageClassName": "",
        "resources": {"requests": {"storage": "1Gi"}},
    }
    db = workload(
        "StatefulSet", "db", volumeClaimTemplates=[{"metadata": {"name": "data"}, "spec": claim}]
    )
    volumes = [
        thing(
            "PersistentVolume",
            f"v{n}",
            spec={"accessModes": ["ReadWriteOnce"], "capacity": {"storage": "1Gi"}},
        )
        for n in range(3)
    ]
    found = copies_of(finished_run_of(*NODES, *volumes, db), workload="statefulset/default/db")
    assert (found["fits"], "data-db-3" in found["stoppedBy"]["answer"]) == (2, True)


def test_a_workload_with_no_pods_is_counted_from_its_template():
    run = finished_run_of(*NODES, workload("Deployment", "web", 2, replicas=0))
    assert copies_of(run, workload="Deployment/web")["fits"] == 6


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"pod": "wbe-old-0"}, "did you mean default/web-old-0?"),
        ({"workload": "web"}, "KIND/NAMESPACE/NAME"),
        ({"workload": "Deployment/default/wbe"}, "did you mean default/web?"),
    ],
)
def test_a_missing_subject_gets_near_names(question, message):
    with pytest.raises(InputError) as caught:
        copies_of(finished_run_of(*NODES, *pods_of(WEB, "a1")), **question)
    assert message in str(caught.value)


def test_nodes_needed_is_the_least_that_places_all_that_can_be():
    objects = [node("a"), workload("Deployment", "web", 2, replicas=7), pod("huge", 9)]
    found = nodes_needed(finished_run_of(*objects), "a")
    assert (found["needed"], [each["pod"] for each in found["stillPending"]]) == (
        3,
        ["default/huge"],
    )
    pending = [
        len(
            report_of(*objects, scenario({"addNodes": {"like": "a", "count": n}}), brief=True)[
                "pending"
            ]
        )
        for n in (2, 3)
    ]
    assert pending == [2, 1]


def swept(*objects):
    study = sweep.Sweep(finished_run_of(*objects))
    return sweep.ranked(map(study.attempt, study.trials), study.notices)


def test_a_sweep_ranks_outages_over_pending_pods_over_blocked_drains():
    dns, big = (
        workload("Deployment", "dns", replicas=2),
        workload("Deployment", "big", 3, replicas=3),
    )
    found = swept(
        *NODES,
        *dumped(dns, "a1", "a2"),
        *dumped(big, "a1", "a2", "b1"),
        budget("big", minAvailable=3),
        pod("already", 9),
    )
    assert [
        (t["target"], t["outagesCount"], t["pendingCount"], t["blocked"]) for t in found["trials"]
    ] == [
        ("zone-a", 1, 2, False),
        ("zone-b", 0, 1, False),
        ("a1", 0, 0, True),
        ("a2", 0, 0, True),
        ("b1", 0, 0, True),
    ]


def test_a_sweep_with_no_zones_says_so():
    found = swept(node("a"), node("b"), *dumped(WEB, "a", "b"))
    assert (found["text"], [n["code"] for n in found["notices"]]) == (
        "0 of 2 drains break something.",
        ["NoZones"],
    )


def test_a_zone_is_lost_whole_by_either_of_its_labels():
    old = [node(name, labels={BETA_ZONE_LABEL: f"zone-{name[0]}"}) for name in ("a2", "b1")]
    objects = [*zoned("a1"), *old, *dumped(WEB, "a1", "a2")]
    found = swept(*objects)
    losses = [each for each in found["trials"] if each["action"] == "fail"]
    assert [(each["target"], each["outagesCount"]) for each in losses] == [
        ("zone-a", 1),
        ("zone-b", 0),
    ]
    assert losses[0]["text"].startswith("Lost a1 and a2, with 2 pods.")
    run = finished_run_of(*objects)
    [risk] = found["risks"]
    fixed = RiskFixer(run, sweep.Sweep(run)).search(risk["id"], sweep.Trial("fail", "zone-a"))
    assert BETA_ZONE_LABEL in str(fixed["fixes"][0])
    with pytest.raises(InputError, match=r"no node is in the zone .zone-bb.*did you mean zone-b"):
        initial_state_of(*objects, scenario({"fail": {"zone": "zone-bb"}}))


def test_a_run_does_not_differ_from_itself():
    objects = [*NODES, WEB, pod("big", 9), scenario({"drain": {"nodes": ["a1"]}})]
    found = comparison(objects, objects)
    assert (found.differs, found.workloads, found.divergence, found.inputs) == (False, [], None, [])


def test_a_comparison_counts_by_workload_and_measures_the_cluster():
    dump = [
        *NODES,
        *dumped(WEB, "a1", "a2"),
        *dumped(workload("Deployment", "big", 3), "a1"),
        pod("bare", 1, on="a2"),
    ]
    found = comparison(dump, [*dump, scenario({"fail": {"selector": f"{ZONE}=zone-a"}})])
    rows = {
        w.name: (w.moved, w.evicted, w.became_pending, w.removed, w.outage) for w in found.workloads
    }
    assert rows == {
        "default/big": (0, 1, 1, 0, True),
        "default/web": (2, 2, 0, 0, True),
        "default/bare": (0, 1, 0, 1, False),
    }
    measures = {each.name: (each.before, each.after) for each in found.measures}
    assert (measures["cpuFill"], measures["emptyNodes"], measures["zoneSkew"]) == (
        (50.0, 50.0),
        (1, 0),
        (2, None),
    )
    assert measures["fragmentation"] == (33.3, 100.0)
    assert [(each.object, each.change) for each in found.inputs] == [("Scenario", "added")]


PACKING = config(
    {
        "pluginConfig": [
            {"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}
        ]
    }
)


@pytest.mark.parametrize(
    ("change", "plugin", "text"),
    [
        (
            [PACKING],
            "NodeResourcesFit",
            "default/p goes to a, where before it went to b. NodeResourcesFit gives a +",
        ),
        (
            [node("b", taints=[{"key": "x", "effect": "NoSchedule"}])],
            "TaintToleration",
            "TaintToleration now rejects b: ",
        ),
        ([node("c", 64, "256Gi")], None, "c is new."),
        (
            [pod("p", 9)],
            "NodeResourcesFit",
            "default/p is Unschedulable, where before it went to b.",
        ),
    ],
)
def test_the_first_divergence_names_the_plugin_that_turned_it(change, plugin, text):
    dump = [node("a"), node("b"), pod("old", 2, "4Gi", on="a"), pod("p", 1, "2Gi")]
    found = comparison(dump, [*dump, *change]).divergence
    assert (found.plugin, text in found.text) == (plugin, True), found.text


def test_a_pod_rescheduled_to_where_it_was_is_no_divergence():
    dump = [node("a"), node("b"), pod("stays", 1, on="a"), pod("moves", 1, on="a")]
    found = comparison(dump, [*dump, scenario({"reschedule": {}})])
    assert (found.divergence.pod, found.totals.moved, found.totals.evicted) == (
        "default/moves",
        1,
        0,
    )


def test_the_inputs_diff_shows_the_changed_field():
    [change] = comparison([node("a", 4)], [node("a", 8)]).inputs
    assert [line.split() for line in change.diff if line[0] in "+-"] == [
        ["-", "cpu:", '"4"'],
        ["+", "cpu:", '"8"'],
    ]


@pytest.mark.parametrize(
    ("others", "answer"),
    [
        ([node("a")], "It runs on b, which ties with a"),
        ([node("a", 1)], "It runs on b, and would go there again."),
        (
            [node("a", 64, "256Gi")],
            "It runs on b, which today ranks 2 of the 2 nodes that fit. a beats b by",
        ),
        (
            [node("a"), node("b", unschedulable=True)],
            "It runs on b, which would not take it today: the node is cordoned",
        ),
    ],
)
def test_why_here_takes_a_running_pod_off_its_node_and_says_so(others, answer):
    objects = [node("b"), *others, pod("p", 3, on="b")]
    decision = decision_of(*objects, pod="p")
    assert decision["answer"].startswith(answer)
    assert ("judged against today's cluster" in decision["answer"], decision["runningOn"]) == (
        True,
        "b",
    )
    assert report_of(*objects, pod="p")["summary"] == report_of(*objects)["summary"]


def test_nodes_needed_is_not_more_than_the_scheduler_needs():
    sizes = ["1500m", "1500m", "1500m", "2500m", "2500m", "2500m"]
    pods = [pod(f"p{number}", cpu) for number, cpu in enumerate(sizes)]
    assert (
        nodes_needed(finished_run_of(node("a"), pod("full", 4, on="a"), *pods), "a")["needed"] == 3
    )


def test_copies_of_a_stateful_sets_pod_are_of_that_pod():
    small, large = (pods_of(workload("StatefulSet", "db", cpu), "a", "a") for cpu in ("100m", 2))
    assert copies_of(finished_run_of(node("a"), large[0], small[1]), pod="db-0")["fits"] == 0


def test_a_comparison_says_what_is_no_longer_blocked():
    dump = [*NODES, pod("bare", on="a1")]
    found = comparison([*dump, scenario({"drain": {"nodes": ["a1"]}})], dump)
    assert (found.differs, "cannot finish" in found.resolved[0]) == (True, True)


def test_a_comparison_does_not_call_a_blocked_drain_harmless():
    dump = [*NODES, pod("bare", on="a1")]
    drained = [*dump, scenario({"drain": {"nodes": ["a1"]}})]
    assert comparison(dump, drained).text == "Every pod ends where it did. 1 step is blocked."
    assert comparison(drained, drained).text == "Every pod ends where it did."
