"""A review's status is no longer stored. A closed review keeps the verdicts that counted instead."""

from typing import Any

from django.db import migrations, models

_GIVEN_BY = {"Approved": "Approve", "ChangesRequested": "RequestChanges"}


def mark_verdicts_of_closed_reviews(apps: Any, schema_editor: Any) -> None:
    """Members' verdicts count. A former member's does if the stored status shows that it did."""
    for review in apps.get_model("reviews", "Review").objects.filter(is_open=False):
        memberships = review.scenario.team.memberships.filter(user__is_active=True)
        members = set(memberships.values_list("user", flat=True))
        latest = {each.reviewer_id: each for each in review.verdicts.order_by("pk")}
        counted = [
            verdict.pk
            for reviewer, verdict in latest.items()
            if reviewer in members or verdict.kind == _GIVEN_BY.get(review.status)
        ]
        review.verdicts.filter(pk__in=counted).update(counted_at_close=True)


class Migration(migrations.Migration):
    dependencies = [("reviews", "0001_initial"), ("accounts", "0002_roles")]

    operations = [
        migrations.AddField("review", "has_lost_baseline", models.BooleanField(default=False)),
        migrations.AddField("verdict", "counted_at_close", models.BooleanField(default=False)),
        migrations.RunPython(mark_verdicts_of_closed_reviews, migrations.RunPython.noop),
        migrations.RemoveField("review", "status"),
    ]
