import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0005_limits"),
    ]

    operations = [
        migrations.CreateModel(
            name="KeptComparison",
            fields=[
                (
                    "after",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="scenarios.run",
                    ),
                ),
                ("content", models.BinaryField()),
                (
                    "before",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.run",
                    ),
                ),
            ],
        ),
    ]
