from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0006_kept_comparison"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="replica_counts",
            field=models.BinaryField(default=b""),
        ),
        migrations.AddField(
            model_name="run",
            name="stuck",
            field=models.JSONField(null=True),
        ),
    ]
