import pytest
from django.test import Client
from django.utils import timezone

from schedviz.accounts.members import change_role, remove_member
from schedviz.accounts.models import Membership
from schedviz.scenarios.fixes import ask_for_fixes
from schedviz.scenarios.models import StudyPart
from schedviz.sharing.links import COOKIE, share
from schedviz.sharing.middleware import SHARED_ROUTES
from schedviz.sharing.models import ShareLink
from tests.builders import as_yaml, node, observed, pod
from tests.web.cast import browser_of, shown_once
from tests.web.crawling import crawl
from tests.web.jobs import execute_part

# Between them: fixes, evidence, a running pod, steps, no nodes, and nothing to decide.
RUNS = ["01-pending.yaml", "02-why-here.yaml", "10-drain.yaml", "17-node-pools.yaml"]
RUNS += [as_yaml(pod("p")), as_yaml(observed(node("a")), observed(pod("p", on="a")))]


def holder_of(link):
    (client := Client()).get(link)
    return client


def with_fixes(run):
    for key in run.pending[:1]:
        execute_part(ask_for_fixes(run.revision, key).parts.get().pk)
    return run


def entrances(run):
    """The run's page, and the states of its pages that only a form or a script leads to."""
    page = run.get_absolute_url()
    found = [page, f"{page}?node=node-a1"]
    if first := run.decisions.first():
        found += [f"{page}decisions/0/?weight.NodeResourcesFit=9", first.pod_url]
    return found


def test_the_key_is_stored_hashed_and_then_travels_only_in_a_cookie(finished, browser, client):
    run = finished()
    link = shown_once(browser.post(f"/runs/{run.pk}/share/", {"days": 1, "note": "The vendor"}))
    key = link.split("/")[-2]
    response = client.get(link)
    cookie = response.cookies[COOKIE]
    assert (response.url, cookie["path"], cookie["httponly"]) == (*[f"/runs/{run.pk}/"] * 2, True)
    listed, shown = browser.get(f"/runs/{run.pk}/share/").text, client.get(response.url).text
    assert key not in listed + shown + str(list(ShareLink.objects.values()))
    assert ("The vendor" in listed, "last opened" in listed, "read-only" in shown) == (True,) * 3
    assert browser.post(f"/runs/{run.pk}/share/", {"days": 9999}).status_code == 400


@pytest.mark.any_database
@pytest.mark.parametrize("content", RUNS, ids=range(len(RUNS)))
@pytest.mark.slow
def test_a_holder_meets_no_wall_and_no_button_that_writes(content, finished, member):
    run = with_fixes(finished(content))
    for page in crawl(holder_of(share(run, member, 1)), *entrances(run)):
        assert (page.response.status_code, page.posts_to) == (200, []), page.url
        assert page.route in SHARED_ROUTES
        assert all(each.startswith(run.get_absolute_url()) for each in page.links), page.url


def test_a_holder_sees_stored_fixes_and_cannot_ask_for_more(finished, member):
    run = finished()
    path = run.decisions.get(pod=run.pending[0]).get_absolute_url()
    holder = holder_of(share(run, member, 1))
    assert "Find fixes" not in holder.get(path).text
    with_fixes(run)
    assert "Fixes that work" in holder.get(path).text


def test_a_link_opens_no_other_run_of_its_scenario(finished, member, browser):
    run = finished()
    again = browser.post(f"/runs/{run.pk}/again/").url
    assert holder_of(share(run, member, 1)).get(again).url.startswith("/sign-in/")


def test_a_member_reads_as_a_member_and_an_outsider_as_a_holder(finished, member, outsider):
    link = share(finished(), member, 1)
    assert "Resilience sweep" in browser_of(member).get(link, follow=True).text
    page = browser_of(outsider).get(link, follow=True).text
    assert ("read-only" in page, "Resilience sweep" in page) == (True, False)


@pytest.mark.parametrize(
    "end", ["expired", "revoked", "maker removed", "maker demoted", "scenario deleted"]
)
def test_a_link_ends_even_for_one_who_has_opened_it(end, finished, editor, browser):
    run = finished()
    holder = holder_of(link := share(run, editor, 1))
    assert holder.get(run.get_absolute_url()).status_code == 200
    {
        "expired": lambda: ShareLink.objects.update(expires_at=timezone.now()),
        "revoked": lambda: browser.post(f"/runs/{run.pk}/share/{run.share_links.get().pk}/revoke/"),
        "maker removed": lambda: remove_member(editor),
        "maker demoted": lambda: change_role(editor, "viewer"),
        "scenario deleted": lambda: browser.post(f"/scenarios/{run.revision.scenario_id}/delete/"),
    }[end]()
    response = Client().get(link)
    assert (response.status_code, "no longer works" in response.text) == (404, True)
    # They may be a member, so the run's own address leads to signing in, and says why just once.
    page = holder.get(run.get_absolute_url(), follow=True)
    assert page.redirect_chain == [(f"/sign-in/?next={run.get_absolute_url()}", 302)]
    assert "Your share link to this run has expired or been revoked" in page.text
    cookie = holder.cookies[COOKIE]
    assert (cookie["max-age"], cookie["path"]) == (0, run.get_absolute_url())


def test_a_viewers_links_are_dead_and_stay_so_after_a_promotion(finished, editor, browser):
    run = finished()
    link = share(run, editor, 1)
    Membership.objects.filter(pk=editor.pk).update(role="viewer")  # As the last release did it.
    assert Client().get(link).status_code == 404
    set_role = f"/teams/{editor.team_id}/members/{editor.pk}/role/"
    browser.post(set_role, {"role": "admin"})
    assert Client().get(link).status_code == 404

    link = share(run, editor, 1)
    browser.post(set_role, {"role": "editor"})
    assert Client().get(link).status_code == 302
    assert "share links are revoked" in browser.post(set_role, {"role": "viewer"}, follow=True).text


@pytest.mark.slow
def test_a_viewer_is_offered_nothing_that_would_be_refused(finished, queued, viewer, browser):
    runs = [with_fixes(finished(each)) for each in RUNS[:1] + RUNS[2:]]
    cluster = runs[0].revision.cluster
    starts = ["/", queued().get_absolute_url(), *(each for run in runs for each in entrances(run))]
    for question in ({}, {"like": cluster.nodes.first().name}):
        starts.append(browser.post(f"/runs/{runs[0].pk}/studies/", question).url)
        while part := StudyPart.objects.filter(status="Queued").first():
            execute_part(part.pk)
    starts.append(browser.post(f"/runs/{runs[1].pk}/studies/").url)
    starts.append(browser.post(f"/runs/{runs[1].pk}/review/", {"title": "A review"}).url)
    allowed, routes = ("/sign-out/", "/leave/", "/tokens/", "/fixes/", "/account/", "/set/"), set()
    allowed += ("/inbox/", "/threads/", "/verdicts/")
    for page in crawl(browser_of(viewer), *starts, of_a_kind=2):
        assert page.response.status_code in (200, 302), page.url
        paths = (each.partition("?")[0] for each in page.posts_to)
        assert [each for each in paths if not each.endswith(allowed)] == [], page.url
        routes.add(page.route)
    assert routes >= {"cluster", "node", "pod", "workload", "scenario", "manifest", "comparison"}
