"""API tokens."""

import hashlib
import secrets

from schedviz.accounts.models import Membership, Token


def issue_token(membership: Membership) -> str:
    secret = f"svz_{secrets.token_urlsafe(32)}"
    Token.objects.create(membership=membership, digest=_digest(secret))
    return secret


def member_for(secret: str) -> Membership | None:
    holders = Membership.objects.filter(tokens__digest=_digest(secret), user__is_active=True)
    return holders.select_related("user", "team").first()


def _digest(secret: str) -> str:
    # The secret is random and long, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()
