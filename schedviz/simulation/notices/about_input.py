"""The notices that the input alone calls for."""

from collections.abc import Sequence

from schedviz.inputs.applying.kinds import refused_fields
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.kube.argo import Rollout
from schedviz.kube.credentials import OMITTED
from schedviz.kube.karpenter import NodePool
from schedviz.kube.objects import Namespace
from schedviz.kube.pods import PodSpec
from schedviz.kube.workloads import DaemonSet, ReplicaSet
from schedviz.scheduler.cycle.sampling import LEAST_WANTED
from schedviz.scheduler.registry import installed_plugins
from schedviz.simulation.failed_creates import failed_creates
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.about_devices import post_about_devices
from schedviz.simulation.notices.about_release import post_about_release
from schedviz.simulation.notices.notices import Notices, PodTest, everyone, nobody
from schedviz.words import listed

# What reading says of things that no pod's answer depends on.
_ON_NO_POD = ("NotApplied", "OptionalNotRead", "SkippedKind", "StepOverrides", "StepSuperseded")


def post_about_input(initial: InitialState, notices: Notices) -> None:
    for remark in initial.bundle.remarks:
        notices.post(remark.code, remark.text, nobody if remark.code in _ON_NO_POD else everyone)
    for entry in initial.bundle.entries:
        if entry.layers:
            live, manifest = (layer.object for layer in entry.layers)
            post_refused_change(
                notices, live.title, refused_fields(live, manifest, initial.release)
            )
    _about_the_scheduler(initial, notices)
    _about_the_cluster(initial, notices)
    _about_workloads(initial, notices)
    _about_pods_left_out(initial, notices)
    _about_namespaces(initial, notices)
    for assumption, pods in initial.assumptions.items():
        for pod in pods:
            notices.assume(assumption, pod)


def has_the_same_notices(earlier: InitialState, later: InitialState) -> bool:
    """Whether an input with further steps calls for the same notices as it did without them."""
    # Steps bear on those only by bringing the first node, or pods.
    has_nodes_alike = bool(earlier.most_nodes) == bool(later.most_nodes)
    if has_nodes_alike and earlier.to_schedule == later.to_schedule:
        return True
    return _records_about(earlier) == _records_about(later)


def _records_about(initial: InitialState) -> list[dict[str, str]]:
    notices = Notices()
    post_about_input(initial, notices)
    return notices.as_records()


def post_refused_change(notices: Notices, title: str, fields: Sequence[str]) -> None:
    if fields:
        before = f"The API server would refuse to change {listed(fields)} of "
        notices.post_about("ChangeRefused", before, title, ", which is in use and stays as it is.")


def _about_the_scheduler(initial: InitialState, notices: Notices) -> None:
    def users_of(*names: str) -> PodTest:
        return lambda pod: pod.scheduler in names

    for profile in initial.profiles.values():
        for name in profile.unknown_plugins:
            text = f"Profile {profile.name} enables {name}, which schedviz lacks and leaves out"
            text += did_you_mean(name, installed_plugins()) or "."
            notices.post("UnknownPlugin", text, users_of(profile.name))
        if profile.dropped_sorter:
            text = (
                f"Profile {profile.name} has two queueSort plugins, which kube-scheduler refuses. "
                f"{profile.queue_sort.name} is used."
            )
            notices.post("Assumed", text, nobody)
    for extender in initial.left_out.extenders:
        why = (
            "It is called only if its URL is allowed, with --allow-extender or "
            "SCHEDVIZ_ALLOWED_EXTENDERS. Its bindVerb is never called."
        )
        if OMITTED in extender.url:
            why = (
                "The dots stand for what may be a credential, which schedviz neither keeps nor "
                "sends. To have it called, give a URL without that part, and allow it."
            )
        text = f"{extender.name} at {extender.url} is left out. {why}"
        notices.post("ExtenderNotCalled", text)
    unsampled = [each.name for each in initial.profiles.values() if each.sample_percentage is None]
    if len(initial.nodes) > LEAST_WANTED and unsampled:
        notices.post(
            "ProductionSamples",
            f"schedviz scores all {len(initial.nodes):,} nodes. Above {LEAST_WANTED} nodes kube-scheduler "
            "scores only a sample of those that fit, so it may choose another. Whether a pod fits at "
            "all is the same. Set percentageOfNodesToScore to sample here too.",
            users_of(*unsampled),
        )


