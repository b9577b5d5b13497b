"""What a dump shows of the cluster's admission plugins and webhooks, for pods that have no sibling."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from schedviz.kube import injectors, namespaces
from schedviz.kube.meta import ObjectMeta, fingerprint
from schedviz.kube.objects import LimitRange, Namespace, PriorityClass, RuntimeClass
from schedviz.kube.pods import Pod, PodSpec, Resources
from schedviz.kube.requests import is_extended
from schedviz.kube.taints import Toleration
from schedviz.simulation.controllers.workloads import resizing
from schedviz.simulation.controllers.workloads.additions import NOTHING, Additions, Sidecars
from schedviz.simulation.controllers.workloads.differences import likely_injected
from schedviz.simulation.controllers.workloads.own_templates import own_template
from schedviz.simulation.controllers.workloads.owned_pods import created_at
from schedviz.simulation.controllers.workloads.pod_factory import container_names, own_labels
from schedviz.simulation.initial_state import InitialState

_NOT_READY = "node.kubernetes.io/not-ready"
_UNREACHABLE = "node.kubernetes.io/unreachable"
_FROM_THE_NODE = "topology.kubernetes.io/"  # Labels that a pod gets when it is bound.


class Injection(NamedTuple):
    """The containers that an injector adds, and a pod that shows them."""

    sidecars: Sidecars
    pod: str


class ObservedAdmission:
    """Answers from the newest pod of each owner. Get one from `InitialState.derive`."""

    def __init__(self, initial: InitialState) -> None:
        self._initial = initial
        self._shown: dict[str, Additions | None] = {}
        self._injections: dict[tuple[str, str], Injection | None] = {}
        self._meshes: dict[str, list[str]] = {}
        self._common: dict[str, Additions] = {}

    @cached_property
    def tolerates_extended_resources(self) -> bool:
        """Whether the ExtendedResourceToleration plugin is at work."""
        for pod in self._models():
            wanted = extended_tolerations(pod.spec)
            if wanted and not set(wanted).isdisjoint(self._added_tolerations(pod)):
                return True
        return False

    @cached_property
    def selects_nodes_by_namespace(self) -> bool:
        """Whether the PodNodeSelector plugin, or OpenShift's, is at work."""
        for name, pods in self._by_namespace.items():
            selector = namespaces.node_selector_of(self.namespace(name))
            for pod in pods if selector else ():
                added = (self._shown_by(pod) or pod.spec).node_selector
                if selector.items() <= added.items():
                    return True
        return False

    @cached_property
    def tolerates_by_namespace(self) -> bool:
        """Whether the PodTolerationRestriction plugin is at work."""
        for name, pods in self._by_namespace.items():
            wanted = set(namespaces.tolerations_of(self.namespace(name)))
            if wanted and any(wanted.intersection(self._added_tolerations(pod)) for pod in pods):
                return True
        return False

    def namespace(self, name: str) -> ObjectMeta:
        """As it was observed, whatever a manifest makes of it."""
        return self._namespaces.get(name) or ObjectMeta(name)

    def injectors_of(self, pod: Pod) -> list[str]:
        """Those that were asked to add to an observed pod."""
        around = self.namespace(pod.namespace)
        own = pod.metadata
        return injectors.injectors_for(
            around.labels, around.annotations, own.labels, own.annotations
        )

    def meshes_in(self, namespace: str) -> list[str]:
        """Those that inject into its pods, though the input's Namespace, if any, does not say so.

        The newest pod that says nothing of a mesh itself is the witness.
        """
        if namespace not in self._meshes:
            around = self.namespace(namespace)
            unstated = (
                injectors.MESHES - injectors.switches(around.labels, around.annotations).keys()
            )
            pods = self._by_namespace.get(namespace, [])
            shown = (each for each in sorted(unstated) if any(self._injections_in(pods, each)))
            self._meshes[namespace] = [each for each in shown if self._is_unasked(each, pods)]
        return self._meshes[namespace]

    def injection_by(self, injector: str, namespace: str) -> Injection | None:
        """What most pods got from it, in this namespace or else in any."""
        if (injector, namespace) not in self._injections:
            near = list(self._injections_in(self._by_namespace.get(namespace, []), injector))
            found = near or list(self._injections_in(self._models(), injector))
            shapes = Counter(fingerprint(each.sidecars) for each in found)
            commonest = max(
                found, key=lambda each: shapes[fingerprint(each.sidecars)], default=None
            )
            self._injections[injector, namespace] = commonest
        return self._injections[injector, namespace]

    def common_to(self, namespace: str) -> Additions:
        """What all the workloads of a namespace got. One alone may have got it for its own sake."""
        if namespace not in self._common:
            by_workload: dict[str, Additions] = {}
            for pod in self._by_namespace.get(namespace, ()):
                if shown := self._shown_by(pod):
                    by_workload.setdefault(_workload_of(pod), shown)
            known = list(by_workload.values())
            is_marked = any("inject" in key for key in self.namespace(namespace).labels)
            common = NOTHING
            if len(known) > 1:
                common = _common_to(known)
            elif known and is_marked:
                common = Additions(_common_to(known).sidecars)
            self._common[namespace] = common
        return self._common[namespace]

    @cached_property
    def _by_namespace(self) -> dict[str, list[Pod]]:
        """Newest first."""
        newest: dict[object, Pod] = {}
        left_out = self._initial.left_out.existing_pods
        for pod in (*self._initial.admitted, *left_out):
            if pod.observed and not pod.is_mirror:
                owner = pod.namespace, pod.metadata.controller or pod.name
                if owner not in newest or created_at(pod) > created_at(newest[owner]):
                    newest[owner] = pod
        by_namespace = defaultdict(list)
        for pod in sorted(newest.values(), key=created_at, reverse=True):
            by_namespace[pod.namespace].append(pod)
        return dict(by_namespace)

    @cached_property
    def _namespaces(self) -> dict[str, ObjectMeta]:
        given = self._initial.bundle.as_given().of(Namespace)
        return {each.name: each.metadata for each in sorted(given, key=lambda n: n.observed)}

    def _models(self) -> list[Pod]:
        return [pod for pods in self._by_namespace.values() for pod in pods]

    def _shown_by(self, pod: Pod) -> Additions | None:
        if pod.key not in self._shown:
            self._shown[pod.key] = additions_to(pod, [pod], self._initial)
        return self._shown[pod.key]

    def _added_tolerations(self, pod: Pod) -> tuple[Toleration, ...]:
        shown = self._shown_by(pod)
        return shown.tolerations if shown else _after_the_defaults(pod.spec)

    def _is_unasked(self, mesh: str, pods: list[Pod]) -> bool:
        for pod in pods:
            own = own_template(pod, self._initial)
            written = own.template.metadata if own else pod.metadata
            # Istio notes its revision on each pod that it injects into.
            annotations = {k: v for k, v in written.annotations.items() if k != "istio.io/rev"}
            is_written = own and mesh in map(
                injectors.injector_of, container_names(own.template.spec)
            )
            is_asked = mesh in injectors.switches(written.labels, annotations)
            if not (is_written or is_asked or pod.spec.host_network):
                return any(self._injections_in([pod], mesh))
        return False

    def _injections_in(self, pods: list[Pod], injector: str) -> Iterator[Injection]:
        for pod in pods:
            names = container_names(pod.spec)
            added = {name for name in names if injectors.injector_of(name) == injector}
            if not added and injector in self.injectors_of(pod) and (shown := self._shown_by(pod)):
                added = {name for name in shown.sidecars.names if not injectors.injector_of(name)}
            # A gateway's proxy is its only container, and is sized for that work.
            if added and any(each.name not in added for each in pod.spec.containers):
                yield Injection(Sidecars.of(pod.spec, added), pod.key)


