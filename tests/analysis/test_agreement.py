"""The check of real decisions: what it allows for, and that each allowance has its limits."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from schedviz.analysis.live.agreement import checker
from schedviz.analysis.live.agreement.alternatives import ALTERNATIVES, suggestion_for
from schedviz.analysis.live.agreement.causes import likely_cause
from schedviz.analysis.live.agreement.checker import Checker
from schedviz.analysis.live.agreement.journal import Journal, Point
from schedviz.analysis.live.agreement.results import Kind, Result, Tally
from schedviz.analysis.live.state import LiveState
from schedviz.analysis.loading import load
from schedviz.inputs.live.deltas import Delta, Moment
from schedviz.inputs.sources.files import Source
from schedviz.simulation.dry_run import prepare
from tests import builders
from tests.builders import node, observed, pod, thing

TWO = node("a", 4), node("b", 4)
BUSY_B = (*TWO, pod("old", "500m", on="b"))  # So the first pod goes to a, and the second to b.


def read(*objects):
    return load([Source("input.json", json.dumps([*objects]))])


def bound(waiting, on):
    return waiting | {"spec": waiting["spec"] | {"nodeName": on}}


def failed(waiting, message, reason="Unschedulable"):
    condition = {"type": "PodScheduled", "status": "False", "reason": reason, "message": message}
    return waiting | {"status": {"conditions": [condition]}}


class History:
    """Hands deltas to a checker, a hundredth of a second apart."""

    def __init__(self, *objects, head=()):
        self.time = datetime(2026, 1, 1, tzinfo=UTC)
        self.state = LiveState(Moment(read(*map(observed, objects), *head), 1, self.time))
        self.checker = Checker(self.state, Journal(Point(1, self.time)), lambda start, end: False)
        self.tally = Tally()
        self.disagreements = []

    def put(self, *objects, is_deleted=False):
        for each in objects:
            self.time += timedelta(milliseconds=10)
            found = read(observed(each)).entries[0].object
            delta = Delta(self.time, found.kind, found.key, None if is_deleted else found)
            self.checker.before(delta)
            self.checker.after(delta, self.state.apply(delta))
        return self

    def delete(self, *objects):
        return self.put(*objects, is_deleted=True)

    def bind(self, waiting, on):
        return self.put(waiting, bound(waiting, on))

    def wait(self, seconds):
        self.time += timedelta(seconds=seconds)
        self.checker.tick(self.time)
        return self

    def results(self, after=10):
        tallies, disagreements = self.wait(after).checker.take()
        self.disagreements += disagreements
        for each in tallies.values():
            self.tally.add(each)
        return {each.value: self.tally.count(each) for each in Result if self.tally.count(each)}

    def cause(self):
        last = self.disagreements[-1]
        return likely_cause(last.cause, last.explained_by, suggestion_for(self.tally))


P, Q = pod("p", 1), pod("q", 1)


@pytest.mark.parametrize(
    ("objects", "on", "result"),
    [(BUSY_B, "a", "Same"), (TWO, "b", "Tie"), (BUSY_B, "b", "Disagreed"), (TWO, "c", "Disagreed")],
)
def test_a_binding_agrees_only_on_a_best_node(objects, on, result):
    assert History(*objects).bind(P, on).results() == {result: 1}


def test_a_nominated_node_is_tried_first():
    nominee = P | {"status": {"nominatedNodeName": "b"}}
    assert History(*BUSY_B).bind(nominee, "b").results() == {"Nominated": 1}
    assert History(*BUSY_B).bind(nominee, "a").results() == {"Disagreed": 1}


def test_bindings_may_show_in_another_order_than_the_queues():
    history = History(*BUSY_B).put(P, Q, bound(Q, "b"), bound(P, "a"))
    assert history.results() == {"Same": 1, "Reordered": 1}


def test_a_later_pod_is_never_supposed_to_have_gone_first():
    history = History(*BUSY_B).put(P, Q, bound(P, "b"), bound(Q, "a"))
    assert history.results() == {"Same": 1, "Disagreed": 1}


def test_a_later_pod_of_higher_priority_may_have_gone_first():
    urgent = pod("q", 1, priority=5)
    history = History(*BUSY_B).put(P, urgent, bound(P, "b"), bound(urgent, "a"))
    assert history.results() == {"Same": 1, "Reordered": 1}


@pytest.mark.parametrize(("seconds", "result"), [(1, "Reordered"), (30, "Disagreed")])
def test_pods_that_are_retried_may_overtake_each_other_by_seconds(seconds, result):
    history = History(*BUSY_B, P, Q).put(bound(P, "b")).wait(seconds).put(bound(Q, "a"))
    assert history.results() == {"Same": 1, result: 1}


@pytest.mark.parametrize(("seconds", "result"), [(0, "Lagged"), (5, "Disagreed")])
def test_the_cache_may_lag_by_a_little(seconds, result):
    leaving = pod("big", 3, on="a")
    history = History(*BUSY_B, leaving).delete(leaving).wait(seconds).bind(P, "b")
    assert history.results() == {result: 1}


def test_a_binding_may_wait_long_behind_the_rate_limit():
    leaving = pod("big", 3, on="a")
    history = History(*BUSY_B, leaving).put(P).delete(leaving).wait(40).put(bound(P, "b"))
    assert history.results() == {"Lagged": 1}


@pytest.mark.parametrize(("seconds", "result"), [(1, "Lagged"), (3, "Disagreed")])
def test_a_node_may_show_a_little_after_the_binding_to_it(seconds, result):
    history = History(*BUSY_B).bind(P, "c").wait(seconds).put(node("c", 8))
    assert history.results() == {result: 1}


def test_a_pod_that_waits_for_its_volume_holds_its_room():
    disks = thing("StorageClass", "s", provisioner="x", volumeBindingMode="WaitForFirstConsumer")
    size = {"storageClassName": "s", "resources": {"requests": {"storage": "1Gi"}}}
    claim = thing("PersistentVolumeClaim", "data", spec=size)
    selected = {"annotations": {"volume.kubernetes.io/selected-node": "a"}}
    database = pod("db", 1, volumes=[{"name": "d", "persistentVolumeClaim": {"claimName": "data"}}])
    history = History(*BUSY_B, disks, claim).put(database)
    history.put(thing("PersistentVolumeClaim", "data", metadata=selected, spec=size))
    assert history.wait(300).bind(P, "b").results() == {"Reordered": 1}


def test_a_check_waits_for_the_pod_ahead_to_show():
    history = History(*BUSY_B).put(P, Q, bound(Q, "b"))
    assert history.results() == {}
    assert history.put(bound(P, "a")).results() == {"Same": 1, "Reordered": 1}


def test_a_pod_that_was_deleted_before_its_binding_held_room():
    history = History(*BUSY_B).put(P, Q).delete(P).put(bound(Q, "b"))
    assert history.results() == {"Reordered": 1}


@pytest.mark.parametrize(
    ("nodes", "better", "percentage", "result"),
    [
        (100, [1], None, "Disagreed"),
        (120, range(1, 21), None, "Sampled"),  # One window.
        (120, [6, 46, 86], None, "Sampled"),  # Three workers that were slow.
        (120, range(1, 22), None, "Disagreed"),
        (120, range(4, 120, 8), None, "Sampled"),
        (120, range(3, 120, 7), None, "Disagreed"),
        (120, [1], 100, "Disagreed"),
    ],
)
def test_a_sample_must_be_one_that_could_be_drawn(nodes, better, percentage, result):
    objects = [node(f"n{each:03}", 8 if each in better else 4) for each in range(nodes)]
    head = [builders.config(percentageOfNodesToScore=percentage)] if percentage else []
    assert History(*objects, head=head).bind(P, "n000").results() == {result: 1}


def test_from_1_35_a_replica_may_follow_the_last_ones_ranking():
    """With x full, the scores for node affinity are spread wider, and a fresh ranking has y first."""

    def preferring(weight, name):
        named = {"key": builders.HOST, "operator": "In", "values": [name]}
        return {"weight": weight, "preference": {"matchExpressions": [named]}}

    wishes = {"nodeAffinity": {builders.PREFERRED: [preferring(100, "x"), preferring(1, "y")]}}
    port = builders.container(1, "1Gi", ports=[{"containerPort": 80, "hostPort": 80}])
    first, second = (pod(name, affinity=wishes, containers=[port]) for name in "pq")
    unspread = {"name": "PodTopologySpread", "args": {"defaultingType": "List"}}
    for version, result in (("v1.35.4", "Batched"), ("v1.34.3", "Disagreed")):
        info = {"nodeInfo": {"kubeletVersion": version}}
        nodes = [node(name, cpu, status=info) for name, cpu in (("x", 4), ("y", 2), ("z", 8))]
        history = History(*nodes, head=[builders.config({"pluginConfig": [unspread]})])
        assert history.bind(first, "x").bind(second, "z").results() == {"Same": 1, result: 1}


FULL = "0/2 nodes are available: 2 Insufficient cpu. preemption: 0/2 nodes are available: 2 x."


@pytest.mark.parametrize(
    ("cpu", "message", "result", "cause"),
    [
        (5, FULL, "Same", ""),
        (1, FULL, "Disagreed", "added affinity"),
        (5, "0/3 nodes are available: 3 Insufficient cpu.", "Disagreed", "counted 3 nodes"),
        (5, "0/2 nodes are available: 2 no GPU slice.", "Disagreed", "No default plugin says"),
    ],
)
def test_a_failure_agrees_on_the_same_reasons_and_counts(cpu, message, result, cause):
    waiting = pod("p", cpu)
    history = History(*TWO).put(waiting, failed(waiting, message), failed(waiting, message))
    assert history.results() == {result: 1}
    assert not cause or cause in history.cause()


def test_a_failure_may_be_for_pods_that_are_not_yet_bound():
    x, y, z = (pod(name, 3) for name in "xyz")
    history = History(*TWO).put(x, y, z, failed(z, FULL), bound(x, "a"), bound(y, "b"))
    assert history.results() == {"Tie": 1, "Same": 1, "Reordered": 1}


def test_a_cluster_with_no_nodes_agrees():
    history = History(thing("Namespace", "x")).put(P)
    assert history.put(failed(P, "no nodes available to schedule pods")).results() == {"Same": 1}


def test_what_no_known_scheduler_chose_is_counted_apart():
    mirror = {"annotations": {"kubernetes.io/config.mirror": "x"}}
    history = History(*BUSY_B).put(pod("named", on="b"), pod("static", on="b", metadata=mirror))
    history.bind(pod("theirs", schedulerName="volcano"), "b")
    history.put(P, failed(P, "binding volumes: timed out", "SchedulerError"))
    assert history.results() == {"NodeName": 1, "Static": 1, "OtherScheduler": 1, "Error": 1}
    assert history.tally.rate() is None


def test_when_it_is_busy_it_passes_over_good_and_bad_alike(monkeypatch):
    monkeypatch.setattr(checker, "_MOST_SAVED_SECONDS", -1)
    assert History(*BUSY_B).bind(P, "a").bind(Q, "a").results() == {"Busy": 2}


def packed(head=()):
    history = History(node("a", 16, "16Gi"), node("b", 16, "16Gi"), head=head)
    for number in range(8):
        history.bind(pod(f"p{number}", 1, "1Gi"), "a")
    return history


def test_bin_packing_is_named_and_its_configuration_mends_it():
    history = packed()
    assert history.results() == {"Tie": 1, "Disagreed": 7}
    assert "scores by MostAllocated" in history.cause()
    text = suggestion_for(history.tally).alternative.as_yaml
    assert packed([builders.yaml.safe_load(text)]).results() == {"Tie": 1, "Same": 7}


def test_one_disagreement_names_no_configuration():
    history = History(*BUSY_B).bind(P, "b")
    history.results()
    assert history.cause().startswith("A race that the history does not show")


def test_a_configuration_that_contradicts_more_than_it_explains_is_not_named():
    tally = Tally()
    tally.results.update({(Kind.BINDING, Result.SAME): 800, (Kind.BINDING, Result.DISAGREED): 20})
    tally.explained["MostAllocated"] = 20
    assert suggestion_for(tally).alternative.name == "MostAllocated"
    tally.tried = 100
    tally.contradicted["MostAllocated"] = 3
    assert suggestion_for(tally) is None


def test_every_alternative_can_be_given_as_it_is_shown():
    for each in ALTERNATIVES.values():
        [profile] = prepare(load([Source("c.yaml", each.as_yaml)])).profiles.values()
        scored = {plugin.name: profile.weights[plugin.name] for plugin in profile.score}
        assert scored.get(each.plugin, 0) == each.weight


def test_a_plugin_that_schedviz_lacks_is_the_likely_cause():
    history = History(*BUSY_B, head=[builders.enabling("Trimaran")]).bind(P, "b")
    history.results()
    assert (
        history.cause() == "The scheduler's configuration enables Trimaran, which schedviz lacks."
    )


def test_a_node_that_is_ruled_out_says_why():
    history = History(node("a", 4), node("b", "500m")).bind(P, "b")
    history.results()
    assert history.disagreements[0].difference.startswith("b would not take the pod: ")
