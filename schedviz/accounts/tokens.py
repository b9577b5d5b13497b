"""API tokens."""

from schedviz.accounts.keys import digest_of, new_key
from schedviz.accounts.models import Membership, Token


def issue_token(
    membership: Membership, scope: str = Token.Scope.WRITE, name: str = "schedviz token"
) -> str:
    secret = new_key("svz_")
    Token.objects.create(membership=membership, scope=scope, name=name, digest=digest_of(secret))
    return secret


def token_for(secret: str) -> Token | None:
    tokens = Token.objects.filter(digest=digest_of(secret), membership__user__is_active=True)
    return tokens.select_related("membership__user", "membership__team").first()
