"""`django-admin follow`: the follower as a process of its own."""

import signal
import threading
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from schedviz.live.following import keep_following


class Command(BaseCommand):
    """Follows until it is stopped, and touches a file after each round for health checks."""

    help = "Keep working out what live clusters' histories show."
    requires_system_checks = ()  # They would load every page's code.

    def handle(self, *args: Any, **options: Any) -> None:
        stop = threading.Event()
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, lambda *_: stop.set())
        keep_following(stop, (settings.DATA_DIR / "follower-alive").touch)
