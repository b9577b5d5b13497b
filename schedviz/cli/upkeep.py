"""`schedviz backup` and `schedviz prune`."""

import os
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import click

from schedviz.words import counted


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the data folder's database to a new FILE. The server may be running."""
    import sqlite3

    from schedviz.cli.installation import set_up

    with set_up():  # And no migration, since a backup comes before an upgrade.
        from django.db import connection

    if connection.vendor != "sqlite":
        raise click.UsageError("DATABASE_URL names a database server. Back it up with pg_dump.")
    database = Path(connection.settings_dict["NAME"])
    if not database.exists():
        raise click.UsageError(f"there is no database at {database}. Check SCHEDVIZ_DATA_DIR.")
    if file.exists():
        raise click.BadParameter(f"{file} exists already.", param_hint="FILE")
    try:
        # It gets its name only when it is whole, and only its owner may ever read it.
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder) / file.name
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(database, timeout=30)) as source:
                source.execute("VACUUM INTO ?", [str(draft)])
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.rename(file)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise click.ClickException(f"{file} could not be written: {cause}.") from None
    click.echo(f"Saved {database} as {file}.")


@click.command()
@click.option(
    "--older-than",
    "days",
    type=click.IntRange(0, 36_500),
    required=True,
    metavar="DAYS",
    help="Delete what ended more than this many days ago.",
)
@click.option("--scenarios", is_flag=True, help="Also delete old scenarios, and their clusters.")
@click.option("--dry-run", is_flag=True, help="Count, and delete nothing.")
def prune(days: int, scenarios: bool, dry_run: bool) -> None:
    """Delete every team's old runs, except those that a review or a share link needs."""
    from schedviz.cli.installation import prepare

    prepare()
    from schedviz.scenarios.deletion import leave_no_copy
    from schedviz.site import pruning

    before = datetime.now(UTC) - timedelta(days=days)
    if dry_run:
        runs = pruning.old_runs(before).count()
        whole = pruning.old_scenarios(before).count() if scenarios else 0
    else:
        runs = pruning.prune_runs(before)
        whole = pruning.prune_scenarios(before) if scenarios else 0
        if runs or whole:
            leave_no_copy()
    also = f", and {counted(whole, 'whole scenario')}" if scenarios else ""
    click.echo(f"{'Would delete' if dry_run else 'Deleted'} {counted(runs, 'old run')}{also}.")
