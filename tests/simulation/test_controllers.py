"""The controllers' one interface and feed, and the admission of their pods one at a time."""

from schedviz.kube.admission import chain
from schedviz.kube.errors import FieldError
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.simulation.controllers.controller import Controller, Phase
from schedviz.simulation.simulation import Simulation, run_through
from tests.builders import dumped, end_of, initial_state_of, node, pod, scenario, thing, workload


class Recorder(Controller):
    phase = Phase.WORKLOADS
    watches = (Pod, Node)

    def __init__(self):
        self.seen = []

    def reconcile(self, events):
        self.seen += [(each.type.name, each.key) for each in events]
        return False


def test_a_controller_sees_each_change_to_its_kinds_once_and_in_order():
    steps = scenario(
        {"apply": [thing("Service", "unwatched"), pod("high", 3, priority=9)]},
        {"cordon": {"nodes": ["a"]}},
    )
    simulation = Simulation(initial_state_of(node("a"), pod("low", 3), steps))
    recorder = simulation.state.controllers.register(Recorder())
    run_through(simulation)
    assert recorder.seen == [
        ("BOUND", "default/low"),
        ("ADDED", "default/high"),
        ("PREEMPTED", "default/low"),
        ("STATUS_CHANGED", "default/high"),
        ("BOUND", "default/high"),
        ("MODIFIED", "a"),
    ]


def test_a_registered_controller_forks_with_the_state():
    initial = initial_state_of(node("a"), pod("p"), scenario({"cordon": {"nodes": ["a"]}}))
    simulation = Simulation(initial)
    simulation.state.recorder = simulation.state.controllers.register(Recorder())
    run_through(simulation.play(steps=0))
    fork = simulation.fork()
    run_through(fork)
    assert simulation.state.recorder.seen == [("BOUND", "default/p")]
    assert fork.state.recorder.seen == [("BOUND", "default/p"), ("MODIFIED", "a")]


def test_admission_may_refuse_part_of_a_batch_even_of_copies(monkeypatch):
    def only_two(pod, policies):
        if int(pod.name.rpartition("-")[2]) > 2:
            raise FieldError("", "two is the limit")

    monkeypatch.setattr(chain, "VALIDATING", (only_two,))
    web = dumped(workload("Deployment", "web", replicas=1), "a")
    scale = scenario({"scale": {"kind": "Deployment", "name": "web", "replicas": 5}})
    summary, pods = end_of(node("a"), *web, scale)
    assert sorted(pods) == ["web-old-0", "web-old-00001", "web-old-00002"]
    [outcome] = summary.workloads
    assert (outcome["wanted"], outcome["running"], outcome["status"]) == (5, 3, "Blocked")
    assert "two is the limit" in outcome["text"]
