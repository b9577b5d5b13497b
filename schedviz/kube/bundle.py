"""The typed, pruned objects of one input, each with the place that it came from."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar, get_args

from msgspec import Struct

from schedviz.blocks import BlockFormat
from schedviz.kube import objects
from schedviz.kube.config import KubeSchedulerConfiguration
from schedviz.kube.errors import InputError, Origin
from schedviz.kube.meta import Object, decode_quantity, encode_quantity
from schedviz.kube.pods import Pod

AnyObject = (
    Pod
    | objects.Node
    | objects.Namespace
    | objects.PriorityClass
    | objects.RuntimeClass
    | objects.LimitRange
    | objects.PodDisruptionBudget
    | objects.Service
    | objects.ReplicationController
    | objects.ReplicaSet
    | objects.StatefulSet
    | objects.Deployment
    | objects.DaemonSet
    | objects.Job
    | objects.CronJob
    | KubeSchedulerConfiguration
)
KINDS: dict[str, type[AnyObject]] = {kind.__name__: kind for kind in get_args(AnyObject)}

T = TypeVar("T", bound=Object)


class Entry(Struct, array_like=True, frozen=True, gc=False):
    object: AnyObject
    origin: Origin


class Bundle(Struct, frozen=True):
    entries: tuple[Entry, ...] = ()
    skipped: dict[str, int] = {}  # Kinds that were not read, and how many of each.

    def of(self, kind: type[T]) -> list[T]:
        return [entry.object for entry in self.entries if isinstance(entry.object, kind)]

    @property
    def configuration(self) -> Entry | None:
        return next((entry for entry in self.entries if _configures(entry)), None)

    def only_instructions(self) -> "Bundle":
        """What tells the scheduler how to run, as against what is in the cluster."""
        return Bundle(tuple(filter(_configures, self.entries)))

    def without_instructions(self) -> "Bundle":
        return Bundle(tuple(e for e in self.entries if not _configures(e)), self.skipped)

    def overlaid_with(self, later: "Bundle") -> "Bundle":
        skipped = Counter(self.skipped) + Counter(later.skipped)
        return Bundle(merge((*self.entries, *later.entries)), dict(skipped))


def _configures(entry: Entry) -> bool:
    return isinstance(entry.object, KubeSchedulerConfiguration)


def merge(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Keep one definition of each object: authored beats observed, else the later one wins."""
    kept: dict[tuple[type, str], Entry] = {}
    for entry in entries:
        identity = (type(entry.object), "" if _configures(entry) else entry.object.key)
        earlier = kept.get(identity)
        if earlier and _configures(entry):
            raise InputError(
                f"a scenario has one scheduler configuration, and {earlier.origin} holds another",
                entry.origin,
                entry.object.title,
            )
        if not earlier or earlier.object.observed or not entry.object.observed:
            kept[identity] = entry
    return tuple(kept.values())


BUNDLE_FORMAT = BlockFormat(Bundle, 1, encode_quantity, decode_quantity)
