"""Says which skipped objects make or hold pods, and whether the input has their pods."""

from collections.abc import Collection, Container, Iterable, Iterator
from typing import Any, NamedTuple

from schedviz.inputs.bundle import InputNotice
from schedviz.inputs.parsing.documents import Document, creation_time, value_at
from schedviz.inputs.readers.operators import Role, role_of
from schedviz.kube.meta import DEFAULT_NAMESPACE, Object
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Workload
from schedviz.words import listed, printable

_MOST_KINDS = 10
_MOST_SPECS = 2000
_BUILT_IN = ("v1", "apps/v1", "batch/v1")


class _Identity(NamedTuple):
    kind: str
    namespace: str
    name: str

    def __str__(self) -> str:
        key = "/".join(part[:253] for part in (self.namespace, self.name) if part)
        return f"{self.kind} {key}".strip()


class _Skipped(NamedTuple):
    role: Role
    owner: _Identity | None
    spec: Any
    is_finished: bool


class SkippedObjects:
    """Gathers the skipped objects that make or hold pods, for a few notices about them all."""

    def __init__(self) -> None:
        self._authored: dict[_Identity, _Skipped] = {}
        self._observed: dict[_Identity, _Skipped] = {}

    def consider(self, document: Document, default_namespace: str = "") -> None:
        """For an object of a kind that is not read."""
        kind, version, content, _ = document
        group = version.rpartition("/")[0]
        role = role_of(kind, group, content)
        if not role:
            return
        is_observed = bool(creation_time(content))
        found = self._observed if is_observed else self._authored
        metadata = content.get("metadata")
        namespace = value_at(metadata, "namespace") or ("" if is_observed else default_namespace)
        name = value_at(metadata, "name") or value_at(metadata, "generateName") or ""
        found[_Identity(kind, str(namespace), str(name))] = _Skipped(
            role,
            _first_owner(metadata, str(namespace)),
            content.get("spec") if len(found) < _MOST_SPECS else None,
            _is_finished(content.get("status")),
        )

    def notices(
        self, objects: Iterable[Object], skipped_kinds: Container[str]
    ) -> Iterator[InputNotice]:
        """`objects` are those that were read."""
        changed = {key: each for key, each in self._authored.items() if not self._is_unchanged(key)}
        if makers := _with_role(changed, Role.MAKES_PODS):
            yield InputNotice(
                "OperatorResource",
                f"{_listed(makers)} would make more pods, through an operator. schedviz cannot "
                "tell which, so they are not counted. Add them as workloads, or dump the cluster "
                "once they exist.",
            )
        if holders := _with_role(changed, Role.HOLDS_PODS):
            text = "may keep pods from being created or scheduled, which schedviz does not play."
            yield InputNotice("OperatorResource", f"{_listed(holders)} {text}")
        if changers := _with_role(changed, Role.CHANGES_PODS):
            text = "may change what new pods ask for, which schedviz does not play."
            yield InputNotice("OperatorResource", f"{_listed(changers)} {text}")
        if deciders := _with_role(changed, Role.DECIDES_NODES):
            yield InputNotice("OperatorResource", _about_deciders(deciders))
        if deciders := _with_role(self._observed, Role.DECIDES_NODES):
            yield InputNotice("SkippedKind", _about_deciders(deciders))
        if skipped_kinds:
            yield from self._about_observed(self._owners_of(objects, skipped_kinds))

    def _about_observed(self, owners: Collection[_Identity]) -> Iterator[InputNotice]:
        observed = self._observed
        # What an operator made for itself goes under the name of what it was made from.
        parts = {key for key, each in observed.items() if each.owner in observed}
        active = (
            key for key in _with_role(observed, Role.MAKES_PODS) if not observed[key].is_finished
        )
        busy = [key for key in owners if key not in parts]
        idle = [key for key in active if key not in parts and key not in owners]
        holders = _with_role(observed, Role.HOLDS_PODS)
        changers = _with_role(observed, Role.CHANGES_PODS)
        for keys, text in (
            (busy, "Their pods are in the input, but not how many they should have."),
            (idle, "They make pods, and the input has none that they own, so they may be stuck."),
            (holders, "They can keep pods from being created or scheduled."),
            (changers, "What they do to new pods is known only from the pods in the input."),
        ):
            if keys:
                yield InputNotice("SkippedKind", f"Not read: {_listed(keys)}. {text}")

    def _is_unchanged(self, key: _Identity) -> bool:
        namespaces = (key.namespace or DEFAULT_NAMESPACE, "")
        candidates = (self._observed.get(key._replace(namespace=each)) for each in namespaces)
        live = next(filter(None, candidates), None)
        stated = self._authored[key].spec
        return live is not None and stated is not None and _is_within(stated, live.spec)

    def _owners_of(self, objects: Iterable[Object], kinds: Container[str]) -> dict[_Identity, None]:
        """The skipped objects that own pods or workloads, directly or through one another."""
        owners: dict[_Identity, None] = {}
        for found in objects:
            references = (
                found.metadata.owner_references if isinstance(found, Pod | Workload) else ()
            )
            for each in references:
                if each.kind in kinds and each.api_version not in _BUILT_IN:
                    self._add_owners(_Identity(each.kind, found.namespace, each.name), owners)
        return owners

    def _add_owners(self, first: _Identity, owners: dict[_Identity, None]) -> None:
        cluster_wide = first._replace(namespace="")
        key: _Identity | None = cluster_wide if cluster_wide in self._observed else first
        while key and key not in owners:
            owners[key] = None
            known = self._observed.get(key)
            key = known.owner if known and known.owner in self._observed else None


def _with_role(found: dict[_Identity, _Skipped], role: Role) -> list[_Identity]:
    return [key for key, each in found.items() if each.role is role]


def _about_deciders(keys: list[_Identity]) -> str:
    text = f"Not read: {_listed(keys)}. The cluster may launch other nodes than schedviz does."
    if any(key.kind == "Provisioner" for key in keys):
        text += (
            " NodePools took the place of Provisioners in Karpenter 0.32, and only they are played."
        )
    return text


def _first_owner(metadata: Any, namespace: str) -> _Identity | None:
    owners = value_at(metadata, "ownerReferences")
    if not isinstance(owners, list) or not owners:
        return None
    return _Identity(str(value_at(owners[0], "kind")), namespace, str(value_at(owners[0], "name")))


def _listed(keys: list[_Identity]) -> str:
    """One of each kind first."""
    firsts: dict[str, _Identity] = {}
    for key in keys:
        firsts.setdefault(key.kind, key)
    shown = [str(key) for key in dict.fromkeys((*firsts.values(), *keys))]
    return printable(listed(shown, min(max(len(firsts), 3), _MOST_KINDS)))


def _is_finished(status: Any) -> bool:
    is_over = value_at(status, "phase") in ("Succeeded", "Failed", "Complete", "Completed")
    return is_over or bool(value_at(status, "completionTime"))


def _is_within(stated: Any, live: Any) -> bool:
    """Whether applying the one would change nothing in the other, which has its defaults."""
    if isinstance(stated, dict) and isinstance(live, dict):
        return all(_is_within(value, live.get(key)) for key, value in stated.items())
    if isinstance(stated, list) and isinstance(live, list):
        return len(stated) == len(live) and all(map(_is_within, stated, live))
    return bool(stated == live)
