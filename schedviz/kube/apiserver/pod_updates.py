"""Which changes the API server makes to a pod in place."""

from msgspec.structs import replace

from schedviz.kube.apiserver.defaults import map_containers, with_default_tolerations
from schedviz.kube.apiserver.validation import check_pod_spec
from schedviz.kube.pods import Affinity, Pod, PodSecurityContext, PodSpec


def is_update(old: PodSpec, new: PodSpec) -> bool:
    """Whether the API server would change the pod in place. If not, it must be made anew."""

    def fixed(spec: PodSpec) -> PodSpec:
        spec = map_containers(spec, lambda container: replace(container, image=""))
        if old.scheduling_gates and _only_narrows(old, new):
            affinity = replace(spec.affinity, node_affinity=Affinity().node_affinity)
            spec = replace(spec, node_selector={}, affinity=affinity)
        # An older snapshot lacks these, or parts of them.
        spec = map_containers(spec, lambda container: replace(container, restart_policy_rules=()))
        volumes = tuple(each for each in spec.volumes if not each.is_local)
        spec = replace(spec, os=None, host_users=True, volumes=volumes)
        spec = replace(spec, security_context=PodSecurityContext())
        spec = replace(spec, workload_ref=None, scheduling_group=None)
        return replace(spec, tolerations=(), scheduling_gates=(), active_deadline_seconds=None)

    only_adds = {*old.tolerations} <= {*with_default_tolerations(new).tolerations}
    return (
        fixed(old) == fixed(new)
        and only_adds
        and {*new.scheduling_gates} <= {*old.scheduling_gates}
    )


def _only_narrows(old: PodSpec, new: PodSpec) -> bool:
    """A gated pod may still be told where to go, by adding to its nodeSelector and to each term."""
    before, after = (
        required.node_selector_terms if (required := each.affinity.node_affinity.required) else ()
        for each in (old, new)
    )
    keeps_terms = len(before) == len(after) and all(
        now.match_expressions[: len(was.match_expressions)] == was.match_expressions
        and now.match_fields[: len(was.match_fields)] == was.match_fields
        for was, now in zip(before, after, strict=True)
    )
    return old.node_selector.items() <= new.node_selector.items() and (keeps_terms or not before)


def updated(current: Pod, before: Pod, written: Pod) -> Pod:
    """Carry a change over to the admitted pod, which keeps its node and what admission added."""
    if not written.observed:
        check_pod_spec(written.spec)
    images = {
        each.name: each.image for each in (*written.spec.init_containers, *written.spec.containers)
    }
    spec = map_containers(
        current.spec, lambda each: replace(each, image=images.get(each.name, each.image))
    )
    added_by_admission = {
        k: v for k, v in spec.node_selector.items() if k not in before.spec.node_selector
    }
    spec = replace(
        spec,
        tolerations=tuple(dict.fromkeys((*spec.tolerations, *written.spec.tolerations))),
        scheduling_gates=written.spec.scheduling_gates,
        node_selector=added_by_admission | written.spec.node_selector,
        affinity=replace(spec.affinity, node_affinity=written.spec.affinity.node_affinity),
    )
    status = current.status
    if written.status != before.status:
        status = replace(
            written.status,
            resource_claim_statuses=written.status.resource_claim_statuses
            or status.resource_claim_statuses,
        )
    return Pod(written.metadata, spec, status)
