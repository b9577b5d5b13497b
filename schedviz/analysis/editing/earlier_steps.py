"""Lets a later manifest or edit win over the steps that a scenario already has.

Manifests are applied before the first step. So a step that was written earlier would still come after
them, and undo what the user has just written.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Literal, NamedTuple

from msgspec.structs import replace

from schedviz.analysis.editing.rewrites import (
    PatchSplitter,
    Path,
    Plain,
    Rewrite,
    plain_of,
    pool_title,
    rewrites_of,
)
from schedviz.inputs.bundle import Bundle, Entry, InputNotice
from schedviz.inputs.diagnostics.notices import MOST_OF_A_CODE
from schedviz.inputs.scenario import (
    LabelChange,
    NodeChoice,
    PoolSizes,
    Reference,
    Scenario,
    Step,
    TaintChange,
)
from schedviz.kube.meta import DEFAULT_NAMESPACE, as_plain
from schedviz.kube.selectors import matches, parse_selector
from schedviz.kube.taints import parse_taint_change
from schedviz.words import listed, printable

FIX = "Fix: "  # How the origin of a fix's steps begins.

_CODES = ("StepSuperseded", "StepOverrides")
_NODE_STEPS = ("label", "taint", "cordon", "uncordon")


class StepRemark(NamedTuple):
    """What became of one earlier step that writes to a rewritten object."""

    verb: Literal["Removes", "Changes", "Keeps"]
    number: int  # Its place among the steps before any was removed.
    text: str


class Reconciled(NamedTuple):
    """A revision's additions, less what is superseded in their steps, with notices that say so."""

    additions: Bundle
    remarks: list[StepRemark]


def with_later_files(cluster: Bundle, additions: Bundle, later: Bundle) -> Bundle:
    """The additions of the revision that lays `later` over these."""
    earlier = steps_in(additions)
    titles = {each.object.title for each in later.entries if not each.is_instruction}
    rewrites = {}
    if earlier and titles:
        before = (*cluster.entries, *additions.entries)
        rewrites = rewrites_of(titles, before, (*before, *later.entries), later.entries)
    return reconciled(additions, earlier, rewrites).additions.revised_by(later)


def steps_in(bundle: Bundle) -> list[Step]:
    return [step for each in bundle.of(Scenario) for step in each.steps]


def reconciled(
    additions: Bundle, earlier: Collection[Step], rewrites: Mapping[str, Rewrite]
) -> Reconciled:
    """Only steps that are among `earlier` give way. The last revision's notices of this are dropped."""
    entries = []
    remarks: list[StepRemark] = []
    seen = kept = 0
    for entry in additions.entries:
        found = entry.object
        if not (rewrites and isinstance(found, Scenario)):
            entries.append(entry)
            continue
        steps: list[Step] = []
        for step in found.steps:
            seen += 1
            trimmer = _Trimmer(rewrites, entry)
            rest = trimmer.trimmed(step) if step in earlier else [step]
            remarks += trimmer.remarks(seen, kept + 1 if rest else None)
            steps += rest
            kept += len(rest)
        trimmed = replace(found, steps=tuple(steps))
        if trimmed == found:
            entries.append(entry)
        elif trimmed != Scenario(metadata=found.metadata):
            entries.append(replace(entry, object=trimmed))
    others = (each for each in additions.remarks if each.code not in _CODES)
    notices = (*others, *_notices(remarks))
    return Reconciled(replace(additions, entries=tuple(entries), remarks=notices), remarks)


