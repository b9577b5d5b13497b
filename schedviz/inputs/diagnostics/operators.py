"""Recognises the skipped kinds that make pods, or that hold them back."""

from collections.abc import Container, Iterable, Iterator
from typing import Any, NamedTuple

from schedviz.inputs.bundle import InputNotice
from schedviz.inputs.parsing.documents import Document, creation_time, title_of, value_at
from schedviz.kube.meta import Object
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Workload
from schedviz.words import listed, printable

_MAKERS = {
    "acid.zalan.do": "postgresql",
    "actions.github.com": "AutoscalingRunnerSet",
    "actions.summerwind.dev": "Runner RunnerDeployment RunnerSet",
    "agent.k8s.elastic.co": "Agent",
    "agones.dev": "Fleet GameServer GameServerSet",
    "apm.k8s.elastic.co": "ApmServer",
    "apps.kruise.io": "CloneSet StatefulSet DaemonSet BroadcastJob AdvancedCronJob SidecarSet",
    "apps.openshift.io": "DeploymentConfig",
    "argoproj.io": "Application ApplicationSet Workflow CronWorkflow ArgoCD",
    "batch.volcano.sh": "Job CronJob",
    "beat.k8s.elastic.co": "Beat",
    "build.openshift.io": "Build",
    "ceph.rook.io": "CephCluster CephFilesystem CephObjectStore",
    "clickhouse.altinity.com": "ClickHouseInstallation",
    "core.strimzi.io": "StrimziPodSet",
    "elasticsearch.k8s.elastic.co": "Elasticsearch",
    "flink.apache.org": "FlinkDeployment",
    "grafana.integreatly.org": "Grafana",
    "helm.cattle.io": "HelmChart",
    "helm.toolkit.fluxcd.io": "HelmRelease",
    "install.istio.io": "IstioOperator",
    "jobset.x-k8s.io": "JobSet",
    "k8s.keycloak.org": "Keycloak",
    "k8s.mariadb.com": "MariaDB",
    "kafka.strimzi.io": "Kafka KafkaNodePool KafkaConnect KafkaMirrorMaker2 KafkaBridge",
    "keda.sh": "ScaledJob",
    "kibana.k8s.elastic.co": "Kibana",
    "kubeflow.org": "TFJob PyTorchJob MPIJob XGBoostJob PaddleJob JAXJob Notebook",
    "kubevirt.io": "VirtualMachine VirtualMachineInstance",
    "kustomize.toolkit.fluxcd.io": "Kustomization",
    "leaderworkerset.x-k8s.io": "LeaderWorkerSet",
    "logstash.k8s.elastic.co": "Logstash",
    "minio.min.io": "Tenant",
    "mongodbcommunity.mongodb.com": "MongoDBCommunity",
    "monitoring.coreos.com": "Prometheus PrometheusAgent Alertmanager ThanosRuler",
    "opentelemetry.io": "OpenTelemetryCollector",
    "operator.victoriametrics.com": "VMAgent VMAlert VMCluster VMSingle",
    "operators.coreos.com": "Subscription",
    "postgres-operator.crunchydata.com": "PostgresCluster",
    "postgresql.cnpg.io": "Cluster Pooler",
    "psmdb.percona.com": "PerconaServerMongoDB",
    "pxc.percona.com": "PerconaXtraDBCluster",
    "rabbitmq.com": "RabbitmqCluster",
    "ray.io": "RayCluster RayJob RayService",
    "redis.redis.opstreelabs.in": "Redis RedisCluster RedisReplication",
    "serving.knative.dev": "Service Configuration",
    "serving.kserve.io": "InferenceService",
    "sparkoperator.k8s.io": "SparkApplication ScheduledSparkApplication",
    "tekton.dev": "PipelineRun TaskRun",
    "trainer.kubeflow.org": "TrainJob",
    "workload.codeflare.dev": "AppWrapper",
}
# Queues, gangs and quotas that keep pods from being created or scheduled.
_HOLDERS = {
    "autoscaling.x-k8s.io": "ProvisioningRequest",
    "hnc.x-k8s.io": "HierarchicalResourceQuota",
    "kueue.x-k8s.io": "AdmissionCheck Cohort MultiKueueCluster ProvisioningRequestConfig Topology",
    "quota.openshift.io": "ClusterResourceQuota AppliedClusterResourceQuota",
    "resource.k8s.io": "DeviceTaintRule",
    "scheduling.k8s.io": "PodGroup Workload",
    "scheduling.koordinator.sh": "Reservation",
    "scheduling.run.ai": "PodGroup Queue",
    "scheduling.sigs.k8s.io": "ElasticQuota PodGroup",
    "scheduling.volcano.sh": "PodGroup Queue",
    "scheduling.x-k8s.io": "ElasticQuota",
    "yunikorn.apache.org": "Application",
}
# Their replicas are machines or copies of a volume, and their templates are patterns or schemas.
_NOT_PODS = (
    "apiextensions.k8s.io",
    "cluster.x-k8s.io",
    "gatekeeper.sh",
    "karpenter.sh",
    "kyverno.io",
    "longhorn.io",
    "machine.openshift.io",
)
_TEMPLATE_KEYS = ("template", "podTemplate", "podTemplateSpec")
_DEEPEST_TEMPLATE = 6
_MOST_KINDS = 10
_MOST_SPECS = 2000

