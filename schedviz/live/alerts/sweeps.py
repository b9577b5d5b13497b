"""The daily sweep of a live cluster, which runs while one of its webhooks asks for new risks."""

from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from schedviz.accounts.models import Membership, Role
from schedviz.analysis.studies.risks.accepted import Acceptance, read_accepted
from schedviz.analysis.studies.risks.baseline import Baseline
from schedviz.analysis.studies.risks.report import Risk
from schedviz.analysis.studies.risks.standing import compared
from schedviz.inputs.sources.files import Source
from schedviz.jobs.leases import Lease
from schedviz.jobs.models import Job
from schedviz.jobs.queue import as_batch, enqueue
from schedviz.kube.errors import InputError
from schedviz.live.alerts import messages, outbox
from schedviz.live.freezing import plan_freezing
from schedviz.live.history import NoSuchMoment
from schedviz.live.models import DailySweep, LiveCluster, SweepSettings, Webhook
from schedviz.scenarios.deletion import delete_scenario
from schedviz.scenarios.models import Revision, Study
from schedviz.scenarios.studies import RESULT_FORMAT, progress_of, result_of, start_study

LONGEST_ACCEPTED = 200_000  # Characters.
MOST_KEPT = 7  # Of those that found something new, since messages link to them.
KEPT_FOR = timedelta(days=7)


def settings_of(live: LiveCluster) -> SweepSettings:
    """The defaults, unsaved, until someone changes them."""
    return SweepSettings.objects.filter(live=live).first() or SweepSettings(live=live)


def change_settings(live: LiveCluster, **fields: Any) -> SweepSettings:
    """Raises InputError."""
    accepted_in(fields.get("accepted", ""))
    return SweepSettings.objects.update_or_create(fields, live=live)[0]


def accepted_in(text: str) -> list[Acceptance]:
    """Raises InputError."""
    return read_accepted(Source("accepted risks", text))


def sweeps_of(live: LiveCluster) -> QuerySet[DailySweep]:
    """The newest first."""
    return live.daily_sweeps.defer("report").order_by("-created_at")


def listeners_of(live: LiveCluster) -> QuerySet[Webhook]:
    return live.webhooks.filter(risks=True, is_paused=False).order_by("created_at")


def start_if_due(live: LiveCluster) -> None:
    listener = listeners_of(live).first()
    if listener and _is_due(live):
        with transaction.atomic():
            _lock(live)
            if _is_due(live):
                start(live, listener.maker)


@transaction.atomic
def start(live: LiveCluster, member: Membership | None) -> DailySweep:
    """Or gives the one that is under way."""
    _lock(live)
    under_way = sweeps_of(live).filter(concluded_at=None).first()
    return under_way or enqueue(DailySweep(live=live, member=member, is_batch=True))


def freeze_and_start(lease: Lease) -> None:
    """A daily sweep's work."""
    sweep = DailySweep.objects.select_related("live__team", "member").get(pk=lease.job_id)
    admins = sweep.live.team.memberships.filter(role=Role.ADMIN).order_by("pk")
    try:
        store = plan_freezing(sweep.live, None, sweep.member or admins[0])
    except NoSuchMoment as error:
        lease.fail(str(error))
        return
    with transaction.atomic(), as_batch():
        lease.finish(Job.Status.SUCCEEDED, study=start_study(store().revision, Study.Kind.SWEEP))


def conclude(sweep: DailySweep) -> None:
    """If its study has ended, tells what is new, and deletes earlier sweeps."""
    progress = sweep.study and progress_of(sweep.study)
    if sweep.is_active or (progress and progress.is_active):
        return
    new: list[Risk] = []
    if sweep.study and progress and progress.status == Job.Status.SUCCEEDED:
        new = _read_study(sweep, sweep.study)
    elif progress:
        sweep.error = progress.error or "Its study was cancelled."
    else:
        sweep.error = sweep.error or "Its study was deleted."
    fields = {name: getattr(sweep, name) for name in ("error", "headline", "new_count", "report")}
    with transaction.atomic():
        unconcluded = DailySweep.objects.filter(pk=sweep.pk, concluded_at=None)
        if not unconcluded.update(concluded_at=timezone.now(), **fields):
            return
        for webhook in listeners_of(sweep.live) if new else ():
            outbox.queue(webhook, messages.risks(webhook, sweep, new))
    _delete_earlier(sweep.live)


def _lock(live: LiveCluster) -> None:
    list(LiveCluster.objects.select_for_update(no_key=True).filter(pk=live.pk))


def _is_due(live: LiveCluster) -> bool:
    last = sweeps_of(live).first()
    if not last or not live.observed_at:
        return bool(live.observed_at)
    # A cluster that has not been seen since would only give the same.
    return last.created_at < min(_last_struck(settings_of(live).hour), live.observed_at)


def _last_struck(hour: int) -> datetime:
    now = timezone.now()
    today = now.replace(hour=hour, minute=0, second=0, microsecond=0)
    return today if today <= now else today - timedelta(days=1)


def _read_study(sweep: DailySweep, study: Study) -> list[Risk]:
    """Fills in the sweep's results, and returns the risks to tell. A first sweep has none."""
    report = result_of(study)
    sweep.report = RESULT_FORMAT.pack(report)
    last = sweeps_of(sweep.live).exclude(new_count=None).first()
    if not last:
        sweep.headline = report["headline"]
        sweep.new_count = 0
        return []
    try:
        accepted = accepted_in(settings_of(sweep.live).accepted)
    except InputError as error:  # It was checked when it was saved, perhaps by another release.
        sweep.error = str(error)
        return []
    baseline = Baseline(RESULT_FORMAT.unpack(last.report))
    last_day = last.created_at.date()
    # An entry that had expired by the last sweep was told then.
    in_force = [each for each in accepted if not each.has_expired(last_day)]
    found = compared(report, baseline, in_force, sweep.created_at.date())
    sweep.headline = found["headline"]
    sweep.new_count = found["new"]
    new: list[Risk] = found["risks"][: found["new"]]
    return new


def _delete_earlier(live: LiveCluster) -> None:
    sweeps = list(sweeps_of(live).select_related("study__revision__scenario"))
    succeeded = [each for each in sweeps if each.new_count is not None]
    recently = timezone.now() - KEPT_FOR
    told = [each for each in succeeded if each.new_count and each.created_at > recently]
    for sweep in set(sweeps) - {*sweeps[:1], *succeeded[:1], *told[:MOST_KEPT]}:
        if sweep.study:
            revision = sweep.study.revision
            # Scrubbing rewrites the database, and every live cluster would wait for that.
            delete_scenario(revision.scenario, scrub=False, only_if=partial(_is_unused, revision))
        sweep.delete()


def _is_unused(revision: Revision) -> bool:
    """Whether nobody has revised, reviewed or shared it, or made a what-if on its cluster."""
    is_theirs = ~Q(pk=revision.pk) | Q(scenario__reviews__isnull=False)
    is_theirs |= Q(runs__share_links__isnull=False) | Q(runs__reviews_against__isnull=False)
    related = Q(cluster=revision.cluster_id) | Q(scenario=revision.scenario_id)
    return not Revision.objects.filter(related, is_theirs).exists()
