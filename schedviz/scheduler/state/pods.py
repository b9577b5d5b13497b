"""Every pod that a run knows, placed or not, as rows of columns."""

import copy
from collections import ChainMap
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from itertools import chain
from operator import index
from typing import SupportsIndex

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from schedviz.kube.meta import Labels, fingerprint
from schedviz.kube.pods import Affinity, Pod, PodSpec
from schedviz.kube.releases.release import Release
from schedviz.kube.requests import counted_resize, counted_spec
from schedviz.scheduler.arrays import Ints, Mask, extended, nowhere, zeros
from schedviz.scheduler.state.labels import LabelTable, RowIndex, TextColumn
from schedviz.scheduler.state.memo import Memo
from schedviz.scheduler.state.templates import Holdings, Template, TemplateBatch

# The start time of a pod that has none. Upstream takes it as now, which is later than any other.
NOT_STARTED = 2**40

_FULL_BATCH = 64  # Templates, in a batch after the first.
_NO_AFFINITY = Affinity()


class PodInfo(Struct, frozen=True, eq=False, gc=False):
    """One pod as the scheduler holds it. An update to the pod makes a new one, in a new row."""

    row: int
    key: str
    object: Pod
    template: Template
    spec: PodSpec
    namespace: str
    labels: Labels
    priority: int


class PodList:
    """A table's pods, by row. A copy shares the first table's, and holds only the later ones itself."""

    def __init__(self) -> None:
        self._first: list[PodInfo] = []
        self._first_by_key: dict[str, PodInfo] = {}
        self._own: list[PodInfo] = []
        self._own_by_key: dict[str, PodInfo] = {}

    def __len__(self) -> int:
        return len(self._first) + len(self._own)

    def __iter__(self) -> Iterator[PodInfo]:
        return chain(self._first, self._own)

    def __getitem__(self, row: SupportsIndex) -> PodInfo:
        later = index(row) - len(self._first)
        return self._first[row] if later < 0 else self._own[later]

    @property
    def by_key(self) -> Mapping[str, PodInfo]:
        return ChainMap(self._own_by_key, self._first_by_key)

    def get(self, key: str) -> PodInfo | None:
        return self._own_by_key.get(key) or self._first_by_key.get(key)

    def at(self, rows: list[int]) -> list[PodInfo]:
        size = len(self._first)
        return [self._first[row] if row < size else self._own[row - size] for row in rows]

    def since(self, row: int) -> list[PodInfo]:
        return self._first[row:] + self._own[max(0, row - len(self._first)) :]

    def extend(self, pods: list[PodInfo]) -> None:
        self._own += pods
        self._own_by_key.update((pod.key, pod) for pod in pods)

    def copy(self) -> "PodList":
        copied = PodList()
        if self._first:
            copied._first = self._first
            copied._first_by_key = self._first_by_key
            copied._own = self._own.copy()
            copied._own_by_key = self._own_by_key.copy()
        else:
            copied._first = self._own
            copied._first_by_key = self._own_by_key
        return copied


