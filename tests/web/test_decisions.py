import json
import re
from html import unescape

import pytest
import yaml

from schedviz.scenarios.models import Decision, Run, Study, StudyPart
from schedviz.scenarios.studies import RESULT_FORMAT
from tests.analysis.test_answers import HAS_IMAGE, TAINT
from tests.builders import as_yaml, config, node, pod, report_of
from tests.web.jobs import execute_part, execute_run
from tests.web.test_pages import fragment, words

STUCK = [node("a", 2), node("b", taints=[TAINT]), pod("x", "1", on="a"), pod("p", "1200m")]
CONTESTED = [node("a"), node("b", status=HAS_IMAGE), pod("x", "1", "2Gi", on="b"), pod("p")]


def work():
    for part in StudyPart.objects.filter(status="Queued"):
        execute_part(part.pk)


def latest_run():
    run = Run.objects.latest("created_at")
    execute_run(run.pk)
    run.refresh_from_db()
    return run


@pytest.fixture
def stuck(finished):
    return finished(as_yaml(*STUCK)).decisions.get()


def test_a_fix_that_the_first_release_stored_opens_and_claims_no_harmlessness(browser, stuck):
    path = stuck.get_absolute_url()
    browser.post(f"{path}fixes/")
    work()
    part = StudyPart.objects.get()
    found = RESULT_FORMAT.unpack(part.result)
    for fix in found["fixes"]:
        del fix["harm"], fix["warning"], fix["kinds"], fix["effects"]["outcome"]
        for change in fix["changes"]:
            del change["owner"]
    StudyPart.objects.update(result=RESULT_FORMAT.pack(found))
    text = words(browser.get(path))
    assert "Harm unknown Tolerate team=ml:NoSchedule" in text
    assert "The pod goes to b." in text


def test_fixes_are_found_once_and_tried_on_the_revision_that_they_were_proved_on(browser, stuck):
    path, scenario = stuck.get_absolute_url(), stuck.run.revision.scenario
    assert "Find fixes" in words(browser.get(path))
    for _ in range(2):
        assert browser.post(f"{path}fixes/").url == f"{path}#fixes"
    assert Study.objects.count() == 1
    assert "Waiting for a worker" in words(fragment(browser, path, "fixes"))
    work()
    text = words(browser.get(path))
    harm = "Harm No running pod is restarted or evicted."
    assert f"No restarts Tolerate team=ml:NoSchedule {harm} Result The pod goes to b." in text
    assert harm in words(browser.get(f"{path}export.html"))
    assert "kubectl patch --namespace=default pod/p" in text
    browser.post(scenario.get_absolute_url(), {"text": as_yaml(pod("later"))})
    assert scenario.revisions.count() == 2
    response = browser.post(f"{path}fixes/try/", {"fix": "0"})
    tried = latest_run()
    assert response.url == f"/runs/{tried.pk}/compare/{stuck.run_id}/"
    assert (tried.revision.number, tried.summary) == (3, {"nodes": 2, "running": 2, "pending": 0})


@pytest.mark.parametrize("place", ["9", "-1", "x", ""])
def test_a_fix_that_was_not_offered_makes_no_revision(browser, stuck, place):
    browser.post(f"{stuck.get_absolute_url()}fixes/")
    work()
    assert browser.post(f"{stuck.get_absolute_url()}fixes/try/", {"fix": place}).status_code == 302
    assert Run.objects.count() == 1


def test_a_placed_pod_is_offered_no_fixes(browser, finished):
    path = finished(as_yaml(*CONTESTED)).decisions.get().get_absolute_url()
    browser.post(f"{path}fixes/")
    assert 'id="fixes"' not in browser.get(path).text
    assert not Study.objects.exists()


def test_the_api_gives_the_command_lines_fixes_and_answers(api, stuck):
    [expected] = report_of(*STUCK, pod="p", node="b", fixes=True)["decisions"]
    route = f"/api/v1/runs/{stuck.run_id}"
    study = api.post(f"{route}/fixes/", {"pod": "p"}, "application/json").json()
    work()
    assert api.get(f"/api/v1/studies/{study['id']}/").json()["result"]["fixes"] == expected["fixes"]
    at_once = api.post(
        "/api/v1/explain/?pod=p&node=b&fixes=true", as_yaml(*STUCK), "application/yaml"
    )
    assert json.loads(at_once.getvalue())["decisions"] == [expected]
    del expected["fixes"]
    assert json.loads(api.get(f"{route}/report/?pod=p&node=b").getvalue())["decisions"] == [
        expected
    ]


def test_the_api_names_what_is_wrong_with_a_question(api, stuck):
    route = f"/api/v1/runs/{stuck.run_id}"
    responses = (
        api.post(f"{route}/fixes/", {"pod": "x"}, "application/json"),
        api.get(f"{route}/report/?node=b"),
        api.get(f"{route}/report/?pod=p&node=bb"),
    )
    causes = ("is left pending", "needs a pod", "did you mean b?")
    for response, cause in zip(responses, causes, strict=True):
        assert (response.status_code, cause in response.text) == (400, True), response.text


def test_every_field_that_the_answer_or_a_cell_links_to_is_marked_in_its_manifest(
    browser, finished
):
    path = finished().decisions.get(index=0).get_absolute_url()
    pages = (
        browser.get(path).text + browser.get(f"{path}?node=general-1&filter=NodeResourcesFit").text
    )
    links = {unescape(each) for each in re.findall(r'href="([^"]*/manifests/[^"#]*)', pages)}
    assert len(links) >= 9
    for link in links:
        assert 'id="field"' in browser.get(link).text, link


def test_any_node_can_be_asked_about(browser, finished, stuck):
    def asked(decision, name):
        return words(fragment(browser, f"{decision.get_absolute_url()}?node={name}", "evidence"))

    assert "TaintToleration The pod does not tolerate team=ml:NoSchedule." in asked(stuck, "b")
    assert "did you mean b?" in asked(stuck, "bb")
    placed = finished(as_yaml(*CONTESTED)).decisions.get()
    assert "a fits, but is 75 points behind b" in asked(placed, "a")


def test_weights_re_rank_and_are_saved_beside_the_rest_of_the_configuration(browser, finished):
    other = {"schedulerName": "other"}
    own = {
        "schedulerName": "default-scheduler",
        "plugins": {"score": {"enabled": [{"name": "NodeAffinity", "weight": 7}]}},
    }
    decision = finished(as_yaml(*CONTESTED, config(other, own))).decisions.get()
    query = "weight.ImageLocality=0&weight.NodeResourcesFit=2&weight.Nonsense=3&weight.TaintToleration=x"
    assert "It would go to a instead" in words(
        fragment(browser, f"{decision.get_absolute_url()}?{query}", "ranking")
    )
    saved = f"/runs/{decision.run_id}/weights/?{query}"
    assert yaml.safe_load(browser.get(saved).text)["profiles"] == [
        other,
        own
        | {
            "plugins": {
                "score": {
                    "enabled": [
                        {"name": "NodeAffinity", "weight": 7},
                        {"name": "NodeResourcesFit", "weight": 2},
                    ],
                    "disabled": [{"name": "ImageLocality"}],
                }
            }
        },
    ]
    browser.post(saved)
    assert (decision.node, latest_run().decisions.get().node) == ("b", "a")


def test_a_decision_of_an_earlier_release_shows_its_answer(browser, stuck):
    Decision.objects.update(why=None, cause="", answer="An older answer.")
    assert "An older answer." in words(browser.get(stuck.get_absolute_url()))
