"""Carries out a Scenario's steps. Each returns a sentence on what it did, or raises FieldError."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count, islice
from typing import Any

from msgspec.structs import replace

from schedviz.kube import scenario
from schedviz.kube.custom import Custom
from schedviz.kube.decoding import decode, did_you_mean
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import ObjectMeta, as_plain
from schedviz.kube.object_reader import ObjectReader
from schedviz.kube.objects import HOSTNAME_LABEL, BudgetStatus, Node, PodDisruptionBudget
from schedviz.kube.patching import patched
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import parse_selector
from schedviz.kube.storage import CSINode
from schedviz.kube.taints import CORDON, Taint, parse_taint_change
from schedviz.kube.validation import check_labels
from schedviz.scheduler.arrays import indices
from schedviz.scheduler.registry import vocabulary
from schedviz.simulation.editor import Editor
from schedviz.words import counted, listed


def take_step(editor: Editor, step: scenario.Step) -> str:
    verb, action, body = next(
        (v, a, body) for field, v, a in _STEPS if (body := getattr(step, field)) is not None
    )
    try:
        return action(editor, body)
    except FieldError as error:
        raise error.under(verb) from None


def _apply(editor: Editor, objects: tuple[ClusterObject, ...]) -> str:
    editor.put(objects)
    return (
        f"Applied {listed([each.title for each in objects]) or 'nothing that bears on scheduling'}."
    )


def _patch(editor: Editor, patch: scenario.Patch) -> str:
    reader = ObjectReader(vocabulary())
    kind = reader.kind_named(patch.kind)
    old = editor.find(kind, patch.name, patch.namespace)
    if isinstance(old, PodDisruptionBudget) and "status" not in patch.merge:
        old = replace(old, status=BudgetStatus())  # So that it is worked out again.
    try:
        new = reader.read(
            patched(old.content if isinstance(old, Custom) else as_plain(old), patch.merge), kind
        )
        if new.key != old.key:
            raise FieldError("metadata", "a patch cannot change the name or namespace")
    except FieldError as error:
        raise error.under("merge") from None
    events = len(editor.snapshot.events)
    editor.put([new])
    was_remade = any(event.added(Pod) for event in editor.snapshot.events[events:])
    return f"Patched {old.title}" + (
        ", by making it anew, as those fields cannot change." if was_remade else "."
    )


def _delete(editor: Editor, reference: scenario.Reference) -> str:
    kind = ObjectReader(vocabulary()).kind_named(reference.kind)
    found = editor.find(kind, reference.name, reference.namespace)
    return f"Deleted {found.title}{_and_pods('and with it', editor.delete(found))}."


def _cordon(editor: Editor, choice: scenario.NodeChoice) -> str:
    nodes = _chosen(editor, choice)
    editor.put(replace(node, spec=replace(node.spec, unschedulable=True)) for node in nodes)
    return f"Cordoned {_names(nodes)}."


def _uncordon(editor: Editor, choice: scenario.NodeChoice) -> str:
    nodes = _chosen(editor, choice)
    editor.put(map(_uncordoned, nodes))
    return f"Uncordoned {_names(nodes)}."


def _taint(editor: Editor, change: scenario.TaintChange) -> str:
    nodes = _chosen(editor, change)
    with _field("taint"):
        key, value, effect, is_removal = parse_taint_change(change.taint)
    check_labels({key: value}, "taint")

    def others(node: Node) -> tuple[Taint, ...]:
        return tuple(t for t in node.spec.taints if t.key != key or effect not in ("", t.effect))

    if is_removal:
        if all(others(node) == node.spec.taints for node in nodes):
            hint = did_you_mean(key, {t.key for node in nodes for t in node.spec.taints} - {key})
            raise FieldError("taint", f"no such taint is on {_names(nodes)}{hint}")
        editor.put(replace(node, spec=replace(node.spec, taints=others(node))) for node in nodes)
        return f"Removed the taint {change.taint.strip()[:-1]} from {_names(nodes)}."
    taint = decode({"key": key, "value": value, "effect": effect}, Taint)
    editor.put(
        replace(node, spec=replace(node.spec, taints=(*others(node), taint))) for node in nodes
    )
    present = [pod for node in nodes if effect == "NoExecute" for pod in editor.pods_on(node.name)]
    evicted = editor.delete_pods(pod for pod in present if not _stays_under(taint, pod))
    return f"Tainted {_names(nodes)} with {taint}{_and_pods('which evicted', evicted)}."


def _label(editor: Editor, change: scenario.LabelChange) -> str:
    if not change.labels and not change.remove:
        raise FieldError("labels", "this field is required")
    check_labels(change.labels, "labels")

    def relabelled(node: Node) -> Node:
        kept = {
            key: value for key, value in node.metadata.labels.items() if key not in change.remove
        }
        return replace(node, metadata=replace(node.metadata, labels=kept | change.labels))

    editor.put(map(relabelled, nodes := _chosen(editor, change)))
    changes = [
        *(f"{key}={value}" for key, value in change.labels.items()),
        *(f"no {key}" for key in change.remove),
    ]
    return f"Labelled {_names(nodes)} with {listed(changes)}."


def _add_nodes(editor: Editor, request: scenario.NewNodes) -> str:
    snapshot = editor.snapshot
    model = _uncordoned(_node_named(editor, request.like, "like"))
    unused = (
        name
        for number in count(1)
        if (name := f"{model.name[:240]}-new-{number}") not in snapshot.nodes.index
    )
    nodes = [
        Node(
            ObjectMeta(name, labels=model.metadata.labels | {HOSTNAME_LABEL: name}),
            model.spec,
            replace(model.status, images=()),
        )
        for name in islice(unused, request.count)
    ]
    csi = snapshot.catalog.get(CSINode, model.name)
    copies = (
        (
            CSINode(ObjectMeta(node.name, annotations=csi.metadata.annotations), csi.spec)
            for node in nodes
        )
        if csi
        else ()
    )
    editor.put([*nodes, *copies])
    return f"Added {counted(len(nodes), 'node')} like {model.name}: {_names(nodes)}."


_STEPS: list[tuple[str, str, Callable[[Editor, Any], str]]] = [
    ("apply", "apply", _apply),
    ("patch", "patch", _patch),
    ("delete", "delete", _delete),
    ("cordon", "cordon", _cordon),
    ("uncordon", "uncordon", _uncordon),
    ("taint", "taint", _taint),
    ("label", "label", _label),
    ("add_nodes", "addNodes", _add_nodes),
]


def _chosen(editor: Editor, choice: scenario.NodeChoice) -> list[Node]:
    nodes = editor.snapshot.nodes
    if bool(choice.nodes) == bool(choice.selector):
        raise FieldError("", "choose nodes with one of nodes and selector")
    if choice.nodes:
        named = (
            _node_named(editor, name, f"nodes[{place}]") for place, name in enumerate(choice.nodes)
        )
        return list({node.name: node for node in named}.values())
    with _field("selector"):
        matching = indices(nodes.labels.matching(parse_selector(choice.selector)))
    if not len(matching):
        labels = {f"{k}={v}" for node in nodes.objects for k, v in node.metadata.labels.items()}
        raise FieldError(
            "selector",
            f"no node matches {quoted(choice.selector)}{did_you_mean(choice.selector, labels)}",
        )
    return [nodes.objects[node] for node in matching]


def _node_named(editor: Editor, name: str, field: str) -> Node:
    nodes = editor.snapshot.nodes
    if name not in nodes.index:
        raise FieldError(field, f"no Node is named {quoted(name)}{did_you_mean(name, nodes.index)}")
    return nodes.objects[nodes.index[name]]


def _uncordoned(node: Node) -> Node:
    """In a real cluster a controller mirrors the cordon as a taint, and removes that with it."""
    taints = tuple(taint for taint in node.spec.taints if taint != CORDON)
    return replace(node, spec=replace(node.spec, unschedulable=False, taints=taints))


def _stays_under(taint: Taint, pod: Pod) -> bool:
    """Time is logical, so a toleration with a time limit only puts the eviction off."""
    matching = [each for each in pod.spec.tolerations if each.tolerates(taint)]
    return bool(matching) and matching[0].toleration_seconds is None


@contextmanager
def _field(name: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise FieldError(name, str(error)) from None


def _names(nodes: list[Node]) -> str:
    return listed([node.name for node in nodes])


def _and_pods(lead: str, pods: list[Pod]) -> str:
    return f", {lead} {listed([pod.key for pod in pods])}" if pods else ""
