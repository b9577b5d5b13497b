"""Buttons, comparisons, studies and node pools, through the pages and the API."""

import json
from datetime import timedelta

import pytest
from click.testing import CliRunner
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from django.utils.html import strip_tags

from schedviz.cli.main import main
from schedviz.clusters.models import Cluster, Workload
from schedviz.jobs.leases import Lease
from schedviz.jobs.reaper import reap
from schedviz.reviews.workflow import open_review
from schedviz.scenarios.models import Run, Scenario, StudyPart
from schedviz.scenarios.runs import cancel_run
from tests.builders import (
    as_yaml,
    config,
    dumped,
    node,
    observed,
    pod,
    scenario,
    workload,
    zoned,
)
from tests.web.jobs import execute_part, execute_run

WEB = workload("Deployment", "shop/web", 1, replicas=2)
DUMP = as_yaml(
    *map(observed, zoned("a1", "a2", "b1")),
    *dumped(WEB, "a1", "a2"),
    observed(pod("big", "3500m", nodeSelector={"kubernetes.io/hostname": "a1"})),
)
OF_WEB = {"kind": "Deployment", "namespace": "shop", "name": "web"}


def work():
    for run in Run.objects.filter(status="Queued"):
        execute_run(run.pk)
    while part := StudyPart.objects.filter(status="Queued").first():
        execute_part(part.pk)


def words(response):
    return " ".join(strip_tags(response.text.replace("<", " <")).split())


def press(browser, path, **fields):
    """Posts a form, lets the workers finish, and gives the page that it leads to."""
    response = browser.post(path, fields)
    assert response.status_code == 302, words(response)
    work()
    return browser.get(response.url)


def cli(tmp_path, command, text=DUMP):
    (tmp_path / "input.yaml").write_text(text)
    name, *options = command.split()
    return json.loads(
        CliRunner()
        .invoke(main, [name, str(tmp_path / "input.yaml"), *options, "-o", "json"])
        .stdout
    )


@pytest.fixture
def base(finished):
    return finished(DUMP, "prod")


@pytest.fixture
def cluster(base):
    return base.revision.cluster.get_absolute_url()


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"action": "drain", "node": "a2"}, "Drained a2, evicting 1 pod."),
        ({"action": "cordon", "node": "a2"}, "Every pod ends where it did"),
        ({"action": "fail", "node": "a2"}, "With 1 fewer node, 1 pod moves"),
        ({"action": "failZone", "zone": "zone-a"}, "shop/web has an outage"),
        ({"action": "taint", "node": "a2", "taint": "x:NoExecute"}, "1 pod moves"),
        ({"action": "addNodes", "node": "a2", "count": 2}, "With 2 more nodes"),
        ({"action": "scale", "replicas": 0, **OF_WEB}, "1 pod is no longer Pending"),
        ({"action": "restart", **OF_WEB}, "The rollout of Deployment shop/web finished."),
        ({"action": "delete", **OF_WEB}, "2 pods are removed"),
    ],
)
def test_a_posted_step_leads_to_the_comparison_with_the_cluster_as_it_is(
    browser, base, cluster, fields, said
):
    assert said in words(press(browser, f"{cluster}what-if/", **fields))
    assert (Run.objects.latest("created_at").baseline, Cluster.objects.count()) == (base, 1)


def test_a_cluster_that_came_with_steps_gets_one_baseline_under_its_own_configuration(
    browser, finished
):
    profile = config(
        {"schedulerName": "default-scheduler", "plugins": {"score": {"disabled": [{"name": "*"}]}}}
    )
    run = finished(
        DUMP + "---\n" + as_yaml(profile, scenario({"cordon": {"nodes": ["b1"]}})), "prod"
    )
    for _ in range(2):
        press(
            browser, f"{run.revision.cluster.get_absolute_url()}what-if/", action="drain", node="a2"
        )
    drained = Run.objects.latest("created_at")
    assert [each.name for each in Scenario.objects.filter(name__contains="as it is")] == [
        "prod, as it is"
    ]
    assert "no plugin scores" in drained.decisions.get(pod__startswith="shop/").answer


