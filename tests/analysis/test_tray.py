"""A tray gives what a run of its actions gives from scratch, however the user came to it."""

import random

import pytest

from schedviz.analysis.explorer.actions import action_text, as_bundle
from schedviz.analysis.explorer.schedulers import configuration_in, switched
from schedviz.analysis.explorer.tray import TrayPlayer
from schedviz.analysis.playback.difference import Difference, End
from schedviz.analysis.playback.timeline import History, TimelineDecision, timeline_of
from schedviz.analysis.report.results import Execution
from schedviz.inputs.bundle import Bundle, Entry
from schedviz.inputs.release_choice import on_release
from schedviz.kube.errors import Origin
from schedviz.simulation.dry_run import prepare
from tests.builders import bundle_of
from tests.simulation.test_forks import any_input


def under(settings, bundle):
    if settings.scheduler:
        config = switched(configuration_in(bundle), settings.scheduler)
        bundle = bundle.revised_by(Bundle((Entry(config, Origin("config")),)))
    return on_release(bundle, settings.kubernetes)


def player_of(bundle):
    return TrayPlayer(lambda settings: prepare(under(settings, bundle)))


@pytest.mark.parametrize("seed", range(6))
def test_a_tray_ends_as_a_run_from_scratch(seed):
    chance = random.Random(seed)
    objects, later = any_input(seed)
    bundle = bundle_of(*objects)
    tray = [action_text(step) for each in later for step in each["steps"]]
    tray += chance.sample(["kubernetes: 1.36", "scheduler: MostAllocated", "drain: {}"], seed % 3)
    player = player_of(bundle)
    player.play(tray[:2])
    tray[1:] = chance.sample(tray[1:], len(tray) - 1)  # So that some name a node that has gone.
    played = player.play(tray)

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