def _about_the_cluster(initial: InitialState, notices: Notices) -> None:
    if not initial.most_nodes and not initial.pools and not initial.catalog.all(NodePool):
        notices.post(
            "NoNodes",
            "The input has no nodes. Add those of `kubectl get nodes -o yaml`, or describe some as "
            "node pools.",
        )
    post_about_release(initial, notices)
    post_about_devices(initial, notices)


def _about_workloads(initial: InitialState, notices: Notices) -> None:
    applied = {id for id, _ in initial.authored_workloads}
    for id, workload in initial.authored_workloads:
        is_known = id in initial.observed_workloads or id in initial.ownership.members
        source = workload.spec.workload_ref if isinstance(workload, Rollout) else None
        if source and f"{id.namespace}/{source.name}" in initial.catalog.of_kind(source.kind):
            continue
        if not workload.template and workload.replicas != 0 and not is_known:
            notices.post_about(
                "WorkloadsNotExpanded", "With no pod template, no pods are made for ", id, "."
            )
    for id, workload in initial.observed_workloads.items():
        wants_pods = workload.replicas and not isinstance(workload, ReplicaSet | DaemonSet)
        is_absent = id not in applied and id not in initial.ownership.members
        has_none = workload.status.reports_no_pods or id in initial.derive(failed_creates)
        if wants_pods and is_absent and not has_none:
            notices.post_about(
                "MissingPods",
                "The input has no pod of ",
                id,
                ". An object with a creationTimestamp is taken as observed, and makes none. "
                "Add its pods, or remove that field.",
            )
    if "VerticalPodAutoscaler" in initial.bundle.skipped:  # Stored before that kind was read.
        text = "The input has VerticalPodAutoscaler objects, which may resize pods."
        notices.post("Autoscaler", text, lambda pod: not pod.observed)


def _about_pods_left_out(initial: InitialState, notices: Notices) -> None:
    if pods := initial.left_out.on_missing_nodes:
        nodes = listed(sorted({pod.spec.node_name for pod in pods}))
        names = listed([pod.key for pod in pods])
        notices.post("MissingNode", f"Not counted, as the input lacks {nodes}: {names}.")
    unreachable = {node.name for node in initial.nodes.objects if node.is_unreachable}
    for pod in initial.admitted if unreachable else ():
        if pod.terminating and pod.spec.node_name in unreachable:
            text = f"Still Terminating, as {pod.spec.node_name} is unreachable: "
            notices.post_about("UnreachableNode", text, pod.key, ".", nobody)
    for pod in initial.left_out.for_other_schedulers:
        notices.post_other_scheduler(pod)
    for pod in initial.left_out.being_deleted:
        text = "Not counted, as deleted before being placed: "
        notices.post_about("BeingDeleted", text, pod.key, ".", nobody)


def _about_namespaces(initial: InitialState, notices: Notices) -> None:
    templates = [(id.namespace, each.template) for id, each in initial.authored_workloads]
    specs = (
        *initial.pods.unlike_specs,
        *(pod.spec for pod in initial.to_schedule),
        *(template.spec for _, template in templates if template),
    )
    if any(map(_selects_namespaces, specs)):
        names = {pod.namespace for pod in (*initial.admitted, *initial.to_schedule)}
        names |= {namespace for namespace, _ in templates}
        if missing := sorted(name for name in names if not initial.catalog.get(Namespace, name)):
            text = f"Affinity selects namespaces by label, but the input lacks {listed(missing)}."
            notices.post("MissingNamespace", text)


def _selects_namespaces(spec: PodSpec) -> bool:
    for rules in (spec.affinity.pod_affinity, spec.affinity.pod_anti_affinity):
        for term in (*rules.required, *(each.pod_affinity_term for each in rules.preferred)):
            selector = term.namespace_selector
            if selector and (selector.match_labels or selector.match_expressions):
                return True
    return False
