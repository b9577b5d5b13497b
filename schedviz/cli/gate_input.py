"""What `check` and `upgrade` share: their options, and an input that the report can name."""

import re
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

import click

from schedviz.cli.command_input import CommandInput, laid_over
from schedviz.cli.progress import Progress
from schedviz.kube.errors import InputError
from schedviz.words import counted, printable

if TYPE_CHECKING:
    from schedviz.analysis.gate.checks import Cluster, Input
    from schedviz.inputs.bundle import Bundle

_UNITS = {"d": "days", "h": "hours", "m": "minutes", "s": "seconds"}


def _duration(
    context: click.Context, parameter: click.Parameter, text: str | None
) -> timedelta | None:
    if text is None:
        return None
    if not re.fullmatch(r"([0-9]{1,6}[dhms]){1,4}", text):
        raise click.BadParameter("write it as 30m, 24h, 1h30m or 7d.")
    parts = re.findall(r"(\d+)(\w)", text)
    return sum((timedelta(**{_UNITS[unit]: int(number)}) for number, unit in parts), timedelta())


def comma_separated(
    context: click.Context, parameter: click.Parameter, given: tuple[str, ...]
) -> tuple[str, ...]:
    """For an option that may be repeated, or have commas between its values."""
    return tuple(filter(None, (each.strip() for text in given for each in text.split(","))))


max_age_option = click.option(
    "--max-age",
    metavar="AGE",
    callback=_duration,
    help="Refuse a dump older than this, such as 24h.",
)
waive_option = click.option(
    "--waive",
    metavar="CODE",
    multiple=True,
    callback=comma_separated,
    help="Accept the notices of this code. May be repeated.",
)
cluster_name_option = click.option(
    "--cluster-name",
    metavar="NAME",
    help="What to call the cluster.  [default: the dump's file name, or the context]",
)


class GateInput(NamedTuple):
    """An input, with its cluster and its files as a report names them."""

    bundle: "Bundle"
    cluster: "Cluster"
    files: "list[Input]"


def read(
    given: CommandInput, progress: Progress, max_age: timedelta | None, cluster_name: str | None
) -> GateInput:
    """Raises InputError."""
    from schedviz.analysis.gate.checks import Cluster, Input
    from schedviz.inputs.capture_time import capture_time
    from schedviz.inputs.sources.digests import DigestingReader
    from schedviz.kube.objects import Node

    reader = DigestingReader()
    written = given.read_files(given.paths, progress, reader)
    live = given.read_cluster(progress, written)
    bundle = laid_over(live, written)
    captured = capture_time(bundle)
    if max_age is not None:
        _refuse_if_older(captured, max_age)
    files = [entry.origin.file for entry in bundle.entries if isinstance(entry.object, Node)]
    name = printable(cluster_name or (live.name if live else _path_of(files, given.paths)))
    inputs = [Input(printable(file), digest) for file, digest in reader.digests]
    return GateInput(bundle, Cluster(name, captured, len(files)), inputs)


def _path_of(files: list[str], paths: tuple[str, ...]) -> str:
    """The path, as it was typed, that the first of the nodes' files is under."""
    if not files:
        return "of node pools"
    return next((path for path in paths if files[0].startswith(path.rstrip("/"))), files[0])


def _refuse_if_older(captured: datetime | None, max_age: timedelta) -> None:
    if captured is None:
        raise InputError(
            "--max-age needs a dump, and nothing in the input was observed in a cluster"
        )
    age = datetime.now(UTC) - captured
    if age > max_age:
        minutes = int(age.total_seconds() // 60)
        old = counted(age.days, "day") if age.days > 1 else f"{minutes // 60}h{minutes % 60:02}m"
        raise InputError(
            f"the dump is from {captured:%Y-%m-%d %H:%M} UTC, {old} ago, which is older than "
            "--max-age allows. Take a new one with `schedviz snapshot`"
        )
