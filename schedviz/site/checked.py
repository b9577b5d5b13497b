"""Checks of settings. A wrong one is refused at the start, and not at someone's sign-in."""

import os
import re
from typing import Any
from uuid import UUID

import environ
from django.core.exceptions import ImproperlyConfigured

from schedviz.outbound import is_plain

_ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")


def origin(url: str) -> str:
    """The URL as a browser writes it in an Origin header."""
    plain = url.lower().rstrip("/")
    if plain and not _ORIGIN.fullmatch(plain):
        raise ImproperlyConfigured(
            f"the public URL must be like https://schedviz.example.com, with no path, not {url!r}."
        )
    return plain.removesuffix(":443" if plain.startswith("https:") else ":80")


def url_prefixes(variable: str) -> list[str]:
    """A wrong one is named by its place, since it may have a secret in it."""
    prefixes = os.environ.get(variable, "").replace(",", " ").split()
    for number, prefix in enumerate(prefixes, 1):
        if not is_plain(prefix.rstrip("/")):
            raise ImproperlyConfigured(
                f"entry {number} of {variable} must be like https://hooks.slack.com/services, "
                "with no user name, query or *."
            )
    return prefixes


def count(variable: str, default: int) -> int:
    text = os.environ.get(variable) or str(default)
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise ImproperlyConfigured(f"{variable} must be a whole number above 0, not {text!r}.")
    return int(text)


def seconds(variable: str, default: float) -> float:
    text = os.environ.get(variable) or str(default)
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,3})?", text) or not float(text):
        raise ImproperlyConfigured(
            f"{variable} must be a number of seconds above 0, like 5 or 0.5, not {text!r}."
        )
    return float(text)


def lease_outlasts_heartbeats(lease: float, heartbeat: float) -> None:
    if lease < 2 * heartbeat:
        raise ImproperlyConfigured(
            "SCHEDVIZ_LEASE_SECONDS must be at least twice SCHEDVIZ_HEARTBEAT_SECONDS, "
            "or runs would be taken from healthy workers."
        )


def email_settings(url: str) -> dict[str, Any]:
    """Django's settings for this EMAIL_URL. A wrong one is not quoted, as it may hold a password."""
    try:
        found: dict[str, Any] = environ.Env.email_url_config(url)
    except (ValueError, ImproperlyConfigured):
        raise ImproperlyConfigured(
            "EMAIL_URL must be like smtp+tls://USER:PASSWORD@HOST:587. "
            "In the password, write # as %23, / as %2F and ? as %3F."
        ) from None
    # django-environ takes smtps:// for STARTTLS, but on this port a server waits for a handshake.
    if found["EMAIL_PORT"] == 465 and found.get("EMAIL_USE_TLS"):
        found |= {"EMAIL_USE_TLS": False, "EMAIL_USE_SSL": True}
    return found


def email_domains(variable: str) -> list[str]:
    entries = os.environ.get(variable, "").lower().replace(",", " ").split()
    for entry in entries:
        if not re.fullmatch(r"@?[\w-]+(\.[\w-]+)*", entry):
            raise ImproperlyConfigured(
                f"{variable} must list whole domains, like example.com, not {entry!r}."
            )
    return [each.removeprefix("@") for each in entries]


def auth_method(text: str) -> str:
    if text not in ("", "client_secret_basic", "client_secret_post"):
        raise ImproperlyConfigured(
            "SCHEDVIZ_OIDC_AUTH_METHOD must be client_secret_basic or client_secret_post, "
            f"not {text!r}."
        )
    return text


def team_id(text: str) -> UUID | None:
    try:
        return UUID(text) if text else None
    except ValueError:
        raise ImproperlyConfigured(
            f"SCHEDVIZ_OIDC_TEAM must be a team's id, which its page shows, not {text!r}."
        ) from None


def role(text: str) -> str:
    if text not in ("viewer", "editor", "admin"):
        raise ImproperlyConfigured(
            f"SCHEDVIZ_OIDC_ROLE must be viewer, editor or admin, not {text!r}."
        )
    return text
