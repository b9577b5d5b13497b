"""Creates, updates and deletes objects during a run, as the API server would."""

from collections import ChainMap, Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np

from schedviz.kube.admission import Admission
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.devices import ResourceSlice
from schedviz.kube.errors import FieldError, InputError, quoted
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import DEFAULT_NAMESPACE, Object
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.storage import CSINode, PersistentVolumeClaim
from schedviz.scheduler.arrays import indices, only_at
from schedviz.scheduler.state.changes import Move
from schedviz.scheduler.state.hypothesis import UNPLACED
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.claims import clean_up_after, with_claims
from schedviz.simulation.notices.notices import Board
from schedviz.simulation.pod_updates import as_new, is_update, updated
from schedviz.simulation.start import Start
from schedviz.simulation.volumes import bind_claims_of

MAX_PODS_MADE = 1_000_000


class ObjectStore:
    """Its methods raise FieldError."""

    def __init__(self, start: Start, snapshot: Snapshot, board: Board) -> None:
        self._start, self.snapshot, self.board = start, snapshot, board
        self.first_nodes, self.first_catalog = start.nodes, start.catalog
        self.node_models: dict[str, str] = {}  # For an added node, the one that it is like.
        self.node_names = set(start.nodes.names)  # All that there have been.
        self.pods_made = 0
        self.unseen_deletions: list[Pod] = []  # Of left-out pods, which the snapshot's log lacks.
        self._made_by_controllers: set[str] = set()
        # Pods that exist, but that the scheduler is not told of.
        self._left_out = {pod.key: pod for pod in start.left_out.existing_pods}
        self._rewritten: dict[str, Pod] = {}
        self._changed: list[str] = []
        self._log_seen = 0
        self._numbers: Counter[str] = Counter()

    def find(self, kind: type[Object], name: str, namespace: str) -> Object:
        snapshot = self.snapshot
        key = f"{namespace or DEFAULT_NAMESPACE}/{name}" if kind.namespaced else name
        known: Mapping[str, Object] = snapshot.catalog.of_kind(kind.__name__)
        if kind is Pod:
            known = self._written
            if self.has_lost(key):
                raise FieldError("name", f"pod {key} is already gone")
        elif kind is Node:
            known = dict(zip(snapshot.nodes.names, snapshot.nodes.objects, strict=True))
        if key not in known:
            raise FieldError(
                "name", f"no {kind.__name__} is named {quoted(key)}{did_you_mean(key, known)}"
            )
        return known[key]

    def node_named(self, name: str, field: str) -> Node:
        nodes = self.snapshot.nodes
        if name not in nodes.index:
            raise FieldError(
                field, f"no Node is named {quoted(name)}{did_you_mean(name, nodes.index)}"
            )
        return nodes.objects[nodes.index[name]]

    def as_written(self, key: str) -> PodSpec | None:
        """A pod's spec before admission."""
        return pod.spec if (pod := self._written.get(key)) else None

    def has_lost(self, key: str) -> bool:
        return key in self.snapshot.pods.by_key and not self.has_pod(key)

    def has_pod(self, key: str) -> bool:
        return self.snapshot.pod(key) is not None or key in self._left_out

    def changed_pods(self) -> list[str]:
        """The keys of pods, each time that one was made, changed, placed or removed."""
        log = self.snapshot.log
        for change in log[self._log_seen :]:
            if isinstance(change, Move):
                self._changed.append(change.pod)
            else:
                self._changed += (key for kind, key in change.removed if kind == "Pod")
                self._changed += (each.key for each in change.put if isinstance(each, Pod))
        self._log_seen = len(log)
        return self._changed

    def current(self, pod: Pod) -> Pod:
        """With any changes that steps have made to it."""
        return info.object if (info := self.snapshot.pod(pod.key)) else pod

    def node_of(self, key: str) -> str:
        if info := self.snapshot.pod(key):
            node = self.snapshot.node_of[info.row]
            return "" if node == UNPLACED else self.snapshot.nodes.names[node]
        return self._left_out[key].spec.node_name if key in self._left_out else ""

    def is_ready(self, key: str) -> bool:
        """A pod that came with a node is as ready as its status says; one that we place is ready."""
        if info := self.snapshot.pod(key):
            is_placed = bool(self.snapshot.node_of[info.row] != UNPLACED)
            return is_placed and self.is_ready_on_a_node(info.object)
        return bool(self.node_of(key)) and self._left_out[key].reports_ready

    def is_ready_on_a_node(self, pod: Pod) -> bool:
        came_pending = (
            first := self._start.pods.by_key.get(pod.key)
        ) and not first.object.spec.node_name
        return not pod.terminating and bool(came_pending or pod.reports_ready)

    def pods_on(self, *nodes: str) -> list[Pod]:
        snapshot = self.snapshot
        places = np.array([snapshot.nodes.index[node] for node in nodes], np.int64)
        there = only_at(places, len(snapshot.nodes) + 1)  # The extra last entry is for UNPLACED.
        return [snapshot.pods.infos[row].object for row in indices(there[snapshot.node_of])]

    def put(self, objects: Iterable[ClusterObject]) -> None:
        """Pods go last, so that they find the classes and templates that come with them."""
        objects, admission = list(objects), self._admission
        others = [each for each in objects if not isinstance(each, Pod)]
        for each in others:
            admission.learn(each)
        self.node_names.update(each.name for each in others if isinstance(each, Node))
        self.snapshot.edit(
            admission.admit_claim(each) if isinstance(each, PersistentVolumeClaim) else each
            for each in others
        )
        for pod in objects:
            if isinstance(pod, Pod):
                try:
                    self._put_pod(pod)
                except FieldError as error:
                    raise FieldError("", f"{pod.title}: {error}") from None

    def supply_waiting_pods(self) -> None:
        """A template, class or volume may have arrived that their claims need."""
        for waiting in self.snapshot.pending():
            pod, claims = with_claims(waiting.object, self.snapshot.catalog, self._admission)
            self.snapshot.edit([*claims, pod] if claims else [])
            if pod.key in self._made_by_controllers:
                bind_claims_of(pod, self.snapshot, self._admission, self.board)

    def admitted(self, pod: Pod) -> Pod:
        admitted = self._admission.admit(pod)
        while self._admission.assumptions:
            assumption, keys = self._admission.assumptions.popitem()
            for key in keys:
                self.board.assume(assumption, key)
        return admitted

    def new_names(self, namespace: str, prefix: str, count: int) -> list[str]:
        """Numbered where a cluster's are random, so that every run gives the same."""
        names: list[str] = []
        stem = f"{namespace}/{prefix[:240]}"
        while len(names) < count:
            self._numbers[stem] += 1
            if (key := f"{stem}-{self._numbers[stem]:05}") not in self._written:
                names.append(key.partition("/")[2])
        return names

    def create_pods(self, written: list[Pod], is_admitted: bool) -> None:
        """All of them or, if one is refused, none."""
        if (made := self.pods_made + len(written)) > MAX_PODS_MADE:
            raise InputError(f"the run makes more than the limit of {MAX_PODS_MADE:,} pods")
        pods = written if is_admitted else list(map(self.admitted, written))
        pods = [pod for pod in pods if self._takes_part(pod)]
        self.pods_made = made
        self._rewritten |= {pod.key: pod for pod in written}
        self._made_by_controllers.update(pod.key for pod in pods)
        supplied = [with_claims(pod, self.snapshot.catalog, self._admission) for pod in pods]
        self.snapshot.edit(each for pod, claims in supplied for each in (*claims, pod))
        for pod in pods:
            if pod.spec.node_name:
                self.board.assume(
                    "the template names its node, whose room and taints are not checked", pod.key
                )
            bind_claims_of(pod, self.snapshot, self._admission, self.board)

    def delete(self, found: Object) -> None:
        if isinstance(found, Pod):
            self.delete_pods([found])
        else:
            self._admission.forget(found)
            self.snapshot.edit(removed=[found])

    def delete_nodes(self, nodes: list[Node]) -> list[Pod]:
        """Returns the pods that went with them."""
        catalog, names = self.snapshot.catalog, {node.name for node in nodes}
        pods = self.delete_pods(self.pods_on(*names))
        drivers = filter(None, (catalog.get(CSINode, node.name) for node in nodes))
        slices = (each for each in catalog.all(ResourceSlice) if each.spec.node_name in names)
        self.snapshot.edit(removed=[*nodes, *drivers, *slices])
        return pods

    def delete_pods(self, pods: Iterable[Pod]) -> list[Pod]:
        pods = list(pods)
        live = [info.object for pod in pods if (info := self.snapshot.pod(pod.key))]
        self.snapshot.edit(removed=live)
        clean_up_after(self.snapshot, live)
        unseen = list(filter(None, (self._left_out.pop(pod.key, None) for pod in pods)))
        self.unseen_deletions += unseen
        self._changed += (pod.key for pod in unseen)
        return live

    def finish_terminations(self) -> None:
        pods = self.snapshot.pods
        rows = (row for row in indices(pods.terminating).tolist() if row not in self.snapshot.gone)
        self.delete_pods([pods.infos[row].object for row in rows])

    @cached_property
    def _admission(self) -> Admission:
        return self._start.new_admission()

    @property
    def _written(self) -> Mapping[str, Pod]:
        """Each pod as its author wrote it, before admission."""
        return ChainMap(self._rewritten, self._start.written_pods)

    def _takes_part(self, pod: Pod) -> bool:
        if node := pod.spec.node_name:
            self.node_named(node, "spec.nodeName")
        if node or pod.scheduler in self._start.profiles:
            return True
        self._left_out[pod.key] = pod
        self.board.post_other_scheduler(pod)
        return False

    def _put_pod(self, written: Pod) -> None:
        snapshot, before = self.snapshot, self._written.get(written.key)
        current, self._rewritten[written.key] = snapshot.pod(written.key), written
        if current and before and not written.finished and is_update(before.spec, written.spec):
            snapshot.edit([updated(snapshot.as_object(current), before, written)])
            return
        self.delete_pods([written])
        if written.finished:
            return
        if before and before.observed:
            self._rewritten[written.key] = written = as_new(before, written)
        if self._takes_part(written):
            pod, claims = with_claims(self.admitted(written), snapshot.catalog, self._admission)
            snapshot.edit([*claims, pod])
