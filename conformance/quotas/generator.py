"""Makes a namespace's objects, quotas and candidates from a seed."""

import random
from typing import NamedTuple

from conformance.objects import HOSTNAME, Object, new

GPU = "example.com/gpu"
HUGE_PAGES = "hugepages-2Mi"

# What every namespace may refer to.
SHARED = [
    new("DeviceClass", "gpu", spec={"extendedResourceName": GPU}),
    new("DeviceClass", "nic", spec={}),
    new("PriorityClass", "low", value=10),
    new("PriorityClass", "high", value=1000),
    new(
        "RuntimeClass",
        "vm",
        handler="vm",
        overhead={"podFixed": {"cpu": "250m", "memory": "120Mi"}},
    ),
    new(
        "StorageClass",
        "gold",
        annotations={"storageclass.kubernetes.io/is-default-class": "true"},
        provisioner="example.com/disk",
    ),
]

# Each in ascending order, and in several notations.
_SIZES = {
    "cpu": ("0", "50m", "0.1", "250m", "0.5", "1", "1500m", "2", "2.25"),
    "memory": ("0", "1e6", "64Mi", "100M", "134217728", "256Mi", "0.5Gi", "1G", "1Gi", "1.5Gi"),
    "ephemeral-storage": ("100Mi", "1G", "1Gi", "2Gi"),
}
_CORES = ("0", "500m", "1", "2.5", "4", "6000m", "8", "12", "1k")
_BYTES = ("0", "512Mi", "1Gi", "2G", "3e9", "4096Mi", "6Gi", "10Gi", "1Ti")
_COUNTS = ("0", "1", "2", "3", "4", "6", "10")
_FOR_ANY_SCOPE = {
    **dict.fromkeys(("cpu", "requests.cpu", "limits.cpu"), _CORES),
    **dict.fromkeys(("memory", "requests.memory", "limits.memory"), _BYTES),
    **dict.fromkeys(("pods", "count/pods", f"requests.{GPU}", f"limits.{GPU}"), _COUNTS),
}
_FOR_CLAIMS = {
    "requests.storage": _BYTES,
    "gold.storageclass.storage.k8s.io/requests.storage": _BYTES,
    "persistentvolumeclaims": _COUNTS,
    "gold.storageclass.storage.k8s.io/persistentvolumeclaims": _COUNTS,
    "count/persistentvolumeclaims": _COUNTS,
}
_FOR_NO_SCOPE = {
    **dict.fromkeys((f"{side}ephemeral-storage" for side in ("", "requests.", "limits.")), _BYTES),
    **dict.fromkeys((HUGE_PAGES, f"requests.{HUGE_PAGES}"), ("0", "4Mi", "16Mi")),
    **dict.fromkeys(("services", "services.nodeports", "services.loadbalancers"), _COUNTS[:4]),
    "count/services": _COUNTS[:4],
    "count/deployments.apps": _COUNTS[:3],
    "count/jobs.batch": _COUNTS[:3],
    "count/resourceclaims.resource.k8s.io": _COUNTS[:3],
    "gpu.deviceclass.resource.k8s.io/devices": (*_COUNTS, "40"),
    **_FOR_CLAIMS,
}
_DEVICE_RESOURCES = (
    GPU,
    *(f"deviceclass.resource.kubernetes.io/{each}" for each in ("gpu", "nic")),
)
_FOR_DEVICES = (
    *(f"requests.{each}" for each in _DEVICE_RESOURCES),
    "gpu.deviceclass.resource.k8s.io/devices",
    "count/resourceclaims.resource.k8s.io",
)
_SCOPES = ("Terminating", "NotTerminating", "NotBestEffort", "CrossNamespacePodAffinity")


class Case(NamedTuple):
    """What is created in a namespace, in this order, and what is then tried there."""

    namespace: str
    existing: list[Object]
    policies: list[Object]
    candidates: list[Object]


def generate(seed: int, candidates: int = 20) -> Case:
    maker = _Maker(seed)
    chance = maker.chance
    existing = [maker.existing_pod(f"old-{n}") for n in range(chance.randint(0, 4))]
    existing += [maker.other(f"old-{n}") for n in range(chance.randint(0, 4))]
    policies = [maker.quota(name) for name in "abc"[: chance.choice((1, 1, 2, 3))]]
    if chance.random() < 0.4:
        policies.append(maker.limit_range())
    makers = chance.choices((maker.pod, maker.other), (3, 1), k=candidates)
    tried = [make(f"new-{n}") for n, make in enumerate(makers)]
    return Case(maker.namespace, existing, policies, tried)


