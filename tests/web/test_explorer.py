"""The tray and its actions, through the pages and without a script."""

import html
import random
import re
from urllib.parse import parse_qs, urldefrag, urlsplit

import msgspec
import pytest
from django.http import QueryDict

from schedviz.analysis.explorer.actions import action_text
from schedviz.analysis.explorer.playthrough import Playthrough
from schedviz.clusters import cache
from schedviz.clusters.models import Cluster
from schedviz.scenarios.exploring import Exploration, Start
from schedviz.scenarios.models import Revision, Run
from schedviz.scenarios.pages.explorer.action_bar import ActionBar
from schedviz.scenarios.results import placement_at_end
from schedviz.scenarios.stored import summary_of
from tests.builders import (
    ZONE,
    as_yaml,
    avoiding,
    config,
    container,
    dumped,
    node,
    observed,
    pod,
    workload,
    zoned,
)
from tests.simulation.test_forks import any_input
from tests.web.cast import browser_of
from tests.web.test_what_if import words, work

LIMITED = container(resources={"requests": {"cpu": "100m"}, "limits": {"cpu": "200m"}})
API = workload(
    "Deployment", "shop/api", pod_spec=avoiding("api") | {"containers": [LIMITED]}, replicas=2
)
DUMP = as_yaml(
    *map(observed, zoned("a1", "b1", "b2")),
    observed(node("old", 8, labels={ZONE: "zone-a"}, unschedulable=True)),
    *dumped(API, "b1", "b2"),
    observed(pod("bare", on="a1")),
    config({"schedulerName": "default-scheduler"}, {"schedulerName": "batch"}),
)
ON_API = "workload=Deployment shop/api"
OF_API = "kind: Deployment, namespace: shop, name: api"
ZONE_B = f"group={ZONE}=zone-b"
DRAIN = "drain: {nodes: [b1]}"
LOSE = "fail: {nodes: [b1]}"

# What a form sends, and the action that it comes to or the start of its refusal.
ACTIONS = {
    "do=drain&pick=b1&pick=gone": DRAIN,
    "do=drain&pick=a1&force=on": "drain: {nodes: [a1], force: true}",
    f"do=lose&{ZONE_B}": f"fail: {{selector: {ZONE}=zone-b}}",
    "do=cordon&pick=a1&pick=b1": "cordon: {nodes: [a1, b1]}",
    "do=uncordon&pick=old": "uncordon: {nodes: [old]}",
    "do=taint&pick=a1&taint=spot=true": "taint: {nodes: [a1], taint: 'spot=true:NoSchedule'}",
    f"do=label&pick=a1&labels=a=no, {ZONE}-": (
        f'label: {{nodes: [a1], labels: {{a: "no"}}, remove: [{ZONE}]}}'
    ),
    "do=add&count=2&model=a1&zones=*": "addNodes: {count: 2, like: a1, zones: [zone-a, zone-b]}",
    "do=add&count=1&pick=old&memory=1Gi": "addNodes: {count: 1, like: old, size: {memory: 1Gi}}",
    "do=replace&pick=b1&max_surge=0&max_unavailable=50%25": (
        "replaceNodes: {nodes: [b1], maxSurge: 0, maxUnavailable: 50%}"
    ),
    "do=consolidate": "consolidate: {}",
    f"do=scale&{ON_API}&replicas=0": f"scale: {{{OF_API}, replicas: 0}}",
    "do=restart&pod=shop/api-old-0": f"restart: {{{OF_API}}}",
    f"do=requests&{ON_API}&cpu.main=300m": (
        f"patch: {{{OF_API}, merge: {{spec: {{template: {{spec: {{containers: [{{name: main, "
        "resources: {requests: {cpu: 300m}, limits: {cpu: 300m}}}]}}}}}"
    ),
    f"do=delete&{ON_API}": f"delete: {{{OF_API}}}",
    "do=delete-pod&pod=default/bare": "delete: {kind: Pod, namespace: default, name: bare}",
    "do=scheduler&scheduler=batch": "scheduler: batch",
    "do=release&kubernetes=1.36": "kubernetes: 1.36",
}
REFUSALS = {
    "do=drain&pick=gone": "Choose nodes that are in the cluster.",
    "do=uncordon&pick=a1": "Choose nodes that are cordoned.",
    "do=taint&pick=a1&taint=a:Never": "Write key=value:EFFECT",
    "do=taint&pick=a1&taint=spot-": "No such taint is on a1.",
    "do=label&pick=a1&labels=disk": 'Give "disk" a value',
    "do=add&count=1&cpu=4Gi": '"4Gi" is no amount of cpu.',
    "do=replace&pick=a1&max_surge=many": "Enter a whole number, or a percentage",
    f"do=scale&{ON_API}&replicas=-1": "Enter a whole number",
    "form=scale&workload=Deployment shop/apj": 'No Deployment is named "shop/apj"; did you mean',
    f"do=requests&{ON_API}&cpu.main=0.1": "Change a request.",
    f"do=requests&{ON_API}&memory.main=512m": '"512m" is no amount of memory.',
    "do=scale-to-max": "No workload has an autoscaler.",
}


