"""Studies as jobs: capacity, fixes, what could go, an upgrade, and the sweep, which fans out into batches."""

import math
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.db.models.functions import Greatest

from schedviz.analysis.fixes import fixes_for
from schedviz.analysis.fixes.blocked import blocked_fixes
from schedviz.analysis.studies import sweep
from schedviz.analysis.studies.capacity import copies_of
from schedviz.analysis.studies.consolidation.report import consolidation_report
from schedviz.analysis.studies.consolidation.study import ConsolidationStudy
from schedviz.analysis.studies.nodes_needed import nodes_needed
from schedviz.analysis.studies.risk_fixes import RiskFixer
from schedviz.blocks import BlockFormat
from schedviz.clusters.catalogs import catalog_for, pin_catalog
from schedviz.jobs.leases import Lease
from schedviz.jobs.models import Job
from schedviz.jobs.queue import cancel, enqueue
from schedviz.jobs.runners import is_asked_to_give_way
from schedviz.scenarios.loaded_clusters import finished_run_of
from schedviz.scenarios.models import Revision, Study, StudyPart
from schedviz.scenarios.rehearsing import rehearse
from schedviz.simulation.finished_run import FinishedRun

RESULT_FORMAT = BlockFormat(dict[str, Any], 1)

# Enough batches to share among workers, each long enough to be worth loading the cluster for.
_BATCHES, _SMALLEST_BATCH, _LARGEST_BATCH = 8, 5, 100
_PROGRESS_SECONDS = 0.5
_WORST_FIRST = (Job.Status.FAILED, Job.Status.CANCELLED, Job.Status.RUNNING, Job.Status.QUEUED)


class StudyProgress(NamedTuple):
    """How far a study has come, summed up from its parts. `done` and `total` count trials."""

    status: str
    error: str
    done: int
    total: int
    doing: str

    @property
    def is_active(self) -> bool:
        return self.status in Job.ACTIVE


@transaction.atomic
def start_study(revision: Revision, kind: Study.Kind, **question: Any) -> Study:
    study = Study(revision=revision, kind=kind, question=question)
    if kind != Study.Kind.FIXES:
        study.catalog = pin_catalog(revision.cluster, revision.load_additions())
    else:  # Fixes are for what a run or a sweep has shown, so they keep to its catalog.
        shown_by = Study.objects.get(pk=question["sweep"]) if "sweep" in question else revision
        study.catalog_id = shown_by.catalog_id
    study.save(force_insert=True)
    _queue_part(study, 0, [])
    return study


def consolidation_study(revision: Revision) -> Study | None:
    """The latest with today's catalog, unless that failed or was cancelled."""
    catalog = catalog_for(revision.cluster, revision.load_additions())
    studies = revision.studies.filter(kind=Study.Kind.CONSOLIDATION, catalog=catalog)
    study = studies.order_by("-created_at").first()
    return study if study and is_sound(study) else None


def is_sound(study: Study) -> bool:
    """Whether it has a result, or may yet have one."""
    return progress_of(study).status in (*Job.ACTIVE, Job.Status.SUCCEEDED)


@transaction.atomic
def ask_what_could_go(revision: Revision) -> Study:
    """A revision never changes, so one answer serves everyone who asks."""
    return consolidation_study(revision) or start_study(revision, Study.Kind.CONSOLIDATION)


def cancel_study(study: Study) -> None:
    cancel(study.parts.all())


def with_parts(studies: QuerySet[Study]) -> QuerySet[Study]:
    """The studies with their parts prefetched, so that `progress_of` needs no query for each."""
    parts = StudyPart.objects.order_by("number").defer("result")
    return studies.prefetch_related(Prefetch("parts", parts, to_attr="fetched_parts"))


def progress_of(study: Study) -> StudyProgress:
    fetched: list[StudyPart] = getattr(study, "fetched_parts", [])
    parts = fetched or list(study.parts.order_by("number").defer("result"))
    if not parts:
        raise Study.DoesNotExist("It has just been deleted.")
    statuses = {part.status for part in parts}
    status = next((each for each in _WORST_FIRST if each in statuses), Job.Status.SUCCEEDED)
    if status == Job.Status.QUEUED and parts[1:]:
        status = Job.Status.RUNNING
    error = next((part.error for part in parts if part.error), "")
    done = sum(part.trials_done for part in parts)
    total = max(done, sum(len(part.trials) for part in parts))  # Only a sweep plans its trials.
    return StudyProgress(status, error, done, total, parts[0].doing)


