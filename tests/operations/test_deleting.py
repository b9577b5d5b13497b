"""Cancelling and deleting what workers have in hand."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.operations.runs import (
    SMALL,
    column,
    halfway,
    id_of,
    open_gate,
    report,
    status,
    submit,
    undisturbed,
)
from tests.operations.stacks import Deployed, is_alive
from tests.system.processes import wait_for

TABLES = ("scenarios_run", "scenarios_decision", "clusters_cluster", "clusters_pod")


def row_counts(stack):
    return [stack.sql(f"select count(*) from {table}") for table in TABLES]


def delete_scenario_of(stack, run):
    scenario = stack.client.get(run).json()["scenario"]
    return stack.client.delete(f"{stack.url}/api/v1/scenarios/{scenario}/").status_code


def test_runs_that_are_cancelled_or_deleted_stop_and_leave_nothing(stack):
    small = undisturbed(stack, SMALL)
    running, runner = halfway(stack)
    with stack.paused(runner.parent()):
        cancelled, deleted = submit(stack, SMALL), submit(stack, SMALL)
        assert stack.client.post(f"{cancelled}cancel/").json()["status"] == "Cancelled"
        assert [delete_scenario_of(stack, each) for each in (deleted, running)] == [204, 204]
    wait_for(lambda: not is_alive(runner), 20)
    wait_for(lambda: stack.messages() == 0)
    open_gate(stack)
    assert [stack.client.get(each).status_code for each in (deleted, running)] == [404, 404]
    assert (status(stack, cancelled), column(stack, cancelled, "claims")) == ("Cancelled", 0)
    before = row_counts(stack)
    last = submit(stack, SMALL)
    assert report(stack, last) == small
    assert (delete_scenario_of(stack, last), row_counts(stack)) == (204, before)
    assert stack.complaints() == []


@pytest.mark.only([Deployed])
def test_a_deletion_takes_the_rows_that_a_worker_was_about_to_commit(stack):
    """The test's own transaction does what a run's does with each batch of decisions."""
    run = submit(stack, SMALL)
    report(stack, run)
    waiting = "select 1 from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()"
    with ThreadPoolExecutor() as pool, psycopg.connect(stack.database_url) as worker:
        worker.execute("update scenarios_run set pods_tried = 0 where id = %s", [id_of(run)])
        worker.execute("insert into scenarios_roster (run_id, names) values (%s, '')", [id_of(run)])
        deletion = pool.submit(delete_scenario_of, stack, run)
        wait_for(lambda: stack.sql(waiting))
    assert (deletion.result(), stack.client.get(run).status_code) == (204, 404)
    assert stack.complaints() == []
