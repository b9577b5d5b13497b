from celery import shared_task

from schedviz.scenarios import execution, studies
from schedviz.scenarios.models import Run, StudyPart


@shared_task(name=Run.TASK)
def execute_run(run_id: str) -> None:
    execution.execute_run(run_id)


@shared_task(name=StudyPart.TASK)
def execute_study_part(part_id: str) -> None:
    studies.execute_part(part_id)
