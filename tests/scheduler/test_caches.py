"""After any changes, a snapshot with caches and indexes must decide as one built afresh does."""

import json
import random
from collections import Counter

import msgspec
import numpy as np
import pytest

from schedviz.analysis.explain.answers import Answerer
from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import Source
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.releases.release import DEFAULT_RELEASE
from schedviz.kube.selectors import Requirement
from schedviz.scheduler.arrays import ALL
from schedviz.scheduler.framework.trace import TRACE_FORMAT
from schedviz.scheduler.plugins.default_preemption import victims
from schedviz.scheduler.plugins.inter_pod_affinity.terms import required_anti_affinity
from schedviz.scheduler.plugins.node_resources import scores as resource_scores
from schedviz.scheduler.plugins.node_resources.usage import held
from schedviz.scheduler.profile import build_profiles
from schedviz.scheduler.registry import BUILT_IN
from schedviz.scheduler.scheduler import Judgement, Scheduler
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.hypothesis import UNPLACED
from schedviz.scheduler.state.measures import Held, Matching
from schedviz.scheduler.state.memo import Memo
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.pods import PodTable
from schedviz.scheduler.state.snapshot import Snapshot
from tests import builders
from tests.builders import HOST, PREFERRED, REQUIRED, ZONE, spread, term, thing

APPS = ["web", "db", "cache"]
OTHER_KINDS = ["Service", "PodDisruptionBudget", "Namespace"]


def read(*objects):
    text = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
    return [entry.object for entry in load([Source("input.json", text)]).entries]


def any_node(chance, name):
    labels = {ZONE: chance.choice("abc"), "disk": chance.choice(["ssd", "hdd"])}
    taint = {"key": "own", "effect": chance.choice(["NoSchedule", "PreferNoSchedule"])}
    status = {
        "allocatable": {
            "cpu": chance.choice([2, 4, 16]),
            "memory": chance.choice(["4Gi", "64Gi"]),
            "pods": chance.choice([4, 110]),
        },
        "images": [{"names": ["app:1"], "sizeBytes": 2**29}] * chance.randrange(2),
    }
    return builders.node(
        name,
        labels=dict(chance.sample(sorted(labels.items()), chance.choice([1, 2, 2]))),
        status=status,
        taints=[taint] * (chance.random() < 0.2),
    )


def any_spec(chance):
    app, key = chance.choice(APPS), chance.choice([HOST, ZONE])
    relation = chance.choice(["podAffinity", "podAntiAffinity"])
    on_ssd = {"matchExpressions": [{"key": "disk", "operator": "In", "values": ["ssd"]}]}
    in_team = term(app, key) | {"namespaceSelector": {"matchLabels": {"team": "a"}}}
    rules = [
        {"topologySpreadConstraints": [spread(app, key)]},
        {"topologySpreadConstraints": [spread(app, key, nodeTaintsPolicy="Honor")]},
        {"topologySpreadConstraints": [spread(app, key, "ScheduleAnyway")]},
        {"affinity": {relation: {REQUIRED: [term(app, key)]}}},
        {"affinity": {relation: {REQUIRED: [in_team]}}},
        {"affinity": {relation: {PREFERRED: [{"weight": 7, "podAffinityTerm": term(app, key)}]}}},
        {"affinity": {"nodeAffinity": {PREFERRED: [{"weight": 3, "preference": on_ssd}]}}},
        {"nodeSelector": {"disk": "ssd"}},
        {"tolerations": [{"key": "own", "operator": "Exists"}]},
        {"containers": [builders.container(ports=[{"containerPort": 80, "hostPort": 80}])]},
    ]
    spec = {
        "cpu": chance.choice([None, "100m", "700m", "1500m"]),
        "memory": chance.choice([None, "64Mi", "1500Mi"]),
        "priority": chance.choice([0, 0, 5, 9]),
    }
    for rule in chance.sample(rules, chance.randrange(3)):
        spec |= rule
    return spec


def rebuilt(snapshot):
    """From its objects alone."""
    alive = [pod for pod in snapshot.pods.infos if pod.row not in snapshot.gone]
    (pods := PodTable(DEFAULT_RELEASE)).add(map(snapshot.as_object, alive))
    others = (each for kind in OTHER_KINDS for each in snapshot.catalog.of_kind(kind).values())
    fresh = Snapshot(NodeTable(snapshot.nodes.objects), pods, Catalog(others), DEFAULT_RELEASE)
    for row, node in snapshot.nominations.items():
        fresh.move("nominate", pods.by_key[snapshot.pods.infos[row].key], node)
    return fresh


def new_scheduler(snapshot):
    return Scheduler(
        snapshot, build_profiles(KubeSchedulerConfiguration(), BUILT_IN, [], snapshot.release)
    )


