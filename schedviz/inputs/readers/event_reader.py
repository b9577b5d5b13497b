"""Reads the Events that tell why a workload is not running, and drops all others."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import msgspec

from schedviz.inputs import limits
from schedviz.inputs.bundle import Entry
from schedviz.inputs.parsing.documents import Document, has_shape_of_event, value_at
from schedviz.inputs.pruning import messages
from schedviz.inputs.pruning.statuses import is_rejection
from schedviz.kube.errors import Origin
from schedviz.kube.events import Event, ObjectReference
from schedviz.kube.meta import ObjectMeta, Time
from schedviz.kube.pods import Pod

# Most of a cluster's Events, which `snapshot` asks the API server not to send.
ROUTINE_REASONS = (
    "AddedInterface",
    "Completed",
    "Created",
    "Killing",
    "PolicyApplied",
    "PolicyViolation",
    "Pulled",
    "Pulling",
    "SawCompletedJob",
    "ScalingReplicaSet",
    "Scheduled",
    "Started",
    "SuccessfulAttachVolume",
    "SuccessfulCreate",
    "SuccessfulDelete",
    "Unhealthy",
)

_OF_ANY_KIND: dict[str, messages.Pruner] = {
    "FailedCreate": messages.of_admission,
    "ReplicaSetCreateError": messages.of_admission,
}
_BY_KIND: dict[str, dict[str, messages.Pruner]] = {
    "Pod": {
        "FailedScheduling": messages.as_written,
        "NotTriggerScaleUp": messages.as_written,
        "TriggeredScaleUp": messages.as_written,
        "Nominated": messages.as_written,
        "FailedScaleUp": messages.of_driver,
        "FailedBinding": messages.of_admission,
        "FailedResourceClaimCreation": messages.of_admission,
        "FailedAttachVolume": messages.of_driver,
        "FailedMount": messages.of_driver,
        "FailedMapVolume": messages.of_driver,
        "FailedCreatePodSandBox": messages.of_driver,
        "FailedCreatePodContainer": messages.of_driver,
        "FailedPrepareDynamicResources": messages.of_driver,
        "NetworkNotReady": messages.of_driver,
        "InspectFailed": messages.of_driver,
        "ErrImageNeverPull": messages.of_driver,
    },
    "PersistentVolumeClaim": {
        "ProvisioningFailed": messages.of_driver,
        "ExternalProvisioning": messages.as_written,
        "FailedBinding": messages.as_written,
        "VolumeMismatch": messages.as_written,
    },
    "NodeClaim": {
        "InsufficientCapacityError": messages.of_cloud,
        "NodeClassNotReady": messages.of_cloud,
    },
    "NodePool": {"NoCompatibleInstanceTypes": messages.as_written},
    "DaemonSet": {"FailedPlacement": messages.as_written, "FailedDaemonPod": messages.as_written},
    "Job": {"Suspended": messages.as_written},
    "Workload": {"Pending": messages.as_written, "Inadmissible": messages.as_written},
}
# A kubelet has these two reasons for much else too, such as a command that it could not run.
_PULLS = {"Failed": "Failed to pull image", "BackOff": "Back-off pulling image"}
_TIMES = (
    ("series", "lastObservedTime"),
    ("lastTimestamp",),
    ("deprecatedLastTimestamp",),
    ("eventTime",),
)
_LONGEST_NAME = 320


def is_event(document: Document) -> bool:
    """Whether it is one of Kubernetes' own, in either API. Others have kinds of that name too."""
    if not document.kind:
        return has_shape_of_event(document.content)
    group = str(document.api_version).rpartition("/")[0]
    return bool(document.kind == "Event") and group in ("", "events.k8s.io")


