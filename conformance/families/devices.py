"""Dynamic resource allocation: a pool on each node, and a claim for each pod."""

from conformance.families.draft import Draft, Feature
from conformance.objects import Object, name_of, namespace_of

DRIVER = "gpu.example.com"
ATTRIBUTES, CAPACITY = f'device.attributes["{DRIVER}"]', f'device.capacity["{DRIVER}"]'


def cel(expression: str) -> list[Object]:
    return [{"cel": {"expression": expression}}]


def device(draft: Draft, name: str) -> Object:
    attributes = {
        "model": {"string": draft.one("small", "large")},
        "numa": {"int": draft.randint(0, 1)},
        "firmware": {"version": draft.one("1.2.0", "2.0.1")},
    }
    capacity = {"memory": {"value": draft.one("16Gi", "40Gi", "80Gi")}}
    return {"name": name, "attributes": attributes, "capacity": capacity}


def slice_spec(
    pool: str, devices: list[Object], generation: int = 1, driver: str = DRIVER
) -> Object:
    described = {"name": pool, "generation": generation, "resourceSliceCount": 1}
    return {"driver": driver, "pool": described, "devices": devices}


def add_class(draft: Draft, name: str, driver: str) -> None:
    draft.add("DeviceClass", name, spec={"selectors": cel(f'device.driver == "{driver}"')})


class Devices(Feature):
    """The feature that adds a pool of devices to nodes, and a claim to pods."""

    expressions: tuple[str, ...] = (
        f'{ATTRIBUTES}.model == "large"',
        f'{CAPACITY}.memory.compareTo(quantity("40Gi")) >= 0',
        f'{ATTRIBUTES}.firmware.isGreaterThan(semver("1.5.0"))',
        f'{ATTRIBUTES}.numa in [0] || {ATTRIBUTES}.model.startsWith("sm")',
    )

    def cluster(self) -> None:
        draft = self.draft
        add_class(draft, "gpu", DRIVER)
        # One pool for each node and driver, since upstream goes through pools in map order.
        for node in draft.nodes:
            if devices := [device(draft, f"gpu-{n}") for n in range(draft.one(0, 1, 2, 4, 4))]:
                draft.add(
                    "ResourceSlice", node, spec=slice_spec(node, devices) | {"nodeName": node}
                )

    def replica(self, pod: Object) -> None:
        self.draft.add("ResourceClaim", name_of(pod), namespace_of(pod), spec=self.claim_spec())
        pod["spec"]["resourceClaims"] = [{"name": "gpu", "resourceClaimName": name_of(pod)}]

    def claim_spec(self) -> Object:
        draft = self.draft
        is_constrained = draft.chance(0.3)
        requests = [
            {"name": f"r{number}"} | self._request(is_constrained)
            for number in range(draft.one(1, 1, 1, 2))
        ]
        constraints = {"constraints": [{"matchAttribute": f"{DRIVER}/numa"}]}
        return {"devices": {"requests": requests} | (constraints if is_constrained else {})}

    def _request(self, is_constrained: bool) -> Object:
        if self.draft.chance(0.8):
            return {"exactly": self.wanted(is_constrained)}
        options = [{"name": f"s{number}"} | self.wanted(is_constrained) for number in range(2)]
        return {"firstAvailable": options}

    def wanted(self, is_constrained: bool) -> Object:
        draft = self.draft
        wanted = {"deviceClassName": "gpu"}
        wanted |= draft.maybe(0.6, selectors=cel(draft.choice(self.expressions)))
        if draft.chance(0.2):
            return wanted | {"allocationMode": "ExactCount", "count": 2}
        # With All, a constraint that fails is an error upstream, not a verdict.
        return wanted | draft.maybe(0 if is_constrained else 0.25, allocationMode="All")


class FailingSelectors(Devices):
    """The feature whose device selectors compile, but fail on some devices or all."""

    expressions = (
        f'{ATTRIBUTES}.colour == "red"',
        f'{ATTRIBUTES}.model == "large" || {ATTRIBUTES}.colour == "red"',
        f"10 / {ATTRIBUTES}.numa > 1",
        f'{CAPACITY}.cores.isGreaterThan(quantity("1"))',
        f'{ATTRIBUTES}.model == "large"',
        f'has({ATTRIBUTES}.colour) && {ATTRIBUTES}.colour == "red"',
    )
