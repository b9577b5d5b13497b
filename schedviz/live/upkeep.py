"""Keeps a history quick to open and small: keyframes, merged segments, and retention."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from time import monotonic

from django.db.models import Sum
from django.utils import timezone

from schedviz.analysis.live.state import LiveState
from schedviz.inputs.bundle import BUNDLE_FORMAT
from schedviz.inputs.live.deltas import DELTAS_FORMAT
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.live.models import Keyframe, LiveCluster, Segment
from schedviz.live.retention import drop_expired
from schedviz.live.tracker import Tracker

UPKEEP_SECONDS = 60
FEWEST_BETWEEN_KEYFRAMES = 2000  # Deltas. A larger cluster has as many as it has objects.
MERGED_DELTAS = 1000

# Retention cuts at a keyframe, so these bound how far it is from its limits.
_LONGEST_BETWEEN_KEYFRAMES = timedelta(hours=6)
_MOST_BETWEEN_KEYFRAMES = 1 / 10  # Of the bytes that may be kept.
_MOST_MERGED_AT_ONCE = 5000  # Segments.


class Upkeep(Tracker):
    """Writes keyframes, merges segments and applies retention, about once a minute."""

    def __init__(self, live: LiveCluster, state: LiveState) -> None:
        super().__init__(live, state)
        self._due_at = 0.0
        self._is_due = False
        self._keyframe: Keyframe | None = None
        self._merged_up_to = 0

    def tick(self, now: datetime) -> None:
        self._is_due = monotonic() >= self._due_at
        if self._is_due and self._needs_keyframe():
            moment = self.state.moment
            content = BUNDLE_FORMAT.pack(moment.keyframe())
            self._keyframe = Keyframe(
                live=self.live,
                position=moment.position,
                time=moment.time,
                is_dump=False,
                size=len(content),
                content=content,
            )

    def save(self) -> None:
        if not self._is_due:
            return
        self._due_at = monotonic() + UPKEEP_SECONDS
        moment = self.state.moment
        keyframe = self._keyframe
        self._keyframe = None
        if keyframe:
            keyframe.save()
        self._merge_segments()
        drop_expired(self.live, moment.position)
        LiveCluster.objects.filter(pk=self.live.pk).update(
            node_count=len(moment.of(Node)), pod_count=len(moment.of(Pod))
        )

    def _needs_keyframe(self) -> bool:
        moment = self.state.moment
        earlier = self.live.keyframes.filter(position__lte=moment.position).order_by("-position")
        position, time = earlier.values_list("position", "time")[0]
        if position == moment.position:
            return False
        segments = self.live.segments.filter(last__gt=position, last__lte=moment.position)
        size = segments.aggregate(size=Sum("size", default=0))["size"]
        return bool(
            moment.position - position >= max(len(moment), FEWEST_BETWEEN_KEYFRAMES)
            or timezone.now() - time >= _LONGEST_BETWEEN_KEYFRAMES
            or size >= self.live.retention_bytes * _MOST_BETWEEN_KEYFRAMES
        )

    def _merge_segments(self) -> None:
        """A second's deltas compress poorly alone, and each row has a cost of its own."""
        for group in self._groups():
            rows = self.live.segments.filter(last__range=(group[0].last, group[-1].last))
            blocks = rows.order_by("last").values_list("content", flat=True)
            content = DELTAS_FORMAT.pack([d for each in blocks for d in DELTAS_FORMAT.unpack(each)])
            rows.delete()
            Segment.objects.create(
                live=self.live,
                first=group[0].first,
                last=group[-1].last,
                starts_at=group[0].starts_at,
                size=len(content),
                content=content,
            )

    def _groups(self) -> Iterator[list[Segment]]:
        """Runs of small segments. None has a keyframe between two of its own."""
        span = (self._merged_up_to + 1, self.state.moment.position)
        segments = self.live.segments.filter(last__range=span).order_by("last").defer("content")
        keyframes = self.live.keyframes.filter(position__range=span)
        ends = set(keyframes.values_list("position", flat=True))
        group: list[Segment] = []
        for segment in segments[:_MOST_MERGED_AT_ONCE]:
            if group and (_is_full(group) or {group[-1].last, segment.first - 1} & ends):
                if group[1:]:
                    yield group
                self._merged_up_to = group[-1].last
                group = []
            group.append(segment)
        if group[1:]:
            yield group


def _is_full(group: list[Segment]) -> bool:
    return group[-1].last - group[0].first + 1 >= MERGED_DELTAS
