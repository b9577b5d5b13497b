"""What is stuck, on the pages of runs, workloads, pods, clusters and comparisons, and in the API."""

import json
import re
from html import unescape

import msgspec
import pytest
from click.testing import CliRunner

from schedviz.analysis.loading import load
from schedviz.api.records import WorkloadRecord
from schedviz.cli.main import main
from schedviz.clusters.models import Cluster, ClusterReport
from schedviz.inputs.sources.files import Source
from schedviz.reviews.workflow import open_review
from schedviz.scenarios import as_it_is
from schedviz.scenarios.intake import Upload, revise
from schedviz.scenarios.models import Run
from schedviz.sharing.links import share
from tests.builders import (
    CREATED,
    EXAMPLES,
    as_yaml,
    budget,
    config,
    dumped,
    node,
    observed,
    pod,
    scenario,
    thing,
    workload,
)
from tests.web.cast import browser_of
from tests.web.crawling import crawl
from tests.web.jobs import execute_run

MIXED, AUTOSCALED = "24-not-running.yaml", "25-autoscaler-maximum.yaml"
NODE = observed(node("a"))
READY = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
MARKUP = "<x-planted>"


def text_of(response, part="main"):
    """Of the page, or of the section with an id."""
    assert response.status_code == 200
    pattern = "<main.*</main>" if part == "main" else f'<section[^>]* id="{part}".*?</section>'
    found = re.search(pattern, response.text, re.S)
    return " ".join(unescape(re.sub("<[^>]+>", " ", found[0])).split()) if found else ""


def suspended(name):
    return observed(workload("Job", name, suspend=True))


def owned_by(kind, name, group="example.com/v1"):
    owner = {"apiVersion": group, "kind": kind, "name": name, "controller": True}
    return {"ownerReferences": [owner]}


def revised(run, member, *objects):
    upload = Upload(load([Source("change.yaml", as_yaml(*objects))]))
    later = revise(run.revision.scenario, member, upload)
    execute_run(later.pk)
    later.refresh_from_db()
    assert later.status == "Succeeded", later.error
    return later


def as_a_release_left_it(run):
    Run.objects.filter(pk=run.pk).update(stuck=None, stuck_by_stage=None, replica_counts=b"")
    Cluster.objects.update(stuck_by_stage=None, lacks_statuses=True)
    ClusterReport.objects.all().delete()
    run.revision.cluster.workloads.filter(kind__in=("Job", "Cluster")).delete()


def test_what_is_stuck_leads_the_run_and_leaves_pending_pods_to_the_causes(browser, finished):
    run = finished(MIXED)
    page = browser.get(run.get_absolute_url(), {"tab": "stuck"})
    stuck = text_of(page, "stuck")
    assert text_of(page).startswith("5 workloads are stuck")
    assert page.text.index('id="stuck"') < page.text.index('id="causes"')
    assert "Quota payments/ledger Deployment It has 2 of 4 pods, as quota payments/team" in stuck
    assert "media/render Deployment 1 pod stays Pending: Too large (memory)" in stuck
    assert "too small for 48Gi" in text_of(page, "causes")
    assert "too small" not in stuck
    assert "5 stuck" in text_of(browser.get("/"))
    exported = text_of(browser.get(f"{run.get_absolute_url()}export.html"), "stuck")
    assert "the tag latest is not allowed" in exported


def test_pending_pods_alone_are_told_of_once(browser, finished):
    page = browser.get(finished().get_absolute_url(), {"tab": "stuck"})
    assert (text_of(page, "stuck"), bool(text_of(page, "causes"))) == ("", True)


def test_a_long_list_is_folded_paged_and_narrowed(browser, me, finished):
    jobs = [suspended(f"job-{n:02}") for n in range(20)]
    lost = [observed(pod(f"lost-{n:02}", schedulerName=f"other-{n}")) for n in range(11)]
    run = finished(as_yaml(NODE, *jobs, *lost))

    def listed(url, **query):
        return text_of(browser.get(url, query | {"tab": "stuck"}), "stuck")

    def names(url, **query):
        return re.findall(r"default/(\S+) (?:Job|Pod)", listed(url, **query))

    for url in (run.get_absolute_url(), f"{run.revision.cluster.get_absolute_url()}stuck/"):
        assert names(url) == ["job-00", *(f"lost-{n:02}" for n in range(7))]
        assert names(url, stuck=2) == [f"lost-{n:02}" for n in range(7, 11)]
        assert "And 19 more that are stuck alike" in listed(url)
        assert names(url, alike="Job default/job-00") == [f"job-{n:02}" for n in range(20)]
        assert names(url, stage="Queue") == ["job-00"]
    decisions = browser.get(run.get_absolute_url(), {"tab": "decisions"})
    assert "No pod needed a node" not in text_of(decisions)
    listed = me.get(f"runs/{run.pk}/stuck/", stage="Queue", pageSize=15, page=2)
    assert (listed["count"], len(listed["results"])) == (20, 5)


