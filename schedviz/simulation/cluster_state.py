"""A cluster while a run plays on it."""

from schedviz.inputs.scenario import NodePool
from schedviz.kube.releases.release import Release
from schedviz.scheduler.scheduler import Scheduler
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.autoscalers.cluster_autoscaler.controller import ClusterAutoscaler
from schedviz.simulation.autoscalers.karpenter.controller import Karpenter
from schedviz.simulation.autoscalers.node_pools import PoolAutoscaler
from schedviz.simulation.autoscalers.provisioning import Provisioning
from schedviz.simulation.controllers.budgets import Budgets
from schedviz.simulation.controllers.manager import ControllerManager
from schedviz.simulation.controllers.quotas import QuotaRetries
from schedviz.simulation.controllers.rejected_pods import KubeletRetries
from schedviz.simulation.controllers.workloads.controller import WorkloadController
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.grace_periods import GracePeriods
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.notices import Notices
from schedviz.simulation.store.object_store import ObjectStore


class ClusterState(Forkable):
    """All that a run has: objects, the scheduler and its queue, controllers, and notices.

    `fork()` gives a state that goes its own way from here. Fork only while the scheduler is at rest.
    """

    def __init__(self, initial: InitialState, is_dry_run: bool = False) -> None:
        self.is_dry_run = is_dry_run
        self.snapshot = initial.snapshot()
        self.scheduler = Scheduler(self.snapshot, initial.profiles)
        self.notices = Notices()
        self.store = ObjectStore(initial, self.snapshot, self.notices)
        # With no controllers, a dry run cannot tell what is used.
        self.store.quotas.are_enforced = not is_dry_run
        self.workloads = Workloads(self.store)
        self.grace_periods = GracePeriods(self.store)

        self.controllers = ControllerManager(self.store.feed)
        self.workload_controller = self.controllers.register(
            WorkloadController(self.store, self.workloads)
        )
        self.controllers.register(QuotaRetries(self.store, self.workloads))
        self.controllers.register(KubeletRetries(self.store, self.workloads))
        self.budgets = self.controllers.register(Budgets(self.store, self.workloads))
        self.provisioning = Provisioning()
        self.autoscaler = self.controllers.register(
            PoolAutoscaler(self.store, self.workloads, self.provisioning)
        )
        self.controllers.register(Karpenter(self.store, self.workloads, self.provisioning))
        self.cluster_autoscaler = self.controllers.register(
            ClusterAutoscaler(self.store, self.workloads, self.provisioning)
        )

        self.rescheduled: set[int] = set()  # Rows of pods that left a node to be placed afresh.
        self.moves_before_steps = 0
        self.moves_at_steps: list[int] = []  # How many there were as each step began.

    def add_pool(self, pool: NodePool) -> None:
        """Give one of a Scenario's pools to the autoscaler whose rules it is under. Raises FieldError."""
        is_a_group = self.cluster_autoscaler.settings.has_the_pools
        (self.cluster_autoscaler if is_a_group else self.autoscaler).add_pool(pool)

    @property
    def initial(self) -> InitialState:
        return self.store.initial

    @property
    def release(self) -> Release:
        return self.snapshot.release
