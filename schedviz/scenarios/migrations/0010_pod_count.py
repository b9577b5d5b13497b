from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0009_added_risks"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="pod_count",
            field=models.PositiveIntegerField(null=True),
        ),
    ]
