"""Says where a run may differ from the real cluster, so that no result is silently green."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from schedviz.kube.decoding import did_you_mean
from schedviz.kube.objects import (
    CronJob,
    DaemonSet,
    Job,
    Namespace,
    ReplicationController,
    Workload,
)
from schedviz.kube.pods import Pod, PodSpec
from schedviz.scheduler.plugins.pod_topology_spread.constraints import spreading_owner
from schedviz.scheduler.registry import KUBERNETES_RELEASE, PLUGINS
from schedviz.simulation.world import World
from schedviz.words import counted, listed

# kube-scheduler looks at every node until it has found this many that fit.
_SAMPLING_THRESHOLD = 100
_RELEASE = re.compile(r"v?(\d+\.\d+)")


class Notice(Struct, frozen=True):
    code: str
    text: str
    # The pending pods whose answers it could change; None for all of them.
    pods: frozenset[str] | None = None

    def bears_on(self, pod: str) -> bool:
        return self.pods is None or pod in self.pods


def notices_for(world: World) -> list[Notice]:
    return [
        *_about_the_scheduler(world),
        *_about_the_cluster(world),
        *_about_pods_left_out(world),
        *_about_pending_pods(world),
    ]


def _about_the_scheduler(world: World) -> Iterator[Notice]:
    for profile in world.profiles.values():
        users = frozenset(pod.key for pod in world.pending if pod.object.scheduler == profile.name)
        for name in profile.unknown_plugins:
            text = f"Profile {profile.name} enables {name}, which schedviz lacks and leaves out"
            yield Notice("UnknownPlugin", text + (did_you_mean(name, PLUGINS) or "."), users)
    if extenders := len(world.config.extenders):
        text = (
            f"The configuration has {counted(extenders, 'extender')}, which schedviz does not call."
        )
        yield Notice("ExtendersNotCalled", text)
    samples = {p.name for p in world.profiles.values() if p.percentage_of_nodes_to_score < 100}
    sampled = frozenset(pod.key for pod in world.pending if pod.object.scheduler in samples)
    if len(world.nodes) > _SAMPLING_THRESHOLD and samples:
        yield Notice(
            "ProductionSamples",
            f"schedviz scores all {len(world.nodes):,} nodes. Above {_SAMPLING_THRESHOLD} nodes "
            "kube-scheduler scores only a sample of those that fit, so it may choose another. "
            "Whether a pod fits at all is the same.",
            sampled,
        )


def _about_the_cluster(world: World) -> Iterator[Notice]:
    if not len(world.nodes):
        yield Notice(
            "NoNodes", "The input has no nodes. Add them with `kubectl get nodes -o yaml`."
        )
    versions = (node.status.node_info.kubelet_version for node in world.nodes.objects)
    releases = {found[1] for version in versions if (found := _RELEASE.match(version))}
    if releases and KUBERNETES_RELEASE not in releases:
        yield Notice(
            "OtherRelease",
            f"The nodes run Kubernetes {listed([f'v{each}' for each in sorted(releases)])}, and "
            f"schedviz follows v{KUBERNETES_RELEASE}. Some scores and messages differ by release.",
        )
    workloads: list[Workload | ReplicationController] = [
        *world.bundle.of(Workload),
        *world.bundle.of(ReplicationController),
    ]
    unexpanded = [
        each.title
        for each in workloads
        if not each.observed and (each.spec.replicas or isinstance(each, DaemonSet | Job | CronJob))
    ]
    if unexpanded:
        yield Notice(
            "WorkloadsNotExpanded",
            f"schedviz places Pod objects, and makes no pods for {listed(unexpanded)}.",
        )


def _about_pods_left_out(world: World) -> Iterator[Notice]:
    left_out, nobody = world.left_out, frozenset[str]()
    if pods := left_out.on_missing_nodes:
        nodes = listed(sorted({pod.spec.node_name for pod in pods}))
        yield Notice("MissingNode", f"Not counted, as the input lacks {nodes}: {_names(pods)}.")
    if pods := left_out.for_other_schedulers:
        schedulers = listed(sorted({pod.scheduler for pod in pods}))
        text = f"Not counted, as no profile is named {schedulers}: {_names(pods)}."
        yield Notice("OtherScheduler", text, nobody)
    if pods := left_out.being_deleted:
        yield Notice(
            "BeingDeleted", f"Not counted, as deleted before being placed: {_names(pods)}.", nobody
        )


def _about_pending_pods(world: World) -> Iterator[Notice]:
    def notice(code: str, text: str, keys: Sequence[str]) -> Iterator[Notice]:
        if keys:
            yield Notice(code, f"{text} This bears on {listed(keys)}.", frozenset(keys))

    yield from notice(
        "VolumesNotSimulated",
        "Persistent volumes are not simulated, so a pod may be shown on a node that its volume rules out.",
        [pod.key for pod in world.pending if pod.spec.volumes],
    )
    yield from notice(
        "ClaimsNotSimulated",
        "Device claims are not simulated, so a pod may be shown on a node without its devices.",
        [pod.key for pod in world.pending if pod.spec.resource_claims],
    )
    yield from notice(
        "MissingOwner",
        "The input lacks a pod's ReplicaSet or StatefulSet, which default spreading needs for its score.",
        [
            pod.key
            for pod in world.pending
            if not pod.spec.topology_spread_constraints
            and (owner := spreading_owner(pod))
            and not world.catalog.get(*owner, pod.namespace)
        ],
    )
    if any(_selects_namespaces(template.spec) for template in world.pods.templates):
        names = (name for name in world.pods.namespaces.numbers if name)
        if missing := sorted(name for name in names if not world.catalog.get(Namespace, name)):
            text = f"Affinity selects namespaces by label, but the input lacks {listed(missing)}."
            yield Notice("MissingNamespace", text)
    for assumption, keys in world.assumptions.items():
        yield Notice("Assumed", f"For {listed(keys)}, {assumption}.")


def _selects_namespaces(spec: PodSpec) -> bool:
    for rules in (spec.affinity.pod_affinity, spec.affinity.pod_anti_affinity):
        for term in (*rules.required, *(each.pod_affinity_term for each in rules.preferred)):
            selector = term.namespace_selector
            if selector and (selector.match_labels or selector.match_expressions):
                return True
    return False


def _names(pods: list[Pod]) -> str:
    return listed([pod.key for pod in pods])
