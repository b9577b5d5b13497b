"""Builds a random cluster, and lets a family's features shape it."""

import copy
from collections.abc import Callable
from dataclasses import dataclass

from conformance.families.draft import APPS, ZONES, Draft, Feature
from conformance.objects import HOSTNAME, ZONE, Object

IMAGE_MEGABYTES = {
    "shop/web:2": 310,
    "shop/api:latest": 95,
    "reg.example:5000/ml:latest": 2400,
    "tiny:1": 8,
}


@dataclass(frozen=True)
class Family:
    """A kind of random case: its features and its size. Calling it fills a draft."""

    main: tuple[Callable[..., Feature], ...]
    mixed_in: tuple[type[Feature], ...] = ()
    nodes: tuple[int, int] = (3, 9)
    pods_per_node: tuple[float, float] = (0, 2)

    def __call__(self, draft: Draft) -> None:
        # Main features come last, so that they have the last word.
        features = [each(draft, is_main=False) for each in self.mixed_in]
        features += [each(draft, is_main=True) for each in self.main]
        count = draft.randint(*self.nodes)
        draft.nodes = [f"node-{number:03}" for number in draft.sample(range(999), count)]
        draft.add("Namespace", "shop", labels={"team": "retail"})
        draft.add("Namespace", "lab", labels={"team": "research"})
        for name in draft.nodes:
            node = _node(draft, name)
            for feature in features:
                feature.node(node)
        for feature in features:
            feature.cluster()
        for number in range(round(count * draft.uniform(*self.pods_per_node))):
            _running(draft, features, number)
        for number in range(draft.randint(4, 6)):
            _pending(draft, features, number)


def container(draft: Draft, name: str) -> Object:
    amounts = {
        "cpu": draft.one("50m", "100m", "0.25", "333m", "500m", "1", "1500m"),
        "memory": draft.one("64Mi", "200M", "0.5Gi", "1e9", "1Gi", "1500Mi"),
    }
    if draft.chance(0.15):
        del amounts[draft.one("cpu", "memory")]
    resources = {"limits" if draft.chance(0.2) else "requests": amounts}
    image = draft.one(*IMAGE_MEGABYTES, "shop/api", "reg.example:5000/ml")
    return {"name": name, "image": image} | draft.maybe(0.88, resources=resources)


def init_containers(draft: Draft) -> list[Object]:
    return [
        container(draft, f"i{number}") | draft.maybe(0.5, restartPolicy="Always")
        for number in range(draft.randint(1, 3))
    ]


def _node(draft: Draft, name: str) -> Object:
    labels = {HOSTNAME: name, "disk": draft.one("ssd", "hdd"), "gen": str(draft.randint(1, 6))}
    if draft.chance(0.9):
        labels[ZONE] = draft.choice(ZONES)
    if draft.chance(0.6):
        labels["rack"] = draft.one("r1", "r2", "r3", "r4")
    size = {
        "cpu": draft.one("2", "3920m", "4", "7910m"),
        "memory": draft.one("4Gi", "7291996Ki", "16G", "31.5Gi"),
        "ephemeral-storage": draft.one("18242267924", "100Gi"),
        "pods": "110",
    }
    status = {"capacity": size, "allocatable": dict(size)}
    return draft.add("Node", name, labels=labels, spec={}, status=status)


def _pod(draft: Draft, features: list[Feature], name: str) -> Object:
    containers = [container(draft, f"c{number}") for number in range(draft.one(1, 1, 2))]
    labels = {"app": draft.choice(APPS), "rev": draft.one("r1", "r2")}
    namespace = draft.one("shop", "shop", "shop", "lab")
    pod = draft.add("Pod", name, namespace, labels=labels, spec={"containers": containers})
    for feature in features:
        feature.pod(pod)
    return pod


def _running(draft: Draft, features: list[Feature], number: int) -> None:
    pod = _pod(draft, features, f"run-{number}")
    pod["spec"]["nodeName"] = draft.choice(draft.nodes)
    # Start times all differ, since upstream settles a full tie between victims at random.
    started = f"2025-03-{draft.randint(1, 28):02}T08:{number // 60:02}:{number % 60:02}Z"
    phase = draft.one("Succeeded", "Failed") if draft.chance(0.06) else "Running"
    pod["status"] = {"phase": phase, "startTime": started}
    for feature in features:
        feature.running(pod)


def _pending(draft: Draft, features: list[Feature], number: int) -> None:
    pod = _pod(draft, features, f"new-{number}-0")
    if draft.chance(0.03):
        pod["spec"]["schedulingGates"] = [{"name": "example.com/quota"}]
    for feature in features:
        feature.template(pod)
    copies = [copy.deepcopy(pod) for _ in range(draft.one(0, 0, 1, 2, 3))]
    for index, replica in enumerate([pod, *copies]):
        replica["metadata"]["name"] = f"new-{number}-{index}"
        for feature in features:
            feature.replica(replica)
    draft.objects += copies
