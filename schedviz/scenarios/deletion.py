"""Deleting a scenario or a cluster, from the rows, this process's memory and SQLite's files."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from django.db import DatabaseError, connection, transaction
from django.db.models import Model, QuerySet

from schedviz.clusters import cache
from schedviz.clusters.catalogs import delete_unused_catalogs
from schedviz.clusters.models import Cluster
from schedviz.scenarios import signals
from schedviz.scenarios.kept_baselines import keep_baselines, unneeded_baselines
from schedviz.scenarios.models import Revision, Scenario

logger = logging.getLogger(__name__)

# A rewrite makes every writer wait, and must end well before a worker's heartbeat is missed.
_MOST_BYTES_REWRITTEN = 2**30


class StillNeededError(Exception):
    """Nothing was deleted, since something that would stay rests on it. Its text says what to do."""

    def __init__(self, text: str, needed_by: Sequence[Model]) -> None:
        super().__init__(text)
        self.needed_by = needed_by


class Deletion(NamedTuple):
    """The scenarios and clusters that must be deleted together."""

    scenarios: list[Scenario]
    clusters: list[Cluster]


def deletion_of(cluster: Cluster) -> Deletion:
    """What goes with a cluster: every scenario on it, since a history is kept whole or not at all."""
    found = _with_own_clusters(Scenario.objects.filter(revisions__cluster=cluster))
    return Deletion(
        found.scenarios, [cluster, *(each for each in found.clusters if each != cluster)]
    )


@transaction.atomic
def delete_cluster(cluster: Cluster) -> None:
    _delete(deletion_of(cluster))
    transaction.on_commit(leave_no_copy)


@transaction.atomic
def delete_scenario(scenario: Scenario, scrub: bool = True) -> None:
    """Its clusters go with it, unless another scenario uses them. Raises StillNeededError."""
    keep_baselines(scenario)
    _delete(_with_own_clusters(Scenario.objects.filter(pk=scenario.pk)))
    _delete(_with_own_clusters(unneeded_baselines(scenario.team)))
    if scrub:
        transaction.on_commit(leave_no_copy)


def _with_own_clusters(scenarios: QuerySet[Scenario]) -> Deletion:
    used_elsewhere = Revision.objects.exclude(scenario__in=scenarios).values("cluster")
    clusters = Cluster.objects.filter(revisions__scenario__in=scenarios).exclude(
        pk__in=used_elsewhere
    )
    return Deletion(
        list(scenarios.distinct().order_by("created_at")),
        list(clusters.distinct().order_by("created_at")),
    )


def _delete(deletion: Deletion) -> None:
    signals.deleting.send(Scenario, scenarios=deletion.scenarios)
    for each in (*deletion.scenarios, *deletion.clusters):
        type(each)._default_manager.filter(pk=each.pk).delete()
    delete_unused_catalogs()


def leave_no_copy() -> None:
    cache.clear()
    if connection.vendor == "sqlite":
        try:
            _scrub_sqlite()
        except DatabaseError as error:  # Such as a disk with no room for the rewrite.
            logger.warning("Deleted data may remain in the database's files: %s", error)


def _scrub_sqlite() -> None:
    """`secure_delete` zeroes the rows, but not the copies left when SQLite moved them earlier."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        try:
            if cursor.fetchone()[0] <= _MOST_BYTES_REWRITTEN:
                cursor.execute("VACUUM")
        finally:
            is_held, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if is_held:
        raise DatabaseError("a reader still holds the write-ahead log")