_Identity = tuple[str, str, str]  # A kind, a namespace and a name.


class _Skipped(NamedTuple):
    title: str
    makes_pods: bool  # If not, it holds them.
    owner: _Identity | None
    spec: Any
    is_finished: bool


class OperatorResources:
    """Gathers the skipped objects that make or hold pods, for a few notices about them all."""

    def __init__(self) -> None:
        self._authored: dict[_Identity, _Skipped] = {}
        self._observed: dict[_Identity, _Skipped] = {}

    def consider(self, document: Document, default_namespace: str = "") -> None:
        """For an object of a kind that is not read."""
        kind, version, content, _ = document
        group = version.rpartition("/")[0]
        holds_pods = kind in _HOLDERS.get(group, "").split()
        makes_pods = kind in _MAKERS.get(group, "").split() or _asks_for_pods(group, content)
        if not holds_pods and not makes_pods:
            return
        found = self._observed if creation_time(content) else self._authored
        namespace = str(value_at(content, "metadata", "namespace") or default_namespace)
        name = str(value_at(content, "metadata", "name") or len(found))
        owners = value_at(content, "metadata", "ownerReferences")
        owner = owners[0] if isinstance(owners, list) and owners else None
        found[kind, namespace, name] = _Skipped(
            printable(title_of(document)),
            not holds_pods,
            (str(value_at(owner, "kind")), namespace, str(value_at(owner, "name")))
            if owner
            else None,
            content.get("spec") if len(found) < _MOST_SPECS else None,
            _is_finished(content.get("status")),
        )

    def notices(
        self, objects: Iterable[Object], skipped_kinds: Container[str]
    ) -> Iterator[InputNotice]:
        """`objects` are those that were read."""
        yield from self._about_authored()
        owners = self._owners_of(objects, skipped_kinds) if skipped_kinds else {}
        # What an operator made for itself goes under the name of what it was made from.
        tops = {
            key: each for key, each in self._observed.items() if each.owner not in self._observed
        }
        idle = {k: each for k, each in tops.items() if each.makes_pods and k not in owners}
        holders = {key: each for key, each in self._observed.items() if not each.makes_pods}
        for titles, text in (
            (
                {
                    key: title
                    for key, title in owners.items()
                    if key in tops or key not in self._observed
                },
                "Their pods are in the input, but not how many they should have.",
            ),
            (
                {key: each.title for key, each in idle.items() if not each.is_finished},
                "They make pods, and the input has none that they own, so they may be stuck.",
            ),
            (
                {key: each.title for key, each in holders.items()},
                "They can keep pods from being created or scheduled.",
            ),
        ):
            if titles:
                yield InputNotice("SkippedKind", f"Not read: {_listed(titles)}. {text}")

    def _about_authored(self) -> Iterator[InputNotice]:
        changes = {key: each for key, each in self._authored.items() if not self._is_unchanged(key)}
        if makers := {key: each.title for key, each in changes.items() if each.makes_pods}:
            yield InputNotice(
                "OperatorResource",
                f"{_listed(makers)} would make more pods, through an operator. schedviz cannot "
                "tell which, so they are not counted. Add them as workloads, or dump the cluster "
                "once they exist.",
            )
        if holders := {key: each.title for key, each in changes.items() if not each.makes_pods}:
            text = "may keep pods from being created or scheduled, which schedviz does not play."
            yield InputNotice("OperatorResource", f"{_listed(holders)} {text}")

    def _is_unchanged(self, key: _Identity) -> bool:
        kind, namespace, name = key
        live = self._observed.get(key) or self._observed.get((kind, namespace or "default", name))
        live = live or self._observed.get((kind, "", name))
        stated = self._authored[key].spec
        return live is not None and stated is not None and _is_within(stated, live.spec)

    def _owners_of(self, objects: Iterable[Object], kinds: Container[str]) -> dict[_Identity, str]:
        """The skipped objects that own pods or workloads, directly or through one another."""
        owners: dict[_Identity, str] = {}
        for found in objects:
            has_pods = isinstance(found, Pod | Workload)
            for each in found.metadata.owner_references if has_pods else ():
                key: _Identity | None = (each.kind, found.namespace, each.name)
                if key not in self._observed and (each.kind, "", each.name) in self._observed:
                    key = (each.kind, "", each.name)
                is_ours = key not in self._observed and each.api_version in (
                    "v1",
                    "apps/v1",
                    "batch/v1",
                )
                while key and key[0] in kinds and not is_ours and key not in owners:
                    known = self._observed.get(key)
                    owners[key] = known.title if known else f"{key[0]} {key[1]}/{key[2]}"
                    key = known.owner if known and known.owner in self._observed else None
        return owners


