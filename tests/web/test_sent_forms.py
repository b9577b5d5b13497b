"""Nothing typed is lost and nothing is done twice, in a browser that has no JavaScript."""

from copy import deepcopy
from html.parser import HTMLParser
from urllib.parse import urljoin

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import get_resolver
from django.utils import timezone

from schedviz.accounts import sent_forms
from schedviz.accounts.invitations import invite
from schedviz.accounts.models import Invitation, Team, Token, User
from schedviz.live.live_clusters import ensure_live_cluster
from schedviz.live.models import Webhook
from schedviz.reviews.models import Event
from schedviz.reviews.workflow import open_review
from schedviz.scenarios.models import Scenario
from schedviz.sharing.models import ShareLink
from tests.builders import as_yaml, node
from tests.web.cast import shown_once
from tests.web.test_pages import words
from tests.web.test_reviews_api import STUCK

PASSWORD = "correct horse battery"
NEWCOMER = {"username": "new", "name": "New", "email": "new@example.com", "password": PASSWORD}


class Form(HTMLParser):
    """The last form on a page that posts to `action`, as it is sent once `typed` is filled in."""

    def __init__(self, client, page, action=None, **typed):
        super().__init__()
        self.client, self.page, self.action = client, page, action or page
        self.forms, self.current = {}, {}
        self.feed(client.get(page).text)
        self.fields = self.forms[self.action] | typed

    def handle_starttag(self, tag, attrs):
        named = dict(attrs)
        if tag == "form":
            self.current = self.forms[urljoin(self.page, named.get("action", ""))] = {}
        elif tag == "input" and named.get("type") == "hidden":
            self.current[named["name"]] = named.get("value", "")

    def send(self, **more):
        headers = {"Referer": f"http://testserver{self.page}"}
        return self.client.post(self.action, self.fields | more, headers=headers, follow=True)


@pytest.fixture
def client(member):
    client = Client(enforce_csrf_checks=True)
    client.force_login(member.user)
    return client


@pytest.fixture
def review(member, finished):
    return open_review(member, finished(STUCK))


def test_a_reload_makes_no_second_secret_and_does_not_show_the_first(
    client, member, review, settings
):
    settings.ALLOWED_WEBHOOKS = ["https://a.test/"]
    team = member.team.get_absolute_url()
    live = ensure_live_cluster(member.team, "prod")[0].get_absolute_url()
    new_live = {"name": "other", "retention_days": 7, "retention_bytes": "1Gi"}
    webhook = {"url": "https://a.test/a", "risks": "on"}
    forms = [
        (Token, Form(client, f"{team}tokens/", name="CI", scope="read")),
        (Invitation, Form(client, team, f"{team}invitations/", role="viewer")),
        (ShareLink, Form(client, f"{review.run.get_absolute_url()}share/", days=7)),
        (Token, Form(client, f"{live}settings/", f"{live}tokens/")),
        (Token, Form(client, f"/live/new/?team={member.team_id}", **new_live)),
        (Webhook, Form(client, f"{live}alerts/new/", **webhook)),
    ]
    for model, form in forms:
        before = model.objects.count()
        secret = shown_once(form.send())
        again = form.send()
        assert (model.objects.count() - before, secret in again.text) == (1, False), form.action
        assert "had already been sent, and its" in words(again)
    Form(client, team, f"{team}invitations/", role="viewer").send()
    assert Invitation.objects.count() == 2, "the same, from a new page, is meant"


def test_a_double_click_makes_one_comment_and_one_team(client, review):
    page = review.get_absolute_url()
    comment = Form(client, page, f"{page}threads/", body="Once.")
    for form in (comment, Form(client, "/teams/new/", name="Storage")):
        assert form.send().redirect_chain == form.send().redirect_chain
    assert (Event.objects.filter(body="Once.").count(), Team.objects.count()) == (1, 2)


