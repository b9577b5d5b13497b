"""The receipts of requests that had an Idempotency-Key."""

from django.db import models

from schedviz.accounts.models import Membership


class Receipt(models.Model):
    """The id of what a request with an Idempotency-Key made. No copy is kept, to outlive a deletion."""

    member = models.ForeignKey(Membership, models.CASCADE, related_name="+", db_index=False)
    key_digest = models.CharField(max_length=64)
    request_digest = models.CharField(max_length=64)
    # An id that is a number is held as the UUID of that value.
    made = models.UUIDField(null=True)  # None only within the transaction that makes it.
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["member", "key_digest"], name="one_receipt_a_key")
        ]

    def __str__(self) -> str:
        return f"Receipt for {self.made}"
