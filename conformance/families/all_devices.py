"""Every feature of devices that one release has, all at once and with their gates on.

Before 1.36, upstream goes through pools and slices in map order. So there a node sees one slice of
each driver's devices, and each class takes one driver's.
"""

import uuid

from conformance.families.device_features import GATES, LATER_GATES
from conformance.families.devices import ATTRIBUTES, DRIVER, add_class, cel, slice_spec
from conformance.families.draft import GPU, ZONES, Draft, Feature
from conformance.objects import ZONE, Object, label_in, name_of, namespace_of, node_selector

_NIC = "nic.example.com"
_BUS = "resource.kubernetes.io/pcieRoot"
_FIRST_GATES = {"DynamicResourceAllocation": True, "DRAAdminAccess": True}
_ADDED_IN_1_33 = {
    "DRAPrioritizedList": True,
    "DRADeviceTaints": True,
    "DRAPartitionableDevices": True,
}
_GATES = {32: _FIRST_GATES, 33: _FIRST_GATES | _ADDED_IN_1_33, 34: GATES, 35: LATER_GATES}
_API_VERSIONS = {32: "v1beta1", 33: "v1beta2"}
# The devices of a card with three slots: how many each takes, and from which.
_PARTS = ((3, 0), (2, 0), (1, 0), (1, 1), (1, 2))
_EXPRESSIONS = tuple(f"{ATTRIBUTES}.{test}" for test in ("parts == 1", "parts >= 2", "card == 0"))