def result_of(study: Study) -> dict[str, Any]:
    """The result of a study that has succeeded. It is the same as the command line's JSON."""
    results = list(study.parts.order_by("number").values_list("result", flat=True))
    if not results:
        raise Study.DoesNotExist("It has just been deleted.")
    first, *batches = map(RESULT_FORMAT.unpack, results)
    if study.kind == Study.Kind.SWEEP:
        findings = (each for batch in batches for each in batch["findings"])
        first = sweep.ranked(findings, first["notices"])
    if study.kind in (Study.Kind.FIXES, Study.Kind.UPGRADE):
        return first
    return first | study.revision.choice.as_fields()


def compute_part(lease: Lease) -> None:
    """A study part's work: answers the question, plans a sweep, or tries one of its batches."""
    part = StudyPart.objects.select_related("study__revision__cluster").get(pk=lease.job_id)
    study = part.study
    if study.parts.filter(status=Job.Status.FAILED).exists():
        cancel_study(study)  # It can have no result now.
        return
    if study.kind == Study.Kind.UPGRADE:
        _succeed(lease, rehearse(study, lease))
        return
    revision = study.revision
    with finished_run_of(revision.cluster, revision.load_additions(), study.catalog) as run:
        if study.kind == Study.Kind.CAPACITY:
            answer = nodes_needed if "like" in study.question else copies_of
            _succeed(lease, answer(run, **study.question))
        elif study.kind == Study.Kind.CONSOLIDATION:
            _consolidate(ConsolidationStudy(run), lease)
        elif "risk" in study.question:
            _succeed(lease, _fix_for_risk(run, study.question))
        elif study.kind == Study.Kind.FIXES:
            search = fixes_for if "pod" in study.question else blocked_fixes
            _succeed(lease, search(run, **study.question))
        elif part.number == 0:
            _fan_out(study, sweep.Sweep(run), lease)
        else:
            _try_batch(part, sweep.Sweep(run), lease)


def _consolidate(study: ConsolidationStudy, lease: Lease) -> None:
    study.try_fixes(lambda done: lease.update(trials_done=Greatest("trials_done", done)))
    _succeed(lease, consolidation_report(study), trials_done=study.trials_done)


def _fix_for_risk(run: FinishedRun, question: dict[str, Any]) -> dict[str, Any]:
    trial = sweep.Trial(question["action"], question["target"])
    found = RiskFixer(run, sweep.Sweep(run)).search(question["risk"], trial)
    return {"apiVersion": "schedviz/v1", "kind": "Fixes", "risk": question["risk"]} | found


def _queue_part(study: Study, number: int, trials: Sequence[sweep.Trial]) -> None:
    part = StudyPart(study=study, number=number, trials=trials, is_large=study.revision.is_large)
    part.is_batch = study.kind in (Study.Kind.SWEEP, Study.Kind.UPGRADE)
    enqueue(part)


def _fan_out(study: Study, planned: sweep.Sweep, lease: Lease) -> None:
    trials = planned.trials
    size = min(max(math.ceil(len(trials) / _BATCHES), _SMALLEST_BATCH), _LARGEST_BATCH)
    with transaction.atomic():
        _succeed(lease, {"notices": planned.notices})
        for number, start in enumerate(range(0, len(trials), size), 1):
            batch = trials[start : start + size]
            _queue_part(study, number, batch)


def _try_batch(part: StudyPart, planned: sweep.Sweep, lease: Lease) -> None:
    """It goes on from the findings that it has stored, so that giving way loses nothing."""
    findings = RESULT_FORMAT.unpack(part.result)["findings"] if part.result else []

    def so_far() -> dict[str, Any]:
        return {"result": RESULT_FORMAT.pack({"findings": findings}), "trials_done": len(findings)}

    stored_at = time.monotonic()
    for trial in part.trials[len(findings) :]:
        findings.append(planned.attempt(sweep.Trial(*trial)))
        if is_asked_to_give_way() and len(findings) < len(part.trials):
            lease.release(**so_far())
            return
        if time.monotonic() - stored_at > _PROGRESS_SECONDS:
            lease.update(**so_far())
            stored_at = time.monotonic()
    lease.finish(Job.Status.SUCCEEDED, **so_far())


def _succeed(lease: Lease, result: dict[str, Any], **fields: Any) -> None:
    lease.finish(Job.Status.SUCCEEDED, result=RESULT_FORMAT.pack(result), **fields)
