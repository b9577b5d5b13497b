"""What the follower stores for a live cluster's page."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from schedviz.analysis.live.overview.samples import Sample, milliseconds, thinned, time_of
from schedviz.analysis.live.overview.signs import is_sign_of_a_stop
from schedviz.live.models import LatestOverview
from schedviz.live.overview import allowance, tracker
from schedviz.live.overview.reading import latest, seen_by
from schedviz.live.overview.samples import samples_between
from tests.builders import bundle_of, dumped, node, pod, workload
from tests.live.feeding import Feed
from tests.live.incidents import REFUSAL, bound, over_quota, refused, waiting

SECOND = timedelta(seconds=1)
NOT_READY = {"type": "Ready", "status": "False"}


@pytest.fixture
def feed(member):
    feed = Feed(member, "prod", node("a"), node("b"), *dumped(workload("Deployment", "web"), "a"))
    feed.follow()
    return feed


@pytest.fixture
def runs(monkeypatch):
    """The times of the whole runs that the follower makes."""
    times = []
    findings_of = tracker.findings_of

    def noting(time, start):
        times.append(time)
        return findings_of(time, start)

    monkeypatch.setattr(tracker, "findings_of", noting)
    return times


def no_time_for_runs(monkeypatch):
    monkeypatch.setattr(allowance.Allowance, "has_some", lambda self: False)


def stuck_now(feed):
    return {each.record["object"]: each.record for each in latest(feed.live).overview.stuck}


def stays(feed):
    rows = feed.live.stuck_workloads.order_by("pk")
    return [(row.name, row.stage, row.since, row.until) for row in rows]


def test_the_counts_and_the_map_are_those_of_the_moment_worked_out_afresh(feed):
    chance = random.Random(18)
    for _ in range(8):
        name = f"pod-{chance.randrange(4)}"
        changes = [
            bound(name, chance.choice("abc"), cpu=chance.choice(["1", "250m"])),
            bound(name, "a") | {"status": {"phase": "Succeeded"}},
            refused(name, feed.time),
            node(
                chance.choice("bc"), cpu=chance.choice([2, 4]), unschedulable=chance.random() < 0.5
            ),
        ]
        feed.put(*chance.sample(changes, 2))
        feed.delete(chance.choice(changes))
        feed.follow()
        stored = latest(feed.live)
        afresh = seen_by(feed.live, feed.time)
        assert (stored.overview, stored.nodes) == (afresh.overview, afresh.nodes)


def test_since_when_outlasts_a_restart_and_ends_when_the_pod_is_bound(feed):
    began = feed.time
    feed.put(refused("big", began))
    feed.follow()
    feed.wait(300)
    feed.follow(restart=True)
    assert stays(feed) == [("big", "Scheduler", began, None)]
    assert feed.live.stuck_workloads.get().cause
    freed = feed.put(bound("big", "b"))
    feed.follow(restart=True)
    assert stays(feed) == [("big", "Scheduler", began, freed)]


def test_a_change_of_stage_keeps_since_when(feed):
    owner = workload("Deployment", "api", cpu="9", replicas=1)
    began = feed.put(over_quota(owner))
    feed.follow()
    objects = dumped(owner, None)
    objects[1]["metadata"]["creationTimestamp"] = (began + 20 * SECOND).isoformat()
    admitted = feed.put(*objects, after=20)
    feed.follow()
    assert stays(feed) == [("api", "Quota", began, admitted), ("api", "Scheduler", began, None)]


def test_what_is_found_stuck_after_a_long_gap_may_have_been_so_for_longer(feed):
    feed.put(over_quota(workload("Deployment", "seen", replicas=1)))
    feed.follow()
    feed.dump(
        *(over_quota(workload("Deployment", n, replicas=1)) for n in ("seen", "found")), after=600
    )
    feed.follow()
    rows = feed.live.stuck_workloads.filter(until=None)
    assert dict(rows.values_list("name", "is_exact")) == {"seen": True, "found": False}


def test_pods_that_only_take_a_while_to_start_leave_no_row(feed):
    for name, seconds in (("quick", 20), ("slow", 90)):
        feed.put(pod(name, on="a", status={"phase": "Pending"}))
        feed.follow()
        feed.put(bound(name, "a"), after=seconds)
        feed.follow()
    assert [stay[:2] for stay in stays(feed)] == [("slow", "Container")]


def test_pending_pods_show_and_go_without_waiting_for_a_run(feed, monkeypatch):
    feed.put(refused("first", feed.time))
    feed.follow()
    checked_at = feed.time
    no_time_for_runs(monkeypatch)
    feed.put(bound("first", "b"), refused("second", feed.time))
    feed.follow()
    [record] = stuck_now(feed).values()
    assert record["name"] == "default/second"
    assert REFUSAL in record["text"]
    assert (latest(feed.live).time, latest(feed.live).checked_at) == (feed.time, checked_at)


@pytest.mark.parametrize(
    ("make", "seconds", "words"),
    [
        (lambda time: refused("fits", time, cpu="1"), 0, "has yet to try again"),
        (lambda time: waiting("fits", time), 31, "Is it running?"),
    ],
)
def test_a_pod_that_really_waits_is_stuck_though_the_run_places_it(feed, make, seconds, words):
    feed.put(waiting("fits", feed.time))
    feed.follow()
    assert not stuck_now(feed)
    feed.put(make(feed.time), after=seconds)
    feed.follow()
    record = stuck_now(feed)["Pod default/fits"]
    assert "schedviz finds room on" in record["text"]
    assert words in record["text"]
    assert (record["wanted"], record["ready"]) == (1, 0)


def test_a_run_is_made_only_if_something_could_have_changed_or_a_minute_has_passed(feed, runs):
    changed = feed.put(bound("calm", "a"))
    feed.follow()
    feed.put(bound("calm", "a", cpu="2"), after=20)
    feed.follow()
    assert runs == [changed]
    assert latest(feed.live).checked_at == feed.time
    feed.wait(40)
    feed.follow()
    assert runs == [changed, feed.time]


@pytest.mark.parametrize(("asks", "leaves_some"), [("has_some", False), ("has_spare", True)])
def test_runs_take_no_more_than_their_share_of_a_core(monkeypatch, asks, leaves_some):
    clocks = {"wall": 0.0, "cpu": 0.0}
    monkeypatch.setattr(allowance, "monotonic", lambda: clocks["wall"])
    monkeypatch.setattr(allowance, "thread_time", lambda: clocks["cpu"])
    allowed = allowance.Allowance(tracker.SHARE_OF_A_CORE)
    had_some = []
    while clocks["wall"] < 600:
        if getattr(allowed, asks)():
            with allowed.spending():
                clocks["cpu"] += 1.5
        had_some.append(allowed.has_some())
        clocks["wall"] += 1
    assert 0.15 < clocks["cpu"] / clocks["wall"] < 0.2
    assert all(had_some) == leaves_some


def test_a_sign_of_a_stop_gets_a_run_for_which_a_rollout_must_wait(feed, runs, monkeypatch):
    monkeypatch.setattr(allowance.Allowance, "has_spare", lambda self: False)
    feed.put(waiting("new", feed.time), refused("big", feed.time), node("c"))
    feed.follow()
    assert not runs
    stopped = feed.put(over_quota(workload("Deployment", "api", replicas=1)))
    feed.follow()
    assert stuck_now(feed)["Deployment default/api"]["stage"] == "Quota"
    feed.put(over_quota(workload("Deployment", "api", replicas=2)))
    feed.follow()
    assert runs == [stopped]


def event(reason, minute=0):
    about = {"kind": "StatefulSet" if reason == "FailedCreate" else "Pod", "name": "db"}
    said = {"reason": reason, "lastTimestamp": f"2026-01-01T03:0{minute}:00Z"}
    return {"apiVersion": "v1", "kind": "Event", "involvedObject": about} | said


@pytest.mark.parametrize(
    ("old", "new", "is_a_sign"),
    [
        (None, pod("p", schedulingGates=[{"name": "example.com/hold"}]), True),
        (None, pod("p", schedulerName="volcano"), True),
        (
            pod("p", on="a"),
            pod("p", on="a", status={"phase": "Failed", "reason": "OutOfcpu"}),
            True,
        ),
        (pod("p", on="a"), pod("p", on="a", status={"phase": "Failed"}), False),
        (node("a"), node("a") | {"status": {"conditions": [NOT_READY]}}, True),
        (node("a"), None, False),
        (None, event("FailedCreate"), True),
        (event("FailedCreate"), event("FailedCreate", 1), False),
        (event("FailedCreate"), event("FailedCreate", 2), True),
        (None, event("FailedScheduling"), False),
    ],
)
def test_which_changes_are_signs_of_a_stop(old, new, is_a_sign):
    def read(found):
        return found and bundle_of(found).entries[0].object

    assert is_sign_of_a_stop(read(old), read(new)) == is_a_sign


def test_a_run_that_fails_frees_nothing_and_the_counts_go_on(feed, monkeypatch):
    feed.put(over_quota(workload("Deployment", "api", replicas=1)))
    feed.follow()
    monkeypatch.setattr(tracker, "prepare", lambda *arguments: 1 / 0)
    feed.put(refused("big", feed.time))
    with pytest.raises(AssertionError, match="a tracker failed"):
        feed.follow()
    row = LatestOverview.objects.get(live=feed.live)
    assert (row.pending, bool(row.problem)) == (1, True)
    assert [(stay[0], stay[3]) for stay in stays(feed)] == [("api", None), ("big", None)]


def test_a_run_that_takes_too_long_gives_way_to_the_schedulers_words(feed, monkeypatch):
    monkeypatch.setattr("schedviz.analysis.live.overview.findings.MOST_SECONDS", -1)
    feed.put(refused("big", feed.time))
    feed.follow()
    assert "scheduling 1 pod takes over" in latest(feed.live).overview.problem
    assert REFUSAL in stuck_now(feed)["Pod default/big"]["text"]


def test_a_spike_of_one_second_is_kept_in_every_span_and_can_be_opened(feed):
    start = feed.time
    spike = [refused(f"spike-{number}", start) for number in range(3)]
    feed.put(*spike, after=100.0004)
    feed.delete(*spike)
    feed.follow()
    feed.put(node("c"), after=3000)
    feed.follow(restart=True)
    for span in (timedelta(hours=1), timedelta(days=30)):
        samples = samples_between(feed.live, feed.time - span, feed.time + SECOND)
        peak = max(samples, key=lambda sample: sample.pending)
        assert (peak.pending, samples[-1].pending, samples[-1].nodes) == (3, 0, 3)
    assert seen_by(feed.live, time_of(peak.time)).overview.pending == 3


def test_thinning_bounds_the_samples_and_keeps_the_extremes():
    chance = random.Random(18)
    start = milliseconds(datetime(2026, 1, 1, tzinfo=UTC))
    samples = [
        Sample(start + time, chance.randrange(999), chance.randrange(999))
        for time in range(0, 60_000, 20)
    ]
    kept = thinned(samples, 5000)
    assert len(kept) <= 4 * 12
    assert thinned(kept, 5000) == kept
    assert kept[-1] == samples[-1]
    assert max(each.pending for each in kept) == max(each.pending for each in samples)
    assert min(each.nodes for each in kept) == min(each.nodes for each in samples)
