"""The fixes of a pod, a step or a workload as a study, and trying one as a new revision."""

import json
from typing import Any

from django.db import transaction

from schedviz.accounts.models import Membership
from schedviz.analysis.editing.earlier_steps import FIX
from schedviz.analysis.loading import load
from schedviz.analysis.studies.consolidation.report import fixes_in
from schedviz.inputs.sources.files import Source
from schedviz.jobs.models import Job
from schedviz.kube.errors import InputError
from schedviz.scenarios.intake import Plan, Upload, plan_revision
from schedviz.scenarios.models import Revision, Study
from schedviz.scenarios.studies import progress_of, result_of, start_study


def fixes_study(revision: Revision, **question: str) -> Study | None:
    studies = revision.studies.filter(kind=Study.Kind.FIXES, question=question)
    return studies.order_by("-created_at").first()


@transaction.atomic
def ask_for_fixes(revision: Revision, pod: str = "", **blocked: str) -> Study:
    """Of a pod, a `step` or a `workload`. A revision never changes, so one answer serves everyone."""
    question = {"pod": pod} if pod else blocked
    study = fixes_study(revision, **question)
    if study and progress_of(study).status in (*Job.ACTIVE, Job.Status.SUCCEEDED):
        return study
    return start_study(revision, Study.Kind.FIXES, **question)


def fixes_of(study: Study) -> list[dict[str, Any]]:
    """What can be tried from a study that has succeeded."""
    result = result_of(study)
    return fixes_in(result) if study.kind == Study.Kind.CONSOLIDATION else result.get("fixes", [])


def plan_fix(base: Revision, member: Membership, fix: dict[str, Any], seen: int | None) -> Plan:
    """Over the revision that it was proved on, even if there are later ones. Raises InputError."""
    if number := fix.get("afterStep"):
        raise InputError(f"that fix goes right after step {number}, so add it in the editor")
    source = Source(f"{FIX}{fix['text'].removesuffix('.')}"[:200], json.dumps(fix["scenario"]))
    return plan_revision(base.scenario, member, Upload(load([source])), base, seen)
