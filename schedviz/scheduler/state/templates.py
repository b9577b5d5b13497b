"""What replicas have in common, so that it is looked at once for all of them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

import numpy as np

from schedviz.kube.pods import PodSpec, PodStatus
from schedviz.kube.releases.release import Release
from schedviz.kube.taints import Toleration, heeded
from schedviz.scheduler.arrays import Ints, zeros
from schedviz.scheduler.state.memo import Memo

T = TypeVar("T")

_UNKNOWN: Any = object()


class Template:
    """What replicas share: a namespace, a spec without its node, and any resize in progress.

    It belongs to one release, so what is derived from it may depend on that.
    """

    __slots__ = ("_derived", "namespace", "number", "release", "resize", "spec")

    def __init__(
        self, number: int, namespace: str, spec: PodSpec, resize: PodStatus, release: Release
    ) -> None:
        self.number = number
        self.namespace = namespace
        self.spec = spec
        self.resize = resize
        self.release = release
        self._derived: dict[object, Any] = {}

    @property
    def tolerations(self) -> tuple[Toleration, ...]:
        """Those of the spec that the release's scheduler heeds."""
        return self.derive(_heeded_tolerations)

    def derive(self, compute: Callable[["Template"], T]) -> T:
        """`compute(self)`, worked out once for all replicas."""
        found: T = self._derived.get(compute, _UNKNOWN)
        if found is _UNKNOWN:
            found = self._derived[compute] = compute(self)
        return found


def _heeded_tolerations(template: Template) -> tuple[Toleration, ...]:
    return heeded(template.spec.tolerations, template.release)


# Lists what a pod holds, and how much of each: resources, host ports, affinity terms.
# It may not read the node affinity, so that a DaemonSet's pods can share one answer.
Holdings = Callable[[Template], Mapping[Any, int]]
# Two fingerprints of a template: of all but its node affinity, and of that.
Content = tuple[bytes, bytes]


class TemplateBatch:
    """Templates with consecutive numbers, and what has been worked out about them together.

    A pod table has one for the input's, and a few for later ones. A new template costs only the last.
    """

    def __init__(self, first: int = 0) -> None:
        self.first = first
        self.by_content: dict[Content, Template] = {}
        self._memo: Memo | None = None

    def __len__(self) -> int:
        return len(self.by_content)

    @property
    def end(self) -> int:
        """The number of the template that comes next."""
        return self.first + len(self.by_content)

    def joined_with(self, following: "TemplateBatch") -> "TemplateBatch":
        joined = TemplateBatch(self.first)
        joined.by_content = self.by_content | following.by_content
        return joined

    def copy(self) -> "TemplateBatch":
        copied = TemplateBatch(self.first)
        copied.by_content = self.by_content.copy()
        copied._memo = self._memo
        return copied

    def add(
        self, content: Content, namespace: str, spec: PodSpec, resize: PodStatus, release: Release
    ) -> Template:
        template = Template(self.end, namespace, spec, resize, release)
        self.by_content[content] = template
        self._memo = None
        return template

    def derive(self, compute: Callable[..., T], *arguments: Hashable) -> T:
        """`compute(self, *arguments)`, remembered until a template is added."""
        self._memo = self._memo or Memo(capacity=2048)
        return self._memo.get(compute, self, arguments)

    def alike(self) -> Mapping[Template, list[int]]:
        """The first of any that differ only in their node affinity, with the numbers of them all."""
        return self.derive(TemplateBatch._alike)

    def holders(self, holdings: Holdings) -> Mapping[Any, dict[int, int]]:
        """For each thing held, the amount by template number."""
        return self.derive(TemplateBatch._holders, holdings)

    def amounts(self, holdings: Holdings, thing: Hashable) -> Ints:
        """How much of one thing each of these templates holds."""
        held = self.holders(holdings).get(thing, {})
        amounts = zeros(len(self))
        amounts[np.fromiter(held, np.int64) - self.first] = np.fromiter(held.values(), np.int64)
        return amounts

    def _alike(self) -> Mapping[Template, list[int]]:
        templates = defaultdict(list)
        for (rest, _), template in self.by_content.items():
            templates[rest].append(template)
        return {alike[0]: [each.number for each in alike] for alike in templates.values()}

    def _holders(self, holdings: Holdings) -> Mapping[Any, dict[int, int]]:
        holders: dict[Hashable, dict[int, int]] = defaultdict(dict)
        for template, numbers in self.alike().items():
            for thing, amount in template.derive(holdings).items():
                holders[thing].update(dict.fromkeys(numbers, amount))
        return dict(holders)
