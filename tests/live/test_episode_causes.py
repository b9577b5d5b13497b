"""What counts as an episode, and the causes that it is given."""

import random

import pytest

from schedviz.analysis.live.episodes.causes import CauseFinder
from schedviz.analysis.live.episodes.steps import MOST_STEPS, add_step, pod_seconds
from schedviz.inputs.live.deltas import Delta
from tests.builders import bundle_of, node, pod, thing
from tests.live.waits import (
    NO_CPU,
    Cluster,
    at,
    bound,
    created,
    dated,
    refused,
    replica,
    seconds,
    with_metadata,
    with_status,
)

FULL = [node("a"), pod("hog", 4, on="a")]
WEB = replica("web-1")
NOT_READY = [{"key": "node.kubernetes.io/not-ready", "effect": "NoSchedule"}]


def event(reason, message, time, name="web-1", kind="Pod"):
    about = {"kind": kind, "name": name, "namespace": "default"}
    fields = {"reason": reason, "message": message, "lastTimestamp": at(time).isoformat()}
    return thing("Event", f"{name}.{reason}", involvedObject=about, **fields)


@pytest.fixture
def judgements(monkeypatch):
    made = []
    cause_of = CauseFinder.cause_of
    monkeypatch.setattr(CauseFinder, "cause_of", lambda *args: made.append(1) or cause_of(*args))
    return made


def test_a_pod_that_is_bound_at_once_is_no_episode(judgements):
    cluster = Cluster(node("a"))
    cluster.put(WEB)
    cluster.put(bound(WEB, "a"), after=4)
    cluster.wait(10)
    assert (cluster.episodes, judgements) == ([], [])


def test_a_refused_pod_has_our_cause_and_the_clusters_words_at_once():
    cluster = Cluster(*FULL)
    cluster.submit(WEB)
    [span] = cluster.spans
    assert str(span.episode.workload) == "Deployment default/web"
    assert cluster.causes == [("Too little cpu", 1, None)]
    assert span.cause.text == "The only node, a, has less than 2 cpu free."
    assert [each.text for each in span.cause.quotes] == [NO_CPU]


def test_a_new_cause_begins_with_the_change_that_brought_it():
    cluster = Cluster(*FULL)
    cluster.submit(WEB)
    cluster.put(node("a", unschedulable=True), after=9)
    cluster.wait(2)
    assert cluster.causes == [("Too little cpu", 1, 10), ("Cordon", 10, None)]


def test_a_cause_that_only_changes_its_counts_is_not_new():
    cluster = Cluster(*FULL, node("b"), pod("big", 3, on="b"))
    cluster.submit(WEB)
    cluster.put(pod("hog", 3, on="a"))  # The room is now fragmented.
    for name in "cde":  # And most nodes now lack memory, not cpu.
        cluster.put(node(name), pod(f"on-{name}", memory="8Gi", on=name))
    cluster.put(refused(WEB, NO_CPU.replace("1", "5")))
    cluster.wait(20)
    assert cluster.causes == [("Too little cpu", 1, None)]


def test_the_schedulers_message_is_the_one_from_when_the_cause_began():
    cluster = Cluster(*FULL)
    cluster.submit(WEB)
    cluster.put(refused(WEB, "Retried."), after=5)
    cluster.put(refused(WEB, "Much later."), after=30)
    cluster.put(event("NotTriggerScaleUp", "max node group size reached", 37))
    cluster.wait(1)
    [span] = cluster.spans
    assert [each.text for each in span.cause.quotes] == ["Retried.", "max node group size reached"]
    assert span.cause.stage == "Autoscaler"


def test_many_unalike_pods_that_wait_briefly_are_all_recorded():
    pods = [pod(f"p{number}", f"{100 + number}m") for number in range(20)]
    cluster = Cluster(node("a"))
    cluster.put(*pods)
    cluster.wait(5)
    assert cluster.causes == [("Not yet tried", 1, None)] * 20


def test_a_workloads_pods_may_have_different_causes_at_once():
    cluster = Cluster(*FULL)
    cluster.submit(WEB, replica("web-2", 9))
    assert [name for name, *_ in cluster.causes] == ["Too little cpu", "Too large (cpu)"]
    assert len(cluster.episodes) == 1


@pytest.mark.parametrize(
    ("spec", "name", "stage", "words"),
    [
        ({"schedulingGates": [{"name": "x.io/a"}]}, "Scheduling gate", "Queue", "gate x.io/a"),
        (
            {"schedulingGates": [{"name": "kueue.x-k8s.io/admission"}]},
            "Held by Kueue",
            "Queue",
            "Kueue holds it",
        ),
        ({"schedulerName": "volcano"}, "Another scheduler", "OtherScheduler", "put it on a"),
        ({}, "Not yet tried", "Scheduler", "recorded no attempt"),
    ],
)
def test_a_pod_that_is_never_refused_waits_from_its_creation(spec, name, stage, words):
    cluster = Cluster(node("a"))
    cluster.put(replica("web-1", **spec))
    cluster.wait(5)
    assert cluster.causes == [(name, 1, None)]
    assert cluster.spans[0].cause.stage == stage
    assert words in cluster.spans[0].cause.text


