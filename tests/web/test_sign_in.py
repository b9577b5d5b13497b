import logging
import re
from datetime import timedelta

import pytest
from django.test import Client

from schedviz.accounts import links, resets
from schedviz.accounts.models import User
from schedviz.site import celery_app
from schedviz.site.logs import KeyHidingFormatter

PASSWORD = "the first password"
NEW = {"password1": "the second password", "password2": "the second password"}


@pytest.fixture
def user(member):
    member.user.set_password(PASSWORD)
    member.user.save()
    return member.user


@pytest.fixture
def worker(monkeypatch):
    """Sends reset links as soon as it is asked to."""
    monkeypatch.setattr(celery_app, "send_task", lambda name, given, **_: resets.send_links(*given))


def sign_in(password=PASSWORD, login="member", **request):
    return Client().post("/sign-in/", {"login": login, "password": password}, **request)


def test_a_password_signs_in_and_leads_only_within_the_site(user, client):
    assert "do not match" in sign_in("wrong").text
    assert "do not match" in sign_in(login="nobody").text
    assert "Scenarios" in sign_in(follow=True).text
    given = {"login": "member", "password": PASSWORD}
    assert Client().post("/sign-in/", given | {"next": "/account/"}).url == "/account/"
    assert Client().post("/sign-in/", given | {"next": "//example.com/"}).url == "/"


def test_a_user_who_is_turned_off_is_told_so(user):
    User.objects.update(is_active=False)
    assert "turned off" in sign_in(follow=True).text


def test_five_guesses_lock_a_name_whatever_the_address_host_or_case(user):
    for n, login in enumerate(["member", "Member", "MEMBER", " member", "membeR"]):
        guess = sign_in("wrong", login, REMOTE_ADDR=f"127.0.1.{n}", HTTP_HOST=f"localhost:{n}")
        assert "do not match" in guess.text
    assert "too many failed attempts" in sign_in().text


def test_one_address_cannot_guess_at_many_names(user):
    for n in range(20):
        sign_in("wrong", f"user{n}", HTTP_X_FORWARDED_FOR=f"127.0.1.{n}")
    assert "too many failed attempts" in sign_in().text
    assert sign_in(REMOTE_ADDR="127.0.1.1").status_code == 302


def test_a_new_password_needs_the_old_and_ends_other_sessions(user):
    here, there = sign_in().client, sign_in().client
    assert here.post("/account/password/", NEW | {"oldpassword": "wrong"}).status_code == 200
    assert here.post("/account/password/set/", NEW).url == "/account/password/"
    assert there.get("/").status_code == 200
    assert here.post("/account/password/", NEW | {"oldpassword": PASSWORD}).url == "/account/"
    assert (here.get("/").status_code, there.get("/").status_code) == (200, 302)


def test_one_who_came_by_link_can_set_a_password(browser):
    browser.post("/account/password/set/", NEW)
    assert sign_in(NEW["password1"]).status_code == 302


def test_a_new_email_address_takes_the_password(user):
    client, new = sign_in().client, {"name": "A Name", "email": "new@example.com"}
    assert client.post("/account/", new | {"email": user.email}).status_code == 302
    assert client.post("/account/", new).status_code == 400
    assert client.post("/account/", new | {"password": PASSWORD}).status_code == 302
    assert User.objects.values("name", "email").get() == new


@pytest.mark.usefixtures("worker")
def test_a_reset_link_goes_to_the_public_address_and_works_once(user, client, mailoutbox, settings):
    settings.PUBLIC_URL = "https://schedviz.example.com"
    for email in ("nobody@example.com", "MEMBER@example.com"):
        assert client.post("/reset/", {"email": email}).url == "/reset/sent/"
    [mail] = mailoutbox
    path = re.search(r"https://schedviz.example.com(\S+)", mail.body)[1]
    assert client.post(client.get(path).url, NEW).url == "/sign-in/"
    assert sign_in(NEW["password1"]).status_code == 302
    assert "not valid" in Client().get(path).text


