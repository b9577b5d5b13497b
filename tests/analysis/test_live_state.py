"""A LiveState that has followed deltas judges pods as a fresh run of the same moment does."""

import random
from datetime import UTC, datetime

import pytest

from schedviz.analysis.live import snapshot as live_snapshot
from schedviz.analysis.live.state import LiveState
from schedviz.inputs.live.deltas import Delta, Moment
from schedviz.kube.pods import Pod
from schedviz.scheduler.framework.trace import TRACE_FORMAT
from schedviz.simulation.dry_run import prepare
from schedviz.simulation.simulation import Simulation
from tests import builders
from tests.builders import CREATED, ZONE, bundle_of, node, observed, pod, spread, thing

NOW = datetime(2026, 1, 1, tzinfo=UTC)
NODES = ["a1", "a2", "b1", "b2", "c1"]
DISK = "disk.example.com"
SIZE = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}


def read(obj):
    [entry] = bundle_of(observed(obj)).entries
    return entry.object


def state_of(*objects):
    return LiveState(Moment(bundle_of(*map(observed, objects)), 0, NOW))


def any_node(chance):
    name = chance.choice(NODES)
    status = {
        "images": [{"names": ["app:1"], "sizeBytes": 2**29}] * chance.randrange(2),
        "conditions": [{"type": "Ready", "status": chance.choice(["True", "True", "Unknown"])}],
    }
    taints = [{"key": "k", "effect": chance.choice(["NoSchedule", "PreferNoSchedule"])}]
    spec = chance.choice([{}, {}, {}, {"unschedulable": True}, {"taints": taints}])
    return node(name, chance.choice([2, 4]), "8Gi", {ZONE: name[0]}, status, **spec)


def any_pod(chance):
    app = chance.choice("xy")
    claim = {"name": "d", "persistentVolumeClaim": {"claimName": f"c{chance.randrange(3)}"}}
    rules = [
        {},
        builders.avoiding(app),
        {"topologySpreadConstraints": [spread(app)]},
        {"volumes": [claim]},
        {"volumes": [claim]},
        {"resourceClaims": [{"name": "g", "resourceClaimName": "gpu"}]},
        {"schedulerName": "another"},
    ]
    failed = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable"}
    statuses = [
        {"phase": "Running"},
        {"phase": "Running"},
        {"phase": "Succeeded"},
        {"nominatedNodeName": chance.choice(NODES)},
        {"conditions": [failed | {"message": "0/3 nodes are available: 3 Insufficient cpu."}]},
    ]
    return pod(
        f"p{chance.randrange(12)}",
        chance.choice(["300m", 1]),
        on=chance.choice([*NODES, None, None, None]),
        labels={"app": app},
        metadata={"deletionTimestamp": CREATED} if chance.random() < 0.15 else {},
        status=chance.choice(statuses),
        **chance.choice(rules),
    )


def any_other(chance):
    number = chance.randrange(3)
    done = {"annotations": {"pv.kubernetes.io/bind-completed": "yes"}}
    zone = {"matchExpressions": [{"key": ZONE, "operator": "In", "values": ["a"]}]}
    volume = {
        "claimRef": {"namespace": "default", "name": f"c{chance.randrange(3)}"},
        "csi": {"driver": DISK, "volumeHandle": f"h{number}"},
        "nodeAffinity": {"required": {"nodeSelectorTerms": [zone]}},
    }
    driver = {"name": DISK, "nodeID": "n", "allocatable": {"count": 1}}
    limit = thing("CSINode", chance.choice(NODES), spec={"drivers": [driver]})
    bound = SIZE | {"volumeName": f"v{number}"}
    return chance.choice(
        [
            thing("PersistentVolumeClaim", f"c{number}", metadata=done, spec=bound),
            thing("PersistentVolumeClaim", f"c{number}", spec=SIZE),
            thing("PersistentVolume", f"v{number}", spec=volume),
            thing("Service", "x", spec={"selector": {"app": chance.choice("xy")}}),
            limit | {"apiVersion": "storage.k8s.io/v1"},
        ]
    )