def additions_to(pod: Pod, siblings: list[Pod], initial: InitialState) -> Additions | None:
    """Less what the admission chain will add itself. None if the pod's own template is not known."""
    own = own_template(pod, initial)
    if own is None or not own.is_likely:
        return None
    found = Additions.between(own.template.spec, pod.spec)
    is_as_admitted = own.is_certain and resizing.has_first_size(pod, initial)
    found = found._replace(
        labels=_added_labels(pod, siblings, own.template.metadata),
        volumes=tuple(each for each in found.volumes if not each.persistent_volume_claim),
        resources=found.resources
        if is_as_admitted and not resizing.was_sized_by_a_vpa(pod)
        else {},
    )
    owner = pod.metadata.controller
    if owner and owner.kind == "DaemonSet":
        found = found._replace(tolerations=tuple(filter(_is_no_daemons, found.tolerations)))
    return _less_policies(found, pod, initial)


def likely_additions(pod: PodSpec, template: PodSpec) -> Additions:
    """For a pod whose own template is not known, and one that its workload has had since."""
    extended = (each for each in extended_tolerations(pod) if each in pod.tolerations)
    tolerations = tuple(dict.fromkeys((*_after_the_defaults(pod), *extended)))
    sidecars = Sidecars.of(pod, likely_injected(pod, template))
    return Additions(sidecars, tolerations=tuple(filter(_is_no_daemons, tolerations)))


