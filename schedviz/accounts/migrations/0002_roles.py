from django.apps.registry import Apps
from django.db import migrations, models


def make_admins(apps: Apps, schema_editor: object) -> None:
    """Before there were roles, every member could do everything."""
    apps.get_model("accounts", "Membership").objects.update(role="admin")


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="membership",
            name="role",
            field=models.CharField(
                choices=[("viewer", "Viewer"), ("editor", "Editor"), ("admin", "Admin")],
                default="viewer",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="token",
            name="last_used_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="token",
            name="name",
            field=models.CharField(default="schedviz token", max_length=100),
        ),
        migrations.AddField(
            model_name="token",
            name="scope",
            field=models.CharField(
                choices=[("read", "Read-only"), ("write", "Read and write")],
                default="write",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="name",
            field=models.CharField(blank=True, max_length=150),
        ),
        migrations.RunPython(make_admins, migrations.RunPython.noop),
    ]
