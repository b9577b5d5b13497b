"""The steps that change, remove or add nodes."""

from itertools import islice

from msgspec.structs import replace

from schedviz import allowance
from schedviz.inputs import scenario
from schedviz.kube.apiserver.decoding import decode, did_you_mean
from schedviz.kube.apiserver.validation import check_labels
from schedviz.kube.errors import FieldError
from schedviz.kube.objects import UNREACHABLE_TAINT, Node, NodeCondition
from schedviz.kube.taints import CORDON, Taint, parse_taint_change
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.taint_eviction import evict_for
from schedviz.simulation.steps.objects import and_pods
from schedviz.simulation.store.node_choice import chosen
from schedviz.simulation.store.node_supply import NodeSupply
from schedviz.words import counted, listed

_BYTES_OF_A_LABEL = 100  # On one node, with what the tables make of it.


def cordon(state: ClusterState, choice: scenario.NodeChoice) -> str:
    nodes = chosen(state.store, choice)
    state.store.put(replace(node, spec=replace(node.spec, unschedulable=True)) for node in nodes)
    return f"Cordoned {names(nodes)}."


def uncordon(state: ClusterState, choice: scenario.NodeChoice) -> str:
    nodes = chosen(state.store, choice)
    state.store.put(map(uncordoned, nodes))
    return f"Uncordoned {names(nodes)}."


def taint(state: ClusterState, change: scenario.TaintChange) -> str:
    nodes = chosen(state.store, change)
    try:
        key, value, effect, is_removal = parse_taint_change(change.taint)
    except ValueError as error:
        raise FieldError("taint", str(error)) from None
    check_labels({key: value}, "taint")

    def others(node: Node) -> tuple[Taint, ...]:
        return tuple(t for t in node.spec.taints if t.key != key or effect not in ("", t.effect))

    def tainted(node: Node, *added: Taint) -> Node:
        taints = tuple(dict.fromkeys((*others(node), *added)))
        changed = replace(node, spec=replace(node.spec, taints=taints))
        is_mirrored = changed.has_taint(UNREACHABLE_TAINT) == node.has_taint(UNREACHABLE_TAINT)
        return changed if is_mirrored else _as_its_taints_say(changed)

    store = state.store
    present = store.pods_on(*(node.name for node in nodes))
    stuck = [pod for pod in present if store.terminations.is_stuck(pod.key)]

    def freed() -> str:
        gone = [pod.key for pod in stuck if not store.has_pod(pod.key)]
        return f" That ends the wait for {listed(gone)} to terminate." if gone else ""

    if is_removal:
        if all(others(node) == node.spec.taints for node in nodes):
            hint = did_you_mean(key, {t.key for node in nodes for t in node.spec.taints} - {key})
            raise FieldError("taint", f"no such taint is on {names(nodes)}{hint}")
        store.put(map(tainted, nodes))
        return f"Removed the taint {change.taint.strip()[:-1]} from {names(nodes)}.{freed()}"
    taint = decode({"key": key, "value": value, "effect": effect}, Taint)
    added = [taint]
    if key == UNREACHABLE_TAINT and effect == "NoExecute":
        added.append(Taint(key, "NoSchedule"))  # The node lifecycle controller sets both.
    store.put(tainted(node, *added) for node in nodes)
    evicted = evict_for(taint, nodes, store)
    text = f"Tainted {names(nodes)} with {taint}{and_pods('which evicted', evicted)}.{freed()}"
    if any(store.has_pod(pod.key) for pod in evicted):
        text += " With no kubelet to confirm it, an evicted pod stays Terminating."
    return text


def _as_its_taints_say(node: Node) -> Node:
    """The unreachable taint mirrors the Ready condition, so a step that sets one sets both."""
    ready = NodeCondition(
        "Ready", status="Unknown" if node.has_taint(UNREACHABLE_TAINT) else "True"
    )
    if node.ready_condition is None or node.ready_condition.status == ready.status:
        return node
    others = (each for each in node.status.conditions if each.type != "Ready")
    return replace(node, status=replace(node.status, conditions=(*others, ready)))


def label(state: ClusterState, change: scenario.LabelChange) -> str:
    if not change.labels and not change.remove:
        raise FieldError("labels", "this field is required")
    check_labels(change.labels, "labels")

    def relabelled(node: Node) -> Node:
        kept = {
            key: value for key, value in node.metadata.labels.items() if key not in change.remove
        }
        return replace(node, metadata=replace(node.metadata, labels=kept | change.labels))

    nodes = chosen(state.store, change)
    _expect_labels(sum(len(node.metadata.labels) + len(change.labels) for node in nodes))
    state.store.put(map(relabelled, nodes))
    changes = [
        *(f"{key}={value}" for key, value in change.labels.items()),
        *(f"no {key}" for key in change.remove),
    ]
    return f"Labelled {names(nodes)} with {listed(changes)}."


def fail(state: ClusterState, choice: scenario.Fail) -> str:
    nodes = chosen(state.store, choice)
    pods = state.store.delete_nodes(nodes)
    left = {node.zone for node in state.snapshot.nodes.objects}
    state.store.lost_zones |= {node.zone for node in nodes if node.zone} - left
    return f"Lost {names(nodes)}" + (f", with {counted(len(pods), 'pod')}." if pods else ".")


def add_nodes(state: ClusterState, request: scenario.NewNodes) -> str:
    supply = NodeSupply(state.store, request)
    fresh = islice(supply.nodes(), request.count)
    nodes = list(islice(fresh, 1))
    _expect_labels(request.count * sum(len(node.metadata.labels) for node in nodes))
    nodes += fresh
    supply.add(nodes)
    like = f" like {request.like}" if request.like else ""
    return f"Added {counted(len(nodes), 'node')}{like}: {names(nodes)}."


def _expect_labels(count: int) -> None:
    """Each node has its own copy of them, so a short step can ask for millions."""
    allowance.expect(f"Giving nodes {count:,} labels", memory=count * _BYTES_OF_A_LABEL)


def set_node_pool(state: ClusterState, sizes: scenario.PoolSizes) -> str:
    bounds = {"minimum": sizes.min, "maximum": sizes.max}
    stated = [f"a {name} of {size}" for name, size in bounds.items() if size is not None]
    if not stated:
        raise FieldError("", "give min, max or both")
    (state.autoscaler if state.autoscaler.outcome else state.cluster_autoscaler).resize(sizes)
    return f"Gave {sizes.name} {listed(stated)}."


def uncordoned(node: Node) -> Node:
    """In a real cluster a controller mirrors the cordon as a taint, and removes that with it."""
    taints = tuple(taint for taint in node.spec.taints if taint != CORDON)
    return replace(node, spec=replace(node.spec, unschedulable=False, taints=taints))


def names(nodes: list[Node]) -> str:
    return listed([node.name for node in nodes])
