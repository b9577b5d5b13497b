"""`Authorization: Bearer TOKEN` for the API."""

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from schedviz.accounts.access import refusal
from schedviz.accounts.models import Membership, Token, User
from schedviz.accounts.tokens import note_use, token_for


class BearerAuthentication(TokenAuthentication):
    """Finds the API token that a request's Authorization header has."""

    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        token = token_for(key)
        if not token:
            raise AuthenticationFailed(
                "This token is not valid. Make one on the API tokens page, or with `schedviz token`."
            )
        note_use(token)
        return token.membership.user, token


class TokenMayAct(BasePermission):
    """The API's permission check. It asks `access.refusal`, as pages do."""

    def has_permission(self, request: Request, view: object) -> bool:
        token = request.auth
        if not isinstance(token, Token):
            return False
        self.message = refusal(token.membership, request.method, view, token)
        return self.message is None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    """How the OpenAPI document describes `BearerAuthentication`."""

    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def token_member(request: Request) -> Membership:
    assert isinstance(request.auth, Token)
    return request.auth.membership
