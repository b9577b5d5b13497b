"""The check of sign-in and role that every page goes through."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.http import url_has_allowed_host_and_scheme

from schedviz.accounts import unsent_text
from schedviz.accounts.access import is_personal, refusal
from schedviz.accounts.teams import member_for_page
from schedviz.web import error_page


class AccessMiddleware(LoginRequiredMiddleware):
    """Sets `request.member`, and refuses a page to anyone who may not use it.

    A page needs a sign-in and a role unless it says otherwise. The API checks its own tokens.
    """

    def process_view(
        self,
        request: HttpRequest,
        view_func: Callable[..., HttpResponseBase],
        view_args: tuple[Any, ...],
        view_kwargs: dict[Any, Any],
    ) -> HttpResponseBase | None:
        if not getattr(view_func, "login_required", True) or getattr(request, "share", None):
            return None
        if not request.user.is_authenticated:
            if getattr(request, "htmx", False):
                # Or the sign-in page would land in a fragment.
                return HttpResponse(status=401, headers={"HX-Refresh": "true"})
            if request.method == "POST":
                unsent_text.hold(request)
                return redirect_to_login(_page_of_form(request))
            return self.handle_no_permission(request, view_func)
        member = request.member = member_for_page(request, view_kwargs)  # type: ignore[attr-defined]
        if is_personal(view_func):
            return None
        if not member:
            text = "Ask an admin of your team for an invitation link."
            return error_page(request, 403, "You are in no team", text)
        reason = refusal(member, request.method, view_func)
        if reason:
            return error_page(request, 403, "You may not do that", reason)
        return None


def _page_of_form(request: HttpRequest) -> str:
    """The address of the page that a form was sent from, or else the form's own."""
    page = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(page, request.get_host()):
        return request.get_full_path()
    return urlsplit(page)._replace(scheme="", netloc="").geturl()
