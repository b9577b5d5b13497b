"""The reserve: a file beside SQLite's database that holds room for when the disk is full.

SQLite must write to its log even to delete. So without this, a full disk would stay full.
With any other database, nothing here has an effect.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from django.db import connection

from schedviz.allowance import MIB

LEAST_FREE = MIB

_SMALLEST = 8 * MIB
_LARGEST = 128 * MIB  # Deleting a cluster of 150,000 pods takes about 50.
_FOR_SMALL_WRITES = 2 * MIB  # Such as sessions, and why a run failed. The rest is for deleting.


def is_short() -> bool:
    """Whether the disk is full: it has no room beyond the reserve, whether or not that is held."""
    database = _database_file()
    if not database:
        return False
    room = shutil.disk_usage(database.parent).free + _size_of(_reserve_of(database))
    return room < _wanted(database) + LEAST_FREE


def fill() -> None:
    """Makes the file, or gives it the size that the database now calls for."""
    database = _database_file()
    if not database:
        return
    wanted = _wanted(database)
    _cut(database, wanted)
    with suppress(OSError), _reserve_of(database).open("ab") as file:
        while file.tell() < wanted:
            file.write(os.urandom(MIB))  # Zeros take no room on a file system that compresses.


def allow_small_writes() -> None:
    """Frees a part of it, if the disk is full."""
    database = _database_file()
    if database and is_short():
        _cut(database, _wanted(database) - _FOR_SMALL_WRITES)


def release() -> None:
    database = _database_file()
    if database:
        _cut(database, 0)


def _database_file() -> Path | None:
    path = Path(connection.settings_dict["NAME"])
    return path if connection.vendor == "sqlite" and path.is_file() else None


def _reserve_of(database: Path) -> Path:
    return database.with_name(f"{database.name}-reserve")


def _wanted(database: Path) -> int:
    """A deletion may write each page of the database to the log once."""
    size = _size_of(database) // MIB * MIB
    return min(max(size, _SMALLEST), _LARGEST)


def _size_of(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _cut(database: Path, size: int) -> None:
    path = _reserve_of(database)
    if _size_of(path) > size:
        os.truncate(path, size)
