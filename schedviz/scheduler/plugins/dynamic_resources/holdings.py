"""What allocated claims hold: whole devices, shares of their capacity, and counters."""

from collections.abc import Hashable, Iterator

from schedviz.kube.devices import AllocatedDevice, AllocatedDeviceStatus, ResourceClaim
from schedviz.kube.meta import fingerprint
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.plugins.dynamic_resources.pools import Counters, takes_of
from schedviz.scheduler.plugins.dynamic_resources.published import DeviceId, PublishedDevice
from schedviz.scheduler.plugins.dynamic_resources.search import CounterName
from schedviz.scheduler.state.snapshot import Snapshot


class Holdings:
    """A view of a snapshot's claims, which is good until one of them changes."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._release = snapshot.release
        # The claims that have each device, by key.
        self.holders = snapshot.catalog.grouped(ResourceClaim, _allocated_devices)

    def is_taken(self, id: DeviceId) -> bool:
        """Whether some claim has it to itself."""
        if id not in self.holders or not self._release.has(Rule.DRA_CONSUMABLE_CAPACITY):
            return id in self.holders
        return not all(result.share_id for result in self._results(id))

    def digest(self, ids: frozenset[DeviceId]) -> Hashable:
        """Equal for equal holdings of these devices."""
        held = (id for id in ids if id in self.holders)
        return tuple((id, fingerprint(list(self._results(id)))) for id in held)

    def capacity_left(self, device: PublishedDevice) -> dict[str, int]:
        left = {name: each.value.milli for name, each in device.details.capacity.items()}
        for result in self._results(device.id):
            for name in result.consumed_capacity.keys() & left.keys():
                left[name] -= result.consumed_capacity[name].milli
        return left

    def counters_left(self, counters: Counters) -> dict[CounterName, int]:
        left = counters.totals.copy()
        for device in self.drawing_on(counters):
            for name, amount in takes_of(device):
                if name in left:
                    left[name] -= amount
        return left

    def drawing_on(self, counters: Counters) -> list[PublishedDevice]:
        if self._release.has(Rule.SHARED_DEVICES_HOLD_COUNTERS):
            return [device for device in counters.devices if device.id in self.holders]
        return [device for device in counters.devices if self.is_taken(device.id)]

    def _results(self, id: DeviceId) -> Iterator[AllocatedDevice]:
        for claim in self.holders.get(id, {}).values():
            yield from (each for each in _ordinary_results(claim) if id_of(each) == id)


def id_of(result: AllocatedDevice | AllocatedDeviceStatus) -> DeviceId:
    return DeviceId(result.driver, result.pool, result.device)


def results_of(claim: ResourceClaim) -> tuple[AllocatedDevice, ...]:
    return claim.status.allocation.devices.results if claim.status.allocation else ()


def _ordinary_results(claim: ResourceClaim) -> list[AllocatedDevice]:
    """Admin access does not take a device from others."""
    return [each for each in results_of(claim) if not each.admin_access]


def _allocated_devices(claim: ResourceClaim) -> list[DeviceId]:
    return [id_of(each) for each in _ordinary_results(claim)]
