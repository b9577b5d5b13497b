"""What else a fix does, as its trial showed."""

from msgspec import Struct

from schedviz.analysis.fixes.target import FixTarget
from schedviz.analysis.fixes.trials import TrialResult
from schedviz.words import counted, listed

_MOST_LISTED = 20


class Effects(Struct, rename="camel"):
    """Where a fix puts the pod, and what else it moves."""

    text: str
    node: str
    also_placed: list[str]
    restarted: list[str]  # Its own workload's running pods, which a rollout replaces.
    evicted: list[str]
    made_pending: list[str]
    still_pending: list[str]  # Of its own workload.
    over_quota: list[str]  # Other workloads, whose pods a quota now refuses.

    @property
    def harms_others(self) -> bool:
        return bool(self.evicted or self.made_pending or self.over_quota)


def effects_of(result: TrialResult, target: FixTarget) -> Effects:
    owner = target.owner
    node = result.node_for(target)
    waiting = {pod.key for pod in target.state.snapshot.pending()}
    helped = [key for key in result.newly_placed.not_of(owner) if key in waiting - {target.key}]
    restarted = result.removed.of(owner)
    evicted = result.removed.not_of(owner)
    made_pending = [key for key in result.pending.not_of(owner) if key not in waiting]
    still_pending = result.pending.of(owner)
    who = "The pod" if target.key in result.placed else "Its replacement"
    lead = f"{who} goes to {node}."
    replicas = len(target.waiting) - len(still_pending)
    if replicas > 1:
        of = "All" if not still_pending else f"Of {len(target.waiting):,},"
        lead = f"{of} {replicas:,} pending replicas are placed, one of them on {node}."
    over_quota = [str(id) for id in result.made_short]
    own_limit = result.still_short.get(owner) if owner else None
    sentences = [
        own_limit and f"Its other pods are still not created, as {own_limit}.",
        still_pending
        and f"{counted(len(still_pending), 'replica stays', 'replicas stay')} Pending.",
        restarted and f"The rollout replaces {counted(len(restarted), 'running pod')}.",
        helped and f"It also places {listed(helped)}.",
        evicted and f"It evicts {listed(evicted)}.",
        made_pending and f"It leaves {listed(made_pending)} Pending.",
        over_quota and f"A quota then refuses pods of {listed(over_quota)}.",
    ]
    rest = [each for each in sentences if isinstance(each, str)] or ["Nothing else moves."]
    lists = (helped, restarted, evicted, made_pending, still_pending, over_quota)
    return Effects(" ".join((lead, *rest)), node, *(each[:_MOST_LISTED] for each in lists))
