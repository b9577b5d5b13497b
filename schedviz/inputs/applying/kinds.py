"""What each kind keeps when a manifest is applied over it. Workloads' reconcilers do their own."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from schedviz.inputs.applying.applied_fields import applied_fields, marked_with
from schedviz.inputs.applying.overlay import overlaid, stated_paths
from schedviz.inputs.applying.pods import Admit, applied_spec
from schedviz.kube.admission.limit_ranger import completed
from schedviz.kube.apiserver.decoding import fields_of
from schedviz.kube.apiserver.node_pool_validation import immutable_changes
from schedviz.kube.autoscaling import ScaledObject
from schedviz.kube.custom import Custom
from schedviz.kube.devices import ResourceClaim
from schedviz.kube.karpenter import NodePool
from schedviz.kube.meta import Object, ObjectMeta, as_plain
from schedviz.kube.objects import (
    BETA_REGION_LABEL,
    BETA_ZONE_LABEL,
    NAMESPACE_NAME_LABEL,
    REGION_LABEL,
    ZONE_LABEL,
    BudgetStatus,
    HorizontalPodAutoscaler,
    LimitRange,
    Namespace,
    Node,
    PodDisruptionBudget,
    Service,
)
from schedviz.kube.pods import Pod
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.kube.selectors import NodeExpression
from schedviz.kube.storage import PersistentVolume, PersistentVolumeClaim

T = TypeVar("T", bound=Object)

# The parts of a spec that others set, and that stay unless a manifest is known to have set them.
_SET_BY_OTHERS: dict[type[Object], tuple[str, ...]] = {
    Node: ("spec",),
    PersistentVolume: ("spec.claimRef", "spec.nodeAffinity"),
}
# These cannot be unset, whoever set them.
_LASTING: dict[type[Object], tuple[str, ...]] = {
    PersistentVolumeClaim: ("spec.volumeName", "spec.storageClassName"),
}
_NODE_CONTROLLERS = ("node.kubernetes.io/", "node.cloudprovider.kubernetes.io/")
_ASKED_OF_DEVICES = (
    "device_class_name",
    "selectors",
    "allocation_mode",
    "count",
    "tolerations",
    "capacity",
)
_STABLE_LABELS = {BETA_ZONE_LABEL: ZONE_LABEL, BETA_REGION_LABEL: REGION_LABEL}
_CHANGEABLE_IN_A_CLAIM = ("resources", "volumeAttributesClassName")


class Applied(NamedTuple, Generic[T]):
    """An object once a manifest is applied, and the fields that the API server would not change."""

    object: T
    refused: tuple[str, ...] = ()


def applied(
    live: T, manifest: T, admit: Admit, release: Release, previous: Object | None = None
) -> Applied[T]:
    """Gives `live` itself if nothing changes, and `manifest` itself if it must be made anew.

    `previous` is the manifest that was last applied, if we have it.
    """
    known = set(stated_paths(previous, "")) if previous else applied_fields(live)
    cleared = applied_fields(manifest) or set()

    def is_dropped(path: str) -> bool:
        if path.startswith(_LASTING.get(type(live), ())):
            return False
        if known is not None or path in cleared:
            return path in cleared or path in (known or ())
        return not path.startswith(("metadata", *_SET_BY_OTHERS.get(type(live), ())))

    metadata = _applied_metadata(live, marked_with(manifest, None).metadata, is_dropped)
    new: Any
    if isinstance(live, Pod) and isinstance(manifest, Pod):
        spec = applied_spec(live, manifest, known, admit)
        new = replace(live, metadata=metadata, spec=spec) if spec else manifest
    elif isinstance(live, Custom) and isinstance(manifest, Custom):
        status = {key: value for key, value in live.content.items() if key == "status"}
        content = manifest.content | status | {"metadata": as_plain(metadata)}
        new = replace(live, metadata=metadata, content=content)
    else:
        stated: Any = replace(manifest, metadata=live.metadata)
        if hasattr(live, "status"):
            stated = replace(stated, status=live.status)
        new = replace(overlaid(live, stated, "", is_dropped), metadata=metadata)
        if refused := _refused(live, new, release):
            return Applied(live, refused) if _is_in_use(live) else Applied(manifest)
        new = _after_controllers(live, manifest, new)
    return Applied(live if new == live else new)


def refused_fields(live: Object, manifest: Object, release: Release) -> tuple[str, ...]:
    return applied(live, manifest, lambda pod: pod, release).refused if _is_in_use(live) else ()


def _applied_metadata(
    live: Object, stated: ObjectMeta, is_dropped: Callable[[str], bool]
) -> ObjectMeta:
    old = live.metadata
    labels = overlaid(old.labels, stated.labels, "metadata.labels", is_dropped)
    if not stated.labels and is_dropped("metadata.labels"):
        labels = {}  # kubectl then removes others' labels too.
    if isinstance(live, Namespace) and NAMESPACE_NAME_LABEL in old.labels:
        labels = labels | {NAMESPACE_NAME_LABEL: live.name}
    annotations = overlaid(old.annotations, stated.annotations, "metadata.annotations", is_dropped)
    owners = stated.owner_references or old.owner_references
    return replace(old, labels=labels, annotations=annotations, owner_references=owners)


def _refused(live: Object, new: Any, release: Release) -> tuple[str, ...]:
    """The changed fields of a claim, a volume or a NodePool that are immutable."""
    if isinstance(live, PersistentVolume):
        is_moved = _nodes_of(live) not in (None, _nodes_of(new))
        is_fixed = _is_in_use(live) and not release.has(Rule.MUTABLE_PV_NODE_AFFINITY)
        return ("spec.nodeAffinity",) if is_moved and is_fixed else ()
    if isinstance(live, NodePool):
        return immutable_changes(live.spec, new.spec)
    if isinstance(live, ResourceClaim):
        return () if _asked_for(live) == _asked_for(new) else ("spec",)
    if not isinstance(live, PersistentVolumeClaim):
        return ()
    changed = [
        f"spec.{key}"
        for key, field in fields_of(type(live.spec)).items()
        if getattr(live.spec, field.name) != getattr(new.spec, field.name)
        and not (key in _CHANGEABLE_IN_A_CLAIM and _is_in_use(live))
    ]
    return (
        (*changed, "spec.resources") if _is_in_use(live) and new.size < live.size else (*changed,)
    )


def _nodes_of(volume: PersistentVolume) -> object:
    """The same under a zone's beta label and its stable one, as the API server allows that change."""
    selector = volume.spec.node_affinity.required
    return selector and [
        (term.match_fields, [_with_stable_key(each) for each in term.match_expressions])
        for term in selector.node_selector_terms
    ]


