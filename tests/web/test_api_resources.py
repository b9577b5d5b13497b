"""Browsing and asking through the API gives what the pages and the report give."""

import json

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

import schedviz
from schedviz.clusters.models import Cluster
from schedviz.scenarios.models import Scenario
from tests.analysis.test_answers import TAINT
from tests.builders import ZONE, as_yaml, dumped, node, observed, pod, workload
from tests.web.cast import Person
from tests.web.jobs import execute_part, execute_run

PREFERS_B = {
    "nodeAffinity": {
        "preferredDuringSchedulingIgnoredDuringExecution": [
            {
                "weight": 1,
                "preference": {"matchExpressions": [{"key": "disk", "operator": "Exists"}]},
            }
        ]
    }
}
CLUSTER = as_yaml(
    observed(node("a", 8, labels={ZONE: "east"})),
    observed(node("b", labels={ZONE: "west", "disk": "ssd"})),
    observed(node("c", 16, taints=[TAINT])),
    *dumped(workload("Deployment", "web", replicas=2), "b", "b"),
    pod("fits", 1, affinity=PREFERS_B),
    pod("large", 12),
)


@pytest.fixture
def run(finished):
    return finished(CLUSTER)


@pytest.fixture
def cluster(run):
    return f"clusters/{run.revision.cluster_id}/"


def finish(me, study):
    for part in Scenario.objects.values_list("revisions__studies__parts", flat=True):
        if part:
            execute_part(part)
    return me.get(f"studies/{study['id']}/")


@pytest.mark.parametrize(
    ("path", "query", "names"),
    [
        ("nodes/", {}, ["a", "b", "c"]),
        ("nodes/", {"zone": "west"}, ["b"]),
        ("nodes/", {"zone": ""}, ["c"]),
        ("nodes/", {"cordoned": "true"}, []),
        ("nodes/", {"selector": "!disk"}, ["a", "c"]),
        ("nodes/", {"selector": f"{ZONE} in (east,west)", "pageSize": 1, "page": 2}, ["b"]),
        ("pods/", {"node": ""}, ["fits", "large"]),
        ("pods/", {"ownerKind": "Deployment", "ownerName": "web"}, ["web-old-0", "web-old-1"]),
        ("pods/", {"selector": "app=web", "q": "D-1"}, ["web-old-1"]),
        ("pods/", {"q": "%"}, []),
        ("workloads/", {"kind": "Deployment", "namespace": "default"}, ["web"]),
    ],
)
def test_a_clusters_lists_are_filtered(me, cluster, path, query, names):
    assert me.each("name", cluster + path, **query) == names


def test_a_node_and_a_pod_come_with_their_numbers_and_manifests(me, cluster):
    found = me.get(f"{cluster}nodes/b/")
    assert (found["allocatable"]["cpu"], found["requested"]["cpu"]) == (4000, 200)
    assert found["manifest"]["metadata"]["labels"]["disk"] == "ssd"
    found = me.get(f"{cluster}pods/default/large/")
    assert (found["node"], found["phase"], found["requests"]["cpu"]) == (None, "Pending", 12_000)
    assert (found["manifest"]["apiVersion"], found["manifest"]["kind"]) == ("v1", "Pod")


def test_a_cluster_can_be_listed_before_its_first_run(me):
    cluster = me.upload("scenarios/", CLUSTER)["cluster"]
    assert me.each("name", f"clusters/{cluster}/nodes/") == ["a", "b", "c"]
    assert me.get(f"clusters/{cluster}/")["inputs"][0]["name"] == "input.yaml"


def test_scenarios_revisions_and_runs_lead_to_each_other(me, finished):
    finished(CLUSTER, "Another")
    first = me.upload("scenarios/", CLUSTER, name="Mine")
    path = f"scenarios/{first['id']}/"
    second = me.upload(f"{path}revisions/", as_yaml(node("d", 16)))
    again = me.post(f"runs/{first['run']['id']}/again/")
    assert me.each("name", "scenarios/") == ["Mine", "Another"]
    assert me.each("name", "scenarios/", cluster=first["cluster"]) == ["Mine"]
    assert (me.get(path)["revision"], me.get(path)["latestRun"]) == (2, second["id"])
    assert me.each("latestRun", f"{path}revisions/") == [second["id"], again["id"]]
    assert me.get(f"{path}revisions/2/")["author"] == "member"
    assert second["baseline"] == first["run"]["id"]
    assert me.each("revision", "runs/", scenario=first["id"]) == [1, 2, 1]
    assert me.get("runs/", status="Succeeded")["count"] == 1


def test_a_revisions_input_gives_the_same_report_offline(me, run, tmp_path):
    given = me.get(f"scenarios/{run.revision.scenario_id}/revisions/1/input/")
    (tmp_path / "input.json").write_text(json.dumps(given))
    assert schedviz.explain(tmp_path / "input.json") == me.get(f"runs/{run.pk}/report/")


