"""How django-allauth behaves here."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse

from schedviz.accounts import invitations, lockouts
from schedviz.accounts.keys import digest_of
from schedviz.accounts.models import Membership, Team, User
from schedviz.web import error_page
from schedviz.words import printable

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    """django-allauth's settings for password accounts. Nobody signs up without an invitation."""

    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That user name and password do not match.",
        "too_many_login_attempts": (
            "There were too many failed attempts. Try again in 15 minutes, or reset your password."
        ),
        "username_blacklisted": "That user name is taken.",
        "username_taken": "That user name is taken.",
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's key has the Host header in it, so each port number would bring five more guesses.
        return lockouts.key_for(credentials.get("username", ""))

    def set_password(self, user: User, password: str) -> None:
        super().set_password(user, password)
        lockouts.unlock_name(self.request, user)
        # Only a reset link unlocks the address, or a member could go on guessing others' passwords.
        if self.request.user.is_anonymous:
            lockouts.unlock_address(self.request, user)

    def add_message(self, request: HttpRequest, level: int, *args: Any, **kwargs: Any) -> None:
        if "account/messages/logged_in.txt" not in args:
            super().add_message(request, level, *args, **kwargs)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    """django-allauth's settings for single sign-on.

    A provider's user is known by its subject alone, and never by a matching email address.
    """

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        nonce = sociallogin.account.extra_data.get("id_token", {}).get("nonce")
        if nonce and nonce != nonce_for(request.GET["state"]):
            raise OAuth2Error("The ID token's nonce is that of another sign-in.")

    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        if invitations.held(request) or _open_team(sociallogin):
            return True
        raise _uninvited(request)

    def populate_user(
        self, request: HttpRequest, sociallogin: SocialLogin, data: dict[str, Any]
    ) -> User:
        user: User = super().populate_user(request, sociallogin, data)
        # Subjects are unique only within an issuer, and the operator may change to another.
        account = sociallogin.account
        account.uid = digest_of(f"{settings.OIDC_ISSUER} {account.uid}")
        user.name = printable(user.get_full_name())[:150]
        user.username = user.username.partition("@")[0] or user.email.partition("@")[0]
        return user

    @transaction.atomic
    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: None = None) -> User:
        """They join only now, so that someone whom an admin removes stays out."""
        user: User = super().save_user(request, sociallogin)
        invitation = invitations.held(request)
        if invitation:
            try:
                invitations.accept(invitation, user)
            except invitations.InvitationGoneError:
                raise _uninvited(request) from None
        team = _open_team(sociallogin)
        if team:
            Membership.objects.get_or_create(
                team=team, user=user, defaults={"role": settings.OIDC_ROLE}
            )
        return user

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: object) -> str:
        return reverse("account")

    def on_authentication_error(
        self,
        request: HttpRequest,
        provider: object,
        error: object = None,
        exception: Exception | None = None,
        extra_context: object = None,
    ) -> None:
        cause = str(exception or "") or _providers_error(request)
        if cause:
            logger.error("Sign-in with %s failed: %s", settings.OIDC_NAME, cause)
        if "invalid_client" in cause or "unauthorized_client" in cause:
            logger.error("Check the client's id and secret, and SCHEDVIZ_OIDC_AUTH_METHOD.")
        text = (
            f"{settings.OIDC_NAME} could not be asked who you are. The server's log has the cause."
            if exception
            else f"Signing in with {settings.OIDC_NAME} was cancelled, refused or took too long."
        )
        raise ImmediateHttpResponse(error_page(request, 401, "You are not signed in", text))


def nonce_for(state: str) -> str:
    """A sign-in's nonce, which some providers require. The session vouches for the state."""
    return digest_of(state)


def _providers_error(request: HttpRequest) -> str:
    """The error that the provider sent the user back with, if any."""
    parts = (request.GET.get(name) for name in ("error", "error_description"))
    return printable(": ".join(filter(None, parts)))[:300]


def _open_team(sociallogin: SocialLogin) -> Team | None:
    """The team that the operator has opened to this user of the provider, if any."""
    if not settings.OIDC_TEAM:
        return None
    verified = (each.email for each in sociallogin.email_addresses if each.verified)
    domains = {email.rpartition("@")[2].lower() for email in verified}
    if settings.OIDC_DOMAINS and domains.isdisjoint(settings.OIDC_DOMAINS):
        logger.warning(
            "A user of %s has no verified address in SCHEDVIZ_OIDC_DOMAINS. Verified domains: %s",
            settings.OIDC_NAME,
            sorted(domains) or "none",
        )
        return None
    team = Team.objects.filter(pk=settings.OIDC_TEAM).first()
    if not team:
        logger.error("SCHEDVIZ_OIDC_TEAM names no team.")
    return team


def _uninvited(request: HttpRequest) -> Exception:
    text = (
        f"{settings.OIDC_NAME} knows you, but you have no account here. "
        "Ask an admin of your team for an invitation link."
    )
    error: Exception = ImmediateHttpResponse(
        error_page(request, 403, "You need an invitation", text)
    )
    return error
