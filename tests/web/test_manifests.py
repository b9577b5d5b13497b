import html
import re

import pytest
from django.urls import reverse

from schedviz.scenarios.intake import Upload, revise
from tests.builders import as_yaml, bundle_of, dumped, node, pod, scenario, workload

GPU = {"tolerations": [{"key": "gpu", "operator": "Exists"}]}


@pytest.fixture
def view(browser):
    def get(run, kind, key, **query):
        return browser.get(reverse("manifest", args=[run.pk, kind, key]), query)

    return get


def marked(response):
    lines = re.findall(r"<mark[^>]*>(.*?)\n</mark>", response.text)
    return [html.unescape(re.sub("<[^>]+>", "", line)).strip() for line in lines]


def test_fields_are_marked_and_the_source_is_named(finished, view):
    run = finished(as_yaml(node("a"), pod("shop/web", **GPU)))
    fields = ["spec.tolerations[0]", "spec.containers[name=main].resources.requests.cpu"]
    page = view(run, "Pod", "shop/web", field=fields)
    assert marked(page) == ["cpu: 100m", "- key: gpu", "operator: Exists"]
    assert page.text.count('id="field"') == 1
    assert "From input.yaml, line 14" in page.text


def test_an_absent_field_marks_its_ancestor(finished, view):
    page = view(finished(as_yaml(node("a"), pod("web"))), "Pod", "default/web", field="spec.x[<b>]")
    assert marked(page) == ["spec:"]
    assert "<code>spec.x[&lt;b&gt;]</code> is not written here" in page.text


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet", "DaemonSet", "Job", "CronJob"])
def test_a_pod_that_a_workload_made_leads_to_the_template(finished, view, kind):
    owner = workload(kind, "web", pod_spec=GPU)
    if kind == "CronJob":
        owner["spec"] = {"jobTemplate": {"spec": {"template": owner["spec"]["template"]}}}
    run = finished(as_yaml(node("a"), owner))
    made = run.decisions.get()
    page = view(run, "Pod", made.pod, field="spec.tolerations[0].key", at=made.position)
    assert page.context["manifest"].object.title == f"{kind} default/web"
    assert marked(page) == ["- key: gpu"]
    itself = view(run, "Pod", made.pod, field="spec.tolerations[1].key", itself=1)
    assert marked(itself)[0].startswith("- key: node.kubernetes.io/")


def test_an_observed_pod_is_shown_with_a_link_to_its_template(finished, view):
    run = finished(as_yaml(node("a"), *dumped(workload("Deployment", "web"), "a")))
    page = view(run, "Pod", "default/web-old-0", field="spec.containers")
    assert page.context["manifest"].object.kind == "Pod"
    assert "Deployment/default/web/?field=spec.template.spec.containers#field" in page.text


def test_a_position_shows_what_steps_had_done_by_then(finished, view):
    steps = scenario(
        {"taint": {"nodes": ["a"], "taint": "gpu:NoSchedule"}},
        {"addNodes": {"like": "a", "name": "more"}},
        {"apply": [pod("late")]},
    )
    run = finished(as_yaml(node("a"), steps))
    at = run.decisions.get().position
    assert marked(view(run, "Node", "a", field="spec.taints[0].key", at=at)) == ["- key: gpu"]
    assert "gpu" not in view(run, "Node", "a").text
    assert "Made during the run" in view(run, "Pod", "default/late").text
    [added] = set(run.decisions.values_list("nearest_miss", flat=True)) - {""}
    assert view(run, "Node", added).status_code == 200


def test_a_missing_object_suggests_others(queued, view):
    page = view(queued(as_yaml(node("a"), pod("shop/web"))), "Pod", "shop/wbe", at="²")
    assert page.status_code == 404
    assert "This run has no Pod shop/wbe" in page.text
    assert "/manifests/Pod/shop/web/" in page.text


def test_a_revision_can_start_from_an_earlier_one(finished, member):
    first = finished(as_yaml(node("a")))
    stored = first.revision.scenario
    revise(stored, member, Upload(bundle_of(pod("second"))))
    run = revise(stored, member, Upload(bundle_of(pod("third"))), base=first.revision)
    assert [entry.object.name for entry in run.revision.load_additions().entries] == ["third"]
    assert (run.revision.number, run.baseline_id) == (3, first.pk)