class _Trimmer:
    """Takes out of one step what the rewrites supersede, and remembers what it found."""

    def __init__(self, rewrites: Mapping[str, Rewrite], scenario: Entry) -> None:
        self._rewrites = rewrites
        self._source = scenario.origin.file
        self._superseded: list[str] = []
        self._overridden: list[str] = []

    def trimmed(self, step: Step) -> list[Step]:
        """What is left of it. A step on several nodes may become several."""
        if step.patch and step.patch.merge:
            merge = self._kept(self._title(step.patch), step.patch.merge)
            return [Step(patch=replace(step.patch, merge=merge))] if merge else []
        if step.scale:
            replicas = step.scale.replicas
            is_a_bound = isinstance(replicas, str)  # Which no manifest's number bears on.
            patch = {"spec": {"replicas": replicas}}
            return [step] if self._kept(self._title(step.scale), patch, is_a_bound) else []
        if step.delete:
            return [step] if self._keeps_whole(self._title(step.delete), None) else []
        if step.apply:
            objects = [each for each in step.apply if self._keeps_whole(each.title, plain_of(each))]
            return [Step(apply=tuple(objects))] if objects else []
        if step.set_node_pool:
            bounds = as_plain(step.set_node_pool)
            name = bounds.pop("name")
            rest = self._kept(pool_title(name), bounds)
            return [Step(set_node_pool=PoolSizes(name, **rest))] if rest else []
        verb = next((each for each in _NODE_STEPS if getattr(step, each)), None)
        if not verb:
            return [step]
        choices = self._of_nodes(verb, getattr(step, verb))
        return [replace(step, **{verb: each}) for each in choices]

    def remarks(self, was: int, now: int | None) -> Iterator[StepRemark]:
        """Given the step's number before and after. It has none after if nothing is left of it."""
        if self._superseded:
            part = f"that part of step {now}" if now else "that step"
            text = (
                f"An earlier step also changed {listed(self._superseded)}. What you wrote since "
                f"wins, so {part} is left out. It came from “{self._source}”."
            )
            yield StepRemark("Changes" if now else "Removes", was, text)
        if self._overridden:
            text = (
                f"Step {now} comes after the manifests, and still overrides "
                f"{listed(self._overridden)}. To undo that, remove the step in the editor."
            )
            yield StepRemark("Keeps", was, text)

    def _of_nodes(self, verb: str, choice: NodeChoice) -> list[NodeChoice]:
        patch = _as_patch(verb, choice)
        if choice.selector:  # One node cannot be taken out of it.
            for title in self._nodes_matching(choice.selector):
                self._kept(title, patch, must_stay=True)
            return [choice]
        kept = {name: self._kept(f"Node {name}", patch) for name in choice.nodes}
        untouched = tuple(name for name in choice.nodes if kept[name] == patch)
        choices = [replace(choice, nodes=untouched)] if untouched else []
        for name, rest in kept.items():
            if rest and rest != patch:  # Only a label step sets several things.
                labels = rest["metadata"]["labels"]
                removed = tuple(key for key, value in labels.items() if value is None)
                added = {key: value for key, value in labels.items() if value is not None}
                choices.append(LabelChange((name,), labels=added, remove=removed))
        return choices

    def _nodes_matching(self, text: str) -> Iterator[str]:
        selector = parse_selector(text)
        for title, rewrite in self._rewrites.items():
            labels = rewrite.field("metadata").field("labels").new
            if title.startswith("Node ") and matches(selector, labels or {}):
                yield title

    def _kept(self, title: str, patch: Plain, must_stay: bool = False) -> Plain:
        rewrite = self._rewrite(title)
        if not rewrite:
            return patch
        splitter = PatchSplitter()
        rest = splitter.kept(patch, Rewrite(rewrite.new, rewrite.new) if must_stay else rewrite)
        self._superseded += [_named(path, title) for path in splitter.superseded]
        self._overridden += [_named(path, title) for path in splitter.overriding]
        return rest

    def _keeps_whole(self, title: str, written: Plain | None) -> bool:
        rewrite = self._rewrite(title)
        if not rewrite or written == rewrite.new:
            return True
        (self._superseded if rewrite.supersedes else self._overridden).append(title)
        return not rewrite.supersedes

    def _rewrite(self, title: str) -> Rewrite | None:
        """A manifest that only repeats a value wins over a fix, and not over a step that someone wrote."""
        rewrite = self._rewrites.get(title)
        if rewrite and not self._source.startswith(FIX):
            return rewrite._replace(stated=None)
        return rewrite

    def _title(self, reference: Reference) -> str:
        """A reference does not say whether its kind has namespaces."""
        bare = f"{reference.kind} {reference.name}"
        namespace = reference.namespace or DEFAULT_NAMESPACE
        return bare if bare in self._rewrites else f"{reference.kind} {namespace}/{reference.name}"


def _as_patch(verb: str, choice: NodeChoice) -> Plain:
    if isinstance(choice, LabelChange):
        return {"metadata": {"labels": dict.fromkeys(choice.remove) | choice.labels}}
    if isinstance(choice, TaintChange):
        key, value, effect, is_removal = parse_taint_change(choice.taint)
        written = f"{key}={value}:{effect}" if value else f"{key}:{effect}"
        return {"taints": {key: None if is_removal else written}}
    return {"spec": {"unschedulable": True if verb == "cordon" else None}}


def _named(path: Path, title: str) -> str:
    return f"{'.'.join(path[-2:])} of {title}"


def _notices(remarks: list[StepRemark]) -> Iterator[InputNotice]:
    for remark in remarks[:MOST_OF_A_CODE]:
        if remark.verb == "Keeps":
            yield InputNotice("StepOverrides", printable(remark.text))
        else:
            yield InputNotice("StepSuperseded", printable(remark.text))
    if rest := remarks[MOST_OF_A_CODE:]:
        numbers = listed([str(each.number) for each in rest], MOST_OF_A_CODE)
        yield InputNotice(
            "StepOverrides", f"Other earlier steps change the same objects too: {numbers}."
        )
