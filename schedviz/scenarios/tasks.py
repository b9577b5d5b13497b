from celery import shared_task

from schedviz.scenarios import execution
from schedviz.scenarios.lifecycle import EXECUTE_TASK


@shared_task(name=EXECUTE_TASK)
def execute_run(run_id: str) -> None:
    execution.execute_run(run_id)
