"""Lets a member's share links be found from the member."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_deletion_count"),
        ("sharing", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="sharelink",
            name="maker",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="share_links",
                to="accounts.membership",
            ),
        ),
    ]
