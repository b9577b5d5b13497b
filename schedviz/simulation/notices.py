"""Says where a run may differ from the real cluster, so that no result is silently green."""

import re
from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from schedviz.kube import devices, objects, storage, workloads
from schedviz.kube.decoding import did_you_mean
from schedviz.kube.meta import Object
from schedviz.kube.pods import Pod, PodSpec
from schedviz.scheduler.plugins.dynamic_resources import cel
from schedviz.scheduler.plugins.pod_topology_spread.constraints import spreading_owner
from schedviz.scheduler.registry import KUBERNETES_RELEASE, installed_plugins
from schedviz.scheduler.sampling import LEAST_WANTED
from schedviz.simulation.world import World
from schedviz.words import listed

_RELEASE = re.compile(r"v?(\d+\.\d+)")
_NOBODY = frozenset[str]()


class Notice(Struct, frozen=True):
    code: str
    text: str
    # The pending pods whose answers it could change; None for all of them.
    pods: frozenset[str] | None = None

    def bears_on(self, pod: str) -> bool:
        return self.pods is None or pod in self.pods


def notices_for(world: World) -> list[Notice]:
    return [
        *(Notice(each.code, each.text) for each in world.bundle.remarks),
        *_about_the_scheduler(world),
        *_about_the_cluster(world),
        *_about_pods_left_out(world),
        *_about_missing_objects(world),
        *(
            Notice("Assumed", f"For {listed(keys)}, {text}.")
            for text, keys in world.assumptions.items()
        ),
    ]


def _about_the_scheduler(world: World) -> Iterator[Notice]:
    def users(names: Iterable[str]) -> frozenset[str]:
        return frozenset(pod.key for pod in world.to_schedule if pod.scheduler in names)

    for profile in world.profiles.values():
        for name in profile.unknown_plugins:
            text = f"Profile {profile.name} enables {name}, which schedviz lacks and leaves out"
            yield Notice(
                "UnknownPlugin",
                text + (did_you_mean(name, installed_plugins()) or "."),
                users([profile.name]),
            )
        if profile.dropped_sorter:
            text = (
                f"Profile {profile.name} has two queueSort plugins, which kube-scheduler refuses. "
                f"{profile.queue_sort.name} is used."
            )
            yield Notice("Assumed", text, _NOBODY)
    for extender in world.left_out.extenders:
        yield Notice(
            "ExtenderNotCalled",
            f"{extender.name} at {extender.url} is left out. It is called only if its URL is allowed, "
            "with --allow-extender or SCHEDVIZ_ALLOWED_EXTENDERS, and never at a bind verb.",
        )
    unsampled = [each.name for each in world.profiles.values() if each.sample_percentage is None]
    if len(world.nodes) > LEAST_WANTED and (pods := users(unsampled)):
        yield Notice(
            "ProductionSamples",
            f"schedviz scores all {len(world.nodes):,} nodes. Above {LEAST_WANTED} nodes kube-scheduler "
            "scores only a sample of those that fit, so it may choose another. Whether a pod fits at "
            "all is the same. Set percentageOfNodesToScore to sample here too.",
            pods,
        )
    if not cel.is_available():
        text = "The CEL library has no build for this platform, so a device selector fails its pod."
        yield from _on_pods("NoCelLibrary", text, world, lambda pod: pod.spec.resource_claims)


def _about_the_cluster(world: World) -> Iterator[Notice]:
    if not len(world.nodes) and not any(
        isinstance(each, objects.Node) for each in world.from_steps
    ):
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
    authored = (entry.object for entry in world.bundle.entries if not entry.object.observed)
    if wanting := [each.title for each in (*authored, *world.from_steps) if _wants_pods(each)]:
        text = f"schedviz places Pod objects, and makes no pods for {listed(list(dict.fromkeys(wanting)))}."
        yield Notice("WorkloadsNotExpanded", text)
    removing = any(s.delete or (s.taint and "NoExecute" in s.taint.taint) for s in world.steps)
    if removing and any(
        pod.metadata.controller for pod in (*world.deleted_by_steps, *world.to_schedule)
    ):
        yield Notice(
            "PodsNotReplaced", "A pod that a step deletes or evicts is not replaced by its owner."
        )


