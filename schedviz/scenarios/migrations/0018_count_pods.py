"""Counts, for runs that only knew how many pods were tried, those that are there at the end."""

from typing import Any

from django.db import migrations

from schedviz.analysis.report.placement import PLACEMENT_FORMAT


def count_pods(apps: Any, schema_editor: Any) -> None:
    runs = apps.get_model("scenarios", "Run").objects
    uncounted = runs.filter(status="Succeeded", pod_count=None)
    for run_id in list(uncounted.values_list("pk", flat=True)):
        run = runs.only("placement").get(pk=run_id)
        if run.placement:
            tried = set(run.decisions.values_list("pod", flat=True))
            at_the_end = tried.intersection(PLACEMENT_FORMAT.unpack(run.placement).pods)
            runs.filter(pk=run_id).update(pod_count=len(at_the_end))


class Migration(migrations.Migration):
    dependencies = [
        ("scenarios", "0017_clusters_configurations"),
    ]

    operations = [
        migrations.RunPython(count_pods, migrations.RunPython.noop),
    ]
