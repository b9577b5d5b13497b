"""The Celery task that sends mail."""

from celery import shared_task

from schedviz.reviews import mail


@shared_task(name=mail.TASK)
def send_mail() -> None:
    mail.send_due()
