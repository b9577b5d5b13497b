"""Makes a form act once, however often a reload or a double click sends it.

Django masks the CSRF token anew for each page, so that token and the form's content tell one
submission from all others. A form therefore needs nothing of its own, and no JavaScript.
"""

import hashlib
import json
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.core.cache import cache
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from schedviz.accounts.models import User
from schedviz.web import error_page

# Routes that make nothing. A page that was left open may rightly send one of these again.
REPEATABLE_ROUTES = {
    "account",
    "check-pasted",
    "close-review",
    "inbox",
    "live-pause-webhook",
    "live-settings",
    "live-sweep-settings",
    "live-webhook",
    "rename-team",
    "reopen-review",
    "set-role",
    "sign-out",
}

_REPEATED = "That form had already been sent, so nothing was done twice."
_UNDER_WAY = "under way"
_UNDER_WAY_SECONDS = 300  # After which the process that took the form is thought to have died.
_WAIT_SECONDS = 30
_SIGN_IN_SECONDS = 60  # For so long, a repeat signs in whomever the first submission did.


class Answer(NamedTuple):
    """What came of a form, and so what a repeat of it gets."""

    location: str
    message: str = _REPEATED
    signed_in: int | None = None


def shows_secret(response: HttpResponse, what: str, listed_at: str) -> HttpResponse:
    """Marks a page that shows a secret once. A repeat of its form goes to `listed_at` instead."""
    message = (
        f"That form had already been sent, and its {what} cannot be shown again. "
        "If you did not copy it, remove what it made and make another."
    )
    response.answer = Answer(listed_at, message)  # type: ignore[attr-defined]
    return response


def earlier_answer(request: HttpRequest) -> Answer | None:
    """What came of this form when it was first sent, if it was. It waits for one that is under way."""
    if hasattr(request, "sent_form"):  # This is the first.
        return None
    found = _once_answered(_key_of(request))
    return found if isinstance(found, Answer) else None


class SentFormsMiddleware(MiddlewareMixin):
    """Sends a repeat of a form to where the first went. One that was refused may be sent again."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *_: object
    ) -> HttpResponse | None:
        if not _acts_once(request, view):
            return None
        key = _key_of(request)
        if not cache.add(key, _UNDER_WAY, _UNDER_WAY_SECONDS):
            found = _once_answered(key)
            if isinstance(found, Answer):
                return _repeat(request, found)
            if found:  # If not, the first has just been refused, or nothing can be stored.
                text = "The server is still working on it. Reload this page in a moment."
                return error_page(request, 409, "That form has already been sent", text)
        request.sent_form = (key, request.user.is_anonymous)  # type: ignore[attr-defined]
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not hasattr(request, "sent_form"):
            return response
        key, was_anonymous = request.sent_form
        if hasattr(response, "answer"):
            cache.set(key, response.answer, settings.SESSION_COOKIE_AGE)
        elif not isinstance(response, HttpResponseRedirect):
            cache.delete(key)
        elif was_anonymous:
            cache.set(key, Answer(response.url, signed_in=request.user.pk), _SIGN_IN_SECONDS)
        else:
            cache.set(key, Answer(response.url), settings.SESSION_COOKIE_AGE)
        return response


def _once_answered(key: str) -> object:
    deadline = time.monotonic() + _WAIT_SECONDS
    while (found := cache.get(key)) == _UNDER_WAY and time.monotonic() < deadline:
        time.sleep(0.1)
    return found


def _acts_once(request: HttpRequest, view: object) -> bool:
    assert request.resolver_match
    route = request.resolver_match.url_name
    is_covered = getattr(view, "login_required", True) or route == "join"
    if not is_covered or route in REPEATABLE_ROUTES or getattr(request, "htmx", False):
        return False
    # A script may send the cookie's own token, which is shorter and the same for every form.
    token = request.POST.get("csrfmiddlewaretoken", "")
    return bool(len(token) == CSRF_TOKEN_LENGTH)


def _repeat(request: HttpRequest, answer: Answer) -> HttpResponse:
    # The browser dropped the first response, and the session's cookie with it.
    if answer.signed_in:
        login(request, User.objects.get(pk=answer.signed_in))
    else:
        messages.info(request, answer.message)
    return HttpResponseRedirect(answer.location)


def _key_of(request: HttpRequest) -> str:
    """It includes the token, which is never stored, so no password can be guessed from it."""
    # The team may come from the session, which the first submission may have changed.
    query = [each for each in request.GET.lists() if each[0] != "team"]
    content = [request.path, query, list(request.POST.lists()), list(request.FILES.lists())]
    text = json.dumps(content, default=file_digest)
    return "form:" + salted_hmac(__name__, text, algorithm="sha256").hexdigest()


def file_digest(file: UploadedFile) -> list[str | None]:
    """An upload's name, and a digest of its content."""
    digest = hashlib.sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    file.seek(0)
    return [file.name, digest.hexdigest()]
