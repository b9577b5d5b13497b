"""Every accepted run ends once, with the report of an undisturbed one."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from django.conf import settings

from tests.operations.runs import (
    HELD,
    SMALL,
    column,
    halfway,
    held_runners,
    id_of,
    open_gate,
    report,
    status,
    submit,
    troubled,
    undisturbed,
)
from tests.operations.stacks import Deployed, Embedded, is_alive
from tests.system.processes import wait_for

SHORT_LEASE = 5


def test_a_killed_workers_run_is_taken_up_within_a_minute(stack):
    run, runner = halfway(stack)
    seconds_saved = 0
    if isinstance(stack, Deployed):  # `serve` sees its worker die, and waits for no lease.
        seconds_saved = settings.LEASE_SECONDS - SHORT_LEASE
        start_impatient_reaper(stack)
    runner.parent().kill()
    killed_at = time.monotonic()
    wait_for(lambda: not is_alive(runner), 10)
    open_gate(stack)
    stack.start()
    wait_for(lambda: column(stack, run, "claims") == 2, 90, pause=0.2)
    # With the default settings, the reaper's next round could be a whole period away.
    seconds = time.monotonic() - killed_at + seconds_saved + settings.REAP_SECONDS
    stack.kill("impatient")
    assert seconds < 60
    assert report(stack, run) == undisturbed(stack, HELD)


def start_impatient_reaper(stack):
    """By the command's and the health file's earlier names, which must keep working."""
    folder = stack.folder / "impatient"
    variables = {"SCHEDVIZ_DATA_DIR": str(folder), "SCHEDVIZ_LEASE_SECONDS": str(SHORT_LEASE)}
    stack.launch("impatient", ["django-admin", "sweep"], **variables)
    wait_for((folder / "sweeper-alive").exists)


def test_a_killed_runners_run_is_taken_up_by_the_same_worker(stack):
    run, runner = halfway(stack)
    worker = runner.parent()
    runner.kill()
    open_gate(stack)
    assert report(stack, run) == undisturbed(stack, HELD)
    assert (column(stack, run, "deaths"), is_alive(worker)) == (1, True)


def test_everything_is_killed_with_one_run_halfway_and_one_waiting(stack):
    small = undisturbed(stack, SMALL)
    run, runner = halfway(stack)
    stack.pause(runner.parent())
    waiting = submit(stack, SMALL)
    stack.kill_everything()
    open_gate(stack)
    if isinstance(stack, Deployed):
        stack.let_time_pass()
    stack.start()
    assert (report(stack, run), report(stack, waiting)) == (undisturbed(stack, HELD), small)
    assert (column(stack, run, "claims"), column(stack, waiting, "claims")) == (2, 1)


def test_a_task_delivered_again_during_and_after_its_run_does_nothing(stack):
    run, _ = halfway(stack)
    stack.send_task("schedviz.execute_run", id_of(run))
    wait_for(lambda: stack.messages() == 0)
    open_gate(stack)
    assert report(stack, run) == undisturbed(stack, HELD)
    finished_at = column(stack, run, "finished_at")
    stack.send_task("schedviz.execute_run", id_of(run))
    wait_for(lambda: stack.messages() == 0)
    report(stack, submit(stack, SMALL))
    assert (column(stack, run, "claims"), column(stack, run, "finished_at")) == (1, finished_at)


def test_a_flushed_broker_loses_nothing(stack):
    small = undisturbed(stack, SMALL)
    run, runner = halfway(stack)
    worker = runner.parent()
    with stack.paused(worker):
        waiting = [submit(stack, SMALL) for _ in range(2)]
        assert stack.messages() > 0
        stack.flush_broker()
    assert status(stack, waiting[-1]) == "Queued"
    open_gate(stack)
    assert report(stack, run) == undisturbed(stack, HELD)
    stack.let_time_pass()
    assert [report(stack, each) for each in waiting] == [small, small]


def test_runs_finish_and_are_accepted_while_the_broker_is_down(stack):
    small = undisturbed(stack, SMALL)
    run, runner = halfway(stack)
    worker = runner.parent()
    with stack.broker_down():
        asked_at = time.monotonic()
        waiting = submit(stack, SMALL)
        assert time.monotonic() - asked_at < 15
        open_gate(stack)
        assert report(stack, run) == undisturbed(stack, HELD)
        assert status(stack, waiting) == "Queued"
    assert report(stack, waiting) == small
    assert is_alive(worker)


@pytest.mark.only([Deployed])
def test_a_frozen_broker_holds_up_no_upload_and_shows_as_not_ready(stack):
    small = undisturbed(stack, SMALL)
    with stack.paused(stack.running["redis"]):
        asked_at = time.monotonic()
        waiting = submit(stack, SMALL)
        assert time.monotonic() - asked_at < 15
        ready = requests.get(f"{stack.url}/readyz", timeout=15)
    assert (ready.status_code, ready.text) == (
        503,
        "database: ok\nmigrations: ok\nbroker: failed\n",
    )
    assert (report(stack, waiting), column(stack, waiting, "claims")) == (small, 1)


def test_a_server_killed_during_an_import_stores_none_of_it(stack):
    tables = ("clusters_cluster", "clusters_clusterblock", "scenarios_scenario", "scenarios_run")

    def counts():
        return [stack.sql(f"select count(*) from {table}") for table in tables]

    small, before = undisturbed(stack, SMALL), counts()
    with ThreadPoolExecutor() as pool, stack.stuck_storing_a_run() as is_stuck:
        upload = pool.submit(submit, stack, SMALL)
        wait_for(is_stuck)
        stack.kill("web")
    assert isinstance(upload.exception(), requests.ConnectionError)
    stack.start()
    assert counts() == before
    assert report(stack, submit(stack, SMALL)) == small


@pytest.mark.only([Deployed])
def test_a_run_outlives_its_database_connection(stack):
    run, _ = halfway(stack)
    stack.sql(
        "select pg_terminate_backend(pid) from pg_stat_activity "
        "where datname = current_database() and pid <> pg_backend_pid()"
    )
    open_gate(stack)
    assert report(stack, run) == undisturbed(stack, HELD)
    assert column(stack, run, "claims") == 2


@pytest.mark.only([Deployed])
def test_a_worker_that_is_stopped_hands_its_run_to_another(stack):
    run, runner = halfway(stack)
    report(stack, submit(stack, troubled("untidy")))  # An idle runner must not hold it up either.
    stack.launch("second", stack.services["worker"]["command"])
    runner.terminate()  # systemd signals every process of a service.
    stack.running["worker"].terminate()
    assert stack.running["worker"].wait(10) == 0  # Docker waits no longer.
    assert not is_alive(runner)
    wait_for(lambda: held_runners(stack), 30)
    open_gate(stack)
    assert report(stack, run) == undisturbed(stack, HELD)
    assert column(stack, run, "deaths") == 0
    stack.running["worker"] = stack.running.pop("second")


@pytest.mark.only([Embedded])
def test_the_embedded_broker_keeps_no_delivered_rows(stack):
    report(stack, submit(stack, SMALL))
    wait_for(lambda: stack.messages() == 0, 10)
