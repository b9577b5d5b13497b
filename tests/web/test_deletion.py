import gc
import re

import pytest
from django.apps import apps

from schedviz.clusters.models import Cluster, TeamCatalog
from schedviz.kube.objects import Node
from schedviz.live.live_clusters import delete_live_cluster
from schedviz.scenarios.intake import Upload, create_scenario
from schedviz.scenarios.models import Scenario
from schedviz.scenarios.what_if import add_to_cluster
from tests.builders import as_yaml, bundle_of, dumped, node, observed, pod, workload
from tests.web.jobs import execute_run
from tests.web.routes import furnish

DUMP = [observed(node("a")), *dumped(workload("Deployment", "web"), "a"), pod("large", cpu=5)]


def row_counts():
    ours = (each for each in apps.get_models() if each.__module__.startswith("schedviz."))
    teams_own = {TeamCatalog, *apps.get_app_config("accounts").get_models()}
    return {each: each._default_manager.count() for each in ours if each not in teams_own}


def delete_cluster(browser, cluster, page=None):
    path = f"/clusters/{cluster.pk}/delete/"
    listed = re.search(r'name="listed" value="(\w+)"', page or browser.get(path).text)[1]
    return browser.post(path, {"listed": listed})


def another_on(cluster, member, name):
    return create_scenario(member, name, Upload(bundle_of(pod("more"))), cluster)


def test_a_cluster_takes_every_row_of_its_scenarios_and_no_other(finished, browser, member):
    finished("01-pending.yaml", "Bystander")
    before = row_counts()
    run = finished(as_yaml(*DUMP), "First")
    furnish(run, member)
    execute_run(another_on(run.revision.cluster, member, "Second").pk)
    add_to_cluster(run.revision, member, bundle_of(node("b")).of(Node), "node pools")
    page = browser.get(f"/clusters/{run.revision.cluster_id}/delete/").text
    named = ("3 scenarios go", "4 runs", "First", "Second", "nothing else uses", "Bystander")
    assert [each in page for each in named] == [True] * 5 + [False]
    assert delete_cluster(browser, run.revision.cluster).url == "/"
    delete_live_cluster(member.team.live_clusters.get())
    assert row_counts() == before


def test_a_scenario_leaves_a_cluster_that_another_uses(finished, browser, member):
    run = finished()
    other = another_on(run.revision.cluster, member, "Other")
    browser.post(f"/scenarios/{run.revision.scenario_id}/delete/")
    assert (Scenario.objects.count(), Cluster.objects.count()) == (1, 1)
    browser.post(f"/scenarios/{other.revision.scenario_id}/delete/")
    assert not any(row_counts().values())


def test_a_scenario_added_after_the_list_was_read_stops_the_deletion(finished, browser, member):
    cluster = finished().revision.cluster
    page = browser.get(f"/clusters/{cluster.pk}/delete/").text
    another_on(cluster, member, "Late")
    response = delete_cluster(browser, cluster, page)
    assert (response.status_code, "Late" in response.text, Scenario.objects.count()) == (
        409,
        True,
        2,
    )


@pytest.mark.django_db(transaction=True)
def test_the_process_keeps_no_object_of_a_deleted_cluster(finished, browser):
    def in_memory():
        gc.unfreeze()  # A command in an earlier test may have hidden the caches from the collector.
        gc.collect()
        holders = (each for each in gc.get_objects() if type(each) in (list, dict))
        return any(
            type(item) is str and item[::-1] == "edon-demood" for each in holders for item in each
        )

    run = finished(as_yaml(observed(node(name := "doomed" + "-node".lower())), pod("p")))
    for path in (
        f"/runs/{run.pk}/",
        f"/runs/{run.pk}/decisions/0/?node={name}&filter=NodeResourcesFit",
        f"/runs/{run.pk}/edit/",
    ):
        assert browser.get(path).status_code == 200
    assert in_memory()
    browser.post(f"/scenarios/{run.revision.scenario_id}/delete/")
    assert not in_memory()