def test_where_we_would_place_a_refused_pod_the_cluster_is_quoted():
    cluster = Cluster(node("a"))
    cluster.submit(WEB)
    cluster.wait(3)
    [span] = cluster.spans
    assert cluster.causes == [("Scheduler disagrees", 1, None)]
    assert span.cause.text.startswith("schedviz would put it on a, but")
    assert span.cause.quotes[0].text == NO_CPU


def test_a_refusal_that_is_reported_before_a_replicas_binding_is_no_disagreement():
    cluster = Cluster(node("a", 2))
    first = replica("web-0")
    cluster.put(first)
    cluster.submit(WEB, after=0)
    cluster.put(bound(first, "a"), after=0)
    cluster.wait(5)
    assert cluster.causes == [("Too little cpu", 1, None)]


def test_a_pod_that_fits_keeps_its_cause_through_a_backoff_and_no_longer():
    cluster = Cluster(*FULL)
    cluster.submit(WEB)
    cluster.put(node("b"), after=4)
    cluster.wait(12)
    assert cluster.causes == [("Too little cpu", 1, None)]
    cluster.wait(4)
    assert cluster.causes == [("Too little cpu", 1, 5), ("Scheduler disagrees", 5, None)]


def test_a_node_is_on_its_way_from_the_autoscalers_event_until_that_is_too_old():
    cluster = Cluster(*FULL)
    cluster.submit(WEB)
    cluster.put(event("TriggeredScaleUp", "pod triggered scale-up: [{a 1->2}]", 5), after=4)
    cluster.wait(1000)
    assert [name for name, *_ in cluster.causes] == [
        "Too little cpu",
        "Node on its way",
        "Too little cpu",
    ]
    assert cluster.causes[1][1] == 5
    assert 840 <= cluster.causes[2][1] - 5 <= 900
    assert "triggered scale-up" in cluster.spans[1].cause.quotes[1].text


@pytest.mark.parametrize(("replicas", "cause"), [(2, "Node on its way"), (3, "Too little cpu")])
def test_a_starting_node_is_the_cause_if_it_would_hold_them_all(replicas, cause):
    cluster = Cluster(*FULL)
    cluster.submit(*(replica(f"web-{number}") for number in range(replicas)))
    cluster.put(created(node("b", taints=NOT_READY), at(2)))
    cluster.wait(1)
    assert cluster.causes[-1][0] == cause


def test_a_nominee_waits_for_its_victims():
    cluster = Cluster(*FULL)
    urgent = replica("web-1", priority=10)
    cluster.submit(urgent)
    cluster.put(with_metadata(FULL[1], deletionTimestamp=at(30).isoformat()))
    cluster.put(with_status(refused(urgent), nominatedNodeName="a"), after=0)
    cluster.wait(1)
    assert cluster.causes[-1] == ("Preempting", 2, None)
    assert cluster.spans[-1].cause.text.endswith("to stop: default/hog.")


def test_replicas_share_their_judgements_however_much_else_changes(judgements):
    cluster = Cluster(*FULL)
    cluster.submit(*(replica(f"web-{number}") for number in range(100)))
    [entry] = bundle_of(*dated([pod("churn", 0, on="a")])).entries
    for _ in range(60):
        cluster.wait(1)
        cluster.apply(Delta.writing(entry.object, at(cluster.now)))
        cluster.apply(Delta(at(cluster.now), "Pod", "default/churn", None))
    assert len(judgements) <= 8
    assert [(each.most, len(each.steps)) for each in cluster.spans] == [(100, 1)]


def test_unalike_pods_are_judged_again_a_few_at_a_time(judgements):
    cluster = Cluster(*FULL, *(refused(pod(f"p{n}", f"{100 + n}m")) for n in range(20)))
    judgements.clear()
    cluster.put(node("a", unschedulable=True))
    cluster.wait(1)
    assert len(judgements) == 8
    cluster.wait(2)
    assert sum(name == "Cordon" for name, *_ in cluster.causes) == 20


def test_a_wait_from_before_the_first_dump_has_no_cause_until_then():
    cluster = Cluster(*FULL, created(refused(WEB), at(-600)))
    assert seconds(cluster.episodes[0].began_at) == -600
    assert cluster.causes == [("Too little cpu", 0, None)]


def test_thinned_steps_keep_the_whole_sum():
    chance = random.Random(1)
    steps = []
    waits = [sorted(chance.sample(range(1000), 2)) for _ in range(500)]
    changes = [(began, 1) for began, _ in waits] + [(ended, -1) for _, ended in waits]
    for time, change in sorted(changes):
        add_step(steps, at(time), change)
    half = sum(max(0, min(ended, 500) - began) for began, ended in waits)
    assert len(steps) <= MOST_STEPS
    assert pod_seconds(steps, at(0), at(1000)) == pytest.approx(sum(b - a for a, b in waits), abs=1)
    assert pod_seconds(steps, at(0), at(500)) == pytest.approx(half, rel=0.01)
