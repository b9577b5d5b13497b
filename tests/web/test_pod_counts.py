"""A pod that a run tried and then deleted is not counted as placed."""

from importlib import import_module

from django.apps import apps

from schedviz.scenarios.models import Run
from tests.builders import as_yaml, node, scenario, workload
from tests.web.test_what_if import words


def test_deleted_pods_are_not_counted_even_in_a_run_that_the_release_stored(browser, finished):
    restart = scenario({"restart": {"kind": "Deployment", "name": "web"}})
    run = finished(as_yaml(node("a"), workload("Deployment", "web", replicas=3), restart))
    assert (run.pods_to_try, run.pod_count) == (6, 3)
    replaced = run.decisions.get(index=0).pod_url
    assert "after 1 attempt, and deleted later" in words(browser.get(replaced))

    Run.objects.update(pod_count=None)
    import_module("schedviz.scenarios.migrations.0018_count_pods").count_pods(apps, None)
    assert "3 placed" in words(browser.get(run.revision.scenario.get_absolute_url()))