def test_resets_are_throttled(user, client, mailoutbox, worker):
    answers = [client.post("/reset/", {"email": user.email}) for _ in range(4)]
    assert (len(mailoutbox), answers[-1].status_code) == (3, 429)
    assert "Too many attempts" in answers[-1].text


def test_without_a_public_address_a_reset_link_goes_only_to_an_allowed_host(
    user, client, mailoutbox, worker
):
    for host in ("elsewhere.example.com", "localhost:8123"):
        client.post("/reset/", {"email": user.email}, headers={"Host": host})
    [mail] = mailoutbox
    assert "http://localhost:8123/reset/" in mail.body


def test_a_broker_that_is_down_gives_every_address_the_same_refusal(
    user, client, monkeypatch, settings
):
    settings.SENDS_EMAIL = True
    monkeypatch.setattr(celery_app, "send_task", lambda *_, **__: 1 / 0)
    for email in (user.email, "nobody@example.com"):
        answer = client.post("/reset/", {"email": email})
        assert (answer.status_code, "cannot send email just now" in answer.text) == (503, True)


def test_a_reset_unlocks_the_name_and_the_address(user, client, settings):
    settings.ACCOUNT_RATE_LIMITS = {"login_failed": "2/15m/ip,1/15m/key"}
    user.email = ""
    user.save()
    sign_in("wrong", "Member")
    assert "too many failed attempts" in sign_in().text
    client.post(client.get(links.password_reset_path(user)).url, NEW)
    assert sign_in(NEW["password1"]).status_code == 302


def test_a_password_set_while_signed_in_unlocks_only_the_name(browser, settings):
    settings.ACCOUNT_RATE_LIMITS = {"login_failed": "1/15m/ip,1/15m/key"}
    sign_in("wrong")
    browser.post("/account/password/set/", NEW)
    assert "too many failed attempts" in sign_in(NEW["password1"]).text
    assert sign_in(NEW["password1"], REMOTE_ADDR="127.0.1.1").status_code == 302


def test_a_new_password_ends_the_links_that_were_printed_before_it(member, browser):
    changes = {
        "/account/password/set/": {"password1": PASSWORD, "password2": PASSWORD},
        "/account/password/": NEW | {"oldpassword": PASSWORD},
    }
    for page, given in changes.items():
        member.user.refresh_from_db()
        path = links.sign_in_path(member.user)
        assert Client().get(path).status_code == 302
        browser.post(page, given)
        assert "older than your password" in Client().get(path).text


def test_a_link_signs_in_until_it_expires(client, member, monkeypatch):
    path = links.sign_in_path(member.user)
    assert client.get(path[:-3] + "/").status_code == 403
    assert "Scenarios" in client.get(path, follow=True).text
    monkeypatch.setattr(links, "LIFETIME", timedelta(seconds=-1))
    assert Client().get(path).status_code == 403


def test_a_link_leads_on_to_a_page_of_this_site_only(client, member):
    def end_of(page):
        return client.get(links.sign_in_path(member.user), {"next": page}).url

    assert end_of("/live/") == "/live/"
    elsewhere = ("//example.com/", "https://example.com/", "/\\example.com", "live")
    assert set(map(end_of, elsewhere)) == {end_of("")}


def test_the_log_has_no_key(user):
    for path in (links.sign_in_path(user), links.password_reset_path(user), f"/join/{'k' * 43}/"):
        line = KeyHidingFormatter().format(logging.makeLogRecord({"msg": f"Failed: {path}"}))
        assert line == f"Failed: {path.rsplit('/', 2)[0]}/KEY/"


def test_a_session_is_no_token_and_a_token_no_session(browser, api):
    assert browser.get("/api/v1/schema/").status_code == 401
    assert api.get("/").status_code == 302


def test_a_fragment_request_after_sign_out_reloads_the_page(client, db):
    assert client.get("/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"
