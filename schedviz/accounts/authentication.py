"""`Authorization: Bearer TOKEN` for the API."""

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from schedviz.accounts.models import Membership, User
from schedviz.accounts.tokens import member_for


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Membership]:
        if not (member := member_for(key)):
            raise AuthenticationFailed(
                "This token is not valid. `schedviz token` prints a new one."
            )
        return member.user, member


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def token_member(request: Request) -> Membership:
    assert isinstance(request.auth, Membership)
    return request.auth