def test_a_workloads_page_has_its_chain_its_stop_and_its_pods(browser, finished):
    run = finished(MIXED)
    cluster = run.revision.cluster.get_absolute_url()
    for base in (run.get_absolute_url(), cluster):
        page = browser.get(f"{base}workloads/Deployment/payments/ledger/")
        text = text_of(page)
        assert "Wanted 4 Created 2 Scheduled 2 Ready 2" in text
        assert "✓ Manifest ✕ Admission and quota 2 pods stop here ✓ Queue" in text
        assert "Resource Asks Used Hard ✕ requests.cpu 1 2 2" in text
        assert re.search("<blockquote>pods .* exceeded quota: team", page.text)
        assert f"{base}pods/payments/ledger-6c9d8f-h2k8p/" in page.text
        queued = browser.get(f"{base}workloads/Job/data/reindex/")
        assert queued.text.count('aria-label="Not reached"') == 4
        assert "Uncertain schedviz does not play Kueue's ordering" in text_of(queued)
        assert browser.get(f"{base}workloads/Job/payments/ledger/").status_code == 404
    table = text_of(browser.get(f"{cluster}workloads/"), "table")
    assert "data/reindex Stuck at Queue Job" in table
    nodes = text_of(browser.get(f"{cluster}nodes/"), "table")
    assert re.findall(r"(\S+) Unreachable", nodes) == ["node-c1"]


@pytest.mark.slow
def test_every_workload_and_pod_has_a_page_and_no_link_is_dead(browser, client, member, finished):
    rejected = {"phase": "Failed", "reason": "OutOfcpu", "message": f"Pod was rejected: {MARKUP}"}
    pods = [
        pod("bare", on="a", status=READY),
        pod("pg-1", on="a", status=READY, metadata=owned_by("Cluster", "pg")),
        pod(
            "done", on="a", status={"phase": "Succeeded"}, metadata=owned_by("Job", "j", "batch/v1")
        ),
        pod("rejected", on="a", status=rejected),
        pod("adrift", on="gone", status=READY),
        pod("foreign", cpu=64, schedulerName="volcano"),
        pod("gated", schedulingGates=[{"name": "example.com/hold"}]),
    ]
    doomed = dumped(workload("Deployment", "old", replicas=1), "a")
    pinned = workload("StatefulSet", "pinned", replicas=1, pod_spec={"nodeName": "a"})
    steps = scenario({"delete": {"kind": "Deployment", "name": "old"}})
    run = finished(as_yaml(NODE, *map(observed, pods), *doomed, pinned, steps))
    said = {
        "pods/default/bare/": "runs on a",
        "pods/default/pg-1/": "A pod of Cluster default/pg",
        "pods/default/done/": "It has finished on a",
        "pods/default/rejected/": f"Pod was rejected: {MARKUP}",
        "pods/default/adrift/": "gone, which is not in the input",
        "pods/default/foreign/": "Every plugin on every node",
        "pods/default/foreign/?node=a&filter=NodeResourcesFit": "waits for volcano",
        "pods/default/gated/": "held by the scheduling gate example.com/hold",
        "pods/default/pinned-0/": "nodeName: a",
        "workloads/Cluster/default/pg/": "Not stuck Cluster",
        "workloads/Pod/default/bare/": "Wanted 1 Created 1 Scheduled 1 Ready 1",
        "workloads/Pod/default/rejected/": "✕ Kubelet 1 pod stops here",
        "workloads/Deployment/default/old/": "It is gone by the end of this run",
    }
    base = run.get_absolute_url()
    client.get(share(run, member, 1))
    for path, words in said.items():
        for reader in (browser, client):
            page = reader.get(base + path)
            assert (words in text_of(page), MARKUP in page.text) == (True, False), path
    starts = [base + path for path in said]
    cluster = run.revision.cluster.get_absolute_url()
    for reader, first in ((browser, cluster), (client, base)):
        pages = crawl(reader, first, *starts[reader is client :: 2])
        assert [each.url for each in pages if each.response.status_code >= 400] == []
    assert browser.get(f"{base}pods/default/nobody/").status_code == 404


