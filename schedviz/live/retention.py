"""Drops the part of a history that is past its limits, in days and in bytes."""

from datetime import datetime, timedelta

from django.apps import apps
from django.db.models import Sum
from django.utils import timezone

from schedviz.live.history import stored_bytes
from schedviz.live.models import LiveCluster


def drop_expired(live: LiveCluster, followed: int) -> None:
    """The history then starts at a later keyframe. The last one by `followed` always stays.

    Rows of a model with `EXPIRES_BY` go too, if that field's time is before the new start.
    """
    start = _new_start(live, followed)
    if not start:
        return
    position, time = start
    live.keyframes.filter(position__lt=position).delete()
    live.segments.filter(last__lte=position).delete()
    for model in apps.get_app_config("live").get_models():
        if field := getattr(model, "EXPIRES_BY", ""):
            model._default_manager.filter(live=live, **{f"{field}__lt": time}).delete()
    LiveCluster.objects.filter(pk=live.pk).update(starts_at=time)


def _new_start(live: LiveCluster, followed: int) -> tuple[int, datetime] | None:
    oldest_wanted = timezone.now() - timedelta(days=live.retention_days)
    excess = stored_bytes(live) - live.retention_bytes
    keyframes = live.keyframes.filter(position__lte=followed).order_by("position")
    rows = keyframes.values_list("position", "time", "size").iterator()
    earlier, _, earlier_size = next(rows)
    start = None
    for position, time, size in rows:
        if excess <= 0 and time > oldest_wanted:
            break
        segments = live.segments.filter(last__gt=earlier, last__lte=position)
        excess -= earlier_size + segments.aggregate(size=Sum("size", default=0))["size"]
        start = position, time
        earlier = position
        earlier_size = size
    return start
