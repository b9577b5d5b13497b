"""A run ends exactly once, whatever happens to its message or its worker."""

from datetime import timedelta

import pytest
from django.conf import settings
from django.core.management import call_command
from django.utils import timezone

from schedviz.clusters.models import ClusterBlock
from schedviz.jobs import queue, tasks
from schedviz.jobs.leases import Lease, LeaseLostError, execute
from schedviz.jobs.reaper import reap
from schedviz.scenarios import models, runs
from schedviz.scenarios.models import Run
from schedviz.scenarios.runs import cancel_run
from schedviz.scenarios.stored import DecisionWriter
from schedviz.site import celery_app
from tests.web.jobs import execute_run


@pytest.fixture
def sent(monkeypatch):
    ids = []
    monkeypatch.setattr(celery_app, "send_task", lambda name, arguments, **_: ids.extend(arguments))
    return ids


@pytest.fixture
def after_first_write(monkeypatch):
    """Runs a function once the first decision has been written."""

    def install(interruption):
        write, pending = DecisionWriter.write, [interruption]

        def interrupted(self, batch):
            write(self, batch)
            while pending:
                pending.pop()()

        monkeypatch.setattr(runs, "_BATCH_SECONDS", -1)
        monkeypatch.setattr(DecisionWriter, "write", interrupted)

    return install


def status(run):
    run.refresh_from_db()
    return run.status


def let_time_pass():
    long_ago = timezone.now() - timedelta(seconds=settings.LEASE_SECONDS + 1)
    Run.objects.update(heartbeat_at=long_ago, sent_at=long_ago)


def test_the_task_is_sent_only_once_the_run_is_committed(
    queued, sent, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        run = queued()
        assert sent == []
    assert sent == [str(run.pk)]


def test_a_second_delivery_does_nothing(finished):
    run = finished()
    rows = list(run.decisions.values_list("pk"))
    execute_run(run.pk)
    assert (status(run), run.claims, list(run.decisions.values_list("pk"))) == (
        "Succeeded",
        1,
        rows,
    )


def test_cancelling_stops_the_worker_at_its_next_write(queued, after_first_write):
    run = queued("02-why-here.yaml")
    after_first_write(lambda: cancel_run(run))
    execute_run(run.pk)
    assert (status(run), run.pods_tried, run.pods_to_try, run.summary) == ("Cancelled", 1, 4, None)


def test_cancelling_a_finished_run_changes_nothing(finished):
    cancel_run(run := finished())
    assert status(run) == "Succeeded"


def test_a_worker_that_seemed_dead_cannot_write_over_its_successor(queued, after_first_write, sent):
    run = queued("02-why-here.yaml")
    after_first_write(lambda: (let_time_pass(), reap(), execute_run(run.pk)))
    execute_run(run.pk)
    assert (status(run), run.claims, sent) == ("Succeeded", 2, [str(run.pk)])
    assert sorted(run.decisions.values_list("index", flat=True)) == [0, 1, 2, 3]


def test_a_live_run_is_left_alone_and_one_that_keeps_dying_fails(queued, sent):
    run = queued()
    for expected in ("Queued", "Queued", "Failed"):
        lease = Lease.acquire(Run, run.pk)
        reap()
        assert status(run) == "Running"
        let_time_pass()
        reap()
        assert status(run) == expected
        with pytest.raises(LeaseLostError):
            lease.update()
    assert "stopped 3 times" in run.error


def test_a_run_accepted_while_the_broker_is_down_is_sent_later(
    queued, sent, monkeypatch, django_capture_on_commit_callbacks
):
    with monkeypatch.context() as broken, django_capture_on_commit_callbacks(execute=True):
        broken.setattr(celery_app, "send_task", lambda *_, **__: 1 / 0)
        run = queued()
    reap()
    reap()
    assert sent == [str(run.pk)]


def test_a_run_on_a_large_cluster_is_known_to_be_large_from_the_start(queued, monkeypatch):
    run = queued()
    assert not run.is_large
    cluster = run.revision.cluster
    monkeypatch.setattr(models, "LARGE_CLUSTER", cluster.node_count + cluster.pod_count)
    assert queued().is_large


def test_only_the_large_runs_next_in_turn_are_offered_to_workers(queued, sent):
    large = [str(queued().pk) for _ in range(6)]
    Run.objects.update(is_large=True)
    small = str(queued().pk)
    Run.objects.update(sent_at=None)
    reap()
    assert sent == [small, *large[:4]]


def test_a_worker_that_finishes_a_large_run_takes_the_next_itself(queued, sent, monkeypatch):
    def in_this_process(turn):
        execute(turn.lease)
        return False

    monkeypatch.setattr(tasks, "_supervise", in_this_process)
    large = [queued() for _ in range(3)]
    Run.objects.update(is_large=True, sent_at=None)
    tasks.handle_task(Run, large[1].pk)
    assert ([status(run) for run in large], sent) == (["Succeeded"] * 3, [])
    assert large[0].finished_at < large[2].started_at


def test_a_run_that_is_handed_back_is_no_nearer_to_failing(queued):
    run = queued()
    for _ in range(queue.MAX_DEATHS):
        Lease.acquire(Run, run.pk).release()
    Lease.acquire(Run, run.pk).record_death()
    assert (status(run), run.deaths) == ("Queued", 1)


def test_a_crash_fails_the_run_with_its_cause(queued, after_first_write):
    run = queued()
    after_first_write(lambda: 1 / 0)
    execute_run(run.pk)
    assert status(run) == "Failed"
    assert "ZeroDivisionError" in run.error


def test_a_block_from_a_later_release_says_to_upgrade(queued):
    run = queued()
    ClusterBlock.objects.update(content=b"\xff")
    execute_run(run.pk)
    assert status(run) == "Failed"
    assert run.error.endswith("Upgrade schedviz to open it.")


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert capsys.readouterr().out == "No changes detected\n"
