"""A cluster while a run plays on it: its snapshot, and all that may change that."""

from schedviz.simulation.budgets import Budgets
from schedviz.simulation.controllers.workloads.manager import ControllerManager
from schedviz.simulation.controllers.workloads.registry import Workloads
from schedviz.simulation.notices.notices import Board
from schedviz.simulation.object_store import ObjectStore
from schedviz.simulation.start import Start


class ClusterState:
    def __init__(self, start: Start, is_rehearsal: bool = False) -> None:
        self.start, self.is_rehearsal = start, is_rehearsal
        self.snapshot, self.board = start.snapshot(), Board()
        self.store = ObjectStore(start, self.snapshot, self.board)
        self.workloads = Workloads(start, self.store)
        self.manager = ControllerManager(self.workloads, self.store)
        self.budgets = Budgets(start, self.store, self.workloads)
        self.rescheduled: set[int] = (
            set()
        )  # Rows of pods that left a node only to be placed afresh.
        self.first_rest = 0  # How many moves there had been before the first step.
        self.lost_zones: set[str | None] = set()  # Where no autoscaler can add a node.
