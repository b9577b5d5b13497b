"""Gives each cluster the configuration and release that came with it. No revision changes."""

from typing import Any

import msgspec
from django.db import migrations

from schedviz.inputs.bundle import BUNDLE_FORMAT, Bundle, Entry
from schedviz.kube.releases.choice import ReleaseChoice, Source


def give_configurations(apps: Any, schema_editor: Any) -> None:
    clusters = apps.get_model("clusters", "Cluster").objects
    for cluster in clusters.only("digests"):
        configuration = BUNDLE_FORMAT.pack(_came_with(cluster))
        clusters.filter(pk=cluster.pk).update(configuration=configuration)


def _came_with(cluster: Any) -> Bundle:
    """Its first revision has them. If that was deleted, a later one may have inherited them."""
    previewed: list[Entry] = []
    for place, revision in enumerate(cluster.revisions.order_by("created_at")):
        entry = BUNDLE_FORMAT.unpack(revision.additions).configuration
        brought = {
            name for name, digest in revision.digests if [name, digest] not in cluster.digests
        }
        if place == 0 and revision.number > 1:
            brought.clear()  # An edit or a node pool made the cluster, in this revision.
        if entry and (entry.origin.file in brought or entry in previewed):
            previewed.append(entry)
        elif entry or not brought:
            choice = msgspec.convert(revision.release, ReleaseChoice)
            release = None if choice.source is Source.STORED else choice.without_scenarios()
            return Bundle((entry,) if entry else (), release=release)
    return Bundle()


class Migration(migrations.Migration):
    dependencies = [
        ("clusters", "0007_configuration"),
        ("scenarios", "0016_kept_baseline"),
    ]

    operations = [
        migrations.RunPython(give_configurations, migrations.RunPython.noop),
    ]
