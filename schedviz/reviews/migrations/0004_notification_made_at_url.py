"""Keeps where a notification's request came, for the link in its email."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("reviews", "0003_reviews_against"),
    ]

    operations = [
        migrations.AddField(
            model_name="notification",
            name="made_at_url",
            field=models.TextField(blank=True),
        ),
    ]
