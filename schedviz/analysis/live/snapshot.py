"""The scheduler's snapshot of a live cluster, which is edited to follow it."""

import dataclasses
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from schedviz.analysis.live.stand_ins import StandIns
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.live.deltas import Id, Moment
from schedviz.inputs.release_choice import choice_for
from schedviz.kube.admission.chain import Admission
from schedviz.kube.budgets import with_status
from schedviz.kube.errors import FieldError, InputError
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object
from schedviz.kube.objects import Node, PodDisruptionBudget
from schedviz.kube.pods import DEFAULT_SCHEDULER, Pod
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.scheduler import Scheduler
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.pods import PodTable
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.initial_state import InitialState

T = TypeVar("T", bound=Object)

# A snapshot keeps all that it ever held. It is worn out once it has been through as many objects
# as the moment has, or this many. A node, with its list of images, weighs as much as several.
_LEAST_WEAR = 2000
_WEAR_OF_A_NODE = 10
_WEAR_OF_A_TEMPLATE = 30  # Each new one has every later template looked at again.


class LiveSnapshot:
    """A Snapshot of a moment, as a run would start from, and a scheduler that looks at every node."""

    def __init__(self, moment: Moment) -> None:
        self._moment = moment
        keyframe = moment.keyframe()
        # With no objects in it, this is only the profiles and the release.
        self.settings = _settings_for(keyframe)
        self.profiles = without_sampling(self.settings.profiles)
        release = self.settings.release
        self._admission = Admission((entry.object for entry in keyframe.entries), release)
        self._stand_ins = StandIns()
        self._wear = 0

        others, pods = self._as_scheduled(moment.ids())
        table = PodTable(release)
        table.add(filter(None, pods.values()))
        nodes = NodeTable(sorted(moment.of(Node), key=lambda node: node.name))
        self.snapshot = Snapshot(nodes, table, Catalog(filter(None, others.values())), release)
        self._scheduler = Scheduler(self.snapshot, self.profiles)

    @property
    def is_worn_out(self) -> bool:
        templates = sum(map(len, self.snapshot.pods.batches[1:]))
        return self._wear + templates * _WEAR_OF_A_TEMPLATE > max(_LEAST_WEAR, len(self._moment))

    def catch_up(self, changed: Iterable[Id]) -> None:
        """Takes these objects from the moment again."""
        ids = dict.fromkeys(changed)
        nodes = {key: self._moment.get(Node, key) for kind, key in ids if kind == "Node"}
        known = self.snapshot.nodes
        nodes = {name: node for name, node in nodes.items() if nodes_differ(known.get(name), node)}
        came_or_went = {name for name, node in nodes.items() if not (node and name in known.index)}
        ids |= dict.fromkeys(self._pods_naming(came_or_went))
        others, pods = self._as_scheduled(ids)
        self._edit(others | {("Node", name): node for name, node in nodes.items()}, pods)
        self._wear += len(nodes) * _WEAR_OF_A_NODE

    def consider(self, pod: Pod, heeds_gates: bool) -> Attempt:
        """The pod stays in the snapshot as it is judged, until `catch_up` is given its id."""
        profile = pod.scheduler if pod.scheduler in self.profiles else DEFAULT_SCHEDULER
        if pod.spec.node_name or profile != pod.scheduler:
            pod = replace(pod, spec=replace(pod.spec, node_name="", scheduler_name=profile))
        self._edit({}, {pod.key: self._admitted(pod)})
        return self._scheduler.consider(self.snapshot.pods.by_key[pod.key], heeds_gates)

    def _edit(
        self, others: Mapping[Id, ClusterObject | None], pods: Mapping[str, Pod | None]
    ) -> None:
        """A pod is removed before it is put, or its last nomination would outlive the update."""
        snapshot = self.snapshot
        gone = []
        put: list[ClusterObject | None] = list(others.values())
        for key, pod in pods.items():
            held = snapshot.pod(key)
            if not (held and held.object is pod and self._is_seated(pod, held.row)):
                gone.append(("Pod", key))
                put.append(pod)
        gone += [id for id, found in others.items() if found is None]
        snapshot.edit(filter(None, put), held_in(snapshot, gone))
        self._wear += len(put)

    def _is_seated(self, pod: Pod, row: int) -> bool:
        """Not if it was nominated for a node that has only now been seen."""
        is_nominee = not pod.spec.node_name and pod.status.nominated_node_name
        has_node = self._moment.get(Node, pod.status.nominated_node_name)
        return not (is_nominee and has_node) or row in self.snapshot.nominations

    def _as_scheduled(
        self, ids: Iterable[Id]
    ) -> tuple[dict[Id, ClusterObject | None], dict[str, Pod | None]]:
        """What the catalog and the table of pods should have for these objects, and their stand-ins."""
        others: dict[Id, ClusterObject | None] = {}
        pods: dict[str, Pod | None] = {}
        for id in ids:
            found = self._moment.find(id)
            kind, key = id
            if kind == "Pod":
                takes_part = isinstance(found, Pod) and self._takes_part(found)
                pods[key] = self._admitted(found) if takes_part else None  # type: ignore[assignment,type-var]
            elif kind not in (Node.__name__, Event.__name__):
                others[id] = self._for_the_catalog(found) if found else None
        return self._stand_ins.follow(others, pods), pods

    def _takes_part(self, pod: Pod) -> bool:
        if pod.finished:
            return False
        if pod.spec.node_name:
            return self._moment.get(Node, pod.spec.node_name) is not None
        return pod.scheduler in self.profiles and not pod.terminating

    def _for_the_catalog(self, found: ClusterObject) -> ClusterObject:
        self._admission.learn(found)
        if isinstance(found, PodDisruptionBudget):
            namespace = found.namespace
            neighbours = (pod for pod in self._moment.of(Pod) if pod.namespace == namespace)
            return with_status(found, filter(self._takes_part, neighbours))
        return self._admitted(found)

    def _admitted(self, found: T) -> T:
        """What admission would refuse exists all the same, so it is taken as it is."""
        if not found.observed:
            with suppress(FieldError):
                return self._admission.admit(found).object
        return found

    def _pods_naming(self, nodes: set[str]) -> Iterable[Id]:
        for pod in self._moment.of(Pod) if nodes else ():
            if (pod.spec.node_name or pod.status.nominated_node_name) in nodes:
                yield "Pod", pod.key


