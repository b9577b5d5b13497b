from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0015_upgrade"),
    ]

    operations = [
        migrations.AddField(
            model_name="scenario",
            name="is_kept_baseline",
            field=models.BooleanField(default=False),
        ),
    ]
