"""Finds an object of a run: in its input or, if the run made or changed it, in its log."""

import difflib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from schedviz.inputs.bundle import Bundle
from schedviz.kube.errors import Origin
from schedviz.kube.meta import Object
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Workload
from schedviz.scenarios.evidence import input_and_log
from schedviz.scenarios.models import Run
from schedviz.scheduler.state.catalog import Catalog
from schedviz.scheduler.state.changes import Change, Edit
from schedviz.simulation.ownership import Ownership

_FROM_THE_TEMPLATE = ("spec", "metadata.labels", "metadata.annotations")


class Manifest(NamedTuple):
    """One object of a run, and where it came from."""

    object: Object
    origin: Origin | None  # None if it is not in the input.
    is_from_run: bool  # The run made it, or changed it into this.


class Manifests:
    """The objects of a run as they were at one point in it, to look up by kind and key."""

    def __init__(self, bundle: Bundle, log: Sequence[Change], position: int | None = None) -> None:
        """With no `position` in the log, an object is as the input has it, or as it was made."""
        self._bundle = bundle
        self._log = log
        self._position = position or 0

    @classmethod
    def of(cls, run: Run, position: int | None) -> "Manifests":
        if run.status == Run.Status.SUCCEEDED:
            return cls(*input_and_log(run.pk), position)
        return cls(run.revision.load(), ())

    def find(self, kind: str, key: str) -> Manifest | None:
        def is_wanted(found: Object) -> bool:
            return found.kind == kind and (found.key == key or found is configuration)

        entry = self._bundle.configuration
        configuration = entry.object if entry else None
        entries = (each for each in self._bundle.entries if is_wanted(each.object))
        given = min(entries, key=lambda each: each.object.observed, default=None)
        earlier = list(filter(is_wanted, _written(self._log[: self._position])))
        if earlier and not (given and given.object == earlier[-1]):
            return Manifest(earlier[-1], given.origin if given else None, True)
        if given:
            return Manifest(given.object, given.origin, False)
        later = next(filter(is_wanted, _written(self._log[self._position :])), None)
        return Manifest(later, None, True) if later else None

    def workload_of(self, pod: Pod) -> Manifest | None:
        """The pod's workload, if that is known by more than its pods and has a template."""
        owner = Ownership((), Catalog(self._bundle.of(Workload))).owner_of(pod)
        if not owner:
            return None
        found = self.find(owner.kind, owner.key)
        if not found and owner.kind == "Job":
            found = self.find("CronJob", owner.key.rpartition("-")[0])
        has_template = found and isinstance(found.object, Workload) and found.object.template
        return found if has_template else None

    def named_like(self, kind: str, key: str) -> list[Object]:
        everything = (*(entry.object for entry in self._bundle.entries), *_written(self._log))
        name = key.rpartition("/")[2]
        alike = {}
        for each in everything:
            if each.name and (each.kind.lower() == kind.lower() or each.name == name):
                alike[each.title] = each
        # Comparing names is slow, and a large cluster has very many.
        starts_alike = sorted(alike, key=lambda title: not alike[title].name.startswith(name[:4]))
        close = difflib.get_close_matches(f"{kind} {key}"[:300], starts_alike[:2000], 5)
        return [alike[title] for title in close]


def in_template(workload: Workload, fields: Sequence[str]) -> list[str] | None:
    """Where a pod's fields are in its workload. None if any is the pod's own, such as its status."""
    if not all(field.startswith(_FROM_THE_TEMPLATE) for field in fields):
        return None
    template = ".".join(workload.template_path)
    return [f"{template}.{field}" for field in fields]


def _written(log: Sequence[Change]) -> Iterator[Object]:
    return (each for change in log if isinstance(change, Edit) for each in change.put)
