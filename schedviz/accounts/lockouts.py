"""Ends the lock that failed sign-ins put on a user name or a client's address."""

from allauth.core.internal import ratelimit
from django.conf import settings
from django.http import HttpRequest

from schedviz.accounts.models import User

_ACTION = "login_failed"


def key_for(username: str) -> str:
    """What a user name's failed sign-ins are counted under."""
    return username.lower()


def unlock_name(request: HttpRequest, user: User) -> None:
    _clear(request, user, per="key")


def unlock_address(request: HttpRequest, user: User) -> None:
    _clear(request, user, per="ip")


def _clear(request: HttpRequest, user: User, per: str) -> None:
    rates = settings.ACCOUNT_RATE_LIMITS[_ACTION].split(",")
    config = {_ACTION: ",".join(each for each in rates if each.endswith(f"/{per}"))}
    key = key_for(user.username)
    ratelimit.clear(request, app="allauth.account", action=_ACTION, config=config, key=key)
