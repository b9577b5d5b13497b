"""Finds out that a disk is full, and says which."""

import errno
import logging
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress

from django.db import DatabaseError, connection, transaction

from schedviz.storage import errors, reserve, sqlite_files

TEMPORARY = "The disk that holds the server's temporary files is full. Its admin must free some space there."
_ADVICE = "Delete scenarios or clusters that you no longer need, or ask the server's admin for more space."

logger = logging.getLogger(__name__)


class DiskFullError(Exception):
    """Nothing more may be stored. Its text names the disk."""


def require_room() -> None:
    """Raises DiskFullError, so that nothing large takes the room that is kept for deleting."""
    if reserve.is_short():
        raise DiskFullError(_database_disk())


def full_disk_behind(error: BaseException | None) -> str:
    """If a full disk led to this error, sentences that say which and what to do. Else empty text."""
    for each in _chain_of(error):
        if isinstance(each, DiskFullError):
            return str(each)
        if isinstance(each, OSError) and each.errno in (errno.ENOSPC, errno.EDQUOT):
            return TEMPORARY  # Only the database writes anywhere else.
        if errors.is_out_of_space(each) or (errors.is_sqlite_io(each) and reserve.is_short()):
            return _database_disk()
    return ""


def check_disks() -> None:
    """Raises DiskFullError if the database's disk is full, or that of temporary files."""
    require_room()
    if _is_postgresql_full():
        raise DiskFullError(_database_disk())
    if shutil.disk_usage(tempfile.gettempdir()).free < reserve.LEAST_FREE:
        raise DiskFullError(TEMPORARY)


def tend_reserve() -> None:
    """Holds the reserve while there is room for it, and keeps pages working while there is not."""
    if not reserve.is_short():
        reserve.fill()
        return
    reserve.allow_small_writes()
    with suppress(DatabaseError):  # An upload that did not fit leaves SQLite's log at its largest.
        sqlite_files.empty_log()


def reclaim_space() -> None:
    """After a deletion. On SQLite, that also leaves no copy of what was deleted."""
    if connection.vendor == "sqlite":
        try:
            sqlite_files.compact()
        except DatabaseError as error:
            logger.warning("Deleted data may remain in the database's files: %s", error)
    elif _is_postgresql_full():
        _vacuum_postgresql()


def _database_disk() -> str:
    if connection.vendor == "sqlite":
        return f"The disk that holds the server's data folder is full. {_ADVICE}"
    return f"The database server's disk is full. {_ADVICE}"


def _is_postgresql_full() -> bool:
    """No query gives its free space, so this has it write a temporary file of a few hundred KiB."""
    if connection.vendor != "postgresql":
        return False
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL work_mem = '64kB'")
            cursor.execute("SELECT count(*) FROM generate_series(1, 20000)")
    except DatabaseError as error:
        return errors.is_out_of_space(error)
    return False


def _vacuum_postgresql() -> None:
    """A table at a time, since one that was never vacuumed needs room for its visibility map."""
    for table in connection.introspection.table_names():
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute(f"VACUUM {connection.ops.quote_name(table)}")


def _chain_of(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
