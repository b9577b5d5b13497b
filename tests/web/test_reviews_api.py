import pytest

from schedviz.accounts.models import Role
from schedviz.reviews import mail
from schedviz.reviews.models import Event, ImmutableEventError, Notification, Review
from schedviz.scenarios.intake import Upload, create_scenario
from schedviz.scenarios.models import Run
from schedviz.scenarios.runs import cancel_run, queue_run
from tests.analysis.test_answers import TAINT
from tests.builders import as_yaml, bundle_of, node, pod, scenario, workload
from tests.web.cast import Person, teammate
from tests.web.jobs import execute_run

WEB, TOLERANT = (
    workload("Deployment", "web", pod_spec={"tolerations": each}) for each in ([], [TAINT])
)
STUCK = as_yaml(node("a", taints=[TAINT]), WEB)
CELL = {"decision": 0, "node": "a", "plugin": "TaintToleration"}


@pytest.fixture
def author(member):
    return Person(member)


@pytest.fixture
def reviewer(editor):
    return Person(editor)


@pytest.fixture
def review(author, editor, finished):
    found = author.post("reviews/", run=str(finished(STUCK).pk), reviewers=["editor"])
    return found | {
        "path": f"reviews/{found['id']}/",
        "revisions": f"scenarios/{found['scenario']}/revisions/",
    }


def revise(who, review, *objects):
    execute_run(who.upload(review["revisions"], as_yaml(*objects))["id"])


def test_request_comment_on_a_cell_new_revision_and_approval(author, reviewer):
    created = author.upload("scenarios/", STUCK)
    review = author.post(
        "reviews/", run=created["run"]["id"], title="Run web", reviewers=["editor"]
    )
    path = f"reviews/{review['id']}/"
    execute_run(created["run"]["id"])
    [asked] = reviewer.get("inbox/")["results"]
    assert (asked["reason"], asked["review"], review["status"]) == (
        "Asked",
        review["id"],
        "Waiting",
    )

    thread = reviewer.post(f"{path}threads/", body="@member this needs a toleration.", **CELL)
    assert thread["outcome"] == "TaintToleration rejects a; the pod is Pending (Taint)"
    assert (
        reviewer.post(f"{path}verdicts/", verdict="RequestChanges", revision=1)["status"]
        == "ChangesRequested"
    )
    assert [each["reason"] for each in author.get("inbox/")["results"]] == [
        "Following",
        "Mentioned",
    ]

    run = author.upload(f"scenarios/{created['id']}/revisions/", as_yaml(TOLERANT), base=1)
    now = author.get(path)
    assert (now["status"], now["revision"], now["run"], now["verdicts"][0]["stale"]) == (
        "Waiting",
        2,
        run["id"],
        True,
    )
    assert (
        "no result to approve"
        in reviewer.post(f"{path}verdicts/", [409], verdict="Approve", revision=2)["detail"]
    )
    execute_run(run["id"])
    [carried] = author.get(f"{path}threads/")["results"]
    assert (carried["run"], carried["outcomeBefore"]) == (run["id"], thread["outcome"])
    assert carried["outcome"] == "TaintToleration passes a; the pod goes to a"
    assert carried["pod"] != thread["pod"]
    assert f"/runs/{run['id']}/decisions/0/?node=a&filter=TaintToleration#" in carried["page"]

    author.post(f"threads/{thread['id']}/comments/", body="Added.")
    assert reviewer.post(f"threads/{thread['id']}/resolve/")["resolved"]
    reviewer.post(f"{path}verdicts/", [409], verdict="Approve", revision=1)
    reviewer.post(f"{path}verdicts/", verdict="Approve", revision=2)
    assert (author.get(path)["status"], author.get(path)["openThreads"]) == ("Approved", 0)
    assert [each["text"] for each in author.get(f"{path}activity/")["results"]] == [
        "member opened a review of revision 1, and asked editor",
        f"editor commented on {thread['subject']}",
        "editor requested changes to revision 1",
        "member made revision 2",
        f"member replied on {thread['subject']}",
        f"editor resolved the thread on {thread['subject']}",
        "editor approved revision 2",
    ]


