"""A live cluster from end to end: a real control plane, scheduler, watcher and server."""

import os
from collections import defaultdict
from datetime import datetime, timedelta

import pytest

from conformance.agreement.workload import run_bursts
from schedviz.inputs.live.deltas import Moment
from schedviz.inputs.live.watching.coverage import TOLERANCE_SECONDS
from tests.builders import node, pod, require
from tests.operations.links import all_sent_through
from tests.operations.live_round import USER, live_round, now
from tests.system import planted
from tests.system.cluster import token_of
from tests.system.processes import wait_for
from tests.system.storage import leaks, stored_in

pytestmark = pytest.mark.xdist_group("live")

LATE = timedelta(seconds=TOLERANCE_SECONDS)
IN_TRANSIT = timedelta(seconds=1)
STATES = ("made", "terminating", "deleted")


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    require(os.environ.get("KUBE_BIN"), "needs KUBE_BIN, with etcd, kube-apiserver, kube-scheduler")
    with live_round(tmp_path_factory.mktemp("live")) as started:
        started.start_watcher()
        started.catch_up()
        yield started


@pytest.fixture(autouse=True)
def _logs(live):
    yield
    print(live.watching.log.read_text(), live.installed.log.read_text()[-4000:])


def state_of(found):
    return STATES[2 if found is None else bool(found.metadata.deletion_timestamp)]


def unaccounted(live, markers, since):
    """Changes that are stored twice, or that are missing or late with no gap to say so."""
    deltas, _ = live.stored()
    times = defaultdict(list)
    for each in deltas:
        times[each.key, state_of(each.object)].append(each.time)
    gaps = live.gaps(since)
    faults = []
    for key, made, deleted in markers:
        for state, (began, ended) in zip(STATES, (made, deleted, deleted), strict=True):
            stored = times[key, state]
            is_in_time = any(began <= each <= ended + LATE for each in stored)
            is_in_a_gap = any(
                start <= ended + IN_TRANSIT and began <= end for start, end, _ in gaps
            )
            if len(stored) > 1 or not (is_in_time or is_in_a_gap):
                faults.append((key, state, began, stored))
    return faults


def stored_keys(live):
    return {each.key for each in live.stored()[0]}


def test_agreement_on_a_few_hundred_real_bindings_is_whole(live):
    bindings = run_bursts(live.plane.connect, seed=1, bursts=5)
    live.catch_up("followedTo")
    wait_for(lambda: not live.get("agreement/")["stillOpen"], pause=0.5)
    found = live.get("agreement/")
    assert live.get("disagreements/")["results"] == []
    assert found["bindings"]["agreed"] == bindings > 250
    assert found["failures"]["agreed"] > 0
    assert found["rate"] == 1


def test_afterwards_the_api_and_the_pages_say_why_a_pod_waited_and_what_freed_it(live):
    cluster = live.plane.connect()
    pool = {"pool": "small"}
    hog = pod("default/hog", cpu="3", on="small-1")
    for each in (node("small-1", labels=pool), hog, pod("default/late", "2", nodeSelector=pool)):
        cluster.create(each)
    wait_for(lambda: live.get("episodes/", pod="default/late")["results"], pause=0.2)
    waiting_at = now()
    live.catch_up("followedTo")
    cluster.delete(hog)
    wait_for(lambda: cluster.get("Pod", "late", "default")["spec"].get("nodeName"))
    live.catch_up("followedTo")

    [episode] = live.get("episodes/", pod="default/late")["results"]
    began, ended = map(datetime.fromisoformat, (episode["beganAt"], episode["endedAt"]))
    assert began < waiting_at < ended
    assert episode["cause"] == "Too little cpu"
    assert (episode["ending"]["kind"], episode["ending"]["object"]) == (
        "PodLeft",
        "Pod default/hog",
    )
    then = {"at": waiting_at.isoformat()}
    [decision] = live.get("report/", pod="default/late", **then)["decisions"]
    assert decision["outcome"] == "Unschedulable"
    assert "1 Insufficient cpu" in decision["message"]
    assert "default/late" not in live.get("report/", brief="true")["pending"]

    page = live.page(episode["page"])
    assert episode["cause"] in page
    assert episode["ending"]["text"] in page
    overview = live.get()["page"]
    assert "default/late" in live.page(overview, **then)
    assert episode["text"] in live.page(f"{overview}workloads/Pod/default/late/", **then)


