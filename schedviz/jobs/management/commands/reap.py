"""`django-admin reap`: the reaper as a process of its own."""

import threading
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from schedviz.jobs.reaper import keep_reaping


class Command(BaseCommand):
    """Reaps until it is stopped, and touches a file after each round for health checks."""

    help = "Keep queueing again the jobs whose worker or message was lost."
    requires_system_checks = ()  # They would load every page's code.

    def handle(self, *args: Any, **options: Any) -> None:
        with suppress(KeyboardInterrupt):
            keep_reaping(threading.Event(), _show_health)


def _show_health() -> None:
    for name in ("reaper-alive", "sweeper-alive"):  # Probes may still watch the earlier name.
        (settings.DATA_DIR / name).touch()
