"""Why no node comes, and why one did: on the pages, in the API and in the terminal."""

import json

from click.testing import CliRunner

from schedviz.cli.main import main
from tests.builders import as_yaml, pod
from tests.karpenter_builders import TYPE, catalog, node_pool, rule

INPUT = as_yaml(
    catalog(),
    node_pool("small", rule(TYPE, "In", "c2")),
    node_pool("large", limits={"cpu": 0}, weight=5),
    pod("fits", 1),
    pod("big", 6),
)
ANSWER = (
    "Karpenter launches no node: large has a limit of 0 cpu, too low for the pod; "
    "small allows no type with 6 cpu (the most is 2)."
)


def test_the_answer_leads_on_every_page_and_in_the_api(browser, api, finished):
    run = finished(INPUT)
    page = browser.get(run.get_absolute_url()).text
    assert ANSWER in page
    assert f"<p>{ANSWER}</p>" in browser.get(run.get_absolute_url(), {"tab": "stuck"}).text
    launches = browser.get(run.get_absolute_url(), {"tab": "cost"}).text
    assert "Passed over: large has a limit of 0 cpu" in launches

    decision = run.decisions.filter(pod="default/big").last()
    page = browser.get(f"{decision.get_absolute_url()}export.html").text
    assert page.index(ANSWER) < page.index("The only node, small-1")
    assert "allowed by the pool" in page
    assert page.count('aria-label="Fails"') == 7

    found = api.get(f"/api/v1/runs/{run.pk}/provisioning/?pod=big")
    last = json.loads(found.content)["provisioning"][-1]
    assert (last["launched"], last["refusals"][0]["answer"]) == ([], ANSWER)


def test_the_terminal_gives_one_pod_the_funnel_and_the_matrix():
    result = CliRunner().invoke(main, ["explain", "-", "--pod", "big"], input=INPUT)
    text = " ".join(result.output.split())
    assert text.startswith(f"default/big Stuck at Autoscaler {ANSWER}")
    assert text.count(ANSWER) == 1
    assert "3 instance types > 1 allowed by the pool > 0 with 6 cpu" in text
    assert "small c8 NO ok ok" in text