def test_nobody_judges_their_own_review_or_revision(author, reviewer, review, viewer):
    def refusal(who, revision):
        return who.post(f"{review['path']}verdicts/", [403], verdict="Approve", revision=revision)[
            "detail"
        ]

    assert "You opened this review" in refusal(author, 1)
    assert "only when asked" in refusal(Person(viewer), 1)
    revise(reviewer, review, TOLERANT)
    assert "You made revision 2" in refusal(reviewer, 2)
    author.post(f"{review['path']}reviewers/", reviewers=["viewer"])
    assert (
        Person(viewer).post(f"{review['path']}verdicts/", verdict="Approve", revision=2)["status"]
        == "Approved"
    )


def test_one_request_for_changes_outweighs_an_approval_until_it_is_withdrawn(
    member, reviewer, review
):
    other, verdicts = Person(teammate(member, "other", Role.EDITOR)), f"{review['path']}verdicts/"
    turns = ((other, "RequestChanges"), (reviewer, "Approve"), (other, "Approve"))
    statuses = [who.post(verdicts, verdict=verdict, revision=1)["status"] for who, verdict in turns]
    assert statuses == ["ChangesRequested", "ChangesRequested", "Approved"]


def test_the_verdict_of_someone_who_has_left_counts_no_longer(author, reviewer, editor, review):
    reviewer.post(f"{review['path']}verdicts/", verdict="Approve", revision=1)
    editor.delete()
    assert author.get(review["path"])["status"] == "Waiting"


@pytest.mark.parametrize(
    ("place", "change", "outcome", "has_changed"),
    [
        ({}, [TOLERANT], "The pod was placed", True),
        ({"decision": 0}, [node("b", taints=[TAINT])], "the pod is Pending (Taint)", False),
        (
            {"decision": 0},
            [scenario({"addNodes": {"size": {"cpu": 1, "memory": "1Gi"}}})],
            "the pod goes to node-1",
            True,
        ),
        (
            {"decision": 0},
            [scenario({"delete": {"kind": "Deployment", "name": "web"}})],
            "the pod is deleted while Pending",
            True,
        ),
        (
            {"decision": 0},
            [workload("Deployment", "web", replicas=0)],
            "the scheduler has no such pod to place",
            True,
        ),
        ({"node": "a"}, [pod("x", on="a")], "a ends with 1 pod", True),
        (
            {"node": "a"},
            [scenario({"fail": {"nodes": ["a"]}})],
            "there is no node a at the end",
            True,
        ),
        ({"decision": 0, "node": "a"}, [TOLERANT], "a fits; the pod goes to a", True),
    ],
)
def test_an_open_thread_is_carried_and_marked_where_its_outcome_changed(
    author, review, place, change, outcome, has_changed
):
    thread = author.post(f"{review['path']}threads/", body="Look.", **place)
    revise(author, review, *change)
    carried = author.get(f"threads/{thread['id']}/")
    assert (carried["revision"], carried["outcome"], bool(carried["outcomeBefore"])) == (
        2,
        outcome,
        has_changed,
    )
    assert author.client.get(f"/api/v1/runs/{carried['run']}/").status_code == 200


def test_a_resolved_thread_stays_behind_until_it_is_reopened(author, review):
    thread = f"threads/{author.post(review['path'] + 'threads/', body='Look.', **CELL)['id']}/"
    author.post(f"{thread}resolve/")
    revise(author, review, TOLERANT)
    assert author.get(thread)["revision"] == 1
    assert author.post(f"{thread}reopen/")["revision"] == 2


def test_a_comment_on_a_page_that_was_left_open_reaches_the_latest_revision(author, review):
    revise(author, review, TOLERANT)
    assert (
        author.post(f"{review['path']}threads/", body="Late.", run=review["run"], **CELL)[
            "revision"
        ]
        == 2
    )


def test_a_closed_review_stands_still_and_catches_up_when_reopened(author, reviewer, review):
    reviewer.post(f"{review['path']}verdicts/", verdict="Approve", revision=1)
    author.post("reviews/", [409], run=review["run"])
    author.post(f"{review['path']}close/")
    reviewer.post(f"{review['path']}threads/", [409], body="Too late.")
    revise(author, review, TOLERANT)
    assert author.get("reviews/?open=false")["results"][0]["revision"] == 1
    assert author.get("reviews/?open=true")["results"] == []
    again = author.post(f"{review['path']}reopen/")
    assert (again["revision"], again["status"]) == (2, "Waiting")


