"""The tracker that stores a live cluster's latest overview, its stuck workloads and its samples."""

import gc
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from msgspec.structs import replace

from schedviz.analysis.live.overview import OVERVIEW_FORMAT, Overview, overview_of
from schedviz.analysis.live.overview.findings import Findings, findings_of
from schedviz.analysis.live.overview.occupancy import NODES_FORMAT, MappedNodes, Occupancy
from schedviz.analysis.live.overview.signs import is_sign_of_a_stop
from schedviz.analysis.live.state import LiveState
from schedviz.analysis.report.footnotes import FOOTNOTES
from schedviz.clusters.catalogs import catalog_of, with_catalog
from schedviz.inputs.live.deltas import Delta, Difference
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.pods import Pod
from schedviz.live.models import LatestOverview, LiveCluster
from schedviz.live.overview.allowance import Allowance
from schedviz.live.overview.samples import SampleWriter
from schedviz.live.overview.stuck_workloads import Sighting, write_stuck
from schedviz.live.tracker import Tracker
from schedviz.simulation.dry_run import prepare
from schedviz.simulation.initial_state import InitialState

SHARE_OF_A_CORE = 0.17  # For whole runs. With the counts and the writing, that makes a fifth.
# Time alone makes a pod's deletion overdue, and the team's catalog may have changed.
_LONGEST_BETWEEN_RUNS = timedelta(minutes=1)
# After a longer break, nobody can say when a workload that is newly stuck became so.
_LONGEST_UNSEEN = timedelta(minutes=1)
_FAILED = "schedviz failed on this moment, and the follower's log says how"


class OverviewTracker(Tracker):
    """Counts and the map follow each delta. What is stuck takes a whole run, so that is rationed."""

    def __init__(self, live: LiveCluster, state: LiveState) -> None:
        super().__init__(live, state)
        self._occupancy = Occupancy(state.moment)
        self._samples = SampleWriter(live)
        self._allowance = Allowance(SHARE_OF_A_CORE)
        self._has_changed = True  # Since the last run, in a way that could change what is stuck.
        self._is_urgent = False  # One of those changes was a sign of a new stop.
        checks = LatestOverview.objects.filter(live=live).values_list("checked_at", flat=True)
        self._checked_at: datetime | None = checks.first()
        self._time = state.moment.time
        self._overview: Overview | None = None
        self._sightings: list[Sighting] = []  # Yet to be saved.
        self._saved: Overview | None = None
        self._saved_nodes: MappedNodes | None = None

    def after(self, delta: Delta, old: ClusterObject | None) -> None:
        self._occupancy.follow(old, delta.object)
        self._sample(delta.time)
        if not (self._is_calm() and _is_well(old) and _is_well(delta.object)):
            self._has_changed = True
            self._is_urgent = self._is_urgent or is_sign_of_a_stop(old, delta.object)

    def relisted(self, differences: list[Difference], after_gap: bool) -> None:
        """Each dump gets a run, since a CronJob's history has no other moments."""
        self._occupancy = Occupancy(self.state.moment)
        self._has_changed = True
        self._is_urgent = True
        self.tick(self.state.moment.time)

    def tick(self, now: datetime) -> None:
        findings = self.state.findings
        try:
            if findings is None or (self._is_due(findings, now) and self._can_afford_a_run()):
                self._run(now)
        finally:  # The counts and the map go on, even if the engine fails on this moment.
            self._look(now)

    def save(self) -> None:
        self._samples.save()
        for sighting in self._sightings:
            write_stuck(self.live, sighting)
        self._sightings = []
        if self._overview:
            self._write(self._overview)

    def _sample(self, time: datetime) -> None:
        self._samples.add(time, len(self._occupancy.pending), self._occupancy.node_count)

    def _is_calm(self) -> bool:
        findings = self.state.findings
        return bool(findings and not findings.stuck and not self._occupancy.pending)

    def _is_due(self, findings: Findings, now: datetime) -> bool:
        return self._has_changed or now - findings.time >= _LONGEST_BETWEEN_RUNS

    def _can_afford_a_run(self) -> bool:
        return self._allowance.has_some() if self._is_urgent else self._allowance.has_spare()

    def _run(self, now: datetime) -> None:
        def start() -> InitialState:
            bundle = replace(self.state.moment.bundle(), captured_at=now)
            bundle = with_catalog(bundle, catalog_of(self.live.team))
            return prepare(bundle, settings.ALLOWED_EXTENDERS)

        self._has_changed = False
        self._is_urgent = False
        self.state.findings = Findings(now, problem=_FAILED)
        with self._allowance.spending():
            self.state.findings = findings_of(now, start)
            gc.collect(1)  # Or several runs' states pile up, each being full of cycles.

    def _look(self, now: datetime) -> None:
        assert self.state.findings
        overview = overview_of(now, self.state.moment, self._occupancy, self.state.findings)
        last = self._overview
        if not last or (overview.stuck, overview.problem) != (last.stuck, last.problem):
            is_exact = self._checked_at is not None and now - self._checked_at <= _LONGEST_UNSEEN
            self._sightings.append(Sighting(now, overview.stuck, is_exact, not overview.problem))
        if not self._has_changed:
            self._checked_at = now
        self._overview = overview
        self._time = now
        self._sample(now)

    def _write(self, overview: Overview) -> None:
        nodes = self._occupancy.nodes()
        fields: dict[str, Any] = {
            "position": self.state.moment.position,
            "time": self._time,
            "checked_at": self._checked_at,
        }
        if overview != self._saved or nodes is not self._saved_nodes:
            fields |= {
                "nodes": len(nodes.nodes),
                "running": overview.placed,
                "pending": overview.pending,
                "problem": overview.problem,
                "has_notices": any(each["code"] not in FOOTNOTES for each in overview.notices),
                "content": OVERVIEW_FORMAT.pack(overview),
            }
        if nodes is not self._saved_nodes:
            fields["mapped_nodes"] = NODES_FORMAT.pack(nodes)
        if not LatestOverview.objects.filter(live=self.live).update(**fields):
            LatestOverview.objects.create(live=self.live, **fields)
        self._saved = overview
        self._saved_nodes = nodes


def _is_well(found: ClusterObject | None) -> bool:
    """Whether it is a pod that runs and is ready."""
    if not isinstance(found, Pod):
        return False
    return bool(found.spec.node_name) and found.reports_ready and not found.terminating
