"""The stops of pods that have a node: the node is down, or their containers have not started."""

from collections.abc import Iterator, Sequence
from datetime import UTC

from schedviz.analysis.stuck.recorded import events_of, provisioning_failures, quote_event
from schedviz.analysis.stuck.stops import Quote, Stage, Stop, grouped, they
from schedviz.kube.objects import OS_LABEL, Node
from schedviz.kube.pods import ContainerStatus, Pod, PodSpec
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.outcomes.rejections import why_rejected
from schedviz.simulation.outcomes.terminating import how_to_free
from schedviz.words import listed

_OS_KEYS = (OS_LABEL, "beta.kubernetes.io/os", "node.kubernetes.io/windows-build")
_SCHEDULERS_REASONS = ("FailedScheduling", "NotTriggerScaleUp", "TriggeredScaleUp", "Nominated")
_ADD_OS = f"Unless its image is for Windows, add the nodeSelector {OS_LABEL}: linux."


def is_windows(node: Node) -> bool:
    return node.metadata.labels.get(OS_LABEL) == "windows"


def reports_trouble(pod: Pod) -> bool:
    """Whether its own status says that it is not ready. One with no status says nothing."""
    return bool(pod.status.phase or pod.status.condition("Ready")) and not pod.reports_ready


def bound_stops(pods: Sequence[Pod], state: ClusterState) -> Iterator[Stop]:
    """Of those that are not terminating. A pod that is in none of these stops is ready."""
    store = state.store
    down, unready, misplaced, adrift, unprovisioned = [], [], [], [], []
    nodes_down = state.snapshot.nodes.derive(names_of_those_down)
    for pod in pods:
        node = state.snapshot.nodes.get(store.node_of(pod.key))
        is_down = node and node.name in nodes_down
        if node and is_down and (node.is_unreachable or not store.is_ready(pod.key)):
            down.append(pod)
        elif node is None and _was_never_started(pod) and len(state.snapshot.nodes):
            adrift.append(pod)
        elif reports_trouble(pod) and not store.is_ready(pod.key):
            unready.append(pod)
        elif not pod.spec.node_name and provisioning_failures(pod, state):
            unprovisioned.append(pod)
        elif node and not pod.spec.node_name and _is_on_windows_by_chance(pod, node, state.initial):
            misplaced.append(pod)
    if unprovisioned:
        text = f"{they(unprovisioned, 'fits', 'fit')} on {_nodes_of(unprovisioned, state)}"
        text += ", but the scheduler binds no pod until its volume is made, and that has failed."
        quotes = provisioning_failures(unprovisioned[0], state)
        yield Stop(Stage.SCHEDULER, text, unprovisioned, quotes=quotes)
    if down:
        yield _on_down_nodes(down, state)
    if adrift:
        text = f"{they(adrift, 'names', 'name')} the node {_nodes_of(adrift, state)}"
        yield Stop(
            Stage.NODE, f"{text}, which is not in the input and has started nothing.", adrift
        )
    for alike in grouped(unready, _reason):
        yield _not_ready(alike, state)
    if misplaced:
        text = f"{they(misplaced, 'has', 'have')} no OS selector, and went to the Windows node"
        yield Stop(Stage.CONTAINER, f"{text} {_nodes_of(misplaced, state)}. {_ADD_OS}", misplaced)


def names_of_those_down(nodes: NodeTable) -> set[str]:
    return {node.name for node in nodes.objects if node.is_down}


def terminating_stop(pods: Sequence[Pod], state: ClusterState, waiting: str | None) -> Stop:
    """For pods that do not finish terminating. `waiting` is the kind of an owner that waits for that."""
    node = state.snapshot.nodes.get(state.store.node_of(pods[0].key))
    finalizers = sorted({name for pod in pods for name in pod.metadata.finalizers})
    text = f"{they(pods, 'is', 'are')} stuck Terminating on {_nodes_of(pods, state)}"
    cure = ""
    if node and node.is_down:
        text += f", which {_is_down_since(node)}, so no kubelet confirms the deletion."
        cure = how_to_free(pods)
    elif finalizers:
        text += f", until the finalizer {listed(finalizers)} is removed."
    else:
        text += (
            ", past the grace period. No finalizer shows, so the kubelet may be unable to stop it."
        )
    consequence = f"The {waiting} makes no replacement until then." if waiting else ""
    return Stop(Stage.NODE, " ".join(filter(None, (text, consequence, cure))), pods)


