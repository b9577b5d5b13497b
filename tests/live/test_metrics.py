"""/metrics, and the example rules that read it."""

import re

import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from schedviz.live import metrics
from schedviz.live.freezing import freeze
from schedviz.live.live_clusters import ensure_live_cluster
from tests.builders import node, pod
from tests.live.feeding import Feed
from tests.test_docs import ROOT, page
from tests.web.cast import api_of

RULES = ROOT / "deploy/helm/schedviz/prometheus-rules.yaml"


def scrape(member):
    response = api_of(member, "read").get(
        "/metrics", headers={"Accept": "text/plain;version=0.0.4"}
    )
    assert response["Content-Type"].startswith("text/plain; version=0.0.4")
    families = text_string_to_metric_families(response.text)
    return {each.name.removeprefix("schedviz_"): each.samples for each in families}


def values(samples, *labels):
    return {
        tuple(each.labels[name] for name in labels): each.value for each in samples if each.value
    }


@pytest.fixture
def feed(member):
    waiting = [
        pod("shop/big", cpu=8),
        pod("shop/large", cpu=9),
        pod("picky", nodeSelector={"a": "b"}),
    ]
    feed = Feed(member, "prod", node("a"), *waiting)
    feed.follow()
    feed.wait(600)
    feed.follow()
    return feed


def test_a_scrape_has_the_teams_own_figures(feed, member, outsider):
    ensure_live_cluster(member.team, "never-seen")
    freeze(feed.live, None, member)
    feed.put(node("b"), after=30)
    found = scrape(member)
    assert values(found["stuck_workloads"], "stage", "cause") == {
        ("Scheduler", "Too large (cpu)"): 2,
        ("Scheduler", "Node labels"): 1,
    }
    for name, value in {
        "pending_pods": 3,
        "follower_lag_seconds": 30,
        "follower_lag_deltas": 1,
    }.items():
        assert values(found[name], "live_cluster") == {("prod",): value}
    assert values(found["seen_age_seconds"], "live_cluster")["prod",] == pytest.approx(2970, abs=60)
    assert values(found["jobs"], "kind", "status") == {("Run", "Queued"): 1}
    assert list(values(found["oldest_queued_job_seconds"], "kind")) == [("Run",)]
    assert {each.labels["live_cluster"] for each in found["stuck_workloads"]} == {"prod"}
    assert [each for samples in scrape(outsider).values() for each in samples if each.value] == []


def test_series_are_bounded_and_counts_stay_whole(feed, member, monkeypatch):
    monkeypatch.setattr(metrics, "MOST_WORKLOADS", 2)
    monkeypatch.setattr(metrics, "MOST_CAUSES", 1)
    found = scrape(member)
    assert len(found["workload_stuck_seconds"]) == 2
    assert values(found["stuck_workloads"], "cause") == {("Too large (cpu)",): 2, ("Other",): 1}


def test_the_rules_and_the_manual_name_real_metrics_and_each_link_opens(feed, member, browser):
    found = scrape(member)
    assert set(re.findall(r"^\| `schedviz_(\w+)`", page("alerts.md"), re.MULTILINE)) == set(found)
    [group] = yaml.safe_load(RULES.read_text())["groups"]
    pages = {}
    for rule in group["rules"]:
        labels = found[re.search(r"schedviz_(\w+)", rule["expr"])[1]][0].labels
        kept = re.search(r"by \((.*?)\)", rule["expr"])[1].split(", ")
        if link := rule["annotations"].get("runbook_url"):
            for name in kept:
                link = link.replace(f"{{{{ $labels.{name} }}}}", labels[name])
            pages[rule["alert"]] = browser.get(link.removeprefix("https://schedviz.example.com"))
    assert {each.status_code for each in pages.values()} == {200}
    assert "a=b" in pages["WorkloadStuck"].text