def test_the_comparison_waits_for_its_runs(browser, cluster):
    page = browser.post(f"{cluster}what-if/", {"action": "drain", "node": "a2"}).url
    assert "Waiting for a worker" in browser.get(page).text
    work()
    assert (
        browser.get(page, headers={"HX-Request": "true", "HX-Target": "progress"})["HX-Refresh"]
        == "true"
    )


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"action": "taint", "node": "a1", "taint": "<b>spot"}, "Write key=value:NoSchedule"),
        ({"action": "scale", **OF_WEB}, "Replicas: This field is required."),
        ({"action": "scale", "replicas": 10**7, **OF_WEB}, "past the limit of 200,000"),
        ({"action": "explode"}, "Select a valid choice"),
    ],
)
def test_a_button_with_bad_input_stores_nothing_and_keeps_what_was_typed(
    browser, cluster, fields, said
):
    response = browser.post(f"{cluster}what-if/", fields)
    assert (response.status_code, said in words(response), Scenario.objects.count()) == (
        400,
        True,
        1,
    )
    assert ('value="&lt;b&gt;spot"' in response.text) == ("taint" in fields)


def test_a_configuration_is_previewed_by_rescheduling_under_its_only_profile(browser, cluster):
    packer = {
        "schedulerName": "packer",
        "pluginConfig": [
            {"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}
        ],
    }
    page = words(press(browser, f"{cluster}reschedule/", text=as_yaml(config(packer))))
    assert "Placed 2 pods afresh under profile packer." in page
    assert "KubeSchedulerConfiguration is added" in page


def test_node_and_workload_pages_show_their_pods(browser, cluster):
    assert "cpu shop/web: 1 1 1 of 4" in words(browser.get(f"{cluster}nodes/a1/"))
    assert "shop/web Deployment 2 2 0" in words(browser.get(f"{cluster}workloads/"))
    assert "zone-a 2 zone-b 0" in words(browser.get(f"{cluster}workloads/Deployment/shop/web/"))
    assert browser.get(f"{cluster}nodes/a%00/").status_code == 404


def test_rows_of_an_earlier_release_gain_their_owners(browser, base, cluster):
    Workload.objects.all().delete()
    base.revision.cluster.pods.update(owner_kind="", owner_name="")
    Cluster.objects.update(rows_format=1)
    assert "web-old-1 Running a2" in words(browser.get(f"{cluster}workloads/Deployment/shop/web/"))


def test_why_here_is_the_same_on_the_page_in_the_api_and_in_the_terminal(
    browser, api, base, cluster, tmp_path
):
    report = cli(tmp_path, "explain --pod shop/web-old-0")
    assert (
        json.loads(api.get(f"/api/v1/runs/{base.pk}/report/?pod=shop/web-old-0").getvalue())
        == report
    )
    page = browser.get(f"{cluster}pods/shop/web-old-0/", follow=True)
    assert "web-old-0 runs on a1" in words(page)
    cell = browser.get(page.redirect_chain[-1][0], {"node": "a1", "filter": "NodeResourcesFit"})
    assert "Room on the node" in cell.text


POOL = {
    "name": "big",
    "count": 2,
    "cpu": "8",
    "memory": "32Gi",
    "zones": "a, b",
    "labels": "disk = ssd",
    "resources": "nvidia.com/gpu=1",
}


def pools(*rows, **fields):
    given = {f"form-{n}-{key}": value for n, row in enumerate(rows) for key, value in row.items()}
    return {"form-TOTAL_FORMS": 4, "form-INITIAL_FORMS": 0} | given | fields


def test_manifests_with_no_nodes_are_offered_pools(browser, finished):
    claim = {"metadata": {"name": "data"}, "spec": {"resources": {"requests": {"storage": "1Gi"}}}}
    run = finished(
        as_yaml(
            workload(
                "StatefulSet",
                "db",
                replicas=3,
                volumeClaimTemplates=[claim],
                pod_spec={"nodeSelector": {"disk": "ssd"}},
            )
        )
    )
    assert "Build node pools" in browser.get(run.get_absolute_url()).text
    spot = {
        "name": "spot",
        "count": 1,
        "cpu": "2",
        "memory": "4Gi",
        "taints": "spot=true:NoSchedule",
    }
    page = press(browser, f"{run.get_absolute_url()}node-pools/", **pools(POOL, spot, storage="on"))
    assert "All 3 pods were placed" in page.text
    rows = Run.objects.latest("created_at").revision.cluster.nodes.order_by("name")
    assert [(n.name, n.zone, n.taints) for n in rows] == [
        ("big-1", "a", []),
        ("big-2", "b", []),
        ("spot-1", "", ["spot=true:NoSchedule"]),
    ]

    form_url = f"{Run.objects.latest('created_at').get_absolute_url()}node-pools/"
    assert f'href="{form_url}"' in page.text
    big, small = browser.get(form_url).context["pools"].initial
    assert big == POOL | {"labels": "disk=ssd", "taints": ""}
    assert small == spot | {"zones": "", "labels": "", "resources": ""}
    press(browser, form_url, **pools(big | {"count": 1}, small | {"count": 0}, storage="on"))
    cluster = Run.objects.latest("created_at").revision.cluster.load()
    assert [each.object.title for each in cluster.entries] == [
        "StatefulSet default/db",
        "Node big-1",
        "StorageClass standard",
        "CSINode big-1",
    ]


@pytest.mark.parametrize(
    ("field", "value", "said"),
    [
        ("memory", "16GB", "is not a quantity"),
        ("memory", "16", "Give a unit"),
        ("cpu", "4Gi", "4,294,967,296 cores"),
        ("zones", "Zone A, Zone B", "Zone A&quot; has a space"),
        ("resources", "ephemeral-storage=20", "has no unit"),
        ("labels", "ssd", "key=value"),
        ("taints", "spot", "NoSchedule"),
        ("resources", "gpu=1", "Unknown resource"),
        ("name", "My Pool", "is not a name"),
        ("count", "99999", "less than or equal"),
    ],
)
def test_a_faulty_pool_is_marked_at_its_field(browser, finished, field, value, said):
    run = finished(as_yaml(WEB))
    response = browser.post(f"{run.get_absolute_url()}node-pools/", pools(POOL | {field: value}))
    error = response.text.partition(f'id="id_form-0-{field}_error"')[2].partition("</span>")[0]
    assert (response.status_code, said in error, f'value="{value}"' in response.text) == (
        400,
        True,
        True,
    )


def test_the_first_pool_may_be_sent_as_it_is_offered(browser, finished):
    run = finished(as_yaml(WEB))
    formset = browser.get(run.get_absolute_url()).context["pools"]
    fields = {
        each.html_name: each.value()
        for form in (formset.management_form, formset[0])
        for each in form
        if each.value() is not None
    }
    assert (
        "All 2 pods were placed"
        in press(browser, f"{run.get_absolute_url()}node-pools/", **fields).text
    )


def test_a_folder_may_hold_strays_and_take_kinds_from_its_paths(browser):
    kindless = json.dumps([{key: node("a")[key] for key in ("metadata", "status")}])
    files = {
        "b/cluster-resources/nodes.json": kindless,
        "b/analysis.json": "{broken",
        "b/app.yaml": as_yaml(workload("Deployment", "web")),
    }
    folder = [
        SimpleUploadedFile(path.rpartition("/")[2], text.encode()) for path, text in files.items()
    ]
    page = press(
        browser, "/scenarios/new/", folder=folder, paths="\r\n".join(files), namespace="shop"
    )
    assert (
        "The pod was placed" in page.text,
        "shop/web" in page.text,
        Scenario.objects.get().name,
    ) == (True, True, "b")


@pytest.mark.parametrize(
    ("route", "body", "command", "said"),
    [
        ("sweep", {}, "sweep", "Lose zone zone-a 1 outage"),
        ("capacity", {"pod": "shop/web-old-0"}, "capacity --pod shop/web-old-0", "10 more copies"),
        (
            "capacity",
            {"workload": "Deployment/shop/web"},
            "capacity --workload Deployment/shop/web",
            "What stops the next",
        ),
        ("capacity", {"like": "b1"}, "capacity --like b1", "Still pending"),
    ],
)
def test_a_study_gives_what_the_command_does(
    api, browser, base, tmp_path, route, body, command, said
):
    study = api.post(f"/api/v1/runs/{base.pk}/{route}/", body, "application/json").json()
    assert (study["status"], study["result"]) == ("Queued", None)
    work()
    assert api.get(f"/api/v1/studies/{study['id']}/").json()["result"] == cli(tmp_path, command)
    assert said in words(browser.get(study["page"]))


def test_a_sweep_fans_out_shows_progress_and_outlives_a_worker(api, finished):
    run = finished(as_yaml(*(node(f"n{number}") for number in range(12))))
    path = f"/api/v1/studies/{api.post(f'/api/v1/runs/{run.pk}/sweep/').json()['id']}/"
    execute_part(StudyPart.objects.get().pk)
    first, second, _ = StudyPart.objects.filter(number__gt=0).order_by("number")
    for _ in range(2):
        execute_part(first.pk)
    Lease.acquire(StudyPart, second.pk)
    work()
    assert [api.get(path).json()[key] for key in ("status", "progress")] == [
        "Running",
        {"tried": 7, "total": 12},
    ]
    StudyPart.objects.update(
        heartbeat_at=timezone.now() - timedelta(seconds=settings.LEASE_SECONDS + 1)
    )
    reap()
    work()
    assert len(api.get(path).json()["result"]["trials"]) == 12


def test_a_failed_batch_spares_the_workers_the_rest_of_its_sweep(api, finished):
    run = finished(as_yaml(*(node(f"n{number}") for number in range(12))))
    path = f"/api/v1/studies/{api.post(f'/api/v1/runs/{run.pk}/sweep/').json()['id']}/"
    execute_part(StudyPart.objects.get().pk)
    StudyPart.objects.filter(number=1).update(status="Failed", error="It passed a limit.")
    work()
    found = api.get(path).json()
    assert (found["status"], found["error"]) == ("Failed", "It passed a limit.")
    assert found["progress"]["tried"] == 0


def test_a_study_can_be_cancelled_and_one_that_fails_says_why(api, browser, base):
    study = api.post(f"/api/v1/runs/{base.pk}/sweep/").json()
    assert api.post(f"/api/v1/studies/{study['id']}/cancel/").json()["status"] == "Cancelled"
    again = f"/studies/{study['id']}/run-again/"
    assert f'action="{again}"' in browser.get(f"/studies/{study['id']}/").text
    assert "Lose zone zone-a 1 outage" in words(press(browser, again))
    assert "did you mean a1?" in words(
        press(browser, f"{base.get_absolute_url()}studies/", like="a11")
    )
    assert (
        api.post(f"/api/v1/runs/{base.pk}/capacity/", {"pod": "a", "like": "b"}).status_code == 400
    )


def test_a_comparison_goes_on_once_its_cancelled_baseline_is_run_again(browser, member, queued):
    before = queued(DUMP)
    after = queued(DUMP + "---\n" + as_yaml(scenario({"fail": {"zone": "zone-b"}})))
    Run.objects.filter(pk=after.pk).update(baseline=before)
    review = open_review(member, after, baseline=before)
    cancel_run(before)
    url = f"{after.get_absolute_url()}compare/{before.pk}/"
    assert "The run to compare with was cancelled" in browser.get(url).text
    assert "Running pods" in press(browser, url).text
    again = before.revision.runs.get(status="Succeeded")
    for each in (after, review):
        each.refresh_from_db()
        assert each.baseline == again
    found = browser.get(f"{url}?format=json", follow=True).json()
    counts = [each["before"] for each in found["measures"] if each["unit"] == "count"]
    assert list(map(repr, counts)) == ["1", "2"]


def test_the_api_compares_and_checks_as_the_commands_do(api, base, tmp_path):
    change = as_yaml(
        scenario(
            {"fail": {"nodes": ["a2", "b1"]}},
            expect=[{"selector": "app=web", "running": {"atLeast": 3}}],
        )
    )
    (tmp_path / "change.yaml").write_text(change)
    files = {
        "file": SimpleUploadedFile("change.yaml", change.encode()),
        "cluster": base.revision.cluster_id,
    }
    run = f"/api/v1/runs/{api.post('/api/v1/scenarios/', files).json()['run']['id']}/"
    assert api.get(f"{run}compare/{base.pk}/").status_code == 409
    work()
    assert api.get(f"{run}compare/{base.pk}/").json() == cli(
        tmp_path, f"diff --after {tmp_path}/change.yaml"
    )
    ours, theirs = api.get(f"{run}check/").json(), cli(tmp_path, f"check {tmp_path}/change.yaml")
    assert ours["inputs"][-1]["sha256"] == theirs["inputs"][-1]["sha256"]
    assert ours | {"inputs": 0, "cluster": 0} == theirs | {"inputs": 0, "cluster": 0}
    response = api.get(f"{run}check/?output=junit")
    assert (response["Schedviz-Result"], response.text.startswith("<?xml")) == ("Failed", True)


def test_a_run_with_no_stored_placement_compares_the_same(api, finished, base):
    after = finished(DUMP + "---\n" + as_yaml(scenario({"drain": {"nodes": ["a2"]}})))
    stored = api.get(path := f"/api/v1/runs/{after.pk}/compare/{base.pk}/").json()
    Run.objects.update(placement=b"")
    assert api.get(path).json() == stored
    assert stored["totals"]["moved"] == 1
