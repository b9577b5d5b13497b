"""Plays a cluster's changes to the recorder of episodes, with no database."""

from datetime import UTC, datetime, timedelta

from schedviz.analysis.live.episodes.changes import Change
from schedviz.analysis.live.episodes.recorder import EpisodeRecorder
from schedviz.analysis.live.episodes.records import Episode, Span, Wait
from schedviz.analysis.live.state import LiveState
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.live.deltas import Delta, Moment, delta_key
from tests.builders import bundle_of, pod

START = datetime(2026, 3, 1, 3, tzinfo=UTC)
NO_CPU = "0/1 nodes are available: 1 Insufficient cpu."


def at(seconds):
    return START + timedelta(seconds=seconds)


def with_metadata(document, **fields):
    return document | {"metadata": document["metadata"] | fields}


def created(document, time):
    return with_metadata(document, creationTimestamp=time.isoformat())


def with_status(document, **fields):
    return document | {"status": document.get("status", {}) | fields}


def with_spec(document, **fields):
    return document | {"spec": document["spec"] | fields}


def refused(document, message=NO_CPU, reason="Unschedulable"):
    condition = {"type": "PodScheduled", "status": "False", "reason": reason, "message": message}
    return with_status(document, conditions=[condition])


def bound(document, node, time=None):
    condition = {"type": "PodScheduled", "status": "True"}
    condition |= {"lastTransitionTime": time.isoformat()} if time else {}
    return with_status(with_spec(document, nodeName=node), conditions=[condition])


def replica(name, cpu=2, of="web", **options):
    owner = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": f"{of}-5d8", "controller": True}
    labels = {"app": of, "pod-template-hash": "5d8"}
    return pod(name, cpu, labels=labels, metadata={"ownerReferences": [owner]}, **options)


def dated(documents, time=START - timedelta(days=1)):
    return [e if "creationTimestamp" in e["metadata"] else created(e, time) for e in documents]


class Cluster:
    """Its clock counts seconds from `START`, when the first dump is taken."""

    def __init__(self, *objects):
        self.now = 0
        self.state = LiveState(Moment(Bundle(), 0, START))
        self.recorder = EpisodeRecorder(self.state, START)
        self._records = {}
        self.dump(*objects, after=0)

    def dump(self, *objects, after):
        earlier = self.state.moment
        last_seen = at(self.now) if earlier.position else None
        self.now += after
        self.state = LiveState(
            Moment(bundle_of(*dated(objects)), earlier.position + 1, at(self.now))
        )
        self.recorder.relisted(self.state, earlier.differences(self.state.moment), last_seen)

    def put(self, *objects, after=1):
        self.wait(after)
        for entry in bundle_of(*dated(objects)).entries:
            self.apply(Delta.writing(entry.object, at(self.now)))

    def delete(self, *objects, after=1):
        self.wait(after)
        for entry in bundle_of(*dated(objects)).entries:
            self.apply(Delta(at(self.now), entry.object.kind, delta_key(entry.object), None))

    def submit(self, *pods, after=1):
        """They are created, and the scheduler refuses them."""
        self.put(*pods, after=after)
        self.put(*map(refused, pods), after=0)

    def apply(self, delta):
        old = self.state.apply(delta)
        self.recorder.changed(Change(self.state.moment.position, delta.time, old, delta.object))

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.recorder.advance(at(self.now))

    def all(self, kind):
        self._records |= dict.fromkeys(self.recorder.episodes.take_unsaved())
        return [each for each in self._records if isinstance(each, kind)]

    @property
    def episodes(self):
        return self.all(Episode)

    @property
    def waits(self):
        return self.all(Wait)

    @property
    def spans(self):
        return self.all(Span)

    @property
    def causes(self):
        return [(e.cause.name, seconds(e.began_at), seconds(e.ended_at)) for e in self.spans]

    @property
    def endings(self):
        endings = (each.ending for each in self.waits if each.ending)
        return [(each.kind, each.text, seconds(each.changed_at)) for each in endings]


def seconds(time):
    return time and (time - START).total_seconds()
