"""The watcher's parts that need no server: what has changed, its order, gaps, batches and names."""

import json
from datetime import UTC, datetime
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from schedviz.analysis.loading import load
from schedviz.inputs import limits
from schedviz.inputs.live.batches import SentGap
from schedviz.inputs.live.deltas import Delta
from schedviz.inputs.live.names import is_live_name, live_name_for
from schedviz.inputs.live.watching import outbox
from schedviz.inputs.live.watching.backoff import Backoff
from schedviz.inputs.live.watching.coverage import SLOW, Coverage, GapCause
from schedviz.inputs.live.watching.digests import Digests
from schedviz.inputs.live.watching.ordering import PendingDelta, in_order, revision_of
from schedviz.inputs.readers.event_reader import pruned_event
from schedviz.inputs.sources.files import Source
from schedviz.kube.cluster_autoscaler import ClusterAutoscalerStatus
from schedviz.scheduler.registry import vocabulary
from tests.builders import node, observed, pod, thing


def read(content):
    [entry] = load([Source("test", json.dumps(observed(content)))]).entries
    return entry.object


def at(minute):
    return datetime(2026, 1, 1, 3, minute, tzinfo=UTC)


def event(name, minute, about="p", reason="FailedScheduling", **fields):
    fields = {"involvedObject": {"kind": "Pod", "name": about}, "reason": reason} | fields
    return pruned_event(thing("Event", name, lastTimestamp=at(minute).isoformat(), **fields))


def test_heartbeats_and_probe_times_make_no_delta():
    def reporting(minute, status="True"):
        time = at(minute).isoformat()
        condition = {"type": "Ready", "status": status}
        return [
            read(node("a", status={"conditions": [condition | {"lastHeartbeatTime": time}]})),
            read(pod("p", status={"conditions": [condition | {"lastProbeTime": time}]})),
            ClusterAutoscalerStatus(time=at(minute), is_initializing=status == "False"),
        ]

    digests = Digests()
    reports = (reporting(0), reporting(9), reporting(9, "False"), reporting(10, "False"))
    counts = [[len(digests.write(each)) for each in objects] for objects in reports]
    assert counts == [[1, 1, 1], [0, 0, 0], [1, 1, 1], [0, 0, 1]]


def test_a_topic_has_its_latest_event_and_goes_when_that_expires():
    digests = Digests()
    first, second = event("p.1", 0), event("p.2", 5)
    assert [len(digests.write(each)) for each in (first, second)] == [1, 1]
    # The scheduler writes the end of a series minutes after its last attempt.
    assert digests.write(event("p.1", 1, series={"count": 7})) == []
    [delta] = digests.write(event("p.2", 6, series={"count": 2}))
    assert delta.object.count == 2
    assert digests.expire(first) == []
    assert [(each.key, each.object) for each in digests.expire(second)] == [(delta.key, None)]
    assert digests.expire(second) == []


def test_a_flood_of_one_reason_pushes_out_only_its_own_oldest(monkeypatch):
    monkeypatch.setattr(limits, "MAX_KEPT_EVENTS", 10)
    digests = Digests()
    digests.write(event("rare", 0, reason="FailedMount"))
    deltas = [each for i in range(1, 12) for each in digests.write(event("e", i, about=f"p{i}"))]
    assert [each.key.split("/")[2] for each in deltas if not each.object] == ["p1", "p2"]


def arriving(arrivals):
    """One a minute, from a revision and a kind for each."""
    return [
        PendingDelta(Delta(at(i), kind, str(i), None), revision)
        for i, (revision, kind) in enumerate(arrivals)
    ]


def ordered(*arrivals):
    return [(delta.kind, delta.time.minute) for delta, _ in in_order(arriving(arrivals))]


def test_a_node_comes_before_the_binding_that_overtook_it():
    assert ordered((12, "Pod"), (11, "Node"), (13, "Event")) == [
        ("Node", 0),
        ("Pod", 0),
        ("Event", 2),
    ]


