"""The time between a pod's eviction and its end, in which its replacement is made and tried."""

from schedviz.kube.objects import HOSTNAME_LABEL
from schedviz.kube.pods import Pod
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.kube.taints import CORDON, toleration_for
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.plugins.inter_pod_affinity import terms
from schedviz.scheduler.plugins.volumes.claims import claim_names
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.store.object_store import ObjectStore


class GracePeriods(Forkable):
    """Keeps evicted pods Terminating for one turn of the controllers and the scheduler.

    Most pods hold only what is on their own node, which is closed to other pods. Those go at once,
    since no decision could tell the difference.
    """

    def __init__(self, store: ObjectStore) -> None:
        self._store = store
        self._terminating: list[str] = []
        self._first_new_row = 0
        self.waited: list[Pod] = []  # Made during a grace period, and Pending until its end.

    def begin(self, pods: list[Pod]) -> list[Pod]:
        """For pods whose eviction is granted. Returns them, less any that were stuck already."""
        store = self._store
        snapshot = store.snapshot
        infos = [snapshot.pods.by_key[pod.key] for pod in pods]
        if not any(_bears_on_other_pods(Cycle(each, snapshot)) for each in infos):
            return store.delete_pods(pods)
        evicted = [pod for pod in pods if not store.terminations.is_stuck(pod.key)]
        running = [snapshot.as_object(each) for each in infos if not each.object.terminating]
        snapshot.edit(pod.as_terminating() for pod in running)
        self._terminating += (pod.key for pod in evicted)
        self._first_new_row = len(snapshot.pods)
        return evicted

    def end(self) -> bool:
        """Lets the pods go. False if there were none."""
        if not self._terminating:
            return False
        store = self._store
        pending = store.snapshot.pending()
        self.waited += (each.object for each in pending if each.row >= self._first_new_row)
        # A StatefulSet has by now made another pod of the same name.
        there = filter(None, map(store.pod, self._terminating))
        store.delete_pods([pod for pod in there if pod.terminating])
        self._terminating = []
        return True


def _bears_on_other_pods(cycle: Cycle) -> bool:
    """A pod that tolerates the cordon may want the very room and ports that it still holds."""
    spec = cycle.pod.spec
    may_come_back = toleration_for(CORDON, spec.tolerations) is not None
    return (
        may_come_back
        or bool(spec.resource_claims)
        or _has_an_exclusive_claim(cycle)
        or _counts_for_a_term(cycle)
    )


def _has_an_exclusive_claim(cycle: Cycle) -> bool:
    pod = cycle.pod
    catalog = cycle.snapshot.catalog
    claims = (catalog.get(PersistentVolumeClaim, name, pod.namespace) for name in claim_names(pod))
    return any(claim and "ReadWriteOncePod" in claim.spec.access_modes for claim in claims)


def _counts_for_a_term(cycle: Cycle) -> bool:
    """By hostname a term reaches no other node, but required affinity then ties pods to this one."""
    if not terms.is_involved(cycle):
        return False
    for kind in terms.KINDS:
        for term in (*cycle.pod.template.derive(kind), *terms.terms_selecting(cycle, kind)):
            if term.topology_key != HOSTNAME_LABEL or kind is terms.required_affinity:
                return True
    return False
