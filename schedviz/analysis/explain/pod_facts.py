"""What a pod asks for, in words: how its request adds up, and its rules on placement."""

from collections.abc import Iterator
from typing import NamedTuple

from schedviz.kube.meta import ResourceList
from schedviz.kube.objects import DOMAINS
from schedviz.kube.pods import Container, Pod, PodAffinity, PodAffinityTerm, PodSpec
from schedviz.kube.quantity import amount_of
from schedviz.kube.releases.release import Release
from schedviz.kube.requests import Amounts, counted_resize, counted_spec, requests_of
from schedviz.kube.selectors import (
    NodeSelectorTerm,
    compile_selector,
    describe,
    from_expressions,
    from_labels,
)
from schedviz.words import listed

_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


class RequestPart(NamedTuple):
    """What one container, the pod's own resources or its overhead adds to the request."""

    name: str
    role: str
    amounts: Amounts
    remark: str = ""


class Request(NamedTuple):
    """A pod's request: its parts, its total, and notes on how they add up."""

    shares: list[RequestPart]
    total: Amounts
    remarks: list[str]

    @property
    def resources(self) -> list[str]:
        return list(dict.fromkeys(("cpu", "memory", *sorted(self.total))))


class PlacementRule(NamedTuple):
    """One rule on where a pod runs, in words, with the field that sets it."""

    strength: str  # Must, Prefers, May or Is.
    text: str
    field: str


def request_of(written: Pod, admitted: Pod, release: Release) -> Request:
    spec = counted_spec(admitted.spec, release)
    remarks = []
    before = {each.name: each for each in (*written.spec.init_containers, *written.spec.containers)}
    roles = [
        *((each, "sidecar" if each.is_sidecar else "init") for each in spec.init_containers),
        *((each, "container") for each in spec.containers),
    ]
    shares = [
        RequestPart(
            each.name, role, _amounts(each.resources.requests), _filled(before[each.name], each)
        )
        for each, role in roles
    ]
    if any(role == "init" for _, role in roles):
        remarks.append(
            "Init containers run one at a time, beside the sidecars before them. "
            "The largest counts only where it is more than all the rest together."
        )
    if spec.resources and spec.resources.requests:
        shares.append(RequestPart("The pod", "as a whole", _amounts(spec.resources.requests)))
        remarks.append("What the pod requests as a whole takes the place of its containers' sum.")
    if spec.overhead:
        shares.append(RequestPart("Overhead", spec.runtime_class_name, _amounts(spec.overhead)))
    total = requests_of(spec, counted_resize(admitted.status, release) if spec.node_name else None)
    if total != requests_of(spec):
        remarks.append("It is being resized, so the total is what its node still holds for it.")
    if not any(total.values()):
        remarks.append("It requests nothing, so it takes only a pod slot.")
    return Request(shares, total, remarks)


def rules_of(pod: Pod) -> list[PlacementRule]:
    """What it must have comes first."""
    spec = pod.spec
    affinity = pod.spec.affinity
    rules = (
        *_about_nodes(spec),
        *_about_pods(affinity.pod_affinity, "podAffinity", "share"),
        *_about_pods(affinity.pod_anti_affinity, "podAntiAffinity", "not share"),
        *_about_spread(spec),
        *_about_claims(spec),
        *_about_queueing(spec),
    )
    return sorted(rules, key=lambda rule: ("Must", "Prefers", "May", "Is").index(rule.strength))


def _amounts(resources: ResourceList) -> Amounts:
    return {name: amount_of(name, quantity.milli) for name, quantity in resources.items()}


def _filled(written: Container, admitted: Container) -> str:
    added = sorted(admitted.resources.requests.keys() - written.resources.requests.keys())
    sources = {
        "its limit": [name for name in added if name in written.resources.limits],
        "a LimitRange": [name for name in added if name not in written.resources.limits],
    }
    return "; ".join(f"{listed(names)} from {source}" for source, names in sources.items() if names)


