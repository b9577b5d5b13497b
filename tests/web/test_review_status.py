"""A review's status follows from its verdicts, whatever has happened to it and to its team."""

import random

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from schedviz.accounts.members import change_role, remove_member
from schedviz.accounts.models import Membership, Role
from schedviz.inputs.bundle import Bundle
from schedviz.reviews import workflow
from schedviz.reviews.errors import RefusedError
from schedviz.reviews.models import Review
from schedviz.scenarios.intake import Upload, revise
from schedviz.scenarios.models import Run
from tests.builders import as_yaml, node
from tests.web.cast import teammate
from tests.web.test_pages import words


@pytest.fixture
def review(member, finished):
    return workflow.open_review(member, finished(as_yaml(node("a"))))


def rejoin(member):
    return Membership.objects.create(team=member.team, user=member.user, role=Role.EDITOR)


def test_a_request_for_changes_counts_again_when_its_maker_comes_back(member, review, me, browser):
    rae, mo = (teammate(member, name, Role.EDITOR) for name in ("rae", "mo"))
    workflow.give_verdict(rae, review, "Approve", 1)
    workflow.give_verdict(mo, review, "RequestChanges", 1)
    remove_member(mo)
    assert me.get(f"reviews/{review.pk}/")["status"] == "Approved"
    rejoin(mo)
    assert me.get(f"reviews/{review.pk}/")["status"] == "ChangesRequested"
    assert me.each("status", "reviews/") == ["ChangesRequested"]
    for path in (review.get_absolute_url(), "/reviews/"):
        assert "Scenario Changes requested" in words(browser.get(path))


class Story:
    """Does things to a review, and keeps its own account of which verdicts then count."""

    def __init__(self, owner, review, chance):
        self.owner, self.review, self.chance = owner, review, chance
        self.members = {name: teammate(owner, name, Role.EDITOR) for name in ("rae", "mo")}
        self.absent, self.latest, self.at_close = set(), {}, None
        self.revision = self.newest = 1

    def judge(self, name):
        kind = self.chance.choice(["Approve", "Approve", "RequestChanges"])
        if name not in self.absent:
            try:
                workflow.give_verdict(self.members[name], self.review, kind, self.revision)
            except RefusedError:
                assert self.at_close is not None or not self.members[name].can_edit
            else:
                self.latest[name] = (kind, self.revision)

    def leave_or_come_back(self, name):
        if name in self.absent:
            self.members[name] = rejoin(self.members[name])
        else:
            remove_member(self.members[name])
        self.absent ^= {name}

    def change_role(self, name):
        if name not in self.absent:
            change_role(self.members[name], self.chance.choice(Role.values))
            self.members[name].refresh_from_db()

    def revise(self, _):
        revise(self.review.scenario, self.owner, Upload(Bundle()))
        Run.objects.update(status="Succeeded")
        self.newest += 1
        if self.at_close is None:
            self.revision = self.newest

    def close(self, _):
        workflow.close(self.owner, self.review)
        self.at_close = self.counted()

    def reopen(self, _):
        workflow.reopen(self.owner, self.review)
        self.at_close, self.revision = None, self.newest

    def counted(self):
        if self.at_close is not None:
            return self.at_close
        return {name: each for name, each in self.latest.items() if name not in self.absent}

    def status(self):
        given = self.counted().values()
        if ("RequestChanges", self.revision) in given:
            return "ChangesRequested"
        return "Approved" if ("Approve", self.revision) in given else "Waiting"


def test_status_follows_from_the_verdicts_after_any_sequence_of_changes(member, review):
    chance = random.Random(1)
    story, seen = Story(member, review, chance), set()
    weights = {
        story.judge: 7,
        story.leave_or_come_back: 5,
        story.change_role: 1,
        story.revise: 1,
        story.close: 2,
        story.reopen: 3,
    }
    for turn, act in enumerate(chance.choices(list(weights), weights.values(), k=120)):
        act(chance.choice(["rae", "mo"]))
        stored = Review.objects.with_verdicts().get()
        counted = {
            each.reviewer.username: (each.kind, each.revision_number)
            for each in stored.counted_verdicts
        }
        assert (stored.status, counted) == (story.status(), story.counted()), (turn, act.__name__)
        seen.add((stored.status, stored.is_open))
    assert len(seen) == 6, "each status should come up, both open and closed"


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_stored_status_is_mended_if_it_was_wrong_and_kept_if_it_was_right(member, queued):
    rae, mo, gone = (teammate(member, name, Role.EDITOR) for name in ("rae", "mo", "gone"))
    cases = [  # Whether it is open, who approved, who objected, what was stored, and what is true.
        (True, rae, mo, "Approved", "ChangesRequested"),
        (False, rae, mo, "Approved", "ChangesRequested"),
        (False, rae, gone, "Approved", "Approved"),
        (False, rae, gone, "ChangesRequested", "ChangesRequested"),
        (False, gone, None, "Approved", "Approved"),
        (False, gone, None, "Waiting", "Waiting"),
    ]
    reviews = [workflow.open_review(member, queued(as_yaml(node("a")))) for _ in cases]
    Run.objects.update(status="Succeeded")
    for review, (_, approver, objector, _, _) in zip(reviews, cases, strict=True):
        review.refresh_from_db()
        workflow.give_verdict(approver, review, "Approve", 1)
        if objector:
            workflow.give_verdict(objector, review, "RequestChanges", 1)
    remove_member(gone)
    executor = MigrationExecutor(connection)
    old = executor.migrate([("reviews", "0001_initial")]).apps.get_model("reviews", "Review")
    for review, (is_open, _, _, stored, _) in zip(reviews, cases, strict=True):
        old.objects.filter(pk=review.pk).update(is_open=is_open, status=stored)
    MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())
    statuses = [Review.objects.get(pk=each.pk).status for each in reviews]
    assert statuses == [case[-1] for case in cases]
