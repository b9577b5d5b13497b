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
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        if not (token := token_for(key)):
            raise AuthenticationFailed(
                "This token is not valid. Make one on the API tokens page, or with `schedviz token`."
            )
        note_use(token)
        return token.membership.user, token


class TokenMayAct(BasePermission):
    """The API's side of `access.refusal`."""

    def has_permission(self, request: Request, view: object) -> bool:
        if not isinstance(token := request.auth, Token):
            return False
        self.message = refusal(token.membership, request.method, view, token)
        return self.message is None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def token_member(request: Request) -> Membership:
    assert isinstance(request.auth, Token)
    return request.auth.membership
