"""The change that ended a wait is proved, or else the ending says that it is not known."""

import random

import pytest

from schedviz.analysis.live.episodes import bindings
from schedviz.kube.storage import BIND_COMPLETED, SELECTED_NODE
from tests.builders import REQUIRED, ZONE, node, pod, spread, term, thing, workload, zoned
from tests.live.waits import (
    Cluster,
    at,
    bound,
    created,
    refused,
    replica,
    seconds,
    with_metadata,
    with_spec,
    with_status,
)

HOG = pod("hog", 4, on="a")
FULL = [node("a"), HOG]
WEB = replica("web-1")
NOT_READY = [{"key": "node.kubernetes.io/not-ready", "effect": "NoSchedule"}]


def disrupted(reason):
    return with_status(
        HOG, conditions=[{"type": "DisruptionTarget", "status": "True", "reason": reason}]
    )


@pytest.mark.parametrize(
    ("before", "after", "kind", "text"),
    [
        (None, node("b"), "NodeJoined", "Node b joined."),
        (node("b", unschedulable=True), node("b"), "NodeChanged", "Node b was uncordoned."),
        (node("b", taints=NOT_READY), node("b"), "NodeChanged", "Node b became ready."),
        (
            node("b", taints=[{"key": "team", "value": "ml", "effect": "NoSchedule"}]),
            node("b"),
            "NodeChanged",
            "Node b lost the taint team=ml:NoSchedule.",
        ),
        (node("b", 1), node("b"), "NodeChanged", "Node b began to offer 4 cpu."),
        (
            created(node("b", taints=NOT_READY), at(-30)),
            created(node("b"), at(-30)),
            "NodeJoined",
            "Node b joined, and became ready 40 s later.",
        ),
    ],
)
def test_a_change_to_its_node_is_told_as_a_user_would(before, after, kind, text):
    cluster = Cluster(*FULL, *filter(None, [before]))
    cluster.submit(WEB)
    cluster.put(after, after=9)
    cluster.put(node("c"), pod("agent", on="b"))  # Later changes, which were not what let it in.
    cluster.put(bound(WEB, "b"))
    assert cluster.endings == [(kind, text, 10)]
    assert (cluster.waits[0].node, seconds(cluster.episodes[0].last.ended_at)) == ("b", 12)


def test_of_several_pods_that_left_it_is_the_one_that_made_enough_room():
    others = [pod(f"p{number}", 1, on="a") for number in range(4)]
    cluster = Cluster(node("a"), *others)
    cluster.submit(WEB)
    for each in others:
        cluster.delete(each)
    cluster.put(bound(WEB, "a"))
    assert cluster.endings == [("PodLeft", "Pod default/p1 left a.", 3)]


def test_room_that_another_pod_took_first_did_not_end_it():
    cluster = Cluster(*FULL)
    cluster.submit(WEB)
    cluster.delete(HOG)
    cluster.put(pod("job", 4, on="a"))
    cluster.put(pod("job", 4, on="a", status={"phase": "Succeeded"}))
    cluster.put(bound(WEB, "a"))
    assert cluster.endings == [("PodLeft", "Pod default/job completed on a.", 4)]


@pytest.mark.parametrize(
    ("reason", "nominated", "kind", "text"),
    [
        ("PreemptionByScheduler", "a", "Preemption", "It preempted pod default/hog, which left a."),
        ("PreemptionByScheduler", "", "Preemption", "Pod default/hog was preempted, and left a."),
        ("EvictionByEvictionAPI", "", "PodLeft", "Pod default/hog was evicted from a."),
    ],
)
def test_a_pod_that_was_made_to_leave(reason, nominated, kind, text):
    cluster = Cluster(*FULL)
    urgent = with_status(refused(replica("web-1", priority=9)), nominatedNodeName=nominated)
    cluster.put(urgent, disrupted(reason))
    cluster.delete(HOG)
    cluster.put(bound(urgent, "a"))
    assert cluster.endings == [(kind, text, 2)]


def test_a_pod_on_another_node_can_be_what_ended_it():
    db = pod("db", on="a1", labels={"app": "db"})
    shy = replica("web-1", affinity={"podAntiAffinity": {REQUIRED: [term("db", ZONE)]}})
    cluster = Cluster(*zoned("a1", "a2"), db)
    cluster.submit(shy)
    cluster.delete(db)
    cluster.put(bound(shy, "a2"))
    assert cluster.endings == [("PodLeft", "Pod default/db left a1.", 2)]


