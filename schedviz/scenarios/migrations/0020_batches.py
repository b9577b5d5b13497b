from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0019_no_credentials"),
    ]

    operations = [
        migrations.AddField(
            model_name="run",
            name="doing",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="run",
            name="fraction_done",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="run",
            name="is_batch",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="studypart",
            name="is_batch",
            field=models.BooleanField(default=False),
        ),
    ]
