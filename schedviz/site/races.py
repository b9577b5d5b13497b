"""Answers a request that failed because something was deleted while it was under way."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.deprecation import MiddlewareMixin

from schedviz.accounts.access import SAFE_METHODS
from schedviz.accounts.deletions import has_deleted_since, lost_a_race
from schedviz.accounts.models import Membership
from schedviz.accounts.teams import can_reach
from schedviz.site.views import refusal

_GONE = "It has just been deleted."
_CHANGED = (
    "Something that this needed was deleted or changed at the same moment. "
    "Look again, and repeat it if need be."
)


class RacesMiddleware(MiddlewareMixin):
    """Gives 404 if what the path names has gone, and 409 if something else has. Faults pass on."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        member = _member_of(request)
        if not member or not request.resolver_match:
            return None
        if has_deleted_since(member.team) and not can_reach(member, request.resolver_match.kwargs):
            return refusal(request, 404, "Not found", _GONE)
        if not lost_a_race(error, member.team):
            return None
        if request.method in SAFE_METHODS and not request.path.startswith("/api/v1/"):
            return HttpResponseRedirect(request.get_full_path())
        return refusal(request, 409, "Someone else was quicker", _CHANGED)


def _member_of(request: HttpRequest) -> Membership | None:
    """Whom the request acts as. Their team was read before anything else."""
    token = getattr(request, "auth", None)
    link = getattr(request, "share", None)
    if token or link:
        member: Membership = token.membership if token else link.maker  # type: ignore[union-attr]
        return member
    return getattr(request, "member", None)
