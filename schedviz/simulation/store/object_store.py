"""Creates, updates and deletes objects during a run, as the API server would."""

from collections import ChainMap, Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

import numpy as np

from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.apiserver.pod_updates import is_update, updated
from schedviz.kube.devices import ResourceSlice
from schedviz.kube.errors import FieldError, InputError, KubeletRejection, quoted
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import DEFAULT_NAMESPACE, Object
from schedviz.kube.objects import OUT_OF_SERVICE_TAINT, Node, ResourceQuota
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.storage import CSINode
from schedviz.kube.workloads import Workload
from schedviz.scheduler.arrays import indices, only_at
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.forking import Fork, Forkable
from schedviz.scheduler.state.hypothesis import UNPLACED
from schedviz.scheduler.state.pods import PodInfo
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.creation import Created, create, with_claims
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.about_gated_fields import GatedFieldNotices
from schedviz.simulation.notices.notices import Notices
from schedviz.simulation.quotas.existing import exists_already, with_defaults
from schedviz.simulation.store.feed import Feed
from schedviz.simulation.store.garbage_collection import clean_up_after
from schedviz.simulation.store.kubelets import Kubelets, is_new_to_its_node
from schedviz.simulation.store.pod_updates import as_new, keeping_its_selectors
from schedviz.simulation.store.quotas import Quotas
from schedviz.simulation.store.recorded_refusals import RecordedRefusals
from schedviz.simulation.store.terminations import Terminations
from schedviz.simulation.store.unreachable_nodes import UnreachableNodes, with_readiness
from schedviz.simulation.store.volumes import bind_claims_of

T = TypeVar("T", bound=Object)

MAX_PODS_MADE = 1_000_000


