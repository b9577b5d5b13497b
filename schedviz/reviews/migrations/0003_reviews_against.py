"""Lets a query go from a run to the reviews that have it as their baseline."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("reviews", "0002_status_from_verdicts")]

    operations = [
        migrations.AlterField(
            "review",
            "baseline",
            models.ForeignKey(
                "scenarios.run", models.SET_NULL, null=True, related_name="reviews_against"
            ),
        ),
    ]
