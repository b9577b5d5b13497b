"""What `check` and `upgrade` share: their options, and an input that the report can name."""

import re
from datetime import timedelta
from typing import TYPE_CHECKING

import click

from schedviz.cli.command_input import CommandInput, laid_over
from schedviz.cli.progress import Progress

if TYPE_CHECKING:
    from schedviz.analysis.commands.check import GateInput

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


def read(
    given: CommandInput, progress: Progress, max_age: timedelta | None, cluster_name: str | None
) -> "GateInput":
    """Raises InputError."""
    from schedviz.analysis.commands.check import GateInput
    from schedviz.inputs.sources.digests import DigestingReader

    reader = DigestingReader()
    written = given.read_files(given.paths, progress, reader)
    live = given.read_cluster(progress, written)
    name = cluster_name or (live.name if live else None)
    return GateInput.of(laid_over(live, written), given.paths, reader.digests, name, max_age)