def test_a_cluster_tells_of_itself_and_not_of_a_revision(me, member, queued):
    web = dumped(workload("Deployment", "web", replicas=1), "a")
    second = observed(pod("p", schedulerName="second"))
    profiles = config({"schedulerName": "default-scheduler"}, {"schedulerName": "second"})
    first = queued(as_yaml(NODE, *web, suspended("old"), second, profiles))
    cluster = f"clusters/{first.revision.cluster_id}/"
    assert (me.get(cluster)["stuck"], me.get(f"{cluster}stuck/", 409)["code"]) == (
        None,
        "NotFinished",
    )
    steps = scenario({"delete": {"kind": "Job", "name": "old"}})
    later = revised(first, member, pod("huge", cpu=64), steps)
    assert me.each("object", f"runs/{later.pk}/stuck/") == ["Pod default/huge"]
    assert me.each("object", f"{cluster}stuck/") == ["Job default/old"]
    assert me.each("name", f"{cluster}workloads/", stage="Queue") == ["old"]
    assert me.each("stuck", "clusters/") == [1]


def test_a_run_with_no_additions_is_not_played_twice(finished, monkeypatch):
    monkeypatch.delattr(as_it_is, "execution_of")
    assert finished(MIXED).revision.cluster.workloads.exclude(stage="").count() == 6


def test_what_an_earlier_release_stored_says_so_until_it_is_run_again(
    browser, me, viewer, finished
):
    operators = observed(pod("pg-1", on="a", status=READY, metadata=owned_by("Cluster", "pg")))
    run = finished(as_yaml(NODE, suspended("old"), operators))
    as_a_release_left_it(run)
    cluster = run.revision.cluster.get_absolute_url()
    for path in ("", "workloads/Cluster/default/pg/"):
        text = text_of(browser.get(run.get_absolute_url() + path))
        assert "from before schedviz looked for stuck workloads" in text
        assert "Run it again" in text
    assert "Run it again" not in text_of(browser_of(viewer).get(run.get_absolute_url()))
    assert me.get(f"runs/{run.pk}/")["stuck"] is None
    assert me.get(f"runs/{run.pk}/stuck/", 409)["code"] == "Outdated"
    assert "has not looked for stuck workloads" in text_of(browser.get(f"{cluster}stuck/"))
    assert "default/old is stuck" in text_of(browser.get(cluster))
    assert Run.objects.count() == 1

    browser.post(f"{cluster}as-it-is/")
    again = Run.objects.get(status="Queued")
    execute_run(again.pk)
    text = text_of(browser.get(f"{cluster}stuck/"))
    assert "default/old is stuck" in text
    assert "Upload it again" in text
    assert "default/pg Cluster" in text_of(browser.get(f"{cluster}workloads/"))
    compared = text_of(browser.get(f"{again.get_absolute_url()}compare/{run.pk}/"))
    assert "those are not compared. The run after ends with 1 stuck" in compared


@pytest.mark.parametrize("page", ["", "workloads/Deployment/shop/storefront/"])
def test_a_button_takes_an_autoscaler_to_its_maximum(browser, finished, page):
    cluster = finished(AUTOSCALED).revision.cluster.get_absolute_url()
    shown = browser.get(cluster + page).text
    if page:
        [form] = (f for f in re.findall("<form.*?</form>", shown, re.S) if "its maximum</b" in f)
        fields = dict(re.findall(r'name="(\w+)" value="([^"]*)"', form))
        text = text_of(browser.get(cluster, fields, follow=True))
    else:
        text = text_of(browser.get(re.search('id="do-scale-to-max" href="(.*?)"', shown)[1]))
    assert "to its maximum" in text
    assert "It has 8 of 12 pods" in text


def test_there_is_no_such_button_without_an_autoscaler(browser, finished):
    cluster = finished(MIXED).revision.cluster.get_absolute_url()
    for page in ("", "workloads/Deployment/payments/ledger/"):
        assert "its maximum" not in text_of(browser.get(cluster + page))


def test_a_comparison_and_a_review_tell_of_what_moves_no_pod(browser, me, member, finished):
    before = finished(as_yaml(NODE, suspended("old"), suspended("kept")))
    steps = scenario({"delete": {"kind": "Job", "name": "old"}})
    after = revised(before, member, pod("new", schedulerName="other"), steps)
    found = me.get(f"runs/{after.pk}/compare/{before.pk}/")
    assert found["differs"]
    assert found["text"] == "default/new becomes stuck and default/old is no longer stuck."
    assert [(each["name"], each["after"] is None) for each in found["stuck"]] == [
        ("default/new", False),
        ("default/old", True),
    ]
    review = open_review(member, after, "Title", "", before)
    text = text_of(browser.get(review.get_absolute_url()))
    assert "Now stuck default/new Pod Pod new waits for the scheduler other" in text
    assert "1 workload is stuck alike in both runs" in text
    assert not me.get(f"runs/{before.pk}/compare/{before.pk}/")["differs"]


