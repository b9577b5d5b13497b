from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clusters", "0002_what_if"),
    ]

    operations = [
        migrations.AddField(
            model_name="cluster",
            name="overview",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="node",
            name="cpu_fill",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="node",
            name="memory_fill",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="node",
            name="pod_count",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="node",
            name="pool",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="node",
            name="requested",
            field=models.JSONField(default=dict),
        ),
    ]
