from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0002_what_if"),
    ]

    operations = [
        migrations.AddField(
            model_name="decision",
            name="cause",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="decision",
            name="decider",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="decision",
            name="why",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="decision",
            name="workload",
            field=models.TextField(default=""),
        ),
        migrations.AlterField(
            model_name="study",
            name="kind",
            field=models.CharField(
                choices=[("Capacity", "Capacity"), ("Sweep", "Sweep"), ("Fixes", "Fixes")],
                max_length=16,
            ),
        ),
    ]