class AllDevices(Feature):
    """The feature that adds cards with partitions, shares and taints, and network devices beside."""

    def __init__(self, draft: Draft, is_main: bool, minor: int) -> None:
        super().__init__(draft, is_main)
        self._minor = minor
        self._published: list[tuple[Object, Object]] = []  # Each device, after its slice's spec.
        self._has_counters = minor >= 33 and draft.chance(0.7)
        self._has_shares = minor >= 34 and draft.chance(0.6)
        self._has_plugins = minor >= 34 and draft.chance(0.3)

    def node(self, node: Object) -> None:
        if self._has_plugins and self.draft.chance(0.4):
            for each in ("capacity", "allocatable"):
                node["status"][each][GPU] = "2"

    def cluster(self) -> None:
        draft = self.draft
        if self._minor in _GATES:
            draft.set_gates(**_GATES[self._minor])
        self._add_classes()
        for node in draft.nodes:
            for number in range(draft.one(1, 1, 2) if self._minor >= 36 else 1):
                self._add_cards(f"{node}-{number}", {"nodeName": node})
        for zone in draft.some(ZONES, 3):
            self._add_nics(zone)
        # One crashes the scheduler of 1.36.2.
        for number in range(draft.one(0, 1, 2) if 33 <= self._minor <= 35 else 0):
            draft.add("DeviceTaintRule", f"rule-{number}", spec=self._rule())
        for number, pair in enumerate(draft.sample(self._published, draft.randint(0, 4))):
            self._add_allocated(f"held-{number}", *pair)
        for namespace in draft.all("Namespace"):
            for domain in ("resource.kubernetes.io", "resource.k8s.io"):  # The second is 1.33's.
                namespace["metadata"]["labels"][f"{domain}/admin-access"] = "true"
        for each in draft.objects:
            self._convert(each)

    def template(self, pod: Object) -> None:
        if self._minor >= 34 and self.draft.chance(0.25):
            resources = pod["spec"]["containers"][0].setdefault("resources", {})
            resources.setdefault("limits", {})[GPU] = self.draft.one("1", "1", "2")

    def replica(self, pod: Object) -> None:
        draft = self.draft
        is_extended = GPU in pod["spec"]["containers"][0].get("resources", {}).get("limits", {})
        count = draft.one(0, 0, 1) if is_extended else draft.one(1, 1, 1, 2)
        for number in range(count):
            name = f"{name_of(pod)}-{number}"
            self._convert(draft.add("ResourceClaim", name, namespace_of(pod), spec=self._claim()))
            entry = {"name": f"c{number}", "resourceClaimName": name}
            pod["spec"].setdefault("resourceClaims", []).append(entry)

    def _add_classes(self) -> None:
        draft = self.draft
        add_class(draft, "gpu", DRIVER)
        if self._minor >= 34:
            draft.all("DeviceClass")[0]["spec"]["extendedResourceName"] = GPU
        add_class(draft, "nic", _NIC)
        draft.add("DeviceClass", "any", spec={})

    def _add_cards(self, pool: str, reach: Object) -> None:
        draft = self.draft
        cards = range(draft.one(1, 2, 2))
        devices = [self._part(card, parts, at) for card in cards for parts, at in _PARTS]
        devices = draft.sample(devices, max(3, len(devices) - draft.randint(0, 3)))
        sets = [{"name": f"card-{card}", "counters": _slots(range(3))} for card in cards]
        cut = draft.randint(1, len(devices) - 1) if self._minor >= 36 else 0
        bodies: list[Object] = [
            {"devices": each} for each in (devices[:cut], devices[cut:]) if each
        ]
        if self._has_counters and self._minor >= 35:
            bodies.append({"sharedCounters": sets})
        elif self._has_counters:
            bodies[0]["sharedCounters"] = sets
        if self._minor >= 35 and draft.chance(0.06):
            bodies.append({"devices": devices[:1]})  # Which makes the pool invalid.
        draft.shuffle(bodies)
        count = len(bodies) + draft.chance(0.05)  # One too many makes it incomplete.
        described = {"name": pool, "generation": 1, "resourceSliceCount": count}
        for number, body in enumerate(bodies):
            self._add_slice(
                f"{pool}-{number}", {"driver": DRIVER, "pool": described} | reach | body
            )

    def _add_nics(self, zone: str) -> None:
        draft = self.draft
        nics: list[Object] = [{"name": f"nic-{n}", "attributes": self._bus()} for n in range(3)]
        reach: Object = {"nodeSelector": node_selector(label_in(ZONE, zone))}
        if self._minor >= 34 and draft.chance(0.2):
            nics[0] |= {
                "bindsToNode": True,
                "bindingConditions": ["Attached"],
                "bindingFailureConditions": ["Failed"],
            }
        self._add_slice(zone, slice_spec(zone, nics, driver=_NIC) | reach)

    def _add_slice(self, name: str, spec: Object) -> None:
        self.draft.add("ResourceSlice", name, spec=spec)
        self._published += [(spec, each) for each in spec.get("devices", [])]

    def _part(self, card: int, parts: int, at: int) -> Object:
        draft = self.draft
        device: Object = {
            "name": f"card-{card}-{parts}-at-{at}",
            "attributes": {"card": {"int": card}, "parts": {"int": parts}} | self._bus(),
            "capacity": {"memory": {"value": f"{10 * parts}Gi"}},
        }
        if self._has_counters:
            taken = {"counterSet": f"card-{card}", "counters": _slots(range(at, at + parts))}
            device["consumesCounters"] = [taken]
        if self._has_shares and draft.chance(0.5):
            device["allowMultipleAllocations"] = True
            policy = {"default": "4Gi", "validRange": {"min": "2Gi", "step": "2Gi"}}
            device["capacity"]["memory"] |= draft.maybe(0.6, requestPolicy=policy)
        return device | draft.maybe(0.12 * (self._minor >= 33), taints=[self._taint()])

    def _bus(self) -> Object:
        return {_BUS: {"string": self.draft.one("pci0", "pci1")}}

    def _taint(self) -> Object:
        effect = self.draft.one("NoSchedule", "NoExecute")
        return {"key": self.draft.one("ecc", "hot"), "effect": effect}

    def _rule(self) -> Object:
        draft = self.draft
        spec, device = draft.choice(self._published)
        selector = draft.maybe(0.5, driver=spec["driver"])
        selector |= draft.one({"pool": spec["pool"]["name"]}, {"device": device["name"]})
        if self._minor <= 34 and draft.chance(0.5):
            selector = draft.maybe(0.6, deviceClassName=draft.one("gpu", "gpu", "nic", "missing"))
            selector |= draft.maybe(0.8, selectors=cel(draft.choice(_EXPRESSIONS)))
        return {"taint": self._taint()} | draft.maybe(0.95, deviceSelector=selector)

    def _add_allocated(self, name: str, spec: Object, device: Object) -> None:
        result = {"request": "r0", "driver": spec["driver"], "pool": spec["pool"]["name"]}
        result["device"] = device["name"]
        if device.get("allowMultipleAllocations"):
            share = str(uuid.uuid5(uuid.NAMESPACE_URL, name))
            result |= {"shareID": share, "consumedCapacity": {"memory": "6Gi"}}
        asked = {"devices": {"requests": [{"name": "r0", "exactly": {"deviceClassName": "any"}}]}}
        status = {"allocation": {"devices": {"results": [result]}}}
        self.draft.add("ResourceClaim", name, "lab", spec=asked, status=status)

    def _claim(self) -> Object:
        draft = self.draft
        requests = [self._request(f"r{number}") for number in range(draft.one(1, 1, 2))]
        if draft.chance(0.55):
            return {"devices": {"requests": requests}}
        attributes = draft.some((f"{DRIVER}/card", _BUS))
        if attributes == [_BUS]:
            requests.append({"name": "net", "exactly": {"deviceClassName": "nic"}})
        constraints = [self._constraint(each, requests) for each in attributes]
        return {"devices": {"requests": requests, "constraints": constraints}}

    def _constraint(self, attribute: str, requests: list[Object]) -> Object:
        draft = self.draft
        kind = "distinctAttribute" if self._minor >= 34 and draft.chance(0.5) else "matchAttribute"
        names = [each["name"] for each in requests]
        names += [f"{each['name']}/s0" for each in requests if "firstAvailable" in each]
        return {kind: attribute} | draft.maybe(0.3, requests=draft.some(names))

    def _request(self, name: str) -> Object:
        draft = self.draft
        if self._minor >= 33 and draft.chance(0.3):
            options = [{"name": f"s{n}"} | self._wanted() for n in range(draft.randint(2, 3))]
            return {"name": name, "firstAvailable": options}
        return {"name": name, "exactly": self._wanted() | draft.maybe(0.1, adminAccess=True)}

    def _wanted(self) -> Object:
        draft = self.draft
        if self._minor >= 36 and draft.chance(0.1):
            return {"deviceClassName": "any", "count": draft.one(1, 2)}
        wanted: Object = {"deviceClassName": "gpu"}
        wanted |= draft.maybe(0.6, selectors=cel(draft.choice(_EXPRESSIONS)))
        if self._minor >= 33 and draft.chance(0.35):
            wanted["tolerations"] = [{"operator": "Exists"} | draft.maybe(0.6, key="ecc")]
        if self._has_shares and draft.chance(0.6):
            wanted["capacity"] = {"requests": {"memory": draft.one("3Gi", "5Gi", "12Gi")}}
        # A request for all devices that have counters crashes 1.35.4.
        may_be_all = not (self._has_counters and self._minor == 35)
        if may_be_all and draft.chance(0.08):
            return wanted | {"allocationMode": "All"}
        return wanted | {"count": draft.one(1, 1, 2)}

    def _convert(self, obj: Object) -> None:
        """Rewrite an object of resource.k8s.io/v1 in the newest version that the release serves."""
        version = _API_VERSIONS.get(self._minor)
        if not version or obj["apiVersion"] != "resource.k8s.io/v1":
            return
        obj["apiVersion"] = f"resource.k8s.io/{version}"
        spec = obj["spec"]
        if version == "v1beta1" and obj["kind"] == "ResourceSlice":
            spec["devices"] = [
                {"name": each.pop("name"), "basic": each} for each in spec["devices"]
            ]
        elif version == "v1beta1" and obj["kind"] == "ResourceClaim":
            for request in spec["devices"]["requests"]:
                request |= request.pop("exactly")


def _slots(numbers: range) -> Object:
    return {f"slot-{number}": {"value": "1"} for number in numbers}
