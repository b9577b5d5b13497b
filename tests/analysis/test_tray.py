"""A tray gives what a run of its actions gives from scratch, however the user came to it."""

import random
import time

import pytest

from schedviz.allowance import Amount, OverAllowance, granted
from schedviz.analysis.explorer.actions import action_text, as_bundle, step_in
from schedviz.analysis.explorer.schedulers import configuration_in, switched
from schedviz.analysis.explorer.titles import title_of
from schedviz.analysis.explorer.tray import TrayPlayer
from schedviz.analysis.playback.difference import Difference, End
from schedviz.analysis.playback.timeline import History, TimelineDecision, timeline_of
from schedviz.analysis.report.results import Execution
from schedviz.analysis.stuck.members import Census
from schedviz.inputs.bundle import Bundle, Entry
from schedviz.inputs.release_choice import on_release
from schedviz.kube.errors import InputError, Origin
from schedviz.simulation.dry_run import prepare
from tests.builders import ZONE, bundle_of, dumped, node, workload, zoned
from tests.simulation.test_forks import any_input


def under(settings, bundle):
    if settings.scheduler:
        config = switched(configuration_in(bundle), settings.scheduler)
        bundle = bundle.revised_by(Bundle((Entry(config, Origin("config")),)))
    return on_release(bundle, settings.kubernetes)


def player_of(bundle):
    return TrayPlayer(lambda settings: prepare(under(settings, bundle)))


@pytest.mark.parametrize("seed", range(6))
def test_a_tray_ends_as_a_run_from_scratch(seed, monkeypatch):
    chance = random.Random(seed)
    objects, later = any_input(seed)
    bundle = bundle_of(*objects)
    tray = [action_text(step) for each in later for step in each["steps"]]
    tray += chance.sample(["kubernetes: 1.36", "scheduler: MostAllocated", "drain: {}"], seed % 3)
    player = player_of(bundle)
    player.play(tray[:2])
    tray[1:] = chance.sample(tray[1:], len(tray) - 1)  # So that some name a node that has gone.
    played = player.play(tray)

    monkeypatch.setattr(Census, "_untroubled", {})  # So the run looks at every pod.
    run = Execution(prepare(under(played.settings, bundle).overlaid_with(as_bundle(played.steps))))
    decisions = [TimelineDecision(each.pod, each.node, each.step, each.position) for each in run]
    history = History(run.log, decisions, run.simulation.step_positions, run.summary.launched)
    assert played.steps
    assert played.ending.summary == run.summary
    assert played.ending.placement == run.placement
    timeline = timeline_of(run.initial, run.simulation.snapshot.pods, history)
    assert played.ending.reader.timeline == timeline

    ends = (player.play(()).ending.reader, played.ending.reader)
    difference = Difference(*(End(each, (), lambda pods: {}) for each in ends)).reader
    assert [cpu_used(difference, 0), cpu_used(difference, 1)] == [
        cpu_used(each, each.last) for each in ends
    ]


def cpu_used(reader, frame):
    loads = zip(reader.timeline.nodes, reader.loads(frame, "cpu"), strict=True)
    return {name: load.used for name, load in loads if load.used}


def test_all_players_share_one_limit_and_the_one_that_asks_forgets_last(monkeypatch):
    monkeypatch.setattr("schedviz.analysis.explorer.tray._MOST_EXCESS", 150_000)
    monkeypatch.setattr("schedviz.analysis.explorer.tray._players", set())
    monkeypatch.setattr("gc.collect", lambda: None)
    light, one, other = (player_of(bundle_of(node("a"))) for _ in range(3))
    heavy = ["addNodes: {like: a, count: 20}"]
    kept = light.play([]).ending
    first = one.play(heavy).ending
    assert one.play(heavy).ending is first
    second = other.play(heavy).ending
    assert other.play(heavy).ending is second
    assert one.play(heavy).ending is not first
    assert light.play([]).ending is kept

    labels = dict.fromkeys((f"key-{n}" for n in range(100)), "v")
    labelled = [action_text({"addNodes": {"like": "a", "count": 20, "labels": labels}})]
    with pytest.raises(OverAllowance, match="more memory than the explorer may keep"):
        other.play(labelled)


