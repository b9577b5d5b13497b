"""`schedviz upgrade`."""

import re
from datetime import timedelta
from functools import partial

import click

from schedviz.cli import gate_input, options
from schedviz.cli.command import Command
from schedviz.cli.command_input import CommandInput, input_options
from schedviz.cli.exits import exiting_on_bad_input
from schedviz.cli.progress import Progress


def _amount(
    context: click.Context, parameter: click.Parameter, text: str | None
) -> int | str | None:
    if text is None:
        return None
    if not re.fullmatch(r"[0-9]{1,6}%?", text):
        raise click.BadParameter("give a number of nodes, or a percentage such as 25%.")
    return text if text.endswith("%") else int(text)


@click.command(cls=Command)
@click.option("--to", metavar="VERSION", default="", help="The new release.  [default: the next]")
@click.option(
    "--group",
    "groups",
    metavar="NAME",
    multiple=True,
    callback=gate_input.comma_separated,
    help="Roll only this node group. May be repeated, in order.",
)
@click.option(
    "--preset",
    metavar="NAME",
    default="",
    help="Roll as EKS, EKSMinimal, GKE, AKS or kubectl does.  [default: each group's cloud]",
)
@click.option("--max-surge", metavar="N", callback=_amount, help="Extra nodes, as 2 or 25%.")
@click.option(
    "--max-unavailable",
    metavar="N",
    callback=_amount,
    help="Nodes that are drained before their replacements come, as 2 or 25%.",
)
@click.option("--instance-type", metavar="TYPE", default="", help="The type of the new nodes.")
@click.option("--force", is_flag=True, help="Roll with the force flag of kubectl or the cloud.")
@click.option(
    "--trials",
    type=click.IntRange(0, 1000),
    metavar="N",
    help="Play at most this many extra rolls, to prove fixes and find the least surge.  "
    "[default: by the cluster's size]",
)
@click.option("--all", "shows_all", is_flag=True, help="Show every blocker, workload and rule.")
@options.output_option("markdown", "junit", "scenario")
@gate_input.max_age_option
@gate_input.waive_option
@gate_input.cluster_name_option
@click.option(
    "--kubernetes",
    metavar="VERSION",
    help="The release before the upgrade.  [default: the input's]",
)
@options.feature_gates_option
@options.allow_extender_option
@input_options()
def upgrade(
    given: CommandInput,
    to: str,
    groups: tuple[str, ...],
    preset: str,
    max_surge: int | str | None,
    max_unavailable: int | str | None,
    instance_type: str,
    force: bool,
    trials: int | None,
    shows_all: bool,
    output: str,
    max_age: timedelta | None,
    waive: tuple[str, ...],
    cluster_name: str | None,
    kubernetes: str | None,
    feature_gates: options.Gates,
    allowed: tuple[str, ...],
) -> None:
    """Rehearse the next Kubernetes upgrade: each node group's roll, and the new scheduler.

    Exits 0 if it goes through, 1 if not, 2 for unusable input, and 3 if it cannot be sure.
    """
    from schedviz.analysis.studies.upgrade import formats
    from schedviz.analysis.studies.upgrade.options import UpgradeOptions
    from schedviz.analysis.studies.upgrade.plan import UpgradePlan
    from schedviz.analysis.studies.upgrade.report import upgrade_report
    from schedviz.analysis.studies.upgrade.report.scenarios import planned
    from schedviz.cli.gate_output import print_and_exit
    from schedviz.cli.text.upgrade import upgrade_blocks
    from schedviz.inputs.release_choice import on_release
    from schedviz.inputs.writing.yaml_writer import as_yaml
    from schedviz.simulation.dry_run import prepare

    chosen = UpgradeOptions(
        to, groups, preset, max_surge, max_unavailable, instance_type, force, waive, trials
    )
    with exiting_on_bad_input(), Progress() as progress:
        bundle, cluster, files = gate_input.read(given, progress, max_age, cluster_name)
        plan = UpgradePlan(prepare(on_release(bundle, kubernetes, feature_gates), allowed), chosen)
        if output == "scenario":
            scenario = planned(plan)
            progress.stop()
            click.echo(as_yaml(scenario), nl=False)
            return
        report = upgrade_report(plan, cluster, files, progress.show)
    as_text = partial(upgrade_blocks, shows_all=shows_all)
    print_and_exit(report, report["result"], output, as_text, formats.FORMATS)
