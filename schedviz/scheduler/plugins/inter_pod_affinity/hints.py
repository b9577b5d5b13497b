"""InterPodAffinity's queueing hints.

Like upstream's, they overlook other pods' anti-affinity and namespace labels.
"""

from collections.abc import Collection

from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.selectors import matches
from schedviz.scheduler.arrays import Mask, everywhere, nowhere
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.plugins.helpers.hints import node_retainted
from schedviz.scheduler.plugins.inter_pod_affinity.terms import (
    Term,
    required_affinity,
    required_anti_affinity,
)
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Moves
from schedviz.scheduler.state.measures import Matching


def moves_could_help(cycle: Cycle, moves: Moves) -> Mask:
    def match_all(terms: Collection[Term]) -> Mask:
        found = (everywhere if terms else nowhere)(len(moves.rows))
        for term in terms:
            found &= Matching(term.selector, _namespaces(term)).of(cycle.snapshot.pods, moves.rows)
        return found

    affinity, anti_affinity = map(
        cycle.pod.template.derive, (required_affinity, required_anti_affinity)
    )
    return (moves.arrivals & match_all(affinity)) | (moves.departures & match_all(anti_affinity))


def event_could_help(cycle: Cycle, event: Event) -> bool:
    affinity, anti_affinity = map(
        cycle.pod.template.derive, (required_affinity, required_anti_affinity)
    )
    if event.written(Node):
        return node_retainted(event) or _domains_changed(event, affinity, anti_affinity)
    update = event.updated(Pod)
    if not update or not update[0].spec.node_name:
        return False
    old, new = update
    return (_matches_all(affinity, new) and not _matches_all(affinity, old)) or (
        _matches_all(anti_affinity, old) and not _matches_all(anti_affinity, new)
    )


def _domains_changed(
    event: Event, affinity: Collection[Term], anti_affinity: Collection[Term]
) -> bool:
    def domains(term: Term) -> list[str | None]:
        return [node.metadata.labels.get(term.topology_key) if node else None for node in event]

    if any(new is not None and new != old for old, new in map(domains, affinity)):
        return True
    return any(
        not event.old or (old is not None and new != old)
        for old, new in map(domains, anti_affinity)
    )


def _matches_all(terms: Collection[Term], pod: Pod) -> bool:
    return bool(terms) and all(
        matches(term.selector, pod.metadata.labels)
        and (_namespaces(term) is None or pod.namespace in term.namespaces)
        for term in terms
    )


def _namespaces(term: Term) -> tuple[str, ...] | None:
    return None if matches(term.namespace_selector, {}) else term.namespaces
