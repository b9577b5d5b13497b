"""How django-allauth behaves here."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse

from schedviz.accounts import invitations
from schedviz.accounts.keys import digest_of
from schedviz.accounts.models import Membership, Team, User
from schedviz.web import error_page, public_url
from schedviz.words import printable

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    """django-allauth's settings for password accounts. Nobody signs up without an invitation."""

    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That user name and password do not match.",
        "too_many_login_attempts": "There were too many failed attempts. Try again in 15 minutes.",
        "username_blacklisted": "That user name is taken.",
        "username_taken": "That user name is taken.",
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's key has the Host header in it, so each port number would bring five more guesses.
        return str(credentials.get("username", "")).lower()

    def add_message(self, request: HttpRequest, level: int, *args: Any, **kwargs: Any) -> None:
        if "account/messages/logged_in.txt" not in args:
            super().add_message(request, level, *args, **kwargs)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_reset_password_from_key_url(self, key: str) -> str:
        path = reverse("account_reset_password_from_key", args=key.split("-", 1))
        return public_url(path, self.request)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:  # An error page would tell a stranger that the address is known.
            logger.error("Email could not be sent: %s", error)


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    """django-allauth's settings for single sign-on.

    A provider's user is known by its subject alone, and never by a matching email address.
    """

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
        if exception:
            logger.error("Sign-in with %s failed: %s", settings.OIDC_NAME, exception)
        text = (
            f"{settings.OIDC_NAME} could not be asked who you are. The server's log has the cause."
            if exception
            else f"Signing in with {settings.OIDC_NAME} was cancelled, refused or took too long."
        )
        raise ImmediateHttpResponse(error_page(request, 401, "You are not signed in", text))


def _open_team(sociallogin: SocialLogin) -> Team | None:
    """The team that the operator has opened to this user of the provider, if any."""
    verified = (each.email for each in sociallogin.email_addresses if each.verified)
    domains = {email.rpartition("@")[2].lower() for email in verified}
    if not settings.OIDC_TEAM or (
        settings.OIDC_DOMAINS and domains.isdisjoint(settings.OIDC_DOMAINS)
    ):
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
