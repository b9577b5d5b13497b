"""Everything that an installation has stored, unpacked so that it can be searched."""

import sqlite3
from collections import defaultdict
from contextlib import closing

import psycopg
import zstandard

from tests.system.planted import markers_in

ZSTANDARD_FRAME = b"\x28\xb5\x2f\xfd"


def stored_in(folder):
    """Each file of the data folder, the temporary folder and the log, and each stored block."""
    found = {}
    for path in filter(lambda each: each.is_file(), folder.rglob("*")):
        found[path.name] = path.read_bytes()
        if path.suffix == ".sqlite3":
            found |= unpacked_tables(path)
    return found


def unpacked_tables(path):
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
        return _unpacked(database, "select name from sqlite_master where type = 'table'")


def stored_in_postgres(url):
    with psycopg.connect(url) as database:
        return _unpacked(database, "select tablename from pg_tables where schemaname = 'public'")


def _unpacked(database, list_tables):
    tables = defaultdict(bytearray)
    for (table,) in database.execute(list_tables).fetchall():
        for row in database.execute(f'select * from "{table}"'):
            for cell in row:
                if isinstance(cell, bytes) and cell:
                    assert cell[1:5] == ZSTANDARD_FRAME, f"{table} has a block that is not searched"
                    cell = zstandard.decompress(cell[1:])
                tables[table] += cell if isinstance(cell, bytes) else str(cell).encode()
    return {table: bytes(content) for table, content in tables.items()}


def leaks(places):
    return {place: found for place, content in places.items() if (found := markers_in(content))}
