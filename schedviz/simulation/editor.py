"""Creates, updates and deletes objects during a run, as the API server and controllers would."""

from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from schedviz.kube.admission import Admission
from schedviz.kube.budgets import with_status
from schedviz.kube.decoding import did_you_mean
from schedviz.kube.defaults import map_containers, with_default_tolerations
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import DEFAULT_NAMESPACE, Object
from schedviz.kube.objects import Node, PodDisruptionBudget
from schedviz.kube.pods import Affinity, Pod, PodSpec, PodStatus
from schedviz.kube.storage import CSINode, PersistentVolumeClaim
from schedviz.kube.validation import check_pod_spec
from schedviz.scheduler.arrays import indices
from schedviz.scheduler.snapshot import Snapshot
from schedviz.simulation.controllers import clean_up_after, with_claims


class Editor:
    """Its methods raise FieldError."""

    def __init__(
        self,
        snapshot: Snapshot,
        admission: Admission,
        written: Mapping[str, Pod],
        schedulers: Collection[str],
    ) -> None:
        self.snapshot, self._admission, self._schedulers = snapshot, admission, schedulers
        self._written = dict(written)  # Each pod as its author wrote it, before admission.
        self.for_other_schedulers: list[Pod] = []
        self.deleted_pods: list[Pod] = []

    def find(self, kind: type[Object], name: str, namespace: str) -> Object:
        snapshot = self.snapshot
        key = f"{namespace or DEFAULT_NAMESPACE}/{name}" if kind.namespaced else name
        known: Mapping[str, Object] = snapshot.catalog.of_kind(kind.__name__)
        if kind is Pod:
            known = self._written
            if key in known and snapshot.pods.by_key.get(key) and not snapshot.pod(key):
                raise FieldError("name", f"pod {key} is already gone")
        elif kind is Node:
            known = dict(zip(snapshot.nodes.names, snapshot.nodes.objects, strict=True))
        if key not in known:
            raise FieldError(
                "name", f"no {kind.__name__} is named {quoted(key)}{did_you_mean(key, known)}"
            )
        return known[key]

    def put(self, objects: Iterable[ClusterObject]) -> None:
        """Pods go last, so that they find the classes and templates that come with them."""
        objects = list(objects)
        others = [each for each in objects if not isinstance(each, Pod)]
        for each in others:
            self._admission.learn(each)
        self.snapshot.edit(map(self._admit, others))
        for pod in objects:
            if isinstance(pod, Pod):
                try:
                    self._put_pod(pod)
                except FieldError as error:
                    raise FieldError("", f"{pod.title}: {error}") from None
        if others:  # A template may have arrived that a waiting pod needs.
            for waiting in self.snapshot.pending():
                pod, claims = with_claims(waiting.object, self.snapshot.catalog, self._admission)
                self.snapshot.edit([*claims, pod] if claims else [])

    def delete(self, found: Object) -> list[Pod]:
        """Returns the pods that went with it."""
        snapshot, pods = self.snapshot, []
        if isinstance(found, Pod):
            self.delete_pods([found])
            del self._written[found.key]
            return []
        if isinstance(found, Node):
            pods = self.delete_pods(self.pods_on(found.name))
        csi_node = snapshot.catalog.get(CSINode, found.name) if isinstance(found, Node) else None
        self._admission.forget(found)
        snapshot.edit(removed=filter(None, (found, csi_node)))
        return pods

    def pods_on(self, node: str) -> list[Pod]:
        rows = indices(self.snapshot.node_of == self.snapshot.nodes.index[node])
        return [self.snapshot.pods.infos[row].object for row in rows]

    def delete_pods(self, pods: Iterable[Pod]) -> list[Pod]:
        live = [info.object for pod in pods if (info := self.snapshot.pod(pod.key))]
        self.snapshot.edit(removed=live)
        clean_up_after(self.snapshot, live)
        self.deleted_pods += live
        return live

    def _admit(self, found: ClusterObject) -> ClusterObject:
        snapshot = self.snapshot
        if isinstance(found, PersistentVolumeClaim):
            return self._admission.admit_claim(found)
        if isinstance(found, PodDisruptionBudget):
            live = (info for info in snapshot.pods.infos if info.row not in snapshot.gone)
            return with_status(
                found, (snapshot.as_object(p) for p in live if p.namespace == found.namespace)
            )
        return found

    def _put_pod(self, written: Pod) -> None:
        snapshot, before = self.snapshot, self._written.get(written.key)
        current, self._written[written.key] = snapshot.pod(written.key), written
        if current and before and not written.finished and _is_update(before.spec, written.spec):
            snapshot.edit([_updated(snapshot.as_object(current), before, written)])
            return
        if current:
            snapshot.edit(removed=[current.object])
            clean_up_after(snapshot, [current.object])
        if written.finished:
            return
        if before and before.observed:
            self._written[written.key] = written = _as_new(before, written)
        if (node := written.spec.node_name) and node not in snapshot.nodes.index:
            raise FieldError(
                "spec.nodeName",
                f"no Node is named {quoted(node)}{did_you_mean(node, snapshot.nodes.index)}",
            )
        if not node and written.scheduler not in self._schedulers:
            self.for_other_schedulers.append(written)
            return
        pod, claims = with_claims(self._admission.admit(written), snapshot.catalog, self._admission)
        snapshot.edit([*claims, pod])


