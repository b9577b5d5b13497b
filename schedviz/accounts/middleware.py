from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRefresh

from schedviz.accounts.access import refusal
from schedviz.accounts.models import User
from schedviz.accounts.teams import member_for_page


class AccessMiddleware(LoginRequiredMiddleware):
    """A page needs a sign-in and a role unless it says otherwise. The API checks its own tokens."""

    def process_view(
        self,
        request: HttpRequest,
        view_func: Callable[..., HttpResponseBase],
        view_args: tuple[Any, ...],
        view_kwargs: dict[Any, Any],
    ) -> HttpResponseBase | None:
        if not getattr(view_func, "login_required", True):
            return None
        if not isinstance(request.user, User):
            if getattr(request, "htmx", False):
                return HttpResponseClientRefresh()  # Or the sign-in page would land in a fragment.
            return self.handle_no_permission(request, view_func)
        member = request.member = member_for_page(request.user, view_kwargs)  # type: ignore[attr-defined]
        if reason := refusal(member, request.method, view_func):
            context = {"title": "You may not do that", "text": reason}
            return render(request, "error.html", context, status=403)
        return None
