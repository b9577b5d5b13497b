"""The Celery task that sends webhooks."""

from celery import shared_task

from schedviz.live.alerts import outbox


@shared_task(name=outbox.TASK)
def send_webhooks() -> None:
    outbox.send_due()