def tray_of(url):
    return parse_qs(urlsplit(url).query).get("try", [])


def link(page, id):
    return html.unescape(re.search(f'id="{id}" href="(.*?)"', page.text)[1])


def entries(page):
    return [html.unescape(each) for each in re.findall('data-result="(.*?)"', page.text)]


def save(browser, page):
    """Gives the saved run, and the URL that Save leads to."""
    action = re.search(r'action="([^"]*save/[^"]*)"', page.text)[1]
    url = browser.post(html.unescape(action)).url
    work()
    return Run.objects.get(pk=url.split("/")[2]), url


def test_each_form_writes_its_action_or_says_what_is_wrong(finished, rf):
    exploration = Exploration(Start.of_run(finished(DUMP)))

    def sent(query):
        bar = ActionBar(exploration, rf.get(f"/?{query}"))
        errors = (error for each in bar.form.errors.values() for error in each) if bar.form else ()
        return bar.next.tray[0] if bar.next else " ".join((bar.problem, *errors)).strip()

    assert {query: sent(query) for query in ACTIONS} == ACTIONS
    assert {query: sent(query)[: len(text)] for query, text in REFUSALS.items()} == REFUSALS


def test_restart_builds_on_scale_and_save_gives_what_was_shown(browser, finished):
    run = finished(DUMP)
    scaled = browser.get(f"{run.get_absolute_url()}?{ON_API}&fill=memory&do=scale&replicas=3")
    restarted = browser.get(f"{urldefrag(scaled.url).url}&do=restart")
    assert QueryDict(urlsplit(restarted.url).query)["fill"] == "memory"
    page = browser.get(restarted.url)
    scale, restart = entries(page)
    assert scale.startswith("Scale shop/api to 3: Done. From 2 to 3 replicas.")
    assert restart.startswith("Restart shop/api: Blocked. The rollout of Deployment shop/api")
    assert Revision.objects.count() == 1

    saved, url = save(browser, page)
    assert (saved.revision.scenario, saved.revision.number) == (run.revision.scenario, 2)
    assert [step["status"] for step in saved.steps] == ["Done", "Blocked"]
    assert url.endswith(f"/compare/{run.pk}/")


