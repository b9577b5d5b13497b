"""Opens, changes and ends episodes, and remembers which of their records are not yet stored."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from schedviz.analysis.live.episodes.causes import DISAGREEMENT
from schedviz.analysis.live.episodes.records import Cause, Ending, Episode, Span, Wait
from schedviz.analysis.stuck.stops import Quote
from schedviz.simulation.ownership import WorkloadId

Record = Episode | Span | Wait

_TIME_TO_RETRY = timedelta(seconds=15)  # The scheduler words a new cause at its next attempt.
_NO_DIGITS = str.maketrans("", "", "0123456789")


class OpenEpisodes:
    """The episodes that have not ended: at most one for each workload."""

    def __init__(self, stored: Iterable[Wait] = ()) -> None:
        self._episodes = {wait.episode.workload: wait.episode for wait in stored}
        self._unsaved: dict[Record, None] = {}

    def take_unsaved(self) -> list[Record]:
        """What is new or has changed since the last call."""
        unsaved = list(self._unsaved)
        self._unsaved.clear()
        return unsaved

    def begin(self, workload: WorkloadId, pod: str, time: datetime) -> Wait:
        episode = self._episodes.setdefault(workload, Episode(workload, time))
        episode.began_at = min(episode.began_at, time)
        episode.waiting += 1
        episode.pod_count += bool(pod)
        wait = Wait(episode, pod, time)
        self._touch(episode, wait)
        return wait

    def put_down(
        self, wait: Wait, cause: Cause, since: datetime, seen_at: datetime, size: int = 1
    ) -> None:
        """Counts the wait under this cause from `since` on."""
        episode = wait.episode
        span = episode.spans.get(cause.name)
        since = max(since, wait.counted_at or since)
        if span is None:
            span = episode.spans[cause.name] = Span(episode, cause, since, seen_at, wait.pod)
        if span is not wait.span:
            self._leave_span(wait, since)
            wait.span = span
            wait.size = 0
        if size != wait.size:
            span.count(size - wait.size, since)
            wait.size = size
            wait.counted_at = since
            self._touch(span)
        if cause.quotes is not span.offered:
            self._requote(span, cause, seen_at)

    def end(self, wait: Wait, time: datetime, ending: Ending, node: str = "") -> None:
        episode = wait.episode
        wait.ended_at = max(time, wait.counted_at or wait.began_at)
        wait.node = node
        self._leave_span(wait, wait.ended_at)
        episode.waiting -= 1
        # What is learnt after a gap does not come in the order in which it happened.
        if not (episode.last and episode.last.ended_at and episode.last.ended_at > wait.ended_at):
            episode.last = wait
        if not episode.waiting:
            del self._episodes[episode.workload]
        self.amend(wait, ending)

    def amend(self, wait: Wait, ending: Ending) -> None:
        wait.ending = ending
        self._touch(wait.episode, wait)

    def empty(self, spans: Iterable[Span], time: datetime) -> None:
        """Counts their pods out. They stay open until `end_empty_spans`."""
        for span in spans:
            span.count(-span.waiting, time)

    def end_empty_spans(self, time: datetime) -> None:
        for episode in self._episodes.values():
            for span in list(episode.spans.values()):
                self._end_if_empty(span, time)

    def _requote(self, span: Span, cause: Cause, time: datetime) -> None:
        """The first quote is left as it was near the span's start, where its own sentence is from."""
        span.offered = quotes = cause.quotes
        if time - span.seen_at > _TIME_TO_RETRY and cause.name != DISAGREEMENT:
            kept = span.cause.quotes[:1]
            quotes = kept + quotes[1:] if _sorts(kept) == _sorts(quotes[:1]) else quotes
        if quotes and _gist(quotes) != _gist(span.cause.quotes):
            span.cause = span.cause._replace(stage=cause.stage, quotes=quotes)
            self._touch(span)

    def _leave_span(self, wait: Wait, time: datetime) -> None:
        if wait.span:
            wait.span.count(-wait.size, time)
            self._touch(wait.span)
            self._end_if_empty(wait.span, time)

    def _end_if_empty(self, span: Span, time: datetime) -> None:
        if not span.waiting:
            span.ended_at = max(time, span.counted_at or time)
            del span.episode.spans[span.cause.name]
            self._touch(span)

    def _touch(self, *records: Record) -> None:
        self._unsaved.update(dict.fromkeys(records))


def _gist(quotes: tuple[Quote, ...]) -> list[str]:
    return [each.text.translate(_NO_DIGITS) for each in quotes]


def _sorts(quotes: tuple[Quote, ...]) -> list[str]:
    """Their conditions' types, or their Events' reasons."""
    return [each.source.partition(" ")[0] for each in quotes]
