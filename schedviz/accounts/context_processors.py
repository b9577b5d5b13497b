"""What every template is given about the user and their teams."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest

from schedviz.accounts.models import Team


def acting(request: HttpRequest) -> dict[str, Any]:
    """Gives every template `member`, which is None on a page that needs no sign-in."""
    member = getattr(request, "member", None)
    teams = Team.objects.filter(memberships__user=member.user).order_by("name") if member else ()
    return {
        "member": member,
        "my_teams": teams,
        "oidc_name": settings.OIDC_NAME if settings.OIDC_ISSUER else "",
        "sends_email": settings.SENDS_EMAIL,
    }
