import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from schedviz.accounts.models import Role
from schedviz.reviews.markup import as_html, mentions_in
from schedviz.reviews.models import Review
from schedviz.reviews.threads import Subject, start_thread
from schedviz.reviews.workflow import close, give_verdict, open_review, reopen
from schedviz.scenarios.deletion import delete_scenario
from schedviz.scenarios.intake import Upload, create_scenario, revise
from tests.analysis.test_answers import TAINT
from tests.builders import as_yaml, bundle_of, node, observed, pod
from tests.web.cast import browser_of, teammate
from tests.web.jobs import execute_run
from tests.web.test_decisions import work
from tests.web.test_deletion import delete_cluster
from tests.web.test_pages import fragment, words
from tests.web.test_reviews_api import STUCK, TOLERANT, WEB


@pytest.fixture
def review(member, editor, finished):
    return open_review(member, finished(STUCK), "Run web", reviewers=["editor"])


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (
            "**b** `@sam` @Sam, @nobody a@sam",
            '<strong>b</strong> <code>@sam</code> <span class="mention">@Sam</span>, @nobody a@sam',
        ),
        ("<script>x</script> {{ x }}", "&lt;script&gt;x&lt;/script&gt; {{ x }}"),
        ("[x](javascript:alert(1))", "[x](javascript:alert(1))"),
        (
            "![x](https://example.com/x.png)",
            '!<a href="https://example.com/x.png" rel="nofollow noreferrer">x</a>',
        ),
    ],
)
def test_markdown_is_rendered_and_html_is_not(text, html):
    assert as_html(text, {"sam"}) == f"<p>{html}</p>\n"


def test_mentions_leave_out_code_addresses_and_punctuation():
    assert mentions_in("@a.b, (@C) `@d` e@f @g@example.com.\n\n    @h") == {
        "a.b",
        "c",
        "g@example.com",
    }


def test_the_page_leads_with_what_changed_and_says_what_it_rests_on(browser, member, finished):
    before = finished(
        as_yaml(
            observed(node("a")),
            observed(pod("x", on="a", schedulerName="x")),
            pod("y", schedulerName="other"),
        )
    )
    after = revise(before.revision.scenario, member, Upload(bundle_of(pod("p", "9"))))
    execute_run(after.pk)
    after.refresh_from_db()
    form = {"title": "Add p", "description": "**Why** not", "baseline": before.pk}
    text = words(browser.get(browser.post(f"/runs/{after.pk}/review/", form).url))
    assert "What changes, against revision 1 1 pod becomes Pending" in text
    assert "Cluster Scenario, 1 node and 2 pods Captured 1 Jan 2026, 00:00 UTC" in text
    assert all(notice["text"] in text for notice in after.notices)
    assert "so the real result may differ" in text


def test_another_teams_run_cannot_be_the_baseline(browser, finished, outsider):
    theirs = create_scenario(outsider, "Their secret", Upload(bundle_of(node("a"))))
    path = f"/runs/{finished().pk}/review/"
    response = browser.post(path, {"title": "Mine", "description": "Kept", "baseline": theirs.pk})
    assert (response.status_code, "Kept" in response.text, Review.objects.count()) == (400, True, 0)
    assert "Their secret" not in response.text + browser.get(f"{path}?baseline={theirs.pk}").text


def test_a_baseline_stays_while_a_review_rests_on_it(api, browser, member, editor, finished):
    baseline = finished(STUCK, "Before").revision
    review = open_review(member, finished(STUCK), "Run web", baseline=baseline.runs.get())
    scenario = baseline.scenario.get_absolute_url()
    response = browser.post(f"{scenario}delete/")
    assert (response.status_code, review.get_absolute_url() in response.text) == (409, True)
    give_verdict(editor, review, "Approve", 1)
    close(member, review)
    assert "“Run web” needs a run of it" in delete_cluster(browser, baseline.cluster).text
    for path in (scenario, f"/clusters/{baseline.cluster_id}/?force=true"):
        assert api.delete(f"/api/v1{path}").json()["code"] == "InUse"
    assert "What changes, against" in words(browser.get(review.get_absolute_url()))

    reopen(member, review)
    give_verdict(editor, review, "RequestChanges", 1)
    close(member, review)
    assert browser.post(f"{scenario}delete/").status_code == 302
    assert "had a baseline, which has been deleted" in words(browser.get(review.get_absolute_url()))


def test_a_review_goes_together_with_its_baseline(member, review):
    close(member, review)
    later = revise(review.scenario, member, Upload(bundle_of(TOLERANT)))
    open_review(member, later, baseline=review.run)
    delete_scenario(review.scenario)
    assert not Review.objects.exists()


def test_threads_show_where_they_were_made_and_not_in_exports(browser, member, review):
    places = {
        "on-run": Subject(),
        "on-node": Subject(node="a"),
        "on-decision": Subject(decision=0),
        "on-cell": Subject(decision=0, node="a", plugin="TaintToleration"),
    }
    for text, place in places.items():
        start_thread(member, review, place, text)
    run, decision = review.run.get_absolute_url(), f"{review.run.get_absolute_url()}decisions/0/"

    def seen(response):
        return [text for text in places if f"<p>{text}</p>" in response.text]

    assert seen(browser.get(run)) == seen(browser.get(review.get_absolute_url())) == list(places)
    assert seen(browser.get(f"{run}?node=a")) == ["on-node", "on-cell"]
    assert seen(browser.get(f"/clusters/{review.run.revision.cluster_id}/nodes/a/")) == [
        "on-node",
        "on-cell",
    ]
    assert seen(browser.get(decision)) == ["on-decision", "on-cell"]
    assert seen(fragment(browser, f"{decision}?node=a", "evidence")) == ["on-node", "on-cell"]
    assert seen(fragment(browser, f"{decision}?node=a&filter=TaintToleration", "evidence")) == [
        "on-cell"
    ]
    assert seen(fragment(browser, f"{decision}?node=a&filter=NodeName", "evidence")) == []
    for path in (run, decision):
        exported = browser.get(f"{path}export.html")
        assert (exported.status_code, seen(exported), review.title in exported.text) == (
            200,
            [],
            False,
        )


