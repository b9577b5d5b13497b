"""Rate limits, for each member of a team and for each watcher."""

from typing import Any

from django.conf import settings
from django.core.cache import caches
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import SimpleRateThrottle

from schedviz.accounts.models import Token


class Requests(SimpleRateThrottle):
    """The limit on all of a member's requests."""

    # Counted in memory: in the database, each read would become a write.
    cache = caches["api"]

    def get_rate(self) -> str:
        return f"{settings.API_REQUESTS}/minute"

    def get_cache_key(self, request: Request, view: Any) -> str | None:
        token = request.auth
        assert isinstance(token, Token)
        # A watcher writes every second, which must not use up its member's share.
        whose = f"watcher-{token.pk}" if token.scope == Token.Scope.WATCH else token.membership_id
        return f"{type(self).__name__}-{whose}"


class Writes(Requests):
    """The lower limit on those that change something."""

    def get_rate(self) -> str:
        return f"{settings.API_WRITES}/minute"

    def get_cache_key(self, request: Request, view: Any) -> str | None:
        return None if request.method in SAFE_METHODS else super().get_cache_key(request, view)
