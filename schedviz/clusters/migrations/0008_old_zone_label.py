"""Has `upgrade_rows` make again the rows of nodes whose zone is only in the older label."""

from typing import Any

from django.db import migrations


def outdate_rows(apps: Any, schema_editor: Any) -> None:
    nodes = apps.get_model("clusters", "Node").objects.filter(
        zone="", labels__has_key="failure-domain.beta.kubernetes.io/zone"
    )
    clusters = apps.get_model("clusters", "Cluster").objects
    clusters.filter(pk__in=nodes.values("cluster"), rows_format=3).update(rows_format=2)
    nodes.update(pod_count=None)


class Migration(migrations.Migration):
    dependencies = [
        ("clusters", "0007_configuration"),
    ]

    operations = [
        migrations.RunPython(outdate_rows, migrations.RunPython.noop),
    ]