def held_in(snapshot: Snapshot, ids: Iterable[Id]) -> list[Object]:
    """Those of these objects that it has."""
    found: list[Object | None] = []
    for kind, key in ids:
        if kind == "Pod":
            pod = snapshot.pod(key)
            found.append(pod.object if pod else None)
        elif kind == "Node":
            found.append(snapshot.nodes.get(key))
        else:
            found.append(snapshot.catalog.of_kind(kind).get(key))
    return list(filter(None, found))


def without_sampling(profiles: Mapping[str, Profile]) -> dict[str, Profile]:
    return {name: dataclasses.replace(p, sample_percentage=None) for name, p in profiles.items()}


def _settings_for(keyframe: Bundle) -> InitialState:
    """A configuration that the engine refuses gives way to the default."""
    choice = choice_for(keyframe)
    head = replace(keyframe.where(lambda entry: entry.is_instruction), release=choice)
    try:
        return InitialState(head, (), None)
    except InputError:
        return InitialState(Bundle(release=choice), (), None)


def nodes_differ(old: Node | None, new: Node | None) -> bool:
    """Kubelets report often, and a new table of nodes costs all that was worked out from the last."""
    if old is None or new is None:
        return old is not new
    return _less_conditions(old) != _less_conditions(new)


def _less_conditions(node: Node) -> tuple[Node, bool, bool]:
    bare = replace(node, status=replace(node.status, conditions=()))
    return bare, node.is_unreachable, node.is_not_ready
