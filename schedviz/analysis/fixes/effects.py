"""What else a fix does, as its trial showed."""

from msgspec import Struct

from schedviz.analysis.fixes.target import FixTarget
from schedviz.analysis.fixes.trials import Outcome
from schedviz.words import counted, listed

_MOST_LISTED = 20


class Effects(Struct, rename="camel"):
    text: str
    node: str
    also_placed: list[str]
    restarted: list[str]  # Its own workload's running pods, which a rollout replaces.
    evicted: list[str]
    made_pending: list[str]
    still_pending: list[str]  # Of its own workload.

    @property
    def harms_others(self) -> bool:
        return bool(self.evicted or self.made_pending)


def effects_of(outcome: Outcome, patient: FixTarget) -> Effects:
    owner, node = patient.owner, outcome.node_for(patient)
    waiting = {pod.key for pod in patient.state.snapshot.pending()}
    helped = [key for key in outcome.newly_placed.not_of(owner) if key in waiting - {patient.key}]
    restarted, evicted = outcome.removed.of(owner), outcome.removed.not_of(owner)
    made_pending = [key for key in outcome.pending.not_of(owner) if key not in waiting]
    still_pending = outcome.pending.of(owner)
    who = "The pod" if patient.key in outcome.placed else "Its replacement"
    lead = f"{who} goes to {node}."
    if (replicas := len(patient.waiting) - len(still_pending)) > 1:
        of = "All" if not still_pending else f"Of {len(patient.waiting):,},"
        lead = f"{of} {replicas:,} pending replicas are placed, one of them on {node}."
    sentences = [
        still_pending
        and f"{counted(len(still_pending), 'replica stays', 'replicas stay')} Pending.",
        restarted and f"The rollout replaces {counted(len(restarted), 'running pod')}.",
        helped and f"It also places {listed(helped)}.",
        evicted and f"It evicts {listed(evicted)}.",
        made_pending and f"It leaves {listed(made_pending)} Pending.",
    ]
    rest = [each for each in sentences if isinstance(each, str)] or ["Nothing else moves."]
    lists = (helped, restarted, evicted, made_pending, still_pending)
    return Effects(" ".join((lead, *rest)), node, *(each[:_MOST_LISTED] for each in lists))
