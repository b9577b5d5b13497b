import re

from schedviz.clusters.models import Cluster
from schedviz.scenarios.models import Run
from tests.builders import as_yaml, observed, scenario
from tests.priced import catalog, small
from tests.web.test_cluster_pages import words
from tests.web.test_team_catalog import put

NODES = [observed(small("a", pool="web")), observed(small("b", pool="jobs"))]


def test_a_cluster_is_priced_by_the_teams_catalog_of_today(api, me, browser, finished):
    cluster = finished(as_yaml(*NODES)).revision.cluster
    assert "a month" not in words(browser.get(cluster.get_absolute_url())).lower()
    put(api, as_yaml(catalog()))
    assert [each["cost"]["monthly"] for each in me.get("clusters/")["results"]] == [146]
    del cluster.overview["machines"]  # As an earlier release stored it.
    Cluster.objects.update(overview=cluster.overview)
    assert "$146 a month" in words(browser.get(cluster.get_absolute_url()))
    assert "$146" in words(browser.get("/clusters/"))
    said = words(browser.get(f"{cluster.get_absolute_url()}nodes/"))
    assert "The nodes cost $146 a month" in said
    assert "jobs 1 0% 0% $73" in said


def test_a_run_gives_its_cost_wherever_it_is_shown(api, me, browser, finished):
    before = finished(as_yaml(catalog(), *NODES))
    steps = scenario({"addNodes": {"like": "a"}}, expect=[{"monthlyCost": {"increaseAtMost": 50}}])
    run = finished(as_yaml(catalog(), *NODES, steps))
    path = run.get_absolute_url()
    assert re.search(r"\$219 a month 3 nodes, \d+ cores \+1 node, \+\$73", words(browser.get(path)))
    assert "$219 a month (+1 node, +$73 a month)." in words(browser.get(f"{path}?tab=cost"))
    assert "3 $219" in words(browser.get("/"))
    assert me.get(f"runs/{run.pk}/")["cost"]["monthly"] == 219
    comparison = f"/runs/{run.pk}/compare/{before.pk}/"
    said = words(browser.get(comparison))
    assert "It costs $73 a month more" in said
    assert "web $73 $146 +1 node, +$73 a month" in said
    check = f"/api/v1/runs/{run.pk}/check/?output="
    assert "| web | 2 | &#36;146 | +1 node, +&#36;73 a month |" in api.get(f"{check}markdown").text
    assert 'name="monthlyCostChange" value="+73.00 USD"' in api.get(f"{check}junit").text

    Run.objects.filter(pk=before.pk).update(cost=None)  # As an earlier release stored it.
    assert "Cost:" not in words(browser.get(before.get_absolute_url()))
    reverse = browser.get(f"/runs/{before.pk}/compare/{run.pk}/?format=json").json()
    assert reverse["cost"] is None
