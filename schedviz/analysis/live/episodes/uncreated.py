"""The waits of workloads whose pods are not created: refused, queued, or held by a controller."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Any

from schedviz.analysis.live.episodes.changes import Change
from schedviz.analysis.live.episodes.open_episodes import OpenEpisodes
from schedviz.analysis.live.episodes.recorded import Events
from schedviz.analysis.live.episodes.records import Cause, Ending, EndingKind, Wait
from schedviz.analysis.live.episodes.unblocking import ending_of_uncreated, is_kept
from schedviz.analysis.stuck.stops import Quote, Stage
from schedviz.inputs.live.deltas import Moment
from schedviz.simulation.ownership import KINDS, WorkloadId

NAMES = {
    Stage.ADMISSION: "Refused at admission",
    Stage.QUOTA: "Quota",
    Stage.QUEUE: "Suspended or queued",
    Stage.CONTROLLER: "Held by its controller",
}
# A controller that is only busy making pods lacks them too, for a while.
CONTROLLERS_TIME = timedelta(seconds=60)

_MOST_CHANGES = 2000
_SOURCE = re.compile(r"(\w+) (condition|event) of (\w+) (\S+)")


@dataclass
class _Lack:
    since: datetime
    cause: Cause
    wait: Wait | None = None
    last_creation: datetime | None = None


class Uncreated:
    """Turns each list of stuck workloads into waits, and keeps the changes that may end them."""

    def __init__(self, episodes: OpenEpisodes, stored: Iterable[Wait], seen: datetime | None):
        self._episodes = episodes
        self._lacks = {
            wait.episode.workload: _Lack(wait.began_at, wait.span.cause, wait)
            for wait in stored
            if wait.span
        }
        self._last_list = seen
        self._unseen_since: datetime | None = None  # Of a gap since that list.
        self._changes: deque[Change] = deque(maxlen=_MOST_CHANGES)

    def __bool__(self) -> bool:
        return bool(self._lacks)

    def remember(self, change: Change) -> None:
        if is_kept(change, (each.namespace for each in self._lacks)):
            self._changes.append(change)

    def note_creation(self, workload: WorkloadId, time: datetime) -> None:
        if workload in self._lacks:
            self._lacks[workload].last_creation = time

    def note_gap(self, start: datetime | None) -> None:
        self._unseen_since = self._unseen_since or start

    def since(self, time: datetime) -> Iterator[Change]:
        """The changes to workloads, quotas and rules of admission, newest first."""
        return takewhile(lambda each: each.time >= time, reversed(self._changes))

    def update(
        self, stuck: Iterable[Mapping[str, Any]], time: datetime, moment: Moment, events: Events
    ) -> None:
        """`stuck` is the report's, for the moment at `time`."""
        lacking = {workload: (cause, size) for workload, cause, size in _lacking(stuck)}
        for workload in sorted(self._lacks.keys() - lacking.keys()):
            self._end(workload, self._lacks.pop(workload), time)
        for workload, (cause, size) in lacking.items():
            lack = self._lacks.get(workload)
            if lack is None:
                recorded = _recorded_start(workload, cause, moment, events)
                lack = self._lacks[workload] = _Lack(self._start(recorded, time), cause)
            lack.cause = cause
            if lack.wait:
                self._episodes.put_down(lack.wait, cause, time, time, size)
            elif cause.stage is not Stage.CONTROLLER or time - lack.since >= CONTROLLERS_TIME:
                lack.wait = self._episodes.begin(workload, "", lack.since)
                counted_from = lack.since if self._last_list else time
                self._episodes.put_down(lack.wait, cause, counted_from, time, size)
        self._last_list = time
        self._unseen_since = None

    def _start(self, recorded: datetime | None, time: datetime) -> datetime:
        """A record from before the last list, which did not have the workload, is of another wait."""
        if recorded is None:
            return time
        if self._last_list is None:
            return min(recorded, time)
        is_of_this_wait = recorded >= self._last_list - timedelta(seconds=1)
        return min(max(recorded, self._last_list), time) if is_of_this_wait else time

    def _end(self, workload: WorkloadId, lack: _Lack, time: datetime) -> None:
        if lack.wait is None:
            return
        created = lack.last_creation
        ending = ending_of_uncreated(workload, lack.cause, self.since(lack.since), created)
        if ending.kind is EndingKind.UNKNOWN and self._unseen_since:
            text = "It ended while the cluster was not seen, so the change is not known."
            ending = Ending(EndingKind.IN_GAP, text)
            time = self._unseen_since
        known = filter(None, (created, ending.changed_at))
        last = max(known, default=None)
        is_recent = last and self._last_list and last >= self._last_list
        self._episodes.end(lack.wait, last if last and is_recent else time, ending)


def _lacking(stuck: Iterable[Mapping[str, Any]]) -> Iterator[tuple[WorkloadId, Cause, int]]:
    for record in stuck:
        stops = (each for each in record["stops"] if each["stage"] in NAMES and not each["pods"])
        if stop := next(stops, None):
            stage = Stage(stop["stage"])
            quotes = tuple(Quote(each["source"], each["text"]) for each in stop["quotes"])
            namespace, _, name = record["name"].partition("/")
            cause = Cause(NAMES[stage], stage, stop["text"], quotes)
            yield WorkloadId(record["kind"], namespace, name), cause, max(1, stop["count"])


def _recorded_start(
    workload: WorkloadId, cause: Cause, moment: Moment, events: Events
) -> datetime | None:
    """When the cluster first recorded what the cause quotes, or suspended the Job."""
    source = f"Suspended condition of {workload.kind} {workload.name}"
    if cause.stage is not Stage.QUEUE and cause.quotes:
        source = cause.quotes[0].source
    parts = _SOURCE.fullmatch(source)
    if parts is None or parts[3] not in KINDS:
        return None
    name, sort, kind, holder = parts.groups()
    found = moment.get(KINDS[kind], f"{workload.namespace}/{holder}")
    if found is None:
        return None
    if sort == "event":
        return next(
            (each.metadata.creation_timestamp for each in events.about(found, [name])), None
        )
    condition = found.status.condition(name)
    return condition.last_transition_time if condition else None
