import json

import pytest
from click.testing import CliRunner
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from schedviz.cli.main import main
from schedviz.clusters.models import Cluster
from schedviz.kube.meta import fingerprint
from schedviz.scenarios.intake import Upload, create_scenario
from schedviz.scenarios.models import Revision, Scenario
from tests.builders import EXAMPLES, as_yaml, bundle_of, config, node, pod
from tests.web.jobs import execute_run


def upload(api, *texts, **fields):
    files = [
        SimpleUploadedFile(f"file{number}.yaml", text.encode()) for number, text in enumerate(texts)
    ]
    return api.post("/api/v1/scenarios/", {"name": "Test", "file": files} | fields)


def report_after(api, created):
    execute_run(created["run"]["id"])
    return json.loads(api.get(f"/api/v1/runs/{created['run']['id']}/report/").getvalue())


def test_from_upload_to_report(api):
    response = upload(api, as_yaml(node("a")), as_yaml(pod("p")))
    created, url = response.json(), f"/api/v1/runs/{response.json()['run']['id']}/"
    assert (response.status_code, created["run"]["status"]) == (201, "Queued")
    assert api.get(f"{url}report/").status_code == 409
    assert report_after(api, created)["decisions"][0]["node"] == "a"
    run = api.get(url).json()
    assert run.pop("createdAt") < run.pop("finishedAt")
    assert run.pop("cost")["text"] == "1 node, 4 cores"
    assert run == {
        "id": created["run"]["id"],
        "scenario": created["id"],
        "revision": 1,
        "cluster": created["cluster"],
        "kubernetes": "1.34",
        "release": {
            "version": "1.34.3",
            "featureGates": {},
            "source": "Default",
            "text": "Played on Kubernetes 1.34.3, as the input names no release.",
        },
        "baseline": None,
        "status": "Succeeded",
        "progress": {"tried": 1, "total": 1, "fraction": 1, "doing": None},
        "summary": {"nodes": 1, "running": 1, "pending": 0},
        "stuck": 0,
        "error": None,
        "page": f"http://testserver/runs/{created['run']['id']}/",
    }


@pytest.mark.parametrize("example", sorted(file.name for file in EXAMPLES.iterdir()))
@pytest.mark.slow
def test_stored_and_direct_reports_are_the_bytes_that_the_command_prints(api, finished, example):
    run = finished(example)
    path = EXAMPLES / example
    for query, flags in [("", []), ("?brief=true", ["--brief"])]:
        printed = CliRunner().invoke(main, ["explain", str(path), "-o", "json", *flags])
        stored = api.get(f"/api/v1/runs/{run.pk}/report/{query}")
        direct = api.post(f"/api/v1/explain/{query}", path.read_bytes(), "application/yaml")
        assert stored.getvalue() == printed.stdout_bytes, query
        assert direct.getvalue() == printed.stdout_bytes, query


def test_a_report_for_one_pod(api, finished):
    url = f"/api/v1/runs/{finished().pk}/report/?pod="
    assert [d["pod"] for d in json.loads(api.get(f"{url}shop/cart-1").getvalue())["decisions"]] == [
        "shop/cart-1"
    ]
    assert "did you mean shop/cart-1?" in api.get(f"{url}shop/kart-1").json()["detail"]
    assert api.get(f"{url}a%00b").status_code == 400


def test_files_can_be_laid_over_a_stored_cluster(api):
    cluster = upload(api, as_yaml(node("a"), pod("old", "3", on="a"))).json()["cluster"]
    second = upload(api, as_yaml(pod("p", "2")), cluster=cluster).json()
    assert (second["cluster"], Cluster.objects.count()) == (cluster, 1)
    assert report_after(api, second)["pending"] == ["default/p"]


def test_another_teams_cluster_cannot_be_named(api, outsider):
    theirs = create_scenario(outsider, "Theirs", Upload(bundle_of(node("a")))).revision.cluster_id
    response = upload(api, as_yaml(pod("p")), cluster=theirs)
    assert (response.status_code, response.json()["field"]) == (400, "cluster")


def test_bad_input_gives_400_with_its_place_and_stores_nothing(api):
    response = upload(api, as_yaml(node("a")), as_yaml(pod("p", priorityClassName="gold")))
    assert response.status_code == 400
    assert response.json() == {
        "detail": 'file1.yaml:1: Pod default/p: spec.priorityClassName: no PriorityClass is named "gold"',
        "code": "BadRequest",
        "file": "file1.yaml",
        "line": 1,
        "object": "Pod default/p",
        "field": "spec.priorityClassName",
    }
    assert not Scenario.objects.exists()
    assert not Cluster.objects.exists()


@pytest.mark.parametrize(
    "fields",
    [{"file": []}, {"file": "text"}, {"name": "x" * 201}, {"name": "a\0"}, {"cluster": "7"}],
)
def test_a_bad_form_field_is_named(api, fields):
    response = upload(api, as_yaml(node("a")), **fields)
    assert (response.status_code, response.json()["field"]) == (400, next(iter(fields)))


def test_arguments_of_unknown_plugins_are_not_stored(api):
    upload(
        api, as_yaml(config({"pluginConfig": [{"name": "Mystery", "args": {"token": "MARKER"}}]}))
    )
    assert b"MARKER" not in fingerprint(Revision.objects.get().load_additions())


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ("", 400, "no nodes, pods"),
        ("#" * 2**20 + "\n", 413, "limit of 1 MB"),
        (
            json.dumps([make(f"n{i}") for make in (node, pod) for i in range(317)]),
            413,
            "100,489 pod-node pairs",
        ),
    ],
    ids=["empty", "bytes", "pairs"],
)
def test_explain_refuses_what_it_cannot_take(api, body, status, message):
    response = api.post("/api/v1/explain/", body, "application/x-www-form-urlencoded")
    assert response.status_code == status
    assert message in response.json()["detail"]


def test_cancel(api, queued):
    assert api.post(f"/api/v1/runs/{queued().pk}/cancel/").json()["status"] == "Cancelled"


def test_the_schema_is_valid_and_lists_the_routes(api, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert {"/api/v1/scenarios/", "/api/v1/explain/"} <= api.get("/api/v1/schema/").json()[
        "paths"
    ].keys()
