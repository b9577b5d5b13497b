"""Affinity terms in hashable form, and an index that finds those which select a given pod."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from schedviz.kube.pods import PodAffinityTerm
from schedviz.kube.releases.rules import Rule
from schedviz.kube.selectors import NOTHING, Selector, compile_selector, describe, matches
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.state.measures import Matching
from schedviz.scheduler.state.templates import Holdings, Template, TemplateBatch


class Term(NamedTuple):
    """A pod affinity term in hashable form, with its namespaces filled in."""

    selector: Selector
    namespaces: tuple[str, ...]
    namespace_selector: Selector
    topology_key: str

    def pods(self, cycle: Cycle) -> Matching:
        """The pods that this term selects, as a term of the incoming pod."""
        snapshot = cycle.snapshot
        if matches(self.namespace_selector, {}) and (
            not self.namespace_selector
            or snapshot.release.has(Rule.NAMESPACE_SELECTOR_IS_TRIED_ON_NO_LABELS)
        ):
            return Matching(self.selector, None)
        if self.namespace_selector == NOTHING:
            return Matching(self.selector, self.namespaces)
        selected = (
            name
            for name in snapshot.pods.namespaces.numbers
            if name and matches(self.namespace_selector, snapshot.catalog.namespace_labels(name))
        )
        return Matching(self.selector, tuple(sorted({*self.namespaces, *selected})))

    def selects_incoming(self, cycle: Cycle) -> bool:
        """As a term of a pod that is already placed."""
        pod = cycle.pod
        return matches(self.selector, pod.labels) and (
            pod.namespace in self.namespaces
            or matches(
                self.namespace_selector, cycle.snapshot.catalog.namespace_labels(pod.namespace)
            )
        )

    def __str__(self) -> str:
        scope = list(self.namespaces)
        if self.namespace_selector != NOTHING:
            scope.append(f"namespaces with {describe(self.namespace_selector)}")
        return f"{describe(self.selector)} in {', '.join(scope)}"


def compile_term(term: PodAffinityTerm, namespace: str) -> Term:
    unscoped = not term.namespaces and term.namespace_selector is None
    return Term(
        compile_selector(term.label_selector),
        (namespace,) if unscoped else tuple(sorted(term.namespaces)),
        compile_selector(term.namespace_selector),
        term.topology_key,
    )


def required_affinity(template: Template) -> Mapping[Term, int]:
    return _counted(template.spec.affinity.pod_affinity.required, template.namespace)


def required_anti_affinity(template: Template) -> Mapping[Term, int]:
    return _counted(template.spec.affinity.pod_anti_affinity.required, template.namespace)


def preferred_affinity(template: Template) -> Mapping[Term, int]:
    written = template.spec.affinity.pod_affinity.preferred
    return _weights(
        (compile_term(w.pod_affinity_term, template.namespace), w.weight) for w in written
    )


def preferred_anti_affinity(template: Template) -> Mapping[Term, int]:
    written = template.spec.affinity.pod_anti_affinity.preferred
    return _weights(
        (compile_term(w.pod_affinity_term, template.namespace), w.weight) for w in written
    )


KINDS = (required_affinity, required_anti_affinity, preferred_affinity, preferred_anti_affinity)


def _counted(written: Iterable[PodAffinityTerm], namespace: str) -> Mapping[Term, int]:
    return _weights((compile_term(term, namespace), 1) for term in written)


def _weights(terms: Iterable[tuple[Term, int]]) -> Mapping[Term, int]:
    weights: dict[Term, int] = {}
    for term, weight in terms:
        weights[term] = weights.get(term, 0) + weight
    return weights


def is_involved(cycle: Cycle) -> bool:
    """False only if the pod has no term, and no other pod's can select it. Most pods are so."""
    affinity = cycle.pod.spec.affinity
    near = affinity.pod_affinity
    away = affinity.pod_anti_affinity
    if near.required or near.preferred or away.required or away.preferred:
        return True
    for batch in cycle.snapshot.pods.batches:
        selected = batch.derive(_selected_labels)
        if None in selected or not selected.isdisjoint(cycle.pod.labels.items()):
            return True
    return False


def terms_selecting(cycle: Cycle, holdings: Holdings) -> list[Term]:
    """The distinct terms of one kind, among all pods, that select the incoming pod."""
    indexes = [batch.derive(_index, holdings) for batch in cycle.snapshot.pods.batches]
    likely: list[Term] = []
    for label in (None, *cycle.pod.labels.items()):
        for index in indexes:
            likely += index.get(label, ())
    return likely and [term for term in dict.fromkeys(likely) if term.selects_incoming(cycle)]


def _selected_labels(batch: TemplateBatch) -> set[tuple[str, str] | None]:
    return {label for holdings in KINDS for label in batch.derive(_index, holdings)}


def _index(batch: TemplateBatch, holdings: Holdings) -> dict[tuple[str, str] | None, list[Term]]:
    """Each term under a label that a pod must have to match it, or under None if there is none."""
    index: dict[tuple[str, str] | None, list[Term]] = defaultdict(list)
    for term in batch.holders(holdings):
        anchor = next((each for each in term.selector if each.operator == "In"), None)
        for label in {(anchor.key, value) for value in anchor.values} if anchor else [None]:
            index[label].append(term)
    return dict(index)
