"""API tokens."""

from contextlib import suppress
from datetime import timedelta

from django.db import OperationalError
from django.utils import timezone

from schedviz.accounts.keys import digest_of, new_key
from schedviz.accounts.models import Membership, Token

# A client that polls should not make a write of every read.
_USE_NOTED_EVERY = timedelta(minutes=1)


def issue_token(
    membership: Membership, scope: str = Token.Scope.WRITE, name: str = "schedviz token"
) -> str:
    return new_token(membership, scope, name).secret


def new_token(membership: Membership, scope: str, name: str) -> Token:
    secret = new_key("svz_")
    token = membership.tokens.create(scope=scope, name=name, digest=digest_of(secret))
    token.secret = secret
    return token


def token_for(secret: str) -> Token | None:
    tokens = Token.objects.filter(digest=digest_of(secret), membership__user__is_active=True)
    return tokens.select_related("membership__user", "membership__team").first()


def note_use(token: Token) -> None:
    now = timezone.now()
    if not token.last_used_at or now - token.last_used_at > _USE_NOTED_EVERY:
        with suppress(OperationalError):  # A full disk must stop neither reading nor deleting.
            Token.objects.filter(pk=token.pk).update(last_used_at=now)
