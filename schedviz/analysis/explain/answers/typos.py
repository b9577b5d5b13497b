"""Finds likely typos in a pod: a unit left out or mistaken, or a name one letter from a real one."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from schedviz import allowance
from schedviz.analysis.explain.answers.future_nodes import FutureNodes
from schedviz.analysis.explain.answers.neighbours import are_neighbours
from schedviz.kube.pods import PodSpec
from schedviz.kube.quantity import Quantity, amount_of, parse_quantity
from schedviz.kube.requests import requests_of
from schedviz.kube.selectors import Requirement, from_expressions, from_labels
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.state.nodes import NodeTable
from schedviz.scheduler.state.templates import Template
from schedviz.words import listed

_WHOLE = re.compile(r"([1-9]\d{1,4})(m|Gi?|)")


class Typo(NamedTuple):
    """A value that is probably mistyped, and what may have been meant."""

    place: str  # A resource's name, "label key", "resource", "label value" or "claim".
    written: str
    meant: tuple[str, ...]
    text: str
    label: str = ""  # The key, if it is a label's value.


def typos(cycle: Cycle, is_placed: bool) -> list[Typo]:
    found = list(cycle.pod.template.derive(_too_small))
    if not is_placed:
        spec = cycle.pod.spec
        nodes = cycle.snapshot.nodes
        future = FutureNodes.of(cycle.snapshot.catalog)
        found += [*_too_large(spec, nodes, future), *_of_labels(spec, nodes, future)]
        found += [*_of_claims(cycle), *_of_resources(spec, nodes, future)]
    return list(dict.fromkeys(found)) if found else found


def is_one_typo(written: str, real: str) -> bool:
    """Whether they differ only in case, or by one letter added, dropped, changed or swapped."""
    if written == real or abs(len(written) - len(real)) > 1 or len(real) < 3:
        return False
    a, b = written.lower(), real.lower()
    at = next((i for i, pair in enumerate(zip(a, b, strict=False)) if pair[0] != pair[1]), None)
    if at is None:
        return True
    a, b = a[at:], b[at:]
    return a[1:] in (b[1:], b) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def _requests(spec: PodSpec, resource: str) -> Iterator[tuple[Quantity, str, str]]:
    """Each that is a round number, with its digits and its suffix."""
    stated = [each.resources for each in (*spec.init_containers, *spec.containers)]
    for resources in filter(None, (*stated, spec.resources)):
        asked = resources.requests.get(resource)
        if asked and (parts := _WHOLE.fullmatch(asked.text)):
            yield asked, parts[1], parts[2]


def _too_small(template: Template) -> Iterable[Typo]:
    return [
        Typo(
            resource,
            asked.text,
            (f"{digits}Mi",),
            f"{asked} of {resource} is {asked.milli / 1000:g} bytes; did you mean {digits}Mi?",
        )
        for resource in ("memory", "ephemeral-storage")
        for asked, digits, suffix in _requests(template.spec, resource)
        if suffix in ("m", "")
    ]


def _too_large(spec: PodSpec, nodes: NodeTable, future: FutureNodes) -> Iterator[Typo]:
    for resource, suffixes, unit, least in (
        ("cpu", ("",), "m", 50),
        ("memory", ("G", "Gi"), "Mi", 128),
    ):
        largest = int(nodes.allocatable(resource).max(initial=future.largest.get(resource, 0)))
        for asked, digits, suffix in _requests(spec, resource):
            is_absurd = amount_of(resource, asked.milli) > 2 * largest and int(digits) >= least
            meant = parse_quantity(digits + unit)
            if suffix in suffixes and is_absurd and amount_of(resource, meant.milli) <= largest:
                size = (
                    f"{digits} whole cores" if resource == "cpu" else "far more than any node has"
                )
                text = f"{asked} of {resource} is {size}; did you mean {meant}?"
                yield Typo(resource, asked.text, (meant.text,), text)


def _of_labels(spec: PodSpec, nodes: NodeTable, future: FutureNodes) -> Iterator[Typo]:
    required = spec.affinity.node_affinity.required
    terms = required.node_selector_terms if required else ()
    wanted: list[Requirement] = [*from_labels(spec.node_selector)]
    wanted += (each for term in terms for each in from_expressions(term.match_expressions))
    for key, operator, values in wanted:
        present = [each for each in nodes.topology(key).names if each is not None]
        present += future.labels.get(key, set()).difference(present)
        if not present and operator not in ("NotIn", "DoesNotExist"):
            known = nodes.derive_lasting(_label_keys) | future.labels.keys()
            keys = (each for each in known if not are_neighbours(key, each))
            yield from _near("label key", key, keys, f"{future.none} has a label {key}")
        elif operator == "In" and set(values).isdisjoint(present):
            for value in values:
                # An architecture is one of a few, so amd46 is no other kind of machine.
                is_open = not key.endswith("/arch")
                others = (each for each in present if not (is_open and are_neighbours(value, each)))
                found = _near("label value", value, others, f"{future.none} has {key}={value}")
                yield from (each._replace(label=key) for each in found)


def _of_resources(spec: PodSpec, nodes: NodeTable, future: FutureNodes) -> Iterator[Typo]:
    for name in (each for each in requests_of(spec) if "/" in each):
        offered = nodes.derive_lasting(_resource_names) | future.largest.keys()
        if name not in offered:
            others = (each for each in offered if not are_neighbours(name, each))
            yield from _near("resource", name, others, f"{future.none} has {name}")


def _of_claims(cycle: Cycle) -> Iterator[Typo]:
    catalog = cycle.snapshot.catalog
    namespace = cycle.pod.namespace
    for source in filter(None, (each.persistent_volume_claim for each in cycle.pod.spec.volumes)):
        name = source.claim_name
        if not catalog.get(PersistentVolumeClaim, name, namespace):
            # data-db-1 is no typo for data-db-0: that is another replica's.
            names = (each.name for each in catalog.within(PersistentVolumeClaim, namespace))
            others = (each for each in names if re.sub(r"\d", "", each) != re.sub(r"\d", "", name))
            yield from _near("claim", name, others, f"No claim is named {name}")


def _near(place: str, written: str, real: Iterable[str], lead: str) -> Iterator[Typo]:
    allowance.check()
    if meant := sorted(each for each in real if is_one_typo(written, each)):
        text = f"{lead}; did you mean {listed(meant[:3], joint='or')}?"
        yield Typo(place, written, tuple(meant), text)


def _resource_names(nodes: NodeTable) -> set[str]:
    return {name for node in nodes.objects for name in node.allocatable}


def _label_keys(nodes: NodeTable) -> set[str]:
    return {key for node in nodes.objects for key in node.metadata.labels}
