"""Finds a size that real machines have, for a node that must be larger than its model."""

import re
from typing import NamedTuple

from schedviz.kube.objects import Node
from schedviz.kube.quantity import amount_of
from schedviz.kube.requests import Amounts

_GI = 2**30
_MI = 2**20
# The clouds' usual families: compute-optimised, general-purpose and memory-optimised.
_CORES = (2, 4, 8, 16, 32, 48, 64, 96, 128, 192)
_GIB_A_CORE = (2, 4, 8)
_GIB_AT_A_CORES_PRICE = 8
_GPUS = (1, 2, 4, 8, 16)
_LEAST_CORES_A_GPU = 4
_DISKS_GIB = (50, 100, 200, 500, 1000, 2000, 4000)

# What a node offers is less than its machine has. These hold unless the model reserves more.
_LEAST_RESERVED_MILLICPU = 100
_RESERVED_MILLICPU_A_CORE = 3
_MEMORY_PAST_THE_KERNEL = 0.96
_MEMORY_PAST_THE_KUBELET = 0.95
_DISK_PAST_THE_KUBELET = 0.9

ABOUT_ACCELERATORS = re.compile(r"gpu|accelerator|/tpu|/neuron|/gaudi|/mig-")


class Machine(NamedTuple):
    """How a new node differs from its model in size."""

    allocatable: dict[str, str]
    sold_as: list[str]  # "64Gi memory", of which less is allocatable.
    is_another_type: bool  # A larger disk, or more huge pages, is only a setting.


def is_accelerator(resource: str) -> bool:
    return bool(ABOUT_ACCELERATORS.search(resource))


def accelerators_of(node: Node) -> list[str]:
    return [name for name, each in node.allocatable.items() if each.milli and is_accelerator(name)]


def allocatable_of(node: Node, resource: str) -> int:
    stated = node.allocatable.get(resource)
    return amount_of(resource, stated.milli) if stated else 0


def machine_for(model: Node, need: Amounts) -> Machine | None:
    """The cheapest that offers this much, and has no less than the model. None if there is none."""
    short = [name for name, amount in need.items() if allocatable_of(model, name) < amount]
    allocatable: dict[str, str] = {}
    sold_as = []
    least_cores = 0
    for name in (each for each in short if each not in ("cpu", "memory")):
        if name == "ephemeral-storage":
            sizes = (each for each in _DISKS_GIB if _usable_disk(each) * _GI >= need[name])
            if not (disk := next(sizes, 0)):
                return None
            allocatable[name] = f"{_usable_disk(disk)}Gi"
            sold_as.append(f"a disk of {disk}Gi")
            continue
        if name.endswith("/gpu"):
            if not (gpus := next((each for each in _GPUS if each >= need[name]), 0)):
                return None
            allocatable[name] = str(gpus)
            least_cores = gpus * _LEAST_CORES_A_GPU
        elif name.startswith("hugepages-"):
            allocatable[name] = f"{-(-need[name] // _GI)}Gi"
        else:
            allocatable[name] = str(need[name])
        sold_as.append(f"{allocatable[name]} {name}")
    if "cpu" not in short and "memory" not in short and least_cores <= _cores_of(model):
        return Machine(allocatable, sold_as, any(map(is_accelerator, short)))
    if not (shape := _cheapest_shape(model, need, least_cores)):
        return None
    cores, gib = shape
    usable = {"cpu": f"{_usable_cpu(model, cores)}m", "memory": f"{_usable_memory(model, gib)}Mi"}
    return Machine(usable | allocatable, [f"{cores} cpu", f"{gib}Gi memory", *sold_as], True)


def _cheapest_shape(model: Node, need: Amounts, least_cores: int) -> tuple[int, int] | None:
    """Cores, and GiB of memory."""
    shapes = (
        (cores, cores * each)
        for cores in _CORES
        for each in _GIB_A_CORE
        if cores >= max(least_cores, _cores_of(model))
        and cores * each * _GI >= _capacity(model, "memory")
        and _usable_cpu(model, cores) >= need.get("cpu", 0)
        and _usable_memory(model, cores * each) * _MI >= need.get("memory", 0)
    )
    return min(shapes, key=lambda shape: shape[0] * _GIB_AT_A_CORES_PRICE + shape[1], default=None)


def _capacity(node: Node, resource: str) -> int:
    stated = node.status.capacity.get(resource)
    return max(amount_of(resource, stated.milli) if stated else 0, allocatable_of(node, resource))


def _cores_of(node: Node) -> int:
    return -(-_capacity(node, "cpu") // 1000)


def _usable_cpu(model: Node, cores: int) -> int:
    reserved = _cores_of(model) * 1000 - allocatable_of(model, "cpu")
    more = _RESERVED_MILLICPU_A_CORE * (cores - _cores_of(model))
    return cores * 1000 - max(reserved + more, _LEAST_RESERVED_MILLICPU)


def _usable_memory(model: Node, gib: int) -> int:
    """In MiB, to the hundred below."""
    capacity = _capacity(model, "memory")
    share = allocatable_of(model, "memory") / capacity if capacity else 1
    usable = gib * 1024 * _MEMORY_PAST_THE_KERNEL * min(share, _MEMORY_PAST_THE_KUBELET)
    return int(usable // 100 * 100)


def _usable_disk(gib: int) -> int:
    return int(gib * _DISK_PAST_THE_KUBELET)
