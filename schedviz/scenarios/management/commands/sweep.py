import threading
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from schedviz.scenarios.sweeper import keep_sweeping


class Command(BaseCommand):
    help = "Keep queueing again the runs whose worker or message was lost."

    def handle(self, *args: Any, **options: Any) -> None:
        with suppress(KeyboardInterrupt):
            keep_sweeping(threading.Event(), (settings.DATA_DIR / "sweeper-alive").touch)