def test_a_review_of_an_earlier_revision_catches_up_only_when_reopened(author, finished):
    first = finished(STUCK)
    scenario = {"revisions": f"scenarios/{first.revision.scenario_id}/revisions/"}
    revise(author, scenario, TOLERANT)
    second = Run.objects.latest("created_at")
    review = author.post("reviews/", run=str(first.pk), baseline=str(second.pk))
    path = f"reviews/{review['id']}/"
    author.post(f"{path}threads/", body="Look.", **CELL)
    cancel_run(queue_run(second.revision))
    assert author.post(f"{path}close/")["revision"] == 1
    again = author.post(f"{path}reopen/")
    assert (again["run"], again["baseline"]) == (str(second.pk), None)
    assert author.each("revision", f"{path}threads/") == [2]


def test_a_cancelled_run_is_replaced_by_the_next_of_its_revision(author, review):
    first = Run.objects.get(pk=author.upload(review["revisions"], as_yaml(TOLERANT))["id"])
    cancel_run(first)
    second = queue_run(first.revision)
    assert author.get(review["path"])["run"] == str(second.pk)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"body": " \n"}, "Write a comment"),
        ({"body": "x" * 20_001}, "past the limit of 20,000"),
        ({"body": "x", "decision": 9}, "no decision 9"),
        ({"body": "x", "node": "b"}, "no node b"),
        ({"body": "x", **CELL, "phase": "score"}, "no such cell"),
        ({"body": "x", "plugin": "TaintToleration"}, "no such cell"),
    ],
)
def test_a_thread_on_nothing_is_refused_and_leaves_no_trace(author, review, body, cause):
    assert cause in author.post(f"{review['path']}threads/", [400], **body)["detail"]
    assert (author.get(f"{review['path']}threads/")["count"], Event.objects.count()) == (0, 1)


def test_ids_and_names_in_a_body_must_be_the_teams_own(author, review, outsider, finished):
    theirs, ours = (
        str(create_scenario(outsider, "Theirs", Upload(bundle_of(node("a")))).pk),
        str(finished().pk),
    )
    author.post("reviews/", [400], run=theirs)
    author.post("reviews/", [400], run=ours, baseline=theirs)
    author.post("reviews/", [400], run=ours, reviewers=["outsider"])
    author.post(f"{review['path']}reviewers/", [400], reviewers=["outsider"])
    for run in (theirs, ours):
        author.post(f"{review['path']}threads/", [400], run=run, body="x")
    author.post(f"{review['path']}threads/", body="@outsider look")
    assert (Review.objects.count(), outsider.user.notifications.count()) == (1, 0)


def test_a_revision_on_an_outdated_base_is_refused(author, reviewer, review):
    revise(reviewer, review, TOLERANT)
    assert (
        author.upload(review["revisions"], STUCK, 409, base=1)["detail"]
        == "The latest revision is 2, not 1."
    )


def test_the_trail_cannot_be_changed_but_goes_with_its_scenario(review):
    event = Event.objects.get()
    for change in (
        event.save,
        event.delete,
        Event.objects.all().delete,
        lambda: event.review.events.update(body="x"),
    ):
        with pytest.raises(ImmutableEventError):
            change()
    event.review.scenario.delete()
    assert (Event.objects.count(), Notification.objects.count()) == (0, 0)


def test_mail_is_plain_text_is_sent_once_and_waits_for_a_server_that_is_down(
    settings, author, editor, finished, mailoutbox
):
    settings.SENDS_EMAIL, settings.PUBLIC_URL = True, "https://schedviz.example.com"
    title, text = "Drain\nBcc: x@example.com", "<b>Look</b>\nhere"
    review = author.post(
        "reviews/", run=str(finished().pk), title=title, description=text, reviewers=["editor"]
    )
    working, settings.EMAIL_BACKEND = settings.EMAIL_BACKEND, "tests.absent.Backend"
    mail.send_due()
    settings.EMAIL_BACKEND = working
    mail.send_due()
    assert mailoutbox == []
    Notification.objects.update(mail_due_at="2020-01-01T00:00:00Z")
    mail.send_due()
    mail.send_due()
    [message] = mailoutbox
    assert (message.subject, message.recipients()) == (
        "[schedviz] Drain Bcc: x@example.com",
        ["editor@example.com"],
    )
    assert message.message().get_content_type() == "text/plain"
    assert (
        f"> <b>Look</b>\n> here\n\nhttps://schedviz.example.com/reviews/{review['id']}/?at="
        in message.body
    )
