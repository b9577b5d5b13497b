"""One team's server behind nginx, with a real mail server and a real OpenID Connect provider."""

import re
import sqlite3
from contextlib import closing
from types import SimpleNamespace
from uuid import UUID

import pytest
import requests
from requests.adapters import HTTPAdapter

from tests.builders import EXAMPLES
from tests.mail_server import running_mail_server
from tests.operations.glewlwyd import running_glewlwyd
from tests.operations.nginx import running_nginx
from tests.system.certificates import self_signed
from tests.system.processes import Installation, free_port, wait_for
from tests.web.cast import shown_once

pytestmark = pytest.mark.xdist_group("behind a proxy")

PASSWORD = "the first password"
CLIENT_SECRET = "$ecret/with=marks"


class Browser(requests.Session):
    """A client with a loopback address of its own, which sends forms as a browser does."""

    def __init__(self, site, address="127.0.0.2"):
        super().__init__()
        self.trust_env = False
        self.verify = str(site.certificate)
        adapter = HTTPAdapter()
        adapter.init_poolmanager(1, 1, source_address=(address, 0))
        self.mount("https://", adapter)
        self._origin = site.url

    def submit(self, page, form, to=None, headers=None, **options):
        """Sends a form of this page, to the page itself unless another path is given."""
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
        headers = {"Origin": self._origin, "Referer": page.url} | (headers or {})
        url = self._origin + to if to else page.url
        return self.post(url, form | {"csrfmiddlewaretoken": token}, headers=headers, **options)

    def sign_in(self, name, password, **options):
        page = self.get(f"{self._origin}/sign-in/")
        return self.submit(page, {"login": name, "password": password}, **options)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxied")
    certificate = self_signed(folder / "localhost.pem", "localhost")
    port = free_port()
    url = f"https://localhost:{port}"
    installed = Installation(folder).without_examples()
    with closing(sqlite3.connect(folder / "data/db.sqlite3")) as database:
        team = UUID(database.execute("SELECT id FROM accounts_team").fetchone()[0])
    with (
        running_mail_server(certificate) as mailbox,
        running_glewlwyd(folder, certificate) as provider,
        running_nginx(folder, port, certificate, installed.url),
    ):
        callback = f"{url}/sso/oidc/callback/"
        provider.register("schedviz", CLIENT_SECRET, callback, "client_secret_basic")
        installed.environment |= {
            "SSL_CERT_FILE": str(certificate),
            "REQUESTS_CA_BUNDLE": str(certificate),
            "EMAIL_URL": mailbox.url,
            "SCHEDVIZ_OIDC_ISSUER": provider.issuer,
            "SCHEDVIZ_OIDC_CLIENT_ID": "schedviz",
            "SCHEDVIZ_OIDC_CLIENT_SECRET": CLIENT_SECRET,
            "SCHEDVIZ_OIDC_AUTH_METHOD": "client_secret_basic",
            "SCHEDVIZ_OIDC_TEAM": str(team),
            "SCHEDVIZ_OIDC_ROLE": "editor",
            "SCHEDVIZ_OIDC_DOMAINS": "@Example.com, example.org",
        }
        options = ("--port", installed.url.rpartition(":")[2], "--url", url, "--proxy", "127.0.0.1")
        with installed.started("schedviz", "serve", "--no-browser", *options):
            link = wait_for(lambda: re.search(r"Sign in: (\S+)", installed.log.read_text()))[1]
            yield SimpleNamespace(
                url=url,
                link=link,
                team=team,
                folder=folder,
                certificate=certificate,
                mailbox=mailbox,
                provider=provider,
                log=installed.log,
            )


@pytest.fixture(scope="module")
def owner(site):
    browser = Browser(site)
    browser.get(site.link)
    return browser


def join(site, owner, name):
    """The browser of a new editor, who was invited and has a password."""
    team = f"/teams/{site.team}/"
    invited = owner.submit(owner.get(site.url + team), {"role": "editor"}, f"{team}invitations/")
    browser = Browser(site)
    page = browser.get(shown_once(invited))
    form = {"username": name, "email": f"{name}@example.com", "password": PASSWORD}
    form["invitation"] = re.search(r'name="invitation" value="(.*?)"', page.text)[1]
    assert "New scenario" in browser.submit(page, form).text
    return browser


def emailed_link(site, name):
    def newest():
        return [each for each in site.mailbox.messages if each["To"] == f"{name}@example.com"][-1:]

    [message] = wait_for(newest)
    return re.search(r"https?://\S+", message.get_content())[0]


