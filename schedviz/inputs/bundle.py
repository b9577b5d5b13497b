"""The typed, pruned objects of one input, each with the place that it came from."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from schedviz.blocks import BlockFormat, unchanged
from schedviz.inputs.scenario import Scenario
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.errors import InputError, Origin
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object, Time, decode_quantity, encode_quantity
from schedviz.kube.workloads import Workload
from schedviz.words import counted

T = TypeVar("T", bound=Object)


class Entry(Struct, array_like=True, frozen=True, gc=False):
    """One object of the input, with the file and line that it came from."""

    object: ClusterObject | KubeSchedulerConfiguration | Scenario
    origin: Origin

    @property
    def is_instruction(self) -> bool:
        """It says what to do with the cluster, and is not part of it."""
        return isinstance(self.object, KubeSchedulerConfiguration | Scenario)


class InputNotice(Struct, frozen=True):
    """A warning from reading the input, such as a misspelt field. Every run shows it as a notice."""

    code: str
    text: str


class Bundle(Struct, frozen=True):
    """An input once it is read: its objects in order, and what reading skipped or warned of."""

    entries: tuple[Entry, ...] = ()
    skipped: dict[str, int] = {}  # Kinds that were not read, and how many of each.
    skipped_files: int = 0  # In folders and archives, those that hold no Kubernetes object.
    remarks: tuple[InputNotice, ...] = ()
    server_version: str = ""  # The control plane's, such as v1.34.3, if the input states it.
    captured_at: Time | None = None

    def of(self, kind: type[T]) -> list[T]:
        return [entry.object for entry in self.entries if isinstance(entry.object, kind)]

    @property
    def configuration(self) -> Entry | None:
        return next(
            (e for e in self.entries if isinstance(e.object, KubeSchedulerConfiguration)), None
        )

    def where(self, keep: Callable[[Entry], bool]) -> "Bundle":
        return replace(self, entries=tuple(filter(keep, self.entries)))

    def overlaid_with(self, later: "Bundle") -> "Bundle":
        entries = (*self.entries, *later.entries)
        return Bundle(
            merge(entries),
            dict(Counter(self.skipped) + Counter(later.skipped)),
            self.skipped_files + later.skipped_files,
            tuple(dict.fromkeys((*self.remarks, *later.remarks, *observed_twice(entries)))),
            later.server_version or self.server_version,
            later.captured_at or self.captured_at,
        )

    def revised_by(self, later: "Bundle") -> "Bundle":
        """As `overlaid_with`, but a later scheduler configuration replaces this one's."""
        replaced = self.configuration if later.configuration else None
        return self.where(lambda entry: entry is not replaced).overlaid_with(later)


def merge(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Keep one definition of each object: authored beats observed, else the later one wins."""
    kept: dict[object, Entry] = {}
    for place, entry in enumerate(entries):
        found = entry.object
        if isinstance(found, Scenario):
            kept[place] = entry  # Their steps follow one another, whatever their names.
        elif isinstance(found, KubeSchedulerConfiguration):
            first = kept.setdefault(found.kind, entry)
            if first.object != found:
                cause = (
                    f"a scenario has one scheduler configuration, and {first.origin} holds another"
                )
                raise InputError(cause, entry.origin, found.title)
        elif isinstance(found, Event):
            other = kept.setdefault(found.topic, entry).object
            if isinstance(other, Event) and other.time <= found.time:
                kept[found.topic] = entry
        elif isinstance(found, Workload):
            kept[found.kind, found.key, found.observed] = entry  # One is applied over the other.
        else:
            identity = (found.kind, found.key)
            earlier = kept.get(identity)
            if not earlier or earlier.object.observed or not found.observed:
                kept[identity] = entry
    return tuple(kept.values())


def observed_twice(entries: Iterable[Entry]) -> Iterator[InputNotice]:
    """An edited copy of `kubectl get -o yaml` still looks observed, so it would change no pod."""
    seen: dict[tuple[str, str], Entry] = {}
    changed: dict[tuple[str, str], tuple[Entry, Entry]] = {}
    for entry in entries:
        found = entry.object
        if isinstance(found, Workload) and found.observed:
            identity = (found.kind, found.key)
            earlier = seen.setdefault(identity, entry)
            if (
                earlier is not entry
                and isinstance(earlier.object, Workload)
                and earlier.object.any_spec != found.any_spec
            ):
                changed[identity] = earlier, entry
    if changed:
        earlier, later = next(iter(changed.values()))
        others = len(changed) - 1
        yield InputNotice(
            "ObservedTwice",
            f"{later.object.title} has one spec in {earlier.origin} and another in {later.origin}. "
            "Both have a metadata.creationTimestamp, so the later is taken as already running and "
            "no pod changes. If it is an edit, remove its creationTimestamp to apply the change."
            + (f" The same goes for {counted(others, 'other workload')}." if others else ""),
        )


BUNDLE_FORMAT = BlockFormat(
    Bundle, 2, encode_quantity, decode_quantity, older={1: unchanged(Bundle)}
)
