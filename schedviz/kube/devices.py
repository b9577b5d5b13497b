"""The kinds of dynamic resource allocation."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from schedviz.kube.meta import Count, Int64, Model, Object, Positive
from schedviz.kube.quantity import Quantity
from schedviz.kube.selectors import NodeSelector


class _DeviceObject(Object, frozen=True):
    groups: ClassVar[tuple[str, ...]] = ("resource.k8s.io",)


class Expression(Model, frozen=True):
    """A CEL expression."""

    expression: Annotated[str, Meta(max_length=10 * 1024)]


class DeviceSelector(Model, frozen=True):
    """A test that a device must pass."""

    cel: Expression


class DeviceClassSpec(Model, frozen=True):
    """The selectors that every device of a class matches."""

    selectors: tuple[DeviceSelector, ...] = ()


class DeviceClass(_DeviceObject, frozen=True):
    """A named sort of device that claims can ask for."""

    namespaced: ClassVar[bool] = False

    spec: DeviceClassSpec = DeviceClassSpec()


class Attribute(Model, frozen=True):
    """One attribute of a device. Exactly one field is set."""

    integer: Int64 | None = field(default=None, name="int")
    boolean: bool | None = field(default=None, name="bool")
    string: str | None = None
    version: str | None = None

    def __str__(self) -> str:
        values = (self.integer, self.boolean, self.string, self.version)
        return next((str(value) for value in values if value is not None), "")


class Capacity(Model, frozen=True):
    """How much of something a device has."""

    value: Quantity


class DeviceFacts(Model, frozen=True):
    """The attributes and capacities of a device, which selectors test."""

    attributes: dict[str, Attribute] = {}
    capacity: dict[str, Capacity] = {}


class Device(DeviceFacts, frozen=True):
    """One device that a driver publishes."""

    name: str = ""
    basic: DeviceFacts | None = None  # Where v1beta1 has the facts.

    @property
    def facts(self) -> DeviceFacts:
        return self.basic or DeviceFacts(self.attributes, self.capacity)


class Pool(Model, frozen=True):
    """The pool that a slice belongs to, and how many slices make it complete."""

    name: str = ""
    generation: Int64 = 0
    resource_slice_count: Count = 1


class SliceSpec(Model, frozen=True):
    """A slice's devices, and the nodes that can use them."""

    driver: str = ""
    pool: Pool = Pool()
    node_name: str = ""
    node_selector: NodeSelector | None = None
    all_nodes: bool = False
    devices: tuple[Device, ...] = ()


class ResourceSlice(_DeviceObject, frozen=True):
    """Some of the devices of one driver's pool."""

    namespaced: ClassVar[bool] = False

    spec: SliceSpec = SliceSpec()


class ExactDeviceRequest(Model, frozen=True):
    """A request for some or all matching devices of one class."""

    name: str = ""
    device_class_name: str = ""
    selectors: tuple[DeviceSelector, ...] = ()
    allocation_mode: Literal["ExactCount", "All"] = "ExactCount"
    count: Positive = 1
    admin_access: bool = False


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
    """An attribute on which the devices of some requests must agree."""

    match_attribute: str
    requests: tuple[str, ...] = ()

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


class AllocatedDevices(Model, frozen=True):
    """All the devices that were given to a claim."""

    results: tuple[AllocatedDevice, ...] = ()


class Allocation(Model, frozen=True):
    """A claim's devices, and the nodes from which they can be used."""

    devices: AllocatedDevices = AllocatedDevices()
    node_selector: NodeSelector | None = None


class Consumer(Model, frozen=True):
    """A pod for which a claim is reserved."""

    name: str = ""
    uid: str = ""


class ResourceClaimStatus(Model, frozen=True):
    """What a claim was given, and the pods that use it."""

    allocation: Allocation | None = None
    reserved_for: tuple[Consumer, ...] = ()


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
