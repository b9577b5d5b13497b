import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from schedviz.accounts import invitations
from schedviz.accounts.models import Invitation, Membership, Role, Token, User
from schedviz.accounts.teams import membership_of
from tests.web.cast import api_of, browser_of, shown_once

NEWCOMER = {"username": "newcomer", "name": "New Comer", "password": "a long password"}


def team_path(member):
    return member.team.get_absolute_url()


def answer(client, link, **fields):
    page = client.get(link, follow=True)
    held = re.search(r'name="invitation" value="(.*?)"', page.text)[1]
    return client.post("/join/", {"invitation": held, **fields}, follow=True)


@pytest.fixture
def link(browser, member):
    return shown_once(browser.post(f"{team_path(member)}invitations/", {"role": "editor"}))


def test_an_invitation_makes_one_account_with_its_role(link, client, member, browser):
    assert link.split("/")[-2] not in str(list(Invitation.objects.values()))
    assert link not in browser.get(team_path(member)).text
    assert "New scenario" in answer(client, link, **NEWCOMER).text
    joined = Membership.objects.get(user__username="newcomer")
    assert (joined.team, joined.role, joined.user.name) == (member.team, "editor", "New Comer")
    assert Client().get(link).status_code == 404


def test_of_two_who_opened_an_invitation_only_the_first_gets_in(link, client):
    client.get(link)
    held = {"invitation": Invitation.objects.get().pk}
    answer(Client(), link, **NEWCOMER)
    assert client.post("/join/", NEWCOMER | held | {"username": "second"}).status_code == 404
    assert not User.objects.filter(username="second").exists()


def test_an_invitation_read_before_it_was_used_lets_nobody_in(link, outsider):
    stale = Invitation.objects.get()
    answer(Client(), link, **NEWCOMER)
    with pytest.raises(invitations.InvitationGoneError):
        invitations.accept(stale, outsider.user)


def test_an_invitations_id_is_not_its_key(link, client):
    response = client.post("/join/", NEWCOMER | {"invitation": Invitation.objects.get().pk})
    assert (response.status_code, User.objects.count()) == (404, 1)


def test_a_user_with_an_account_signs_in_and_joins(link, client, outsider, member):
    outsider.user.set_password("a long password")
    outsider.user.save()
    client.get(link)
    signing_in = {"login": "outsider", "password": "a long password", "next": "/join/"}
    assert "Join the team" in client.post("/sign-in/", signing_in, follow=True).text
    assert "Editor of member" in answer(client, link).text


def test_a_member_does_not_use_up_an_invitation_or_gain_its_role(link, viewer):
    assert "already" in browser_of(viewer).get(link, follow=True).text
    viewer.refresh_from_db()
    assert (viewer.role, Invitation.objects.count()) == ("viewer", 1)


@pytest.mark.parametrize("end", ["expired", "revoked", "maker demoted", "maker removed"])
def test_an_invitation_ends_even_for_one_who_has_opened_it(end, link, client, member, editor):
    client.get(link)
    held = Invitation.objects.get().pk
    Membership.objects.update(role=Role.ADMIN)
    admin, team = browser_of(editor), team_path(member)
    {
        "expired": lambda: Invitation.objects.update(expires_at=timezone.now()),
        "revoked": lambda: admin.post(f"{team}invitations/{held}/revoke/"),
        "maker demoted": lambda: admin.post(f"{team}members/{member.pk}/role/", {"role": "editor"}),
        "maker removed": lambda: admin.post(f"{team}members/{member.pk}/remove/"),
    }[end]()
    assert client.post("/join/", NEWCOMER | {"invitation": held}).status_code == 404
    assert client.get(link).status_code == 404


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"username": "MEMBER"}, "is taken"),
        ({"username": "Owner"}, "is taken"),
        ({"username": "m\u0435mber"}, "letters and digits"),
        ({"password": "short"}, "too short"),
        ({"password": "1234567890"}, "too common"),
        ({"name": "A\nBcc: b"}, "one line"),
    ],
)
def test_a_refused_sign_up_says_why_and_keeps_the_invitation(given, cause, link, client):
    response = answer(client, link, **NEWCOMER | given)
    assert (response.status_code, cause in response.text) == (400, True)
    assert (User.objects.count(), Invitation.objects.count()) == (1, 1)


def test_the_only_admin_stays_until_there_is_another(browser, member, editor):
    team = team_path(member)
    for path in (f"members/{member.pk}/role/", f"members/{member.pk}/remove/", "leave/"):
        refused = browser.post(team + path, {"role": "viewer"})
        assert (refused.status_code, "is the only admin" in refused.text) == (409, True)
    browser.post(f"{team}members/{editor.pk}/role/", {"role": "admin"})
    assert "You are in no team" in browser.post(f"{team}leave/", follow=True).text
    assert list(member.team.memberships.values_list("pk", "role")) == [(editor.pk, "admin")]


