import html
import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from schedviz.clusters import cache
from schedviz.kube.errors import InputError
from schedviz.scenarios import loaded_clusters
from schedviz.scenarios.models import Run
from tests.builders import ZONE, as_yaml, node, pod, scenario, workload, zoned


def part(browser, run, target, query=""):
    headers = {"HX-Request": "true", "HX-Target": target}
    return browser.get(f"{run.get_absolute_url()}?{query}", headers=headers)


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def section(page, id):
    return re.search(rf'id="{id}".*?>(.*?)</section>', page.text, re.DOTALL)[1]


def listed(browser, run, query):
    return [each.pod for each in part(browser, run, "decisions", query).context["page"]]


def fleet(count):
    return [node(f"n{i:04}", labels={ZONE: f"zone-{i % 3}"}) for i in range(count)]


def test_pending_pods_are_grouped_by_cause_with_replicas_together(finished, browser):
    picky = pod("picky", nodeSelector={"disk": "ssd"})
    run = finished(
        as_yaml(node("a"), picky, workload("Deployment", "big", 9, replicas=3), pod("ok"))
    )
    page = browser.get(run.get_absolute_url(), {"tab": "stuck"})
    large, small = page.context["causes"]
    assert [(w.kind, w.name, w.pods) for w in (*large.workloads, *small.workloads)] == [
        ("Deployment", "default/big", 3),
        ("Pod", "default/picky", 1),
    ]
    links = re.findall(r'href="([^"]+)"', html.unescape(section(page, "causes")))
    assert f"{small.workloads[0].first.get_absolute_url()}#fixes" in links
    narrowing = [link[1:].partition("#")[0] for link in links if link.startswith("?")]
    assert [len(listed(browser, run, query)) for query in narrowing] == [3, 3, 1]


def test_a_pod_deleted_after_it_failed_is_not_pending(finished, browser):
    delete = scenario({"delete": {"kind": "Pod", "name": "gone"}})
    run = finished(as_yaml(node("a"), pod("gone", 9), pod("stuck", 9), delete))
    page = browser.get(run.get_absolute_url(), {"tab": "stuck"})
    assert [w.name for cause in page.context["causes"] for w in cause.workloads] == [
        "default/stuck"
    ]
    assert listed(browser, run, "show=pending") == ["default/stuck"]
    assert "default/gone Deleted later" in words(
        browser.get(f"{run.get_absolute_url()}?tab=decisions").text
    )


def test_the_map_shows_each_nodes_fill_and_what_befell_it(finished, browser):
    steps = scenario(
        {"cordon": {"nodes": ["b1"]}},
        {"fail": {"nodes": ["a2"]}},
        {"addNodes": {"count": 1, "like": "a1"}},
    )
    pods = pod("old", 1, on="a1"), pod("doomed", 3, on="a2"), pod("full", 4, on="b1"), pod("p", 2)
    run = finished(as_yaml(*zoned("a1", "a2", "b1"), *pods, steps))
    page = part(browser, run, "map")
    for expected in (
        "zone-a 2 nodes 38% of cpu 1 new pod 1 pod removed",
        "a1 3 of 4 cpu 75% 2 pods, 1 new",
        "a1-new-1 Added 0 of 4 cpu",
        "a2 Lost No cpu 0 pods, 1 removed",
        "b1 Cordoned 4 of 4 cpu 100%",
    ):
        assert expected in words(page.text)
    assert re.findall(r'name="pick" value="([^"]+)"', page.text) == ["a1", "a1-new-1", "a2", "b1"]
    assert listed(browser, run, "node=a1") == ["default/p"]
    start = words(part(browser, run, "map", "at=0&fill=memory&by=").text)
    assert "All nodes 3 nodes" in start
    assert "a1 0.1 of 8Gi memory 1% 1 pod a1-new-1 Not yet added" in start


@pytest.mark.parametrize(
    ("at", "expected"),
    [
        ("0", "The start"),
        ("1", "Decision 1 of 2 Scheduled default/p → a"),
        ("2", "Decision 2 of 2 Unschedulable default/q gets no node"),
        ("3", "Step 1 begins Cordoned a."),
        *((at, "The end after 2 decisions") for at in ("4", "99", "-1", "x", "²", "9" * 5000)),
    ],
    ids=lambda value: value[:12],
)
def test_each_moment_has_a_url(finished, browser, at, expected):
    run = finished(
        as_yaml(node("a"), pod("p"), pod("q", 9), scenario({"cordon": {"nodes": ["a"]}}))
    )
    assert expected in words(section(browser.get(run.get_absolute_url(), {"at": at}), "map"))