def decide(scheduler, snapshot, key):
    """All that a decision shows."""
    answerer = Answerer()
    for attempt in scheduler.try_now(snapshot.pod(key)):
        if isinstance(attempt, Judgement):
            answerer.judged(*attempt)
    trace = TRACE_FORMAT.unpack(TRACE_FORMAT.pack(attempt.trace))
    assert attempt.totals.tolist() == trace.totals().tolist()
    if trace.preemption and (found := trace.preemption.victims):
        found.rows[:] = [hash(snapshot.pods.infos[row].key) for row in found.rows]
    return {
        "outcome": attempt.outcome.value,
        "node": attempt.node,
        "message": attempt.message,
        "victims": [each.key for each in attempt.victims],
        "answer": answerer.answer(attempt),
        "trace": msgspec.to_builtins(trace, enc_hook=np.ndarray.tolist),
    }


class Walk:
    """One cluster, and random changes to it."""

    def __init__(self, seed):
        self.chance, self.outcomes, self.made = random.Random(seed), Counter(), 0
        nodes = read(*(any_node(self.chance, f"node-{number}") for number in range(0, 10, 2)))
        self.specs = [any_spec(self.chance) for _ in range(3)]
        (pods := PodTable(DEFAULT_RELEASE)).add(
            pod for _ in range(6) for pod in self.new_replicas()
        )
        self.snapshot = Snapshot(NodeTable(nodes), pods, Catalog(), DEFAULT_RELEASE)
        self.scheduler = new_scheduler(self.snapshot)

    def step(self):
        weights = {
            self.schedule: 9,
            self.seat: 2,
            self.evict: 3,
            self.add_pods: 3,
            self.change_pod: 1,
            self.change_node: 2,
            self.close_node: 1,
            self.remove_node: 1,
            self.change_other: 1,
            self.fork: 1,
            self.check_totals: 2,
        }
        self.chance.choices(list(weights), list(weights.values()))[0]()

    def new_replicas(self):
        chance = self.chance
        spec = chance.choice([*self.specs, any_spec(chance)])
        labels, namespace = {"app": chance.choice(APPS)}, chance.choice(["default"] * 3 + ["shop"])
        first, self.made = self.made, self.made + chance.choice([1, 3, 9])
        names = (f"{namespace}/pod-{number}" for number in range(first, self.made))
        return read(*(builders.pod(name, labels=labels, **spec) for name in names))

    def some(self, items, most=1):
        return self.chance.sample(items, min(len(items), self.chance.randint(1, most)))

    def placed(self, node=None):
        seats = zip(self.snapshot.pods.infos, self.snapshot.node_of.tolist(), strict=True)
        return [(pod, at) for pod, at in seats if at != UNPLACED and node in (None, at)]

    def schedule(self):
        """Neighbours in the queue, so that replicas often come one after another."""
        pending = self.snapshot.pending()
        first = self.chance.randrange(len(pending) + 1)
        for pod in pending[first : first + self.chance.choice([1, 8])]:
            fresh = rebuilt(self.snapshot)
            expected = decide(new_scheduler(fresh), fresh, pod.key)
            assert decide(self.scheduler, self.snapshot, pod.key) == expected
            self.outcomes[expected["outcome"]] += 1

    def seat(self):
        for pod in self.some(self.snapshot.pending(), 10):
            self.snapshot.move("place", pod, self.chance.randrange(len(self.snapshot.nodes)))

    def evict(self):
        for pod, node in self.some(self.placed(), self.chance.choice([1, 12])):
            may_return = not pod.object.spec.node_name and self.chance.random() < 0.5
            self.snapshot.move("release" if may_return else "evict", pod, node)

    def add_pods(self):
        self.snapshot.edit(self.new_replicas())

    def change_pod(self):
        for pod, node in self.some(self.placed()):
            labels, on = {"app": self.chance.choice(APPS)}, self.snapshot.nodes.names[node]
            changed = builders.pod(pod.key, on=on, labels=labels, **any_spec(self.chance))
            self.snapshot.edit(read(changed))

    def change_node(self):
        self.snapshot.edit(read(any_node(self.chance, f"node-{self.chance.randrange(10)}")))

    def close_node(self):
        """Or open it. Nothing else changes, so the table keeps what does not depend on that."""
        taints = [{"key": "own", "effect": "NoSchedule"}] * self.chance.randrange(2)
        [model] = read(builders.node("x", taints=taints, unschedulable=self.chance.random() < 0.3))
        node = self.chance.choice(self.snapshot.nodes.objects)
        self.snapshot.edit([msgspec.structs.replace(node, spec=model.spec)])

    def remove_node(self):
        if len(nodes := self.snapshot.nodes) > 2:
            node = self.chance.randrange(len(nodes))
            pods = [pod.object for pod, _ in self.placed(node)]
            self.snapshot.edit(removed=[*pods, nodes.objects[node]])

    def change_other(self):
        app = self.chance.choice(APPS)
        choices = [
            thing("Service", "front", spec={"selector": {"app": app}}),
            builders.budget(app, minAvailable=1) | {"status": {"disruptionsAllowed": 1}},
            thing("Namespace", "shop", {"team": self.chance.choice("ab")}),
        ]
        self.snapshot.edit(read(self.chance.choice(choices)))

    def fork(self):
        """Go on with one twin, after changing the other."""
        twins = [self.snapshot, self.snapshot.fork()]
        self.chance.shuffle(twins)
        self.snapshot = twins[0]
        self.add_pods()
        self.check_totals()
        self.snapshot, self.scheduler = twins[1], new_scheduler(twins[1])

    def check_totals(self):
        """Against a plain loop, since a fresh snapshot looks rows up in the same indexes."""
        pods, app = self.snapshot.pods, self.chance.choice(APPS)
        terms = [term for batch in pods.batches for term in batch.holders(required_anti_affinity)]
        for measure in (
            held("cpu"),
            held("memory", assume_missing=True),
            Matching((Requirement("app", "In", (app, "cache")),), ("default",)),
            Matching((Requirement("app", "NotIn", (app,)),), None),
            *(Held(required_anti_affinity, each) for each in terms),
        ):
            values = [int(measure.of_one(pods, pod)) for pod in pods.infos]
            assert measure.of(pods, ALL).tolist() == values
            expected = [0] * len(self.snapshot.nodes)
            for pod, node in self.placed():
                expected[node] += values[pod.row]
            assert self.snapshot.total(measure).tolist() == expected


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_a_snapshot_decides_as_a_fresh_one_after_any_changes(seed, monkeypatch):
    if seed % 2:
        monkeypatch.setattr(resource_scores, "_MOST_LAYERS", 2)
    walk = Walk(seed)
    for _ in range(150):
        walk.step()
    assert min(walk.outcomes["Scheduled"], walk.outcomes["Unschedulable"]) > 5


