import json
import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from schedviz.clusters.models import Cluster
from schedviz.scenarios.models import Decision, Run, Scenario
from tests.builders import (
    EXAMPLES,
    REQUIRED,
    as_yaml,
    config,
    decision_of,
    enabling,
    node,
    observed,
    pod,
    term,
)
from tests.extender_server import extender_server
from tests.web.jobs import execute_run


def words(response):
    text = re.sub("<[^>]*>", "", response.text.replace("><", "> <"))
    return " ".join(unescape(text).split())


def fragment(browser, path, target):
    return browser.get(path, headers={"HX-Request": "true", "HX-Target": target})


def test_pasting_leads_to_progress_and_then_to_the_result(browser):
    path = browser.post("/scenarios/new/", {"text": as_yaml(node("a"), pod("p"))}).url
    assert "Waiting for a worker Cancel the run" in words(browser.get(path))
    Run.objects.update(status="Running", pods_tried=3, doing="Scheduling")
    assert "Tried 3 pods; how many there will be is not known" in words(browser.get(path))
    Run.objects.update(pods_to_try=8, fraction_done=3 / 8)
    assert 'value="0.375"' in fragment(browser, path, "progress").text
    Run.objects.update(status="Queued")
    execute_run(Run.objects.get().pk)
    assert fragment(browser, path, "progress")["HX-Refresh"] == "true"
    assert "The pod was placed" in words(browser.get(path))


def test_a_cancelled_run_can_be_run_again(browser, queued):
    path = queued().get_absolute_url()
    assert "This run was cancelled" in words(browser.post(f"{path}cancel/", follow=True))
    assert "Waiting for a worker" in words(browser.post(f"{path}again/", follow=True))


def test_a_form_with_bad_input_keeps_what_was_typed(browser):
    typed = "\n" + as_yaml(pod("p", "lots")) + "# </textarea>"
    response = browser.post("/scenarios/new/", {"name": 'My "test"', "text": typed})
    assert response.status_code == 400
    assert 'pasted text:2: Pod p: spec.containers[0].resources.requests.cpu: "lots"' in words(
        response
    )
    assert (
        unescape(re.search(r"<textarea[^>]*>\n(.*?)</textarea>", response.text, re.S)[1]) == typed
    )
    assert 'value="My &quot;test&quot;"' in response.text
    assert not Scenario.objects.exists()


def test_an_empty_form_says_what_it_needs(browser):
    assert "Choose a file, or paste" in words(browser.post("/scenarios/new/", {"text": " "}))


def test_a_revision_builds_on_the_last_and_replaces_its_configuration(browser, finished):
    scenario = finished(as_yaml(node("a"), pod("p", "9"), enabling("Mystery"))).revision.scenario
    browser.post(
        scenario.get_absolute_url(),
        {"file": SimpleUploadedFile("b.yaml", as_yaml(node("b", 16)).encode())},
    )
    browser.post(scenario.get_absolute_url(), {"text": as_yaml(config())})
    for run in Run.objects.all():
        execute_run(run.pk)
    runs = Run.objects.order_by("revision__number")
    assert [(run.summary["pending"], len(run.notices)) for run in runs] == [(1, 1), (0, 1), (0, 0)]


def test_deleting_a_scenario_removes_its_cluster_unless_another_uses_it(browser, finished):
    first = finished().revision
    browser.post("/scenarios/new/", {"text": as_yaml(pod("p")), "cluster": first.cluster_id})
    browser.post(f"{first.scenario.get_absolute_url()}delete/")
    assert (Cluster.objects.count(), Decision.objects.count()) == (1, 0)
    browser.post(f"{Scenario.objects.get().get_absolute_url()}delete/")
    assert not Cluster.objects.exists()


@pytest.mark.any_database
@pytest.mark.slow
def test_examples_are_added_once_and_a_page_of_each_workload_and_outcome_opens(browser):
    browser.post("/scenarios/examples/")
    browser.post("/scenarios/examples/")
    assert Scenario.objects.count() == len(list(EXAMPLES.iterdir()))
    for run in Run.objects.all():
        execute_run(run.pk)
        assert run.revision.scenario.name in words(browser.get("/"))
        alike = {
            (each.workload or each.pod, each.step, each.outcome): each
            for each in run.decisions.all()
        }
        for decision in alike.values():
            assert decision.answer in words(browser.get(decision.get_absolute_url()))


