"""A worker's runners, as real processes but with no broker or database."""

import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from types import SimpleNamespace
from uuid import uuid4

import psutil
import pytest

from schedviz.jobs import runners
from tests.system.processes import wait_for


class EmptyJob:
    """A kind of job that only writes down which process did it."""

    @staticmethod
    def import_work():
        return lambda lease: lease.pid_file.write_text(str(os.getpid()))


@pytest.fixture
def do_job(tmp_path):
    def do(runner):
        lease = SimpleNamespace(model=EmptyJob, pid_file=tmp_path / "pid")
        runner.submit(lease).result()
        return int(lease.pid_file.read_text())

    yield do
    runners.stop()


def test_a_job_goes_to_the_runner_that_has_its_cluster_unless_that_has_died(do_job):
    def pid_for(cluster):
        with runners.borrow(cluster) as runner:
            return do_job(runner)

    east, west = uuid4(), uuid4()
    with runners.borrow(east) as one, runners.borrow(west) as another:
        pids = [do_job(one), do_job(another)]
    assert pids[0] != pids[1]
    assert [pid_for(cluster) for cluster in (east, west, east, west)] == pids * 2
    psutil.Process(pids[0]).kill()
    wait_for(lambda: one.is_dead)
    assert pid_for(east) == pids[1]


def test_a_runner_that_cannot_start_says_so_and_is_not_kept(do_job, monkeypatch):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.absent")
    with pytest.raises(BrokenExecutor), runners.borrow(uuid4()) as runner:
        do_job(runner)
    assert runners._idle == []


def test_a_runner_whose_worker_is_killed_while_it_starts_leaves_quietly():
    worker = (
        "import os; from schedviz.jobs import runners; runners.start(); os.kill(os.getpid(), 9)"
    )
    # This returns only when every process that inherited the pipes has ended.
    done = subprocess.run([sys.executable, "-c", worker], capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (-9, b"", b"")
