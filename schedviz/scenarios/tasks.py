import threading
from typing import Any

from celery import shared_task, signals
from django.conf import settings

from schedviz.scenarios import runners, supervision
from schedviz.scenarios.models import Run, StudyPart


@shared_task(name=Run.TASK)
def execute_run(run_id: str) -> None:
    supervision.supervise(Run, run_id)


@shared_task(name=StudyPart.TASK)
def execute_study_part(part_id: str) -> None:
    supervision.supervise(StudyPart, part_id)


@signals.worker_ready.connect
def retire_idle_runners(**_: Any) -> None:
    threading.Thread(target=runners.keep_retiring, daemon=True).start()


@signals.worker_shutting_down.connect
def hand_jobs_back(**_: Any) -> None:
    supervision.stopping.set()


@signals.heartbeat_sent.connect
def show_health(**_: Any) -> None:
    """Celery beats only while it is connected to the broker."""
    (settings.DATA_DIR / "worker-alive").touch()
