"""What a later manifest or edit makes of an object, and which fields of a patch that supersedes."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import msgspec

from schedviz.inputs.applying.workloads import applied_workload, replaced_workload
from schedviz.inputs.bundle import Entry, merge
from schedviz.inputs.scenario import Scenario
from schedviz.kube.apiserver.patching import MERGE_KEYS, patched
from schedviz.kube.custom import Custom
from schedviz.kube.meta import Object, as_plain, fingerprint
from schedviz.kube.objects import Node
from schedviz.kube.workloads import Workload

Plain = dict[str, Any]
Path = tuple[str, ...]


class Rewrite(NamedTuple):
    """An object, or one field of it, before and after it was written again. None where it is absent."""

    old: Any
    new: Any
    stated: Any = None  # What a manifest says, whether or not that is new.

    @property
    def supersedes(self) -> bool:
        return bool(self.old != self.new or self.stated is not None)

    def field(self, name: str) -> "Rewrite":
        return Rewrite(*(each.get(name) if isinstance(each, dict) else None for each in self))

    def item(self, key: str, value: Any) -> "Rewrite":
        """Of a list whose items are merged by a key."""
        matches = ([each for each in items or () if each.get(key) == value] for items in self)
        return Rewrite(*(found[0] if found else None for found in matches))


class PatchSplitter:
    """Takes out of a patch the fields that a rewrite supersedes, and notes which still change it."""

    def __init__(self) -> None:
        self.superseded: list[Path] = []
        self.overriding: list[Path] = []

    def kept(self, patch: Plain, rewrite: Rewrite, path: Path = ()) -> Plain:
        kept = {}
        for name, value in patch.items():
            field = rewrite.field(name)
            if _is_merged_by_field(value):
                rest: Any = self.kept(value, field, (*path, name))
            elif _is_merged_by_item(name, value):
                rest = self._kept_items(value, field, (*path, name))
            else:
                if self._keeps(value, field, (*path, name)):
                    kept[name] = value
                continue
            if rest:
                kept[name] = rest
        return kept

    def _kept_items(self, items: list[Plain], rewrite: Rewrite, path: Path) -> list[Plain]:
        key = MERGE_KEYS[path[-1]]
        kept = []
        for item in items:
            own = rewrite.item(key, item[key])
            fields = {name: value for name, value in item.items() if name != key}
            if own.new is None or not _is_merged_by_field(fields):
                if self._keeps(item, own, (*path, str(item[key]))):
                    kept.append(item)
            elif rest := self.kept(fields, own, path):
                kept.append({key: item[key], **rest})
        return kept

    def _keeps(self, value: Any, field: Rewrite, path: Path) -> bool:
        overrides = patched(field.new, value, path[-1]) != field.new
        if field.old != field.new or (overrides and field.supersedes):
            self.superseded.append(path)
            return False
        if overrides:
            self.overriding.append(path)
        return True


def rewrites_of(
    titles: Collection[str],
    before: Iterable[Entry],
    after: Iterable[Entry],
    manifests: Iterable[Entry] = (),
) -> dict[str, Rewrite]:
    """Those objects in two whole inputs, and each node pool that differs between them."""
    old = _in_effect(titles, before)
    new = _in_effect(titles, after)
    stated = _in_effect(titles, manifests)
    return {
        title: Rewrite(old.get(title), plain, stated.get(title))
        for title, plain in new.items()
        if title in titles or plain != old.get(title)
    }


def pool_title(name: str) -> str:
    return f"node pool {name}"


def plain_of(found: Object) -> Plain:
    """As a patch sees it. A node also has `taints` by key, for a taint step to be read as a patch."""
    content = found.content if isinstance(found, Custom) else as_plain(found)
    plain: Plain = msgspec.msgpack.decode(fingerprint(content))  # With lists for its tuples.
    if isinstance(found, Node):
        plain["taints"] = {taint.key: str(taint) for taint in found.spec.taints}
    return plain


def _in_effect(titles: Collection[str], entries: Iterable[Entry]) -> dict[str, Plain]:
    """Each as a run has it before its first step."""
    wanted = [e for e in entries if isinstance(e.object, Scenario) or e.object.title in titles]
    objects: dict[str, Object] = {}
    pools: dict[str, Plain] = {}
    for entry in sorted(merge(wanted), key=lambda each: not each.object.observed):
        found = entry.object
        live = objects.get(found.title)
        if isinstance(found, Scenario):
            pools |= {pool_title(pool.name): as_plain(pool) for pool in found.node_pools}
        elif isinstance(found, Workload) and isinstance(live, Workload):
            apply = replaced_workload if entry.replaces else applied_workload
            objects[found.title] = apply(live, found)
        else:
            objects[found.title] = found
    return {title: plain_of(found) for title, found in objects.items()} | pools


def _is_merged_by_field(value: Any) -> bool:
    return isinstance(value, dict) and bool(value) and "$patch" not in value


def _is_merged_by_item(name: str, value: Any) -> bool:
    if not (name in MERGE_KEYS and value and isinstance(value, list)):
        return False
    return all(isinstance(item, dict) and MERGE_KEYS[name] in item for item in value)
