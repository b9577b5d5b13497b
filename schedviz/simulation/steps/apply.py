"""Works out what the manifests of an `apply` step make of the objects that are already there."""

from collections.abc import Iterable, Iterator
from typing import cast

from msgspec.structs import replace

from schedviz.inputs.applying.kinds import applied
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.storage import BIND_COMPLETED, PersistentVolume, PersistentVolumeClaim
from schedviz.kube.workloads import Workload
from schedviz.scheduler.plugins.volumes.provisioning import annotated
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.about_input import post_refused_change
from schedviz.simulation.stand_ins import is_stand_in


def changed_by(state: ClusterState, manifests: Iterable[ClusterObject]) -> Iterator[ClusterObject]:
    """The objects to store. One that its manifest leaves as it is is not among them."""
    store = state.store
    for manifest in manifests:
        if isinstance(manifest, Workload) or manifest.observed:
            yield manifest
            continue
        title = manifest.title
        previous = store.last_applied.get(title) or state.initial.derive(_manifests).get(title)
        store.last_applied[title] = manifest
        live = _live(state, manifest)
        if isinstance(live, Pod) and not live.observed:
            # The store compares these as they were written.
            if manifest != previous or not _is_as_written(state, live, manifest):
                yield manifest
        elif live is None:
            yield manifest
        elif is_stand_in(live):
            yield from _in_place_of(live, manifest)
        else:
            new, refused = applied(live, manifest, state.store.admitted, state.release, previous)
            post_refused_change(state.notices, title, refused)
            if new is not live:
                yield cast(ClusterObject, new)


def _live(state: ClusterState, manifest: Object) -> Object | None:
    if isinstance(manifest, Node):
        return state.snapshot.nodes.get(manifest.name)
    if not isinstance(manifest, Pod):
        return state.snapshot.catalog.of_kind(manifest.kind).get(manifest.key)
    given = state.initial.written_pods.get(manifest.key)
    is_history = given is not None and given.finished and given.observed
    return state.store.pod(manifest.key) or (given if is_history else None)


def _in_place_of(stand_in: Object, manifest: ClusterObject) -> Iterator[ClusterObject]:
    """A claim that a running pod uses stays bound, and devices that the dump lacks stay unknown."""
    if isinstance(stand_in, PersistentVolumeClaim) and isinstance(manifest, PersistentVolumeClaim):
        bound = annotated(manifest, BIND_COMPLETED, "yes")
        spec = replace(manifest.spec, volume_name=stand_in.spec.volume_name)
        yield replace(bound, spec=spec, status=stand_in.status)
    elif isinstance(manifest, PersistentVolume):
        yield manifest


def _is_as_written(state: ClusterState, live: Pod, manifest: ClusterObject) -> bool:
    """No step has patched it since."""
    assert isinstance(manifest, Pod)
    return live.metadata == manifest.metadata and state.store.as_written(live.key) == manifest.spec


def _manifests(initial: InitialState) -> dict[str, Object]:
    layers = (entry.layers[-1] if entry.layers else entry for entry in initial.bundle.entries)
    return {each.object.title: each.object for each in layers if not each.object.observed}
