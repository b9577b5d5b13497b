import hashlib

import yaml
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from schedviz.clusters import cache
from schedviz.clusters.catalogs import catalog_of
from schedviz.clusters.models import TeamCatalog
from schedviz.kube.instances import InstanceCatalog
from schedviz.scenarios import loaded_clusters
from schedviz.scenarios.deletion import delete_scenario
from schedviz.scenarios.evidence import input_and_log
from schedviz.scenarios.exploring import Exploration, Start
from schedviz.scenarios.models import Run, Study
from schedviz.scenarios.studies import start_study
from schedviz.scenarios.what_if import baseline_of, plan_step
from tests import karpenter_builders as karpenter
from tests.builders import as_yaml, dumped, node, observed, pod, scenario, workload
from tests.web.jobs import execute_run

CLUSTER = as_yaml(observed(node("a")))


def catalog(price):
    size = {"cpu": 4, "memory": "8Gi", "pods": 58}
    types = [
        {"name": "small", "capacity": size, "offerings": [{"price": price}]},
        {"name": "unpriced", "capacity": size},
    ]
    head = {"apiVersion": "schedviz/v1", "kind": "InstanceCatalog", "metadata": {"name": "made-up"}}
    return as_yaml(head | {"instanceTypes": types})


def put(api, text):
    body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("types.yaml", text.encode())})
    return api.put("/api/v1/catalog/", body, MULTIPART_CONTENT)


def prices_in(bundle):
    return [each.instance_types[0].offerings[0].price for each in bundle.of(InstanceCatalog)]


def test_a_run_keeps_the_catalog_that_it_was_made_with(api, me, member, finished):
    without = finished(CLUSTER)
    stored = put(api, catalog(1)).json()
    assert (stored["typeCount"], stored["pricedCount"], stored["author"]) == (2, 1, "member")
    first = finished(CLUSTER)
    own = finished(f"{CLUSTER}---\n{catalog(7)}")
    put(api, catalog(2))
    cache.clear()
    assert [prices_in(input_and_log(run.pk)[0]) for run in (without, first, own)] == [[], [1], [7]]
    given = me.get(f"scenarios/{first.revision.scenario_id}/revisions/1/input/")["items"]
    assert given[-1]["instanceTypes"][0]["offerings"] == [{"price": 1}]

    sweep = start_study(first.revision, Study.Kind.SWEEP)
    fixes = start_study(first.revision, Study.Kind.FIXES, step="1")
    assert [prices_in(each.catalog.load()) for each in (sweep, fixes)] == [[2], [1]]

    assert api.delete("/api/v1/catalog/").status_code == 204
    me.get("catalog/", 404)
    assert TeamCatalog.objects.count() == 2
    delete_scenario(first.revision.scenario, scrub=False)
    assert TeamCatalog.objects.count() == 0


def test_a_what_if_and_its_baseline_share_todays_catalog_and_one_state(
    api, member, finished, monkeypatch
):
    earlier = finished(CLUSTER)
    cluster = earlier.revision.cluster
    put(api, catalog(1))
    baseline = baseline_of(cluster, member)
    monkeypatch.delattr(loaded_clusters, "prepare")
    run = plan_step(member, cluster, "Cordon", {"cordon": {"nodes": ["a"]}})()
    execute_run(run.pk)
    assert run.baseline == baseline != earlier
    assert prices_in(input_and_log(run.pk)[0]) == prices_in(baseline.revision.load()) == [1]
    member.team.delete()
    assert not TeamCatalog.objects.exists()


