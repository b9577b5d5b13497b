"""`schedviz consolidate`."""

import click

from schedviz.cli import options
from schedviz.cli.command import Command
from schedviz.cli.command_input import CommandInput, input_options
from schedviz.cli.exits import exiting_on_bad_input
from schedviz.cli.progress import Progress
from schedviz.cli.what_if import bundle_of, finished_run, print_study


@click.command(cls=Command)
@click.option("--all", "shows_all", is_flag=True, help="Show every node, blocker and fix in full.")
@click.option(
    "--trials",
    type=click.IntRange(0, 1000),
    metavar="N",
    help="Try at most this many fixes.  [default: 30, or fewer on a large cluster]",
)
@click.option(
    "--spot-to-spot", is_flag=True, help="Karpenter's SpotToSpotConsolidation feature gate is on."
)
@options.output_option()
@options.kubernetes_option
@options.feature_gates_option
@options.allow_extender_option
@input_options()
def consolidate(
    given: CommandInput,
    shows_all: bool,
    trials: int | None,
    spot_to_spot: bool,
    output: str,
    kubernetes: str | None,
    feature_gates: options.Gates,
    allowed: tuple[str, ...],
) -> None:
    """Say which nodes could go, what that saves, and what holds the rest, each with a tried fix.

    It changes no cluster. Exits 2 for unusable input, and otherwise 0.
    """
    from schedviz.analysis.studies.consolidation.report import consolidation_report
    from schedviz.analysis.studies.consolidation.study import ConsolidationStudy
    from schedviz.cli.text.could_go import could_go

    with exiting_on_bad_input(), Progress() as progress:
        run = finished_run(bundle_of(given, progress, kubernetes, feature_gates), allowed)
        progress.show("Consolidating")
        study = ConsolidationStudy(run, spot_to_spot, trials)
        study.try_fixes(lambda done: progress.show("Trying fixes", done))
        found = consolidation_report(study)
    print_study(found, run, output, could_go(found, shows_all))
