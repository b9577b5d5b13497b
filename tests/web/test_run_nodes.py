"""Nodes, workloads and studies that are reached from a run stay in that run."""

import re
from html import unescape

import pytest

from schedviz.scenarios.intake import Upload, create_scenario
from schedviz.scenarios.models import Run, Study
from tests.builders import as_yaml, avoiding, bundle_of, dumped, observed, scenario, workload, zoned
from tests.web.test_what_if import words, work

NODES = [observed(each) for each in zoned("a1", "b1")]
WEB = workload("Deployment", "shop/web", "1500m", replicas=9)


def submit(browser, page, button):
    """Sends the form of that button as it is offered, and lets the workers finish."""
    forms = re.findall("<form.*?</form>", browser.get(page).text, re.S)
    [form] = (each for each in forms if f">{button}</button>" in each)
    fields = dict(re.findall(r'name="(\w+)"[^>]*? value="(.*?)"', form))
    fields |= dict(re.findall(r'<select name="(\w+)"[^>]*><option value="(.*?)"', form))
    send = browser.post if 'method="post"' in form else browser.get
    response = send(re.search(r'action="(.*?)"', form)[1], fields)
    work()
    return browser.get(response.url)


def link(response, text):
    return unescape(re.search(rf'<a [^>]*href="([^"]*)"[^>]*>{text}</a>', response.text)[1])


@pytest.fixture
def laid_over(member, queued):
    """Gives the finished run of some objects over a stored cluster of others."""

    def run_it(cluster, *additions):
        stored = queued(as_yaml(*cluster)).revision.cluster
        run = create_scenario(member, "Added", Upload(bundle_of(*additions)), stored)
        work()
        return Run.objects.get(pk=run.pk)

    return run_it


def test_nodes_are_counted_for_the_pods_of_an_authored_workload(browser, finished):
    cluster = finished(as_yaml(*NODES, WEB)).revision.cluster
    answer = submit(browser, f"{cluster.get_absolute_url()}nodes/a1/", "Count")
    assert "3 nodes like a1 would place the 5 pending pods" in words(answer)


def test_nodes_are_counted_and_added_with_the_runs_own_manifests(browser, laid_over):
    run = laid_over(NODES, WEB)
    for page in (run.node_url("a1"), f"{run.get_absolute_url()}?tab=stuck"):
        answer = submit(browser, page, "Count")
        assert "3 nodes like a1 would place the 5 pending pods" in words(answer)
    added = browser.get(link(answer, "Add 3 nodes and compare"))
    assert added.request["PATH_INFO"] == run.get_absolute_url()
    assert "No pod is left Pending" in words(added)


def test_a_nodes_page_has_it_as_the_run_leaves_it(browser, laid_over):
    api = workload("Deployment", "shop/api", 1, replicas=1)
    steps = scenario(
        {"addNodes": {"like": "a1", "name": "spare"}},
        {"cordon": {"nodes": ["b1"]}},
        {"fail": {"nodes": ["a1"]}},
    )
    run = laid_over([*NODES, *dumped(api, "a1")], steps)
    lost, cordoned, added = (
        words(browser.get(run.node_url(name))) for name in ("a1", "b1", "spare-1")
    )
    assert "It is gone by the end of this run, which took 1 pod off it." in lost
    assert "shop/api-old-0 Left in step 3" in lost
    assert ("Uncordon" in cordoned, "Drain" in lost) == (True, False)
    assert "It runs 1 pod, and has 3 cpu" in added
    assert "Placed here Deployment" in added
    assert browser.get(run.node_url("a2")).status_code == 404


def test_buttons_and_sweep_rows_build_on_the_runs_steps(browser, laid_over):
    api = workload("Deployment", "shop/api", pod_spec=avoiding("api"), replicas=1)
    scale = {"scale": {"kind": "Deployment", "namespace": "shop", "name": "api", "replicas": 2}}
    run = laid_over([*NODES, *dumped(api, "a1")], scenario(scale))
    page = run.workload_url("Deployment shop/api")
    assert "is stuck with 0 of 2 pods updated" in words(submit(browser, page, "Restart"))
    assert "1 pod stays Pending" in words(submit(browser, run.node_url("b1"), "Drain"))

    sweep = browser.post(f"{run.get_absolute_url()}studies/").url
    work()
    rows = browser.get(sweep)
    assert link(rows, "b1") == run.node_url("b1")
    in_full = browser.get(link(rows, "See in full"))
    assert in_full.request["PATH_INFO"] == run.get_absolute_url()
    assert "1 of 2 pods stays Pending" in words(in_full)
    assert (Study.objects.get().revision, run.revision.scenario.revisions.count()) == (
        run.revision,
        1,
    )
