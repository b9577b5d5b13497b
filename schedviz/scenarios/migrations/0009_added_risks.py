from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0008_stuck_by_stage"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="added_risks",
            field=models.JSONField(default=list),
        ),
    ]
