"""A cluster keeps the scheduler configuration and the release that came with it."""

from importlib import import_module

import pytest
from django.apps import apps

from schedviz.clusters.models import Cluster
from schedviz.inputs.bundle import Bundle
from schedviz.scenarios.as_it_is import configuration_of
from schedviz.scenarios.deletion import delete_scenario
from schedviz.scenarios.intake import Upload, create_scenario
from schedviz.scenarios.models import Run, Scenario
from schedviz.scenarios.what_if import plan_step
from schedviz.sharing.links import share
from schedviz.sharing.models import ShareLink
from tests.builders import as_yaml, config, node, pod, workload
from tests.web.test_what_if import press, words


def scoring(strategy):
    arguments = {"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": strategy}}}
    return config({"schedulerName": "default-scheduler", "pluginConfig": [arguments]})


NODES = [node("full"), node("empty"), pod("old", 2, "4Gi", on="full")]
PACKING = scoring("MostAllocated")
CORDON = {"cordon": {"nodes": ["empty"]}}


def pasted(*objects):
    return Upload.of([], as_yaml(*objects))


@pytest.mark.parametrize(("own", "chosen"), [((), "full"), ([scoring("LeastAllocated")], "empty")])
def test_a_new_scenario_plays_the_clusters_unless_it_has_its_own(browser, queued, own, chosen):
    cluster = queued(as_yaml(PACKING, *NODES)).revision.cluster
    press(browser, "/scenarios/new/", cluster=cluster.pk, text=as_yaml(pod("second"), *own))
    assert Run.objects.latest("created_at").decisions.get().node == chosen


def test_a_preview_deploys_nothing_and_outlives_the_first_scenario(browser, member, finished):
    first = finished(as_yaml(*NODES), "prod")
    cluster = first.revision.cluster
    share(first, member, 1)
    text = as_yaml(PACKING, workload("Deployment", "kube-system/packer"))
    page = press(browser, f"{cluster.get_absolute_url()}reschedule/", text=text)
    preview = Run.objects.latest("created_at")
    assert "so Deployment kube-system/packer is not applied" in words(page)
    assert preview.summary["running"] == 1

    delete_scenario(first.revision.scenario)
    assert browser.get(page.request["PATH_INFO"]).context["found"] == page.context["found"]
    assert not ShareLink.objects.exists()
    later = plan_step(member, cluster, "Cordon", CORDON)()
    assert (later.revision.load_additions().configuration, later.baseline) == (None, first)
    why_here = browser.get(f"{cluster.get_absolute_url()}pods/default/old/")
    assert why_here.url == first.pod_url("default/old")

    delete_scenario(preview.revision.scenario)
    assert {each.name for each in Scenario.objects.all()} == {"prod, as it is", "Cordon in prod"}
    delete_scenario(later.revision.scenario)
    assert not Cluster.objects.exists()


def test_a_preview_of_files_with_no_configuration_is_refused(browser, queued):
    cluster = queued(as_yaml(*NODES)).revision.cluster
    response = browser.post(f"{cluster.get_absolute_url()}reschedule/", {"text": as_yaml(pod("p"))})
    assert "There is no KubeSchedulerConfiguration" in words(response)
    assert Scenario.objects.count() == 1


def test_a_kept_baseline_can_be_deleted_and_its_comparison_says_so(browser, member, queued):
    first = queued(as_yaml(*NODES))
    cluster = first.revision.cluster
    other = plan_step(member, cluster, "Release", None, Upload(Bundle()).on("1.36", None))()
    delete_scenario(first.revision.scenario)
    delete_scenario(Scenario.objects.get(is_kept_baseline=True))
    response = browser.get(f"/runs/{other.pk}/compare/{first.pk}/")
    assert (response.status_code, "Compare with another run" in response.text) == (404, True)
    assert configuration_of(Cluster.objects.get()).release.version == "1.34.3"


@pytest.mark.parametrize("own", [(), [PACKING]])
@pytest.mark.parametrize("first_is_gone", [False, True])
def test_the_migration_finds_a_clusters_own_and_no_previewed_one(member, own, first_is_gone):
    first = create_scenario(member, "First", pasted(*own, *NODES)).revision
    cluster = first.cluster
    previewed = plan_step(member, cluster, "Preview", CORDON, pasted(scoring("LeastAllocated")))()
    plan_step(member, cluster, "Cordon", CORDON)()
    if first_is_gone:
        first.scenario.delete()
    Cluster.objects.update(configuration=b"")
    migration = import_module("schedviz.scenarios.migrations.0017_clusters_configurations")
    migration.give_configurations(apps, None)
    assert Cluster.objects.get().load_configuration() == cluster.load_configuration()
    assert Run.objects.get(pk=previewed.pk).revision.additions == previewed.revision.additions
