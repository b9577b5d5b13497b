"""Someone who is in two teams sees one at a time, whatever their other tabs do."""

from urllib.parse import parse_qs, urlsplit

import pytest
from django.urls import resolve

from schedviz.accounts.models import Membership, Role
from schedviz.accounts.teams import OWNERS
from schedviz.reviews.workflow import open_review
from schedviz.scenarios.intake import Upload, create_scenario
from tests.builders import as_yaml, bundle_of, node
from tests.live.feeding import Feed
from tests.web.cast import browser_of
from tests.web.crawling import Page
from tests.web.routes import ROUTES
from tests.web.test_access import routes
from tests.web.test_pages import fragment, words


@pytest.fixture
def reviews(member, editor, outsider, queued):
    """The editor is an admin of both teams, and is asked for a review in each."""
    Membership.objects.filter(pk=editor.pk).update(role=Role.ADMIN)
    Membership.objects.create(team=outsider.team, user=editor.user, role=Role.ADMIN)
    theirs = create_scenario(outsider, "Theirs", Upload(bundle_of(node("a"))))
    return (
        open_review(member, queued(as_yaml(node("a")), "Ours"), reviewers=["editor"]),
        open_review(outsider, theirs, reviewers=["editor"]),
    )


def test_each_team_has_its_own_inbox_and_the_menu_counts_the_others(editor, reviews):
    client = browser_of(editor)
    page = Page("/inbox/", client.get("/inbox/"))
    text = words(page.response)
    assert ("Ours" in text, "Theirs" in text, "Inbox 1 unread" in text) == (True, False, True)
    client.get(reviews[1].get_absolute_url())  # In another tab.
    text = words(client.post(page.posts_to[-1], follow=True))
    assert ("Inbox 1 unread" in text, "Switch to outsider 1 unread" in text) == (False, True)
    assert editor.user.notifications.get(is_read=False).event.review == reviews[1]


def test_a_poll_stays_in_its_team(editor, reviews):
    client = browser_of(editor)
    [poll] = [tag["hx-get"] for _, tag in Page("/", client.get("/")).tags if "hx-get" in tag]
    client.get(reviews[1].get_absolute_url())  # In another tab.
    text = words(fragment(client, poll, "lists"))
    assert ("Ours" in text, "Theirs" in text) == (True, False)


def needs_a_team(url):
    """Whether a page is for members, and has no id in its path from which to tell their team."""
    if url.startswith("/static/"):
        return False
    match = resolve(urlsplit(url).path)
    is_for_members = getattr(match.func, "login_required", True) and match.url_name != "sign-out"
    return is_for_members and not OWNERS.keys() & match.kwargs.keys()


def addresses_without_a_team(page, team):
    """Those of its links, polls and forms that would act for whichever team the session has."""
    targets = []
    for name, tag in page.tags:
        if name == "form" and tag.get("method") != "post":  # Its fields replace its query.
            has_field = f'name="team" value="{team}"' in page.text
            targets += [] if has_field else [tag.get("action", page.url)]
        elif name == "form":
            is_personal = getattr(resolve(urlsplit(page.url).path).func, "access", "") == "personal"
            targets.append(tag.get("action", "" if is_personal else page.url))
        else:
            targets += [tag.get(each, "") for each in ("href", "hx-get", "hx-post", "data-check")]
    here = urlsplit(page.url).path
    urls = [here + each if each.startswith("?") else each for each in targets]
    own = [url for url in urls if url.startswith("/") and needs_a_team(url)]
    return [url for url in own if "team" not in parse_qs(urlsplit(url).query)]


def test_every_link_poll_and_form_carries_its_team(member, editor, reviews, monkeypatch):
    """On each page that has no id in its path, and on a few that lead back to those."""
    monkeypatch.setattr("schedviz.scenarios.pages.scenario.views._PAGE", 1)  # For its pager.
    create_scenario(member, "Another", Upload(bundle_of(node("a"))))
    live = Feed(member, "prod", bundle=bundle_of(node("a"))).live
    paths = [f"/{each}" for each in routes() if "<" not in each and not each.startswith("api/")]
    paths = [each for each in paths if needs_a_team(each) and ROUTES[each[1:]].get]
    assert {"/", "/inbox/", "/live/"} < set(paths)
    paths += [each.get_absolute_url() for each in (live, reviews[0], reviews[0].scenario)]
    paths.append(f"{member.team.get_absolute_url()}tokens/")
    client = browser_of(editor)
    pages = [Page(path, client.get(path)) for path in paths]
    faults = {page.url: addresses_without_a_team(page, member.team_id) for page in pages}
    assert {url: found for url, found in faults.items() if found} == {}
    assert f'data-team="{member.team_id}"' in client.get("/live/").text  # live.js polls with it.
