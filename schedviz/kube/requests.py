"""What a pod asks of a node, added up from its containers.

The sums are the same in every release. What a release reads of a pod to make them is not, so
`counted_spec` and `counted_resize` come first.
"""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from schedviz.kube.conditions import Condition
from schedviz.kube.meta import ResourceList
from schedviz.kube.pods import Container, Pod, PodSpec, PodStatus, Resources
from schedviz.kube.quantity import amount_of
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule

Amounts = dict[str, int]
_Millis = dict[str, int]

STANDARD_RESOURCES = ("cpu", "memory", "ephemeral-storage")

_NO_RESIZE = PodStatus()
_RESIZE_PENDING = "PodResizePending"

# What scoring assumes for a container that requests nothing: 100m and 200Mi.
_ASSUMED: _Millis = {"cpu": 100, "memory": 200 * 2**20 * 1000}


def is_extended(resource: str) -> bool:
    native = "/" not in resource or "kubernetes.io/" in resource
    return not native and not resource.startswith("requests.")


def is_scalar(resource: str) -> bool:
    """Counted by the scheduler, though not one of the standard resources."""
    return (
        is_extended(resource)
        or "kubernetes.io/" in resource
        or resource.startswith(("hugepages-", "attachable-volumes-"))
    )


def is_pod_level(resource: str) -> bool:
    return resource in ("cpu", "memory") or resource.startswith("hugepages-")


def counted_spec(spec: PodSpec, release: Release) -> PodSpec:
    """Without the pod's own resources, if that release does not count them."""
    if spec.resources is None or release.has(Rule.POD_LEVEL_RESOURCES):
        return spec
    return replace(spec, resources=None)


def counted_resize(status: PodStatus, release: Release) -> PodStatus:
    """The part of a status that changes how much room a pod holds in that release."""
    counts_pod = status.resources and release.has(
        Rule.IN_PLACE_POD_LEVEL_RESOURCES_VERTICAL_SCALING
    )
    has_sizes = counts_pod or status.container_statuses or status.init_container_statuses
    if not has_sizes or not release.has(Rule.IN_PLACE_POD_VERTICAL_SCALING):
        return _NO_RESIZE
    if release.has(Rule.RESIZE_COUNTS_SIDECARS_AND_ALLOCATIONS):
        return PodStatus(
            conditions=tuple(each for each in status.conditions if each.type == _RESIZE_PENDING),
            container_statuses=status.container_statuses,
            init_container_statuses=status.init_container_statuses,
            resources=status.resources if counts_pod else None,
            allocated_resources=status.allocated_resources if counts_pod else {},
        )
    return PodStatus(
        conditions=(Condition(_RESIZE_PENDING, "True", status.resize),) if status.resize else (),
        container_statuses=tuple(
            replace(each, allocated_resources={}) for each in status.container_statuses
        ),
    )


def held_by(pod: Pod, release: Release) -> Amounts:
    """The room that a pod holds on its node in that release."""
    return requests_of(counted_spec(pod.spec, release), counted_resize(pod.status, release))


def requests_of(spec: PodSpec, status: PodStatus | None = None) -> Amounts:
    """The pod's request. With a status, a resize in progress holds the larger of its sizes."""
    return _finish(spec, container_total(spec, _sizer(status)) | _pod_level(spec, status))


def running_requests(spec: PodSpec, status: PodStatus) -> Amounts:
    """What the kubelet has given the pod, whatever a resize has since asked for."""
    total = container_total(spec, _sizer(status, only_given=True))
    return _finish(spec, total | _pod_level(spec, status, only_given=True))


def assumed_incoming(spec: PodSpec, release: Release) -> Amounts:
    """What NodeResourcesFit scores for the incoming pod."""
    total = container_total(spec, lambda container: _ASSUMED | _asked(container))
    if not release.has(Rule.FIT_SCORE_OVERLOOKS_POD_LEVEL_REQUESTS):
        total |= _pod_level(spec)
    return _finish(spec, total)


def assumed_placed(spec: PodSpec, status: PodStatus) -> Amounts:
    """What a placed pod adds to its node's total in NodeResourcesFit's score."""
    size = _sizer(status)
    pod_level = _pod_level(spec, status)
    assumed = _ASSUMED
    if pod_level:
        stated = requests_of(spec, status)
        assumed = {name: milli for name, milli in _ASSUMED.items() if name not in stated}
    return _finish(spec, container_total(spec, lambda c: assumed | size(c)) | pod_level)


def millis(resources: ResourceList) -> _Millis:
    return {name: quantity.milli for name, quantity in resources.items()}


def container_total(spec: PodSpec, size: Callable[[Container], _Millis]) -> _Millis:
    """The most that runs at one time: all long-lived containers, or one init container."""
    sidecars: _Millis = {}
    peak: _Millis = {}
    for container in spec.init_containers:
        running = _add(sidecars, size(container))
        peak = _larger(peak, running)
        if container.is_sidecar:
            sidecars = running
    steady = sidecars
    for container in spec.containers:
        steady = _add(steady, size(container))
    return _larger(steady, peak)


def _asked(container: Container) -> _Millis:
    return millis(container.resources.requests)


def _sizer(status: PodStatus | None, only_given: bool = False) -> Callable[[Container], _Millis]:
    if status is None:
        return _asked
    # A plain init container has ended, so its status is not consulted.
    main = {each.name: each for each in status.container_statuses}
    init = {each.name: each for each in status.init_container_statuses}
    only_given = only_given or _is_refused(status)

    def size(container: Container) -> _Millis:
        actual = main.get(container.name) or (container.is_sidecar and init.get(container.name))
        if not actual or actual.resources is None:
            return _asked(container)
        held = _given(actual.resources, actual.allocated_resources)
        return held if only_given else _larger(held, _asked(container))

    return size


def _pod_level(spec: PodSpec, status: PodStatus | None = None, only_given: bool = False) -> _Millis:
    if not spec.resources:
        return {}
    stated = size = millis(spec.resources.requests)
    if status and status.resources:
        held = _given(status.resources, status.allocated_resources)
        size = held if only_given or _is_refused(status) else _larger(held, stated)
    return {name: size.get(name, 0) for name in stated if is_pod_level(name)}


def _given(actual: Resources, allocated: ResourceList) -> _Millis:
    return _larger(millis(actual.requests), millis(allocated))


def _is_refused(status: PodStatus) -> bool:
    resize = status.condition(_RESIZE_PENDING)
    return resize is not None and resize.reason == "Infeasible"


def _finish(spec: PodSpec, total: _Millis) -> Amounts:
    return {
        name: amount_of(name, milli)
        for name, milli in _add(total, millis(spec.overhead)).items()
        if name in STANDARD_RESOURCES or is_scalar(name)
    }


def _add(left: Mapping[str, int], right: Mapping[str, int]) -> _Millis:
    total = dict(left)
    for name, milli in right.items():
        total[name] = total.get(name, 0) + milli
    return total


def _larger(left: Mapping[str, int], right: Mapping[str, int]) -> _Millis:
    larger = dict(left)
    for name, milli in right.items():
        larger[name] = max(larger.get(name, 0), milli)
    return larger
