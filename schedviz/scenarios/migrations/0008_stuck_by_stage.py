from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0007_stuck"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="stuck_by_stage",
            field=models.JSONField(null=True),
        ),
    ]
