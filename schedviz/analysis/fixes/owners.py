"""Finds what would revert a patch, and turns the change to that owner's source."""

from collections.abc import Mapping
from typing import NamedTuple

from schedviz.analysis.fixes.kubectl import compact_json, kubectl
from schedviz.analysis.fixes.operators import CustomResource, custom_resource_behind, source_change
from schedviz.analysis.fixes.patches import diff_between
from schedviz.analysis.fixes.pod_fields import Change, changed_fields, laid_out, merge_patch
from schedviz.analysis.fixes.remedy import ObjectChange, Plain
from schedviz.kube import deployers
from schedviz.kube.meta import Labels, Object
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Workload

OPERATOR = "Operator"

# The keys that `helm create` gives a chart, and others that most charts have taken up.
_USUAL_VALUES = {
    "replicas": "replicaCount",
    **{
        name: name
        for name in (
            "affinity.nodeAffinity", "affinity.podAffinity", "affinity.podAntiAffinity",
            "nodeSelector", "priorityClassName", "schedulerName", "tolerations",
            "topologySpreadConstraints", "strategy", "updateStrategy",
        )
    },
}  # fmt: skip


class Owner(NamedTuple):
    """What keeps an object as its source says."""

    manager: str  # Operator, Helm, ArgoCD, Flux, AddonManager or CronJob.
    name: str
    text: str  # When it reverts a patch, and where to make the change.
    source: str = ""  # The title of `diff`.
    diff: tuple[str, ...] = ()

    @property
    def plain(self) -> Plain:
        return self._asdict() | {"diff": list(self.diff)}


class _Deployer(NamedTuple):
    manager: str
    name: str
    when: str
    source: str
    has_values: bool = False


def for_its_owner(change: ObjectChange, old: Object, patch: Plain) -> ObjectChange:
    """An operator reverts a patch at once, so its resource is changed instead. Others leave time."""
    controller = old.metadata.controller
    is_kubernetes_own = controller is not None and not controller.is_custom
    if isinstance(old, Pod) and (is_kubernetes_own or "spec" not in patch):
        return change
    labels = _labels_of(old)
    fields = changed_fields(old, patch)
    deployer = _deployer_of(old, labels)
    if resource := custom_resource_behind(old, labels):
        return _for_an_operator(change, old, fields, resource, deployer)
    owner = None
    if controller and controller.kind == "CronJob":
        name = f"CronJob {old.namespace}/{controller.name}"
        text = f"{name} makes each Job anew, so make the change in its spec.jobTemplate too."
        owner = Owner("CronJob", name, text)
    elif "operator" in (manager := labels.get(deployers.MANAGED_BY, "")):
        text = (
            f"Its labels say that {manager} manages it, and an operator will revert a patch at once. "
            "Make the change in the custom resource that it comes from."
        )
        owner = Owner(OPERATOR, manager, text)
    elif deployer:
        owner = _deployed(old, fields, deployer)
    return change._replace(owner=owner.plain) if owner else change


def _labels_of(found: Object) -> Labels:
    """With its pods', which are all that is known of a workload that the dump lacks."""
    template = found.template if isinstance(found, Workload) else None
    return (template.metadata.labels if template else {}) | found.metadata.labels


def _for_an_operator(
    change: ObjectChange,
    old: Object,
    fields: Mapping[str, Change],
    resource: CustomResource,
    deployer: _Deployer | None,
) -> ObjectChange:
    undoes = "revert a patch at once"
    if isinstance(old, Pod):
        undoes = "revert a change to the pod when it next makes one"
    text = f"The operator of {resource} owns {old.title}, and will {undoes}."
    edit = kubectl("edit", *resource.for_kubectl)
    if source := source_change(resource, old, fields):
        text += f" So this changes the {resource.kind}."
        merge = compact_json(merge_patch(source.documents))
        command = kubectl("patch", *resource.for_kubectl, "--type=merge", "--patch", merge)
        if not source.can_be_merged:
            command = f"{edit}  # Make the change that is shown."
        change = change._replace(object=str(resource), diff=diff_between(*source.documents))
    else:
        text += f" Make the change in the {resource.kind}, in whichever field sets what is shown."
        command = f"{edit}  # Find the field that sets what is shown."
    if deployer:
        text += f" That in turn comes from {deployer.name}, so change {deployer.source} too."
    return change._replace(
        command=command, caution="", owner=Owner(OPERATOR, str(resource), text).plain
    )


def _deployed(old: Object, fields: Mapping[str, Change], deployer: _Deployer) -> Owner:
    manager, name, when, source, has_values = deployer
    text = f"{name[:1].upper()}{name[1:]} owns {old.title}, and will revert a patch {when}."
    text += f" To make it last, change {source}."
    resized = [each for each in fields if each.startswith("containers.") and "resources" in each]
    places = _USUAL_VALUES | dict.fromkeys(resized[:1], "resources")
    values = laid_out(fields, places) if has_values else None
    if not values:
        return Owner(manager, name, text)
    title = "The chart's values, by the usual convention; its keys may differ"
    return Owner(manager, name, text, title, tuple(diff_between(*values)))


def _deployer_of(found: Object, labels: Labels) -> _Deployer | None:
    """Argo CD and Flux come first, as they leave Helm's marks too when they deploy a chart."""
    notes = found.metadata.annotations
    is_a_chart = (
        deployers.HELM_RELEASE in notes
        or deployers.HELM_CHART in labels
        or "Helm" in (labels.get(deployers.MANAGED_BY), labels.get("heritage"))
    )
    if labels.get(deployers.ADDON_MODE) == "Reconcile":
        source = "the add-on's settings with the cluster's provider"
        return _Deployer("AddonManager", "the add-on manager", "within minutes", source)
    tracked = notes.get(deployers.ARGO_TRACKING_ID, "").partition(":")[0]
    if application := tracked or labels.get(deployers.ARGO_INSTANCE):
        name = f"the Argo CD application {application.replace('_', '/')}"
        when = "at its next sync, which is at once if it self-heals"
        source = (
            "the application's Helm values" if is_a_chart else "the application's source in Git"
        )
        return _Deployer("ArgoCD", name, when, source, is_a_chart)
    if release := _flux_name(labels, deployers.FLUX_HELM_RELEASE):
        when = "at its next upgrade, or within its interval if it corrects drift"
        source = "the HelmRelease's spec.values"
        return _Deployer("Flux", f"the Flux HelmRelease {release}", when, source, has_values=True)
    if kustomization := _flux_name(labels, deployers.FLUX_KUSTOMIZATION):
        name = f"the Flux Kustomization {kustomization}"
        return _Deployer("Flux", name, "within its interval", "the Kustomization's source in Git")
    if not is_a_chart:
        return None
    release = notes.get(deployers.HELM_RELEASE) or labels.get("release", "")
    if release and (namespace := notes.get(deployers.HELM_NAMESPACE)):
        release = f"{namespace}/{release}"
    # An operator's resources have an instance label of their own.
    if labels.get(deployers.MANAGED_BY, "Helm") == "Helm":
        release = release or labels.get(deployers.INSTANCE, "")
    name = f"the Helm release {release}" if release else "a Helm release"
    when = "at its next upgrade, if the chart sets the field (Helm 4 fails on the conflict instead)"
    return _Deployer("Helm", name, when, "the release's values", has_values=True)


def _flux_name(labels: Labels, group: str) -> str:
    name = labels.get(f"{group}/name", "")
    namespace = labels.get(f"{group}/namespace", "")
    return f"{namespace}/{name}" if name and namespace else name