def through_the_provider(site, email, is_verified=True):
    browser = Browser(site)
    leaving = browser.submit(browser.get(f"{site.url}/sign-in/"), {}, "/sso/oidc/")
    onward = leaving.headers["Refresh"].removeprefix("0; url=")
    return browser.get(site.provider.authorize(onward, email, is_verified))


def test_an_upload_is_reviewed_by_one_who_follows_an_email_and_signs_in(site, owner):
    join(site, owner, "reviewer")
    # Past nginx's default limit of 1 MiB.
    content = (EXAMPLES / "01-pending.yaml").read_text() + f"# {'-' * 97}\n" * 12_000
    new = owner.get(f"{site.url}/scenarios/new/")
    run = owner.submit(new, {"name": "Padded"}, files={"file": ("input.yaml", content)})
    assert re.fullmatch(rf"{site.url}/runs/[\w-]+/", run.url), run.text
    form = {"title": "Please look", "reviewers": "reviewer"}
    review = owner.submit(owner.get(f"{run.url}review/"), form)

    browser = Browser(site)
    sign_in = browser.get(emailed_link(site, "reviewer"))
    given = {"login": "reviewer", "password": PASSWORD}
    assert (
        browser.submit(sign_in, given, headers={"Origin": "https://a.example"}).status_code == 403
    )
    page = browser.submit(sign_in, given)
    address, _, place = page.url.partition("#")
    assert (address, f'id="{place}"' in page.text) == (review.url, True)
    assert {each.name: each.secure for each in browser.cookies} == {
        "schedviz_session": True,
        "schedviz_csrf": True,
    }
    assert page.headers["Strict-Transport-Security"].startswith("max-age=")

    logged = (site.folder / "schedviz.log").read_text()
    assert "/scenarios/new/" in logged
    assert not re.search(r"/(sign-in|join)/[\w:-]{20}", logged)


def test_failed_sign_ins_count_against_the_clients_own_address(site):
    def counted():
        with closing(sqlite3.connect(site.folder / "data/db.sqlite3")) as database:
            keys = database.execute("SELECT cache_key FROM accounts_throttle").fetchall()
        return set(re.findall(r"login_failed:\S+:ip:([\d.]+)", str(keys)))

    before = counted()
    Browser(site, "127.0.0.3").sign_in("nobody", "wrong")
    Browser(site, "127.0.0.4").sign_in("nobody", "wrong", headers={"X-Forwarded-For": "127.0.0.5"})
    assert counted() - before == {"127.0.0.3", "127.0.0.4"}


def test_a_refused_reset_email_tells_a_stranger_nothing_and_the_next_one_unlocks(site, owner):
    def ask_for_reset(email):
        page = browser.submit(browser.get(f"{site.url}/reset/"), {"email": email})
        return page.status_code, page.url, page.text

    join(site, owner, "forgetful")
    browser = Browser(site)
    for _ in range(5):
        browser.sign_in("forgetful", "wrong")
    assert "too many failed attempts" in browser.sign_in("forgetful", PASSWORD).text

    site.mailbox.refusal = "550 5.1.1 No such mailbox"
    answer = ask_for_reset("forgetful@example.com")
    assert answer == ask_for_reset("nobody@example.com")
    assert "If none comes in a few minutes" in answer[2]
    wait_for(
        lambda: re.search("forgetful could not be sent.*No such mailbox", site.log.read_text())
    )

    site.mailbox.refusal = None
    ask_for_reset("forgetful@example.com")
    new = {"password1": "the second password", "password2": "the second password"}
    browser.submit(browser.get(emailed_link(site, "forgetful")), new)
    assert "New scenario" in browser.sign_in("forgetful", new["password1"]).text


def test_only_a_verified_address_in_a_listed_domain_joins_the_team(site):
    assert "Editor of owner" in through_the_provider(site, "in@example.com").text
    for email, is_verified in (("unverified@example.com", False), ("out@example.net", True)):
        refused = through_the_provider(site, email, is_verified)
        assert (refused.status_code, "You need an invitation" in refused.text) == (403, True)
    assert "Verified domains: ['example.net']" in site.log.read_text()


def test_a_provider_that_wants_the_secret_sent_another_way_is_named_in_the_log(site):
    site.provider.allow_only("client_secret_post")
    refused = through_the_provider(site, "other@example.com")
    site.provider.allow_only("client_secret_basic")
    assert (refused.status_code, "You are not signed in" in refused.text) == (401, True)
    assert "SCHEDVIZ_OIDC_AUTH_METHOD" in site.log.read_text()
