"""The rows of the check of a live cluster's real decisions."""

from collections import Counter

from django.db import models

from schedviz.analysis.live.agreement.results import Kind, Result, Tally
from schedviz.live.models.live_cluster import LiveCluster


class AgreementPeriod(models.Model):
    """The counts of one hour's checks, under one scheduler configuration."""

    EXPIRES_BY = "end"

    live = models.ForeignKey(
        LiveCluster, models.CASCADE, related_name="agreement_periods", db_index=False
    )
    start = models.DateTimeField()
    end = models.DateTimeField()
    configuration = models.CharField(max_length=16)  # A digest. Empty if none was given.
    results = models.JSONField(default=dict)  # Counts, by kind and then by result.
    alternatives = models.JSONField(default=dict)  # The rest of its Tally.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["live", "start", "configuration"], name="one_agreement_period_an_hour"
            )
        ]

    def __str__(self) -> str:
        return f"Agreement of {self.live} from {self.start}"

    @property
    def tally(self) -> Tally:
        results = {
            (Kind(kind), Result(result)): number
            for kind, counts in self.results.items()
            for result, number in counts.items()
        }
        return Tally(
            Counter(results),
            Counter(self.alternatives.get("explained")),
            self.alternatives.get("tried", 0),
            Counter(self.alternatives.get("contradicted")),
        )

    @tally.setter
    def tally(self, tally: Tally) -> None:
        self.results = {}
        for (kind, result), number in tally.results.items():
            self.results.setdefault(kind.value, {})[result.value] = number
        self.alternatives = {
            "explained": tally.explained,
            "tried": tally.tried,
            "contradicted": tally.contradicted,
        }


class Disagreement(models.Model):
    """A real decision that schedviz would not have made."""

    EXPIRES_BY = "time"

    live = models.ForeignKey(
        LiveCluster, models.CASCADE, related_name="disagreements", db_index=False
    )
    position = models.PositiveBigIntegerField()
    time = models.DateTimeField()
    kind = models.CharField(max_length=16, choices=[(each.value, each.value) for each in Kind])
    pod = models.TextField(help_text="Its namespace and name.")
    node = models.TextField(help_text="Where a binding put it.")
    message = models.TextField(help_text="What the scheduler said of a failure.")
    difference = models.TextField(help_text="What schedviz makes of the pod.")
    cause = models.TextField()
    explained_by = models.JSONField()
    configuration = models.CharField(max_length=16)

    class Meta:
        indexes = [models.Index(fields=["live", "time"])]

    def __str__(self) -> str:
        return f"{self.kind} of {self.pod} at {self.time}"


class OpenChecks(models.Model):
    """The decisions that the cursor has passed, and whose check waits for what comes next."""

    live = models.OneToOneField(LiveCluster, models.CASCADE, primary_key=True)
    positions = models.JSONField(default=list)
    since = models.DateTimeField(null=True)  # The time of the first.

    def __str__(self) -> str:
        return f"Open checks of {self.live}"