def test_decisions_say_what_the_report_says(me, run):
    path = f"runs/{run.pk}/decisions/"
    for reported in me.get(f"runs/{run.pk}/report/")["decisions"]:
        found = me.get(f"{path}{reported['index']}/")
        shared = (found.keys() & reported.keys()) - {"notices"}
        assert {"why", "answer", "message", "node", "tiedWith"} <= shared
        assert {key: found[key] for key in shared} == {key: reported[key] for key in shared}
        nodes = me.get(f"{path}{reported['index']}/nodes/")["results"]
        assert sorted(nodes, key=lambda each: each["name"]) == reported["nodes"]
    assert me.each("pod", path, outcome="Unschedulable") == ["default/large"]
    assert me.each("node", path, pod="default/fits") == ["b"]
    assert [tuple(each.values()) for each in me.get(f"{path}1/")["funnel"] if each["removed"]] == [
        ("TaintToleration", 1, 2),
        ("NodeResourcesFit", 2, 0),
    ]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ({}, ["b", "a", "c"]),
        ({"weights": "NodeAffinity=0"}, ["a", "b", "c"]),
        ({"feasible": "false"}, ["c"]),
        ({"rejectedBy": "TaintToleration"}, ["c"]),
        ({"rejectedBy": "NodePorts"}, []),
        ({"q": "A"}, ["a"]),
        ({"pageSize": 2, "page": 2}, ["c"]),
    ],
)
def test_a_decisions_nodes_are_ranked_and_filtered(me, run, query, names):
    assert me.each("name", f"runs/{run.pk}/decisions/0/nodes/", **query) == names


def test_a_misspelt_weight_or_node_gets_a_suggestion(me, run):
    path = f"runs/{run.pk}/decisions/0/nodes/"
    assert "did you mean NodeAffinity" in me.get(path, 400, weights="NodeAfinity=1")["detail"]
    assert "did you mean a" in me.get(f"{path}aa/", 404)["detail"]


def test_why_not_there_leads_to_the_field_that_caused_it(me, run):
    found = me.get(f"runs/{run.pk}/decisions/1/nodes/c/")
    assert found["whyNot"]["text"] == "c is ruled out by TaintToleration."
    [field] = (
        each for each in found["filters"]["TaintToleration"]["fields"] if each["kind"] == "Node"
    )
    manifest = me.get(f"runs/{run.pk}/manifest/", kind="Node", key=field["key"], decision=1)
    assert (field["path"], manifest["spec"]["taints"]) == ("spec.taints", [TAINT])
    assert me.get(f"runs/{run.pk}/decisions/0/nodes/a/")["scores"]["NodeResourcesFit"]["formula"]


def test_a_fix_is_found_and_tried(me, run, editor):
    study = me.post(f"runs/{run.pk}/fixes/", pod="large")
    path = f"studies/{study['id']}/try/"
    assert me.post(path, [409])["code"] == "NotFinished"
    count = len(finish(me, study)["result"]["fixes"])
    assert f"it has {count}" in me.post(path, [404], fix=count)["detail"]
    execute_run((tried := me.post(path))["id"])
    assert me.get(f"runs/{tried['id']}/compare/{tried['baseline']}/")["after"]["pending"] == 0
    assert Person(editor).post(path, [409])["code"] == "MovedOn"
    assert Person(editor).post(path, seen=2)["revision"] == 3
    assert me.each("question", "studies/", kind="Fixes") == [{"pod": "default/large"}]


def test_what_if_comes_with_a_baseline(me, run, cluster):
    tried = me.post(f"{cluster}what-if/", step={"fail": {"nodes": ["b"]}})
    execute_run(tried["id"])
    assert tried["baseline"] == str(run.pk)
    assert me.get(f"runs/{tried['id']}/compare/{run.pk}/")["after"]["nodes"] == 2
    refusal = me.post(f"{cluster}what-if/", [400], step={"drain": {"nodes": ["bb"]}})
    assert "did you mean b" in refusal["detail"]
    assert Scenario.objects.count() == 2


def test_exports_are_whole_pages(api, run):
    for path in ("export/", "decisions/1/export/"):
        response = api.get(f"/api/v1/runs/{run.pk}/{path}", headers={"Accept": "text/html"})
        assert response["Content-Disposition"].startswith("attachment")
        assert "default/large" in response.text


def test_a_share_link_is_shown_once_works_and_is_revoked(me, run):
    link = me.post(path := f"runs/{run.pk}/links/", days=1)
    assert Client().get(link["url"], follow=True).status_code == 200
    assert me.each("url", path) == [None]
    assert me.client.delete(f"/api/v1/{path}{link['id']}/").status_code == 204
    assert Client().get(link["url"]).status_code == 404


def test_deleting_a_cluster_that_others_use_takes_force(me, api, run, cluster):
    second, _ = (
        me.upload("scenarios/", as_yaml(pod("p")), cluster=run.revision.cluster_id) for _ in "12"
    )
    assert api.delete(f"/api/v1/scenarios/{second['id']}/").status_code == 204
    assert api.delete(f"/api/v1/{cluster}").json()["code"] == "InUse"
    assert Scenario.objects.count() == 2
    assert api.delete(f"/api/v1/{cluster}?force=true").status_code == 204
    assert (Scenario.objects.count(), Cluster.objects.count()) == (0, 0)


def test_me(viewer):
    found = Person(viewer).get("me/")
    assert (found["member"]["username"], found["member"]["role"]) == ("viewer", "viewer")


def test_longer_lists_cost_no_more_queries(me, finished):
    def cost(size):
        for _ in range(size):
            run = finished(as_yaml(*(make(f"n{i}") for make in (node, pod) for i in range(size))))
            me.post(f"runs/{run.pk}/sweep/")
            me.post("reviews/", run=str(run.pk))
        cluster = f"clusters/{run.revision.cluster_id}/"
        paths = ["clusters/", "scenarios/", "runs/", "studies/", "reviews/"]
        paths += [f"{cluster}nodes/", f"{cluster}pods/", f"runs/{run.pk}/decisions/"]
        counts = []
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                assert me.get(path)["count"] >= size
            counts.append(len(queries))
        return counts

    assert cost(1) == cost(4)
