"""The base of what works something out from a history, as the follower reads it."""

from datetime import datetime

from schedviz.analysis.live.state import LiveState
from schedviz.inputs.live.deltas import Delta, Difference
from schedviz.kube.kinds import ClusterObject
from schedviz.live.models import Gap, LiveCluster


class Tracker:
    """Hears of each position of one history, once and in order. List it in `follower.TRACKERS`.

    It is made again after a restart or a failed `save`, from its rows and the state at the saved
    position. Before the first dump that state is empty, at position 0.
    """

    def __init__(self, live: LiveCluster, state: LiveState) -> None:
        self.live = live  # Read again before each round.
        self.state = state  # Another one after `relisted`.

    def before(self, delta: Delta) -> None:
        """The state does not have it yet."""

    def after(self, delta: Delta, old: ClusterObject | None) -> None:
        """`old` is what it replaced or deleted."""

    def gap(self, gap: Gap) -> None:
        """Before the deltas or the dump that end it. It may start before deltas already heard of."""

    def relisted(self, differences: list[Difference], after_gap: bool) -> None:
        """The state is now a dump's. When each difference came about is not known.

        For the first dump, every object is a difference, and `after_gap` is false.
        """

    def tick(self, now: datetime) -> None:
        """About once a second, for slow work. The state holds up to `now`, in the history's time."""

    def save(self) -> None:
        """Write rows here alone. It is in the transaction that moves the cursor."""