@pytest.mark.parametrize(
    ("rules", "others", "is_shared"),
    [
        ({"nodeSelector": {"disk": "ssd"}}, [], True),
        ({"affinity": {"podAntiAffinity": {REQUIRED: [term("db", ZONE)]}}}, [], False),
        (
            {},
            [builders.budget("web", minAvailable=1) | {"status": {"disruptionsAllowed": 2}}],
            True,
        ),
    ],
)
def test_replicas_that_preempt_in_turn_decide_as_on_a_fresh_snapshot(
    rules, others, is_shared, monkeypatch
):
    chance = random.Random(1)
    labels = [{ZONE: f"z{n // 2}", "disk": "ssd" if n else "hdd"} for n in range(8)]
    nodes = [builders.node(f"n{n}", cpu=4, labels=each) for n, each in enumerate(labels)]
    running = [
        builders.pod(
            f"old-{n}",
            on=f"n{n % 8}",
            cpu=1,
            priority=chance.randrange(3),
            labels={"app": "db" if n < 8 and n % 2 else chance.choice(["web", "cache"])},
        )
        for n in range(32)
    ]
    urgent = [builders.pod(f"new-{n}", cpu=2, priority=9, **rules) for n in range(7)]
    (pods := PodTable(DEFAULT_RELEASE)).add(read(*running, *urgent))
    catalog = Catalog(read(*others) if others else ())
    snapshot = Snapshot(NodeTable(read(*nodes)), pods, catalog, DEFAULT_RELEASE)
    scheduler = new_scheduler(snapshot)
    shared = []
    real = victims.with_runs_replaced
    monkeypatch.setattr(victims, "with_runs_replaced", lambda *a: shared.append(1) or real(*a))
    outcomes = []
    for pod in snapshot.pending():
        fresh = rebuilt(snapshot)
        expected = decide(new_scheduler(fresh), fresh, pod.key)
        assert decide(scheduler, snapshot, pod.key) == expected
        outcomes.append(expected["outcome"])
    assert outcomes.count("Preempted") > 4
    assert bool(shared) == is_shared


def test_a_memo_keeps_what_is_in_use_and_forgets_the_rest():
    memo, computed = Memo(capacity=8), []

    def square(subject, number):
        computed.append(number)
        return number * number

    for number in [each for new in range(1, 40) for each in (0, new)] + [1]:
        assert memo.get(square, None, (number,)) == number * number
    assert computed == [*range(40), 1]
    memo.clear()
    assert (memo.get(square, None, (1,)), computed[-2:]) == (1, [1, 1])