@pytest.fixture(scope="module")
def stock():
    chance = random.Random(0)
    makers = [any_node] * 30 + [any_pod] * 120 + [any_other] * 40
    return [read(make(chance)) for make in makers]


def seen_by(snapshot):
    names = snapshot.nodes.names
    pods = [each for each in snapshot.pods.infos if each.row not in snapshot.gone]
    kinds = "PersistentVolume", "PersistentVolumeClaim", "ResourceClaim", "Service"
    return (
        names,
        {each.key: snapshot.as_object(each) for each in pods},
        {snapshot.pods.infos[row].key: names[at] for row, at in snapshot.nominations.items()},
        [dict(snapshot.catalog.of_kind(kind)) for kind in kinds],
    )


def result_of(attempt):
    return attempt.outcome, attempt.node, attempt.message, TRACE_FORMAT.pack(attempt.trace)


@pytest.mark.parametrize("seed", range(6))
def test_it_judges_as_a_fresh_run_does(stock, seed):
    chance = random.Random(seed)
    state = state_of(*map(node, NODES[:2]))
    judged = 0
    for _ in range(25):
        for found in chance.sample(stock, chance.randrange(1, 9)):
            is_deleted = chance.random() < 0.25
            state.apply(Delta(NOW, found.kind, found.key, None if is_deleted else found))
        fresh = Simulation(prepare(state.moment.bundle())).state
        assert seen_by(state.snapshot) == seen_by(fresh.snapshot)
        for waiting in fresh.snapshot.pending()[:2]:
            expected = result_of(fresh.scheduler.consider(waiting))
            assert result_of(state.consider(waiting.object)) == expected
            judged += 1
        if chance.random() < 0.2:
            state.snapshot.fork()
        if pods := list(state.moment.of(Pod)):
            state.consider(chance.choice(pods))  # Whatever it is, this must leave no trace.
    assert judged > 5


def test_a_bound_pod_is_judged_as_if_it_waited():
    state = state_of(node("a1", 1), pod("p", 1, on="a1", schedulerName="another"))
    assert state.consider(state.moment.get(Pod, "default/p")).node == 0
    assert state.consider(read(pod("q", 1))).node is None


def test_a_kubelets_report_keeps_the_table_of_nodes():
    state = state_of(node("a1"))
    nodes = state.snapshot.nodes
    ready = {"conditions": [{"type": "Ready", "status": "True"}]}
    state.apply(Delta.writing(read(node("a1", status=ready)), NOW))
    assert state.snapshot.nodes is nodes


def test_what_it_keeps_is_bounded(monkeypatch):
    monkeypatch.setattr(live_snapshot, "_LEAST_WEAR", 50)
    state = state_of(node("a1"))
    versions = [read(pod("p", on="a1")), read(pod("p"))]
    for number in range(200):
        state.apply(Delta.writing(versions[number % 2], NOW))
        assert len(state.snapshot.pods) <= 52
        assert len(state.snapshot.log) <= 52


def test_what_the_engine_refuses_stops_nothing():
    unknown_class = bundle_of(pod("odd", priorityClassName="missing"))
    no_binder = builders.config({"plugins": {"bind": {"disabled": [{"name": "*"}]}}})
    state = LiveState(Moment(bundle_of(observed(node("a1")), no_binder), 0, NOW))
    assert state.consider(read(pod("p"))).node == 0
    state.apply(Delta.writing(unknown_class.entries[0].object, NOW))
    assert [each.key for each in state.snapshot.pending()] == ["default/odd"]


def test_an_edit_that_fails_has_the_snapshot_built_again(monkeypatch):
    state = state_of(node("a1"))
    monkeypatch.setattr(state.snapshot, "edit", None)
    state.apply(Delta.writing(read(node("a2")), NOW))
    assert state.snapshot.nodes.names == ("a1", "a2")
