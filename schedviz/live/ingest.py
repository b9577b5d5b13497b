"""Adds dumps and batches to a history. It loads no cluster, so any web process can do it."""

import uuid
from collections import Counter
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from schedviz.inputs.bundle import BUNDLE_FORMAT, Bundle
from schedviz.inputs.capture_time import is_plausible
from schedviz.inputs.live.batches import Batch, deltas_of
from schedviz.inputs.live.deltas import DELTAS_FORMAT, Delta, Moment, delta_key
from schedviz.inputs.scenario import Scenario
from schedviz.kube.errors import InputError
from schedviz.kube.objects import Namespace, Node
from schedviz.kube.pods import Pod
from schedviz.live.models import Keyframe, LiveCluster, Segment
from schedviz.scheduler.registry import vocabulary
from schedviz.simulation.dry_run import prepare
from schedviz.storage.disks import require_room
from schedviz.words import at_time

CLOCK_SKEW = timedelta(minutes=5)
_CAPTURE_PRECISION = timedelta(seconds=1)


class NotAddedError(Exception):
    """The history will not take this now. `code` says why, for programs."""

    status = 409

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


class StreamEndedError(NotAddedError):
    """The watcher must list the cluster again, and send a new dump."""

    status = 410

    def __init__(self) -> None:
        super().__init__("StreamEnded", "The history does not go on from here. Send a new dump.")


def check_dump(bundle: Bundle, time: datetime | None = None) -> None:
    """Raises InputError unless its moment could be opened."""
    _refuse_manifests(bundle)
    _check_time(time or bundle.captured_at or timezone.now())
    prepare(bundle.where(lambda entry: entry.is_instruction))


def add_dump(
    live: LiveCluster, bundle: Bundle, is_watchers: bool = False, time: datetime | None = None
) -> LiveCluster:
    """For one that has been checked. Returns the row as it then is. Raises NotAddedError."""
    time = time or bundle.captured_at or timezone.now()
    moment = Moment(bundle, 0, time)
    content = BUNDLE_FORMAT.pack(moment.keyframe())
    system = moment.get(Namespace, "kube-system")
    uid = system.metadata.uid[:64] if system else ""
    with transaction.atomic():
        live = _locked(live)
        is_another = bool(uid and live.cluster_uid and uid != live.cluster_uid)
        _check_turn(live, time, is_watchers, is_another)
        time = max(filter(None, (time, live.observed_at, live.changed_at)))
        is_a_repeat = time == live.observed_at and not live.sequence
        if live.observed_at and not is_a_repeat:
            _add_gap(live, live.observed_at, time, _cause_of_gap(live, is_watchers, is_another))
        live.position += 1
        Keyframe.objects.create(
            live=live,
            position=live.position,
            time=time,
            is_dump=True,
            size=len(content),
            content=content,
        )
        live.starts_at = live.starts_at or time
        live.changed_at = live.observed_at = time
        live.heard_at = timezone.now()
        live.stream = uuid.uuid4() if is_watchers else None
        live.sequence = 0
        live.cluster_uid = uid or live.cluster_uid
        live.node_count = len(moment.of(Node))
        live.pod_count = len(moment.of(Pod))
        live.save()
    return live


def add_batch(live: LiveCluster, batch: Batch) -> LiveCluster:
    """One that is already stored changes nothing. Raises InputError and NotAddedError."""
    ends = (each.end for each in batch.gaps)
    _check_time(max((batch.observed_at, *ends, *(each.time for each in batch.deltas))))
    deltas, gaps = deltas_of(batch, vocabulary())
    with transaction.atomic():
        live = _locked(live)
        if batch.stream != live.stream and live.has_watcher:
            raise NotAddedError("Superseded", f"A newer watcher is sending to {live.name}.")
        if batch.stream != live.stream or batch.sequence > live.sequence + 1:
            raise StreamEndedError
        if batch.sequence <= live.sequence:
            return live
        assert live.observed_at
        for gap in gaps:
            _add_gap(live, gap.start, gap.end, gap.cause)
        if deltas:
            _append(live, deltas)
        live.sequence = batch.sequence
        live.observed_at = max(live.observed_at, batch.observed_at)
        live.heard_at = timezone.now()
        live.save()
    return live


def _append(live: LiveCluster, deltas: list[Delta]) -> None:
    assert live.changed_at
    in_order = []
    for delta in deltas:  # A clock can step back, and moments are looked up by time.
        live.changed_at = max(live.changed_at, delta.time)
        in_order.append(replace(delta, time=live.changed_at))
    content = DELTAS_FORMAT.pack(in_order)
    Segment.objects.create(
        live=live,
        first=live.position + 1,
        last=live.position + len(deltas),
        starts_at=in_order[0].time,
        size=len(content),
        content=content,
    )
    live.position += len(deltas)


def _add_gap(live: LiveCluster, start: datetime, end: datetime, cause: str) -> None:
    assert live.starts_at
    start = max(start, live.starts_at)
    live.gaps.create(position=live.position, start=start, end=max(start, end), cause=cause)


def _locked(live: LiveCluster) -> LiveCluster:
    require_room()
    found = LiveCluster.objects.select_for_update(no_key=True).filter(pk=live.pk).first()
    if not found:
        raise NotAddedError("Deleted", f"{live.name} has just been deleted.")
    return found


def _check_turn(live: LiveCluster, time: datetime, is_watchers: bool, is_another: bool) -> None:
    if live.has_watcher and not is_watchers:
        raise NotAddedError("Watched", f"A watcher is sending to {live.name}, so it needs no dump.")
    if live.has_watcher and is_another:
        raise NotAddedError(
            "AnotherCluster",
            f"A watcher of another cluster is sending to {live.name}: kube-system has another uid. "
            "Check the kubeconfig's context, or use another name.",
        )
    if not is_watchers and live.observed_at and time + _CAPTURE_PRECISION < live.observed_at:
        raise NotAddedError(
            "OutOfOrder",
            f"This dump is from {at_time(time)}, and the history of {live.name} reaches "
            f"{at_time(live.observed_at)}. Add dumps in the order in which they were taken.",
        )


def _cause_of_gap(live: LiveCluster, is_watchers: bool, is_another: bool) -> str:
    if is_another:
        return "The next dump is of another cluster, or of one that was made again."
    if live.stream and is_watchers:
        return "The watcher stopped, or lost its place, and then listed the cluster again."
    return "No watcher was running between two dumps."


def _refuse_manifests(bundle: Bundle) -> None:
    objects = [each.object for each in bundle.as_given().entries]
    if any(isinstance(each, Scenario) for each in objects):
        raise InputError("a history holds what happened, so a dump for it cannot have a Scenario")
    counts = Counter((each.kind, delta_key(each)) for each in objects)
    for (kind, key), count in counts.items():
        if count > 1:
            raise InputError(
                f"a history holds what happened, and this dump has a manifest over {kind} {key}"
            )


def _check_time(time: datetime) -> None:
    now = timezone.now()
    if not is_plausible(time):
        raise InputError(f"this is from the year {time.year}. Check the clock of what sent it")
    if time > now + CLOCK_SKEW:
        raise InputError(
            f"this is from {at_time(time)}, and the server's clock says {at_time(now)}. "
            "Check both machines' clocks"
        )
