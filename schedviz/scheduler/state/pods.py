"""Every pod that a run knows, placed or not, as rows of columns."""

import copy
from collections import ChainMap, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from schedviz.kube.meta import Labels, fingerprint
from schedviz.kube.pods import Pod, PodSpec, PodStatus
from schedviz.scheduler.arrays import Ints, Mask, nowhere, zeros
from schedviz.scheduler.state.labels import LabelTable, RowIndex, TextColumn
from schedviz.scheduler.state.memo import Memo

T = TypeVar("T")

# The start time of a pod that has none. Upstream takes it as now, which is later than any other.
NOT_STARTED = 2**40

_UNKNOWN: Any = object()


class Template:
    """What replicas share: a namespace, a spec without its node, and any resize in progress."""

    __slots__ = ("_derived", "namespace", "number", "resize", "spec")

    def __init__(self, number: int, namespace: str, spec: PodSpec, resize: PodStatus) -> None:
        self.number = number
        self.namespace = namespace
        self.spec = spec
        self.resize = resize
        self._derived: dict[object, Any] = {}

    def derive(self, compute: Callable[["Template"], T]) -> T:
        """`compute(self)`, worked out once for all replicas."""
        found: T = self._derived.get(compute, _UNKNOWN)
        if found is _UNKNOWN:
            found = self._derived[compute] = compute(self)
        return found


# Lists what a pod holds, and how much of each: resources, host ports, affinity terms.
Holdings = Callable[[Template], Mapping[Any, int]]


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


class PodTable:
    """All pods, as columns. Rows are only ever added, so a row number stays good for the whole run."""

    def __init__(self) -> None:
        self.infos: list[PodInfo] = []
        self.templates: list[Template] = []
        self.labels = LabelTable()
        self.namespaces = TextColumn()
        self.template_of: Ints = zeros(0)
        self.priority: Ints = zeros(0)
        self.started: Ints = zeros(0)
        self.terminating: Mask = nowhere(0)
        self.has_labels: Mask = nowhere(0)
        self._inherited_keys: dict[str, PodInfo] = {}
        self._own_keys: dict[str, PodInfo] = {}
        self._template_by_content: dict[bytes, Template] = {}
        self._shares_templates = False
        self._by_template = RowIndex(self.template_of)
        self._memo = Memo(capacity=1024)

    def __len__(self) -> int:
        return len(self.infos)

    @property
    def by_key(self) -> Mapping[str, PodInfo]:
        """The latest row of each key, whether or not that pod is gone."""
        return ChainMap(self._own_keys, self._inherited_keys)

    def get(self, key: str) -> PodInfo | None:
        """`by_key.get`, but quicker."""
        return self._own_keys.get(key) or self._inherited_keys.get(key)

    def copy(self) -> "PodTable":
        """This table must gain no rows afterwards, since the copy builds on it."""
        copied = copy.copy(self)
        copied.infos = self.infos.copy()
        copied.labels = self.labels.copy()
        copied.namespaces = self.namespaces.copy()
        copied._inherited_keys = self._inherited_keys or self._own_keys
        copied._own_keys = self._own_keys.copy() if self._inherited_keys else {}
        copied._by_template = self._row_index()
        copied._shares_templates = True
        return copied

    def add(self, pods: Iterable[Pod]) -> list[PodInfo]:
        templates_before = len(self.templates)
        added = [self._info(row, pod) for row, pod in enumerate(pods, len(self))]
        if len(self.templates) > templates_before:
            self._memo = Memo(capacity=1024)
        vars(self).pop("by_importance", None)
        self.infos += added
        self._own_keys.update((info.key, info) for info in added)
        self.labels.extend([info.labels for info in added])
        self.namespaces.extend(info.namespace for info in added)
        self.template_of = _extended(self.template_of, (info.template.number for info in added))
        self.priority = _extended(self.priority, (info.priority for info in added))
        self.started = _extended(self.started, (_start_time(info.object) for info in added))
        self.terminating = _extended(self.terminating, (info.object.terminating for info in added))
        self.has_labels = _extended(self.has_labels, (bool(info.labels) for info in added))
        return added

    @cached_property
    def by_importance(self) -> Ints:
        """All rows: the highest priority first, and of equals, the one that started first."""
        return np.lexsort((self.started, -self.priority))

    def derive(self, compute: Callable[..., T], *arguments: Hashable) -> T:
        """`compute(self, *arguments)`, remembered: for what depends on the templates alone."""
        return self._memo.get(compute, self, arguments)

    def holders(self, holdings: Holdings) -> Mapping[Any, dict[int, int]]:
        """For each thing held, the amount by template number."""
        return self.derive(PodTable._holders, holdings)

    def amounts(self, holdings: Holdings, thing: Hashable) -> Ints:
        """How much of one thing each template holds."""
        return self.derive(PodTable._amounts, holdings, thing)

    def likely_rows(self, templates: Iterable[int]) -> Ints:
        """Every row that has one of the templates, and few others."""
        return self._row_index().likely_rows(templates, len(self))

    def _holders(self, holdings: Holdings) -> Mapping[Any, dict[int, int]]:
        holders: dict[Hashable, dict[int, int]] = defaultdict(dict)
        for template in self.templates:
            for thing, amount in template.derive(holdings).items():
                holders[thing][template.number] = amount
        return dict(holders)

    def _amounts(self, holdings: Holdings, thing: Hashable) -> Ints:
        amounts = zeros(len(self.templates))
        for template, amount in self.holders(holdings).get(thing, {}).items():
            amounts[template] = amount
        return amounts

    def _row_index(self) -> RowIndex:
        self._by_template = self._by_template.kept_for(self.template_of)
        return self._by_template

    def _info(self, row: int, pod: Pod) -> PodInfo:
        template = self._template_of(pod)
        spec = template.spec
        labels = pod.metadata.labels
        return PodInfo(row, pod.key, pod, template, spec, pod.namespace, labels, spec.priority or 0)

    def _template_of(self, pod: Pod) -> Template:
        parts = pod.namespace, replace(pod.spec, node_name=""), _resize(pod.status)
        content = fingerprint(parts)
        if known := self._template_by_content.get(content):
            return known
        if self._shares_templates:
            self.templates = self.templates.copy()
            self._template_by_content = self._template_by_content.copy()
            self._shares_templates = False
        template = Template(len(self.templates), *parts)
        self._template_by_content[content] = template
        self.templates.append(template)
        return template


_NO_STATUS = PodStatus()


def _resize(status: PodStatus) -> PodStatus:
    """The part of a status that changes how much room a pod holds."""
    if not status.container_statuses and not status.init_container_statuses:
        return _NO_STATUS
    return PodStatus(
        conditions=tuple(c for c in status.conditions if c.type == "PodResizePending"),
        container_statuses=status.container_statuses,
        init_container_statuses=status.init_container_statuses,
    )


def _start_time(pod: Pod) -> int:
    return int(pod.status.start_time.timestamp()) if pod.status.start_time else NOT_STARTED


def _extended(column: Any, values: Iterable[int]) -> Any:
    return np.concatenate((column, np.fromiter(values, column.dtype)))