def _about_nodes(spec: PodSpec) -> Iterator[PlacementRule]:
    if spec.node_selector:
        text = f"run on a node with {describe(from_labels(spec.node_selector))}"
        yield PlacementRule("Must", text, "spec.nodeSelector")
    affinity = spec.affinity.node_affinity
    path = "spec.affinity.nodeAffinity"
    if affinity.required:
        terms = ", or with ".join(map(_node_term, affinity.required.node_selector_terms))
        yield PlacementRule("Must", f"run on a node with {terms}", f"{path}.{_REQUIRED}")
    for index, each in enumerate(affinity.preferred):
        text = f"a node with {_node_term(each.preference)} (weight {each.weight})"
        yield PlacementRule("Prefers", text, f"{path}.{_PREFERRED}[{index}]")
    for index, toleration in enumerate(spec.tolerations):
        seconds = toleration.toleration_seconds
        if seconds is None or not toleration.key.startswith("node.kubernetes.io/"):
            text = f"run on a node tainted {toleration}"
            text += "" if seconds is None else f", for {seconds:,} s"
            yield PlacementRule("May", text, f"spec.tolerations[{index}]")


def _node_term(term: NodeSelectorTerm) -> str:
    selector = from_expressions((*term.match_expressions, *term.match_fields))
    return " and ".join(map(str, selector)) or "an empty term, which matches none"


def _about_pods(affinity: PodAffinity, name: str, verb: str) -> Iterator[PlacementRule]:
    path = f"spec.affinity.{name}"
    for index, term in enumerate(affinity.required):
        yield PlacementRule("Must", f"{verb} {_pod_term(term)}", f"{path}.{_REQUIRED}[{index}]")
    for index, each in enumerate(affinity.preferred):
        text = f"to {verb} {_pod_term(each.pod_affinity_term)} (weight {each.weight})"
        yield PlacementRule("Prefers", text, f"{path}.{_PREFERRED}[{index}]")


def _pod_term(term: PodAffinityTerm) -> str:
    places = list(term.namespaces)
    if term.namespace_selector:
        places.append(f"namespaces with {describe(compile_selector(term.namespace_selector))}")
    labels = describe(compile_selector(term.label_selector))
    text = f"a {_domain(term.topology_key)} with a pod that has {labels}"
    return f"{text}, in {' or '.join(places)}" if places else text


def _domain(key: str) -> str:
    return DOMAINS.get(key, f"value of {key}")


def _about_spread(spec: PodSpec) -> Iterator[PlacementRule]:
    for index, each in enumerate(spec.topology_spread_constraints):
        pods = f"pods with {describe(compile_selector(each.label_selector))}"
        text = f"spread {pods} so that no {_domain(each.topology_key)} is more than {each.max_skew} ahead"
        text += f", over at least {each.min_domains}" if each.min_domains else ""
        field = f"spec.topologySpreadConstraints[{index}]"
        is_required = each.when_unsatisfiable == "DoNotSchedule"
        yield (
            PlacementRule("Must", text, field)
            if is_required
            else PlacementRule("Prefers", f"to {text}", field)
        )


def _about_claims(spec: PodSpec) -> Iterator[PlacementRule]:
    sidecars = [each for each in spec.init_containers if each.is_sidecar]
    for group, containers in (("initContainers", sidecars), ("containers", spec.containers)):
        for container in containers:
            for index, port in enumerate(container.ports):
                if port.host_port:
                    text = f"find host port {port.host_port}/{port.protocol or 'TCP'} free"
                    yield PlacementRule(
                        "Must", text, f"spec.{group}[name={container.name}].ports[{index}]"
                    )
    for volume in spec.volumes:
        field = f"spec.volumes[name={volume.name}]"
        if claim := volume.persistent_volume_claim:
            yield PlacementRule("Must", f"reach the volume of claim {claim.claim_name}", field)
        elif volume.ephemeral:
            yield PlacementRule("Must", f"get a volume of its own for {volume.name}", field)
    for index, each in enumerate(spec.resource_claims):
        name = each.resource_claim_name or each.resource_claim_template_name
        yield PlacementRule(
            "Must", f"get the devices that {name} asks for", f"spec.resourceClaims[{index}]"
        )


def _about_queueing(spec: PodSpec) -> Iterator[PlacementRule]:
    for index, gate in enumerate(spec.scheduling_gates):
        text = f"wait until its gate {gate.name} is removed"
        yield PlacementRule("Must", text, f"spec.schedulingGates[{index}]")
    if spec.priority or spec.priority_class_name:
        text = f"of priority {spec.priority or 0:,}"
        text += f" ({spec.priority_class_name})" if spec.priority_class_name else ""
        text += ", but never evicts others" if spec.preemption_policy == "Never" else ""
        yield PlacementRule(
            "Is", text, "spec.priorityClassName" if spec.priority_class_name else "spec.priority"
        )
    if spec.scheduler_name not in ("", "default-scheduler"):
        yield PlacementRule("Is", f"placed by {spec.scheduler_name}", "spec.schedulerName")
