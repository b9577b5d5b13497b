"""Finds a pod's claims and their volumes."""

from schedviz.kube.quantity import format_amount
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.status import Status, unresolvable
from schedviz.scheduler.state.pods import PodInfo


def claim_names(pod: PodInfo, ephemeral: bool = True) -> list[str]:
    if not pod.spec.volumes:
        return []
    volumes = (each for each in pod.spec.volumes if ephemeral or not each.ephemeral)
    return [name for each in volumes if (name := each.claim_name(pod.object.name)) is not None]


def find_claim(cycle: Cycle, name: str) -> PersistentVolumeClaim | None:
    return cycle.snapshot.catalog.get(PersistentVolumeClaim, name, cycle.pod.namespace)


def is_own_claim(cycle: Cycle, claim: PersistentVolumeClaim | None, ephemeral: bool = True) -> bool:
    return (
        claim is not None
        and claim.namespace == cycle.pod.namespace
        and claim.name in claim_names(cycle.pod, ephemeral)
    )


def missing_claim(cycle: Cycle, name: str) -> Status:
    return unresolvable(
        f'persistentvolumeclaim "{name}" not found',
        f"its claim {name} does not exist in namespace {cycle.pod.namespace}",
    )


def size_of(amount: int) -> str:
    return format_amount("storage", amount)
