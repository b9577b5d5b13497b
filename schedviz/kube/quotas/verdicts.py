"""Why a quota refuses an object, in the API server's words and in plain ones."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from schedviz.kube.errors import QuotaExceeded
from schedviz.kube.meta import Object
from schedviz.kube.objects import ResourceQuota
from schedviz.kube.pods import Pod
from schedviz.kube.quantity import format_amount
from schedviz.kube.quotas.amounts import Amount
from schedviz.kube.quotas.usage import full_name, resource_of
from schedviz.kube.requests import is_pod_level
from schedviz.words import listed

_MANDATORY = ("requests.cpu", "requests.memory", "limits.cpu", "limits.memory")
_NOUNS = {"Pod": "pod", "PersistentVolumeClaim": "claim", "ResourceClaim": "claim"}


class QuotaRow(NamedTuple):
    """One limit of one quota, with what is used of it and what a new object would add."""

    quota: str  # As namespace/name.
    resource: str
    used: Amount
    hard: Amount
    asked: Amount

    @property
    def left(self) -> Amount:
        return Amount(max(0, self.hard.milli - self.used.milli), self.hard.notation)

    @property
    def is_exceeded(self) -> bool:
        return self.asked.milli > self.left.milli

    def in_words(self, amount: Amount) -> str:
        """As people write it: 2.5 for the server's 2500m, and 1Gi for its 1073741824."""
        if self.resource.endswith(("memory", "storage")) or "hugepages-" in self.resource:
            return format_amount("memory", -(-amount.milli // 1000))
        if self.resource.endswith("cpu") and 0 < amount.milli < 1000:
            return f"{amount.milli}m"
        return f"{Decimal(amount.milli).scaleb(-3).normalize():f}"


class OverQuota(QuotaExceeded):
    """A refusal that a higher limit would lift. `rows` are the limits that the object would pass."""

    kind = ""
    rows: tuple[QuotaRow, ...] = ()


def unspecified(quota: ResourceQuota, found: Object) -> QuotaExceeded | None:
    """A quota on cpu or memory wants every container to state it, unless the pod as a whole does."""
    if not isinstance(found, Pod) or _has_pod_level_resources(found):
        return None
    lacking: dict[str, list[str]] = {}
    for resource in sorted(quota.hard):
        if full_name(resource) not in _MANDATORY:
            continue
        side, _, name = full_name(resource).partition(".")
        for container in (*found.spec.init_containers, *found.spec.containers):
            if name not in getattr(container.resources, side):
                lacking.setdefault(resource, []).append(container.name)
    if not lacking:
        return None
    parts = (f"{resource} for: {','.join(sorted(names))}" for resource, names in lacking.items())
    containers = sorted({name for names in lacking.values() for name in names})
    return QuotaExceeded(
        _forbidden(found, f"failed quota: {quota.name}: must specify {'; '.join(parts)}"),
        f"quota {quota.key} needs every container to state {listed(list(lacking), 6)}, "
        f"and {listed(containers)} {'does' if len(containers) == 1 else 'do'} not",
    )


def exceeded(rows: Iterable[QuotaRow], found: Object) -> QuotaExceeded | None:
    """`rows` are those of one quota."""
    over = [row for row in rows if row.is_exceeded]
    if not over:
        return None
    quota = over[0].quota
    requested = ",".join(f"{row.resource}={row.asked}" for row in over)
    used = ",".join(f"{row.resource}={row.used}" for row in over)
    limited = ",".join(f"{row.resource}={row.hard}" for row in over)
    name = quota.partition("/")[2]
    cause = f"exceeded quota: {name}, requested: {requested}, used: {used}, limited: {limited}"
    refusal = OverQuota(_forbidden(found, cause), f"quota {quota} {_shortage(over, found)}")
    refusal.kind = found.kind
    refusal.rows = tuple(over)
    return refusal


def _shortage(over: list[QuotaRow], found: Object) -> str:
    if spent := [row.resource for row in over if not row.left.milli]:
        return f"has no {listed(spent, joint='or')} left"
    left = listed([f"{row.in_words(row.left)} {row.resource}" for row in over])
    needed = listed([row.in_words(row.asked) for row in over])
    return f"has {left} left, and a {_NOUNS.get(found.kind, found.kind)} needs {needed}"


def _has_pod_level_resources(pod: Pod) -> bool:
    own = pod.spec.resources
    return own is not None and any(map(is_pod_level, (*own.requests, *own.limits)))


def _forbidden(found: Object, cause: str) -> str:
    return f'{resource_of(found)} "{found.name}" is forbidden: {cause}'
