"""A stored sweep's risks: holding them against an earlier sweep, and asking for a fix's proof."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from schedviz.analysis.studies.risks.baseline import Baseline
from schedviz.analysis.studies.risks.report import Risk
from schedviz.analysis.studies.risks.standing import compared
from schedviz.jobs.models import Job
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import InputError, quoted
from schedviz.scenarios.models import Revision, Study
from schedviz.scenarios.studies import progress_of, result_of, start_study, with_parts


def report_of(sweep: Study, needs_risks: bool = True) -> dict[str, Any]:
    """Raises InputError unless it is a sweep that has succeeded."""
    if sweep.kind != Study.Kind.SWEEP:
        raise InputError(f"study {sweep.pk} is not a sweep")
    status = progress_of(sweep).status
    if status != Job.Status.SUCCEEDED:
        raise InputError(f"sweep {sweep.pk} is {status}, so it has no risks")
    report = result_of(sweep)
    if needs_risks and "risks" not in report:
        raise InputError(f"sweep {sweep.pk} is from before sweeps had risks. Sweep again")
    return report


def against(report: dict[str, Any], earlier: Study) -> dict[str, Any]:
    """What `--baseline` gives. Raises InputError."""
    baseline = Baseline(report_of(earlier, needs_risks=False))
    return compared(report, baseline, (), timezone.now().date())


def risk_of(sweep: Study, id: str) -> Risk:
    """Raises InputError."""
    risks = {each["id"]: each for each in report_of(sweep)["risks"]}
    if id not in risks:
        raise InputError(f"no risk has the id {quoted(id)}{did_you_mean(id, risks)}")
    found: Risk = risks[id]
    return found


def proofs_of(revision: Revision) -> dict[str, Study]:
    """The latest search for a fix of each risk, by the risk's id."""
    studies = revision.studies.filter(kind=Study.Kind.FIXES, question__has_key="risk")
    return {each.question["risk"]: each for each in with_parts(studies).order_by("created_at")}


@transaction.atomic
def ask_for_proof(sweep: Study, risk: Risk) -> Study:
    """A revision never changes, so one answer serves everyone who asks."""
    study = proofs_of(sweep.revision).get(risk["id"])
    if study and progress_of(study).status in (*Job.ACTIVE, Job.Status.SUCCEEDED):
        return study
    question = {"risk": risk["id"], "sweep": str(sweep.pk), **risk["trial"]}
    return start_study(sweep.revision, Study.Kind.FIXES, **question)
