"""Interactive jobs go ahead of batches, teams take turns, and batches still finish."""

from itertools import count
from uuid import uuid4

import pytest

from schedviz.jobs import queue
from schedviz.jobs.leases import Lease
from schedviz.jobs.queue import QueuedJob
from schedviz.jobs.turns import Turns
from schedviz.scenarios import studies
from schedviz.scenarios.models import Run, Study, StudyPart
from tests.web.jobs import execute_part

_clock = count()


def job(team="a", batch=False, large=True):
    return QueuedJob(Run, uuid4(), next(_clock), team, large, batch)


def start(turns, waiting, lease=1):
    turn = turns.start(waiting, lambda each: Lease(Run, each.id, lease))
    if turn:
        waiting.remove(turn.job)
    return turn


def order_of(waiting):
    turns, waiting, order = Turns(1), list(waiting), []
    while turn := start(turns, waiting):
        order.append(turn.job)
        turns.end(turn)
    return order


def asked(holders, waiting, lease=1):
    """For each holder, whether it is asked for its slot, and whether it would be stopped."""
    turns = Turns(len(holders))
    held = [start(turns, [each], lease) for each in holders]
    turns.ask_for_slot([waiting])
    return [(bool(each.asked_by), bool(each.stop_at)) for each in held]


def test_interactive_jobs_go_first_but_a_batch_gets_every_fifth_turn():
    order = order_of([*(job(batch=True) for _ in range(3)), *(job() for _ in range(9))])
    assert [place for place, each in enumerate(order) if each.is_batch] == [4, 9, 11]


@pytest.mark.parametrize("kind", [{"large": False}, {}, {"batch": True}])
def test_teams_take_turns_however_much_one_has_queued(kind):
    order = order_of([job(team, **kind) for team in "aaaaabbc"])
    assert "".join(each.team for each in order) == "abcabaaa"


def test_batches_leave_the_spare_threads_to_small_jobs():
    turns, waiting = Turns(1), [job(batch=True, large=False) for _ in range(2)]
    assert start(turns, waiting)
    assert not start(turns, waiting)
    assert start(turns, [*waiting, small := job(large=False)]).job == small


def test_who_gives_way_to_whom():
    left, only_asked, stopped = (False, False), (True, False), (True, True)
    batches = [job(batch=True), job(batch=True)]
    assert asked(batches, job()) == [only_asked, stopped]
    assert asked(batches, job("b", batch=True)) == [only_asked, stopped]
    assert asked(batches, job(batch=True)) == asked(batches, job(large=False)) == [left, left]
    assert asked([job(), job()], job("b")) == [only_asked, stopped]
    assert asked([job(), job()], job("b", batch=True)) == [left, left]
    assert asked([job(), job("b")], job("c")) == [left, left]


def test_a_workers_only_batch_is_stopped_at_most_twice():
    found = [asked([job(batch=True)], job(), lease) for lease in (1, 2, 3)]
    assert found == [[(True, True)], [(True, True)], [(True, False)]]


def test_nothing_is_stopped_for_a_job_that_no_longer_waits():
    turns = Turns(1)
    holder = start(turns, [job(batch=True)])
    turns.ask_for_slot([job()])
    turns.ask_for_slot([])
    assert (holder.asked_by, holder.stop_at) == (None, None)


def test_a_sweep_that_keeps_giving_way_loses_nothing(finished, monkeypatch):
    def swept():
        study, done = studies.start_study(revision, Study.Kind.SWEEP), []
        while waiting := queue.waiting():
            assert [(each.is_batch, each.team) for each in waiting[:1]] == [(True, team)]
            execute_part(waiting[0].id)
            done.append(studies.progress_of(study).done)
        return studies.result_of(study), done

    revision = finished("10-drain.yaml").revision
    team = revision.scenario.team_id
    whole, _ = swept()
    monkeypatch.setattr(studies, "is_asked_to_give_way", lambda: True)
    interrupted, done = swept()
    assert (interrupted, done) == (whole, list(range(len(done))))
    assert StudyPart.objects.filter(claims__gt=1).exists()


def test_only_what_is_queued_as_a_batch_is_one(queued):
    with queue.as_batch():
        example = queued()
    assert (example.is_batch, queued().is_batch) == (True, False)