@pytest.mark.parametrize("verb", ["addNodes", "label"])
def test_many_labels_on_many_nodes_are_refused_before_they_are_made(verb, monkeypatch):
    labels = dict.fromkeys((f"key-{n}" for n in range(300)), "v")
    nodes = {"like": "n0", "count": 50} if verb == "addNodes" else {"selector": "!absent"}
    player = player_of(bundle_of(*(node(f"n{n}") for n in range(50))))
    allowed = Amount(60, 2**20)
    monkeypatch.setattr("schedviz.allowance.check", lambda: None)
    monkeypatch.setattr("gc.collect", lambda: None)
    with granted(allowed, allowed), pytest.raises(OverAllowance, match=r"nodes 15,\d+ labels"):
        player.play([action_text({verb: nodes | {"labels": labels}})])


def test_aliases_cannot_make_a_short_action_large():
    with pytest.raises(InputError, match="aliases make it too long"):
        step_in(f"drain: {{nodes: [&n {'a' * 200}{', *n' * 500}]}}")


def test_a_tray_that_was_too_much_is_not_tried_again_for_a_while(monkeypatch):
    player = player_of(bundle_of(node("a")))
    player.play([])
    tray = ["cordon: {nodes: [a]}"]
    with granted(Amount(-1, 0), Amount(-1, 0)), pytest.raises(OverAllowance):
        player.play(tray)
    with pytest.raises(OverAllowance, match="This needs more than"):
        player.play([*tray, "fail: {nodes: [a]}"])
    later = time.monotonic() + 61
    monkeypatch.setattr("time.monotonic", lambda: later)
    assert player.play(tray).steps


@pytest.mark.parametrize(
    ("action", "title", "line"),
    [
        (
            f"fail: {{selector: '{ZONE} in (zone-a,zone-c)'}}",
            "Lose zone-a and zone-c",
            "2 pods evi",
        ),
        ("fail: {zone: zone-b}", "Lose zone-b", "default/web has an outage."),
        ("drain: {selector: pool=gpu}", "Drain pool gpu", 'No node matches "pool=gpu"'),
        ("consolidate: {nodes: [a1]}", "Consolidate a1", "a1 stays: no autoscaler is known"),
        ("addNodes: {like: a1}", "Add 1 node like a1", "No Pending pod is placed."),
        ("consolidate", "Consolidate the cluster", "No node can go. a1 stays: "),
        ("restart: {kind: Deployment, name: api}", "Restart api", "2 pods restarted."),
        ("taint: {nodes: [a1], taint: a-}", "Remove the taint a from a1", "No such taint"),
        ("scheduler: MostAllocated", "Schedule as MostAllocated", "No pod so far is placed other"),
        ("scheduler: Fastest", "Schedule as Fastest", 'No strategy or profile is named "Fastest"'),
        (
            "patch: {kind: Node, name: a1, merge: {x: 1}}",
            "patch: {kind: Node, name: a1, merge: {x: 1}}",
            "Node a1: x: Kubernetes has no such",
        ),
        ("kubernetes: 1.9", "Play on Kubernetes 1.9", '"1.9" is not a release'),
        (
            "drain: {node: a1}",
            "drain: {node: a1}",
            "At drain.node: unknown field; did you mean nodes?",
        ),
    ],
)
def test_an_action_has_a_title_and_a_line(action, title, line):
    api = dumped(workload("Deployment", "api", replicas=2), "a1", "b1")
    web = dumped(workload("Deployment", "web", replicas=1), "b1")
    logs = dumped(workload("DaemonSet", "logs"), "a1", "b1")
    cluster = bundle_of(*zoned("a1", "b1"), *api, *web, *logs)
    [outcome] = player_of(cluster).play([action]).outcomes
    assert (title_of(action), outcome.line[: len(line)]) == (title, line)