def test_nonsense_in_the_query_is_text_and_no_error(finished, browser):
    run = finished()
    for name in ("by", "fill", "nodes", "node", "cause", "workload", "filter", "decider", "step"):
        for path in ("", "reel.json", "export.html"):
            page = browser.get(run.get_absolute_url() + path, {name: '\0"><b>='})
            assert (page.status_code, "<b>" in page.text) == (200, False)
    for names in (("pick", "find"), ("group", "pod")):
        page = browser.get(run.get_absolute_url(), dict.fromkeys(names, '"><b>=/'))
        assert (page.status_code, "<b>" in page.text) == (200, False)


def test_finding_nodes_narrows_the_map_and_draws_them_larger(finished, browser):
    run = finished(as_yaml(*fleet(600), pod("p")))
    queries = "", f"nodes={ZONE}=zone-1", f"nodes={ZONE}=zone-1,N000", "nodes=nothing"
    views = [part(browser, run, "map", query).context["map"]["options"] for query in queries]
    assert [(view.size, len(view.nodes)) for view in views] == [
        ("dots", 600),
        ("cells", 200),
        ("tiles", 3),
        ("tiles", 0),
    ]
    by_host = part(browser, run, "map", "by=kubernetes.io/hostname").context["map"]["groups"]
    assert (len(by_host), by_host[-1]["title"], by_host[-1]["count"]) == (41, "560 more", 560)


def test_a_plugin_leads_to_its_decisions(finished, browser):
    nodes = node("a"), node("b"), node("c", 8)
    run = finished(as_yaml(*nodes, pod("only", 7), pod("tie", 1), pod("lead", 1), pod("none", 9)))
    page = browser.get(run.get_absolute_url(), {"tab": "decisions"})
    assert "NodeResourcesFit 100% ~2 nodes in 2 decisions" in words(section(page, "filtering"))
    assert "A tie 33% 1 pod" in words(section(page, "deciding"))
    links = re.findall(r'href="\?((?:filter|decider)=\w+)', page.text)
    assert {link: listed(browser, run, link) for link in links} == {
        "filter=NodeResourcesFit": ["default/none", "default/only"],
        "decider=only": ["default/only"],
        "decider=tie": ["default/tie"],
        "decider=NodeResourcesFit": ["default/lead"],
    }


def test_a_large_run_costs_no_more_queries_and_reads_no_trace(finished, browser):
    def cost(nodes, pods):
        pending = [pod(f"p{i}", 1 + i % 2 * 8) for i in range(pods)]
        run = finished(json.dumps([*fleet(nodes), *pending]))
        with CaptureQueriesContext(connection) as queries:
            page = browser.get(run.get_absolute_url())
        assert not re.search(r'clusterblock|"trace"|"log"', str(queries.captured_queries))
        return len(queries), len(page.content)

    cost(1, 1)  # The first visit also stores the team in the session.
    (few, _), (many, size) = cost(40, 2), cost(5000, 120)
    assert few == many
    assert size < 300_000


def test_a_run_from_an_earlier_release_gets_the_same_map_and_tally(finished, browser):
    run = finished("11-zone-loss.yaml")
    stored = Run.objects.values_list("timeline", "tally")
    before = [bytes(block) for block in stored.get()]
    Run.objects.update(timeline=b"", tally=b"")
    run.decisions.update(cause="", workload="", why=None)
    path = run.get_absolute_url()
    assert "Unschedulable 1 pod shop/search-" in words(browser.get(f"{path}?tab=stuck").text)
    assert browser.get(path).status_code == browser.get(f"{path}?tab=decisions").status_code == 200
    assert [bytes(block) for block in stored.get()] == before


def test_an_earlier_run_opens_even_if_its_input_is_now_refused(finished, browser, monkeypatch):
    def refuse(*_):
        raise InputError("a stricter check")

    run = finished()
    Run.objects.update(timeline=b"")
    monkeypatch.setattr(loaded_clusters, "prepare", refuse)
    cache.clear()
    page = words(browser.get(run.get_absolute_url()).text)
    assert "The map cannot be drawn for this run: a stricter check" in page
    assert "shop/checkout-2" in page


def test_the_next_page_of_decisions_keeps_its_filters(finished, browser):
    pods = (pod(f"p{n}", "1m", nodeSelector={"disk": "ssd"}) for n in range(51))
    run = finished(as_yaml(node("a", labels={"disk": "ssd"}), node("b"), *pods))
    query = "tab=decisions&node=a&filter=NodeAffinity&like=0"
    page = part(browser, run, "decisions", query)
    assert f'rel="next" href="?{query}&page=2"' in html.unescape(page.text)
