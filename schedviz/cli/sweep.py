"""`schedviz sweep`."""

import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Any

import click

from schedviz.cli import options
from schedviz.cli.command import Command
from schedviz.cli.command_input import CommandInput, input_options
from schedviz.cli.exits import EXIT_PENDING, exiting_on_bad_input
from schedviz.cli.progress import Progress
from schedviz.cli.what_if import bundle_of, finished_run, print_study
from schedviz.kube.errors import InputError, quoted

if TYPE_CHECKING:
    from schedviz.analysis.studies.sweep import Sweep
    from schedviz.inputs.sources.files import Source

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
    from schedviz.analysis.studies.risk_fixes import RiskFixer, worth_proving
    from schedviz.analysis.studies.risks.accepted import as_accepted, read_accepted
    from schedviz.analysis.studies.risks.baseline import Baseline
    from schedviz.analysis.studies.risks.standing import compared, is_open
    from schedviz.analysis.studies.sweep import Sweep, ranked
    from schedviz.cli.text import risks as text

    today = datetime.now(UTC).date()
    with exiting_on_bad_input(), Progress() as progress:
        earlier = Baseline.read(_one_file(baseline)) if baseline else None
        accepted = [entry for path in accept for entry in read_accepted(_one_file(path))]
        run = finished_run(bundle_of(given, progress, kubernetes, feature_gates), allowed)
        study = Sweep(run)
        found = ranked(_findings(study, only, progress), study.notices)
        if baseline or accept:
            found = compared(found, earlier, accepted, today)
        chosen = _matching(found, pattern) if pattern else list(filter(is_open, found["risks"]))
        fixer = RiskFixer(run, study)
        to_prove = worth_proving(chosen) if fixes else []
        for number, risk in enumerate(to_prove):
            progress.show(f"Proving a fix for {risk['id']}", number, len(to_prove))
            risk["fix"] = fixer.fix_for(risk)
    if output == "accept":
        click.echo("".join(as_accepted(chosen, today)), nl=False)
        return
    print_study(found, run, output, text.in_full(chosen) if pattern else text.sweep(found, fixes))
    sys.exit(EXIT_PENDING if found.get("new", found["broken"]) else 0)


def _findings(study: "Sweep", only: str | None, progress: Progress) -> Iterator[dict[str, Any]]:
    left_out = {"zones": "drain", "nodes": "fail", None: ""}[only]
    trials = [trial for trial in study.trials if trial.action != left_out]
    for number, trial in enumerate(trials):
        progress.show(f"Trying: {trial.action} {trial.target}", number, len(trials))
        yield study.attempt(trial)


def _matching(found: dict[str, Any], pattern: str) -> list[dict[str, Any]]:
    from schedviz.kube.apiserver.decoding import did_you_mean

    if chosen := [each for each in found["risks"] if fnmatchcase(each["id"], pattern)]:
        return chosen
    hint = did_you_mean(pattern, [each["id"] for each in found["risks"]])
    raise InputError(f"no risk has the id {quoted(pattern)}{hint}")


def _one_file(path: str) -> "Source":
    from schedviz.inputs.sources.files import Source, sources_at

    texts = [Source(each.name, "".join(each.pieces())) for each in sources_at([path])]
    if len(texts) != 1:
        raise InputError(f"{path} is an archive of {len(texts):,} files, where one file is needed")
    return texts[0]
