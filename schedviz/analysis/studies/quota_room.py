"""How many copies of a pod its namespace's quotas would admit."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from schedviz.kube.errors import QuotaExceeded
from schedviz.kube.pods import Pod
from schedviz.kube.quotas.verdicts import exceeded
from schedviz.simulation.store.object_store import ObjectStore


class QuotaRoom(NamedTuple):
    """How many copies are admitted, and why the next is not."""

    copies: int
    refusal: QuotaExceeded


def quota_room(
    store: ObjectStore, model: Pod, copies: Iterator[Pod], most: int
) -> QuotaRoom | None:
    """None if quotas admit more than `most`. The store is changed, so it must be a fork's."""
    has_claims = any(each.claim_name(model.name) for each in model.spec.volumes)
    if has_claims or model.spec.resource_claims:
        return _by_creating(store, copies, most)
    return _by_dividing(store, next(copies), most)


def _by_dividing(store: ObjectStore, copy: Pod, most: int) -> QuotaRoom | None:
    if refusal := store.quotas.refusal_of(copy):
        return QuotaRoom(0, refusal)
    rows = [row for row in store.quotas.rows(copy.namespace, copy) if row.asked.milli]
    admitted = min((row.left.milli // row.asked.milli for row in rows), default=most + 1)
    if admitted > most:
        return None
    full = [row._replace(used=row.used.plus(row.asked, admitted)) for row in rows]
    quota = next(row.quota for row in full if row.is_exceeded)
    refusal = exceeded((row for row in full if row.quota == quota), copy)
    assert refusal
    return QuotaRoom(admitted, refusal)


def _by_creating(store: ObjectStore, copies: Iterator[Pod], most: int) -> QuotaRoom | None:
    """Copies differ in what they use, as some of a StatefulSet's find their claims already there."""
    admitted = 0
    known = len(store.quotas.refused)
    try:
        for copy in islice(copies, most + 1):
            store.create_pods([copy], are_copies=True)
            if claims := store.quotas.refused[known:]:
                return QuotaRoom(admitted, claims[0].error)
            admitted += 1
    except QuotaExceeded as refusal:
        return QuotaRoom(admitted, refusal.with_traceback(None))
    return None