def test_what_was_judged_without_todays_catalog_says_so_and_can_be_judged_again(
    api, me, browser, member, finished
):
    objects = karpenter.node_pool(), karpenter.pool_node("a")
    pending = dumped(workload("Deployment", "big", 6, replicas=1), None)
    run = finished(as_yaml(*map(observed, objects), *pending))
    cluster = run.revision.cluster

    def press(path):
        browser.post(path)
        newest = Run.objects.latest("created_at")
        execute_run(newest.pk)
        page = browser.get(f"{cluster.get_absolute_url()}stuck/").text
        assert "Look again" not in page
        return newest, ("is stuck</h2>" in page, cluster.workloads.get().stage)

    assert "<code>schedviz catalog</code>" in browser.get(run.get_absolute_url()).text
    put(api, as_yaml(karpenter.catalog()))
    page = browser.get(run.get_absolute_url()).text
    assert ("before the team stored" in page, "Store a catalog" in page) == (True, False)
    with Exploration(Start.of_run(run)).ending() as ending:  # The map judges pods against this.
        assert ending.summary.pending == run.pending != []
    assert "Look again" in browser.get(f"{cluster.get_absolute_url()}stuck/").text
    later, stuck = press(f"{run.get_absolute_url()}with-todays-catalog/")
    assert stuck == (False, "")
    assert "with-todays-catalog" not in browser.get(later.get_absolute_url()).text

    file = browser.get(f"/teams/{member.team_id}/catalog.yaml").content
    last = me.get(f"runs/{later.pk}/check/")["inputs"][-1]
    assert last == {"name": "the team's catalog", "sha256": hashlib.sha256(file).hexdigest()}

    api.delete("/api/v1/catalog/")
    assert press(f"{cluster.get_absolute_url()}as-it-is/")[1] == (True, "Autoscaler")


def test_a_run_names_what_the_teams_catalog_has_no_price_for(api, browser, finished):
    put(api, catalog(1))
    objects = karpenter.node_pool(), karpenter.pool_node("a"), karpenter.pool_node("b")
    run = finished(as_yaml(*objects, pod("p", on="a"), scenario({"consolidate": {}})))
    page = browser.get(run.get_absolute_url()).text
    assert "catalog</a> has no price for c2 as on-demand in zone-a." in page


def test_a_request_can_use_a_catalog_that_is_replaced_meanwhile(api, member):
    put(api, catalog(1))
    fetched = catalog_of(member.team)
    put(api, catalog(2))
    assert prices_in(fetched.load()) == [1]


def test_explain_and_the_editor_know_the_teams_instance_types(api, browser, finished):
    pools = [{"name": "spare", "instanceType": "small", "count": 1, "max": 2}]
    text = as_yaml(observed(node("a")), scenario(nodePools=pools, clusterAutoscaler={}))
    edit = f"/runs/{finished(CLUSTER).pk}/edit/"

    def statuses():
        explained = api.post("/api/v1/explain/", text, "application/yaml")
        return explained.status_code, browser.post(edit, {"text": text}).status_code

    assert statuses() == (400, 400)
    put(api, catalog(1))
    assert statuses() == (200, 302)


def test_the_page_stores_shows_and_gives_back_a_catalog(browser, member, me):
    page = f"/teams/{member.team_id}/catalog/"

    def upload(text):
        file = SimpleUploadedFile("types.yaml", text.encode())
        return browser.post(page, {"file": file}, follow=True)

    assert "has no instance catalog" in browser.get(page).text
    shown = upload(catalog(0.25)).text
    assert "2 instance types, 1 with a price" in shown
    assert "0.2500" in shown
    document = me.get("catalog/document/")
    refused = upload(CLUSTER)
    assert (refused.status_code, "catalog is as it was" in refused.text) == (400, True)
    assert upload(browser.get(f"/teams/{member.team_id}/catalog.yaml").text).status_code == 200
    assert me.get("catalog/document/") == document
    sheet = SimpleUploadedFile("prices.csv", b"Type,Price\r\nsmall,0.5\r\nunpriced,2\r\n")
    types = SimpleUploadedFile("types.yaml", catalog(None).encode())
    shown = browser.post(page, {"file": [sheet, types], "currency": "eur"}, follow=True).text
    assert "2 instance types, all with a price" in shown
    assert "Prices are in EUR" in shown
    assert "has no instance catalog" in browser.post(f"{page}remove/", follow=True).text


def test_the_page_lists_a_familys_types_by_size(api, browser, member):
    cores = {"c5.large": 2, "c5.2xlarge": 8, "m5.large": 2, "n2-highmem-4": 4, "n2-highmem-16": 16}
    [document] = yaml.safe_load_all(catalog(1))
    model = document["instanceTypes"][0]
    document["instanceTypes"] = [
        model | {"name": name, "capacity": {"cpu": cores[name], "memory": "8Gi", "pods": 20}}
        for name in sorted(cores)
    ]
    assert put(api, as_yaml(document)).json()["typeCount"] == 5
    page = browser.get(f"/teams/{member.team_id}/catalog/").text
    assert sorted(cores, key=page.index) == list(cores)
