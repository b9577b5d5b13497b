"""The app's configuration."""

from django.apps import AppConfig
from django.db.models.signals import post_delete


class ReviewsConfig(AppConfig):
    """Connects reviews to the signals of the apps below."""

    name = "schedviz.reviews"

    def ready(self) -> None:
        from schedviz.jobs.reaper import reaped
        from schedviz.reviews import mail, new_revisions, workflow
        from schedviz.scenarios import signals

        signals.run_queued.connect(new_revisions.on_run_queued)
        signals.run_succeeded.connect(new_revisions.on_run_succeeded)
        reaped.connect(mail.call_worker_if_due)
        post_delete.connect(workflow.on_member_removed, "accounts.Membership")
