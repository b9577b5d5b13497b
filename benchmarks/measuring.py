"""What the benchmarks share: a fresh process for each figure, and targets."""

import resource
import subprocess
import sys
from collections.abc import Callable, Container, Iterable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple, TypeVar

import click

from schedviz.cli.exits import EXIT_PENDING

T = TypeVar("T")

TRIES = 3  # A short time is measured so often, and the median taken.


class Target(NamedTuple):
    name: str
    measured: float
    bound: float
    is_floor: bool = False

    @property
    def is_met(self) -> bool:
        return self.measured >= self.bound if self.is_floor else self.measured <= self.bound

    def __str__(self) -> str:
        bound = f"at {'least' if self.is_floor else 'most'} {self.bound:g}"
        return f"{self.name:64}{self.measured:8.2f}  {bound:14}{'met' if self.is_met else 'MISSED'}"


def print_all(targets: Iterable[Target]) -> bool:
    """Each as soon as it is measured. True if all are met."""
    all_met = True
    for each in targets:
        click.echo(each)
        all_met &= each.is_met
    return all_met


def in_new_process(measure: Callable[..., T], *arguments: object) -> T:
    """So that no figure gains from another's caches, or pays for its garbage."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(measure, *arguments).result()


def seconds_of_schedviz(
    *arguments: str | Path,
    source: Path | None = None,
    exits: Container[int] = (0, EXIT_PENDING),
    says: str = "",
) -> float:
    """The command's CPU time from start to exit. `source` is a folder with another version's package.

    It must exit with one of `exits`, and with `says` in what it writes to standard error.
    """
    before = _seconds_of_children()
    command = [sys.executable, "-m", "schedviz", *arguments]
    done = subprocess.run(
        command, cwd=source, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    has_crashed = "Traceback" in done.stderr  # Python then exits with 1 too.
    if has_crashed or done.returncode not in exits or says not in done.stderr:
        raise click.ClickException(f"schedviz exited with {done.returncode}. {done.stderr}")
    return _seconds_of_children() - before


def _seconds_of_children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def peak_mebibytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
