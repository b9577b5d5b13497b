"""What 1.35 and 1.36 add to devices: ranks, taints, partitions, shares and extended resources.

No node sees two slices of devices, since before 1.36 upstream goes through them in map order.
"""

from conformance.families.devices import ATTRIBUTES, DRIVER, Devices, add_class, cel, slice_spec
from conformance.families.draft import GPU, ZONES, Draft
from conformance.families.family import init_containers
from conformance.objects import ZONE, Object, label_in, node_selector

# The same for all that need any, so that they can share a control plane.
GATES = {
    "DRAConsumableCapacity": True,
    "DRADeviceBindingConditions": True,
    "DRADeviceTaints": True,
    "DRAExtendedResource": True,
    "DRAPartitionableDevices": True,
}
# Also leaves out the releases before 1.35, in which counters and devices were in one slice.
LATER_GATES = GATES | {"DRADeviceTaintRules": True}


class Ranks(Devices):
    """The feature whose requests have many alternatives, which 1.35 scores."""

    def _request(self, is_constrained: bool) -> Object:
        count = self.draft.randint(2, 4)
        options = [{"name": f"s{number}"} | self.wanted(is_constrained) for number in range(count)]
        for each in options[:-1]:
            each["selectors"] = cel(
                " && ".join(f"({e})" for e in self.draft.some(self.expressions))
            )
        return {"firstAvailable": options}


class DeviceTaints(Devices):
    """The feature that taints devices, and lets some requests tolerate that.

    It has no DeviceTaintRule, since one crashes the scheduler of 1.36.2.
    """

    def cluster(self) -> None:
        super().cluster()
        draft = self.draft
        draft.set_gates(**LATER_GATES)
        for each in draft.all("ResourceSlice"):
            for device in each["spec"]["devices"]:
                device |= draft.maybe(
                    0.45, taints=[self._taint() for _ in range(draft.one(1, 1, 2))]
                )

    def wanted(self, is_constrained: bool) -> Object:
        tolerations = [self._toleration() for _ in range(self.draft.one(0, 0, 1, 2))]
        return super().wanted(is_constrained) | {"tolerations": tolerations}

    def _taint(self) -> Object:
        draft = self.draft
        effect = draft.one("NoSchedule", "NoSchedule", "NoExecute", "None")
        return {"key": draft.one("ecc", "hot"), "effect": effect} | draft.maybe(0.5, value="high")

    def _toleration(self) -> Object:
        draft = self.draft
        toleration = draft.one(
            {"operator": "Exists"},
            {"operator": "Exists", "key": "ecc"},
            {"key": "hot"},
            {"key": draft.one("ecc", "hot"), "value": "high"},
        )
        return toleration | draft.maybe(0.4, effect=draft.one("NoSchedule", "NoExecute"))


class Partitions(Devices):
    """The feature whose devices are overlapping parts of cards, on one node or on several."""

    expressions = tuple(f"{ATTRIBUTES}.parts {test}" for test in ("== 1", "== 2", ">= 2", "== 4"))

    def cluster(self) -> None:
        draft = self.draft
        draft.set_gates(**LATER_GATES)
        add_class(draft, "gpu", DRIVER)
        if draft.chance(0.3):
            self._add_pool("rack", {"perDeviceNodeSelection": True}, cards=3)
        else:
            for node in draft.nodes:
                self._add_pool(node, {"nodeName": node}, cards=draft.one(1, 1, 2))

    def wanted(self, is_constrained: bool) -> Object:
        # A request for all devices that have counters crashes 1.35.4.
        wanted = {"deviceClassName": "gpu", "count": self.draft.one(1, 1, 1, 2, 3)}
        return wanted | self.draft.maybe(0.8, selectors=cel(self.draft.choice(self.expressions)))

    def _add_pool(self, pool: str, reach: Object, cards: int) -> None:
        draft = self.draft
        spans = [range(4), range(2), range(2, 4), *(range(n, n + 1) for n in range(4))]
        devices = [self._part(card, span) for card in range(cards) for span in spans]
        devices = draft.sample(devices, len(devices) - draft.randint(0, 2))
        if "nodeName" not in reach:
            devices = [each | self._own_reach() for each in devices]
        sets = [
            {"name": f"card-{card}", "counters": _counters(range(4), draft.one(30, 40, 40))}
            for card in range(cards)
        ]
        spec = slice_spec(pool, devices) | reach
        spec["pool"]["resourceSliceCount"] = 3 if draft.chance(0.08) else 2
        draft.add("ResourceSlice", pool, spec=spec)
        del spec["devices"]
        if draft.chance(0.04):
            sets[0]["name"] = "misnamed"  # Which makes the pool invalid.
        draft.add("ResourceSlice", f"{pool}-counters", spec=spec | {"sharedCounters": sets})

    def _part(self, card: int, span: range) -> Object:
        consumed = {"counterSet": f"card-{card}", "counters": _counters(span, 10 * len(span))}
        return {
            "name": f"card-{card}-{len(span)}-at-{span.start}",
            "attributes": {"numa": {"int": card}, "parts": {"int": len(span)}},
            "consumesCounters": [consumed],
        } | self.draft.maybe(0.08, taints=[{"key": "ecc", "effect": "NoSchedule"}])

    def _own_reach(self) -> Object:
        draft = self.draft
        in_zone = {"nodeSelector": node_selector(label_in(ZONE, draft.choice(ZONES)))}
        on_node = {"nodeName": draft.choice(draft.nodes)}
        return draft.one(on_node, on_node, in_zone, in_zone, {"allNodes": True})