def test_a_killed_server_and_lost_answers_lose_nothing_and_leave_no_gap(live):
    since = now()
    judged = live.get("agreement/")["bindings"]
    episodes = live.get("episodes/", open="false")["results"]
    with live.churn("server") as markers:
        live.tap.is_deaf = True
        sent = len(live.tap.requests)
        wait_for(lambda: len(live.tap.requests) > sent + 2)
        live.server.kill()
        live.tap.is_deaf = False
        live.start_server()
    assert live.tap.requests[sent + 1].body == live.tap.requests[sent + 2].body
    assert {each.key for each in markers} <= stored_keys(live)
    assert unaccounted(live, markers, since) == []
    assert live.gaps(since) == []
    live.catch_up("followedTo")
    later = live.get("agreement/")["bindings"]
    assert later["agreed"] == judged["agreed"]
    # The follower died too, and counts each pod that was made with its node already named.
    assert later["notJudged"] == judged["notJudged"] + len(markers)
    assert live.get("episodes/", open="false")["results"] == episodes


def test_a_killed_watcher_leaves_a_gap_around_all_that_it_missed(live):
    since = now()
    with live.churn("watcher") as markers:
        live.watcher.kill()
        live.plane.connect().create(pod("default/unseen", on="elsewhere"))
        unseen_at = now()
        live.start_watcher()
    assert {each.key for each in markers} - stored_keys(live)
    assert unaccounted(live, markers, since) == []
    start, end, cause = live.gaps(since)[-1]
    assert since < start < unseen_at < end
    assert cause.startswith("The watcher stopped")


def test_a_cut_network_is_a_gap_though_the_watches_resume(live):
    since = now()
    lists = [each for each in live.plane.requests_by(USER) if each["verb"] == "list"]
    with live.churn("cut") as markers, live.cable.cut():
        cut_at = now()
        wait_for(lambda: "Waiting for the cluster" in live.watching.log.read_text())
        assert live.observed_at() < cut_at
        mended_at = now()
    assert {each.key for each in markers} <= stored_keys(live)
    assert unaccounted(live, markers, since) == []
    [(start, end, cause)] = live.gaps(since)
    assert since < start < cut_at < mended_at < end
    assert cause == "The API server could not be reached."
    later = [each for each in live.plane.requests_by(USER) if each["verb"] == "list"][len(lists) :]
    assert "pods" not in {each["objectRef"]["resource"] for each in later}


def test_no_planted_secret_is_sent_or_stored_in_deltas_or_in_a_dump(live):
    cluster = live.plane.connect()
    for each in planted.for_a_real_server():
        cluster.create(each)
    wait_for(lambda: cluster.get("Pod", "new", "default")["status"].get("conditions"))
    live.watcher.terminate()
    assert live.watcher.wait(30) == 0
    assert {"default/new", "default/daily", "Pod/default/stuck/FailedMount/"} <= stored_keys(live)
    held = [cluster.call("GET", path) for path in ("/api/v1/pods", "/api/v1/events")]
    assert len(planted.markers_in(str(held).encode())) > 30
    live.start_watcher()
    live.catch_up("followedTo")
    assert live.api.post(live.url("captures/")).status_code == 201

    places = stored_in(live.installed.folder)
    places |= {"sent": all_sent_through(live.tap), "output": live.watching.log.read_bytes()}
    for place in ("sent", "live_segment", "live_keyframe", "clusters_clusterblock"):
        assert planted.KEPT.encode() in places[place], place
    assert leaks(places) == {}
    assert [place for place, content in places.items() if token_of(USER).encode() in content] == []


def test_the_last_moment_is_a_fresh_snapshot_and_the_watcher_only_read(live):
    live.catch_up()
    _, last = live.stored()
    assert list(Moment(last.bundle(), 0, last.time).differences(live.snapshot())) == []
    asked = live.plane.requests_by(USER)
    assert {each["verb"] for each in asked} == {"get", "list", "watch"}
    objects = (each["objectRef"] for each in asked if "objectRef" in each)
    assert {
        each.get("name") for each in objects if each["resource"] in ("secrets", "configmaps")
    } == {
        "cluster-autoscaler-status",
        "cluster-autoscaler-priority-expander",
    }
