"""The lists of reviews, the form that opens one, and a review's own page."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count, Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from schedviz.accounts.access import for_editors, open_to_viewers
from schedviz.accounts.models import Membership
from schedviz.accounts.teams import acting_member
from schedviz.reviews import inbox
from schedviz.reviews.activity import teammates
from schedviz.reviews.errors import RefusedError
from schedviz.reviews.loaded_threads import load_threads
from schedviz.reviews.models import Event, Review
from schedviz.reviews.workflow import open_review, why_not_judge
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.scenarios.pages.run.causes import causes_context, pending_pods
from schedviz.scenarios.pages.run.comparisons import comparison_context
from schedviz.scenarios.pages.run.stuck import stuck_context
from schedviz.scenarios.pages.run.summary import summary_context
from schedviz.scenarios.pages.upgrade.report import report_context
from schedviz.scenarios.upgrades import kept_report, rehearsal_of
from schedviz.web import render_page, wanted_fragment

_PAGE = 30
_MOST_BASELINES = 20
_OLD_CAPTURE = timedelta(days=1)


def review_or_404(request: HttpRequest, review_id: UUID) -> Review:
    return get_object_or_404(Review.objects.of(acting_member(request).team), pk=review_id)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    reviews = Review.objects.of(acting_member(request).team)
    is_open = "closed" not in request.GET
    counts = reviews.aggregate(
        open=Count("pk", Q(is_open=True)), closed=Count("pk", Q(is_open=False))
    )
    rows = reviews.filter(is_open=is_open).with_verdicts().order_by("-updated_at")
    rows = rows.annotate(open_threads=Count("threads", filter=Q(threads__is_resolved=False)))
    page = Paginator(rows, _PAGE).get_page(request.GET.get("page"))
    return render(
        request, "reviews/index.html", {"page": page, "is_open": is_open, "counts": counts}
    )


@open_to_viewers
@require_http_methods(["GET", "HEAD", "POST"])
def own_inbox(request: HttpRequest) -> HttpResponse:
    member = acting_member(request)
    notifications = inbox.notifications_of(member)
    if request.method == "POST":
        inbox.mark_read(notifications)
        return redirect(request.get_full_path())
    page = Paginator(notifications, _PAGE).get_page(request.GET.get("page"))
    return render(
        request, "reviews/inbox.html", {"page": page, "waiting": inbox.waiting_for(member)[:_PAGE]}
    )


@for_editors
@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = run_or_404(request, run_id)
    member = acting_member(request)
    scenario = run.revision.scenario
    given = request.POST or request.GET
    already_open = scenario.reviews.filter(is_open=True).first()
    if already_open and request.method != "POST":
        return redirect(already_open)
    chosen = given.get("baseline", str(run.baseline_id or ""))
    baselines = _baselines(member, run, chosen)
    reviser = run.revision.author
    context = {
        "run": run,
        "title": given.get("title", scenario.name),
        "description": given.get("description", ""),
        "baselines": baselines,
        "chosen": chosen,
        "asked": given.getlist("reviewers"),
        "others": [user for user in teammates(scenario) if user not in (member.user, reviser)],
        "reviser": reviser if reviser != member.user else None,
    }
    if request.method != "POST":
        return render(request, "reviews/new.html", context)
    try:
        if chosen and chosen not in baselines:
            raise RefusedError("No run of this team has that id, so it cannot be the baseline.")
        title = given.get("title", "")
        description = given.get("description", "")
        reviewers = given.getlist("reviewers")
        return redirect(
            open_review(member, run, title, description, baselines.get(chosen), reviewers)
        )
    except RefusedError as error:
        return render(
            request, "reviews/new.html", context | {"problem": error}, status=error.status
        )


@require_safe
def detail(request: HttpRequest, review_id: UUID) -> HttpResponse:
    review = review_or_404(request, review_id)
    if "at" in request.GET:  # A link in an email.
        return redirect(f"{review.get_absolute_url()}#{slugify(request.GET['at'][:100])}")
    member = acting_member(request)
    runs = Run.objects.of(member.team)
    run = runs.get(pk=review.run_id)
    baseline = runs.filter(pk=review.baseline_id or UUID(int=0)).first()
    is_waiting = run.is_active or bool(baseline and baseline.is_active)
    if wanted_fragment(request) == "progress":
        return HttpResponse(status=204) if is_waiting else HttpResponseClientRefresh()
    review.run = run
    unread = inbox.notifications_of(member).filter(event__review=review, is_read=False)
    context = {
        "review": review,
        "run": run,
        "baseline": baseline,
        "is_waiting": is_waiting,
        "has_unread": unread.exists(),
    }
    context |= _rehearsal(request, run) or _result(request, run, baseline)
    context |= _basis(review, run) | _people(member, review)
    return render_page(request, "reviews/review.html", context | _conversation(review))


@open_to_viewers
@require_POST
def seen(request: HttpRequest, review_id: UUID) -> HttpResponse:
    """Its page sends this once it has loaded."""
    review = review_or_404(request, review_id)
    inbox.mark_read(inbox.notifications_of(acting_member(request)).filter(event__review=review))
    return render(request, "reviews/nav.html")


def _baselines(member: Membership, run: Run, chosen: str) -> dict[str, Run]:
    """Runs of its scenario or its cluster, and the one that was asked for."""
    runs = Run.objects.of(member.team).exclude(pk=run.pk)
    runs = runs.filter(status__in=(*Run.ACTIVE, Run.Status.SUCCEEDED)).order_by("-created_at")
    near = Q(revision__scenario=run.revision.scenario_id) | Q(
        revision__cluster=run.revision.cluster_id
    )
    try:
        own = list(runs.filter(pk=UUID(chosen)))
    except ValueError:
        own = []
    return {str(each.pk): each for each in (*own, *runs.filter(near)[:_MOST_BASELINES])}


def _rehearsal(request: HttpRequest, run: Run) -> dict[str, Any]:
    """Its report takes the place of the run's result, which knows nothing of versions or fixes."""
    rehearsal = rehearsal_of(run.revision)
    if not rehearsal:
        return {}
    report = kept_report(rehearsal)
    own = {"rehearsal": rehearsal, "notices": report["notices"]}
    return report_context(report, request.GET) | own


