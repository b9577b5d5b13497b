"""Remedies for a drain that is held up by something other than a budget."""

from collections.abc import Iterator

from schedviz.analysis.fixes.changes import patch_change
from schedviz.analysis.fixes.kubectl import kubectl
from schedviz.analysis.fixes.remedy import Cost, ObjectChange, Plain, Remedy
from schedviz.kube.objects import OUT_OF_SERVICE_TAINT
from schedviz.simulation.cluster_state import ClusterState
from schedviz.words import listed

FORCE = "force"


def force(bare: list[str]) -> Remedy:
    """It has no change of its own: the drain is taken again with `force`."""
    return Remedy(
        FORCE,
        f"drain with --force, which deletes {listed(bare)} for good",
        Cost.DRASTIC,
        "Save the manifest of any such pod that you want back.",
    )


def end_terminations(keys: list[str], state: ClusterState) -> Iterator[Remedy]:
    """One for each finalizer's pod, and one for all the nodes that are down. All are needed."""
    store = state.store
    down = {
        store.node_of(key): None
        for key in keys
        if not store.terminations.is_held_by_finalizers(key)
    }
    if nodes := list(filter(None, down)):
        taint = f"{OUT_OF_SERVICE_TAINT}=nodeshutdown:NoExecute"
        step = {"taint": {"nodes": nodes, "taint": taint}}
        command = kubectl("taint", "nodes", *nodes, taint)
        yield Remedy(
            f"out of service {nodes}",
            f"mark {listed(nodes)} as out of service",
            Cost.LARGE,
            "Do so only if the machine is really off: if it still runs, two pods may write to one volume.",
            changes=(ObjectChange([step], _title(nodes), [], command),),
        )
    for key in filter(store.terminations.is_held_by_finalizers, keys):
        pod = state.initial.written_pods[key]
        yield Remedy(
            f"finalizer {key}",
            f"remove the finalizer {listed(pod.metadata.finalizers)} from {key}",
            Cost.LARGE,
            "Whatever a finalizer was to clean up is then left behind.",
            changes=(patch_change(pod, {"metadata": {"finalizers": None}}),),
        )


def drain_again(drain: Plain) -> ObjectChange:
    nodes = drain["nodes"]
    options = ["--ignore-daemonsets", "--delete-emptydir-data", *["--force"] * drain.get(FORCE, 0)]
    return ObjectChange([{"drain": drain}], _title(nodes), [], kubectl("drain", *nodes, *options))


def _title(nodes: list[str]) -> str:
    return f"{'Nodes' if nodes[1:] else 'Node'} {listed(nodes)}"