def test_replicas_that_let_one_another_in_are_put_down_to_the_first_change():
    rule = {"topologySpreadConstraints": [spread("web")]}
    pods = [replica(f"web-{number}", 1, **rule) for number in range(4)]
    full = pod("hog", 4, on="b1")
    cluster = Cluster(*zoned("a1", "b1"), full, bound(pods[0], "a1"))
    cluster.submit(*pods[1:])
    cluster.delete(full)
    for each, name in zip(pods[1:], ["b1", "a1", "b1"], strict=True):
        cluster.put(bound(each, name))
    assert cluster.endings == [("PodLeft", "Pod default/hog left b1.", 2)] * 3


def test_replicas_on_one_node_share_a_proof(monkeypatch):
    proofs = []
    prove = bindings.change_that_let_in
    monkeypatch.setattr(bindings, "change_that_let_in", lambda *a: proofs.append(1) or prove(*a))
    pods = [replica(f"web-{number}", "100m") for number in range(30)]
    cluster = Cluster(*FULL)
    cluster.submit(*pods)
    cluster.put(node("b"))
    cluster.put(*(bound(each, "b") for each in pods))
    assert cluster.endings == [("NodeJoined", "Node b joined.", 2)] * 30
    assert len(proofs) == 1


def test_a_gate_ends_it_only_if_there_was_then_room():
    gated = refused(with_spec(WEB, schedulingGates=[{"name": "x.io/a"}]), "", "SchedulingGated")
    free = Cluster(node("a"), gated)
    free.put(WEB)
    free.put(bound(WEB, "a"))
    assert free.endings == [("GateRemoved", "Its scheduling gate x.io/a was removed.", 1)]
    full = Cluster(*FULL, gated)
    full.submit(WEB)
    full.delete(HOG, after=4)
    full.put(bound(WEB, "a"))
    assert full.causes == [("Scheduling gate", 0, 1), ("Too little cpu", 1, 6)]
    assert full.endings == [("PodLeft", "Pod default/hog left a.", 5)]


def storage(mode):
    claim = thing("PersistentVolumeClaim", "data", spec={"storageClassName": "disk"})
    return (
        thing("StorageClass", "disk", provisioner="disk.csi", volumeBindingMode=mode),
        claim,
        thing(
            "PersistentVolume", "pv-1", spec={"claimRef": {"namespace": "default", "name": "data"}}
        ),
        with_metadata(with_spec(claim, volumeName="pv-1"), annotations={BIND_COMPLETED: "yes"}),
        replica("web-1", volumes=[{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}]),
    )


def test_a_claim_that_binds():
    storage_class, claim, volume, bound_claim, user = storage("Immediate")
    cluster = Cluster(node("a"), storage_class, claim)
    cluster.submit(user)
    cluster.put(volume, bound_claim)
    cluster.put(bound(user, "a"))
    assert cluster.causes == [("Unusable claim", 1, 3)]
    assert cluster.endings == [("VolumeBound", "Its claim data was bound to the volume pv-1.", 2)]


def test_a_volume_that_is_made_once_a_node_has_joined():
    storage_class, claim, volume, bound_claim, user = storage("WaitForFirstConsumer")
    cluster = Cluster(*FULL, storage_class, claim)
    cluster.submit(user)
    cluster.put(node("b"), with_metadata(claim, annotations={SELECTED_NODE: "b"}))
    cluster.put(volume, bound_claim, after=8)
    cluster.put(bound(user, "b"), after=0)
    assert cluster.causes == [("Too little cpu", 1, 2), ("Volume being made", 2, 10)]
    text = "Node b joined. Its claim data was bound 8 s after that."
    assert cluster.endings == [("NodeJoined", text, 2)]


def test_a_change_that_is_reported_just_after_the_binding_still_counts():
    cluster = Cluster(*FULL, node("b", unschedulable=True))
    cluster.submit(WEB)
    cluster.put(bound(WEB, "b"))
    assert cluster.endings == [("Unknown", bindings.DOES_NOT_FIT.text, None)]
    cluster.put(node("b"), after=0)
    assert cluster.endings == [("NodeChanged", "Node b was uncordoned.", 2)]