def _result(request: HttpRequest, run: Run, baseline: Run | None) -> dict[str, Any]:
    if run.status != Run.Status.SUCCEEDED:
        return {}
    pending = pending_pods(run)
    context = summary_context(run, request.GET) | causes_context(run, pending)
    context |= stuck_context(run, pending, request.GET)
    if baseline and baseline.status == Run.Status.SUCCEEDED:
        context |= comparison_context(request, baseline, run)
        context["notices"] = context["found"].notices
    return context


def _basis(review: Review, run: Run) -> dict[str, Any]:
    captured = run.revision.cluster.captured_at
    earlier = review.runs.filter(
        revision__number__lt=review.revision_number, status=Run.Status.SUCCEEDED
    )
    newest = review.scenario.revisions.latest("number").number
    rehearsed = review.scenario.revisions.filter(
        rehearsal__isnull=False, number__lt=review.revision_number
    )
    return {
        "last_rehearsed": rehearsed.aggregate(last=Max("number"))["last"],
        "is_old": captured is not None and timezone.now() - captured > _OLD_CAPTURE,
        "earlier": earlier.order_by("-revision__number").values("pk", "revision__number").first(),
        "newer": newest if newest > review.revision_number else None,
    }


def _people(member: Membership, review: Review) -> dict[str, Any]:
    verdicts = {each.reviewer: each for each in review.counted_verdicts}
    team = list(teammates(review.scenario))
    authors = (review.author_id, review.run.revision.author_id)
    asked = [user for user in review.reviewers.all() if user in team]
    return {
        "reviewers": [(user, verdicts.get(user)) for user in dict.fromkeys((*asked, *verdicts))],
        "unasked": [user for user in team if user not in asked and user.pk not in authors],
        "why_not_judge": why_not_judge(member, review),
    }


def _conversation(review: Review) -> dict[str, Any]:
    """The events and threads. The timeline has each thread where it began, and no replies."""
    threads = {each.comments[0].pk: each for each in load_threads(review.threads.all())}
    activity = list(review.events.order_by("pk"))
    return {
        "activity": activity,
        "timeline": [
            (e, threads.get(e.pk)) for e in activity if not e.thread_id or e.pk in threads
        ],
        "open_threads": sum(not each.thread.is_resolved for each in threads.values()),
        "verdict_kinds": (Event.Kind.APPROVED, Event.Kind.CHANGES_REQUESTED),
    }
