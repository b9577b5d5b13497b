"""One run cannot take a worker, or the others' turn."""

from tests.operations.runs import (
    HELD,
    SMALL,
    close_gate,
    column,
    ended,
    halfway,
    held_runners,
    open_gate,
    report,
    status,
    submit,
    troubled,
    undisturbed,
    wait_until_idle,
    with_settings,
)
from tests.operations.stacks import is_alive
from tests.system.processes import wait_for


def test_small_runs_pass_more_long_ones_than_the_worker_has_threads(stack):
    small, long = undisturbed(stack, SMALL), undisturbed(stack, HELD)
    close_gate(stack)
    runs = [submit(stack, HELD) for _ in range(5)]
    assert report(stack, submit(stack, SMALL)) == small
    wait_for(lambda: sum(column(stack, run, "is_large") for run in runs) == 3, pause=0.5)
    assert sorted(status(stack, run) for run in runs) == ["Queued"] * 3 + ["Running"] * 2
    open_gate(stack)
    assert [report(stack, run) for run in runs] == [long] * 5
    assert [column(stack, run, "deaths") for run in runs] == [0] * 5


def test_a_long_run_takes_the_slot_of_a_batch_which_finishes_later(stack):
    long = undisturbed(stack, HELD)
    finished = submit(stack, HELD)
    report(stack, finished)
    close_gate(stack)
    sweeps = [stack.client.post(f"{finished}sweep/").json()["id"] for _ in range(3)]
    wait_for(lambda: len(held_runners(stack)) == 2)
    run = submit(stack, HELD)
    wait_for(lambda: column(stack, run, "is_large") and status(stack, run) == "Running")
    open_gate(stack)
    assert report(stack, run) == long
    studies = [ended(stack, f"{stack.url}/api/v1/studies/{each}/") for each in sweeps]
    assert {each["status"] for each in studies} == {"Succeeded"}


def test_cancelling_stops_a_run_that_is_writing_nothing(stack):
    run, runner = halfway(stack)
    stack.client.post(f"{run}cancel/")
    wait_for(lambda: not is_alive(runner), 20)
    assert status(stack, run) == "Cancelled"


def test_a_run_that_kills_its_process_every_time_fails(stack):
    found = ended(stack, submit(stack, troubled("fatal")))
    assert found["status"] == "Failed"
    assert found["error"].startswith("Its worker stopped 3 times")


# The limit is on the clock, and the other runs must end within it on a machine that is short of CPU.
@with_settings(
    SCHEDVIZ_RUN_SECONDS="20", SCHEDVIZ_SMALL_RUN_SECONDS="30", SCHEDVIZ_RUN_MEMORY_MIB="400"
)
def test_a_run_or_study_past_a_limit_fails_alone_with_that_cause(stack):
    small, finished = undisturbed(stack, SMALL), submit(stack, HELD)
    report(stack, finished)
    close_gate(stack)
    study = stack.client.post(f"{finished}capacity/", json={"pod": "default/last"}).json()["id"]
    worker = wait_for(lambda: held_runners(stack))[0].parent()
    slow, greedy, other = (submit(stack, each) for each in (HELD, troubled("greedy"), SMALL))
    wait_until_idle(stack, 120)
    found = [ended(stack, url) for url in (slow, f"{stack.url}/api/v1/studies/{study}/", greedy)]
    time = "It passed the time limit of 20 seconds. Make the scenario smaller, or raise SCHEDVIZ_RUN_SECONDS."
    memory = "It passed the memory limit of 400 MiB. Make the scenario smaller, or raise SCHEDVIZ_RUN_MEMORY_MIB."
    assert [each["error"] for each in found] == [time, time, memory]
    assert {each["status"] for each in found} == {"Failed"}
    assert (report(stack, other), column(stack, other, "claims")) == (small, 1)
    assert (is_alive(worker), held_runners(stack)) == (True, [])
