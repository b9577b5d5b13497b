"""`schedviz capacity` and `diff`."""

import gc
import json
import sys
from itertools import chain
from typing import TYPE_CHECKING, Any

import click

from schedviz.cli import options
from schedviz.cli.command import Command
from schedviz.cli.command_input import CommandInput, input_options, is_dump, laid_over
from schedviz.cli.exits import EXIT_PENDING, exiting_on_bad_input
from schedviz.cli.progress import Progress
from schedviz.cli.text import what_if as text_what_if
from schedviz.cli.text.layout import Blocks
from schedviz.cli.text.notices import release_lines
from schedviz.cli.text.printing import echo_blocks
from schedviz.garbage_collector import loading_for_good

if TYPE_CHECKING:
    from schedviz.inputs.bundle import Bundle
    from schedviz.simulation.finished_run import FinishedRun


@click.command(cls=Command)
@click.option("--pod", metavar="NS/NAME", help="Count the copies of this pod that fit.")
@click.option("--workload", metavar="KIND/NS/NAME", help="Count the further replicas that fit.")
@click.option(
    "--like", metavar="NODE", help="Count the nodes like this one that pending pods need."
)
@options.output_option()
@options.kubernetes_option
@options.feature_gates_option
@options.allow_extender_option
@input_options()
def capacity(
    given: CommandInput,
    pod: str | None,
    workload: str | None,
    like: str | None,
    output: str,
    kubernetes: str | None,
    feature_gates: options.Gates,
    allowed: tuple[str, ...],
) -> None:
    """How many copies of a pod fit, and what stops the next; or how many nodes are needed."""
    from schedviz.analysis.commands.capacity import capacity_report

    if sum(map(bool, (pod, workload, like))) != 1:
        raise click.UsageError("Give one of --pod, --workload and --like.")
    with exiting_on_bad_input(), Progress() as progress:
        run = finished_run(bundle_of(given, progress, kubernetes, feature_gates), allowed)
        found = capacity_report(run, pod, workload, like, given.default_namespace)
    as_text = text_what_if.nodes_needed if like else text_what_if.copies
    print_study(found, run, output, as_text(found))


@click.command(cls=Command)
@click.option(
    "--before", metavar="PATH", multiple=True, help="For the first run only. May be repeated."
)
@click.option(
    "--after", metavar="PATH", multiple=True, help="For the second run only. May be repeated."
)
@options.output_option()
@options.kubernetes_option
@options.feature_gates_option
@click.option("--before-kubernetes", metavar="VERSION", help="The first run's release.")
@click.option("--after-kubernetes", metavar="VERSION", help="The second run's release.")
@options.gates_option("--before-feature-gates", "Feature gates for the first run only.")
@options.gates_option("--after-feature-gates", "Feature gates for the second run only.")
@options.allow_extender_option
@input_options(needs_input=False)
def diff(
    given: CommandInput,
    before: tuple[str, ...],
    after: tuple[str, ...],
    output: str,
    kubernetes: str | None,
    feature_gates: options.Gates,
    before_kubernetes: str | None,
    after_kubernetes: str | None,
    before_feature_gates: options.Gates,
    after_feature_gates: options.Gates,
    allowed: tuple[str, ...],
) -> None:
    """Compare two runs.

    \b
      schedviz diff monday.json friday.json            Two whole inputs.
      schedviz diff dump.json --after drain.yaml       A change to an input.
      schedviz diff dump.json --after-kubernetes 1.36  One input on two releases.
      schedviz diff --live drain.yaml                  A change to the cluster.
      schedviz diff --live monday.json                 A dump, and the cluster now.

    Exits 0 if they end alike, 1 if they differ, and 2 for unusable input.
    """
    import msgspec

    from schedviz.analysis.commands.diff import ReleaseOptions, diff_report

    shared = ReleaseOptions(kubernetes, feature_gates)
    first = ReleaseOptions(before_kubernetes, before_feature_gates)
    second = ReleaseOptions(after_kubernetes, after_feature_gates)
    with exiting_on_bad_input(), Progress() as progress:
        old, new = _sides(given, before, after, any((*first, *second)), progress)
        found = diff_report(old, new, shared, first, second, allowed)
    _print(msgspec.to_builtins(found), output, text_what_if.comparison(found))
    sys.exit(EXIT_PENDING if found.differs else 0)


def _sides(
    given: CommandInput,
    before: tuple[str, ...],
    after: tuple[str, ...],
    differs_in_release: bool,
    progress: Progress,
) -> tuple["Bundle", "Bundle"]:
    """The inputs of the two runs."""
    shared = given.paths
    if not (before or after or differs_in_release):
        if len(shared) == 1 and given.live is not False:
            return _against_the_cluster(given, progress)
        if len(shared) != 2:
            raise click.UsageError(
                "Give two paths, or shared paths with --before, --after or --after-kubernetes."
            )
        shared, before, after = (), shared[:1], shared[1:]
    if given.live is False and not shared and not (before and after):
        raise click.UsageError(
            "Give a PATH that both runs share, --live, or both --before and --after."
        )
    files, old, new = (given.read_files(each, progress) for each in (shared, before, after))
    common = laid_over(given.read_cluster(progress, files, old, new), files)
    return common.revised_by(old) if before else common, common.revised_by(new) if after else common


def _against_the_cluster(given: CommandInput, progress: Progress) -> tuple["Bundle", "Bundle"]:
    """A dump is the cluster's past, and any other file is a change to it."""
    files = given.read_files(given.paths, progress)
    cluster = given.read_cluster(progress)
    assert cluster
    return (
        (files, cluster.bundle) if is_dump(files) else (cluster.bundle, laid_over(cluster, files))
    )


def bundle_of(
    given: CommandInput, progress: Progress, kubernetes: str | None, feature_gates: options.Gates
) -> "Bundle":
    from schedviz.inputs.release_choice import on_release

    with loading_for_good():
        return on_release(given.read(progress), kubernetes, feature_gates)


def finished_run(bundle: "Bundle", allowed: tuple[str, ...]) -> "FinishedRun":
    from schedviz.simulation.dry_run import prepare
    from schedviz.simulation.finished_run import FinishedRun

    run = FinishedRun.of(prepare(bundle, allowed))
    gc.freeze()  # It lasts until the end, so the collector need not walk it after each fork.
    return run


def print_study(found: dict[str, Any], run: "FinishedRun", output: str, as_text: Blocks) -> None:
    """With the release that it was played on."""
    choice = run.ended.initial.choice
    blocks = chain(as_text, [release_lines(choice.as_played())])
    _print(found | choice.as_fields(), output, blocks)


def _print(found: Any, output: str, as_text: Blocks) -> None:
    if output == "json":
        click.echo(json.dumps(found))
    else:
        echo_blocks(as_text)
