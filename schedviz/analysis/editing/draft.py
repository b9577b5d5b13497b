"""The part of an input that the editor shows, and the input that an edit of that text gives."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, cast

from msgspec.structs import replace

from schedviz import allowance
from schedviz.analysis.editing import intent
from schedviz.analysis.editing.earlier_steps import reconciled, steps_in
from schedviz.analysis.editing.problems import UNCHECKED, EditorText, Problem
from schedviz.analysis.editing.rewrites import rewrites_of
from schedviz.inputs.bundle import Bundle, Entry, merge
from schedviz.inputs.diagnostics import odd_values
from schedviz.inputs.release_choice import choice_for, on_release
from schedviz.inputs.scenario import Scenario
from schedviz.inputs.writing.yaml_writer import as_yaml
from schedviz.kube.errors import FieldError, InputError
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object, fingerprint
from schedviz.kube.pods import Pod
from schedviz.kube.releases.gates import Gates
from schedviz.kube.workloads import Workload
from schedviz.scheduler.registry import vocabulary
from schedviz.simulation.dry_run import prepare

MOST_OBJECTS = 200
_MOST_PACKED_BYTES = 150_000  # As YAML, about half as much again.
_WAITING = 1  # The rank of what waits for a node.

_Index = dict[str, Entry]


class Change(NamedTuple):
    """One thing that an edit does to the input, for the list beside the editor."""

    verb: Literal["Adds", "Changes", "Removes", "Reorders", "Keeps"]
    title: str
    line: int = 0
    remark: str = ""


class Edit(NamedTuple):
    """The result of editing the text: its problems, its changes, and the input that it gives."""

    problems: list[Problem]
    changes: Sequence[Change] = ()
    cluster: Bundle | None = None  # None if it stays the same.
    additions: Bundle | None = None  # None if there is an error.


class Draft:
    """An input opened in the editor. A large one shows only its additions and the objects asked for."""

    def __init__(
        self,
        cluster: Bundle,
        additions: Bundle,
        opened: Iterable[str] = (),
        catalog: Bundle | None = None,
    ) -> None:
        """`opened` are the titles of objects to show, even if the input is large.

        `catalog` is the team's. An edit is checked with it, and it is not shown.
        """
        self._catalog = catalog or Bundle()
        self._cluster = cluster = cluster.as_given()
        self._additions = additions = additions.as_given()
        self._whole = cluster.overlaid_with(additions).as_given()
        self.objects = _by_title(self._whole.entries)
        self.is_whole = _fits(self.objects.values())
        own = _by_title(additions.entries)
        instructions = {title: entry for title, entry in own.items() if entry.is_instruction}
        choices = (self.objects, own, instructions)
        titles = next((each for each in choices if _fits(each.values())), {})
        self.shows_additions = titles is not instructions or len(own) == len(instructions)
        first = sorted(titles, key=lambda title: _rank(self.objects[title]))
        self.shown = {t: self.objects[t] for t in (*first, *opened) if t in self.objects}

    @cached_property
    def text(self) -> str:
        return "---\n".join(map(self.document, self.shown))

    def document(self, title: str) -> str:
        return as_yaml(intent.without_digest(self.objects[title].object), vocabulary())

    def edited(
        self, text: EditorText, kubernetes: str = "", feature_gates: Gates | None = None
    ) -> Edit:
        written, problems = text.read()
        if written is None:
            return Edit(problems)
        try:
            meant, changes = self._interpret(_by_title(written.entries))
            cluster, additions = self._assemble(meant, written, changes)
            additions, of_steps = self._over_earlier_steps(cluster, additions, changes)
            changes += of_steps
            whole = cluster.overlaid_with(additions)
            if not whole.entries:
                raise InputError("There is nothing left to run.")
            whole = on_release(whole, kubernetes, feature_gates)
            if not allowance.if_enough(prepare, whole.with_catalog(self._catalog)):
                problems.insert(0, UNCHECKED)
        except InputError as error:
            return Edit([text.of_error(self._in_text(error, written)), *problems])
        additions = replace(additions, release=whole.release)
        before, after = (choice_for(each).as_played().title for each in (self._whole, whole))
        if before != after:
            changes.append(Change("Changes", "the release", remark=f"It is played on {after}."))
        if cluster == self._cluster:
            return Edit(problems, changes, None, additions)
        return Edit(problems, changes, replace(cluster, entries=merge(cluster.entries)), additions)

    def _interpret(self, written: _Index) -> tuple[_Index, list[Change]]:
        """An object that has not changed keeps its entry, and so the place that it came from."""
        meant = {}
        changes = []
        for title, entry in written.items():
            found = entry.object
            before = self.objects.get(title)
            line = entry.origin.line
            if before is None:
                meant[title] = entry
                changes.append(Change("Adds", title, line, intent.on_adding(found)))
                continue
            found = intent.with_digest_of(before.object, found)
            if found == before.object:
                meant[title] = before
            else:
                try:
                    changed, remark = intent.as_meant(before.object, found)
                except FieldError as error:
                    raise error.at(entry.origin, title) from None
                # The text showed all of an observed object, so what it no longer has is meant to go.
                replaces = before.replaces or (before.object.observed and not changed.observed)
                meant[title] = Entry(cast(ClusterObject, changed), entry.origin, replaces=replaces)
                changes.append(Change("Changes", title, line, remark))
        for title, entry in self.shown.items():
            if title not in written:
                remark = intent.on_removing(entry.object)
                if self._has_another_beneath(entry):
                    remark = "The cluster's own is used again."
                changes.append(Change("Removes", title, remark=remark))
        if self._is_reordered(meant):
            changes.append(Change("Reorders", "the documents"))
        return meant, changes

    def _assemble(
        self, meant: _Index, written: Bundle, changes: Sequence[Change]
    ) -> tuple[Bundle, Bundle]:
        """The new cluster and additions. Entries are told apart by identity."""
        cluster = self._cluster
        additions = self._additions
        replaced = [self.objects[each.title] for each in changes if each.title in self.objects]
        # An observed workload stays, for the changed one to be applied over.
        bases = (e for e in replaced if _is_running_workload(e) and e.object.title in meant)
        taken = _ids((*self.shown.values(), *replaced, *meant.values())) - _ids(bases)
        instructions = {t: e for t, e in (self.shown | meant).items() if e.is_instruction}
        own = [entry for entry in meant.values() if entry.is_instruction]
        if all(each.title in instructions for each in changes):
            kept = additions.where(lambda e: not e.is_instruction or id(e) not in taken).entries
        elif self.is_whole:
            beneath = self._whole.where(lambda entry: id(entry) not in taken).entries
            objects = (entry for entry in meant.values() if not entry.is_instruction)
            cluster = replace(cluster, entries=(*beneath, *self._uncovered(meant), *objects))
            kept = ()
        else:
            # Laying changes over a large cluster spares storing it again.
            lost = _ids(self._cannot_be_overlaid(meant, replaced))
            cluster = cluster.where(lambda entry: id(entry) not in lost)
            kept = additions.where(lambda e: id(e) not in taken).entries
            theirs = _ids(cluster.entries)
            own = [entry for entry in meant.values() if id(entry) not in theirs]
        additions = _without_stale_notices(replace(additions, entries=(*kept, *own)), replaced)
        return _without_stale_notices(cluster, replaced), additions.overlaid_with(
            replace(written, entries=())
        )

    def _over_earlier_steps(
        self, cluster: Bundle, additions: Bundle, changes: Sequence[Change]
    ) -> tuple[Bundle, list[Change]]:
        """The additions, with no untouched step that would undo these changes."""
        earlier = steps_in(self._additions)
        titles = {each.title for each in changes}
        after = (*cluster.entries, *additions.entries)
        rewrites = rewrites_of(titles, self._whole.entries, after) if earlier and titles else {}
        additions, remarks = reconciled(additions, earlier, rewrites)
        return additions, [Change(verb, f"step {n}", remark=text) for verb, n, text in remarks]

    def _cannot_be_overlaid(self, meant: _Index, replaced: Sequence[Entry]) -> Iterator[Entry]:
        for entry in replaced:
            new = meant.get(entry.object.title)
            if not new or (new.object.observed and not entry.object.observed):
                yield entry
        if self._is_reordered(meant):  # What is laid over an object takes its place in the order.
            yield from (entry for entry in self.shown.values() if _wants_a_node(entry.object))

    def _is_reordered(self, meant: _Index) -> bool:
        """Order bears on steps, and on what waits for a node."""
        both = [t for t, entry in self.shown.items() if t in meant and _rank(entry) <= _WAITING]
        return both != [title for title in meant if title in both]

    def _uncovered(self, meant: _Index) -> list[Entry]:
        """The cluster's own definitions, where one that was laid over them has been removed."""
        in_use = _ids(self._whole.entries)
        hidden = (entry for entry in self._cluster.entries if id(entry) not in in_use)
        return [entry for entry in hidden if entry.object.title not in meant]

    def _has_another_beneath(self, entry: Entry) -> bool:
        found = entry.object
        return any(
            each is not entry
            and each.object.name == found.name
            and each.object.title == found.title
            for each in self._cluster.entries
        )

    def _in_text(self, error: InputError, written: Bundle) -> InputError:
        """An object that has not changed is blamed at its first origin, and not in the text."""
        origin = (error.file, error.line)
        for title, entry in _by_title(written.entries).items():
            before = self.objects.get(title)
            if before and before.origin == origin and before.object.title == error.object:
                return InputError(error.cause, entry.origin, error.object, error.field)
        return error


