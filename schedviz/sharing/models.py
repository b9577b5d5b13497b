"""The stored form of a share link."""

import uuid

from django.db import models
from django.urls import reverse

from schedviz.accounts.models import Membership
from schedviz.scenarios.models import Run


class ShareLink(models.Model):
    """A read-only link to one run. Only its key's digest is stored, and it goes with its maker."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    run = models.ForeignKey(Run, models.CASCADE, related_name="share_links")
    maker = models.ForeignKey(Membership, models.CASCADE, related_name="share_links")
    note = models.CharField(max_length=100, blank=True)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField()
    last_opened_at = models.DateTimeField(null=True)

    path = ""  # Set only on a link that has just been made, and never stored.

    def __str__(self) -> str:
        return f"Link to run {self.run_id}"

    @property
    def run_url(self) -> str:
        return reverse("run", args=[self.run_id])
