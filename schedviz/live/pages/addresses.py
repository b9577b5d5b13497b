"""The URLs of a live cluster's moments."""

from datetime import datetime
from urllib.parse import quote

from django.urls import reverse

from schedviz.clusters.storing import can_have_a_row
from schedviz.live.models import LiveCluster
from schedviz.live.pages.times import rfc3339
from schedviz.simulation.ownership import WorkloadId


def at_query(time: datetime | None) -> str:
    """What to put after a page's path. It is empty for now."""
    return f"?at={rfc3339(time)}" if time else ""


def moment_url(live: LiveCluster, time: datetime | None = None) -> str:
    return live.get_absolute_url() + at_query(time)


def workload_url(live: LiveCluster, id: WorkloadId, time: datetime | None = None) -> str:
    """Empty if its name, which an owner reference is free to choose, would not do in a path."""
    if not can_have_a_row(id):
        return ""
    return reverse("live-workload", args=[live.pk, id.kind, id.namespace, id.name]) + at_query(time)


def pod_url(live: LiveCluster, key: str, time: datetime | None = None) -> str:
    namespace, _, name = key.partition("/")
    return f"{live.get_absolute_url()}pods/{quote(namespace)}/{quote(name)}/{at_query(time)}"


def pod_url_after(live: LiveCluster, key: str, position: int) -> str:
    return f"{pod_url(live, key)}{position}/"
