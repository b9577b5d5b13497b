"""`schedviz sweep`."""

import sys
from datetime import UTC, datetime

import click

from schedviz.cli import options
from schedviz.cli.command import Command
from schedviz.cli.command_input import CommandInput, input_options
from schedviz.cli.exits import EXIT_PENDING, exiting_on_bad_input
from schedviz.cli.progress import Progress
from schedviz.cli.what_if import bundle_of, finished_run, print_study

_FILE = click.Path(dir_okay=False, allow_dash=True)


@click.command(cls=Command)
@click.option(
    "--only", type=click.Choice(["zones", "nodes"]), help="Only fail zones, or only drain nodes."
)
@click.option("--fixes", is_flag=True, help="Prove fixes for the worst risks, by running them.")
@click.option(
    "--risk",
    "pattern",
    metavar="ID",
    help="Show these risks alone and in full. ID may have * in it.",
)
@click.option("--baseline", type=_FILE, help="An earlier sweep's JSON. Its risks are not new.")
@click.option(
    "--accept",
    type=_FILE,
    multiple=True,
    help="A YAML list of accepted risks, as `-o accept` writes. May be repeated.",
)
@options.output_option("accept")
@options.kubernetes_option
@options.feature_gates_option
@options.allow_extender_option
@input_options()
def sweep(
    given: CommandInput,
    only: str | None,
    fixes: bool,
    pattern: str | None,
    baseline: str | None,
    accept: tuple[str, ...],
    output: str,
    kubernetes: str | None,
    feature_gates: options.Gates,
    allowed: tuple[str, ...],
) -> None:
    """Fail each zone and drain each node, one at a time, and report the risks by root cause.

    Exits 0 if nothing breaks, 1 if something does, and 2 for unusable input. With --baseline or
    --accept, it exits 1 only for a new risk.
    """
    from schedviz.analysis.commands.sweep import (
        SweepOptions,
        accepted_in,
        baseline_in,
        sweep_report,
    )
    from schedviz.analysis.studies.risks.accepted import as_accepted
    from schedviz.cli.text import risks as text
    from schedviz.inputs.sources.files import sources_at

    today = datetime.now(UTC).date()
    with exiting_on_bad_input(), Progress() as progress:
        earlier = baseline_in(sources_at([baseline]), baseline) if baseline else None
        accepted = [entry for path in accept for entry in accepted_in(sources_at([path]), path)]
        asked = SweepOptions(only, fixes, pattern, earlier, accepted if accept else None)
        run = finished_run(bundle_of(given, progress, kubernetes, feature_gates), allowed)
        found, chosen = sweep_report(run, asked, today, progress.show)
    if output == "accept":
        click.echo("".join(as_accepted(chosen, today)), nl=False)
        return
    print_study(found, run, output, text.in_full(chosen) if pattern else text.sweep(found, fixes))
    sys.exit(EXIT_PENDING if found.get("new", found["broken"]) else 0)
