"""Email over TLS to a real SMTP server, and the links that it holds."""

import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from schedviz.accounts import resets
from schedviz.reviews import mail
from schedviz.reviews.models import Notification, Thread
from schedviz.reviews.workflow import open_review
from schedviz.site import checked
from tests.mail_server import running_mail_server
from tests.system.certificates import self_signed
from tests.web.cast import browser_of


@pytest.mark.any_database
@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
def test_mail_goes_only_to_a_server_with_the_right_certificate(
    scheme, member, settings, tmp_path, monkeypatch, caplog
):
    def send(url, trusted):
        caplog.clear()
        monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
        for name, value in checked.email_settings(url).items():
            setattr(settings, name, value)
        resets.send_links(member.user.email, "https://schedviz.example.com")
        return "".join(each.message for each in caplog.records if each.name == resets.__name__)

    member.user.set_password("a long password")
    member.user.save()
    certificate = self_signed(tmp_path / "server.pem", "localhost")
    with running_mail_server(certificate, scheme) as mailbox:
        another = self_signed(tmp_path / "another.pem", "localhost")
        assert "certificate verify failed" in send(mailbox.url, another)
        assert "mismatch" in send(mailbox.url.replace("localhost", "127.0.0.1"), certificate)
        assert "credentials invalid" in send(mailbox.url.replace(":a", ":b"), certificate)
        assert send(mailbox.url, certificate) == ""
    [message] = mailbox.messages
    assert message["To"] == "member@example.com"
    assert "https://schedviz.example.com/reset/" in message.get_content()


@pytest.mark.parametrize(
    ("url", "starttls", "implicit"),
    [
        ("smtps://mail.example.com:465", False, True),
        ("smtp+tls://mail.example.com:465", False, True),
        ("smtps://mail.example.com:587", True, False),
    ],
)
def test_port_465_means_implicit_tls(url, starttls, implicit):
    found = checked.email_settings(url)
    assert (found["EMAIL_USE_TLS"], "EMAIL_USE_SSL" in found) == (starttls, implicit)


@pytest.mark.parametrize(
    "url", ["smtp+tls://me:hunter#2@mail.example.com", "me:hunter2@example.com"]
)
def test_a_wrong_email_url_is_refused_without_its_password(url):
    with pytest.raises(ImproperlyConfigured, match="write # as %23") as refusal:
        checked.email_settings(url)
    assert "hunter" not in str(refusal.value)


def test_a_notification_links_to_where_its_request_came_and_keeps_its_thread(
    settings, member, editor, finished, mailoutbox
):
    def comment(host):
        path = f"{review.get_absolute_url()}threads/"
        return browser_of(editor).post(path, {"body": "Why?"}, headers={"Host": host})

    settings.SENDS_EMAIL = True
    member.user.set_password("a long password")
    member.user.save()
    review = open_review(member, finished(), "Drain", "")
    assert comment("elsewhere.example.com").status_code == 400
    assert not Notification.objects.exists()
    comment("localhost:8123")
    mail.send_due()
    [message] = mailoutbox
    path = re.search(r"^http://localhost:8123(/\S+)$", message.body, re.MULTILINE)[1]

    reader = Client()
    given = {"login": "member", "password": "a long password"}
    back = reader.post(reader.get(path).url, given).url
    assert reader.get(back).url == Thread.objects.get().get_absolute_url()
