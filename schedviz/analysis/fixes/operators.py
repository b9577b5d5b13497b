"""Where well-known operators' custom resources set the fields of their pods."""

from collections.abc import Mapping
from typing import NamedTuple

from schedviz.analysis.fixes.kubectl import compact_json
from schedviz.analysis.fixes.pod_fields import Change, laid_out
from schedviz.kube import deployers
from schedviz.kube.meta import Labels, Object

_AFFINITIES = ("affinity.nodeAffinity", "affinity.podAffinity", "affinity.podAntiAffinity")
_NAMES = ("priorityClassName", "schedulerName")
_PLACEMENT = (*_AFFINITIES, *_NAMES, "tolerations", "topologySpreadConstraints")
_PROMETHEUS = "monitoring.coreos.com"
_STRIMZI = "kafka.strimzi.io"
_ELASTIC = ".k8s.elastic.co"


class CustomResource(NamedTuple):
    """The object from which an operator makes a workload or pods."""

    group: str
    kind: str
    namespace: str
    name: str

    def __str__(self) -> str:
        return (
            f"{self.kind} {self.namespace}/{self.name}"
            if self.namespace
            else f"{self.kind} {self.name}"
        )

    @property
    def for_kubectl(self) -> tuple[str, ...]:
        name = f"{self.kind.lower()}.{self.group}/{self.name}"
        return (f"--namespace={self.namespace}", name) if self.namespace else (name,)


class SourceChange(NamedTuple):
    """A change to a custom resource."""

    documents: Change
    can_be_merged: bool  # Not if it lies in a list, of which a merge patch would lose the rest.


def _under(path: str, *fields: str) -> dict[str, str]:
    return {field: f"{path}.{field}" for field in fields}


def _as_prometheus(container: str) -> dict[str, str]:
    resources = {f"containers.{container}.resources": "spec.resources"}
    return _under("spec", *_PLACEMENT, "nodeSelector", "replicas") | resources


_PLACES: dict[tuple[str, str], dict[str, str]] = {
    (_PROMETHEUS, "Prometheus"): _as_prometheus("prometheus"),
    (_PROMETHEUS, "PrometheusAgent"): _as_prometheus("prometheus"),
    (_PROMETHEUS, "Alertmanager"): _as_prometheus("alertmanager"),
    (_PROMETHEUS, "ThanosRuler"): _as_prometheus("thanos-ruler"),
    ("postgresql.cnpg.io", "Cluster"): {
        **_under("spec", *_NAMES, "topologySpreadConstraints", "affinity.nodeAffinity"),
        **_under("spec.affinity", "nodeSelector", "tolerations", "podAntiAffinityType"),
        "containers.postgres.resources": "spec.resources",
        "initContainers.bootstrap-controller.resources": "",
    },
    ("rabbitmq.com", "RabbitmqCluster"): {
        **_under("spec", *_AFFINITIES, "tolerations", "replicas"),
        "containers.rabbitmq.resources": "spec.resources",
    },
    (_STRIMZI, "KafkaNodePool"): {
        **_under("spec.template.pod", *_PLACEMENT),
        "containers.kafka.resources": "spec.resources",
    },
}


def custom_resource_behind(found: Object, labels: Labels) -> CustomResource | None:
    """By its owner reference or, as a dump may have only pods, by their labels."""
    namespace = found.namespace
    cluster = labels.get("strimzi.io/cluster")
    if cluster and (pool := labels.get("strimzi.io/pool-name")):
        return CustomResource(_STRIMZI, "KafkaNodePool", namespace, pool)
    if cluster and (
        kind := labels.get("strimzi.io/kind")
    ):  # Its StrimziPodSet is the operator's too.
        return CustomResource(_STRIMZI, kind, namespace, cluster)
    owners = sorted(found.metadata.owner_references, key=lambda each: not each.controller)
    if owner := next((each for each in owners if each.is_custom), None):
        return CustomResource(
            owner.api_version.rpartition("/")[0], owner.kind, namespace, owner.name
        )
    if found.kind != "StatefulSet":
        return None
    if name := labels.get(f"elasticsearch{_ELASTIC}/cluster-name"):
        return CustomResource(f"elasticsearch{_ELASTIC}", "Elasticsearch", namespace, name)
    if labels.get(deployers.MANAGED_BY) == "prometheus-operator":
        app = labels.get("app.kubernetes.io/name", "").replace("-", "")
        kinds = (kind for group, kind in _PLACES if group == _PROMETHEUS and kind.lower() == app)
        if (kind := next(kinds, None)) and (name := labels.get(deployers.INSTANCE)):
            return CustomResource(_PROMETHEUS, kind, namespace, name)
    return None


def source_change(
    resource: CustomResource, found: Object, fields: Mapping[str, Change]
) -> SourceChange | None:
    """None unless it is known where the resource sets each of these fields of the object."""
    if resource.group.endswith(_ELASTIC):
        return _in_pod_template(resource, found, fields)
    if resource.group == "postgresql.cnpg.io":
        fields = _with_anti_affinity_type(fields)
    documents = laid_out(fields, _PLACES.get((resource.group, resource.kind), {}))
    return SourceChange(documents, can_be_merged=True) if documents else None


def _with_anti_affinity_type(fields: Mapping[str, Change]) -> Mapping[str, Change]:
    """CloudNativePG writes the term that keeps its instances apart, and has a switch for it."""
    rest = dict(fields)
    change = rest.pop("affinity.podAntiAffinity", None)
    if not change or "cnpg.io/cluster" not in compact_json(change.new):
        return fields
    return rest | {"podAntiAffinityType": Change("required", "preferred")}


def _in_pod_template(
    resource: CustomResource, found: Object, fields: Mapping[str, Change]
) -> SourceChange | None:
    """ECK takes a part of a pod template, and Elasticsearch one for each node set."""
    of_containers = {name: name.split(".") for name in fields if name.startswith("containers.")}
    places = _under("spec", *_PLACEMENT, "nodeSelector")
    places |= {name: ".".join(("spec", *parts)) for name, parts in of_containers.items()}
    templates = laid_out(fields, places)
    if not templates:
        return None
    documents = []
    for template in templates:
        if by_name := template["spec"].get("containers"):
            template["spec"]["containers"] = [{"name": k, **rest} for k, rest in by_name.items()]
        spec: dict[str, object] = {"podTemplate": template}
        if resource.kind == "Elasticsearch":
            spec = {"nodeSets": [{"name": found.name.removeprefix(f"{resource.name}-es-"), **spec}]}
        documents.append({"spec": spec})
    return SourceChange(Change(*documents), can_be_merged=False)
