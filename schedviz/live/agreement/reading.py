"""Reads how far schedviz has agreed with a live cluster's scheduler."""

from collections import defaultdict
from datetime import datetime
from functools import cached_property

from django.db.models import QuerySet

from schedviz.analysis.live.agreement.alternatives import Suggestion, suggestion_for
from schedviz.analysis.live.agreement.causes import likely_cause
from schedviz.analysis.live.agreement.results import Kind, Tally
from schedviz.live.models import Disagreement, LiveCluster, OpenChecks


class Agreement:
    """The checks of the hours that a span of time touches."""

    def __init__(
        self, live: LiveCluster, since: datetime | None = None, until: datetime | None = None
    ) -> None:
        self._live = live
        periods = live.agreement_periods.order_by("start", "pk")
        periods = periods.filter(end__gt=since) if since else periods
        self._periods = list(periods.filter(start__lte=until) if until else periods)
        self.total = Tally()
        self.by_hour: dict[datetime, Tally] = defaultdict(Tally)
        self._by_configuration: dict[str, Tally] = defaultdict(Tally)
        for period in self._periods:
            tally = period.tally
            self.total.add(tally)
            self.by_hour[period.start].add(tally)
            self._by_configuration[period.configuration].add(tally)

    @property
    def has_configuration(self) -> bool:
        """Whether the scheduler's was given, by the last of these hours."""
        return bool(self._periods and self._periods[-1].configuration)

    @property
    def since_reconfigured(self) -> Tally | None:
        """The checks under the last configuration, if there were others before."""
        has_others = len(self._by_configuration) > 1
        return self._by_configuration[self._periods[-1].configuration] if has_others else None

    @property
    def suggestion(self) -> Suggestion | None:
        return self._suggestions[self._periods[-1].configuration] if self._periods else None

    @property
    def still_open(self) -> int:
        """How many decisions are being checked now."""
        checks = OpenChecks.objects.filter(live=self._live).first()
        return len(checks.positions) if checks else 0

    def disagreements(self) -> QuerySet[Disagreement]:
        """The newest first."""
        rows = self._live.disagreements.order_by("-time", "-position")
        if not self._periods:
            return rows.none()
        return rows.filter(time__gte=self._periods[0].start, time__lt=self._periods[-1].end)

    def cause_of(self, row: Disagreement) -> str:
        return likely_cause(row.cause, row.explained_by, self._suggestions.get(row.configuration))

    @cached_property
    def _suggestions(self) -> dict[str, Suggestion | None]:
        """Hours with no disagreement are left out, as the scheduler may have been changed since."""
        tallies = {key: Tally() for key in self._by_configuration}
        for period in self._periods:
            if (tally := period.tally).disagreed(Kind.BINDING):
                tallies[period.configuration].add(tally)
        return {key: suggestion_for(tally) for key, tally in tallies.items()}