@pytest.mark.parametrize("revision", [0, 5, 10**9], ids=["listed", "lower", "higher"])
def test_an_event_from_another_etcd_stays_where_it_came(revision):
    arrivals = (500_001, "Pod"), (revision, "Event"), (500_002, "Node")
    assert ordered(*arrivals) == [("Pod", 0), ("Event", 1), ("Node", 2)]


@given(st.lists(st.tuples(st.sampled_from([*range(9), 10**9]), st.sampled_from(["Pod", "Event"]))))
def test_no_revisions_can_reorder_one_kind(arrivals):
    pending = arriving(arrivals[:60])
    changes = [each.delta for each in pending]
    result = [each.delta for each in in_order(pending)]
    assert [each.time for each in result] == sorted(each.time for each in result)
    for kind in ("Pod", "Event"):
        assert [c.key for c in result if c.kind == kind] == [
            c.key for c in changes if c.kind == kind
        ]


def test_a_resource_version_need_not_be_a_number():
    assert list(map(revision_of, ["12", "", "a1", "²", "9" * 5000])) == [12, 0, 0, 0, 0]


def test_a_short_break_is_a_gap_only_if_something_was_lost():
    def span(gap):
        return gap and (gap.start.timestamp(), gap.end.timestamp(), gap.cause)

    coverage = Coverage(100)
    assert coverage.advance(101, 101) is None
    coverage.blame(GapCause("Reset."))
    assert coverage.advance(104, 104) is None
    assert span(coverage.advance(110, 110)) == (104, 110, SLOW.text)
    coverage.lose(GapCause("Gone."))
    assert span(coverage.advance(111, 111)) == (110, 111, "Gone.")
    coverage.advance(115, 115)
    coverage.lose(GapCause("Silent."), since=105)
    assert span(coverage.advance(116, 116)) == (111, 116, "Silent.")


def test_watches_may_catch_up_in_turn_but_a_gap_waits_for_all_at_once():
    coverage = Coverage(100)
    turns = [{"pods": True, "nodes": False}, {"pods": False, "nodes": True}]
    assert [coverage.all_caught_up_at(101 + i, turns[i % 2]) for i in range(3)] == [100, 101, 102]
    coverage.lose(GapCause("Gone."))
    assert coverage.all_caught_up_at(104, turns[1]) is None
    assert coverage.all_caught_up_at(105, {"pods": True, "nodes": True}) == 105


def test_many_changes_make_several_batches_and_the_gap_goes_first(monkeypatch):
    monkeypatch.setattr(outbox, "FULL_BATCH_DELTAS", 2)
    box = outbox.Outbox(vocabulary())
    gap = SentGap(at(0), at(1), "Gone.")
    box.add([Delta(at(i), "Pod", "default/p", None) for i in range(5)], [gap], at(9))
    batches = []
    while batch := box.first(uuid4()):
        batches.append((batch.sequence, len(batch.deltas), batch.gaps, batch.observed_at.minute))
        box.mark_stored()
    assert batches == [(1, 2, [gap], 1), (2, 2, [], 3), (3, 1, [], 9)]


def test_pauses_double_up_to_a_limit_and_differ():
    backoff = Backoff(4)
    pauses = [backoff.next() for _ in range(6)]
    assert all(
        most / 2 <= each <= most for each, most in zip(pauses, [0.5, 1, 2, 4, 4, 4], strict=True)
    )
    assert len(set(pauses)) == 6


@pytest.mark.parametrize(
    ("context", "name"),
    [
        ("gke_shop_europe-west1_prod", "gke_shop_europe-west1_prod"),
        ("arn:aws:eks:eu-west-1:111122223333:cluster/prod", "prod.eu-west-1.111122223333"),
        ("kubernetes-admin@kubernetes", "kubernetes-admin-kubernetes"),
        ("default/api-example-com:6443/kube:admin", "default-api-example-com-6443-kube-admin"),
    ],
)
def test_a_context_is_made_into_a_name(context, name):
    assert live_name_for(context) == name


@given(st.text("a1-._:/ \né", max_size=9), st.sampled_from(["x" * 70, "生产"]))
def test_any_context_gives_a_name_and_those_that_lose_letters_stay_apart(context, ending):
    assert is_live_name(live_name_for(context))
    assert live_name_for(context + ending) != live_name_for(context + ending + ending)
