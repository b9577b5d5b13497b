"""What follows a snapshot's changes, as Kubernetes' informers follow the API server's."""

from schedviz.scheduler.state.changes import Action, Event
from schedviz.scheduler.state.pods import PodInfo


class Observer:
    """Is told of each change to a snapshot as it happens. It may not change the snapshot then."""

    def on_move(self, action: Action, pod: PodInfo, node: int) -> None:
        """A pod came to a node, left one, or gained or lost a nomination, for whatever reason."""

    def on_event(self, event: Event) -> None:
        """An object was created, updated or deleted."""
