"""Makes SQLite's files smaller, and clears them of what was deleted."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import DatabaseError, connection

from schedviz.storage import reserve

# A rewrite makes every writer wait, and must end well before a worker's heartbeat is missed.
_MOST_BYTES_REWRITTEN = 2**30
_PAGES_AT_A_TIME = 256  # What moving them writes to the log must fit in the reserve.
_INCREMENTAL = 2  # As `PRAGMA auto_vacuum` says it.


def make_shrinkable() -> None:
    """Has a database keep track of its pages, so that it can shrink with no room for a rewrite."""
    if connection.vendor == "sqlite" and _pragma("auto_vacuum") != _INCREMENTAL:
        with suppress(DatabaseError):  # The next start, or the next deletion, tries again.
            _rewrite()


def compact() -> None:
    """`secure_delete` zeroes the rows, but not the copies left when SQLite moved them earlier."""
    try:
        if reserve.is_short():
            _drop_free_pages()
        _rewrite()
    finally:
        _drop_free_pages()
        empty_log()


def empty_log() -> None:
    is_held = _pragma("wal_checkpoint(TRUNCATE)")
    if is_held:
        raise DatabaseError("a reader still holds the write-ahead log")


@contextmanager
def sparing_room() -> Iterator[None]:
    """For a deletion on a full disk. Zeroing the rows would take as much room in the log as they do."""
    reserve.release()
    _pragma("secure_delete = FAST")
    try:
        yield
    finally:
        _pragma("secure_delete = ON")


def _rewrite() -> None:
    if _pragma("page_count") * _pragma("page_size") <= _MOST_BYTES_REWRITTEN:
        _run("PRAGMA auto_vacuum = INCREMENTAL; VACUUM")


def _drop_free_pages() -> None:
    while _pragma("auto_vacuum") == _INCREMENTAL and _pragma("freelist_count"):
        _pragma("wal_checkpoint(TRUNCATE)")
        _run(f"PRAGMA incremental_vacuum({_PAGES_AT_A_TIME})")


def _pragma(text: str) -> int:
    with connection.cursor() as cursor:
        value: int = cursor.execute(f"PRAGMA {text}").fetchone()[0]
    return value


def _run(script: str) -> None:
    """As a script, since `execute` would stop `incremental_vacuum` after its first page."""
    with connection.cursor() as cursor, connection.wrap_database_errors:
        cursor.executescript(script)
