"""Does a queued job in the test's own process, as a worker's runner would."""

from schedviz.jobs.leases import Lease, execute
from schedviz.scenarios.models import Run, StudyPart


def execute_if_queued(model, job_id):
    if lease := Lease.acquire(model, job_id):
        execute(lease)


def execute_run(run_id):
    execute_if_queued(Run, run_id)


def execute_part(part_id):
    execute_if_queued(StudyPart, part_id)