def test_an_action_that_becomes_impossible_is_marked_and_kept(browser, viewer, finished):
    cluster = finished(DUMP).revision.cluster
    url = cluster.get_absolute_url()
    unread = "<b>drain: {"
    page = browser.get(url, {"try": [DRAIN, LOSE, unread, "drain: {nodes: [a1]}"]})
    assert tray_of(link(page, "undo")) == [DRAIN, LOSE, unread]
    assert tray_of(link(page, "remove-2"))[:2] == [DRAIN, unread]
    assert "<b>drain" not in page.text
    [forced] = re.findall('href="([^"]*)"[^>]*>Force it', page.text)
    assert tray_of(html.unescape(forced))[-1] == "drain: {nodes: [a1], force: true}"

    swapped = browser.get(link(page, "earlier-2"))
    assert entries(swapped)[1] == (
        'Drain b1: Impossible. No Node is named "b1" by then, as it has gone.'
    )
    assert tray_of(link(swapped, "later-1"))[:2] == [DRAIN, LOSE]
    saved, _ = save(browser, swapped)
    assert saved.revision.scenario.name == f"Lose b1, and 1 more action in {cluster.name}"
    assert len(saved.steps) == 2

    seen = browser_of(viewer).get(url, {"try": LOSE})
    assert "Lose b1" in words(seen)
    assert "save/" not in seen.text
    assert "at most 30 actions" in browser.get(url, {"try": [LOSE] * 31}).text
    assert "This URL is too long" in browser.get(url, {"pick": "é" * 30_000}).text


def test_a_tray_that_is_too_much_for_a_request_can_be_saved(browser, finished, settings):
    run = finished(DUMP)
    settings.REQUEST_SECONDS = -1
    page = browser.get(run.get_absolute_url(), {"try": [LOSE, "kubernetes: 1.35"]})
    assert "Save it, and a worker plays it." in words(page)
    assert entries(page)[0].startswith("Lose b1: Not played.")
    settings.REQUEST_SECONDS = 10
    saved, _ = save(browser, page)
    assert (saved.summary["nodes"], saved.revision.kubernetes) == (3, "1.35")


def test_an_empty_tray_on_a_stored_run_loads_no_cluster(browser, finished, monkeypatch):
    run = finished(DUMP)
    cache.clear()
    monkeypatch.delattr(Cluster, "load")
    assert "Every HPA" not in words(browser.get(run.get_absolute_url()))
    page = browser.get(f"{run.revision.cluster.get_absolute_url()}?{ZONE_B}&{ON_API}")
    assert "Scale… Restart" in words(page)
    assert "zone-b 2 nodes Drain Lose Cordon Consolidate" in words(page)


def test_a_choice_has_the_start_played_before_the_first_action(browser, finished, monkeypatch):
    url = finished(DUMP).get_absolute_url()
    [warm] = re.findall('data-warm="(.*?)"', browser.get(url, {"pick": "b1"}).text)
    assert browser.get(warm).status_code == 204
    monkeypatch.delattr(Playthrough, "of")
    page = browser.get(url, {"try": LOSE, "pick": "a1"})
    assert entries(page)[0].startswith("Lose b1: Do")
    assert "data-warm" not in page.text


@pytest.mark.any_database
@pytest.mark.parametrize("seed", [8, 9, 10])
def test_what_is_saved_gives_what_was_shown(browser, finished, seed):
    chance = random.Random(seed)
    objects, later = any_input(seed)
    run = finished(as_yaml(*objects))
    start = Start.of_run(run) if seed % 3 else Start.of_cluster(run.revision.cluster)
    tray = [action_text(step) for each in later for step in each["steps"]]
    tray += chance.sample(["kubernetes: 1.33", "scheduler: MostAllocated"], seed % 3)
    chance.shuffle(tray)
    page = browser.get(start.url, {"try": tray})
    shown = Exploration(start, tray)
    cache.clear()  # So that the worker starts from scratch.
    saved, _ = save(browser, page)
    assert shown.played.steps
    assert as_json(summary_of(saved)) == as_json(shown.summary)
    assert placement_at_end(saved) == shown.placement
    assert saved.pods_in_headline == shown.pods_in_headline
    assert saved.added_risks == as_json(shown.added_risks)


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def test_a_cluster_keeps_its_lock_while_others_push_it_out_of_the_cache():
    first, *others = (Cluster(node_count=1, pod_count=0) for _ in range(cache.MOST_KEPT + 1))
    held = cache.of(first)
    for each in others:
        cache.of(each)
    assert cache.of(first) is not held
    assert cache.of(first).lock is held.lock
