"""A deletion at one chosen moment of a request. `tests/operations/test_races.py` has real races."""

import re

import pytest
from django.test import Client

from schedviz.scenarios import intake, what_if
from schedviz.scenarios.deletion import StillNeededError, delete_cluster, delete_scenario
from schedviz.scenarios.models import Run, Scenario
from tests.builders import as_yaml, node, observed, pod
from tests.web.test_deletion import another_on

CLUSTER = as_yaml(observed(node("a")), pod("p"))


@pytest.fixture
def run(queued):
    return queued(CLUSTER)


def after(monkeypatch, module, name, meanwhile):
    real = getattr(module, name)

    def interrupted(*arguments):
        found = real(*arguments)
        meanwhile()
        return found

    monkeypatch.setattr(module, name, interrupted)


def test_a_write_to_what_has_just_been_deleted_is_not_found(run, browser, monkeypatch):
    scenario = run.revision.scenario
    after(monkeypatch, intake, "_check", lambda: delete_scenario(scenario))
    response = browser.post(scenario.get_absolute_url(), {"text": as_yaml(pod("more"))})
    assert (response.status_code, "just been deleted" in response.text) == (404, True)


def test_a_missing_row_is_a_conflict_after_a_deletion_and_a_fault_otherwise(
    run, queued, api, monkeypatch
):
    path = f"/api/v1/clusters/{run.revision.cluster_id}/what-if/"
    other = queued(CLUSTER).revision.scenario

    def ask(*happenings):
        with monkeypatch.context() as patch:
            after(patch, what_if, "plan_scenario", lambda: [each() for each in happenings])
            return api.post(path, {"step": {"drain": {"nodes": ["a"]}}}, "application/json")

    def miss_a_row():
        Run.objects.get(error="never")

    with pytest.raises(Run.DoesNotExist):
        ask(miss_a_row)
    with pytest.raises(ZeroDivisionError):
        ask(lambda: delete_scenario(other), lambda: 1 / 0)
    response = ask(lambda: delete_scenario(other), miss_a_row)
    assert (response.status_code, response.json()["code"]) == (409, "Conflict")


def test_a_cluster_stays_if_a_scenario_is_added_as_it_is_deleted(run, member):
    cluster = run.revision.cluster
    late = another_on(cluster, member, "Late").revision.scenario
    with pytest.raises(StillNeededError) as refusal:
        delete_cluster(cluster, [run.revision.scenario])
    assert (refusal.value.needed_by, Scenario.objects.count()) == ([late], 2)


def test_a_double_click_on_delete_ends_on_the_list(run, member, monkeypatch):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(member.user)
    page = run.revision.scenario.get_absolute_url()
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(page).text)[1]
    monkeypatch.setattr("time.sleep", None)  # A form that is not found must not wait for itself.
    absent = f"/teams/{member.team_id}/tokens/999/revoke/"
    assert browser.post(absent, {"csrfmiddlewaretoken": token}).status_code == 404
    clicks = [browser.post(f"{page}delete/", {"csrfmiddlewaretoken": token}) for _ in range(2)]
    assert [each.status_code for each in clicks] == [302, 302]
    assert (clicks[0].url, Scenario.objects.count()) == (clicks[1].url, 0)
    assert browser.post(f"{page}delete/", {"csrfmiddlewaretoken": token, "x": 1}).status_code == 404
