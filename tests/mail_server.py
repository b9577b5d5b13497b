"""An SMTP server on loopback, which takes mail only over TLS and from one who has signed in."""

import email
import email.policy
import ssl
from contextlib import contextmanager
from urllib.parse import quote

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.system.processes import free_port

USER, PASSWORD = "schedviz@example.com", "a+b/c#d:e@f%41"


class Mailbox:
    """What the server has taken. While `refusal` is set, it is the answer to every recipient."""

    def __init__(self, url):
        self.url = url
        self.messages = []
        self.refusal = None

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.refusal or not session.authenticated:
            return self.refusal or "530 5.7.0 Authentication required"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.SMTP))
        return "250 OK"


@contextmanager
def running_mail_server(certificate, scheme="smtp+tls"):
    """Gives its Mailbox, whose `url` is for EMAIL_URL. The certificate's file holds its key too."""
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate)
    options = {"tls_context": tls, "require_starttls": True}
    if scheme == "smtp+ssl":  # aiosmtpd counts only STARTTLS as TLS.
        options = {"ssl_context": tls, "auth_require_tls": False}
    port = free_port()
    mailbox = Mailbox(f"{scheme}://{quote(USER)}:{quote(PASSWORD, safe='')}@localhost:{port}")
    server = Controller(
        mailbox, "127.0.0.1", port, ready_timeout=30, authenticator=_authenticate, **options
    )
    server.start()
    try:
        yield mailbox
    finally:
        server.stop()


def _authenticate(server, session, envelope, mechanism, given):
    is_right = (given.login.decode(), given.password.decode()) == (USER, PASSWORD)
    return AuthResult(success=is_right, handled=False)
