"""The kinds of dynamic resource allocation."""

from collections.abc import Iterable
from math import inf
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from schedviz.kube.meta import Count, Int64, Model, Object, Positive, Time
from schedviz.kube.quantity import Quantity
from schedviz.kube.selectors import NodeSelector

# Before a class's name, this makes the extended resource that every class answers to.
CLASS_RESOURCE_PREFIX = "deviceclass.resource.kubernetes.io/"
# Marks the claim that the scheduler makes for a pod's extended resources.
EXTENDED_CLAIM_ANNOTATION = "resource.kubernetes.io/extended-resource-claim"


class _DeviceObject(Object, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("resource.k8s.io",)


class Expression(Model, frozen=True):
    """A CEL expression."""

    expression: Annotated[str, Meta(max_length=10 * 1024)]


class DeviceSelector(Model, frozen=True):
    """A test that a device must pass."""

    cel: Expression


class DeviceClassSpec(Model, frozen=True):
    """The selectors that every device of a class matches, and the resource that they stand for."""

    selectors: tuple[DeviceSelector, ...] = ()
    extended_resource_name: str = ""


class DeviceClass(_DeviceObject, frozen=True):
    """A named sort of device that claims can ask for."""

    namespaced: ClassVar[bool] = False

    spec: DeviceClassSpec = DeviceClassSpec()


def classes_by_resource(classes: Iterable[DeviceClass]) -> dict[str, DeviceClass]:
    """The class behind each `extendedResourceName`. Of several, the newest wins, and then the first name."""

    def precedence(each: DeviceClass) -> tuple[float, str]:
        created = each.metadata.creation_timestamp
        return -(created.timestamp() if created else inf), each.name

    named = (each for each in classes if each.spec.extended_resource_name)
    winners_last = sorted(named, key=precedence, reverse=True)
    return {each.spec.extended_resource_name: each for each in winners_last}


class Attribute(Model, frozen=True):
    """One attribute of a device. Exactly one field is set."""

    integer: Int64 | None = field(default=None, name="int")
    boolean: bool | None = field(default=None, name="bool")
    string: str | None = None
    version: str | None = None
    ints: tuple[Int64, ...] = ()
    bools: tuple[bool, ...] = ()
    strings: tuple[str, ...] = ()
    versions: tuple[str, ...] = ()

    def __str__(self) -> str:
        values = (self.integer, self.boolean, self.string, self.version)
        lists = (*self.ints, *self.bools, *self.strings, *self.versions)
        return ", ".join(str(value) for value in (*values, *lists) if value is not None)


class ValidRange(Model, frozen=True):
    """The amounts of a capacity that one request may take, in steps from the least."""

    min: Quantity
    max: Quantity | None = None
    step: Quantity | None = None


class RequestPolicy(Model, frozen=True):
    """What a request takes of a shared capacity if it names no amount, and what it may name."""

    default: Quantity | None = None
    valid_values: tuple[Quantity, ...] = ()
    valid_range: ValidRange | None = None


class Capacity(Model, frozen=True):
    """How much of something a device has."""

    value: Quantity
    request_policy: RequestPolicy | None = None


class Counter(Model, frozen=True):
    """An amount of something that partitions of one piece of hardware share."""

    value: Quantity


class CounterSet(Model, frozen=True):
    """All the counters of one piece of hardware."""

    name: str
    counters: dict[str, Counter] = {}


class CounterConsumption(Model, frozen=True):
    """What a device takes from one counter set while it is allocated."""

    counter_set: str
    counters: dict[str, Counter] = {}


class DeviceTaint(Model, frozen=True):
    """A mark on a device that repels the requests that do not tolerate it."""

    key: str
    effect: str  # As upstream, one that is not known does nothing.
    value: str = ""

    def __str__(self) -> str:
        return f"{self.key}{'=' if self.value else ''}{self.value}:{self.effect}"


class DeviceToleration(Model, frozen=True):
    """A request's permission to use devices with matching taints."""

    key: str = ""
    operator: Literal["", "Equal", "Exists"] = "Equal"
    value: str = ""
    effect: str = ""
    toleration_seconds: Int64 | None = None

    def tolerates(self, taint: DeviceTaint) -> bool:
        is_about_it = self.effect in ("", taint.effect) and self.key in ("", taint.key)
        return is_about_it and (self.operator == "Exists" or self.value == taint.value)


class NodeResourceMapping(Model, frozen=True):
    """How much of a node's own cpu or memory a device stands for."""

    capacity_key: str = ""
    allocation_multiplier: Quantity | None = None


class DeviceFacts(Model, frozen=True):
    """What selectors can test of a device."""

    attributes: dict[str, Attribute] = {}
    capacity: dict[str, Capacity] = {}
    allow_multiple_allocations: bool = False


class BasicDevice(DeviceFacts, frozen=True):
    """All that is said of a device but its name."""

    taints: tuple[DeviceTaint, ...] = ()
    consumes_counters: tuple[CounterConsumption, ...] = ()
    # The nodes that can use it, if its slice leaves that to each device.
    node_name: str = ""
    node_selector: NodeSelector | None = None
    all_nodes: bool = False
    binds_to_node: bool = False
    binding_conditions: tuple[str, ...] = ()
    binding_failure_conditions: tuple[str, ...] = ()
    node_allocatable_resource_mappings: dict[str, NodeResourceMapping] = {}

    @property
    def details(self) -> "BasicDevice":
        return self

    @property
    def facts(self) -> DeviceFacts:
        details = self.details
        return DeviceFacts(details.attributes, details.capacity, details.allow_multiple_allocations)


class Device(BasicDevice, frozen=True):
    """One device that a driver publishes. v1beta1 has its fields under `basic`."""

    name: str = ""
    basic: BasicDevice | None = None

    @property
    def details(self) -> BasicDevice:
        return self.basic or self


class Pool(Model, frozen=True):
    """The pool that a slice belongs to, and how many slices make it complete."""

    name: str = ""
    generation: Int64 = 0
    resource_slice_count: Count = 1


class SliceSpec(Model, frozen=True):
    """A slice's devices or counters, and the nodes that can use them."""

    driver: str = ""
    pool: Pool = Pool()
    node_name: str = ""
    node_selector: NodeSelector | None = None
    all_nodes: bool = False
    devices: tuple[Device, ...] = ()
    per_device_node_selection: bool = False
    shared_counters: tuple[CounterSet, ...] = ()


class ResourceSlice(_DeviceObject, frozen=True):
    """Some of the devices of one driver's pool."""

    namespaced: ClassVar[bool] = False

    spec: SliceSpec = SliceSpec()


class DeviceTaintSelector(Model, frozen=True):
    """The devices that a rule taints. What is left out matches all."""

    driver: str = ""
    pool: str = ""
    device: str = ""
    # Only 1.33 and 1.34 have these two.
    device_class_name: str = ""
    selectors: tuple[DeviceSelector, ...] = ()


class DeviceTaintRuleSpec(Model, frozen=True):
    """A taint, and the devices that get it."""

    taint: DeviceTaint
    device_selector: DeviceTaintSelector | None = None


class DeviceTaintRule(_DeviceObject, frozen=True):
    """An administrator's taint on devices, which counts as if their driver had published it."""

    namespaced: ClassVar[bool] = False

    spec: DeviceTaintRuleSpec | None = None


class CapacityRequirements(Model, frozen=True):
    """How much of each capacity a request needs of each of its devices."""

    requests: dict[str, Quantity] = {}


class ExactDeviceRequest(Model, frozen=True):
    """A request for some or all matching devices of one class."""

    name: str = ""
    device_class_name: str = ""
    selectors: tuple[DeviceSelector, ...] = ()
    allocation_mode: Literal["ExactCount", "All"] = "ExactCount"
    count: Positive = 1
    admin_access: bool = False
    tolerations: tuple[DeviceToleration, ...] = ()
    capacity: CapacityRequirements | None = None


class DeviceRequest(ExactDeviceRequest, frozen=True):
    """One request of a claim. v1beta1 has its fields directly, and later versions under `exactly`."""

    exactly: ExactDeviceRequest | None = None
    first_available: tuple[ExactDeviceRequest, ...] = ()

    @property
    def alternatives(self) -> list[tuple[str, ExactDeviceRequest]]:
        """Each way to meet the request, best first, under its full name."""
        named = [(f"{self.name}/{each.name}", each) for each in self.first_available]
        return named or [(self.name, self.exactly or self)]


class DeviceConstraint(Model, frozen=True):
    """An attribute on which the devices of some requests must all agree, or all differ."""

    match_attribute: str = ""
    requests: tuple[str, ...] = ()
    distinct_attribute: str = ""

    @property
    def attribute(self) -> str:
        return self.match_attribute or self.distinct_attribute

    def covers(self, request: str) -> bool:
        return not self.requests or bool({request, request.partition("/")[0]} & {*self.requests})


class DeviceClaim(Model, frozen=True):
    """A claim's requests, and the constraints between them."""

    requests: Annotated[tuple[DeviceRequest, ...], Meta(max_length=32)] = ()
    constraints: Annotated[tuple[DeviceConstraint, ...], Meta(max_length=32)] = ()


class ResourceClaimSpec(Model, frozen=True):
    """What a ResourceClaim asks for."""

    devices: DeviceClaim = DeviceClaim()


class AllocatedDevice(Model, frozen=True):
    """One device that was given to one request."""

    request: str = ""
    driver: str = ""
    pool: str = ""
    device: str = ""
    admin_access: bool = False
    tolerations: tuple[DeviceToleration, ...] = ()
    # Set if others can be given the same device.
    share_id: str = field(default="", name="shareID")
    consumed_capacity: dict[str, Quantity] = {}
    binding_conditions: tuple[str, ...] = ()
    binding_failure_conditions: tuple[str, ...] = ()


class AllocatedDevices(Model, frozen=True):
    """All the devices that were given to a claim."""

    results: tuple[AllocatedDevice, ...] = ()


class Allocation(Model, frozen=True):
    """A claim's devices, and the nodes from which they can be used."""

    devices: AllocatedDevices = AllocatedDevices()
    node_selector: NodeSelector | None = None
    allocation_timestamp: Time | None = None  # Written only where binding conditions are on.


class Consumer(Model, frozen=True):
    """A pod for which a claim is reserved."""

    name: str = ""
    uid: str = ""


class DeviceCondition(Model, frozen=True):
    """One thing that a driver reports of an allocated device."""

    type: str = ""
    status: str = ""


class AllocatedDeviceStatus(Model, frozen=True):
    """What a driver reports of one allocated device."""

    driver: str = ""
    pool: str = ""
    device: str = ""
    conditions: tuple[DeviceCondition, ...] = ()


class ResourceClaimStatus(Model, frozen=True):
    """What a claim was given, and the pods that use it."""

    allocation: Allocation | None = None
    reserved_for: tuple[Consumer, ...] = ()
    devices: tuple[AllocatedDeviceStatus, ...] = ()


class ResourceClaim(_DeviceObject, frozen=True):
    """A request for devices, which pods refer to."""

    spec: ResourceClaimSpec = ResourceClaimSpec()
    status: ResourceClaimStatus = ResourceClaimStatus()


class ClaimTemplateSpec(Model, frozen=True):
    """The claim that a ResourceClaimTemplate makes."""

    spec: ResourceClaimSpec = ResourceClaimSpec()


class ResourceClaimTemplate(_DeviceObject, frozen=True):
    """A template from which each pod gets a ResourceClaim of its own."""

    spec: ClaimTemplateSpec = ClaimTemplateSpec()
