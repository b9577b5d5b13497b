import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clusters", "0003_fills"),
    ]

    operations = [
        # True for the clusters that there are, and false for later ones.
        migrations.AddField(
            model_name="cluster",
            name="lacks_statuses",
            field=models.BooleanField(default=True),
        ),
        migrations.AlterField(
            model_name="cluster",
            name="lacks_statuses",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="ClusterReport",
            fields=[
                (
                    "cluster",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="clusters.cluster",
                    ),
                ),
                ("stuck", models.JSONField()),
                ("replica_counts", models.BinaryField()),
            ],
        ),
        migrations.AddField(
            model_name="cluster",
            name="stuck_by_stage",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="workload",
            name="autoscaler",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="workload",
            name="max_replicas",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="workload",
            name="min_replicas",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="workload",
            name="stage",
            field=models.CharField(default="", max_length=32),
        ),
    ]