def test_a_form_acts_again_if_it_was_refused_or_its_file_has_changed(client, member, review):
    page = review.get_absolute_url()
    comment = Form(client, page, f"{page}threads/", body="Late.")
    close = Form(client, page, f"{page}close/")
    close.send()
    assert comment.send().status_code == 409
    Form(client, page, f"{page}reopen/").send()
    assert "<p>Late.</p>" in comment.send().text
    assert "Reopen review" in close.send().text

    upload = Form(client, f"/scenarios/new/?team={member.team_id}")
    for name in "aab":
        upload.send(file=SimpleUploadedFile("in.yaml", as_yaml(node(name)).encode()))
    assert Scenario.objects.count() == 3


@pytest.mark.parametrize("has_first_answer", [False, True])
def test_a_double_click_on_joining_signs_the_new_member_in(member, has_first_answer):
    client = Client(enforce_csrf_checks=True)
    client.get(invite(member, "editor"))
    form, cookies = Form(client, "/join/", **NEWCOMER), deepcopy(client.cookies)
    form.send()
    if not has_first_answer:
        client.cookies = cookies
    assert "New Editor of member" in words(form.send())
    assert User.objects.filter(username="new").count() == 1


def test_a_repeat_waits_for_a_first_that_is_under_way(client, monkeypatch):
    form = Form(client, "/teams/new/", name="Storage")
    monkeypatch.setattr(sent_forms, "_key_of", lambda request: "form")
    first_ends = lambda _: cache.set("form", sent_forms.Answer("/account/"))  # noqa: E731
    monkeypatch.setattr(sent_forms.time, "sleep", first_ends)
    cache.set("form", sent_forms._UNDER_WAY)
    assert (form.send().redirect_chain, Team.objects.count()) == ([("/account/", 302)], 1)


def test_the_repeatable_routes_exist():
    assert set(get_resolver().reverse_dict) >= sent_forms.REPEATABLE_ROUTES


def test_a_comment_that_is_sent_after_the_session_has_ended_comes_back(client, member, review):
    member.user.set_password(PASSWORD)
    member.user.save()
    client.force_login(member.user)
    page = f"{review.run.get_absolute_url()}decisions/0/?node=a&filter=TaintToleration"
    comment = Form(client, page, f"{review.get_absolute_url()}threads/", body="Why <b>?")
    Session.objects.all().delete()
    [(sign_in, _)] = comment.send().redirect_chain
    back = Form(client, sign_in, login="member", password=PASSWORD).send()
    assert back.redirect_chain == [(page, 302)]
    assert 'Comment on this cell…">Why &lt;b&gt;?</textarea>' in back.text
    assert back.text.count("Why &lt;b&gt;?") == 1

    expired = comment.send()  # From a page that was opened before that sign-in.
    assert (expired.status_code, "Why &lt;b&gt;?</textarea>" in expired.text) == (403, True)


def test_text_that_nobody_came_back_for_goes_once_its_session_has_expired(db):
    def send(text):
        Client().post("/account/", {"draft": "a form", "body": text})

    send("Abandoned")
    Session.objects.update(expire_date=timezone.now())
    send("Recent")
    assert [each.get_decoded() for each in Session.objects.all()] == [
        {"unsent text": ["a form", "Recent"]}
    ]


def test_an_address_that_only_takes_a_form_leads_to_its_page(browser, member, review):
    team, run = member.team.get_absolute_url(), review.run.get_absolute_url()
    pages = {
        f"{team}invitations/": team,
        f"{team}members/{member.pk}/role/": team,
        f"{review.get_absolute_url()}threads/": review.get_absolute_url(),
        f"{run}decisions/0/fixes/try/": f"{run}decisions/0/",
        f"/scenarios/examples/?team={member.team_id}": f"/?team={member.team_id}",
        "/sign-out/": f"/?team={member.team_id}",
    }
    for address, page in pages.items():
        response = browser.get(address, follow=True)
        assert (response.status_code, response.redirect_chain[-1][0]) == (200, page)
