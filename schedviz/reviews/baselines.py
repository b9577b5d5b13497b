"""Keeps a review's baseline from being deleted while the review rests on it."""

from typing import Any

from schedviz.reviews.models import Review
from schedviz.scenarios.deletion import StillNeededError
from schedviz.scenarios.models import Scenario
from schedviz.words import listed


def on_deleting(scenarios: list[Scenario], **_: Any) -> None:
    """Refuses for a review that is open or approved. Any other notes that its baseline is gone."""
    affected = Review.objects.filter(baseline__revision__scenario__in=scenarios)
    affected = affected.exclude(scenario__in=scenarios)
    resting = [
        review
        for review in affected.with_verdicts().order_by("created_at")
        if review.is_open or review.status == Review.Status.APPROVED
    ]
    if resting:
        raise StillNeededError(_why(resting), resting)
    affected.update(has_lost_baseline=True)


def _why(reviews: list[Review]) -> str:
    titles = listed([f"“{each.title}”" for each in reviews])
    needs = f"review {titles} needs" if len(reviews) == 1 else f"reviews {titles} need"
    return (
        f"The {needs} a run of it as a baseline. A review lets go of its baseline "
        "when it is closed without approval, or when its own scenario is deleted."
    )
