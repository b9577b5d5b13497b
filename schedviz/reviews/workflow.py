"""Opens, judges and closes reviews. Pages and the API both come here. All raise RefusedError."""

from collections.abc import Collection

from django.db import transaction

from schedviz.accounts.models import Membership, User
from schedviz.reviews.activity import locked, record, teammates
from schedviz.reviews.errors import ConflictError, NotAllowedError, RefusedError
from schedviz.reviews.markup import clean_text
from schedviz.reviews.models import Event, Review, Verdict
from schedviz.reviews.new_revisions import catch_up
from schedviz.scenarios.models import Run, Scenario
from schedviz.words import listed, printable


@transaction.atomic
def open_review(
    member: Membership,
    run: Run,
    title: str = "",
    description: str = "",
    baseline: Run | None = None,
    reviewers: Collection[str] = (),
) -> Review:
    """Opens a review of a run. The run and the baseline must belong to the member's team."""
    scenario = _lock_scenario(run.revision.scenario_id)
    if baseline and baseline.pk == run.pk:
        raise RefusedError("A run cannot be its own baseline.")
    review = Review.objects.create(
        scenario=scenario,
        title=printable(" ".join(title.split()) or scenario.name)[:200],
        description=clean_text(description, is_required=False),
        author=member.user,
        run=run,
        revision_number=run.revision.number,
        baseline=baseline,
    )
    review.runs.add(run)
    users = _new_reviewers(review, reviewers)
    review.reviewers.set(users)
    asking = f", and asked {_names(users)}" if users else ""
    deed = f"opened a review of revision {review.revision_number}{asking}"
    record(review, member.user, Event.Kind.OPENED, deed, review.description, asked=users)
    return review


def ask(member: Membership, review: Review, usernames: Collection[str]) -> None:
    with locked(review):
        check_is_open(review)
        users = _new_reviewers(review, usernames)
        if users:
            review.reviewers.add(*users)
            record(review, member.user, Event.Kind.ASKED, f"asked {_names(users)}", asked=users)


def give_verdict(
    member: Membership, review: Review, kind: str, revision: int, body: str = ""
) -> None:
    """Approves, or requests changes. `revision` is the one that the reviewer has seen."""
    with locked(review):
        check_is_open(review)
        if revision != review.revision_number:
            raise ConflictError(
                f"The review is of revision {review.revision_number}, not {revision}. Look at that one first."
            )
        why = why_not_judge(member, review)
        if why:
            raise NotAllowedError(why)
        why = _why_not_ready(review, kind)
        if why:
            raise ConflictError(why)
        is_approval = kind == Verdict.Kind.APPROVE
        review.verdicts.create(reviewer=member.user, revision_number=revision, kind=kind)
        record(
            review,
            member.user,
            Event.Kind.APPROVED if is_approval else Event.Kind.CHANGES_REQUESTED,
            f"{'approved' if is_approval else 'requested changes to'} revision {revision}",
            clean_text(body, is_required=False),
        )


def why_not_judge(member: Membership, review: Review) -> str:
    """Why the member may not approve or request changes, or empty text if they may."""
    if member.user_id == review.author_id:
        return "You opened this review, so someone else must judge it."
    if member.user_id == review.run.revision.author_id:
        return f"You made revision {review.revision_number}, so someone else must judge it."
    if not member.can_edit and not review.reviewers.filter(pk=member.user_id).exists():
        return "A viewer may judge a review only when asked to."
    return ""


def close(member: Membership, review: Review) -> None:
    with locked(review):
        if review.is_open:
            review.verdicts.counted().update(counted_at_close=True)
            review.is_open = False
            record(review, member.user, Event.Kind.CLOSED, "closed the review")


@transaction.atomic
def reopen(member: Membership, review: Review) -> None:
    if Review.objects.filter(pk=review.pk, is_open=True).exists():
        return
    _lock_scenario(review.scenario_id)
    with locked(review):
        review.is_open = True
        review.verdicts.update(counted_at_close=False)
        record(review, member.user, Event.Kind.REOPENED, "reopened the review")
        catch_up(review)


def check_is_open(review: Review) -> None:
    if not review.is_open:
        raise ConflictError("The review is closed. Reopen it first.")


def _lock_scenario(scenario_id: object) -> Scenario:
    scenario = Scenario.objects.select_for_update().get(pk=str(scenario_id))
    other = scenario.reviews.filter(is_open=True).first()
    if other:
        raise ConflictError(f"This scenario already has an open review, {other.pk}: {other.title}")
    return scenario


def _why_not_ready(review: Review, kind: str) -> str:
    if kind == Verdict.Kind.APPROVE and review.run.status != Run.Status.SUCCEEDED:
        return f"The run is {review.run.status}, so there is no result to approve."
    if kind == Verdict.Kind.APPROVE and review.baseline and review.baseline.is_active:
        return "The baseline is still running, so there is no comparison to approve yet."
    return ""


def _new_reviewers(review: Review, usernames: Collection[str]) -> list[User]:
    known = {user.username: user for user in teammates(review.scenario)}
    unknown = [printable(name)[:150] for name in usernames if name not in known]
    if unknown:
        raise RefusedError(f"No member of the team is named {listed(unknown, joint='or')}.")
    users = [known[name] for name in dict.fromkeys(usernames)]
    if review.author in users:
        raise RefusedError("A review's author cannot be its reviewer.")
    new = [user for user in users if user not in review.reviewers.all()]
    reviser = review.run.revision.author
    if reviser and reviser in new:
        raise RefusedError(
            f"{reviser.display_name} made revision {review.revision_number}, and so cannot judge it."
        )
    return new


def _names(users: list[User]) -> str:
    return listed([user.display_name for user in users], len(users))