def test_a_new_role_and_a_removal_take_effect_at_once(browser, member, editor, finished):
    run, pages, api = finished(), browser_of(editor), api_of(editor)
    path = f"{team_path(member)}members/{editor.pk}/"
    assert api.post(f"/api/v1/runs/{run.pk}/cancel/").status_code == 200
    browser.post(f"{path}role/", {"role": "viewer"})
    assert api.post(f"/api/v1/runs/{run.pk}/cancel/").status_code == 403
    assert pages.get(run.get_absolute_url()).status_code == 200
    browser.post(f"{path}remove/")
    assert api.get(f"/api/v1/runs/{run.pk}/").status_code == 401
    assert pages.get(run.get_absolute_url()).status_code == 404
    assert [pages.get(each).status_code for each in ("/", "/teams/new/")] == [403, 403]
    assert pages.post("/sign-out/").status_code == 302


def test_an_admin_creates_and_renames_a_team(browser, member):
    page = browser.post("/teams/new/", {"name": "Platform"}).url
    assert browser.post(f"{page}rename/", {"name": ""}).status_code == 400
    assert (
        "Admin of Storage" in browser.post(f"{page}rename/", {"name": "Storage"}, follow=True).text
    )


def test_a_link_into_any_of_my_teams_opens_with_my_role_there(finished, member, outsider):
    run, client = finished("01-pending.yaml", "Theirs"), browser_of(outsider)
    Membership.objects.create(team=member.team, user=outsider.user, role=Role.VIEWER)
    assert "Theirs" not in client.get("/").text
    assert client.post(f"{run.get_absolute_url()}again/").status_code == 403
    assert f"?team={outsider.team_id}" in client.get(run.get_absolute_url()).text
    assert "Theirs" in client.get("/").text
    client.get(f"/?team={outsider.team_id}")
    assert "Theirs" not in client.get("/").text
    assert api_of(outsider).get(f"/api/v1/runs/{run.pk}/").status_code == 404


def test_an_upload_goes_to_the_team_whose_form_it_was(browser, member, outsider):
    Membership.objects.create(team=outsider.team, user=member.user, role=Role.EDITOR)
    form = re.search(r'action="(/scenarios/new/.*?)"', browser.get("/scenarios/new/").text)[1]
    browser.get(team_path(outsider))  # In another tab.
    browser.post(form, {"text": "{apiVersion: v1, kind: Node, metadata: {name: a}}"})
    assert (member.team.scenarios.count(), outsider.team.scenarios.count()) == (1, 0)


def test_a_superuser_with_no_team_gets_one(client, db):
    client.force_login(user := User.objects.create_superuser("root"))
    assert client.get("/").status_code == 200
    assert (user.memberships.count(), membership_of(user).role) == (1, "admin")


def test_a_token_is_shown_once_notes_its_use_and_can_be_revoked(editor):
    pages, path = browser_of(editor), f"{team_path(editor)}tokens/"
    made = pages.post(path, {"name": "CI", "scope": "read"})
    secret, token = shown_once(made), Token.objects.get()
    assert "no-store" in made["Cache-Control"]
    assert secret not in pages.get(path).text + str(list(Token.objects.values()))
    assert (token.name, token.scope, token.last_used_at) == ("CI", "read", None)
    api = Client(headers={"Authorization": f"Bearer {secret}"})
    Token.objects.update(last_used_at=timezone.now() - timedelta(days=3))
    assert api.post("/api/v1/scenarios/").json()["detail"] == "This token is read-only."
    assert "days ago" not in pages.get(path).text
    pages.post(f"{path}{token.pk}/revoke/")
    assert api.get("/api/v1/schema/").status_code == 401


def test_only_an_admin_sees_and_revokes_the_tokens_of_others(browser, editor, viewer):
    api_of(viewer)
    path = f"{team_path(editor)}tokens/"
    revoke = f"{path}{Token.objects.get().pk}/revoke/"
    assert revoke not in browser_of(editor).get(path).text
    assert browser_of(editor).post(revoke).status_code == 404
    assert revoke in browser.get(path).text
    assert (browser.post(revoke).status_code, Token.objects.count()) == (302, 0)


def test_a_token_ends_with_its_user(api):
    assert api.get("/api/v1/schema/").status_code == 200
    User.objects.update(is_active=False)
    assert api.get("/api/v1/schema/").status_code == 401
