"""A stored sweep's risks, through the pages and the API."""

from schedviz.scenarios.models import Study, StudyPart
from schedviz.scenarios.studies import RESULT_FORMAT
from tests.builders import as_yaml, budget, dumped, observed, workload, zoned
from tests.web.test_what_if import press, words, work

DUMP = [
    *map(observed, zoned("a1", "a2", "b1")),
    *dumped(workload("Deployment", "web", replicas=2), "a1", "a2"),
]
SHUT = budget("web", maxUnavailable=0)
BUDGET = "Budget/default/web"


def sweep_of(api, run):
    study = api.post(f"/api/v1/runs/{run.pk}/sweep/").json()
    work()
    return study


def test_a_new_risk_is_warned_of_found_by_a_sweep_and_fixed(api, browser, finished):
    old = sweep_of(api, finished(as_yaml(*DUMP)))
    run = finished(as_yaml(*DUMP, SHUT))
    check = api.get(f"/api/v1/runs/{run.pk}/check/").json()
    assert (check["result"], [each["id"] for each in check["risks"]]) == ("Passed", [BUDGET])

    new = sweep_of(api, run)
    path = f"/api/v1/studies/{new['id']}/"
    found = api.get(f"{path}risks/?baseline={old['id']}").json()
    assert [each["status"] for each in found["risks"]] == ["new", "known"]
    page = words(browser.get(f"{new['page']}?baseline={old['id']}"))
    assert "1 new risk (1 known): 1 budget blocks drains" in page
    assert browser.get(f"{new['page']}?baseline=none").status_code == 404

    page = words(press(browser, f"{new['page']}fixes/", risk=BUDGET))
    assert ("was proved" in page, "No running pod is restarted" in page) == (True, True)
    proof = api.post(f"{path}fixes/", {"risk": BUDGET}).json()
    assert Study.objects.filter(kind="Fixes").count() == 1
    assert api.get(f"/api/v1/studies/{proof['id']}/risks/").json()["code"] == "NotASweep"
    assert api.post(f"/api/v1/studies/{proof['id']}/try/").status_code == 201
    assert f"did you mean {BUDGET}?" in api.post(f"{path}fixes/", {"risk": BUDGET[:-1]}).text


def test_a_sweep_that_was_stored_without_causes_still_opens(api, browser, finished):
    study = sweep_of(api, finished(as_yaml(*DUMP)))
    for part in StudyPart.objects.filter(number__gt=0):
        result = RESULT_FORMAT.unpack(part.result)
        for finding in result["findings"]:
            del finding["causes"]
        StudyPart.objects.filter(pk=part.pk).update(result=RESULT_FORMAT.pack(result))
    page = words(browser.get(study["page"]))
    assert "1 of 2 zone losses and 0 of 3 drains breaks something" in page
    assert "Sweep again" in api.get(f"/api/v1/studies/{study['id']}/risks/").text
