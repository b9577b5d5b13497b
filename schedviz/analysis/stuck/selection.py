"""The part of a report on one workload or one pod, as `--workload` and `--pod` ask for it."""

from collections.abc import Collection, Mapping
from typing import Any

from schedviz.analysis.stuck.finder import StuckFinder
from schedviz.analysis.stuck.members import BARE
from schedviz.analysis.stuck.stops import ReplicaCounts, WorkloadReport
from schedviz.blocks import BlockFormat
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.errors import InputError, quoted
from schedviz.kube.meta import DEFAULT_NAMESPACE
from schedviz.kube.pods import Pod
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.ownership import WorkloadId
from schedviz.words import listed, printable

Record = dict[str, Any]
Counts = Mapping[str, ReplicaCounts]  # By a workload's name in a report: "Deployment shop/web".

COUNTS_FORMAT = BlockFormat(dict[str, ReplicaCounts], 1)

SHORT_NAMES = {
    "deploy": "deployment",
    "sts": "statefulset",
    "ds": "daemonset",
    "rs": "replicaset",
    "rc": "replicationcontroller",
    "cj": "cronjob",
    "ro": "rollout",
    "po": "pod",
}


def workload_record(written: str, namespace: str, stuck: list[Record], counts: Counts) -> Record:
    """Of the workload that a user names. Raises InputError."""
    by_name = {each["object"]: each for each in stuck}
    id = _named(written, namespace, [_parsed(each) for each in {**counts, **by_name}])
    return by_name.get(str(id)) or WorkloadReport(id, counts[str(id)]).as_record()


def pod_record(initial: InitialState, key: str, stuck: list[Record]) -> Record | None:
    """Of a pod that the scheduler did not try. None if neither the input nor `stuck` has it."""
    pod = initial.written_pods.get(key)
    if pod is None or not (pod.observed or pod.finished):
        for each in stuck:
            for stop in each["stops"]:
                if key in stop["pods"]:
                    return {
                        "name": key,
                        "workload": each["object"],
                        "text": stop["text"],
                        "stop": stop,
                    }
    if pod is None:
        return None
    finder = StuckFinder(ClusterState(initial), {})
    stop = finder.stop_of(pod)
    return {
        "name": key,
        "workload": printable(str(finder.census.id_of(pod))),
        "text": printable(stop.text if stop else _why_untried(pod, initial)),
        "stop": stop and stop.as_record(),
    }


def _why_untried(pod: Pod, initial: InitialState) -> str:
    node = pod.spec.node_name
    if pod.finished:
        where = f" on {node}" if node else ""
        why = f" ({pod.status.reason})" if pod.status.reason else ""
        return f"It has finished{where}, in phase {pod.status.phase}{why}, and holds no room."
    if not node:
        return "It was deleted before it got a node."
    if node not in initial.nodes.index:
        return f"Scheduling is done: it is on {node}, which is not in the input."
    return f"Scheduling is done: it is on {node}."


def _named(written: str, namespace: str, ids: Collection[WorkloadId]) -> WorkloadId:
    """From KIND/NAMESPACE/NAME, less any part that is not needed to tell which."""
    *qualifiers, name = written.strip().replace(" ", "/", 1).split("/")
    found = [id for id in ids if id.name == name and _fits(id, qualifiers)]
    if not any(id.namespace in qualifiers for id in found):
        local = [id for id in found if id.namespace == (namespace or DEFAULT_NAMESPACE)]
        found = local if local or namespace else found
    if found[1:]:
        choices = listed(sorted(map(_in_full, found)), 5, joint="or")
        raise InputError(f"several workloads are named {quoted(written)}: write {choices}")
    if not found:
        namesakes = [id for id in ids if id.name == name]
        hint = f"; did you mean {_in_full(namesakes[0])}?" if namesakes else ""
        if any(_is_kind(each, WorkloadId(BARE, "", name)) for each in qualifiers):
            hint = "; to ask about a pod, use --pod (in the API, pod=)"
        hint = hint or did_you_mean(name, {id.name for id in ids})
        raise InputError(f"no workload is named {quoted(written)}{hint}")
    return found[0]


def _fits(id: WorkloadId, qualifiers: list[str]) -> bool:
    match qualifiers:
        case []:
            return True
        case [either]:
            return either == id.namespace or _is_kind(either, id)
        case [kind, namespace]:
            return namespace == id.namespace and _is_kind(kind, id)
    return False


def _is_kind(written: str, id: WorkloadId) -> bool:
    """As kubectl takes it: in any case, short, plural, or with its group."""
    word = written.lower().partition(".")[0]
    return id.kind.lower() in (word, word.removesuffix("s"), SHORT_NAMES.get(word))


def _parsed(name: str) -> WorkloadId:
    kind, _, key = name.partition(" ")
    namespace, _, name = key.partition("/")
    return WorkloadId(kind, namespace, name)


def _in_full(id: WorkloadId) -> str:
    return f"{id.kind}/{id.key}"