def rejected_stop(pods: Sequence[Pod], template: PodSpec | None, state: ClusterState) -> Stop:
    """For pods that a kubelet refused to run, oldest first."""
    pod = pods[-1]
    if not pod.observed and pod.key in state.store.kubelets.rejected:
        return Stop(Stage.NODE, why_rejected(pod, state.store), [pod])
    nodes = listed(sorted({each.spec.node_name for each in pods}))
    text = f"{they(pods, 'was', 'were')} rejected by the kubelet of {nodes}: {pod.status.reason}."
    if template and template.node_name:
        text += (
            f" The template sets nodeName: {template.node_name}, so its pods skip the scheduler and "
            "are sent there whether or not they fit. With a nodeSelector they would wait for room."
        )
    elif template is None:
        text += " That mostly befalls a pod that sets nodeName, and so skips the scheduler."
    quotes = [Quote(f"Status of Pod {pod.name}", pod.status.message)] if pod.status.message else []
    return Stop(Stage.NODE, text, pods, quotes=quotes)


def _on_down_nodes(pods: Sequence[Pod], state: ClusterState) -> Stop:
    nodes = {state.store.node_of(pod.key) for pod in pods}
    node = state.snapshot.nodes.get(min(nodes))
    assert node
    how = "are unreachable or NotReady" if len(nodes) > 1 else _is_down_since(node)
    return Stop(
        Stage.NODE, f"{they(pods, 'is', 'are')} on {_nodes_of(pods, state)}, which {how}.", pods
    )


def _is_down_since(node: Node) -> str:
    state = "unreachable" if node.is_unreachable else "NotReady"
    ready = node.ready_condition
    if ready and ready.status != "True" and ready.last_transition_time:
        return f"has been {state} since {ready.last_transition_time.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
    return f"is {state}"


def _not_ready(pods: Sequence[Pod], state: ClusterState) -> Stop:
    pod = pods[0]
    waiting = _waiting_container(pod)
    quotes = [
        quote_event(event)
        for event in events_of(state.initial, pod)
        if event.reason not in _SCHEDULERS_REASONS and not event.reason.endswith("ScaleUp")
    ]
    if waiting and waiting.state.waiting:
        how = f"container {waiting.name} waits in {waiting.state.waiting.reason}"
        if message := waiting.state.waiting.message:
            quotes.insert(0, Quote(f"Status of Pod {pod.name}", message))
    elif pod.status.phase == "Pending":
        how = "the kubelet has yet to start the containers"
    else:
        how = "a readiness probe or gate has yet to pass"
    text = f"Scheduling is done: {they(pods, 'is', 'are')} on {_nodes_of(pods, state)}, but {how}."
    text = text.replace(": Pod ", ": pod ", 1)
    node = state.snapshot.nodes.get(pod.spec.node_name)
    if node and is_windows(node) and not _selects_an_os(pod.spec):
        text += f" {node.name} is a Windows node, and the pod has no OS selector. {_ADD_OS}"
    return Stop(Stage.CONTAINER, text, pods, quotes=quotes[:2])


def _waiting_container(pod: Pod) -> ContainerStatus | None:
    """One that is in trouble itself, before one that only waits for an init container."""
    statuses = (*pod.status.init_container_statuses, *pod.status.container_statuses)
    waiting = [(each.state.waiting.reason, each) for each in statuses if each.state.waiting]
    waiting.sort(key=lambda pair: pair[0] == "PodInitializing")
    return next((each for reason, each in waiting if reason), None)


def _reason(pod: Pod) -> str:
    container = _waiting_container(pod)
    return (
        container.state.waiting.reason
        if container and container.state.waiting
        else pod.status.phase
    )


def _was_never_started(pod: Pod) -> bool:
    return pod.status.phase == "Pending" and not pod.status.container_statuses


def _is_on_windows_by_chance(pod: Pod, node: Node, initial: InitialState) -> bool:
    """Tolerating the node's taint, or choosing its pool, shows that the pod is meant for it."""
    if not is_windows(node) or node.spec.taints or _selects_an_os(pod.spec):
        return False
    wanted = pod.spec.node_selector.items()
    others = (each for each in initial.nodes.objects if not is_windows(each))
    return any(wanted <= each.metadata.labels.items() for each in others)


def _selects_an_os(spec: PodSpec) -> bool:
    required = spec.affinity.node_affinity.required
    terms = required.node_selector_terms if required else ()
    keys = {*spec.node_selector, *(each.key for term in terms for each in term.match_expressions)}
    return not keys.isdisjoint(_OS_KEYS)


def _nodes_of(pods: Sequence[Pod], state: ClusterState) -> str:
    return listed(sorted({state.store.node_of(pod.key) for pod in pods}))
