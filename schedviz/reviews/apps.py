"""The app's configuration."""

from django.apps import AppConfig


class ReviewsConfig(AppConfig):
    """Connects reviews to the signals of the apps below."""

    name = "schedviz.reviews"

    def ready(self) -> None:
        from schedviz.jobs.reaper import reaped
        from schedviz.reviews import baselines, mail, new_revisions
        from schedviz.scenarios import signals

        signals.run_queued.connect(new_revisions.on_run_queued)
        signals.run_succeeded.connect(new_revisions.on_run_succeeded)
        signals.deleting.connect(baselines.on_deleting)
        reaped.connect(mail.call_worker_if_due)
