"""A decision's page speaks under one set of weights, and "Save and run" does what it says."""

import random
import re
from html import unescape

import pytest

from schedviz.scenarios.pages.decision import rerun
from tests.analysis.test_answers import HAS_IMAGE, TAINT
from tests.builders import PREFERRED, as_yaml, config, node, pod, scenario, workload
from tests.web.test_decisions import CONTESTED, latest_run
from tests.web.test_pages import fragment, words

ON_SSD = {"matchExpressions": [{"key": "disk", "operator": "In", "values": ["ssd"]}]}
LIKES_SSD = {"affinity": {"nodeAffinity": {PREFERRED: [{"weight": 10, "preference": ON_SSD}]}}}
SSD = {"disk": "ssd"}


def save(browser, page):
    """Presses "Save and run", and gives the new run with the words of the page that follows."""
    action = re.search(r'action="([^"]*/weights/[^"]*)"', page.text)[1]
    result = browser.post(unescape(action)).url
    return latest_run(), words(browser.get(result))


def any_input(chance):
    nodes = [
        node(
            name,
            chance.choice([2, 4, 8]),
            labels=SSD if chance.random() < 0.5 else {},
            status=HAS_IMAGE if chance.random() < 0.4 else {},
        )
        for name in "abcd"
    ]
    api = workload("Deployment", "api", chance.choice(["500m", 1]), LIKES_SSD, replicas=5)
    again = [scenario({"reschedule": {}})] * chance.randrange(2)
    return as_yaml(*nodes, pod("old", 1, "4Gi", on=chance.choice("abcd")), api, *again)


def test_the_rerun_does_what_the_page_says_it_will(browser, finished):
    seen = set()
    for seed in (1, 2):
        chance = random.Random(seed)
        run = finished(any_input(chance))
        for _ in range(3):  # Each starts from the last one's weights, so some turn a scorer on.
            decision = chance.choice(list(run.decisions.exclude(node="").order_by("index")))
            path = decision.get_absolute_url()
            sliders = re.findall(r'type="range"[^>]* name="([^"]*)"', browser.get(path).text)
            query = "&".join(f"{name}={chance.choice([0, 0, 2, 9])}" for name in sliders)
            page = browser.get(f"{path}?{query}")
            best = re.search(r"would (?:still )?go to (\w+)", words(page))[1]
            promise = re.search(r"(But )?Save and run would \w+ it on (\w+)", words(page))
            earlier = list(run.decisions.filter(index__lt=decision.index).order_by("index"))
            run, result = save(browser, page)
            real = run.decisions.get(pod=decision.pod, step=decision.step)
            assert promise[2] == real.node
            assert f"{decision.pod} goes to {real.node}, " in result
            assert bool(promise[1]) == (best != real.node)
            if promise[1]:
                now = dict(run.decisions.values_list("index", "node"))
                first = next(each for each in earlier if now[each.index] != each.node)
                assert f"beginning with {first.pod}, to {now[first.index]}." in words(page)
            seen.add("warned" if promise[1] else "stays" if real.node == decision.node else "moves")
    assert seen == {"warned", "stays", "moves"}


def test_a_running_pod_is_not_promised_a_move(browser, finished):
    nodes = node("a", labels=SSD), node("b", 8, "16Gi")
    run = finished(as_yaml(*nodes, pod("web", 1, "2Gi", on="a", **LIKES_SSD)))
    page = browser.get(f"{run.pod_url('default/web')}?weight.NodeAffinity=0")
    assert "If it were placed afresh, it would go to b instead." in words(page)
    assert "Save and run would not move it from a, since the scheduler never moves" in words(page)
    assert "default/web stays on a, since the scheduler never moves" in save(browser, page)[1]


def test_a_run_that_is_too_long_to_play_promises_nothing(browser, finished, monkeypatch):
    monkeypatch.setattr(rerun, "_TO_PLAY", rerun.Amount(-1, 2**30))
    path = finished(as_yaml(*CONTESTED)).decisions.get().get_absolute_url()
    text = words(fragment(browser, f"{path}?weight.ImageLocality=0", "forecast"))
    assert "so this one may go elsewhere" in text


def test_every_sentence_link_and_form_is_under_the_pages_weights(browser, finished):
    run = finished(as_yaml(*CONTESTED, node("c", taints=[TAINT]), pod("q")))
    path = run.decisions.get(index=0).get_absolute_url()
    weight = "weight.ImageLocality=0"
    page = browser.get(f"{path}?{weight}&node=b&rejected_by=TaintToleration")
    assert "With ImageLocality off, a beats b by 25 points" in words(page)
    assert "b fits, but is 25 points behind a" in words(page)
    assert "Its biggest lead" not in words(page)
    links = re.findall(r'href="((?:\?|/runs/[^"]*/decisions/)[^"]*)"[^>]*>([^<]*)', page.text)
    assert len(links) > 20
    # A turning weight of that scorer takes the place of the page's.
    assert [text for url, text in links if "weight.ImageLocality=" not in url] == ["Reset"]
    kept = set(re.findall(r'form="([\w-]+)" name="([\w.]+)"', page.text))
    assert kept == {
        *(("search", name) for name in ("weight.ImageLocality", "rejected_by", "node")),
        *(("why-not", name) for name in ("weight.ImageLocality", "rejected_by")),
        *(("weights", name) for name in ("rejected_by", "node")),
    }
    exported = words(browser.get(f"{path}export.html?{weight}"))
    assert "With ImageLocality off, a beats b by 25 points" in exported
    assert "The evidence on a" in exported


@pytest.mark.parametrize("name", ["ImageLocality", "*"])
def test_a_scorer_that_is_off_keeps_its_slider_and_can_be_turned_on(browser, finished, name):
    off = config({"plugins": {"score": {"disabled": [{"name": name}]}}})
    decision = finished(as_yaml(*CONTESTED, off)).decisions.get()
    path = decision.get_absolute_url()
    page = browser.get(f"{path}?node=b")
    assert re.search(r'name="weight.ImageLocality"[^>]* value="0"', page.text)
    assert decision.node == "a"
    page = browser.get(f"{path}?weight.ImageLocality=1&node=b&score=ImageLocality")
    assert "It would go to b instead. Save and run would put it on b." in words(page)
    assert "100 points for b" in words(page)
    assert "app:1" in words(page).partition("100 points for b")[2]
    assert "default/p goes to b, where before it went to a." in save(browser, page)[1]
