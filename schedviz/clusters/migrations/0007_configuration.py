from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clusters", "0006_catalog_of_a_report"),
    ]

    operations = [
        migrations.AddField(
            model_name="cluster",
            name="configuration",
            field=models.BinaryField(default=b""),
        ),
    ]
