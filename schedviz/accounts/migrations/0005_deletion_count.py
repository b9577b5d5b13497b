from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_watch_tokens")]

    operations = [
        migrations.AddField(
            model_name="team",
            name="deletion_count",
            field=models.PositiveBigIntegerField(db_default=0, default=0),
        ),
    ]