def _about_pods_left_out(world: World) -> Iterator[Notice]:
    if pods := world.left_out.on_missing_nodes:
        nodes = listed(sorted({pod.spec.node_name for pod in pods}))
        yield Notice("MissingNode", f"Not counted, as the input lacks {nodes}: {_names(pods)}.")
    if pods := world.left_out.for_other_schedulers:
        schedulers = listed(sorted({pod.scheduler for pod in pods}))
        text = f"Not counted, as no profile is named {schedulers}: {_names(pods)}."
        yield Notice("OtherScheduler", text, _NOBODY)
    if pods := world.left_out.being_deleted:
        text = f"Not counted, as deleted before being placed: {_names(pods)}."
        yield Notice("BeingDeleted", text, _NOBODY)


def _about_missing_objects(world: World) -> Iterator[Notice]:
    catalog = world.catalog

    def lacks_owner(pod: Pod) -> bool:
        owner = None if pod.spec.topology_spread_constraints else spreading_owner(pod)
        return owner is not None and not catalog.get(*owner, pod.namespace)

    text = "The input lacks a pod's ReplicaSet or StatefulSet, which default spreading needs for its score."
    yield from _on_pods("MissingOwner", text, world, lacks_owner)
    if any(node.observed for node in world.nodes.objects):
        yield from _about_kinds_left_out_of_the_dump(world)
    specs = (
        *(each.spec for each in world.pods.templates),
        *(pod.spec for pod in world.to_schedule),
    )
    if any(map(_selects_namespaces, specs)):
        names = {pod.namespace for pod in (*world.admitted, *world.to_schedule)}
        if missing := sorted(name for name in names if not catalog.get(objects.Namespace, name)):
            text = f"Affinity selects namespaces by label, but the input lacks {listed(missing)}."
            yield Notice("MissingNamespace", text)


def _about_kinds_left_out_of_the_dump(world: World) -> Iterator[Notice]:
    def has_claims(pod: Pod) -> bool:
        return any(volume.claim_name(pod.name) for volume in pod.spec.volumes)

    volume_kinds: list[type[Object]] = [
        storage.PersistentVolumeClaim,
        storage.PersistentVolume,
        storage.StorageClass,
        storage.CSINode,
    ]
    device_kinds: list[type[Object]] = [
        devices.ResourceClaim,
        devices.DeviceClass,
        devices.ResourceSlice,
    ]
    for kinds, needs_them in (
        (volume_kinds, has_claims),
        (device_kinds, lambda pod: pod.spec.resource_claims),
    ):
        if absent := [kind.__name__ for kind in kinds if not world.catalog.of_kind(kind.__name__)]:
            text = (
                f"The dump has no object of kind {', '.join(absent)}. If the cluster has, add them."
            )
            yield from _on_pods("MissingKind", text, world, needs_them)


def _on_pods(
    code: str, text: str, world: World, applies: Callable[[Pod], object]
) -> Iterator[Notice]:
    if pods := list(filter(applies, world.to_schedule)):
        yield Notice(
            code, f"{text} This bears on {_names(pods)}.", frozenset(pod.key for pod in pods)
        )


def _wants_pods(found: Object) -> bool:
    return (
        isinstance(found, workloads.Workload) and getattr(found.spec, "replicas", 1) != 0  # type: ignore[attr-defined]
    )


def _selects_namespaces(spec: PodSpec) -> bool:
    for rules in (spec.affinity.pod_affinity, spec.affinity.pod_anti_affinity):
        for term in (*rules.required, *(each.pod_affinity_term for each in rules.preferred)):
            selector = term.namespace_selector
            if selector and (selector.match_labels or selector.match_expressions):
                return True
    return False


def _names(pods: list[Pod]) -> str:
    return listed([pod.key for pod in pods])
