"""Dynamic resource allocation in depth: shared, allocated and templated claims; wider pools."""

from conformance.families.devices import (
    ATTRIBUTES,
    CAPACITY,
    DRIVER,
    Devices,
    add_class,
    device,
    slice_spec,
)
from conformance.families.draft import ZONES, Draft
from conformance.objects import ZONE, Object, label_in, name_of, namespace_of, node_selector

_NIC, _LICENCE = "nic.example.com", "licence.example.com"
_BUS = "resource.kubernetes.io/pcieRoot"
_LONG_AGO = "2025-03-01T00:00:00Z"


class Claims(Devices):
    """The feature that adds shared, allocated and templated device claims."""

    expressions = (
        f'{CAPACITY}.memory.isGreaterThan(quantity("20G"))',
        f'{CAPACITY}.memory.sub(quantity("8Gi")).isLessThan(quantity("40Gi"))',
        f"{CAPACITY}.memory.add(1).asInteger() > 20000000000",
        f"{CAPACITY}.memory.isInteger() && {CAPACITY}.memory.asApproximateFloat() < 5e10",
        f'{CAPACITY}.memory == quantity("16384Mi") || sign({CAPACITY}.memory) < 0',
        f"{ATTRIBUTES}.firmware.major() == 2 || {ATTRIBUTES}.firmware.minor() > 5",
        f'{ATTRIBUTES}.firmware.compareTo(semver("2.0.1-rc.1")) < 0',
        f'{ATTRIBUTES}.firmware.isLessThan(semver("1.10.0")) && isSemver("1.0.0")',
        f"has({ATTRIBUTES}.shared) && {ATTRIBUTES}.shared",
        f'!("shared" in {ATTRIBUTES})',
        f"{ATTRIBUTES}.?shared.orValue(true)",
        '!has(device.attributes["other.example.com"].model)',
        f'cel.bind(gpu, {ATTRIBUTES}, gpu.model in ["large", "huge"] || gpu.numa == 1)',
        f'{ATTRIBUTES}.model.upperAscii().endsWith("GE")',
        f'{ATTRIBUTES}.model.matches("^s.*l$") && {ATTRIBUTES}.model.size() == 5',
        f'{ATTRIBUTES}.model.replace("l", "x").substring(0, 2) == "xa"',
        f'device.driver.split(".")[0] == "gpu" && {ATTRIBUTES}.model.indexOf("a") == 2',
        f"[0, 2].exists(n, n == {ATTRIBUTES}.numa)",
    )

    def __init__(self, draft: Draft, is_main: bool) -> None:
        super().__init__(draft, is_main)
        self._shareable: list[Object] = []
        self._allocated: list[Object] = []
        self._free: list[tuple[str, str]] = []

    def cluster(self) -> None:
        super().cluster()
        draft = self.draft
        for each in draft.all("ResourceSlice"):
            self._enrich(each)
        draft.shuffle(self._free)
        # No node sees two pools of one driver, since upstream goes through pools in map order.
        add_class(draft, "nic", _NIC)
        for zone in draft.some(ZONES, 3):
            nics = [
                {"name": f"nic-{n}", "attributes": self._bus()} for n in range(draft.randint(1, 4))
            ]
            reach = {"nodeSelector": node_selector(label_in(ZONE, zone))}
            draft.add("ResourceSlice", zone, spec=slice_spec(zone, nics, driver=_NIC) | reach)
        add_class(draft, "licence", _LICENCE)
        seats: list[Object] = [{"name": f"seat-{n}"} for n in range(draft.randint(2, 6))]
        spec = slice_spec("seats", seats, driver=_LICENCE) | {"allNodes": True}
        draft.add("ResourceSlice", "seats", spec=spec)
        for namespace in draft.all("Namespace"):
            namespace["metadata"]["labels"]["resource.kubernetes.io/admin-access"] = "true"

    def pod(self, pod: Object) -> None:
        pod["metadata"]["namespace"] = "shop"  # Pods share claims only within a namespace.

    def running(self, pod: Object) -> None:
        if not self._free or pod["status"]["phase"] != "Running":
            return
        node, name = self._free.pop()
        claim = self._add_allocated(f"held-{name_of(pod)}", namespace_of(pod), node, name)
        if self.draft.chance(0.5):
            pod["spec"]["nodeName"], pod["metadata"]["uid"] = node, f"uid-{name_of(pod)}"
            pod["spec"]["resourceClaims"] = [{"name": "gpu", "resourceClaimName": name_of(claim)}]
            user = {"resource": "pods", "name": name_of(pod), "uid": pod["metadata"]["uid"]}
            claim["status"]["reservedFor"] = [user]

    def template(self, pod: Object) -> None:
        draft, name = self.draft, f"for-{name_of(pod)}"
        if draft.chance(0.45):
            if draft.chance(0.93):
                spec = {"spec": self.claim_spec()}
                draft.add("ResourceClaimTemplate", name, namespace_of(pod), spec=spec)
            pod["spec"]["resourceClaims"] = [{"name": "own", "resourceClaimTemplateName": name}]

    def replica(self, pod: Object) -> None:
        draft, names = self.draft, []
        entries = pod["spec"].setdefault("resourceClaims", [])
        # At most one allocated claim, since upstream picks the one to deallocate in map order.
        for claims in (self._allocated, self._shareable):
            if claims and draft.chance(0.35):
                names.append(name_of(draft.choice(claims)))
        if names:  # This may rule out the node that a claim is on.
            pod["spec"] |= draft.maybe(0.4, nodeSelector={"disk": draft.one("ssd", "hdd")})
        if draft.chance(0.15 if entries or names else 1):
            names.append(name_of(pod))
            if draft.chance(0.92):
                claim = draft.add(
                    "ResourceClaim", names[-1], namespace_of(pod), spec=self.claim_spec()
                )
                self._shareable.append(claim)
        entries += [{"name": f"c{n}", "resourceClaimName": name} for n, name in enumerate(names)]

    def claim_spec(self) -> Object:
        draft, spec = self.draft, super().claim_spec()
        requests, constraints = spec["devices"]["requests"], spec["devices"].get("constraints", [])
        for request in requests:
            if "exactly" in request and draft.chance(0.12):
                request["exactly"]["adminAccess"] = True
        other = draft.choices(["nic", "licence", "missing"], [6, 6, 1])[0]
        extra = {"name": "extra", "exactly": {"deviceClassName": other}}
        if constraints:
            constraints[0] |= draft.maybe(0.7, requests=draft.some(r["name"] for r in requests))
            if other == "nic":
                constraints.append({"matchAttribute": _BUS, "requests": ["r0", "extra"]})
                requests.append(extra)
        elif draft.chance(0.25):
            spec["devices"]["requests"] = [extra]
        elif draft.chance(0.3):
            requests.append(extra)
        return spec

    def _bus(self) -> Object:
        return {_BUS: {"string": self.draft.one("pci0", "pci1")}}

    def _enrich(self, resource_slice: Object) -> None:
        draft, spec, node = self.draft, resource_slice["spec"], name_of(resource_slice)
        for each in spec["devices"]:
            each["attributes"] |= self._bus() | draft.maybe(0.5, shared={"bool": draft.chance(0.7)})
            self._free.append((node, each["name"]))
        if draft.chance(0.3):
            spec["pool"]["generation"] = 2
            stale = slice_spec(node, [device(draft, f"old-{number}") for number in range(2)])
            draft.add("ResourceSlice", f"{node}-stale", spec=stale | {"nodeName": node})

    def _add_allocated(self, name: str, namespace: str, node: str, device_name: str) -> Object:
        request = {"name": "r0", "exactly": {"deviceClassName": "gpu"}}
        result = {"request": "r0", "driver": DRIVER, "pool": node, "device": device_name}
        allocation = {
            "devices": {"results": [result]},
            "nodeSelector": {
                "nodeSelectorTerms": [{"matchFields": [label_in("metadata.name", node)]}]
            },
        }
        spec, status = {"devices": {"requests": [request]}}, {"allocation": allocation}
        claim = self.draft.add("ResourceClaim", name, namespace, spec=spec, status=status)
        if len(self._allocated) % 3 != 1:  # The rest were allocated before an upgrade to 1.36.
            claim["status"]["allocation"]["allocationTimestamp"] = _LONG_AGO
        self._allocated.append(claim)
        return claim