class Shares(Devices):
    """The feature whose devices are shared by capacity, under request policies."""

    def cluster(self) -> None:
        draft = self.draft
        draft.set_gates(**GATES)
        add_class(draft, "gpu", DRIVER)
        for node in draft.nodes:
            devices = [self._device(f"gpu-{number}") for number in range(draft.one(2, 2, 3))]
            draft.add("ResourceSlice", node, spec=slice_spec(node, devices) | {"nodeName": node})

    def claim_spec(self) -> Object:
        spec = super().claim_spec()
        for constraint in spec["devices"].get("constraints", []):
            if self.draft.chance(0.7):
                constraint["distinctAttribute"] = constraint.pop("matchAttribute")
        return spec

    def wanted(self, is_constrained: bool) -> Object:
        draft = self.draft
        requests = draft.maybe(0.85, memory=draft.one("1Gi", "5Gi", "9G", "12Gi", "20Gi", "30Gi"))
        requests |= draft.maybe(0.3, cores=draft.one("500m", "1", "3"))
        wanted = {"deviceClassName": "gpu"} | (
            {"capacity": {"requests": requests}} if requests else {}
        )
        if not is_constrained and draft.chance(0.1):
            return wanted | {"allocationMode": "All"}
        return wanted | {"count": draft.one(1, 1, 2)}

    def _device(self, name: str) -> Object:
        draft = self.draft
        memory: Object = {"value": draft.one("16Gi", "24Gi", "40Gi")}
        capacity = {"memory": memory}
        device = {"name": name, "attributes": {"numa": {"int": draft.randint(0, 2)}}}
        if draft.chance(0.2):
            return device | {"capacity": capacity}
        bounds = {"min": "2Gi"} | draft.maybe(0.6, step="2Gi") | draft.maybe(0.5, max="16Gi")
        policies: list[Object] = [
            {"validRange": bounds},
            {"validValues": ["4Gi", "8Gi", "16Gi"]},
            {},
        ]
        valid = draft.one(*policies)
        memory |= draft.maybe(0.7, requestPolicy={"default": "4Gi"} | valid)
        capacity |= draft.maybe(0.6, cores={"value": "4", "requestPolicy": {"default": "1"}})
        return device | {"capacity": capacity, "allowMultipleAllocations": True}


class ExtendedResources(Devices):
    """The feature whose pods ask for a resource that some nodes have as devices, and some by plugin."""

    def __init__(self, draft: Draft, is_main: bool) -> None:
        super().__init__(draft, is_main)
        self._has_plugins = draft.chance(0.6)

    def node(self, node: Object) -> None:
        if self._has_plugins and self.draft.chance(0.45):
            amount = self.draft.one("0", "1", "4")
            for each in ("capacity", "allocatable"):
                node["status"][each][GPU] = amount

    def cluster(self) -> None:
        super().cluster()
        draft = self.draft
        draft.set_gates(**GATES)
        draft.all("DeviceClass")[0]["spec"]["extendedResourceName"] = GPU
        draft.add("DeviceClass", "large", spec={"selectors": cel(self.expressions[0])})
        if draft.chance(0.7):
            resources = [{"name": "cpu", "weight": 1}, {"name": GPU, "weight": draft.one(1, 5)}]
            strategy = {
                "type": draft.one("MostAllocated", "LeastAllocated"),
                "resources": resources,
            }
            config = {"name": "NodeResourcesFit", "args": {"scoringStrategy": strategy}}
            draft.configure(profiles=[{"pluginConfig": [config]}])

    def template(self, pod: Object) -> None:
        draft, spec = self.draft, pod["spec"]
        spec |= draft.maybe(0.4, initContainers=init_containers(draft))
        for each in (*spec.get("initContainers", []), *spec["containers"]):
            if draft.chance(0.6):
                name = draft.one(GPU, GPU, GPU, "deviceclass.resource.kubernetes.io/large")
                limits = each.setdefault("resources", {}).setdefault("limits", {})
                limits[name] = draft.one("1", "1", "2")

    def replica(self, pod: Object) -> None:
        # Upstream cannot bind a pod that has both a claim of its own and a device plugin's resource.
        if not self._has_plugins and self.draft.chance(0.3):
            super().replica(pod)


def _counters(span: range, gibibytes: int) -> Object:
    slots = {f"slot-{number}": {"value": "1"} for number in span}
    return slots | {"memory": {"value": f"{gibibytes}Gi"}}