def test_a_row_of_alike_nodes_names_those_that_have_threads(browser, member, finished):
    run = finished(as_yaml(*(node(f"n{i}", taints=[TAINT]) for i in range(10)), WEB))
    review = open_review(member, run)
    for name, plugin in (("n4", ""), ("n4", "TaintToleration"), ("n7", "")):
        start_thread(member, review, Subject(decision=0, node=name, plugin=plugin), "Look.")
    matrix = fragment(browser, f"{run.get_absolute_url()}decisions/0/", "matrix")
    assert re.search(r"alike nodes such as n\d n4 2 n7 1 ", words(matrix))
    assert 'href="?node=n7"' in matrix.text


def test_more_threads_take_no_more_queries(browser, member, review):
    def queries():
        start_thread(member, review, Subject(decision=0), "@editor look")
        with CaptureQueriesContext(connection) as made:
            browser.get(review.get_absolute_url())
            browser.get(f"{review.run.get_absolute_url()}decisions/0/")
        return len(made)

    assert [queries() for _ in range(4)][1:] == [queries()] * 3


def test_a_refused_comment_or_verdict_is_given_back(member, editor, review):
    revise(review.scenario, member, Upload(bundle_of(TOLERANT)))
    form = {"verdict": "Approve", "revision": 1, "body": "A long <b>thought"}
    response = browser_of(editor).post(f"{review.get_absolute_url()}verdicts/", form)
    assert response.status_code == 409
    assert "is of revision 2, not 1" in words(response)
    assert "A long &lt;b&gt;thought</textarea>" in response.text


@pytest.mark.parametrize("back", ["https://example.com/", "//example.com/", "/\\example.com"])
def test_a_form_leads_back_only_to_this_site(browser, review, back):
    response = browser.post(f"{review.get_absolute_url()}threads/", {"body": "x", "next": back})
    assert response.url.startswith(review.get_absolute_url())


def test_a_revisions_author_is_not_asked_to_judge_it(browser, member, editor, review, finished):
    other = teammate(member, "other", Role.EDITOR)
    revise(review.scenario, other, Upload(bundle_of(TOLERANT)))
    page = review.get_absolute_url()
    assert 'value="other"' not in browser.get(page).text
    refused = browser.post(f"{page}reviewers/", {"reviewers": "other"})
    assert "other made revision 2, and so cannot judge it" in words(refused)
    revise(review.scenario, editor, Upload(bundle_of(WEB)))
    assert "editor Made this revision" in words(browser.get(page))
    refused = browser_of(editor).post(f"/runs/{finished().pk}/review/", {"reviewers": "member"})
    assert (refused.status_code, 'value="member"' in refused.text) == (400, False)


def test_an_outcome_keeps_the_case_of_a_nodes_name(browser, member, review):
    start_thread(member, review, Subject(node="a"), "Look.")
    execute_run(revise(review.scenario, member, Upload(bundle_of(TOLERANT))).pk)
    text = words(browser.get(review.get_absolute_url()))
    assert "Before: a ends with 0 pods. Revision 2: a ends with 1 pod." in text


def test_the_inbox_empties_as_the_reviewer_looks_and_judges(editor, review):
    client = browser_of(editor)
    assert "Inbox 1 unread" in words(client.get("/inbox/"))
    assert (
        f'hx-post="{review.get_absolute_url()}seen/"' in client.get(review.get_absolute_url()).text
    )
    client.post(f"{review.get_absolute_url()}seen/")
    assert "unread" not in (text := words(client.get("/inbox/")))
    assert "Waiting for your verdict Run web" in text
    client.post(f"{review.get_absolute_url()}verdicts/", {"verdict": "Approve", "revision": 1})
    assert "Waiting for your verdict Nothing is." in words(client.get("/inbox/"))


def test_manifests_are_not_laid_over_a_revision_that_their_author_has_not_seen(
    browser, editor, review
):
    revise(review.scenario, editor, Upload(bundle_of(TOLERANT)))
    path, form = review.scenario.get_absolute_url(), {"text": as_yaml(pod("mine")), "seen": 1}
    response = browser.post(path, form)
    assert "editor has made revision 2" in words(response)
    assert ("name: mine" in response.text, 'name="seen" value="2"' in response.text) == (True, True)
    assert browser.post(path, form | {"seen": 2}).status_code == 302


def test_a_fix_asks_before_it_leaves_out_a_teammates_revision(browser, editor, review):
    path = f"{review.run.get_absolute_url()}decisions/0/fixes/"
    browser.post(path)
    work()
    revise(review.scenario, editor, Upload(bundle_of(pod("theirs"))))
    for asked, form in (
        (f"{path}try/", {"fix": 0}),
        (f"{review.run.get_absolute_url()}weights/", {}),
    ):
        response = browser.post(asked, form)
        assert (response.status_code, "editor has made revision 2" in words(response)) == (
            409,
            True,
        )
    assert browser.post(f"{path}try/", {"fix": 0, "seen": 2}).status_code == 302
    assert review.scenario.revisions.count() == 3