def _listed(titles: dict[_Identity, str]) -> str:
    """One of each kind first."""
    firsts: dict[str, str] = {}
    for (kind, _, _), title in titles.items():
        firsts.setdefault(kind, title)
    shown = list(dict.fromkeys((*firsts.values(), *titles.values())))
    return printable(listed(shown, min(max(len(firsts), 3), _MOST_KINDS)))


def _is_finished(status: Any) -> bool:
    is_over = value_at(status, "phase") in ("Succeeded", "Failed", "Complete", "Completed")
    return is_over or bool(value_at(status, "completionTime"))


def _is_within(stated: Any, live: Any) -> bool:
    """Whether applying the one would change nothing in the other, which has its defaults."""
    if isinstance(stated, dict) and isinstance(live, dict):
        return all(_is_within(value, live.get(key)) for key, value in stated.items())
    if isinstance(stated, list) and isinstance(live, list):
        return len(stated) == len(live) and all(map(_is_within, stated, live))
    return bool(stated == live)


def _asks_for_pods(group: str, content: dict[str, Any]) -> bool:
    spec = content.get("spec")
    if not isinstance(spec, dict) or group.endswith(_NOT_PODS):
        return False
    is_sized = spec.get("replicas") or spec.get("instances")
    runs_something = spec.get("containers") or (spec.get("image") and spec.get("resources"))
    parts = (each for each in spec.values() if isinstance(each, dict))
    has_a_sized_part = any(each.get("replicas") and each.get("resources") for each in parts)
    return bool(is_sized or runs_something or has_a_sized_part) or _has_template(
        spec, _DEEPEST_TEMPLATE
    )


def _has_template(value: Any, depth: int) -> bool:
    if not depth or not isinstance(value, dict | list):
        return False
    if isinstance(value, dict):
        specs = (value.get("podSpec"), *(value_at(value, key, "spec") for key in _TEMPLATE_KEYS))
        if any(isinstance(spec, dict) and "containers" in spec for spec in specs):
            return True
    children = value.values() if isinstance(value, dict) else value
    return any(_has_template(each, depth - 1) for each in children)
