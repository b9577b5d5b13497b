"""Turns the recorder's records into rows, and the open ones back."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec
from django.db import models

from schedviz.analysis.live.episodes import records
from schedviz.analysis.live.episodes.open_episodes import Record
from schedviz.analysis.live.episodes.steps import pod_seconds
from schedviz.analysis.stuck.stops import Quote, Stage
from schedviz.live.models import Episode, EpisodeCause, EpisodePod, LiveCluster
from schedviz.simulation.ownership import WorkloadId
from schedviz.words import printable

R = TypeVar("R", records.Episode, records.Span, records.Wait)

_ROWS_AT_ONCE = 500


def store(live: LiveCluster, unsaved: Sequence[Record]) -> None:
    episodes = [each for each in unsaved if isinstance(each, records.Episode)]
    _write(Episode, episodes, lambda each: _episode_row(live, each))
    _write(EpisodeCause, [each for each in unsaved if isinstance(each, records.Span)], _cause_row)
    _write(EpisodePod, [each for each in unsaved if isinstance(each, records.Wait)], _pod_row)


def open_waits(live: LiveCluster) -> list[records.Wait]:
    """With their episodes, and those episodes' open spans."""
    rows = live.episodes.open()
    episodes = {
        row.pk: records.Episode(
            WorkloadId(row.workload_kind, row.namespace, row.name),
            row.began_at,
            row.pod_count,
            id=row.pk,
        )
        for row in rows
    }
    for cause in EpisodeCause.objects.filter(episode__in=rows, ended_at=None):
        episode = episodes[cause.episode_id]
        episode.spans[cause.cause] = _span(episode, cause)
    waits = []
    for row in EpisodePod.objects.filter(episode__in=rows, ended_at=None):
        episode = episodes[row.episode_id]
        episode.waiting += 1
        wait = records.Wait(episode, row.name, row.began_at, id=row.pk)
        if not row.name:
            wait.span = next(each for each in episode.spans.values() if not each.pod)
            wait.size = wait.span.waiting
        waits.append(wait)
    return waits


def _write(model: Any, changed: list[R], as_row: Callable[[R], models.Model]) -> None:
    new = [each for each in changed if each.id is None]
    known = [as_row(each) for each in changed if each.id is not None]
    fields = [each.name for each in model._meta.concrete_fields if not each.primary_key]
    # An upsert, as `bulk_update` builds a CASE for each field, and takes twenty times as long.
    model.objects.bulk_create(
        known, _ROWS_AT_ONCE, update_conflicts=True, update_fields=fields, unique_fields=["id"]
    )
    created = model.objects.bulk_create(map(as_row, new), _ROWS_AT_ONCE)
    for record, row in zip(new, created, strict=True):
        record.id = row.pk


def _episode_row(live: LiveCluster, episode: records.Episode) -> Episode:
    workload = episode.workload
    return Episode(
        id=episode.id,
        live_id=live.pk,
        workload_kind=printable(workload.kind),
        namespace=printable(workload.namespace),
        name=printable(workload.name),
        pod_count=episode.pod_count,
        began_at=episode.began_at,
        **_ending_columns(None if episode.waiting else episode.last),
    )


def _cause_row(span: records.Span) -> EpisodeCause:
    assert span.episode.id
    cause = span.cause
    quotes = [Quote(printable(each.source), printable(each.text)) for each in cause.quotes]
    return EpisodeCause(
        id=span.id,
        episode_id=span.episode.id,
        cause=printable(cause.name),
        stage=cause.stage,
        text=printable(cause.text),
        quotes=msgspec.to_builtins(quotes),
        pod=printable(span.pod),
        seen_at=span.seen_at,
        began_at=span.began_at,
        ended_at=span.ended_at,
        waiting=span.waiting,
        most=span.most,
        steps=span.steps,
        pod_seconds=pod_seconds(span.steps, span.began_at, span.ended_at or span.began_at),
    )


def _pod_row(wait: records.Wait) -> EpisodePod:
    assert wait.episode.id
    return EpisodePod(
        id=wait.id,
        episode_id=wait.episode.id,
        name=printable(wait.pod),
        node=printable(wait.node),
        began_at=wait.began_at,
        **_ending_columns(wait),
    )


def _ending_columns(wait: records.Wait | None) -> dict[str, Any]:
    if wait is None or wait.ending is None:
        return {}
    return {
        "ended_at": wait.ended_at,
        "ending": wait.ending.kind,
        "ending_text": printable(wait.ending.text),
        "changed": printable(wait.ending.changed),
        "changed_at": wait.ending.changed_at,
    }


def _span(episode: records.Episode, row: EpisodeCause) -> records.Span:
    quotes = msgspec.convert(row.quotes, tuple[Quote, ...])
    return records.Span(
        episode,
        records.Cause(row.cause, Stage(row.stage), row.text, quotes),
        row.began_at,
        row.seen_at,
        row.pod,
        waiting=row.waiting,
        most=row.most,
        steps=[(time, change) for time, change in row.steps],
        id=row.pk,
    )
