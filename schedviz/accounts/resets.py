"""Emails links that reset a password.

A worker looks the address up and sends the email. So neither the page's answer nor the time that it
takes tells a stranger whether an address is known, whatever the mail server does.
"""

import logging

from celery import current_app
from django.core.mail import send_mail
from django.template.loader import render_to_string

from schedviz.accounts.links import password_reset_path
from schedviz.accounts.models import User

TASK = "schedviz.send_reset_links"

logger = logging.getLogger(__name__)


def ask_for_links(email: str, server_url: str) -> bool:
    """Hands the request to a worker. False if none could be told of it."""
    try:
        current_app.send_task(TASK, [email, server_url], ignore_result=True)
    except Exception as error:  # Each kind of broker fails in its own way.
        logger.error("No worker could be asked to send a reset link: %s", error)
        return False
    return True


def send_links(email: str, server_url: str) -> None:
    """Sends a link for each account that has this address and a password."""
    for user in User.objects.filter(email__iexact=email, is_active=True):
        # One who signs in through the provider gets no password that would outlast it.
        if not user.has_usable_password() or user.email.lower() != email.lower():
            continue
        context = {"username": user.username, "link": server_url + password_reset_path(user)}
        text = render_to_string("accounts/reset_email.txt", context)
        try:
            send_mail("Reset your schedviz password", text, None, [user.email])
        except OSError as error:
            logger.error("The reset link for %s could not be sent: %s", user.username, error)
