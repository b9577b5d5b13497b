"""What `sweep` works out."""

from collections.abc import Iterable, Iterator
from datetime import date
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from schedviz.analysis.report.json_report import ShowProgress
from schedviz.analysis.studies.risk_fixes import RiskFixer, worth_proving
from schedviz.analysis.studies.risks.accepted import Acceptance, read_accepted
from schedviz.analysis.studies.risks.baseline import Baseline
from schedviz.analysis.studies.risks.report import Risk
from schedviz.analysis.studies.risks.standing import compared, is_open
from schedviz.analysis.studies.sweep import Sweep, ranked
from schedviz.inputs.sources.files import Source
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import InputError, quoted
from schedviz.simulation.finished_run import FinishedRun

ACTIONS = {"zones": "fail", "nodes": "drain"}  # What `only` may be, and the trials that it keeps.


class SweepOptions(NamedTuple):
    """What to try, what to compare with, and for which risks to prove fixes."""

    only: str | None
    fixes: bool
    pattern: str | None
    baseline: Baseline | None
    accepted: list[Acceptance] | None  # An empty list still makes each risk new.


def sweep_report(
    run: FinishedRun,
    options: SweepOptions,
    today: date,
    progress: ShowProgress = lambda doing, done, total: None,
) -> tuple[dict[str, Any], list[Risk]]:
    """The report, and those of its risks that match the pattern or else are open."""
    study = Sweep(run)
    found = ranked(_findings(study, options.only, progress), study.notices)
    if options.baseline or options.accepted is not None:
        found = compared(found, options.baseline, options.accepted or [], today)
    risks = found["risks"]
    chosen = _matching(risks, options.pattern) if options.pattern else list(filter(is_open, risks))
    fixer = RiskFixer(run, study)
    to_prove = worth_proving(chosen) if options.fixes else []
    for number, risk in enumerate(to_prove):
        progress(f"Proving a fix for {risk['id']}", number, len(to_prove))
        risk["fix"] = fixer.fix_for(risk)
    return found, chosen


def baseline_in(sources: Iterable[Source], name: str) -> Baseline:
    """Raises InputError."""
    return Baseline.read(_one_file(sources, name))


def accepted_in(sources: Iterable[Source], name: str) -> list[Acceptance]:
    """Raises InputError."""
    return read_accepted(_one_file(sources, name))


def _one_file(sources: Iterable[Source], name: str) -> Source:
    texts = [Source(each.name, "".join(each.pieces())) for each in sources]
    if len(texts) != 1:
        raise InputError(f"{name} holds {len(texts):,} files, where one is needed")
    return texts[0]


def _findings(study: Sweep, only: str | None, progress: ShowProgress) -> Iterator[dict[str, Any]]:
    trials = [trial for trial in study.trials if not only or trial.action == ACTIONS[only]]
    for number, trial in enumerate(trials):
        progress(f"Trying: {trial.action} {trial.target}", number, len(trials))
        yield study.attempt(trial)


def _matching(risks: list[Risk], pattern: str) -> list[Risk]:
    if chosen := [each for each in risks if fnmatchcase(each["id"], pattern)]:
        return chosen
    hint = did_you_mean(pattern, [each["id"] for each in risks])
    raise InputError(f"no risk has the id {quoted(pattern)}{hint}")
