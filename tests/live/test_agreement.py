"""The check of a history's real decisions as it is stored, and "Why here?" at a pod's binding."""

import json

import pytest

from schedviz.clusters.models import Cluster
from schedviz.live.agreement import tracker
from schedviz.live.pages.times import rfc3339
from tests.analysis.test_agreement import BUSY_B, FULL, P, Q, bound, failed
from tests.builders import config, node, pod
from tests.live.feeding import Feed

URL = "/api/v1/live/prod/"
ROOMY = node("a", 16, "16Gi"), node("b", 16, "16Gi")
PACKING = {"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}


def results(api):
    return api.get(f"{URL}agreement/").json()["bindings"]["results"]


def report(api, name, at=None, **query):
    query |= {"pod": name} | ({"at": rfc3339(at)} if at else {})
    return json.loads(b"".join(api.get(f"{URL}report/", query).streaming_content))


def pod_page(browser, feed, name, at=None):
    query = {"at": rfc3339(at)} if at else {}
    return browser.get(f"{feed.live.get_absolute_url()}pods/default/{name}/", query, follow=True)


def pack(feed, prefix, count):
    pods = [pod(f"{prefix}{number}", 1, "1Gi") for number in range(count)]
    feed.put(*pods, *(bound(each, "a") for each in pods))
    feed.wait(10)
    feed.follow()


def test_a_restart_loses_no_open_check_and_counts_none_twice(member, api):
    feed = Feed(member, "prod", *BUSY_B)
    feed.put(P, Q, bound(Q, "b"))
    feed.follow()
    assert api.get(f"{URL}agreement/").json()["stillOpen"] == 1
    feed.put(bound(P, "a"))
    feed.follow(restart=True)
    feed.wait(10)
    feed.follow(restart=True)
    feed.follow(restart=True)
    found = api.get(f"{URL}agreement/").json()
    assert (found["rate"], found["stillOpen"]) == (1, 0)
    assert found["bindings"]["results"] == {"Same": 1, "Reordered": 1}


def test_bindings_that_were_not_seen_are_counted_and_not_judged(member, api):
    feed = Feed(member, "prod", *BUSY_B, P, Q)
    feed.lose_sight(60)
    feed.put(bound(P, "b"), after=0)
    feed.dump(*BUSY_B, bound(P, "b"), bound(Q, "b"), after=60)
    feed.follow()
    assert results(api) == {"Gap": 2}


def test_an_unknown_configuration_is_named_until_it_is_given(member, api, browser, monkeypatch):
    monkeypatch.setattr(tracker, "MOST_LISTED_AN_HOUR", 4)
    feed = Feed(member, "prod", *ROOMY, ago=7200)
    feed.wait(3600 - 60 * feed.time.minute)  # So that the rest is in one hour.
    pack(feed, "p", 6)
    found = api.get(f"{URL}agreement/").json()
    assert found["bindings"]["results"] == {"Tie": 1, "Disagreed": 5}
    assert found["suggestion"]["name"] == "MostAllocated"
    listed = api.get(f"{URL}disagreements/").json()["results"]
    assert [each["pod"] for each in listed] == [f"default/p{n}" for n in (4, 3, 2, 1)]
    assert "scores by MostAllocated" in listed[0]["likelyCause"]
    page = f"{feed.live.get_absolute_url()}agreement/"
    text = browser.get(page).text
    assert "agrees with 16.6% of" in text
    assert "--scheduler-config scheduler.yaml" in text
    assert "4 of 5: an hour keeps its first" in text

    feed.dump(*ROOMY, config({"pluginConfig": [PACKING]}))
    pack(feed, "q", 4)
    text = browser.get(page).text
    assert "<strong>100%</strong> of 4 since the configuration changed" in text
    assert "--scheduler-config" not in text


def test_earlier_hours_of_agreement_do_not_hide_a_new_configuration(member, api):
    feed = Feed(member, "prod", *ROOMY, ago=7200)
    spread = [pod(f"s{number}", 1, "1Gi") for number in range(8)]
    feed.put(*spread, *(bound(each, "ab"[place % 2]) for place, each in enumerate(spread)))
    feed.wait(3600)
    pack(feed, "p", 6)
    assert api.get(f"{URL}agreement/").json()["suggestion"]["name"] == "MostAllocated"


@pytest.fixture
def changed(member):
    """p went to a, and q to b before that showed. Then a filled up, and a better node came."""
    feed = Feed(member, "prod", *BUSY_B)
    feed.put(P, Q)
    feed.bound_at = feed.put(bound(Q, "b"), bound(P, "a"))
    feed.put(pod("big", 3, on="a"), node("c", 64), after=60)
    feed.put(bound(P, "a") | {"status": {"phase": "Running"}})
    return feed


def test_why_here_is_of_the_cluster_when_the_pod_was_bound(changed, api):
    found = report(api, "p", node="b")
    [decision] = found["decisions"]
    assert decision["answer"].startswith("It was bound to a, the best node then.")
    assert [each["name"] for each in decision["nodes"]] == ["a", "b"]
    assert decision["whyNot"]["node"] == "b"
    when = rfc3339(changed.bound_at)
    binding = {"boundAt": when, "judgedAt": when, "isSeen": True, "result": "Same"}
    assert found["pod"]["binding"] == binding
    assert found["summary"]["nodes"] == 3


def test_why_here_shows_the_order_in_which_the_scheduler_took_pods(changed, browser):
    response = pod_page(browser, changed, "q")
    assert "It was bound to b, the best node then." in response.text
    assert "in the order in which the scheduler took them" in response.text
    cell = {"node": "a", "score": "NodeResourcesFit"}
    headers = {"HX-Request": "true", "HX-Target": "evidence"}
    evidence = browser.get(response.request["PATH_INFO"], cell, headers=headers).text
    assert "The arithmetic" in evidence
    assert "<html" not in evidence
    query = {"at": rfc3339(changed.bound_at), "weight.NodeResourcesFit": 5}
    headers["HX-Target"] = "ranking"
    ranking = browser.get(response.request["PATH_INFO"], query, headers=headers).text
    assert "With NodeResourcesFit at 5, b beats a" in ranking
    assert 'form="weights" name="at"' in ranking
    assert "Save and run" not in ranking
    assert not Cluster.objects.exists()


def test_a_pod_that_was_not_seen_to_be_bound_says_so(member, api):
    feed = Feed(member, "prod", *BUSY_B, P)
    dumped_at = feed.dump(*BUSY_B, bound(P, "a"), after=600)
    feed.put(node("c", 64), pod("named", on="b"))
    older, unseen, named = (report(api, each) for each in ("old", "p", "named"))
    assert "before the history began" in older["decisions"][0]["answer"]
    assert "while the cluster was not seen" in unseen["decisions"][0]["answer"]
    assert unseen["pod"]["binding"]["judgedAt"] == rfc3339(dumped_at)
    assert not unseen["pod"]["binding"]["isSeen"]
    assert "made with a nodeName" in named["decisions"][0]["answer"]


def test_a_pod_is_shown_as_it_was_at_the_moment_asked_for(member, browser):
    big = pod("big", 5)
    feed = Feed(member, "prod", *BUSY_B)
    before = feed.wait(1)
    waited = feed.put(big, failed(big, FULL))
    feed.put(node("c", 8), bound(big, "c"), after=60)
    assert "no pod of this name" in pod_page(browser, feed, "big", before).text
    text = pod_page(browser, feed, "big", waited).text
    assert "was Pending" in text
    assert "2 Insufficient cpu" in text
    assert "It was bound to c" in pod_page(browser, feed, "big").text
    beyond = browser.get(f"{feed.live.get_absolute_url()}pods/default/big/{10**30}/")
    assert "The history of prod starts at" in beyond.text


@pytest.mark.parametrize("time", ["0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z"])
def test_a_pod_may_state_any_time_for_its_binding(member, api, time):
    condition = {"type": "PodScheduled", "status": "True", "lastTransitionTime": time}
    feed = Feed(member, "prod", *BUSY_B, P)
    feed.put(bound(P, "a") | {"status": {"conditions": [condition]}})
    assert report(api, "p")["decisions"][0]["runningOn"] == "a"
