"""Error pages for the whole site. Under /api/v1/, a 400 or a 5xx is JSON."""

import sys

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import BadRequest, RequestDataTooBig, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.log import log_response

from schedviz.accounts.sent_forms import earlier_answer
from schedviz.api.errors import problem
from schedviz.storage.disks import full_disk_behind
from schedviz.web import error_page
from schedviz.words import sentence


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if full_disk_behind(exception):  # Django takes a session that it cannot save for a deleted one.
        return server_error(request)
    if isinstance(exception, RequestDataTooBig):
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
        text = f"Pasted text is limited to {limit} MiB. Go back, and upload it as a file."
    elif isinstance(exception, TooManyFilesSent):
        limit = settings.DATA_UPLOAD_MAX_NUMBER_FILES or 0
        text = f"An upload is limited to {limit:,} files. Go back, and upload them as one archive."
    elif isinstance(exception, SessionInterrupted):
        text = "You were signed out while it was under way. Sign in again."
    elif isinstance(exception, BadRequest) and str(exception):
        text = sentence(str(exception))
    else:
        text = "If you reached schedviz under a new host name, add that name to SCHEDVIZ_HOSTS."
    return _error_page(request, 400, "That request cannot be used", text)


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Joining a team renews the CSRF token, so the second click of a double one may come here."""
    answer = earlier_answer(request)
    if answer:
        return HttpResponseRedirect(answer.location)
    return render(request, "403_csrf.html", status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """The second click of a double one on Delete comes here, and goes where the first went."""
    is_form = request.method == "POST" and getattr(request, "csrf_processing_done", False)
    answer = is_form and earlier_answer(request)
    if answer:
        return HttpResponseRedirect(answer.location)
    return error_page(
        request, 404, "Not found", "It may have been deleted, or belong to another team."
    )


def too_many_requests(request: HttpRequest) -> HttpResponse:
    return error_page(request, 429, "Too many attempts", "Wait a while, and try again.")


def server_error(request: HttpRequest) -> HttpResponse:
    full_disk = full_disk_behind(sys.exception())
    if not full_disk:
        return _error_page(request, 500, "Something went wrong", "The server's log has the cause.")
    response = _error_page(request, 507, "Out of disk space", full_disk)
    # In place of the traceback that Django would log.
    log_response("%s: %s", request.path, full_disk, response=response, request=request)
    return response


def refusal(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    """For a middleware that turns a request away: JSON in the API, and a page elsewhere."""
    if request.path.startswith("/api/v1/"):
        return JsonResponse(problem(status, text), status=status)
    return error_page(request, status, title, text)


def _error_page(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    """An error page, rendered without the request, whose session or database may have failed."""
    if request.path.startswith("/api/v1/"):
        return JsonResponse(problem(status, f"{title}. {text}"), status=status)
    return HttpResponse(
        render_to_string("error.html", {"title": title, "text": text}), status=status
    )