def generate_for_devices(seed: int, candidates: int = 12) -> Case:
    """From 1.35, a class's devices and its extended resources count as each other."""
    maker = _Maker(seed)
    chance = maker.chance
    existing = [maker.device_user(f"old-{n}") for n in range(chance.randint(0, 3))]
    names = chance.sample(_FOR_DEVICES, chance.randint(1, 3))
    spec = {"hard": {name: chance.choice(_COUNTS) for name in names}}
    quota = new("ResourceQuota", "a", maker.namespace, spec=spec)
    tried = [maker.device_user(f"new-{n}") for n in range(candidates)]
    return Case(maker.namespace, existing, [quota], tried)


class _Maker:
    """Makes random objects that the API server finds valid."""

    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        self.namespace = f"seed-{seed}"

    def quota(self, name: str) -> Object:
        chance = self.chance
        spec: Object = {}
        choices = _FOR_ANY_SCOPE
        match chance.choice(
            ("none",) * 5 + ("plain", "plain", "idle", "priority", "both", "claims")
        ):
            case "none":
                choices = _FOR_ANY_SCOPE | _FOR_NO_SCOPE
            case "plain":
                spec["scopes"] = [chance.choice(_SCOPES)]
            case "idle":
                spec["scopes"] = ["BestEffort"]
                choices = {"pods": _COUNTS[:3]}
            case "priority":
                spec["scopeSelector"] = self._selector("PriorityClass", "low", "high")
            case "both":
                spec["scopes"] = [chance.choice(_SCOPES)]
                spec["scopeSelector"] = self._selector("PriorityClass", "low", "high")
            case "claims":
                spec["scopeSelector"] = self._selector("VolumeAttributesClass", "fast", "slow")
                choices = _FOR_CLAIMS
        names = chance.sample(sorted(choices), chance.randint(1, 1 + len(choices) // 3))
        spec["hard"] = {each: chance.choice(choices[each]) for each in names}
        metadata = {"name": name, "namespace": self.namespace}
        return {"apiVersion": "v1", "kind": "ResourceQuota", "metadata": metadata, "spec": spec}

    def limit_range(self) -> Object:
        defaults = {"cpu": "3", "memory": "2Gi"}
        names = self.chance.sample(sorted(defaults), self.chance.randint(1, 2))
        item: Object = {"type": "Container", "default": {name: defaults[name] for name in names}}
        if self._happens(0.7):
            item["defaultRequest"] = {name: _SIZES[name][3] for name in names}
        return new("LimitRange", "defaults", self.namespace, spec={"limits": [item]})

    def pod(self, name: str) -> Object:
        chance = self.chance
        care = chance.choice((0, 0.7, 1, 1, 1))  # How likely it is to state a size.
        mains = [self._container(f"main-{n}", care) for n in range(chance.choice((1, 1, 2, 3)))]
        inits = [self._container(f"init-{n}", care) for n in range(chance.choice((0, 0, 1, 3)))]
        for container in inits:
            if self._happens(0.4):
                container["restartPolicy"] = "Always"
        spec: Object = {"containers": mains, "initContainers": inits}
        if self._happens(0.15):
            whole = {"cpu": "20", "memory": "16Gi"}
            names = chance.sample(sorted(whole), chance.randint(0, 2))
            sides = chance.sample(("requests", "limits"), chance.randint(1, 2))
            spec["resources"] = {side: {each: whole[each] for each in names} for side in sides}
        if self._happens(0.3):
            spec["activeDeadlineSeconds"] = 600
        if self._happens(0.5):
            spec["priorityClassName"] = chance.choice(("low", "high"))
        if self._happens(0.2):
            spec["runtimeClassName"] = "vm"
        if self._happens(0.4):
            spec["affinity"] = self._affinity()
        return new("Pod", name, self.namespace, spec=spec)

    def existing_pod(self, name: str) -> Object:
        """It may have ended, or be in the middle of a resize."""
        pod = self.pod(name)
        if self._happens(0.2):
            pod["status"] = {"phase": self.chance.choice(("Succeeded", "Failed"))}
        elif self._happens(0.3):
            resized = self.chance.choice(
                [*pod["spec"]["containers"], *pod["spec"]["initContainers"]]
            )
            status = {"name": resized["name"], "image": "app:1", "imageID": "", "ready": False}
            status |= {"restartCount": 0, "resources": self._sizes(1)}
            status["allocatedResources"] = self._sizes(1)["requests"]
            is_init = resized["name"].startswith("init")
            pod["status"] = {"initContainerStatuses" if is_init else "containerStatuses": [status]}
            if self._happens(0.4):
                refused = {"type": "PodResizePending", "status": "True", "reason": "Infeasible"}
                pod["status"]["conditions"] = [refused]
        return pod

    def other(self, name: str) -> Object:
        makers = (self._volume_claim, self._device_claim, self._service, self._workload)
        return self.chance.choices(makers, (3, 2, 2, 1))[0](name)

    def device_user(self, name: str) -> Object:
        if self._happens(0.6):
            return self._device_claim(name)
        limits = {self.chance.choice(_DEVICE_RESOURCES): self.chance.choice("12")}
        container = {"name": "main", "image": "app:1", "resources": {"limits": limits}}
        return new("Pod", name, self.namespace, spec={"containers": [container]})

    def _volume_claim(self, name: str) -> Object:
        size = self.chance.choice(("100M", "512Mi", "1Gi", "1.5Gi", "3G"))
        spec: Object = {
            "accessModes": ["ReadWriteOnce"],
            "resources": {"requests": {"storage": size}},
        }
        if self._happens(0.5):
            spec["storageClassName"] = self.chance.choice(("", "gold", "tin"))
        if self._happens(0.5):
            spec["volumeAttributesClassName"] = self.chance.choice(("fast", "slow"))
        return new("PersistentVolumeClaim", name, self.namespace, spec=spec)

    def _device_claim(self, name: str) -> Object:
        def way() -> Object:
            count = self.chance.randint(1, 3)
            amount: Object = {"allocationMode": "All"} if self._happens(0.15) else {"count": count}
            return {"deviceClassName": self.chance.choice(("gpu", "gpu", "nic")), **amount}

        requests = [
            {"name": f"r{n}", "firstAvailable": [{"name": each} | way() for each in "ab"]}
            if self._happens(0.3)
            else {"name": f"r{n}", "exactly": way()}
            for n in range(self.chance.randint(1, 2))
        ]
        return new("ResourceClaim", name, self.namespace, spec={"devices": {"requests": requests}})

    def _service(self, name: str) -> Object:
        ports = [{"name": f"p{n}", "port": 80 + n} for n in range(self.chance.randint(1, 2))]
        spec: Object = {
            "type": self.chance.choice(("ClusterIP", "NodePort", "LoadBalancer")),
            "ports": ports,
        }
        if spec["type"] == "LoadBalancer" and self._happens(0.4):
            spec["allocateLoadBalancerNodePorts"] = False
        return new("Service", name, self.namespace, spec=spec)

    def _workload(self, name: str) -> Object:
        labels = {"app": name}
        pod = {"containers": [{"name": "main", "image": "app:1"}]}
        if self._happens(0.5):
            job = {"suspend": True, "template": {"spec": pod | {"restartPolicy": "Never"}}}
            return new("Job", name, self.namespace, spec=job)
        template = {"metadata": {"labels": labels}, "spec": pod}
        spec = {"replicas": 0, "selector": {"matchLabels": labels}, "template": template}
        return new("Deployment", name, self.namespace, spec=spec)

    def _container(self, name: str, care: float) -> Object:
        resources = self._sizes(care)
        if self._happens(0.15):
            resources["limits"][GPU] = self.chance.choice("12")
        if care == 1 and self._happens(0.1):
            resources["limits"][HUGE_PAGES] = self.chance.choice(("2Mi", "8Mi"))
        return {"name": name, "image": "app:1", "resources": resources}

    def _sizes(self, care: float) -> Object:
        resources: Object = {"requests": {}, "limits": {}}
        for name, sizes in _SIZES.items():
            likelihood = care / 4 if name == "ephemeral-storage" else care
            places = sorted(self.chance.choices(range(len(sizes)), k=2))
            for side, place in zip(resources, places, strict=True):
                if self._happens(likelihood):
                    resources[side][name] = sizes[place]
        return resources

    def _affinity(self) -> Object:
        chance = self.chance
        reach: Object = chance.choice(({}, {"namespaces": ["other"]}, {"namespaceSelector": {}}))
        term = {"topologyKey": HOSTNAME, "labelSelector": {}} | reach
        required = {"requiredDuringSchedulingIgnoredDuringExecution": [term]}
        weighted = {"weight": 1, "podAffinityTerm": term}
        preferred = {"preferredDuringSchedulingIgnoredDuringExecution": [weighted]}
        return {
            chance.choice(("podAffinity", "podAntiAffinity")): chance.choice((required, preferred))
        }

    def _selector(self, scope: str, *names: str) -> Object:
        operator = self.chance.choice(("In", "NotIn", "Exists", "DoesNotExist"))
        expression: Object = {"scopeName": scope, "operator": operator}
        if operator.endswith("In"):
            expression["values"] = self.chance.sample(names, self.chance.randint(1, 2))
        return {"matchExpressions": [expression]}

    def _happens(self, likelihood: float) -> bool:
        return self.chance.random() < likelihood
