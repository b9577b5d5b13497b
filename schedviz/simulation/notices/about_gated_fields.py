"""The notices for fields that the release drops or ignores, and for those that are not played."""

from collections.abc import Iterator

from msgspec.structs import replace

from schedviz.kube.apiserver.gated_fields import (
    Use,
    may_have_unheeded_uses,
    unheeded_uses,
    what_it_needs,
)
from schedviz.kube.meta import Object, OwnerReference, fingerprint
from schedviz.kube.pods import Pod
from schedviz.kube.releases.release import Release, can_be_set
from schedviz.scheduler.state.forking import Forkable
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.notices import Notices
from schedviz.simulation.notices.used_objects import subject_of, subjects_used_by


class GatedFieldNotices(Forkable):
    """Posts one notice for each such field, which names the objects that set it."""

    def __init__(self, initial: InitialState, snapshot: Snapshot, notices: Notices) -> None:
        self._initial = initial
        self._snapshot = snapshot
        self._notices = notices
        self._users: dict[tuple[str, str], _Users] = {}

    def post_about_input(self) -> None:
        for found in self._initial.derive(_with_unheeded_fields):
            self.post_about(found)

    def post_about(self, found: Object) -> None:
        """`found` is as it was written, before the API server dropped anything."""
        release = self._snapshot.release
        for use in unheeded_uses(found, release):
            code, text = _notice(use, found.observed, release)
            if (code, text) not in self._users:
                self._users[code, text] = _Users(self._initial, self._snapshot, use, code)
            users = self._users[code, text]
            subject = subject_of(found)
            users.subjects.add(subject)
            self._notices.post_about(code, f"{text} It is set in ", subject, ".", users.include)


class _Users(Forkable):
    """The pods that one notice bears on."""

    def __init__(self, initial: InitialState, snapshot: Snapshot, use: Use, code: str) -> None:
        self._ownership = initial.ownership
        self._snapshot = snapshot
        self._use = use
        self._is_copied = use.field.kind is Pod and code in ("GateOff", "UnknownSchedulingField")
        self.subjects: set[str] = set()

    def include(self, pod: Pod) -> bool:
        field, path, _ = self._use
        if self._is_copied and Use(field, path).place_in(pod):
            return True  # Such as the replacement of a pod whose workload the input lacks.
        used = subjects_used_by(pod, self._ownership.owner_of(pod), field.kind, self._snapshot)
        return not self.subjects.isdisjoint(used)


def _notice(use: Use, is_observed: bool, release: Release) -> tuple[str, str]:
    rule = use.field.rule
    row = rule.value
    if release.has(rule):
        gate = f"the feature gate {row.gate}" if row.gate else f"this in Kubernetes {release}"
        return "UnknownSchedulingField", f"schedviz does not play {gate}, which bears on {use}."
    needs = f"{use} {what_it_needs(rule, release)}"
    if not can_be_set(row, release.version):
        if is_observed:
            return "GateOff", f"{needs}, so the field is ignored."
        return "UnknownField", f"{needs}, so the field is dropped, and kubectl would refuse it."
    advice = f"If your cluster has it on, set {row.gate}=true."
    if is_observed:
        return "GateOff", f"{needs}, so the field is ignored. {advice}"
    return "FieldDropped", f"{needs}, so the API server drops the field. {advice}"


def _with_unheeded_fields(initial: InitialState) -> list[Object]:
    """Replicas are many, so each spec is looked at once."""
    verdicts: dict[bytes, bool] = {}

    def has_any(found: Object) -> bool:
        if not isinstance(found, Pod):
            return bool(unheeded_uses(found, initial.release))
        spec = fingerprint(replace(found.spec, node_name=""))
        if spec not in verdicts:
            verdicts[spec] = bool(unheeded_uses(found, initial.release))
        return verdicts[spec]

    return list(filter(has_any, _as_written(initial)))


def _as_written(initial: InitialState) -> Iterator[Object]:
    """Of an owner's running pods, the first stands for all."""
    owners: set[OwnerReference] = set()
    kinds = (kind for kind in initial.bundle.kinds if may_have_unheeded_uses(kind, initial.release))
    for entry in initial.bundle.entries_of(*kinds):
        found = entry.object
        if not isinstance(found, Pod):
            yield found
        elif not found.finished:
            is_running = found.spec.node_name and found.observed
            owner = found.metadata.controller if is_running else None
            if owner not in owners:
                yield found
                if owner:
                    owners.add(owner)
