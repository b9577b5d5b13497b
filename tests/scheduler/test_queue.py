"""What spares the queue work changes no result: the events that plugins ignore, and repeats."""

import pytest
from msgspec.structs import replace

from schedviz.analysis.report.results import Execution
from schedviz.kube.kinds import CLUSTER_KINDS
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.repeats import Repeats
from schedviz.scheduler.state.changes import Event
from tests.builders import (
    HOST,
    REQUIRED,
    avoiding,
    config,
    container,
    dumped,
    initial_state_of,
    node,
    pod,
    scenario,
    spread,
    thing,
    workload,
)

NODES = "abcde"
PORT = [{"containerPort": 80, "hostPort": 80}]
AGENT = {"kind": "DaemonSet", "name": "agent"}
RESTART = {"restart": AGENT}
NEEDS_ROOM = pod("p", 3.5)
OLD = {"labelSelector": {"matchLabels": {"controller-revision-hash": "old"}}}


def cluster(**pod_spec):
    agent = workload("DaemonSet", "agent", 1, pod_spec)
    return [*map(node, NODES), *dumped(agent, *NODES), thing("PriorityClass", "low", value=-1)]


def changing(**pod_spec):
    return {"patch": AGENT | {"merge": {"spec": {"template": {"spec": pod_spec}}}}}


def decisions_for_p(*objects):
    found = Execution(initial_state_of(*objects))
    return [replace(each, index=0, roster=None) for each in found if each.pod == "default/p"]


@pytest.fixture
def with_every_retry(monkeypatch):
    def decisions(*objects):
        with monkeypatch.context() as patch:
            patch.setattr(Repeats, "would_fail_alike", lambda *_: False)
            return decisions_for_p(*objects)

    return decisions


def test_of_the_retries_that_meet_the_same_cluster_only_the_first_and_last_are_played(
    with_every_retry,
):
    objects = [*cluster(), NEEDS_ROOM, scenario(RESTART, RESTART)]
    every = with_every_retry(*objects)
    played = decisions_for_p(*objects)
    assert [(each.step, each.attempt) for each in played] == [
        (0, 1),
        (1, 2),
        (1, 6),
        (2, 7),
        (2, 11),
    ]
    assert played == [every[each.attempt - 1] for each in played]
    assert len({(each.message, each.answer, each.trace) for each in every}) == 1


@pytest.mark.parametrize(
    "objects",
    [
        [*cluster(), NEEDS_ROOM, scenario(changing(containers=[container("900m")]))],
        [*cluster(), NEEDS_ROOM, scenario(changing(containers=[container(1, ports=PORT)]))],
        [*cluster(), NEEDS_ROOM, scenario(changing(**avoiding("other")))],
        [*cluster(), pod("p", 5, priority=-1, priorityClassName="low"), scenario(changing(priorityClassName="low"))],
        [*cluster(), thing("PriorityClass", "high", value=1), pod("p", 5, priorityClassName="high"), scenario(RESTART)],
        [*cluster(), NEEDS_ROOM, config({"percentageOfNodesToScore": 50}), scenario(RESTART)],
        [*cluster(), pod("p", 5, affinity={"podAntiAffinity": {REQUIRED: [OLD | {"topologyKey": HOST}]}}), scenario(RESTART)],
        [*cluster(), pod("p", 5, topologySpreadConstraints=[spread("", HOST) | OLD]), scenario(RESTART)],
    ],
    ids=["requests", "ports", "anti-affinity", "priority", "outranks", "sampling", "own term", "own spread"],
)  # fmt: skip
def test_a_retry_is_played_if_the_new_pod_could_make_a_difference(with_every_retry, objects):
    played = decisions_for_p(*objects)
    assert len(played) == 1 + len(NODES)
    assert played == with_every_retry(*objects)


def test_no_plugin_sees_hope_in_an_event_that_it_does_not_listen_to():
    claim = {"name": "data", "persistentVolumeClaim": {"claimName": "x"}}
    rules = avoiding("web") | {"topologySpreadConstraints": [spread("web", HOST)]}
    waiting = pod("x", volumes=[claim], **rules)
    initial = initial_state_of(node("x"), waiting)
    snapshot = initial.snapshot()
    cycle = Cycle(snapshot.pod("default/x"), snapshot)
    things = [initial.nodes.objects[0], cycle.pod.object]
    for kind in CLUSTER_KINDS:
        if len(kind.__struct_defaults__) == len(kind.__struct_fields__):
            things.append(kind(cycle.pod.object.metadata))
    events = [
        Event(*pair) for each in things for pair in [(None, each), (each, each), (each, None)]
    ]
    heard = set()
    for plugin in initial.profiles["default-scheduler"].plugins.values():
        for event in events if plugin.listens_to else ():
            if plugin.event_could_help(cycle, event):
                assert event.name in plugin.listens_to, plugin.name
                heard.add(event.name)
    assert {"Node/Add", "Node/Delete", "PersistentVolumeClaim/Add", "CSINode/Add"} <= heard
