"""What a program and its database use: CPU time, memory and stored bytes."""

import sqlite3
from collections import Counter
from contextlib import closing, suppress
from datetime import UTC, datetime
from typing import NamedTuple

import psutil
import psycopg

from benchmarks.server import Server

_SQLITE_BYTES = (
    "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name) GROUP BY 1"
)
_POSTGRES_BYTES = "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables"


class Keyframe(NamedTuple):
    time: datetime
    size: int


class Program:
    """A process with all its descendants."""

    def __init__(self, pid: int) -> None:
        self._root = psutil.Process(pid)
        self.peak_bytes = 0
        self.peak_by_process: Counter[str] = Counter()

    def cpu_seconds(self) -> Counter[str]:
        """By process. One that has ended counts for its parent."""
        seconds: Counter[str] = Counter()
        for process in self._processes():
            with suppress(psutil.NoSuchProcess):
                used = process.cpu_times()
                own_and_ended = (used.user, used.system, used.children_user, used.children_system)
                seconds[_role_of(process)] += sum(own_and_ended)  # type: ignore[assignment]
        return seconds

    def sample_memory(self) -> None:
        """Programs and libraries that the processes share count once, as in a container's limit."""
        resident: Counter[str] = Counter()
        for process in self._processes():
            with suppress(psutil.NoSuchProcess):
                memory = process.memory_info()
                resident[_role_of(process)] += memory.rss - memory.shared
                resident["shared"] = max(resident["shared"], memory.shared)
        self.peak_bytes = max(self.peak_bytes, resident.total())
        self.peak_by_process |= resident

    def _processes(self) -> list[psutil.Process]:
        return [self._root, *self._root.children(recursive=True)]


def _role_of(process: psutil.Process) -> str:
    command = " ".join(process.cmdline())
    roles = {"follow": "follower", " serve ": "web", " watch ": "watcher"}
    return next((role for word, role in roles.items() if word in command), "worker")


def table_bytes(server: Server) -> Counter[str]:
    """The whole pages of each table and its indexes. Pages that are free for reuse do not count."""
    if not server.postgres:
        with closing(sqlite3.connect(server.folder / "db.sqlite3")) as sqlite:
            return Counter(dict(sqlite.execute(_SQLITE_BYTES)))
    with psycopg.connect(server.postgres, autocommit=True) as postgres:
        postgres.execute("VACUUM FULL")
        return Counter(dict(postgres.execute(_POSTGRES_BYTES).fetchall()))


def keyframes(server: Server) -> list[Keyframe]:
    """Oldest first."""
    query = "SELECT cast(time AS text), size FROM live_keyframe ORDER BY position"
    if server.postgres:
        with psycopg.connect(server.postgres, options="-c timezone=UTC") as postgres:
            rows = postgres.execute(query).fetchall()
    else:
        with closing(sqlite3.connect(server.folder / "db.sqlite3")) as sqlite:
            rows = sqlite.execute(query).fetchall()
    return [Keyframe(datetime.fromisoformat(time).replace(tzinfo=UTC), size) for time, size in rows]