class PodTable:
    """All pods, as columns. Rows are only ever added, so a row number stays good for the whole run."""

    def __init__(self, release: Release) -> None:
        self.release = release
        self.infos = PodList()
        self.batches: tuple[TemplateBatch, ...] = (TemplateBatch(),)
        self.labels = LabelTable()
        self.namespaces = TextColumn()
        self.template_of: Ints = zeros(0)
        self.priority: Ints = zeros(0)
        self.started: Ints = zeros(0)
        self.terminating: Mask = nowhere(0)
        self.has_labels: Mask = nowhere(0)
        self._shares_batches = self._shares_columns = False
        self._by_template = RowIndex(self.template_of)
        self._memo = Memo(capacity=1024)

    def __len__(self) -> int:
        return len(self.infos)

    @property
    def by_key(self) -> Mapping[str, PodInfo]:
        """The latest row of each key, whether or not that pod is gone."""
        return self.infos.by_key

    @property
    def templates(self) -> list[Template]:
        return [each for batch in self.batches for each in batch.by_content.values()]

    @property
    def unlike_specs(self) -> list[PodSpec]:
        """The templates' specs, for a reader that does not look at node affinity. They are fewer."""
        return [each.spec for batch in self.batches for each in batch.alike()]

    def get(self, key: str) -> PodInfo | None:
        """`by_key.get`, but quicker."""
        return self.infos.get(key)

    def copy(self) -> "PodTable":
        """This table must gain no rows afterwards, since the copy builds on it."""
        copied = copy.copy(self)
        copied.infos = self.infos.copy()
        copied.labels = self.labels.copy()
        copied.namespaces = self.namespaces.copy()
        copied._by_template = self._row_index()
        copied._shares_batches = copied._shares_columns = True
        return copied

    def add(self, pods: Iterable[Pod]) -> list[PodInfo]:
        known = self.batches[-1].end
        added = list(self._infos(pods))
        if self.batches[-1].end > known:
            self._memo = Memo(capacity=1024)
        vars(self).pop("by_importance", None)
        self.infos.extend(added)
        self.labels.extend([info.labels for info in added])
        self.namespaces.extend(info.namespace for info in added)
        extend = partial(extended, is_shared=self._shares_columns)
        self._shares_columns = False
        self.template_of = extend(self.template_of, (info.template.number for info in added))
        self.priority = extend(self.priority, (info.priority for info in added))
        self.started = extend(self.started, (_start_time(info.object) for info in added))
        self.terminating = extend(self.terminating, (info.object.terminating for info in added))
        self.has_labels = extend(self.has_labels, (bool(info.labels) for info in added))
        return added

    @cached_property
    def by_importance(self) -> Ints:
        """All rows: the highest priority first, and of equals, the one that started first."""
        return np.lexsort((self.started, -self.priority))

    def per_template(self, compute: Callable[..., Ints], *arguments: Hashable) -> Ints:
        """A number for each template. `compute(batch, *arguments)` gives those of one batch."""
        return self._memo.get(PodTable._per_template, self, (compute, *arguments))

    def amounts(self, holdings: Holdings, thing: Hashable) -> Ints:
        """How much of one thing each template holds."""
        return self.per_template(TemplateBatch.amounts, holdings, thing)

    def likely_rows(self, templates: Iterable[int]) -> Ints:
        """Every row that has one of the templates, and few others."""
        return self._row_index().likely_rows(templates, len(self))

    def _per_template(self, compute: Callable[..., Ints], *arguments: Hashable) -> Ints:
        parts = [batch.derive(compute, *arguments) for batch in self.batches]
        return np.concatenate(parts) if parts[1:] else parts[0]

    def _row_index(self) -> RowIndex:
        self._by_template = self._by_template.kept_for(self.template_of)
        return self._by_template

    def _infos(self, pods: Iterable[Pod]) -> Iterator[PodInfo]:
        last = None
        for row, pod in enumerate(pods, len(self)):
            template = last.template if last and _is_like(pod, last) else self._template_of(pod)
            spec = template.spec
            labels = pod.metadata.labels
            priority = spec.priority or 0
            last = PodInfo(row, pod.key, pod, template, spec, template.namespace, labels, priority)
            yield last

    def _template_of(self, pod: Pod) -> Template:
        namespace = pod.namespace
        spec = counted_spec(pod.spec, self.release)
        resize = counted_resize(pod.status, self.release)
        affinity = spec.affinity
        rest = replace(spec, node_name="", affinity=_NO_AFFINITY)
        parts = namespace, rest, resize, affinity.pod_affinity, affinity.pod_anti_affinity
        content = fingerprint(parts), fingerprint(affinity.node_affinity)
        for batch in self.batches:
            if known := batch.by_content.get(content):
                return known
        spec = replace(spec, node_name="")
        return self._open_batch().add(content, namespace, spec, resize, self.release)

    def _open_batch(self) -> TemplateBatch:
        """The one that takes a new template. Each pod of a DaemonSet has its own, so there may be many."""
        if len(self.batches) == 1 and not self._shares_batches:
            return self.batches[0]
        first, *later = self.batches
        if not later:
            later.append(TemplateBatch(first.end))
        elif len(later[-1]) >= _FULL_BATCH:
            # Full ones are joined as the digits of a binary number carry, so there are only ever a few.
            while later[1:] and len(later[-2]) <= len(later[-1]):
                later[-2:] = [later[-2].joined_with(later[-1])]
            later.append(TemplateBatch(later[-1].end))
        elif self._shares_batches:
            later[-1] = later[-1].copy()
        self.batches = first, *later
        self._shares_batches = False
        return self.batches[-1]


def _is_like(pod: Pod, other: PodInfo) -> bool:
    """True only if they have one template. Replicas that were made together share their parts."""
    known = other.object
    return (
        pod.spec is known.spec and pod.status is known.status and pod.namespace == other.namespace
    )


def _start_time(pod: Pod) -> int:
    return int(pod.status.start_time.timestamp()) if pod.status.start_time else NOT_STARTED
