"""What each kind of request does when its allowance is too small for its work."""

import time

import pytest
from django.urls import reverse

from schedviz import allowance
from schedviz.clusters import cache
from schedviz.scenarios.models import Run
from schedviz.simulation import creation, steps
from schedviz.simulation.controllers.workloads import owned_pods
from tests.builders import as_yaml, node, observed, pod, scenario, thing, workload
from tests.web.jobs import execute_run

pytestmark = pytest.mark.any_database

CORDON = {"cordon": {"nodes": ["a"]}}
WORKER = "which stores it and has a worker run it."


@pytest.fixture
def stopping(monkeypatch):
    """Makes the checks of one module find that the allowance is used up."""

    class UsedUp:
        @staticmethod
        def check():
            allowance.expect("This", seconds=1e6)

    return lambda module: monkeypatch.setattr(module, "allowance", UsedUp)


def explain(api, *objects, query=""):
    return api.post(f"/api/v1/explain/{query}", as_yaml(*objects), "application/yaml")


@pytest.mark.parametrize(
    ("objects", "work"),
    [
        ([workload("Deployment", "d", replicas=200_000)], "Playing 200,000 new pods"),
        ([workload("Job", "d", parallelism=90_000)], "Playing 90,000 new pods"),
        (
            [workload("StatefulSet", "d", replicas=50_000, podManagementPolicy="Parallel")],
            "Playing 50,000 new pods",
        ),
        (
            [
                workload("Deployment", "d", replicas=5000),
                scenario(*[{"restart": {"kind": "Deployment", "name": "d"}}] * 20),
            ],
            "Rolling out 100,000 pods",
        ),
    ],
)
def test_too_many_pods_are_refused_before_any_is_made(api, objects, work):
    response = explain(api, node("a"), *objects)
    assert response.status_code == 413
    assert response.json()["detail"].startswith(f"{work} needs more than the 1.5 seconds")
    assert response.json()["detail"].endswith(WORKER)


def test_replicas_that_a_quota_keeps_out_are_no_reason_to_refuse(api, monkeypatch):
    monkeypatch.setattr(owned_pods, "LEAST_SECONDS_FOR_A_POD", 1)
    quota = thing("ResourceQuota", "q", spec={"hard": {"pods": "2"}})
    response = explain(api, node("a"), quota, workload("Deployment", "d", replicas=1001))
    assert b"exceeded quota" in response.getvalue()


def test_a_run_that_goes_on_too_long_is_stopped(api, settings):
    settings.REQUEST_SECONDS = 0.1
    began = time.thread_time()
    response = explain(api, node("a", cpu=99), workload("Deployment", "d", replicas=1500))
    assert response.status_code == 413
    assert response.json()["detail"].startswith("This needs more than the 0.1 seconds")
    assert time.thread_time() - began < 1


def test_a_slow_dry_run_is_left_to_the_worker_which_still_finds_the_fault(me, stopping):
    stopping(steps)
    made = me.upload("scenarios/", as_yaml(node("a"), scenario(CORDON)), name="Sound")
    wrong = as_yaml(scenario({"cordon": {"nodes": ["b"]}}))
    me.upload(f"scenarios/{made['id']}/revisions/", wrong)
    runs = list(Run.objects.order_by("revision__number"))
    for run in runs:
        execute_run(run.pk)
        run.refresh_from_db()
    assert [run.status for run in runs] == ["Succeeded", "Failed"]
    assert "steps[0].cordon" in runs[1].error


def test_the_editor_says_what_it_left_unchecked_and_still_runs_it(browser, finished, stopping):
    run = finished(as_yaml(node("a")))
    stopping(steps)
    text = as_yaml(node("a"), scenario(CORDON))
    editor = reverse("edit", args=[run.pk])
    pasted = browser.post(reverse("check-pasted"), {"text": text, "alone": ""})
    edited = browser.post(f"{editor}?do=findings", {"text": text})
    assert "Its run will check the rest" in pasted.text
    assert "Its run will check the rest" in edited.text
    assert browser.post(editor, {"text": text}).status_code == 302


def test_a_request_that_was_stopped_says_so_and_leaves_the_cache_sound(
    api, browser, finished, stopping, monkeypatch
):
    run = finished(as_yaml(node("a"), observed(pod("old", on="a")), pod("new")))
    why_here = f"/api/v1/runs/{run.pk}/report/?pod=old"
    expected = api.get(why_here).getvalue()
    cache.clear()
    stopping(creation)
    refused = api.get(why_here)
    assert (refused.status_code, refused.json()["code"]) == (413, "RequestEntityTooLarge")
    page = browser.get(reverse("run-pod", args=[run.pk, "default", "old"]), follow=True)
    assert page.status_code == 413
    assert "The command line has no such limit" in page.text
    monkeypatch.undo()
    assert api.get(why_here).getvalue() == expected


def test_the_explorer_refuses_a_huge_action_and_then_plays_another(browser, finished):
    run = finished(as_yaml(node("a"), workload("Deployment", "d", replicas=1)))

    def scaled(replicas):
        action = f"scale: {{kind: Deployment, name: d, replicas: {replicas}}}"
        return browser.get(run.get_absolute_url(), {"try": action}).text

    assert "Playing 199,999 new pods needs more than" in scaled(200_000)
    assert "needs more than" not in scaled(3)
