"""Lets the holder of a share link read one run's pages."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from schedviz.accounts.models import User
from schedviz.sharing.links import COOKIE, link_for

# All that a link opens, by the routes' names. Each must show nothing beyond the run in its path.
SHARED_ROUTES = {
    "run",
    "run-reel",
    "run-pod",
    "run-workload",
    "decision",
    "download-report",
    "export-run",
    "export-pod",
    "export-decision",
}

_ENDED = (
    "Your share link to this run has expired or been revoked. "
    "Sign in if you are in its team, or ask whoever sent the link for another."
)


class ShareMiddleware(MiddlewareMixin):
    """Sets `request.share` to the ShareLink by which a page is being read, or else to None.

    A member of the run's team reads it as a member, with or without a link. A link that has ended
    is forgotten, and the request goes on as if it had none.
    """

    def process_request(self, request: HttpRequest) -> None:
        request.share = None  # type: ignore[attr-defined]

    def process_view(
        self, request: HttpRequest, view: object, arguments: object, ids: dict[str, Any]
    ) -> None:
        assert request.resolver_match
        is_shared = request.resolver_match.url_name in SHARED_ROUTES
        if not (is_shared and request.method in ("GET", "HEAD") and COOKIE in request.COOKIES):
            return
        user = request.user if isinstance(request.user, User) else None
        link = link_for(request.COOKIES[COOKIE])
        if not link:
            request.ended_share_path = reverse("run", args=[ids["run_id"]])  # type: ignore[attr-defined]
            if not user:
                messages.error(request, _ENDED)
            return
        is_member = user and user.memberships.filter(team=link.maker.team).exists()
        if link.run_id == ids["run_id"] and not is_member:
            request.share = link  # type: ignore[attr-defined]

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if hasattr(request, "ended_share_path"):
            response.delete_cookie(COOKIE, request.ended_share_path, samesite="Lax")
        return response
