"""`schedviz check`: the gate for CI."""

from datetime import timedelta

import click

from schedviz.cli import gate_input, options
from schedviz.cli.command import Command
from schedviz.cli.command_input import CommandInput, input_options
from schedviz.cli.exits import exiting_on_bad_input
from schedviz.cli.progress import Progress


@click.command(cls=Command)
@options.output_option("markdown", "junit")
@gate_input.max_age_option
@gate_input.waive_option
@gate_input.cluster_name_option
@options.kubernetes_option
@options.feature_gates_option
@options.allow_extender_option
@input_options()
def check(
    given: CommandInput,
    output: str,
    max_age: timedelta | None,
    waive: tuple[str, ...],
    cluster_name: str | None,
    kubernetes: str | None,
    feature_gates: options.Gates,
    allowed: tuple[str, ...],
) -> None:
    """Does this change make the cluster worse? What was already stuck in the dump does not count.

    Exits 0 if not, 1 if so, 2 for unusable input, and 3 if it cannot be sure.
    """
    from schedviz.analysis.commands.check import check_report
    from schedviz.analysis.gate import formats
    from schedviz.cli.gate_output import print_and_exit
    from schedviz.cli.text.gate import gate_blocks
    from schedviz.inputs.release_choice import on_release
    from schedviz.simulation.dry_run import prepare

    with exiting_on_bad_input(), Progress(output == "text") as progress:
        read = gate_input.read(given, progress, max_age, cluster_name)
        initial = prepare(on_release(read.bundle, kubernetes, feature_gates), allowed)
        report = check_report(initial, read, waive, progress.show)
    print_and_exit(report, report.result, output, gate_blocks, formats.FORMATS)