def test_diff_counts_a_stuck_workload_as_a_difference(tmp_path):
    (tmp_path / "before.yaml").write_text(as_yaml(NODE))
    (tmp_path / "after.yaml").write_text(as_yaml(NODE, suspended("train")))
    result = CliRunner().invoke(main, ["diff", f"{tmp_path}/before.yaml", f"{tmp_path}/after.yaml"])
    assert result.exit_code == 1
    assert "Now stuck: Job default/train. It is suspended" in result.stdout


def test_the_api_gives_the_records_of_the_command_in_the_types_of_its_schema(api, me, finished):
    run = finished(MIXED)
    command = ["explain", str(EXAMPLES / MIXED), "-o", "json", "--workload", "ledger"]
    printed = json.loads(CliRunner().invoke(main, command).stdout)
    body = (EXAMPLES / MIXED).read_text()
    direct = api.post("/api/v1/explain/?workload=ledger", body, "application/yaml")
    assert printed == me.get(f"runs/{run.pk}/report/", workload="ledger")
    assert printed == json.loads(direct.getvalue())
    typed = msgspec.convert(printed["stuck"], list[WorkloadRecord])
    assert msgspec.to_builtins(typed) == printed["stuck"]
    for base in (f"runs/{run.pk}/", f"clusters/{run.revision.cluster_id}/"):
        listed = me.get(f"{base}stuck/")["results"]
        assert all(each.pop("page") for each in listed)
        assert (me.get(base)["stuck"], listed) == (6, printed["stuck"])
        one = me.get(f"{base}workloads/Deployment/payments/ledger/")
        assert one.pop("page").endswith(f"/{base}workloads/Deployment/payments/ledger/")
        assert one == printed["workload"]
        assert me.each("name", f"{base}stuck/", namespace="shop", kind="StatefulSet") == [
            "shop/orders-db"
        ]
        assert me.each("stage", f"{base}stuck/", q="LEDG") == ["Quota"]
        me.get(f"{base}stuck/", 400, stage="Qouta")
        me.get(f"{base}stuck/", 400, stag="Quota")
        me.get(f"{base}workloads/Deployment/payments/nothing/", 404)
    report = me.get("schema/")["components"]["schemas"]["Report"]
    stage = report["properties"]["workload"]["properties"]["stage"]
    assert (stage["type"], {"Quota", None} <= {*stage["enum"]}) == ("string", True)
    assert "did you mean" in me.get(f"runs/{run.pk}/report/", 400, workload="ledgre")["detail"]
    me.get(f"runs/{run.pk}/report/", 400, workload="ledger", pod="a/b")


def test_a_step_that_rests_on_an_operator_sets_that_apart(browser, finished):
    labels = {"app": "pg"}
    operators = pod("pg-1", on="a", labels=labels, status=READY, metadata=owned_by("Cluster", "pg"))
    objects = map(observed, (node("b"), operators, budget("pg", minAvailable=1)))
    run = finished(as_yaml(NODE, *objects, scenario({"drain": {"nodes": ["a"]}})))
    sentence = run.steps[0]["uncertain"]
    assert sentence in text_of(browser.get(run.get_absolute_url()))
    assert f"Uncertain {sentence}" in text_of(browser.get(run.get_absolute_url(), {"tab": "steps"}))


def test_an_edit_keeps_events_conditions_and_queues(browser, me, finished):
    about = {"kind": "StatefulSet", "namespace": "default", "name": "db"}
    event = thing("Event", "db.1", involvedObject=about, reason="FailedCreate", type="Warning")
    message = (
        'create Pod db-0 in StatefulSet db failed error: pods "db-0" is forbidden: '
        'error looking up service account default/db: serviceaccount "db" not found'
    )
    event |= {"message": message, "lastTimestamp": CREATED}
    more = as_yaml(observed(workload("StatefulSet", "db", replicas=1)), observed(event))
    run = finished(f"{(EXAMPLES / MIXED).read_text()}\n---\n{more}")
    Cluster.objects.update(lacks_statuses=True)
    base = run.get_absolute_url()
    [text] = re.findall("<textarea[^>]*>(.*?)</textarea>", browser.get(f"{base}edit/").text, re.S)
    body = {"text": f"{unescape(text)}\n---\n{as_yaml(node('new'))}", "latest": 1}
    assert browser.post(f"{base}edit/", body).status_code == 302
    edited = Run.objects.get(status="Queued")
    execute_run(edited.pk)
    then, now = (me.each("text", f"runs/{each.pk}/stuck/") for each in (run, edited))
    assert now == then
    assert edited.revision.cluster.lacks_statuses
    assert any("their ServiceAccount db does not exist" in each for each in now)
    for path, words in {
        "Event/default/db.1": "FailedCreate",
        "ClusterQueue/batch": "nominalQuota",
    }.items():
        assert words in text_of(browser.get(f"{base}manifests/{path}/"))