class EventReader:
    """Keeps the latest Event on each topic. It refuses nothing: what it cannot read, it drops."""

    def __init__(self) -> None:
        self.count = 0
        self._latest: dict[tuple[str, ...], tuple[Event, Origin]] = {}

    def read(self, content: dict[str, Any], origin: Origin) -> None:
        self.count += 1
        if event := pruned_event(content):
            self.keep(event, origin)

    def keep(self, event: Event, origin: Origin) -> None:
        earlier = self._latest.get(event.topic)
        if earlier is None or earlier[0].time <= event.time:
            self._latest[event.topic] = event, origin
        if len(self._latest) > 2 * limits.MAX_KEPT_EVENTS:
            self._trim()

    def entries(self, others: list[Entry]) -> list[Entry]:
        """Those that still matter, given the other objects of the input."""
        if self._latest:
            names = {event.involved_object.name for event, _ in self._latest.values()}
            named = (entry.object for entry in others if entry.object.metadata.name in names)
            pods = (each for each in named if isinstance(each, Pod))
            well = {("Pod", pod.namespace, pod.name) for pod in pods if _is_well(pod)}
            self._latest = {key: each for key, each in self._latest.items() if key[:3] not in well}
            self._trim()
        return [Entry(event, origin) for event, origin in self._latest.values()]

    def _trim(self) -> None:
        """Keep the newest of each reason in turn, so that a flood of one does not hide another."""
        seen: Counter[str] = Counter()
        ranks = {}
        events = (event for event, _ in self._latest.values())
        for event in sorted(events, key=lambda each: each.time, reverse=True):
            seen[event.reason] += 1
            ranks[event.topic] = seen[event.reason]
        kept = set(sorted(ranks, key=ranks.__getitem__)[: limits.MAX_KEPT_EVENTS])
        self._latest = {topic: each for topic, each in self._latest.items() if topic in kept}


def events_that_matter(events: Iterable[Event], origin: Origin, others: list[Entry]) -> list[Entry]:
    """Those that reading would keep, beside the other objects."""
    reader = EventReader()
    for event in events:
        reader.keep(event, origin)
    return reader.entries(others)


def _is_well(pod: Pod) -> bool:
    return pod.status.phase == "Succeeded" or pod.status.is_true("Ready")


def pruned_event(content: dict[str, Any]) -> Event | None:
    about = content.get("involvedObject") or content.get("regarding")
    kind = value_at(about, "kind")
    reason = content.get("reason")
    message = content.get("message") or content.get("note") or ""
    if not (isinstance(kind, str) and isinstance(reason, str) and isinstance(message, str)):
        return None
    pruner = _pruner_for(kind, reason, message)
    if pruner is None:
        return None
    metadata = content.get("metadata")
    namespace = _word(about, "namespace") or _word(metadata, "namespace") or "default"
    name = _word(about, "name")
    created = _time(value_at(metadata, "creationTimestamp"))
    times = (_time(value_at(content, *path)) for path in _TIMES)
    counts = (value_at(content, "series", "count"), *map(content.get, ("count", "deprecatedCount")))
    reporter = _word(content, "reportingComponent") or _word(content, "reportingController")
    return Event(
        ObjectMeta(
            _word(metadata, "name") or f"{name}.{_word(content, 'reason')}",
            namespace=namespace,
            creation_timestamp=created,
        ),
        ObjectReference(_word(about, "kind"), namespace, name, _word(about, "uid")),
        _word(content, "reason"),
        pruner(message),
        max(filter(None, times), default=created),
        next((each for each in counts if type(each) is int and 0 < each < 2**31), 0),
        reporter or _word(content.get("source") or content.get("deprecatedSource"), "component"),
    )


def _pruner_for(kind: str, reason: str, message: str) -> messages.Pruner | None:
    pruner = _BY_KIND.get(kind, _OF_ANY_KIND).get(reason) or _OF_ANY_KIND.get(reason)
    if pruner or kind != "Pod":
        return pruner
    if reason in _PULLS:
        return messages.of_driver if _PULLS[reason] in message[:100] else None
    return messages.as_written if is_rejection(reason, message) else None


def _word(holder: Any, key: str) -> str:
    value = value_at(holder, key)
    return messages.one_line(value[:_LONGEST_NAME]) if isinstance(value, str) else ""


def _time(value: Any) -> datetime | None:
    if value:
        with suppress(msgspec.ValidationError, UnicodeError, OverflowError):
            time: datetime = msgspec.convert(value, Time)
            return time.astimezone(UTC)
    return None
