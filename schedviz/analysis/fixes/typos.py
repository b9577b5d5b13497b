"""Corrects a likely typo."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from schedviz.analysis.explain.answers.typos import Typo, typos
from schedviz.analysis.fixes.remedy import Cost, Remedy
from schedviz.analysis.fixes.requests import with_resource_renamed
from schedviz.analysis.fixes.rules import with_required
from schedviz.kube.apiserver.defaults import map_containers
from schedviz.kube.meta import ResourceList
from schedviz.kube.pods import PodSpec, Resources
from schedviz.kube.quantity import parse_quantity
from schedviz.kube.selectors import NodeExpression, NodeSelector
from schedviz.kube.storage import ClaimSource
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.words import listed

_MOST_CANDIDATES = 3


def corrections(cycle: Cycle) -> Iterator[Remedy]:
    """One for each thing that may have been meant."""
    for typo in typos(cycle, is_placed=False):
        what = f"the {typo.place}" if typo.place in _OF_NAMES else f"its {typo.place} from"
        for meant in typo.meant[:_MOST_CANDIDATES]:
            others = listed([each for each in typo.meant if each != meant], joint="or")
            yield Remedy(
                f"typo {typo.written} {meant}",
                f"correct {what} {typo.written} to {meant}",
                Cost.TYPO,
                f"It could as well mean {others}." if others else "",
                edit=partial(
                    _OF_NAMES.get(typo.place, _in_requests), typo._replace(meant=(meant,))
                ),
            )


def correct_scheduler(written: str, meant: str) -> Remedy:
    return Remedy(
        "typo scheduler",
        f"correct its schedulerName from {written} to {meant}",
        Cost.TYPO,
        edit=lambda spec: replace(spec, scheduler_name=meant),
    )


def _in_resource_names(typo: Typo, spec: PodSpec) -> PodSpec:
    return with_resource_renamed(typo.written, typo.meant[0], spec)


def _in_requests(typo: Typo, spec: PodSpec) -> PodSpec:
    def amounts(stated: ResourceList) -> ResourceList:
        is_wrong = str(stated.get(typo.place)) == typo.written
        return stated | {typo.place: parse_quantity(typo.meant[0])} if is_wrong else stated

    def both(resources: Resources) -> Resources:
        return Resources(amounts(resources.requests), amounts(resources.limits))

    spec = map_containers(spec, lambda each: replace(each, resources=both(each.resources)))
    return replace(spec, resources=spec.resources and both(spec.resources))


def _in_labels(typo: Typo, spec: PodSpec) -> PodSpec:
    def key(text: str) -> str:
        return typo.meant[0] if (typo.place, text) == ("label key", typo.written) else text

    def value(of: str, text: str) -> str:
        return typo.meant[0] if (of, text) == (typo.label, typo.written) else text

    def test(each: NodeExpression) -> NodeExpression:
        return replace(
            each, key=key(each.key), values=tuple(value(each.key, v) for v in each.values)
        )

    spec = replace(spec, node_selector={key(k): value(k, v) for k, v in spec.node_selector.items()})
    required = spec.affinity.node_affinity.required
    if not required:
        return spec
    terms = (
        replace(term, match_expressions=tuple(map(test, term.match_expressions)))
        for term in required.node_selector_terms
    )
    return with_required(spec, NodeSelector(tuple(terms)))


def _in_claims(typo: Typo, spec: PodSpec) -> PodSpec:
    wrong, right = ClaimSource(typo.written), ClaimSource(typo.meant[0])
    volumes = (
        replace(each, persistent_volume_claim=right)
        if each.persistent_volume_claim == wrong
        else each
        for each in spec.volumes
    )
    return replace(spec, volumes=tuple(volumes))


_OF_NAMES = {
    "label key": _in_labels,
    "label value": _in_labels,
    "claim": _in_claims,
    "resource": _in_resource_names,
}
