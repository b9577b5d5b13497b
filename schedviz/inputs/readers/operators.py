"""Recognises the skipped kinds that make pods, hold or change them, or decide on nodes for them."""

from enum import Enum, auto
from typing import Any

from schedviz.inputs.parsing.documents import value_at


class Role(Enum):
    """How a kind that is not read bears on a run."""

    MAKES_PODS = auto()
    HOLDS_PODS = auto()
    CHANGES_PODS = auto()
    DECIDES_NODES = auto()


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
    "scheduling.k8s.io": "PodGroup Workload",
    "scheduling.koordinator.sh": "Reservation",
    "scheduling.run.ai": "PodGroup Queue",
    "scheduling.sigs.k8s.io": "ElasticQuota PodGroup",
    "scheduling.volcano.sh": "PodGroup Queue",
    "scheduling.x-k8s.io": "ElasticQuota",
    "yunikorn.apache.org": "Application",
}
# They decide which nodes an autoscaler launches, or at what price.
_NODE_DECIDERS = {
    "autoscaling.x-k8s.io": "CapacityBuffer",
    "cloud.google.com": "ComputeClass",
    "karpenter.sh": "NodeOverlay Provisioner",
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
# As an admission policy names them.
_WITH_PODS = (
    "*", "*/*", "pods", "deployments", "replicasets", "statefulsets", "daemonsets", "jobs", "cronjobs",
)  # fmt: skip
_TEMPLATE_KEYS = ("template", "podTemplate", "podTemplateSpec")
_DEEPEST_TEMPLATE = 6


def role_of(kind: str, group: str, content: dict[str, Any]) -> Role | None:
    if kind in _HOLDERS.get(group, "").split():
        return Role.HOLDS_PODS
    if kind == "MutatingAdmissionPolicy":
        return Role.CHANGES_PODS if _matches_pods(content) else None
    if kind in _NODE_DECIDERS.get(group, "").split():
        return Role.DECIDES_NODES
    if kind == "NodePool":  # Another project's, whose replicas are machines.
        return None
    makes_pods = kind in _MAKERS.get(group, "").split() or _asks_for_pods(group, content)
    return Role.MAKES_PODS if makes_pods else None


def _matches_pods(policy: dict[str, Any]) -> bool:
    rules = value_at(policy, "spec", "matchConstraints", "resourceRules")
    lists = [value_at(rule, "resources") for rule in rules] if isinstance(rules, list) else []
    return any(name in each for each in lists if isinstance(each, list) for name in _WITH_PODS)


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
        templates = (each for each in map(value.get, _TEMPLATE_KEYS) if isinstance(each, dict))
        specs = (value.get("podSpec"), *(each.get("spec") for each in templates))
        if any(isinstance(spec, dict) and "containers" in spec for spec in specs):
            return True
    children = value.values() if isinstance(value, dict) else value
    return any(_has_template(each, depth - 1) for each in children)