@pytest.mark.parametrize(
    ("query", "pods"),
    [
        ("", [5, 0]),
        ("?like=0", [0, 1, 2, 3, 4]),
        ("?show=pending", [5]),
        ("?q=WEB-3", [3]),
        ("?q=c-1&show=scheduled", [1, 2]),
        ("?q=%00nothing", []),
    ],
)
def test_decisions_are_searched_with_pending_pods_first(browser, finished, query, pods):
    response = fragment(browser, finished("04-spread.yaml").get_absolute_url() + query, "decisions")
    assert "<html" not in response.text
    assert re.findall(r">shop/web-(\d)</a>", response.text) == list(map(str, pods))


def test_a_pod_that_was_placed_on_a_retry_is_not_listed_as_pending(browser, finished):
    needs_db = pod("web", affinity={"podAffinity": {REQUIRED: [term("db")]}})
    run = finished(as_yaml(node("a"), needs_db, pod("db", labels={"app": "db"})))
    assert "No decision matches" in words(browser.get(f"{run.get_absolute_url()}?show=pending"))
    assert "woken because default/db was placed on a" in words(
        browser.get(f"{run.get_absolute_url()}decisions/0/")
    )


def test_the_matrix_is_grouped_sorted_paged_searched_and_narrowed(browser, finished):
    nodes = [node(f"n{number:02}", unschedulable=number % 20 == 5) for number in range(60)]
    path = finished(as_yaml(*nodes, pod("p"))).decisions.get().get_absolute_url()

    def listed(query):
        return re.findall(
            r'<th scope="row"><a [^>]*>([\w ]+)',
            fragment(browser, path + query, "matrix").text,
        )

    assert listed("") == ["n00", "56 alike nodes", "3 alike nodes"]
    assert listed("?sort=filter.NodeUnschedulable") == ["3 alike nodes", "n00", "56 alike nodes"]
    assert listed("?like=n25") == ["n05", "n25", "n45"]
    assert len(listed("?sort=name")) == 25
    assert listed("?sort=name&page=3")[-2:] == ["n58", "n59"]
    assert listed("?rejected_by=NodeUnschedulable&q=N2") == ["n25"]


def test_a_cell_opens_its_evidence_as_a_page_or_a_fragment(browser, finished):
    path = (
        finished().decisions.get(index=0).get_absolute_url()
        + "?node=general-1&filter=NodeResourcesFit"
    )
    page, piece = browser.get(path), fragment(browser, path, "evidence")
    assert piece.text.strip() in page.text
    assert "Who holds the node's cpu Pod Holds shop/search-0 2000m" in words(piece)
    assert "HX-Target" in piece["Vary"]
    assert "has changed since this run" not in piece.text
    Run.objects.update(engine="older")
    assert "has changed since this run" in fragment(browser, path, "evidence").text


@pytest.mark.parametrize(
    "query",
    ["node=nope&filter=NodeName", "node=arm-1&filter=Nope", "node=arm-1&score=NodeAffinity"],
)
def test_a_cell_that_does_not_exist_is_not_found(browser, finished, query):
    assert (
        browser.get(f"{finished().decisions.get(index=0).get_absolute_url()}?{query}").status_code
        == 404
    )


def test_a_preemption_shows_candidates_the_criterion_and_the_other_nodes(browser, finished):
    text = words(browser.get(finished("03-preemption.yaml").decisions.get().get_absolute_url()))
    assert "worker-2 Chosen shop/search-0 priority 500 data/report-0 priority 10" in text
    assert "worker-1 media/encoder-0 priority 10 Breaks a budget Lost here 1" in text
    assert "No pod there has a lower priority, so none may be evicted.worker-4" in text


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("", "", "left the same message"),
        (" no new claims to deallocate,", "", "own scheduler said Same reasons"),
        ("1", "7", "counts 7 nodes and the input has 1"),
    ],
)
def test_the_real_schedulers_message_is_compared(browser, finished, old, new, verdict):
    message = decision_of(node("a"), pod("p", "9"))["message"].replace(old, new)
    condition = {
        "type": "PodScheduled",
        "status": "False",
        "reason": "Unschedulable",
        "message": message,
    }
    run = finished(as_yaml(node("a"), pod("p", "9", status={"conditions": [condition]})))
    assert verdict in words(browser.get(run.decisions.get().get_absolute_url()))


