from django.apps import AppConfig
from django.db.models.signals import post_delete


class ReviewsConfig(AppConfig):
    name = "schedviz.reviews"

    def ready(self) -> None:
        from schedviz.jobs.reaper import reaped
        from schedviz.reviews import following, mail, reviewing
        from schedviz.scenarios import signals

        signals.run_queued.connect(following.on_run_queued)
        signals.run_succeeded.connect(following.on_run_succeeded)
        reaped.connect(mail.call_worker_if_due)
        post_delete.connect(reviewing.on_member_removed, "accounts.Membership")