def _is_update(old: PodSpec, new: PodSpec) -> bool:
    """Whether the API server would change the pod in place. If not, it must be made anew."""

    def fixed(spec: PodSpec) -> PodSpec:
        spec = map_containers(spec, lambda container: replace(container, image=""))
        if old.scheduling_gates:  # A gated pod may still be told where to go.
            affinity = replace(spec.affinity, node_affinity=Affinity().node_affinity)
            spec = replace(spec, node_selector={}, affinity=affinity)
        return replace(spec, tolerations=(), scheduling_gates=())

    only_adds = {*old.tolerations} <= {*with_default_tolerations(new).tolerations}
    return (
        fixed(old) == fixed(new)
        and only_adds
        and {*new.scheduling_gates} <= {*old.scheduling_gates}
    )


def _updated(current: Pod, before: Pod, written: Pod) -> Pod:
    """Carry a change over to the admitted pod, which keeps its node and what admission added."""
    if not written.observed:
        check_pod_spec(written.spec)
    images = {
        each.name: each.image for each in (*written.spec.init_containers, *written.spec.containers)
    }
    spec = map_containers(
        current.spec, lambda each: replace(each, image=images.get(each.name, each.image))
    )
    added_by_admission = {
        k: v for k, v in spec.node_selector.items() if k not in before.spec.node_selector
    }
    spec = replace(
        spec,
        tolerations=tuple(dict.fromkeys((*spec.tolerations, *written.spec.tolerations))),
        scheduling_gates=written.spec.scheduling_gates,
        node_selector=added_by_admission | written.spec.node_selector,
        affinity=replace(spec.affinity, node_affinity=written.spec.affinity.node_affinity),
    )
    status = current.status
    if written.status != before.status:
        status = replace(
            written.status,
            resource_claim_statuses=written.status.resource_claim_statuses
            or status.resource_claim_statuses,
        )
    return Pod(written.metadata, spec, status)


def _as_new(before: Pod, written: Pod) -> Pod:
    """An observed pod, patched, as it would be submitted again: less what the cluster had filled in."""
    if not written.observed:
        return written
    old, spec = before.spec, written.spec
    if spec.node_name == old.node_name:
        spec = replace(spec, node_name="")
    if spec.priority_class_name != old.priority_class_name and spec.priority == old.priority:
        spec = replace(spec, priority=None, preemption_policy=None)
    if spec.runtime_class_name != old.runtime_class_name and spec.overhead == old.overhead:
        spec = replace(spec, overhead={})
    metadata = replace(written.metadata, uid="", creation_timestamp=None, deletion_timestamp=None)
    return Pod(metadata, spec, PodStatus())
