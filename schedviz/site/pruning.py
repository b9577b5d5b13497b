"""Deletes old runs and scenarios, and leaves whatever something else still needs."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from uuid import UUID

from django.db.models import OuterRef, Q, QuerySet, Subquery

from schedviz.accounts.deletions import lock_with_dependents, run_deletion
from schedviz.jobs.models import Job
from schedviz.reviews.models import Review
from schedviz.scenarios.deletion import StillNeededError, delete_scenario
from schedviz.scenarios.models import Run, Scenario, StudyPart
from schedviz.sharing.links import open_links


def old_runs(before: datetime) -> QuerySet[Run]:
    """The runs that may go. A closed review keeps its runs too, since it may be reopened."""
    own = Run.objects.filter(revision__scenario=OuterRef("revision__scenario"))
    newest = own.order_by("-revision__number", "-created_at").values("pk")
    return (
        Run.objects.filter(finished_at__lt=before, revision__scenario__is_example=False)
        .exclude(pk__in=_needed(Review.objects.all(), before))
        .exclude(pk=Subquery(newest[:1]))
        .exclude(pk__in=newest.filter(status=Job.Status.SUCCEEDED)[:1])
    )


def old_scenarios(before: datetime) -> QuerySet[Scenario]:
    reviews = Review.objects.filter(Q(is_open=True) | Q(events__created_at__gte=before))
    live = Q(finished_at=None) | Q(finished_at__gte=before)
    runs = Run.objects.filter(live | Q(pk__in=_needed(reviews, before)))
    old = (
        Scenario.objects.filter(is_example=False)
        .exclude(pk__in=runs.values("revision__scenario"))
        .exclude(pk__in=StudyPart.objects.filter(live).values("study__revision__scenario"))
    )
    staying = Review.objects.filter(baseline__isnull=False).exclude(scenario__in=old)
    return old.exclude(pk__in=staying.values("baseline__revision__scenario"))


def prune_runs(before: datetime) -> int:
    """Deletes old runs singly, so that other writers wait little. Each is judged again once locked."""

    def delete(run_id: UUID) -> bool:
        run = Run.objects.filter(pk=run_id).only("pk")
        lock_with_dependents(run)
        is_old = old_runs(before).filter(pk=run_id).exists()
        if is_old:
            run.delete()
        return is_old

    found = list(old_runs(before).values_list("pk", "revision__scenario__team"))
    return sum(run_deletion(team_id, partial(delete, run_id)) for run_id, team_id in found)


def prune_scenarios(before: datetime) -> int:
    deleted = 0
    # Newest first, so that a review mostly goes before its baseline. If not, that goes next time.
    for scenario in list(old_scenarios(before).order_by("-created_at")):
        is_old = old_scenarios(before).filter(pk=scenario.pk).exists
        with suppress(StillNeededError):
            deleted += delete_scenario(scenario, scrub=False, only_if=is_old)
    return deleted


def _needed(reviews: QuerySet[Review], before: datetime) -> QuerySet[Run]:
    """The runs that these reviews, a live share link, or a recent run (as its baseline) need."""
    recent = Run.objects.exclude(finished_at__lt=before)
    return Run.objects.filter(
        Q(pk__in=reviews.values("runs"))
        | Q(pk__in=reviews.values("baseline"))
        | Q(pk__in=open_links().values("run"))
        | Q(pk__in=recent.values("baseline"))
    )
