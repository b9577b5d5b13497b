"""The app's configuration."""

from django.apps import AppConfig


class LiveConfig(AppConfig):
    """Has alerts checked after each of the reaper's rounds."""

    name = "schedviz.live"

    def ready(self) -> None:
        from schedviz.jobs.reaper import reaped
        from schedviz.live.alerts.rounds import check_alerts

        reaped.connect(check_alerts)