def test_users_text_stays_text_on_every_page(browser, finished):
    markup = "<script>alert(1)</script>"
    tainted = node("a", labels={"items": markup}, taints=[{"key": markup, "effect": "NoSchedule"}])
    run = finished(as_yaml(observed(tainted), pod("p"), enabling(markup)), markup)
    decision = run.decisions.get().get_absolute_url()
    owners = (run, run.revision.scenario, run.revision.cluster)
    for path in (
        "/",
        "/scenarios/new/",
        f"{decision}?node=a&filter=TaintToleration&q={markup}",
        *(o.get_absolute_url() for o in owners),
    ):
        text = browser.get(path).text
        assert markup not in text
        assert "&lt;script&gt;alert(1)" in text


def test_a_cluster_lists_its_nodes_and_pods(browser, finished):
    path = finished().revision.cluster.get_absolute_url()
    assert "general-5 Cordoned zone-b 3.92 cpu, 15Gi 0% of 3920m 0% of 15Gi 0 of 110" in words(
        browser.get(f"{path}nodes/")
    )
    assert "shop/search-1 None Running general-4 2 6Gi" in words(
        browser.get(f"{path}pods/?q=shop/search-1")
    )


def test_the_report_downloads(browser, finished):
    response = browser.get(f"{finished().get_absolute_url()}report.json")
    assert json.loads(response.getvalue())["pending"] == ["shop/checkout-2"]


def test_a_run_lists_its_steps_and_a_pod_its_attempts(browser, finished):
    path = finished("07-volume-zone.yaml").get_absolute_url()
    text = words(browser.get(f"{path}?tab=steps"))
    assert "Step 2 Added 1 node like b-1: b-1-new-1. 1 attempt, 1 placed" in text
    assert words(fragment(browser, f"{path}?step=2", "decisions")).count("data/orders-db-0") == 1
    attempts = words(browser.get(f"{path}pods/data/orders-db-0/"))
    assert "Placed on b-1-new-1 after 3 attempts" in attempts
    assert "woken because Node b-1-new-1 was added, which mattered to NodeResourcesFit" in attempts


def test_evidence_after_a_step_is_about_the_cluster_as_it_then_was(browser, finished):
    path = finished("07-volume-zone.yaml").decisions.get(step=1).get_absolute_url()
    assert "needs topology.kubernetes.io/zone=zone-b (the node has zone-a)" in words(
        browser.get(f"{path}?node=a-1-new-1&filter=VolumeBinding")
    )
    assert browser.get(f"{path}?node=b-1-new-1&filter=VolumeBinding").status_code == 404


def test_unvisited_nodes_are_shown_as_such(browser, finished):
    nodes = [node(f"n{number:03}") for number in range(120)]
    run = finished(as_yaml(*nodes, config(percentageOfNodesToScore=1), pod("p")))
    text = words(browser.get(run.decisions.get().get_absolute_url()))
    assert "Not visited −20 Fit the pod 100" in text
    assert "20 alike nodes such as n100 Not visited: the search had already found enough" in text


def test_the_worker_calls_only_the_extenders_that_the_operator_allows(browser, finished, settings):
    with extender_server(score=[{"Host": "b", "Score": 7}]) as (url, calls):
        extender = {"urlPrefix": url, "prioritizeVerb": "score", "weight": 2}
        text = as_yaml(node("a"), node("b"), pod("p"), config(extenders=[extender]))
        assert (finished(text).decisions.get().node, calls) == ("a", [])
        settings.ALLOWED_EXTENDERS = [url]
        page = browser.get(
            f"{finished(text).decisions.get().get_absolute_url()}?node=b&score=Extender1"
        )
    assert "140 points for b" in words(page)
    assert len(calls) == 1