def _with_stable_key(test: NodeExpression) -> NodeExpression:
    return replace(test, key=_STABLE_LABELS.get(test.key, test.key))


def _asked_for(claim: ResourceClaim) -> object:
    """The same in each version of the API."""
    devices = claim.spec.devices
    asks = (pair for request in devices.requests for pair in request.alternatives)
    return devices.constraints, [
        (name, *(getattr(ask, field) for field in _ASKED_OF_DEVICES)) for name, ask in asks
    ]


def _is_in_use(found: Object) -> bool:
    """If not, deleting it and applying it again loses nothing."""
    if isinstance(found, NodePool):
        return found.observed
    if isinstance(found, PersistentVolume):
        return found.observed and found.status.phase == "Bound"
    if isinstance(found, ResourceClaim):
        return found.status.allocation is not None
    return isinstance(found, PersistentVolumeClaim) and (
        found.is_bound or found.status.phase == "Bound"
    )


def _after_controllers(live: Any, manifest: Any, new: Any) -> Any:
    """The API server ignores a manifest's status, but here one can describe a node or a budget."""
    if isinstance(live, Node):
        kept = (each for each in live.spec.taints if each.key.startswith(_NODE_CONTROLLERS))
        is_cordoned = new.spec.unschedulable
        lasting = [each for each in kept if is_cordoned or not each.key.endswith("/unschedulable")]
        taints = {*new.spec.taints, *(lasting if live.observed else ())}
        in_order = dict.fromkeys((*live.spec.taints, *new.spec.taints))
        spec = replace(new.spec, taints=tuple(each for each in in_order if each in taints))
        status = overlaid(live.status, manifest.status, "status", lambda path: path.count(".") > 1)
        return replace(new, spec=spec, status=status)
    if isinstance(live, NodePool) and live.observed:
        return new.changed_from(live)
    if isinstance(live, PodDisruptionBudget):
        if manifest.status not in (BudgetStatus(), live.status):
            return replace(new, status=manifest.status)
        return new if new.spec == live.spec else replace(new, status=BudgetStatus())
    if isinstance(live, LimitRange) and live.spec.limits == tuple(map(completed, new.spec.limits)):
        return replace(new, spec=live.spec)
    if isinstance(live, Service) and new.spec.type == live.spec.type:
        given = (*live.spec.ports, *new.spec.ports[len(live.spec.ports) :])
        ports = (
            port if port.node_port else old
            for port, old in zip(new.spec.ports, given, strict=False)
        )
        return replace(new, spec=replace(new.spec, ports=tuple(ports)))
    if (
        isinstance(live, HorizontalPodAutoscaler | ScaledObject | LimitRange)
        and new.spec != live.spec
    ):
        # The dump no longer shows what it would do.
        return replace(new, metadata=replace(new.metadata, creation_timestamp=None))
    if not live.observed and any(each.startswith("status") for each in stated_paths(manifest, "")):
        return replace(new, status=manifest.status)
    return new
