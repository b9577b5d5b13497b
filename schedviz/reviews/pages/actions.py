"""What a review's forms post to. A refusal shows the text again, so that it is never lost."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from schedviz.accounts.access import open_to_viewers
from schedviz.accounts.teams import acting_member
from schedviz.reviews import threads, workflow
from schedviz.reviews.errors import RefusedError
from schedviz.reviews.models import Review, Thread, Verdict
from schedviz.reviews.pages.views import review_or_404


class _SubjectForm(forms.Form):
    run = forms.UUIDField(required=False)
    decision = forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1)
    node = forms.CharField(required=False, max_length=253)
    plugin = forms.CharField(required=False, max_length=300)
    phase = forms.ChoiceField(required=False, choices=[("filter", ""), ("score", "")])


class _VerdictForm(forms.Form):
    verdict = forms.ChoiceField(choices=Verdict.Kind.choices)
    revision = forms.IntegerField()


def _action(act: Callable[..., Thread | None]) -> Callable[..., HttpResponse]:
    """Goes back to the page that the form was on, and to the thread if there is one."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, review_id: UUID, **ids: UUID) -> HttpResponse:
        review = review_or_404(request, review_id)
        back = request.POST.get("next", "")
        if not back.startswith("/") or not url_has_allowed_host_and_scheme(back, None):
            back = review.get_absolute_url()
        try:
            thread = act(request, review, **ids)
        except RefusedError as error:
            context = {
                "review": review,
                "problem": error,
                "back": back,
                "text": request.POST.get("body"),
            }
            return render(request, "reviews/refused.html", context, status=error.status)
        return redirect(f"{back}#thread-{thread.pk}" if thread else back)

    return view


@open_to_viewers
@_action
def start_thread(request: HttpRequest, review: Review) -> Thread:
    subject = threads.Subject(**_cleaned(_SubjectForm(request.POST)))
    subject = subject._replace(phase=subject.phase or "filter")
    return threads.start_thread(
        acting_member(request), review, subject, request.POST.get("body", "")
    )


@open_to_viewers
@_action
def answer(request: HttpRequest, review: Review, thread_id: UUID) -> Thread:
    """A reply, a change of `resolved`, or both."""
    member = acting_member(request)
    thread = get_object_or_404(review.threads, pk=thread_id)
    body = request.POST.get("body", "")
    resolved = request.POST.get("resolved")
    if body.strip() or resolved is None:
        threads.reply(member, thread, body)
    if resolved is not None:
        threads.set_resolved(member, thread, resolved == "yes")
    return thread


@open_to_viewers
@_action
def judge(request: HttpRequest, review: Review) -> None:
    given = _cleaned(_VerdictForm(request.POST))
    body = request.POST.get("body", "")
    workflow.give_verdict(acting_member(request), review, given["verdict"], given["revision"], body)


@_action
def ask(request: HttpRequest, review: Review) -> None:
    workflow.ask(acting_member(request), review, request.POST.getlist("reviewers"))


@_action
def close(request: HttpRequest, review: Review) -> None:
    workflow.close(acting_member(request), review)


@_action
def reopen(request: HttpRequest, review: Review) -> None:
    workflow.reopen(acting_member(request), review)


def _cleaned(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        field, problems = next(iter(form.errors.items()))
        raise RefusedError(f"{field}: {problems[0]}")
    return form.cleaned_data
