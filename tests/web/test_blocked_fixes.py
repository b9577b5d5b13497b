import pytest

from schedviz.scenarios.models import Study
from tests.analysis.test_blocked_fixes import DRAIN, quota, web
from tests.builders import as_yaml, budget, node, report_of, workload
from tests.web.test_decisions import fragment, latest_run, words, work

BLOCKED = [node("a"), node("b"), *web("a", "b"), budget("web", maxUnavailable=0), DRAIN]
OVER_QUOTA = [node("a"), quota(pods="1"), workload("Deployment", "web", replicas=2)]


def test_a_blocked_steps_fixes_are_found_once_and_tried(browser, finished):
    run = finished(as_yaml(*BLOCKED))
    path = run.get_absolute_url()
    steps = f"{path}?tab=steps"
    assert f'href="{steps}#fixes-1"' in browser.get(path).text
    assert "Fixes for step 1" in words(browser.get(steps))
    for query in ("step=1", "step=1", "step=2", "workload=Deployment/default/web"):
        browser.post(f"{path}fixes/?{query}")
    [study] = Study.objects.all()
    assert "Waiting for a worker" in words(fragment(browser, f"{path}fixes/?step=1", "fixes-1"))
    work()
    assert "allow one eviction" in words(browser.get(steps))
    assert browser.get(study.get_absolute_url()).url == f"{steps}#fixes-1"
    browser.post(f"{path}fixes/try/?step=1", {"fix": "0"})
    assert [each["status"] for each in latest_run().steps] == ["Blocked", "Done", "Done"]
    after = browser.get(latest_run().get_absolute_url(), {"tab": "steps"})
    assert "Fixes for step" not in words(after)


def test_a_workload_that_is_stuck_at_a_quota_has_fixes_on_its_page(browser, finished):
    path = finished(as_yaml(*OVER_QUOTA)).get_absolute_url()
    page = f"{path}workloads/Deployment/default/web/"
    assert browser.post(f"{path}fixes/?workload=Deployment/default/web").url == f"{page}#fixes"
    work()
    assert "Raise pods from 1 to 2 in quota default/team" in words(browser.get(page))


@pytest.mark.parametrize(
    ("objects", "question", "part"),
    [
        (BLOCKED, {"step": 1}, "steps"),
        (OVER_QUOTA, {"workload": "Deployment/default/web"}, "stuck"),
    ],
)
def test_the_api_gives_the_command_lines_fixes(api, finished, objects, question, part):
    route = f"/api/v1/runs/{finished(as_yaml(*objects)).pk}/fixes/"
    study = api.post(route, question, "application/json").json()
    work()
    found = api.get(f"/api/v1/studies/{study['id']}/").json()["result"]
    assert found["fixes"] == report_of(*objects, fixes=True)[part][0]["fixes"]
    for wrong in ({}, {"step": 2}, {"workload": "Deployment/default/wbe"}, question | {"pod": "p"}):
        assert api.post(route, wrong, "application/json").status_code == 400
