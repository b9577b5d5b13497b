"""Reads part of a history again, for what a check needs to know of the minutes before a decision."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Max, Min

from schedviz.analysis.live.agreement.decisions import RealDecision, decision_in
from schedviz.analysis.live.agreement.journal import Journal, Point
from schedviz.inputs.live.deltas import Moment
from schedviz.live import history
from schedviz.live.models import LiveCluster


class Replay(NamedTuple):
    """The moment at which a replay has arrived, and what it met on the way."""

    moment: Moment
    journal: Journal
    decisions: dict[int, RealDecision]  # By position.

    @classmethod
    def of(cls, live: LiveCluster, since: datetime, up_to: int) -> "Replay":
        """It starts no earlier than the last dump. Raises NoSuchMoment."""
        assert live.starts_at
        dumps = live.keyframes.filter(is_dump=True, position__lte=up_to)
        dumped = dumps.aggregate(last=Max("position", default=0))["last"]
        first = max(dumped, history.position_at(live, max(since, live.starts_at)))
        moment = history.moment_after(live, min(first, up_to))
        replay = cls(moment, Journal(Point(moment.position, moment.time)), {})
        replay.go_on(live, up_to)
        return replay

    def go_on(self, live: LiveCluster, up_to: int) -> None:
        """It stops short of the next dump."""
        dumps = live.keyframes.filter(is_dump=True, position__gt=self.moment.position)
        up_to = min(up_to, dumps.aggregate(next=Min("position", default=up_to + 1))["next"] - 1)
        for position, delta in history.deltas_between(live, self.moment.position, up_to):
            old = self.moment.apply(delta)
            self.journal.add(position, delta, old)
            if decision := decision_in(old, delta.object, position, delta.time):
                self.decisions[position] = decision
