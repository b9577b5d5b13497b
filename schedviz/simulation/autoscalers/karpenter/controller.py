"""Karpenter as a controller."""

from schedviz.kube.karpenter import NodePool
from schedviz.simulation.autoscalers.node_autoscaler import NodeAutoscaler
from schedviz.simulation.store.feed import WatchEvent


class Karpenter(NodeAutoscaler):
    """Runs the provisioner while the cluster has a NodePool."""

    _provisioner: NodeAutoscaler | None = None

    def reconcile(self, events: list[WatchEvent]) -> bool:
        if not self._store.snapshot.catalog.of_kind(NodePool.__name__):
            return False
        if self._provisioner is None:
            from schedviz.simulation.autoscalers.karpenter.provisioner import KarpenterProvisioner

            self._provisioner = KarpenterProvisioner(
                self._store, self._workloads, self._provisioning
            )
        return self._provisioner.reconcile(events)