def _by_title(entries: Iterable[Entry]) -> _Index:
    """Of a manifest that is applied over an observed object, only the manifest."""
    found: _Index = {}
    scenarios: Counter[str] = Counter()
    for entry in entries:
        title = entry.object.title
        if isinstance(entry.object, Scenario):
            scenarios[title] += 1
            title += f" ({scenarios[title]})" if scenarios[title] > 1 else ""
        if title not in found or not entry.object.observed:
            found.pop(title, None)
            found[title] = entry
    return found


def _fits(entries: Iterable[Entry]) -> bool:
    objects = [entry.object for entry in entries]
    return len(objects) <= MOST_OBJECTS and len(fingerprint(objects)) <= _MOST_PACKED_BYTES


def _rank(entry: Entry) -> int:
    """What a user most likely came to change is first."""
    found = entry.object
    if entry.is_instruction or _wants_a_node(found):
        return 0 if entry.is_instruction else _WAITING
    if isinstance(found, Workload):
        return 5 if found.is_part_of_a_deployment else 2
    return 4 if isinstance(found, Pod) else 3


def _wants_a_node(found: Object) -> bool:
    if isinstance(found, Pod):
        return not found.spec.node_name
    return isinstance(found, Workload) and not found.observed


def _ids(entries: Iterable[Entry]) -> set[int]:
    return set(map(id, entries))


def _is_running_workload(entry: Entry) -> bool:
    return isinstance(entry.object, Workload) and entry.object.observed


def _without_stale_notices(bundle: Bundle, replaced: Sequence[Entry]) -> Bundle:
    """Less the misspelt fields and odd values of objects that have since been written again."""
    starts = tuple(f"{entry.origin}: {entry.object.title.partition(' ')[0]} " for entry in replaced)
    kept = (
        notice
        for notice in bundle.remarks
        if notice.code not in ("UnknownField", *odd_values.CODES)
        or not notice.text.startswith(starts)
        or "The same goes for" in notice.text
    )
    return replace(bundle, remarks=tuple(kept))
