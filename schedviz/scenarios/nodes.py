"""Finds one node in a finished run: what it is at the end, and the pods that came, stayed and left."""

from typing import NamedTuple

from schedviz.analysis.playback.timeline import NEVER, NodeState
from schedviz.analysis.stuck.members import BARE
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.requests import held_by
from schedviz.scenarios.evidence import Replay, replay_of
from schedviz.scenarios.manifests import Manifests
from schedviz.scenarios.models import Run
from schedviz.scenarios.overview import timeline_reader_of
from schedviz.simulation.ownership import WorkloadId


class PodOnNode(NamedTuple):
    """A pod that is on a node at the end of a run, or that the run took off it."""

    pod: Pod
    owner: WorkloadId  # A bare pod stands for itself.
    requests: dict[str, int]
    is_new: bool  # The run put it there.
    left_in: int | None  # The step, which is 0 for the start. None if it is still there.


class NodeAtEnd(NamedTuple):
    """A node as a run leaves it. One that has gone is as it last was."""

    node: Node
    state: NodeState
    is_added: bool
    is_launched: bool
    pods: list[PodOnNode]
    position: int  # The end of the run's log.

    @property
    def is_gone(self) -> bool:
        return self.state in (NodeState.LOST, NodeState.REMOVED)


def node_at_end(run: Run, name: str) -> NodeAtEnd | None:
    """None if the run never had it. Raises InputError if this release refuses the run's input."""
    reader = timeline_reader_of(run)
    timeline = reader.timeline
    number = reader.nodes.numbers.get(name)
    if number is None:
        return None
    load = reader.loads(reader.last, "cpu")[number]
    stays = {stay.pod: stay for stay in timeline.stays if stay.node == number}  # Each pod's last.
    with replay_of(run.pk) as replay:
        end = replay.cached.get(("end", run.pk), lambda: replay.initial.snapshot(replay.log), 1)
        pods = []
        for key, stay in sorted(stays.items()):
            pod = end.pods.by_key[key].object
            owner = replay.initial.ownership.owner_of(pod)
            pods.append(
                PodOnNode(
                    pod,
                    owner or WorkloadId(BARE, pod.namespace, pod.name),
                    held_by(pod, end.release),
                    stay.is_new,
                    None if stay.until == NEVER else timeline.frames[stay.until].step,
                )
            )
        node = end.nodes.get(name) or _last_version(replay, name)
        return NodeAtEnd(node, load.state, load.is_added, load.is_launched, pods, len(replay.log))


def _last_version(replay: Replay, name: str) -> Node:
    manifest = Manifests(replay.initial.bundle, replay.log, len(replay.log)).find("Node", name)
    assert manifest
    assert isinstance(manifest.object, Node)
    return manifest.object
