"""The daily sweep: when it runs, what it tells, and what it leaves stored."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from schedviz.clusters.models import Cluster
from schedviz.jobs.queue import cancel
from schedviz.live.alerts import sweeps
from schedviz.live.alerts.rounds import check_alerts
from schedviz.live.models import DailySweep
from schedviz.scenarios.models import Scenario, StudyPart
from schedviz.sharing.links import share
from tests.builders import dumped, workload, zoned
from tests.live.alerts.sending import told, webhook_to
from tests.live.feeding import Feed
from tests.web.jobs import execute_if_queued, execute_part


def single(name):
    return dumped(workload("Deployment", name, replicas=1), "a1")


@pytest.fixture
def feed(member, receiver):
    feed = Feed(member, "prod", *zoned("a1", "b1"), *single("old"))
    webhook_to(receiver, feed, member, stuck_minutes=None, risks=True)
    return feed


def freeze():
    check_alerts()
    execute_if_queued(DailySweep, DailySweep.objects.get(concluded_at=None).pk)


def next_day(receiver):
    DailySweep.objects.update(created_at=F("created_at") - timedelta(days=1))
    freeze()
    while part := StudyPart.objects.filter(status="Queued").first():
        execute_part(part.pk)
    return [risk["id"] for each in told(receiver) for risk in each["data"]["risks"]]


def test_only_what_is_new_and_not_accepted_is_told(feed, receiver, browser):
    assert next_day(receiver) == []
    today = timezone.now().date()
    accepted = f"- {{id: '*/default/tool', reason: Fine., expires: {today}}}"
    sweeps.change_settings(feed.live, accepted=accepted)
    feed.put(*single("new"), *single("tool"))
    assert next_day(receiver) == ["SingleReplica/Deployment/default/new"]
    link = receiver.requests[0].payload["data"]["risks"][0]["url"]

    sweeps.change_settings(
        feed.live, accepted=accepted.replace(str(today), str(today - timedelta(1)))
    )
    assert next_day(receiver) == ["SingleReplica/Deployment/default/tool"]
    expired_earlier = accepted.replace(str(today), str(today - timedelta(2)))
    sweeps.change_settings(feed.live, accepted=expired_earlier)
    assert next_day(receiver) == []
    assert "default/new" in browser.get(link.removeprefix("https://schedviz.test")).text
    assert (Cluster.objects.count(), DailySweep.objects.count()) == (3, 3)


def test_it_runs_once_a_day_and_only_on_what_was_seen_since(feed, receiver):
    next_day(receiver)
    check_alerts()
    DailySweep.objects.update(created_at=timezone.now() - timedelta(days=2))
    type(feed.live).objects.update(observed_at=timezone.now() - timedelta(days=3))
    check_alerts()
    assert DailySweep.objects.count() == 1


def test_a_frozen_moment_goes_unless_someone_uses_it(feed, member, receiver):
    next_day(receiver)
    shared = DailySweep.objects.get().study.revision
    share(shared.runs.get(), member, 1)
    for _ in range(2):
        next_day(receiver)
    latest = DailySweep.objects.get().study.revision
    assert set(Cluster.objects.all()) == {shared.cluster, latest.cluster}


def test_neither_a_failure_nor_a_deletion_loses_the_baseline(feed, member, receiver):
    next_day(receiver)
    Scenario.objects.all().delete()
    sweeps.start(feed.live, member)
    freeze()
    cancel(StudyPart.objects.all())
    check_alerts()
    failed = sweeps.sweeps_of(feed.live)[0]
    assert (failed.progress, failed.error) == ("Failed", "Its study was cancelled.")
    feed.put(*single("new"))
    assert next_day(receiver) == ["SingleReplica/Deployment/default/new"]
