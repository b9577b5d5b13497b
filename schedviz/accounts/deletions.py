"""Deletes a team's rows while others may be writing to them.

A deletion locks all that it will take. A write that comes too late for that fails, and the team's
count of deletions tells such a failure from a fault.
"""

import time
from collections.abc import Callable
from typing import Any, TypeVar
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, connection, transaction
from django.db.models import CASCADE, F, QuerySet
from django.db.models.deletion import get_candidate_relations_to_delete

from schedviz.accounts.models import Team
from schedviz.storage import errors, sqlite_files
from schedviz.storage.disks import full_disk_behind

T = TypeVar("T")

_MOST_SECONDS = 30
_PAUSE_SECONDS = 0.05


def run_deletion(team_id: UUID, delete: Callable[[], T]) -> T:
    """Calls `delete` in a transaction, which starts again whenever it meets another's locks.

    So it never takes part in a deadlock, and nobody need lock in any order for its sake.
    """
    try:
        return _keep_trying(team_id, delete)
    except DatabaseError as error:
        if connection.vendor != "sqlite" or not full_disk_behind(error):
            raise
    with sqlite_files.sparing_room():
        return _keep_trying(team_id, delete)


def count_deletion(team_id: UUID) -> None:
    """Call this inside a transaction. It also locks the team, so its deletions take turns."""
    Team.objects.filter(pk=team_id).update(deletion_count=F("deletion_count") + 1)


def delete_rows(rows: QuerySet[Any]) -> None:
    """Call this inside `run_deletion`."""
    lock_with_dependents(rows)
    rows.delete()


def lock_with_dependents(rows: QuerySet[Any]) -> None:
    """Locks rows and all that would go with them, so that no new row can refer to any of those."""
    relations: list[Any] = list(get_candidate_relations_to_delete(rows.model._meta))
    if not relations or not connection.features.has_select_for_update:
        return
    if not list(rows.select_for_update(of=["self"]).values_list("pk")):
        return
    for each in relations:
        if each.on_delete is CASCADE:
            dependents = each.related_model._base_manager.filter(**{f"{each.field.name}__in": rows})
            lock_with_dependents(dependents)


def has_deleted_since(team: Team) -> bool:
    """Whether anything of the team's was deleted after this instance was read."""
    return not Team.objects.filter(pk=team.pk, deletion_count=team.deletion_count).exists()


def lost_a_race(error: Exception, team: Team) -> bool:
    """Whether work that began by reading `team` failed only for what others did meanwhile."""
    # `save` raises that very class, with no driver's error behind it, if its row has gone.
    was_not_saved = type(error) is DatabaseError and not error.__cause__
    missed_a_row = isinstance(error, ObjectDoesNotExist) or errors.breaks_foreign_key(error)
    return errors.gave_way(error) or ((missed_a_row or was_not_saved) and has_deleted_since(team))


def _keep_trying(team_id: UUID, delete: Callable[[], T]) -> T:
    deadline = time.monotonic() + _MOST_SECONDS
    while True:
        try:
            with transaction.atomic():
                count_deletion(team_id)
                _wait_little_for_locks()
                return delete()
        except DatabaseError as error:
            if not errors.gave_way(error) or time.monotonic() > deadline:
                raise
        time.sleep(_PAUSE_SECONDS)


def _wait_little_for_locks() -> None:
    """Far less than the second after which PostgreSQL looks for a deadlock, and picks its victim."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL lock_timeout = '50ms'")
