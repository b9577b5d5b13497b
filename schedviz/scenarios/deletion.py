"""Deleting a scenario or a cluster, from the rows, this process's memory and SQLite's files."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import Model, QuerySet

from schedviz.accounts.deletions import delete_rows, lock_with_dependents, run_deletion
from schedviz.clusters import cache
from schedviz.clusters.catalogs import delete_unused_catalogs
from schedviz.clusters.models import Cluster
from schedviz.scenarios import signals
from schedviz.scenarios.kept_baselines import keep_baselines, unneeded_baselines
from schedviz.scenarios.models import Revision, Scenario
from schedviz.storage.disks import reclaim_space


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


def delete_cluster(cluster: Cluster, agreed: Collection[Scenario] | None = None) -> None:
    """With its scenarios. Raises StillNeededError, also for one that is not among those `agreed`."""

    def delete() -> None:
        deletion = deletion_of(cluster)
        added = [each for each in deletion.scenarios if agreed is not None and each not in agreed]
        if added:
            raise StillNeededError("A scenario has just been added, which would go with it.", added)
        _delete(deletion)

    run_deletion(cluster.team_id, delete)
    transaction.on_commit(leave_no_copy)


def delete_scenario(
    scenario: Scenario, scrub: bool = True, only_if: Callable[[], bool] = lambda: True
) -> bool:
    """Its clusters go with it, unless another scenario uses them. Raises StillNeededError.

    `only_if` is asked once nothing more can come to need the scenario, and its answer is returned.
    """
    doomed = Scenario.objects.filter(pk=scenario.pk)

    def delete() -> bool:
        lock_with_dependents(doomed)
        if not only_if():
            return False
        keep_baselines(scenario)
        _delete(_with_own_clusters(doomed))
        _delete(_with_own_clusters(unneeded_baselines(scenario.team)))
        return True

    is_deleted = run_deletion(scenario.team_id, delete)
    if scrub:
        transaction.on_commit(leave_no_copy)
    return is_deleted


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
    scenarios = Scenario.objects.filter(pk__in=[each.pk for each in deletion.scenarios])
    # Before the signal, so that what its receivers see still holds.
    lock_with_dependents(scenarios)
    signals.deleting.send(Scenario, scenarios=deletion.scenarios)
    for each in deletion.scenarios:
        Scenario.objects.filter(pk=each.pk).delete()
    delete_rows(Cluster.objects.filter(pk__in=[each.pk for each in deletion.clusters]))
    delete_unused_catalogs()


def leave_no_copy() -> None:
    cache.clear()
    reclaim_space()
