"""The Celery task that emails reset links."""

from celery import shared_task

from schedviz.accounts import resets


@shared_task(name=resets.TASK)
def send_reset_links(email: str, server_url: str) -> None:
    resets.send_links(email, server_url)
