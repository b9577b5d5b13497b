import socket

import pytest
import requests
from django.test import Client

from schedviz.accounts import resets
from schedviz.accounts.invitations import invite
from schedviz.accounts.members import remove_member
from schedviz.accounts.models import Invitation, Membership, User
from tests.oidc_provider import add_user, running_provider


@pytest.fixture(scope="module")
def issuer():
    with running_provider() as url:
        yield url


@pytest.fixture
def use_provider(settings):
    def use(url):
        app = {"provider_id": "oidc", "client_id": "schedviz", "secret": "secret"}
        app["settings"] = {"server_url": url, "oauth_pkce_enabled": True}
        settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [app]}}
        settings.OIDC_ISSUER = url

    return use


@pytest.fixture
def sign_in(issuer, use_provider, db):
    use_provider(issuer)

    def through_the_provider(client, subject="one", form=None, **claims):
        add_user(
            issuer, subject, **{"email": "person@example.com", "email_verified": True} | claims
        )
        onward = client.post("/sso/oidc/", form)["Refresh"].removeprefix("0; url=")
        back = requests.post(onward, {"sub": subject}, allow_redirects=False)
        return client.get(back.headers["Location"], follow=True)

    return through_the_provider


def test_the_provider_alone_lets_nobody_in(sign_in, client, member):
    refused = sign_in(client, email=member.user.email, preferred_username="member")
    assert (refused.status_code, "You need an invitation" in refused.text) == (403, True)
    assert (User.objects.count(), client.get("/").status_code) == (1, 302)


def test_an_invited_user_joins_and_comes_back(sign_in, client, member):
    client.get(invite(member, "editor"))
    assert "Editor of member" in sign_in(client, form={"next": "/join/"}, name="A Person").text
    assert "A Person" in sign_in(Client()).text
    assert (User.objects.latest("pk").username, Invitation.objects.count()) == ("person", 0)


@pytest.mark.parametrize("wanted", ["member", "owner", "<b>", ""])
def test_a_claimed_name_or_address_takes_over_no_account(wanted, sign_in, client, member, settings):
    settings.OIDC_TEAM = member.team_id
    assert "Viewer of" in sign_in(client, email=member.user.email, preferred_username=wanted).text
    assert User.objects.exclude(pk=member.user_id).get().username not in ("member", "owner", "<b>")


def test_a_user_with_no_claims_but_a_subject_joins(sign_in, client, member, settings):
    settings.OIDC_TEAM = member.team_id
    assert "Viewer of" in sign_in(client, email="").text


@pytest.mark.parametrize(
    ("email", "verified", "status"),
    [("a@Example.com", True, 200), ("a@example.com", False, 403), ("a@not-example.com", True, 403)],
)
def test_an_open_team_can_ask_for_a_verified_domain(
    email, verified, status, sign_in, client, member, settings
):
    settings.OIDC_TEAM, settings.OIDC_DOMAINS = member.team_id, ["example.com"]
    assert sign_in(client, email=email, email_verified=verified).status_code == status


def test_one_removed_from_an_open_team_stays_out(sign_in, client, member, settings):
    settings.OIDC_TEAM, settings.OIDC_ROLE = member.team_id, "editor"
    sign_in(client)
    remove_member(Membership.objects.get(role="editor"))
    assert "You are in no team" in sign_in(Client()).text


def test_a_providers_user_gets_no_password(sign_in, client, member, settings, mailoutbox):
    settings.OIDC_TEAM = member.team_id
    sign_in(client)
    assert client.get("/account/password/", follow=True).status_code == 403
    resets.send_links("person@example.com", "")
    assert mailoutbox == []


def test_a_member_connects_the_provider_to_their_account(sign_in, browser):
    assert "You sign in with SSO" in sign_in(browser, form={"process": "connect"}).text
    assert "Admin of member" in sign_in(Client()).text


def test_the_same_subject_at_another_issuer_is_a_stranger(sign_in, browser, settings):
    sign_in(browser, form={"process": "connect"})
    settings.OIDC_ISSUER += "/another"
    assert sign_in(Client()).status_code == 403


def test_an_answer_that_this_browser_did_not_ask_for_is_refused(sign_in, client, member, settings):
    settings.OIDC_TEAM = member.team_id
    onward = Client().post("/sso/oidc/")["Refresh"].removeprefix("0; url=")
    back = requests.post(onward, {"sub": "one"}, allow_redirects=False)
    assert (client.get(back.headers["Location"]).status_code, User.objects.count()) == (401, 1)


def test_a_token_with_another_nonce_is_refused(sign_in, client, member, settings, caplog):
    settings.OIDC_TEAM = member.team_id
    onward = client.post("/sso/oidc/")["Refresh"].removeprefix("0; url=")
    back = requests.post(onward.replace("nonce=", "nonce=x"), {"sub": "one"}, allow_redirects=False)
    assert (client.get(back.headers["Location"]).status_code, User.objects.count()) == (401, 1)
    assert "nonce is that of another sign-in" in caplog.text


def test_the_providers_own_error_is_logged(sign_in, client, caplog):
    onward = client.post("/sso/oidc/")["Refresh"].removeprefix("0; url=")
    back = requests.post(onward, {"action": "deny"}, allow_redirects=False)
    assert client.get(back.headers["Location"]).status_code == 401
    assert "Sign-in with SSO failed: access_denied: " in caplog.text


def test_a_provider_that_is_down_is_named(use_provider, client, db):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        use_provider(f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert "SSO cannot be reached" in client.post("/sso/oidc/").text
