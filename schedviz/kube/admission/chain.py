"""The admission chain, by which every authored object enters a cluster."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from schedviz.kube.admission.classes import default_storage_class, priority, runtime_class
from schedviz.kube.admission.limit_ranger import limit_ranger
from schedviz.kube.admission.policies import AdmissionRequest, Policies
from schedviz.kube.apiserver import defaults
from schedviz.kube.apiserver.gated_fields import as_stored
from schedviz.kube.apiserver.validation import check_affinity_values, check_pod_spec, containers_of
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import Object, fingerprint
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.releases.release import DEFAULT_RELEASE, Release
from schedviz.kube.requests import counted_spec, is_extended
from schedviz.kube.storage import PersistentVolumeClaim

T = TypeVar("T", bound=Object)


def _gated_fields(spec: PodSpec, request: AdmissionRequest) -> PodSpec:
    stored = as_stored(Pod(spec=spec), request.release).spec
    return counted_spec(stored, request.release)  # Even an empty `resources` decides the QoS class.


def _defaults(spec: PodSpec, request: AdmissionRequest) -> PodSpec:
    check_pod_spec(spec)
    check_affinity_values(spec, request.release)
    return defaults.with_host_ports(defaults.with_requests_from_limits(spec))


def _extended_resources(spec: PodSpec, request: AdmissionRequest) -> PodSpec:
    unlimited = {
        name
        for _, container in containers_of(spec)
        for name, amount in container.resources.requests.items()
        if is_extended(name) and container.resources.limits.get(name) != amount
    }
    request.assumptions.extend(
        f"the {name} request is taken as written, though the API server wants an equal limit"
        for name in sorted(unlimited)
    )
    return spec


def _default_toleration_seconds(spec: PodSpec, request: AdmissionRequest) -> PodSpec:
    return defaults.with_default_tolerations(spec)


def _match_label_keys(spec: PodSpec, request: AdmissionRequest) -> PodSpec:
    return defaults.with_label_keys_merged(spec, request.labels)


def _gates_forbid_a_node(pod: Pod, policies: Policies) -> None:
    if pod.spec.node_name and pod.spec.scheduling_gates:
        raise FieldError("spec.nodeName", "a pod with schedulingGates cannot have a node")


# Each gives the spec with what it adds, or raises FieldError. Replicas share one pass through these.
MUTATING: tuple[Callable[[PodSpec, AdmissionRequest], PodSpec], ...] = (
    _gated_fields,
    _defaults,
    limit_ranger,
    _extended_resources,
    priority,
    _default_toleration_seconds,
    runtime_class,
    _match_label_keys,
)
# Each judges every new pod, copies included, and may raise FieldError.
VALIDATING: tuple[Callable[[Pod, Policies], None], ...] = (_gates_forbid_a_node,)


class Admitted(NamedTuple, Generic[T]):
    """An object as it would be stored, and what had to be assumed to admit it."""

    object: T
    assumptions: tuple[str, ...] = ()


class Admission:
    """The admission chain of one cluster. It must be told of each object that is stored or deleted."""

    def __init__(self, objects: Iterable[Object] = (), release: Release = DEFAULT_RELEASE) -> None:
        self._release = release
        self._policies = Policies(objects)
        self._mutated: dict[bytes, tuple[PodSpec, tuple[str, ...]]] = {}

    def copy(self) -> "Admission":
        copied = Admission(release=self._release)
        copied._policies = self._policies.copy()
        return copied

    def learn(self, found: Object) -> None:
        if self._policies.learn(found):
            self._mutated.clear()

    def forget(self, found: Object) -> None:
        if self._policies.forget(found):
            self._mutated.clear()

    def admit(self, found: T, is_copy: bool = False) -> Admitted[T]:
        """Raises FieldError. An observed object has been through admission, and is left as it is.

        A copy of an admitted pod already has all that plugins and webhooks add, so it is only judged.
        """
        admitted: Admitted[Any] = Admitted(found)
        if isinstance(found, Pod) and not found.observed:
            if is_copy:  # Its model may be older than this check.
                check_affinity_values(found.spec, self._release)
            else:
                admitted = self._mutate(found)
            for plugin in VALIDATING:
                plugin(admitted.object, self._policies)
        elif isinstance(found, PersistentVolumeClaim) and not found.observed:
            claim = as_stored(found, self._release)
            admitted = Admitted(default_storage_class(claim, self._policies))
        else:
            admitted = Admitted(as_stored(found, self._release))
        return admitted

    def _mutate(self, pod: Pod) -> Admitted[Pod]:
        spec = replace(pod.spec, node_name="")
        replicas = fingerprint((pod.namespace, pod.metadata.labels, spec))
        if replicas not in self._mutated:
            labels = pod.metadata.labels
            request = AdmissionRequest(pod.namespace, labels, self._policies, self._release, [])
            for plugin in MUTATING:
                spec = plugin(spec, request)
            self._mutated[replicas] = spec, tuple(request.assumptions)
        spec, assumptions = self._mutated[replicas]
        if pod.spec.node_name:  # Others share one spec, which tells at once that they are replicas.
            spec = replace(spec, node_name=pod.spec.node_name)
        return Admitted(replace(pod, spec=spec), assumptions)
