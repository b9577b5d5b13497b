"""When a dump was taken."""

from collections.abc import Iterator
from datetime import UTC, datetime

from schedviz.inputs.bundle import Bundle
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod


def capture_time(bundle: Bundle) -> datetime | None:
    """As it states, or else the newest time in it. Kubelets report at least every five minutes."""
    found = bundle.captured_at or max(filter(None, _observed_times(bundle)), default=None)
    return found and found.astimezone(UTC)


def is_plausible(time: datetime) -> bool:
    """Whether a clock could have shown it. Go's longest duration, 292 years, can be added to one."""
    return 1970 <= time.year <= 9000


def _observed_times(bundle: Bundle) -> Iterator[datetime | None]:
    for entry in bundle.entries:
        found = entry.object
        if found.observed:
            yield found.metadata.creation_timestamp
            if isinstance(found, Pod):
                yield from (each.last_transition_time for each in found.status.conditions)
            elif isinstance(found, Node):
                yield from (each.last_heartbeat_time for each in found.status.conditions)
