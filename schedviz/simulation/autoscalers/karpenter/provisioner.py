"""Karpenter's provisioner in a run: judges the Pending pods in batches, and launches nodes for them."""

from collections.abc import Iterator

from msgspec.structs import replace

from schedviz.kube.daemons import is_daemon
from schedviz.kube.karpenter import NodePool
from schedviz.kube.meta import Object
from schedviz.kube.node_classes import NODE_CLASS_KINDS
from schedviz.kube.objects import Node
from schedviz.kube.pools import pool_of
from schedviz.kube.workloads import DaemonSet
from schedviz.scheduler.state.pods import PodInfo
from schedviz.simulation.autoscalers.karpenter.installation import is_down
from schedviz.simulation.autoscalers.karpenter.nodes.existing import deleting
from schedviz.simulation.autoscalers.karpenter.nodes.in_flight import as_started, is_overdue
from schedviz.simulation.autoscalers.karpenter.pool_choice import explained
from schedviz.simulation.autoscalers.karpenter.pools.claims import NewNodeClaim
from schedviz.simulation.autoscalers.karpenter.pools.launching import launch
from schedviz.simulation.autoscalers.karpenter.refusals import refusal_of
from schedviz.simulation.autoscalers.karpenter.scheduling.solver import Results, solve
from schedviz.simulation.autoscalers.karpenter.scheduling.view import ClusterView, provisionable
from schedviz.simulation.autoscalers.node_autoscaler import NodeAutoscaler
from schedviz.simulation.autoscalers.provisioning import Provisioning
from schedviz.simulation.autoscalers.records import Batch, Launcher, Nomination, Refusal, Wait
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.store.companions import Companions
from schedviz.simulation.store.feed import WatchEvent
from schedviz.simulation.store.object_store import ObjectStore

_SHAPE_NEW_NODES: tuple[type[Object], ...] = (NodePool, DaemonSet, *NODE_CLASS_KINDS.values())


class KarpenterProvisioner(NodeAutoscaler):
    """Launches nodes from the cluster's NodePools. It never binds a pod: that is for the scheduler.

    Where the two disagree, the real one may launch for ever. This one stops once a node stays empty.
    """

    def __init__(
        self, store: ObjectStore, workloads: Workloads, provisioning: Provisioning
    ) -> None:
        super().__init__(store, workloads, provisioning)
        self._last: Batch | None = None
        self._has_looked = False
        self._in_vain: dict[int, str] = {}  # By a pod's row, the node that it did not move to.

    def reconcile(self, events: list[WatchEvent]) -> bool:
        store = self._store
        if self._has_looked and not events:
            return False
        self._has_looked = True
        if any(isinstance(each.object, _SHAPE_NEW_NODES) for each in events):
            self._in_vain.clear()
        waiting = tuple(pod.key for pod in provisionable(store))
        if not waiting and not deleting(store.snapshot).any():
            self._last = None
            return False
        if is_down(store):
            refusal = Refusal(waiting, (), "none of its own pods is ready")
            self._record(Batch(store.step, Launcher.KARPENTER, (), waiting, (refusal,)))
            return False
        return self._provision()

    def _provision(self) -> bool:
        view = ClusterView(self._store, self._workloads)
        pods = [*view.pending(), *view.leaving()]
        self._note_launches_in_vain(pods)
        results = solve(view, pods)
        arriving = list(self._arriving(view, results))
        batch = self._batch(view, results)
        self._record(batch)
        for node in arriving:
            self._let_arrive(node, view, results)
        return bool(batch.launched or arriving)

    def _record(self, batch: Batch) -> None:
        """Unless it says nothing, or only what the last one said."""
        is_repeat = self._last is not None and batch == replace(self._last, step=batch.step)
        if not is_repeat and (batch.launched or batch.unplaced or batch.nominated):
            self._provisioning.record(batch)
        self._last = batch

    def _batch(self, view: ClusterView, results: Results) -> Batch:
        """Launches its nodes. A pod whose node is being deleted is not Pending, so is never unplaced."""
        pending = {pod.row for pod in view.pending()}
        failures = [
            each._replace(pods=pods)
            for each in results.failures
            if (pods := [pod for pod in each.pods if pod.row in pending])
        ]
        refusals = tuple(map(refusal_of, [*failures, *view.ignored()]))
        unplaced = tuple(key for each in refusals for key in each.pods)
        nominated = (*_waiting(view, results, pending), *self._given_up(results))
        worthwhile = [each for each in results.claims if not self._is_in_vain(each)]
        launched = explained(launch(self._store, worthwhile), worthwhile, view, results)
        return Batch(self._store.step, Launcher.KARPENTER, launched, unplaced, refusals, nominated)

    def _arriving(self, view: ClusterView, results: Results) -> Iterator[Node]:
        """The nodes that pods wait for, but for those that are overdue."""
        for name in results.nominations:
            place = view.snapshot.nodes.index[name]
            node = view.snapshot.nodes.objects[place]
            waited_for = view.nodes.claims[name] if view.nodes.in_flight[place] else node
            is_awaited = not view.nodes.initialized[place]
            if is_awaited and not is_overdue(self._store.initial, waited_for):
                yield as_started(node)

    def _let_arrive(self, node: Node, view: ClusterView, results: Results) -> None:
        store = self._store
        if node.name in store.snapshot.nodes.index:
            store.put([node])
        else:
            pool = view.pools.get(pool_of(node))
            Companions(store, pool.like if pool else "").add(store, [node])
        waiting = frozenset(pod.key for pod in results.nominations[node.name])
        store.notices.post_about(
            "NodeInFlight",
            "Already asked for by Karpenter, and so taken to arrive and not launched again: ",
            node.name,
            ".",
            lambda pod: pod.key in waiting,
        )

    def _given_up(self, results: Results) -> Iterator[Nomination]:
        for claim in filter(self._is_in_vain, results.claims):
            keys = tuple(pod.key for pod in claim.pods)
            yield Nomination(self._in_vain[claim.pods[0].row], keys, Wait.IN_VAIN)

    def _is_in_vain(self, claim: NewNodeClaim) -> bool:
        return all(pod.row in self._in_vain for pod in claim.pods)

    def _note_launches_in_vain(self, batch: list[PodInfo]) -> None:
        """So each batch that launches is followed by a binding, or by fewer pods to launch for."""
        rows = {pod.key: pod.row for pod in batch}
        for each in self._last.launched if self._last else ():
            if all(key in rows for key in each.pods) and self._is_unused(each.node):
                self._in_vain |= {rows[key]: each.node for key in each.pods}

    def _is_unused(self, node: str) -> bool:
        pods = self._store.pods_on(node) if node in self._store.snapshot.nodes.index else []
        return all(is_daemon(pod) or pod.is_mirror for pod in pods)


def _waiting(view: ClusterView, results: Results, pending: set[int]) -> Iterator[Nomination]:
    for name, pods in results.nominations.items():
        node = view.snapshot.nodes.index[name]
        reason = Wait.DISAGREES if view.nodes.initialized[node] else Wait.STARTING
        reason = Wait.IN_FLIGHT if view.nodes.in_flight[node] else reason
        if keys := tuple(pod.key for pod in pods if pod.row in pending):
            yield Nomination(name, keys, reason)
