"""What admission added to an observed pod, found by comparing the pod with its own template."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from schedviz.kube.apiserver import defaults
from schedviz.kube.meta import Labels, ResourceList
from schedviz.kube.pods import (
    DEFAULT_SCHEDULER,
    Affinity,
    Container,
    NodeAffinity,
    PodAffinity,
    PodSpec,
    Resources,
    SpreadConstraint,
)
from schedviz.kube.selectors import NodeSelector, NodeSelectorTerm
from schedviz.kube.storage import Volume
from schedviz.kube.taints import Toleration
from schedviz.simulation.controllers.workloads.pod_factory import container_names
from schedviz.simulation.controllers.workloads.resizing import resources_by_container

T = TypeVar("T")

# The fields with one value that admission may set, and what Kubernetes calls them.
_FIELDS = {
    "scheduler_name": "schedulerName",
    "priority_class_name": "priorityClassName",
    "runtime_class_name": "runtimeClassName",
}


class Sidecars(NamedTuple):
    """Containers that a webhook added to observed pods."""

    init_first: tuple[Container, ...] = ()
    init_last: tuple[Container, ...] = ()
    main: tuple[Container, ...] = ()

    @classmethod
    def of(cls, pod: PodSpec, names: set[str]) -> "Sidecars":
        init = pod.init_containers
        first = next((i for i, each in enumerate(init) if each.name not in names), len(init))
        return cls(
            init[:first],
            tuple(each for each in init[first:] if each.name in names),
            tuple(each for each in pod.containers if each.name in names),
        )

    @property
    def names(self) -> list[str]:
        return [each.name for group in self for each in group]

    def without(self, names: set[str]) -> "Sidecars":
        return Sidecars(*(tuple(c for c in group if c.name not in names) for group in self))

    def added_to(self, spec: PodSpec) -> PodSpec:
        first, last, main = self.without(container_names(spec))
        return replace(
            spec,
            init_containers=(*first, *spec.init_containers, *last),
            containers=(*spec.containers, *main),
        )


class Rewrite(NamedTuple):
    """A value that admission put in place of the template's. It holds while the template's does."""

    written: Any
    admitted: Any


class Additions(NamedTuple):
    """What a pod has and its template lacks. Whatever a template states itself is left as it is."""

    sidecars: Sidecars = Sidecars()
    volumes: tuple[Volume, ...] = ()  # Those of the sidecars.
    labels: Labels = {}
    tolerations: tuple[Toleration, ...] = ()
    node_selector: Labels = {}
    affinity: Affinity = Affinity()
    spread: tuple[SpreadConstraint, ...] = ()
    overhead: ResourceList = {}
    fields: Mapping[str, Rewrite] = {}
    default_resources: Mapping[str, Resources] = {}  # By container.
    resources: Mapping[str, Rewrite] = {}

    @classmethod
    def between(cls, template: PodSpec, pod: PodSpec) -> "Additions":
        """Labels are not in a spec, and so are left to the caller."""
        pod = defaults.without_label_keys_merged(pod)
        template = defaults.without_label_keys_merged(template)
        template = defaults.with_default_tolerations(defaults.with_requests_from_limits(template))
        sidecars = Sidecars.of(pod, container_names(pod) - container_names(template))
        own_volumes = {each.name for each in template.volumes}
        written = resources_by_container(template)
        admitted = resources_by_container(pod)
        sizes = {name: (its, admitted[name]) for name, its in written.items() if name in admitted}
        fields = {name: Rewrite(_field(template, name), _field(pod, name)) for name in _FIELDS}
        return cls(
            sidecars=sidecars,
            volumes=tuple(each for each in pod.volumes if each.name not in own_volumes),
            tolerations=_lacking(_plain(template.tolerations), _plain(pod.tolerations)),
            node_selector=_without(pod.node_selector, template.node_selector),
            affinity=_affinity_between(template.affinity, pod.affinity),
            spread=_new_constraints(template, pod.topology_spread_constraints),
            overhead={} if template.overhead else pod.overhead,
            fields={
                k: each for k, each in fields.items() if each.admitted not in ("", each.written)
            },
            default_resources={
                name: filled for name, pair in sizes.items() if (filled := _filled_in(*pair))
            },
            resources={name: Rewrite(*pair) for name, pair in sizes.items() if _differ(*pair)},
        )

    def added_to(self, spec: PodSpec) -> PodSpec:
        if self == NOTHING:
            return spec
        if self.default_resources or self.resources:
            spec = defaults.map_containers(defaults.with_requests_from_limits(spec), self._sized)
        own_volumes = {each.name for each in spec.volumes}
        volumes = (each for each in self.volumes if each.name not in own_volumes)
        fields = {k: v.admitted for k, v in self.fields.items() if _field(spec, k) == v.written}
        return replace(
            self.sidecars.added_to(spec),
            volumes=(*spec.volumes, *volumes),
            tolerations=(*spec.tolerations, *_lacking(_plain(spec.tolerations), self.tolerations)),
            node_selector=self.node_selector | spec.node_selector,
            affinity=_with_affinity(spec.affinity, self.affinity),
            topology_spread_constraints=(
                *spec.topology_spread_constraints,
                *_new_constraints(spec, self.spread),
            ),
            overhead=spec.overhead or self.overhead,
            **fields,
        )

    def in_words(self) -> Iterator[str]:
        """All but the sidecars, and what only comes with something else."""
        for key in dict.fromkeys(each.key or "every taint" for each in self.tolerations):
            if not key.startswith("node.kubernetes.io/"):
                yield f"a toleration of {key}"
        for key, value in self.node_selector.items():
            yield f"the nodeSelector {key}={value}"
        for name, rewrite in self.fields.items():
            yield f"the {_FIELDS[name]} {rewrite.admitted}"
        if self.affinity != Affinity():
            yield "affinity terms"
        if self.spread:
            yield "topologySpreadConstraints"
        if self.default_resources or self.resources:
            yield "requests or limits"

    def _sized(self, container: Container) -> Container:
        own = container.resources
        rewrite = self.resources.get(container.name)
        if rewrite and rewrite.written == own:
            own = rewrite.admitted
        filled = self.default_resources.get(container.name, Resources())
        resources = Resources(filled.requests | own.requests, filled.limits | own.limits)
        return replace(container, resources=resources)


NOTHING = Additions()


def _field(spec: PodSpec, name: str) -> str:
    value: str = getattr(spec, name)
    return "" if (name, value) == ("scheduler_name", DEFAULT_SCHEDULER) else value


def _lacking(own: tuple[T, ...], others: Iterable[T]) -> tuple[T, ...]:
    return tuple(each for each in others if each not in own)


def _without(mapping: dict[str, T], keys: Mapping[str, object]) -> dict[str, T]:
    return {key: value for key, value in mapping.items() if key not in keys}


def _plain(tolerations: Iterable[Toleration]) -> tuple[Toleration, ...]:
    return tuple(each.plain for each in tolerations)


def _filled_in(written: Resources, admitted: Resources) -> Resources | None:
    requests = _without(admitted.requests, written.requests)
    limits = _without(admitted.limits, written.limits)
    return Resources(requests, limits) if requests or limits else None


def _differ(written: Resources, admitted: Resources) -> bool:
    """In an amount that was written."""
    kept = Resources(admitted.requests | written.requests, admitted.limits | written.limits)
    return kept != admitted


def _new_constraints(
    spec: PodSpec, constraints: Iterable[SpreadConstraint]
) -> tuple[SpreadConstraint, ...]:
    """A pod may have only one for each key and action."""
    own = {
        (each.topology_key, each.when_unsatisfiable) for each in spec.topology_spread_constraints
    }
    return tuple(c for c in constraints if (c.topology_key, c.when_unsatisfiable) not in own)


def _affinity_between(template: Affinity, pod: Affinity) -> Affinity:
    def between(written: PodAffinity, admitted: PodAffinity) -> PodAffinity:
        return PodAffinity(
            _lacking(written.required, admitted.required),
            _lacking(written.preferred, admitted.preferred),
        )

    nodes = NodeAffinity(
        _narrowing(template.node_affinity.required, pod.node_affinity.required),
        _lacking(template.node_affinity.preferred, pod.node_affinity.preferred),
    )
    return Affinity(
        nodes,
        between(template.pod_affinity, pod.pod_affinity),
        between(template.pod_anti_affinity, pod.pod_anti_affinity),
    )


def _narrowing(written: NodeSelector | None, admitted: NodeSelector | None) -> NodeSelector | None:
    """The expressions that were added to every term. A DaemonSet's tie to a node is not one."""
    terms = admitted.node_selector_terms if admitted else ()
    if not terms or any(term.match_fields for term in terms):
        return None
    if written is None:
        return admitted
    own = tuple(each for term in written.node_selector_terms for each in term.match_expressions)
    added = _lacking(own, terms[0].match_expressions)
    common = tuple(e for e in added if all(e in term.match_expressions for term in terms))
    return NodeSelector((NodeSelectorTerm(common),)) if common else None


def _with_affinity(own: Affinity, added: Affinity) -> Affinity:
    def joined(written: PodAffinity, more: PodAffinity) -> PodAffinity:
        return PodAffinity(
            (*written.required, *_lacking(written.required, more.required)),
            (*written.preferred, *_lacking(written.preferred, more.preferred)),
        )

    preferred = own.node_affinity.preferred
    nodes = NodeAffinity(
        _both(own.node_affinity.required, added.node_affinity.required),
        (*preferred, *_lacking(preferred, added.node_affinity.preferred)),
    )
    return Affinity(
        nodes,
        joined(own.pod_affinity, added.pod_affinity),
        joined(own.pod_anti_affinity, added.pod_anti_affinity),
    )


def _both(own: NodeSelector | None, added: NodeSelector | None) -> NodeSelector | None:
    if own is None or added is None:
        return own or added
    terms = []
    for term in own.node_selector_terms:
        for other in added.node_selector_terms:
            more = _lacking(term.match_expressions, other.match_expressions)
            terms.append(replace(term, match_expressions=(*term.match_expressions, *more)))
    return NodeSelector(tuple(terms))
