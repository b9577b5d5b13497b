"""What is kept for speed changes no result, and a page's queries do not grow with the cluster."""

import gc
import json
import weakref

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.workloads import fleet
from schedviz.analysis.report.json_report import Selection, report_for
from schedviz.clusters import cache
from schedviz.clusters.models import Cluster
from schedviz.kube.errors import InputError
from schedviz.scenarios import results
from schedviz.scenarios.deletion import delete_scenario
from schedviz.scenarios.evidence import evidence_for
from schedviz.scenarios.examples import all_examples
from schedviz.scenarios.intake import Upload, revise
from schedviz.scenarios.loaded_clusters import initial_state_of
from schedviz.scenarios.models import KeptComparison
from schedviz.scenarios.stored import stored_report
from schedviz.scenarios.what_if import plan_step
from schedviz.simulation.dry_run import prepare
from schedviz.simulation.simulation import Simulation
from tests.builders import as_yaml, bundle_of, node, pod, scenario
from tests.web.jobs import execute_run

SMALL = as_yaml(node("a"), node("b"), pod("web", nodeName="a"), pod("new"))


@pytest.fixture
def drained(member):
    def drain(run, name):
        step = {"drain": {"nodes": [name], "force": True}}
        return executed(plan_step(member, run.revision.cluster, "Drain", step)())

    return drain


def executed(run):
    execute_run(run.pk)
    run.refresh_from_db()
    assert run.status == "Succeeded", run.error
    return run


def assert_is_as_if_fresh(run):
    _, fresh = report_for(prepare(run.revision.load()), Selection())
    assert b"".join(stored_report(run, Selection())) == b"".join(fresh)


def test_a_what_if_does_not_load_the_cluster_again(finished, drained, monkeypatch):
    run = finished(SMALL)
    monkeypatch.setattr(Cluster, "load", lambda _: pytest.fail("It was loaded again."))
    assert [drained(run, name).gone for name in "ab"] == [["default/web"], ["default/new"]]
    with pytest.raises(InputError, match="absent"):
        drained(run, "absent")


@pytest.mark.any_database
def test_a_what_if_does_not_repeat_what_came_before_its_steps(finished, drained, monkeypatch):
    run = finished(SMALL)
    monkeypatch.delattr(Simulation, "_input_order")  # Only the start of a run asks for it.
    after = drained(run, "b")
    assert [(each.pod, each.step) for each in after.decisions.all()] == [("default/new", 0)]
    assert after.gone == ["default/new"]


def test_clearing_the_one_cache_leaves_nothing_of_a_cluster_in_memory(finished, browser):
    run = finished(SMALL)
    assert browser.get(run.get_absolute_url()).status_code == 200
    assert evidence_for(run.decisions.get(), "filter", "NodeResourcesFit", "a").summary
    kept = weakref.ref(cache.of(run.revision.cluster))
    initial = weakref.ref(initial_state_of(run.revision.cluster, run.revision.load_additions()))
    cache.clear()
    gc.collect()
    assert (kept(), initial()) == (None, None)


@pytest.mark.parametrize(
    "name", [each.source.name for each in all_examples() if "steps:" in each.source.text]
)
@pytest.mark.slow
def test_runs_on_a_kept_cluster_are_as_on_a_fresh_one(name, finished, member):
    run = finished(name)
    later = Upload(bundle_of(scenario({"apply": [pod("another")]})))
    assert_is_as_if_fresh(run)
    assert_is_as_if_fresh(executed(revise(run.revision.scenario, member, later)))


def test_other_additions_are_not_mistaken_for_the_kept_ones(finished, member):
    run = finished(SMALL)
    for each in (pod("large", 3), node("c"), pod("large", 9)):
        assert_is_as_if_fresh(
            executed(revise(run.revision.scenario, member, Upload(bundle_of(each))))
        )


def test_the_comparison_with_the_baseline_is_stored_and_goes_with_it(finished, drained):
    after = drained(before := finished(SMALL), "a")
    stored = results.COMPARISON_FORMAT.unpack(KeptComparison.objects.get().content)
    assert stored == results.comparison_of(before, after) == results.compared(before, after)
    assert results.comparison_of(after, before).totals.added == stored.totals.removed == 1
    delete_scenario(before.revision.scenario)
    kept = KeptComparison.objects.get().before.revision.scenario  # The cluster as it is.
    delete_scenario(kept)
    assert not KeptComparison.objects.exists()


def test_pages_make_no_more_queries_for_ten_times_the_nodes(finished, drained, browser):
    def queries(nodes):
        cluster, pending = fleet(nodes)
        run = finished(json.dumps([*cluster, *pending]))
        after, counts = drained(run, "node-00000"), []
        for path in (
            f"{run.pk}/",
            f"{run.pk}/decisions/1/",
            f"{run.pk}/decisions/{nodes - 1}/",
            f"{after.pk}/compare/{run.pk}/",
        ):
            with CaptureQueriesContext(connection) as made:
                assert browser.get(f"/runs/{path}").status_code == 200
            counts.append(len(made))
        return counts

    few, many = queries(16), queries(160)
    assert all(more <= fewer for fewer, more in zip(few, many, strict=True))