class ObjectStore(Forkable):
    """A run's API server: steps and controllers read and change the cluster through it.

    Its methods raise FieldError.
    """

    def __init__(self, initial: InitialState, snapshot: Snapshot, notices: Notices) -> None:
        self.initial = initial
        self.snapshot = snapshot
        self.notices = notices
        self.gated_fields = GatedFieldNotices(initial, snapshot, notices)
        self.feed = Feed(snapshot)
        self.recorded_refusals = RecordedRefusals(initial, notices)
        self.quotas = Quotas(initial.ledger.fork(), snapshot, self.feed)
        self.unreachable = UnreachableNodes(snapshot)
        self.terminations = Terminations(initial, snapshot, self.unreachable, self._as_written)
        self.kubelets = Kubelets(snapshot, self.pods_on, self.delete_pods)
        self.node_models: dict[str, str] = {}  # For an added node, the one that it is like.
        self.node_names = set(initial.nodes.names)  # All that there have been.
        self.nodes_joined = 0  # Since the run began, under a new name or again.
        # A roll is to remove these and add none for them. They count against no group's maximum.
        self.surplus_nodes: set[str] = set()
        self.step = 0  # The number of the step being taken, from 1.
        self.lost_zones: set[str] = set()  # Where no node can be added by an autoscaler.
        self.given_up_on: set[int] = set()  # Rows of Pending pods that autoscalers need not judge.
        self.last_applied: dict[str, Object] = {}  # By title, the manifests of apply steps.
        self.pods_made = 0
        self._admission = initial.admission.copy()
        self._made_by_controllers: set[str] = set()
        # Pods that exist, but that the scheduler is not told of.
        self._left_out = {pod.key: pod for pod in initial.left_out.existing_pods}
        self._rewritten: dict[str, Pod] = {}
        self._numbers: Counter[str] = Counter()

    def detach(self, fork: Fork) -> None:
        super().detach(fork)
        self._admission = self._admission.copy()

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
        if node := nodes.get(name):
            return node
        if name in self.node_names:
            raise FieldError(field, f"no Node is named {quoted(name)} by then, as it has gone")
        raise FieldError(field, f"no Node is named {quoted(name)}{did_you_mean(name, nodes.index)}")

    def as_written(self, key: str) -> PodSpec | None:
        """A pod's spec before admission."""
        pod = self._as_written(key)
        return pod.spec if pod else None

    def has_lost(self, key: str) -> bool:
        return self.snapshot.pods.get(key) is not None and not (
            self.has_pod(key) or key in self.kubelets.rejected
        )

    def has_pod(self, key: str) -> bool:
        return self.snapshot.pod(key) is not None or key in self._left_out

    def was_made_by_a_controller(self, key: str) -> bool:
        return key in self._made_by_controllers

    def has_active_pod(self, key: str) -> bool:
        pod = self.pod(key)
        return pod is not None and not pod.terminating

    def pod(self, key: str) -> Pod | None:
        """As it now is, if it exists."""
        info = self.snapshot.pod(key)
        return info.object if info else self._left_out.get(key)

    def left_out_pods(self) -> list[Pod]:
        """Those that exist, but that the scheduler is not told of."""
        return list(self._left_out.values())

    def node_of(self, key: str) -> str:
        if info := self.snapshot.pod(key):
            node = self.snapshot.node_of.item(info.row)
            return "" if node == UNPLACED else self.snapshot.nodes.names[node]
        return self._left_out[key].spec.node_name if key in self._left_out else ""

    def is_ready(self, key: str) -> bool:
        """A pod that came with a node is as ready as its status says; one that we place is ready."""
        if info := self.snapshot.pod(key):
            is_placed = self.snapshot.node_of.item(info.row) != UNPLACED
            return is_placed and self.is_ready_on_a_node(info)
        return bool(self.node_of(key)) and self._left_out[key].reports_ready

    def count_ready(self, pods: Iterable[PodInfo]) -> int:
        node_of = self.snapshot.node_of.item
        return sum([node_of(pod.row) != UNPLACED and self.is_ready_on_a_node(pod) for pod in pods])

    def is_ready_on_a_node(self, pod: PodInfo) -> bool:
        if pod.row in self.unreachable.rows or pod.row in self.kubelets.never_ran:
            return False
        if pod.row < len(self._first_readiness):
            return self._first_readiness[pod.row]
        return _is_ready_on_a_node(pod.object, self.initial.pods.get(pod.key))

    def pods_on(self, *nodes: str) -> list[Pod]:
        snapshot = self.snapshot
        places = np.array([snapshot.nodes.index[node] for node in nodes], np.int64)
        rows = snapshot.rows_on(only_at(places, len(snapshot.nodes)))
        return [snapshot.pods.infos[row].object for row in rows.tolist()]

    def new_names(self, namespace: str, prefix: str, count: int) -> list[str]:
        """Numbered where a cluster's are random, so that every run gives the same."""
        names: list[str] = []
        stem = f"{namespace}/{prefix[:240]}"
        while len(names) < count:
            self._numbers[stem] += 1
            key = f"{stem}-{self._numbers[stem]:05}"
            if self.as_written(key) is None:
                names.append(key.partition("/")[2])
        return names

    def admitted(self, found: T) -> T:
        """As admission would leave it, quotas aside. Nothing is stored."""
        return self._create(found).object

    def refusal_of(self, pod: Pod, is_copy: bool = False) -> FieldError | None:
        """Why admission or a quota would refuse this new pod now. Nothing is stored or charged."""
        try:
            admitted = self._admission.admit(pod, is_copy).object
        except FieldError as error:
            return error.with_traceback(None)
        return self.quotas.refusal_of(admitted)

    def put(self, objects: Iterable[ClusterObject]) -> None:
        """Pods go last, so that they find the classes and templates that come with them.

        What a quota refuses is left out, and kept in `quotas.refused`.
        """
        objects = list(objects)
        for each in objects:
            self.gated_fields.post_about(each)
        others = [each for each in objects if not isinstance(each, Pod)]
        for each in others:
            self._admission.learn(each)
        nodes = {each.name for each in others if isinstance(each, Node)}
        self.node_names |= nodes
        self.nodes_joined += sum(name not in self.snapshot.nodes.index for name in nodes)
        were_unreachable = set(self.unreachable.names)
        self.snapshot.edit(each for each in others if isinstance(each, ResourceQuota))
        admitted = (self.admitted(each) for each in others if not isinstance(each, ResourceQuota))
        # A workload is stored even so, and its reconciler says why it has no pods.
        self.snapshot.edit(
            each for each in admitted if self._is_within_quota(each) or isinstance(each, Workload)
        )
        for node in others:
            if isinstance(node, Node):
                self._follow_kubelet(node, node.name in were_unreachable)
        for pod in objects:
            if isinstance(pod, Pod):
                try:
                    self._put_pod(pod)
                except FieldError as error:
                    raise FieldError("", f"{pod.title}: {error}") from None

    def create_pods(self, written: list[Pod], are_copies: bool, checks_quota: bool = True) -> None:
        """A controller's pods, admitted one at a time. Those before a refused one are created."""
        if self.pods_made + len(written) > MAX_PODS_MADE:
            raise InputError(f"the run makes more than the limit of {MAX_PODS_MADE:,} pods")
        admitted: list[Created[Pod]] = []
        made_before = self.pods_made
        try:
            for pod in written:
                if checks_quota:
                    self.recorded_refusals.check(pod, are_copies)
                if pod.spec.node_name:
                    self._store_pods(admitted)  # Its kubelet counts those before it.
                    admitted = []
                    self._send_to_kubelet(pod, are_copies)
                created = self._create(pod, are_copies, checks_quota)
                if self._takes_part(created.object):
                    admitted.append(created)
                self._rewritten[pod.key] = pod
                self.pods_made += 1
        except FieldError:
            self._store_pods(admitted)
            self._take_back_names(written[self.pods_made - made_before :])
            raise
        self._store_pods(admitted)

    def supply_waiting_pods(self) -> None:
        """A template, class or volume may have arrived that their claims need."""
        for waiting in self.snapshot.pending():
            ledger = self.quotas.ledger_for(waiting.namespace)
            pod, claims = with_claims(
                waiting.object, self._admission, self.snapshot.catalog, ledger
            )
            self.snapshot.edit([*claims, pod] if claims else [])
            if pod.key in self._made_by_controllers:
                bind_claims_of(pod, self.snapshot, self._admission, self.notices)

    def delete(self, found: Object) -> None:
        if isinstance(found, Pod):
            self.delete_pods([found])
            self.quotas.forget_refusal(found)
        else:
            self._admission.forget(found)
            self.snapshot.edit(removed=[found])

    def delete_nodes(self, nodes: list[Node]) -> list[Pod]:
        """Returns the pods that went with them."""
        catalog = self.snapshot.catalog
        names = {node.name for node in nodes}
        pods = self.delete_pods(self.pods_on(*names), force=True)
        drivers = filter(None, (catalog.get(CSINode, node.name) for node in nodes))
        slices = (each for each in catalog.all(ResourceSlice) if each.spec.node_name in names)
        self.snapshot.edit(removed=[*nodes, *drivers, *slices])
        return pods

    def delete_pods(self, pods: Iterable[Pod], force: bool = False) -> list[Pod]:
        """Without force, those that outlast their deletion stay Terminating.

        Returns those that the scheduler knew of, less any that were stuck already.
        """
        live = []
        staying = []
        for pod in pods:
            info = self.snapshot.pod(pod.key)
            if info and (force or not self.terminations.outlasts_deletion(pod.key)):
                live.append(info.object)
            elif info and not info.object.terminating:
                staying.append(self.snapshot.as_object(info).as_terminating())
            self.kubelets.rejected.pop(pod.key, None)
            if left_out := self._left_out.pop(pod.key, None):
                self.feed.on_event(Event(left_out, None))
        self.snapshot.edit(staying, removed=live)
        clean_up_after(self.snapshot, live)
        return live + staying

    def finish_terminations(self) -> None:
        pods = self.snapshot.pods
        rows = (row for row in indices(pods.terminating).tolist() if row not in self.snapshot.gone)
        self.delete_pods([pods.infos[row].object for row in rows])

    @cached_property
    def _first_readiness(self) -> tuple[bool, ...]:
        return self.initial.derive(_readiness)

    @property
    def _written(self) -> Mapping[str, Pod]:
        """Each pod as its author wrote it, before admission."""
        return ChainMap(self._rewritten, self.initial.written_pods)

    def _as_written(self, key: str) -> Pod | None:
        return self._rewritten.get(key) or self.initial.written_pods.get(key)

    def _follow_kubelet(self, node: Node, was_unreachable: bool) -> None:
        """What becomes of a node's pods as it goes dark, comes back, or is declared out of service."""
        if was_unreachable or (node.is_not_ready and node.has_taint(OUT_OF_SERVICE_TAINT)):
            self.delete_pods([pod for pod in self.pods_on(node.name) if pod.terminating])
        if was_unreachable != node.is_unreachable:
            snapshot = self.snapshot
            pods = [
                snapshot.as_object(snapshot.pods.by_key[p.key]) for p in self.pods_on(node.name)
            ]
            snapshot.edit(with_readiness(pod, is_ready=was_unreachable) for pod in pods)

    def _send_to_kubelet(self, written: Pod, is_copy: bool) -> None:
        """Before a controller's pod is charged to a quota, as one that fails is not."""
        if refusal := self.refusal_of(written, is_copy):
            raise refusal
        if not self.kubelets.admit(self._create(written, is_copy).object):
            self._made_by_controllers.add(written.key)
            raise KubeletRejection(self.kubelets.rejected[written.key].status.message, written.key)

    def _is_within_quota(self, found: Object) -> bool:
        return not found.namespaced or exists_already(found) or self.quotas.admits(found)

    def _take_back_names(self, refused: list[Pod]) -> None:
        """So that a pod's number does not depend on how often its controller was refused."""
        for pod in reversed(refused):
            stem, _, number = pod.key.rpartition("-")
            if stem in self._numbers and number == f"{self._numbers[stem]:05}":
                self._numbers[stem] -= 1

    def _create(self, found: T, is_copy: bool = False, checks_quota: bool = False) -> Created[T]:
        ledger = self.quotas.ledger_for(found.namespace) if checks_quota else None
        created = create(found, self._admission, self.snapshot.catalog, is_copy, ledger)
        for assumption in reversed(created.assumptions):
            self.notices.assume(assumption, found.key)
        return created

    def _store_pods(self, admitted: list[Created[Pod]]) -> None:
        self.snapshot.edit(each for pod, claims, _ in admitted for each in (*claims, pod))
        for pod, _, _ in admitted:
            self._made_by_controllers.add(pod.key)
            self.kubelets.rejected.pop(pod.key, None)
            bind_claims_of(pod, self.snapshot, self._admission, self.notices)

    def _takes_part(self, pod: Pod) -> bool:
        if not pod.spec.node_name and pod.scheduler not in self.initial.profiles:
            self._left_out[pod.key] = pod
            self.quotas.charge(with_defaults(pod, self._admission))
            self.notices.post_other_scheduler(pod)
            return False
        return True

    def _put_pod(self, written: Pod) -> None:
        snapshot = self.snapshot
        before = self._written.get(written.key)
        current = snapshot.pod(written.key)
        was_stuck = self.terminations.is_stuck(written.key)
        self._rewritten[written.key] = written
        if current and before and not written.finished and is_update(before.spec, written.spec):
            pod = updated(snapshot.as_object(current), before, written)
            pod = keeping_its_selectors(pod, before, snapshot.release)
            snapshot.edit([pod.as_terminating() if was_stuck else pod])
            if was_stuck:
                self.delete_pods([pod])  # It goes if the change took its last finalizer.
            return
        self.delete_pods([written], force=True)
        if written.finished:
            return
        if before and before.observed:
            written = as_new(before, written)
            self._rewritten[written.key] = written
        is_sent = is_new_to_its_node(written) and not self.refusal_of(written)
        if is_sent and not self.kubelets.admit(self.admitted(written)):
            return
        if written.spec.node_name:
            self.node_named(written.spec.node_name, "spec.nodeName")
        if not written.observed and not self.quotas.admits(with_defaults(written, self._admission)):
            return
        if self._takes_part(written):
            pod, claims, _ = self._create(written, checks_quota=not written.observed)
            snapshot.edit([*claims, pod])


def _readiness(initial: InitialState) -> tuple[bool, ...]:
    return tuple(_is_ready_on_a_node(each.object, each) for each in initial.pods.infos)


def _is_ready_on_a_node(pod: Pod, in_the_input: PodInfo | None) -> bool:
    came_pending = in_the_input is not None and not in_the_input.object.spec.node_name
    return not pod.terminating and (came_pending or pod.reports_ready)
