from datetime import timedelta

import pytest
from django.utils import timezone

from schedviz.clusters.models import Cluster
from schedviz.inputs.bundle import Bundle
from schedviz.reviews.workflow import close, open_review
from schedviz.scenarios.intake import Upload, revise
from schedviz.scenarios.models import Decision, Run, Scenario, Study
from schedviz.scenarios.studies import start_study
from schedviz.sharing.links import share
from schedviz.sharing.models import ShareLink
from schedviz.site.pruning import prune_runs, prune_scenarios
from tests.web.crawling import crawl
from tests.web.jobs import execute_run


@pytest.fixture
def revised(member):
    def add(run):
        execute_run((later := revise(run.revision.scenario, member, Upload(Bundle()))).pk)
        return later

    return add


def left():
    return set(Run.objects.all())


def test_old_runs_go_and_every_page_still_opens(finished, revised, browser):
    first = finished()
    start_study(first.revision, Study.Kind.SWEEP)
    last = revised(revised(first))
    assert prune_runs(timezone.now() - timedelta(days=1)) == 0
    assert (prune_runs(timezone.now()), left()) == (2, {last})
    assert set(Decision.objects.values_list("run", flat=True)) == {last.pk}
    pages = crawl(browser, last.revision.scenario.get_absolute_url(), of_a_kind=1)
    assert [page.url for page in pages if page.response.status_code >= 400] == []


def test_the_newest_result_outlives_a_later_failure(finished, revised):
    good = revised(finished())
    Run.objects.filter(pk=(bad := revised(good)).pk).update(status="Failed")
    prune_runs(timezone.now())
    assert left() == {good, bad}


def test_a_failed_run_goes_from_a_scenario_that_never_succeeded(finished, revised):
    last = revised(finished())
    Run.objects.update(status="Failed")
    prune_runs(timezone.now())
    assert left() == {last}


def test_an_unfinished_run_keeps_itself_and_its_baseline(finished, queued, revised):
    last, waiting = revised(baseline := finished()), queued()
    Run.objects.filter(pk=waiting.pk).update(baseline=baseline)
    assert (prune_runs(timezone.now()), prune_scenarios(timezone.now())) == (0, 0)
    assert left() == {baseline, last, waiting}


def test_a_review_keeps_its_runs_and_while_open_their_scenarios(member, finished, revised):
    revised(baseline := finished())
    review = open_review(member, run := finished(), baseline=baseline)
    revised(revised(run))
    assert (prune_runs(timezone.now()), prune_scenarios(timezone.now())) == (0, 0)
    before_closing = timezone.now()
    close(member, review)
    assert (prune_runs(timezone.now()), prune_scenarios(before_closing)) == (0, 0)
    assert (prune_scenarios(timezone.now()), Cluster.objects.count()) == (2, 0)


def test_a_share_link_keeps_its_run_until_it_expires(member, finished, revised):
    revised(shared := finished())
    share(shared, member, 1, "")
    assert (prune_runs(timezone.now()), prune_scenarios(timezone.now())) == (0, 0)
    ShareLink.objects.update(expires_at=timezone.now())
    assert (prune_runs(timezone.now()), prune_scenarios(timezone.now())) == (1, 1)


def test_examples_and_scenarios_under_study_are_kept(finished, revised):
    revised(finished())
    Scenario.objects.update(is_example=True)
    start_study(finished().revision, Study.Kind.SWEEP)
    assert (prune_runs(timezone.now()), prune_scenarios(timezone.now())) == (0, 0)


def test_a_review_that_stays_keeps_its_baselines_scenario(member, finished, revised):
    baseline = finished()
    close(member, open_review(member, run := finished(), baseline=baseline))
    before = timezone.now()
    revised(run)
    assert prune_scenarios(before) == 0
