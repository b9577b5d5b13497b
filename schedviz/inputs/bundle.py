"""The typed, pruned objects of one input, each with the place that it came from."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from schedviz.blocks import BlockFormat, OlderVersion
from schedviz.inputs.applying.kinds import applied
from schedviz.inputs.applying.pods import Admit
from schedviz.inputs.scenario import Scenario
from schedviz.kube.admission.chain import Admission
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.errors import InputError, Origin
from schedviz.kube.events import Event
from schedviz.kube.instances import InstanceCatalog
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object, Time, decode_quantity, encode_quantity
from schedviz.kube.releases.choice import ReleaseChoice
from schedviz.kube.releases.release import DEFAULT_RELEASE, Release
from schedviz.kube.workloads import Workload
from schedviz.words import counted

T = TypeVar("T", bound=Object)


class Entry(Struct, array_like=True, frozen=True, gc=False, omit_defaults=True):
    """One object of the input, with the file and line that it came from."""

    object: ClusterObject | KubeSchedulerConfiguration | Scenario
    origin: Origin
    # If `object` is a manifest applied over an observed object: that object, and the manifest.
    layers: "tuple[Entry, Entry] | None" = None
    replaces: bool = False  # It takes an observed object's place, and keeps nothing of it.

    @property
    def is_instruction(self) -> bool:
        """It says what to do with the cluster, and is not part of it."""
        return isinstance(self.object, KubeSchedulerConfiguration | Scenario)


class InputNotice(Struct, frozen=True):
    """A warning from reading the input, such as a misspelt field. Every run shows it as a notice."""

    code: str
    text: str


class Bundle(Struct, frozen=True, dict=True):
    """An input once it is read: its objects in order, and what reading skipped or warned of."""

    entries: tuple[Entry, ...] = ()
    skipped: dict[str, int] = {}  # Kinds that were not read, and how many of each.
    skipped_files: int = 0  # In folders and archives, those that hold no Kubernetes object.
    remarks: tuple[InputNotice, ...] = ()
    server_version: str = ""  # The control plane's, such as v1.34.3, if the input states it.
    captured_at: Time | None = None
    # The authored ones among the skipped, which a quota may count, by namespace/resource.
    skipped_manifests: dict[str, int] = {}
    release: ReleaseChoice | None = None  # Once it is settled, whatever the objects say.

    def of(self, kind: type[T]) -> list[T]:
        return cast(list[T], [entry.object for entry in self.entries_of(kind)])

    def entries_of(self, *kinds: type[Object]) -> list[Entry]:
        """In their order. It does not look at those of other kinds."""
        wanted = (places for kind, places in self._places.items() if issubclass(kind, kinds))
        return [self.entries[place] for place in sorted(chain(*wanted))]

    @property
    def kinds(self) -> list[type[Object]]:
        return list(self._places)

    @property
    def configuration(self) -> Entry | None:
        return next(iter(self.entries_of(KubeSchedulerConfiguration)), None)

    @cached_property
    def _places(self) -> dict[type[Object], list[int]]:
        places: dict[type[Object], list[int]] = defaultdict(list)
        for place, entry in enumerate(self.entries):
            places[type(entry.object)].append(place)
        return places

    def where(self, keep: Callable[[Entry], bool]) -> "Bundle":
        return replace(self, entries=tuple(filter(keep, self.entries)))

    def followed_by(self, later: "Bundle") -> "Bundle":
        """With the later entries at the end, unmerged. It keeps what is known of the kinds' places."""
        longer = replace(self, entries=self.entries + later.entries)
        places = dict(self._places)
        for kind, added in later._places.items():
            places[kind] = places.get(kind, []) + [len(self.entries) + each for each in added]
        vars(longer)["_places"] = places
        return longer

    def as_given(self) -> "Bundle":
        """With each applied manifest beside its observed object again. Overlaying undoes this."""
        layers = (layer for entry in self.entries for layer in entry.layers or (entry,))
        return replace(self, entries=tuple(layers))

    def overlaid_with(self, later: "Bundle") -> "Bundle":
        entries = (*self.entries, *later.entries)
        return Bundle(
            merge(entries),
            dict(Counter(self.skipped) + Counter(later.skipped)),
            self.skipped_files + later.skipped_files,
            tuple(dict.fromkeys((*self.remarks, *later.remarks, *observed_twice(entries)))),
            later.server_version or self.server_version,
            later.captured_at or self.captured_at,
            dict(Counter(self.skipped_manifests) + Counter(later.skipped_manifests)),
            later.release or self.release,
        )

    def applied_on(self, release: Release) -> "Bundle":
        """With each manifest applied over its observed object as that release would apply it."""
        if release == DEFAULT_RELEASE or not any(entry.layers for entry in self.entries):
            return self
        admit = _admitter(self.entries, release)
        entries = (
            _combined(*entry.layers, admit, release) if entry.layers else entry
            for entry in self.entries
        )
        return replace(self, entries=tuple(entries))

    def with_catalog(self, catalog: "Bundle") -> "Bundle":
        """With that InstanceCatalog, unless this has one of its own."""
        is_wanted = catalog.entries and not self.of(InstanceCatalog)
        return self.overlaid_with(catalog) if is_wanted else self

    def revised_by(self, later: "Bundle") -> "Bundle":
        """As `overlaid_with`, but a later scheduler configuration replaces this one's."""
        replaced = self.configuration if later.configuration else None
        return self.where(lambda entry: entry is not replaced).overlaid_with(later)


def merge(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """Keep one definition of each object: its last manifest, applied over the last one observed.

    The release is not settled yet, so that is done as in the default one, until `applied_on`.
    """
    admit = _admitter(entries, DEFAULT_RELEASE)
    kept: dict[object, Entry] = {}
    for place, entry in enumerate(entries):
        found = entry.object
        if _has_one_definition(type(found)):
            identity = (found.kind, found.key)
            earlier = kept.get(identity)
            kept[identity] = _combined(earlier, entry, admit, DEFAULT_RELEASE) if earlier else entry
        elif isinstance(found, Scenario):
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
            if isinstance(other, Event) and other.time < found.time:
                kept[found.topic] = entry
        else:
            kept[found.kind, found.key, found.observed] = entry  # One is applied over the other.
    return tuple(kept.values())


@cache
def _has_one_definition(kind: type[Object]) -> bool:
    return not issubclass(kind, Scenario | KubeSchedulerConfiguration | Event | Workload)


def _admitter(entries: Sequence[Entry], release: Release) -> Admit:
    """Few manifests need admission, so it is set up only for the first that does."""
    admission = cache(lambda: Admission((entry.object for entry in entries), release))
    return lambda pod: admission().admit(pod).object


def _combined(earlier: Entry, later: Entry, admit: Admit, release: Release) -> Entry:
    layers = (*(earlier.layers or (earlier,)), *(later.layers or (later,)))
    last = {layer.object.observed: layer for layer in layers}
    live = last.get(True)
    manifest = last.get(False)
    if not live or not manifest or manifest.replaces:
        return manifest or later
    found, _ = applied(live.object, manifest.object, admit, release)
    return Entry(found, (live if found is live.object else manifest).origin, (live, manifest))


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


def _from_format_1(bundle: Bundle) -> Bundle:
    """A manifest then replaced the observed object, and stored runs are replayed on that result."""
    entries = (
        each if each.object.observed else replace(each, replaces=True) for each in bundle.entries
    )
    return replace(bundle, entries=tuple(entries))


BUNDLE_FORMAT = BlockFormat(
    Bundle, 2, encode_quantity, decode_quantity, older={1: OlderVersion(Bundle, _from_format_1)}
)