def extended_tolerations(spec: PodSpec) -> list[Toleration]:
    """Those that the ExtendedResourceToleration plugin gives a pod."""
    sizes = (each.resources for each in (*spec.init_containers, *spec.containers))
    names = {name for each in sizes for name in (*each.requests, *each.limits)}
    return [
        Toleration(name, "Exists", effect="NoSchedule")
        for name in sorted(filter(is_extended, names))
    ]


def _after_the_defaults(spec: PodSpec) -> tuple[Toleration, ...]:
    """Admission appends its two default tolerations to those that were written, and then others."""
    keys = [each.key if each.toleration_seconds else None for each in spec.tolerations]
    for place in range(len(keys)):
        if keys[place : place + 2] == [_NOT_READY, _UNREACHABLE]:
            return spec.tolerations[place + 2 :]
    return ()


def _is_no_daemons(toleration: Toleration) -> bool:
    """Not one of those that the DaemonSet controller adds."""
    return not toleration.key.startswith("node.kubernetes.io/")


def _added_labels(pod: Pod, siblings: list[Pod], template: ObjectMeta) -> dict[str, str]:
    """A label that only some replicas have, such as a leader's, was set after admission."""
    alike = [each for each in siblings if container_names(each.spec) == container_names(pod.spec)]
    return {
        key: value
        for key, value in own_labels(pod.metadata.labels).items()
        if key not in template.labels
        and not key.startswith(_FROM_THE_NODE)
        and all(each.metadata.labels.get(key) == value for each in alike)
    }


def _less_policies(found: Additions, pod: Pod, initial: InitialState) -> Additions:
    """What a class or LimitRange in the input added is left to that object, which may change."""
    catalog = initial.catalog
    if runtime := catalog.get(RuntimeClass, pod.spec.runtime_class_name):
        rules = runtime.scheduling
        found = found._replace(
            tolerations=tuple(each for each in found.tolerations if each not in rules.tolerations),
            node_selector={
                k: v for k, v in found.node_selector.items() if k not in rules.node_selector
            },
            overhead={},
        )
    priority = catalog.get(PriorityClass, pod.spec.priority_class_name)
    if priority and priority.global_default:
        fields = {k: v for k, v in found.fields.items() if k != "priority_class_name"}
        found = found._replace(fields=fields)
    items = (
        item for each in catalog.within(LimitRange, pod.namespace) for item in each.spec.limits
    )
    for item in items:
        limited = {*item.default, *item.max}
        requested = {*limited, *item.default_request, *item.min}
        defaults = {
            name: Resources(
                {k: v for k, v in filled.requests.items() if k not in requested},
                {k: v for k, v in filled.limits.items() if k not in limited},
            )
            for name, filled in found.default_resources.items()
        }
        if item.type == "Container":
            kept = {name: each for name, each in defaults.items() if each != Resources()}
            found = found._replace(default_resources=kept)
    return found


def _workload_of(pod: Pod) -> str:
    """Revisions of one Deployment, and runs of one CronJob, count once."""
    owner = pod.metadata.controller
    assert owner
    return owner.name.rpartition("-")[0] if owner.kind in ("ReplicaSet", "Job") else owner.name


def _common_to(shown: list[Additions]) -> Additions:
    """Well-known sidecars are left out, as what asks for them is known."""
    first = shown[0]
    names = first.sidecars.names
    uncommon = {
        n
        for n in names
        if injectors.injector_of(n) or any(n not in s.sidecars.names for s in shown)
    }
    return Additions(
        first.sidecars.without(uncommon),
        tolerations=tuple(t for t in first.tolerations if all(t in s.tolerations for s in shown)),
        node_selector={
            key: value
            for key, value in first.node_selector.items()
            if all(each.node_selector.get(key) == value for each in shown)
        },
        fields={
            name: rewrite
            for name, rewrite in first.fields.items()
            if all(each.fields.get(name) == rewrite for each in shown)
        },
    )
