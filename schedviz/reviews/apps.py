from django.apps import AppConfig
from django.db.models.signals import post_delete


class ReviewsConfig(AppConfig):
    name = "schedviz.reviews"

    def ready(self) -> None:
        from schedviz.reviews import following, mail, reviewing
        from schedviz.scenarios import signals

        signals.run_queued.connect(following.on_run_queued)
        signals.run_succeeded.connect(following.on_run_succeeded)
        signals.swept.connect(mail.on_swept)
        post_delete.connect(reviewing.on_member_removed, "accounts.Membership")