@pytest.mark.parametrize(
    ("waiting", "kind", "words"),
    [
        (refused(WEB), "Unknown", "it had fitted its node all along"),
        (WEB, "ItsTurn", "Its turn came"),
        (with_spec(WEB, schedulerName="volcano"), "Unknown", "only volcano can say"),
    ],
)
def test_no_change_is_named_for_a_pod_that_fitted_all_along(waiting, kind, words):
    cluster = Cluster(node("a"), pod("small", on="a"))
    cluster.put(waiting)
    cluster.delete(pod("small"), after=6)
    cluster.put(bound(waiting, "a"))
    [(found, text, time)] = cluster.endings
    assert (found, time) == (kind, None)
    assert words in text


def test_a_deleted_pod_says_what_was_done_to_its_workload():
    cluster = Cluster(*FULL, workload("Deployment", "web", replicas=3))
    cluster.submit(WEB)
    cluster.put(workload("Deployment", "web", replicas=1))
    cluster.delete(WEB)
    text = (
        "It was deleted before it got a node, after Deployment default/web was scaled from 3 to 1."
    )
    assert cluster.endings == [("Deleted", text, 2)]


def test_dumps_alone_give_the_pods_own_times_and_name_no_change():
    quick, slow, gone, late = (replica(f"{name}-1", of=name) for name in ("a", "b", "c", "d"))
    cluster = Cluster(*FULL, refused(WEB), refused(gone))
    cluster.dump(
        *FULL,
        created(node("b"), at(100)),
        bound(WEB, "b", at(120)),
        created(bound(quick, "b", at(151)), at(150)),
        created(bound(slow, "b", at(120)), at(50)),
        created(refused(late), at(200)),
        after=300,
    )
    times = {e.pod: (seconds(e.began_at), seconds(e.ended_at)) for e in cluster.waits}
    assert times == {
        "web-1": (-86400, 120),
        "c-1": (-86400, 0),
        "b-1": (50, 120),
        "d-1": (200, None),
    }
    assert cluster.causes[2:] == [("Not seen", 50, 120), ("Too little cpu", 200, None)]
    assert {(kind, time) for kind, _, time in cluster.endings} == {("InGap", None)}
    assert "Its node, b, joined in that time." in cluster.waits[1].ending.text


def test_a_pod_of_the_same_name_after_a_gap_is_another_wait():
    cluster = Cluster(*FULL, with_metadata(refused(WEB), uid="1"))
    cluster.dump(*FULL, created(with_metadata(refused(WEB), uid="2"), at(40)), after=60)
    assert [(seconds(e.began_at), seconds(e.ended_at)) for e in cluster.waits] == [
        (-86400, 0),
        (40, None),
    ]


def test_a_change_in_a_gap_is_not_claimed_for_a_binding_after_it():
    cluster = Cluster(*FULL, refused(WEB))
    cluster.dump(*FULL, node("b"), refused(WEB), after=60)
    cluster.put(bound(WEB, "b"))
    assert [(kind, time) for kind, _, time in cluster.endings] == [("InGap", None)]
    assert cluster.causes == [("Too little cpu", 0, 61)]


@pytest.mark.parametrize("seed", range(6))
def test_the_pod_fits_just_after_the_change_that_is_named_and_not_just_before(seed):
    chance = random.Random(seed)
    others = [pod(f"p{number}", 1, on="a") for number in range(4)]
    cluster = Cluster(node("a"), *others)
    cluster.submit(WEB)
    present = set(range(4))
    is_cordoned = False
    fitted = {1: False}
    while len(fitted) < 12 or not fitted[cluster.now]:
        number = chance.randrange(5)
        if number == 4:
            is_cordoned = not is_cordoned
            cluster.put(node("a", unschedulable=is_cordoned))
        else:
            (cluster.delete if number in present else cluster.put)(others[number])
            present ^= {number}
        fitted[cluster.now] = len(present) <= 2 and not is_cordoned
    cluster.put(bound(WEB, "a"))
    [(_, _, time)] = cluster.endings
    assert (fitted[time - 1], fitted[time]) == (False, True)


def test_deltas_that_end_a_gap_prove_nothing_by_their_order():
    cluster = Cluster(*FULL, refused(WEB))
    cluster.recorder.lost_sight(at(0), at(60))
    cluster.delete(HOG, after=60)
    cluster.put(bound(WEB, "a", at(25)), after=0)
    assert [(kind, time) for kind, _, time in cluster.endings] == [("InGap", None)]
    assert cluster.causes == [("Too little cpu", 0, 25)]
