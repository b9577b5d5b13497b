"""Recognises custom resources from which an operator would make pods."""

from collections.abc import Iterator
from typing import Any

from schedviz.inputs.bundle import InputNotice
from schedviz.words import listed, printable

_KINDS_BY_GROUP = {
    "acid.zalan.do": "postgresql",
    "actions.github.com": "AutoscalingRunnerSet",
    "agent.k8s.elastic.co": "Agent",
    "apm.k8s.elastic.co": "ApmServer",
    "apps.kruise.io": "CloneSet StatefulSet DaemonSet",
    "apps.openshift.io": "DeploymentConfig",
    "argoproj.io": "Rollout Application ApplicationSet Workflow CronWorkflow ArgoCD",
    "batch.volcano.sh": "Job",
    "beat.k8s.elastic.co": "Beat",
    "ceph.rook.io": "CephCluster CephFilesystem CephObjectStore",
    "clickhouse.altinity.com": "ClickHouseInstallation",
    "elasticsearch.k8s.elastic.co": "Elasticsearch",
    "flink.apache.org": "FlinkDeployment",
    "grafana.integreatly.org": "Grafana",
    "helm.cattle.io": "HelmChart",
    "helm.toolkit.fluxcd.io": "HelmRelease",
    "install.istio.io": "IstioOperator",
    "jobset.x-k8s.io": "JobSet",
    "kafka.strimzi.io": "Kafka KafkaNodePool KafkaConnect KafkaMirrorMaker2 KafkaBridge",
    "keda.sh": "ScaledJob",
    "kibana.k8s.elastic.co": "Kibana",
    "kubeflow.org": "TFJob PyTorchJob MPIJob XGBoostJob PaddleJob JAXJob Notebook",
    "kubevirt.io": "VirtualMachine VirtualMachineInstance",
    "kustomize.toolkit.fluxcd.io": "Kustomization",
    "leaderworkerset.x-k8s.io": "LeaderWorkerSet",
    "logstash.k8s.elastic.co": "Logstash",
    "mongodbcommunity.mongodb.com": "MongoDBCommunity",
    "monitoring.coreos.com": "Prometheus PrometheusAgent Alertmanager ThanosRuler",
    "opentelemetry.io": "OpenTelemetryCollector",
    "operators.coreos.com": "Subscription",
    "postgres-operator.crunchydata.com": "PostgresCluster",
    "postgresql.cnpg.io": "Cluster Pooler",
    "rabbitmq.com": "RabbitmqCluster",
    "ray.io": "RayCluster RayJob RayService",
    "serving.knative.dev": "Service Configuration",
    "serving.kserve.io": "InferenceService",
    "sparkoperator.k8s.io": "SparkApplication ScheduledSparkApplication",
    "tekton.dev": "PipelineRun TaskRun",
    "trainer.kubeflow.org": "TrainJob",
}
# Their replicas are machines or copies of a volume.
_NOT_PODS = ("cluster.x-k8s.io", "machine.openshift.io", "karpenter.sh", "longhorn.io")
_TEMPLATE_KEYS = ("template", "podTemplate")
_MOST_KINDS = 10


class OperatorResources:
    """Counts the custom resources that would make pods, for one notice about them all."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}
        self._count = 0

    def consider(self, kind: str, group: str, content: dict[str, Any], title: str) -> None:
        """For an authored object of a kind that is not read."""
        if kind in _KINDS_BY_GROUP.get(group, "").split() or _asks_for_pods(group, content):
            self._count += 1
            if len(self._first) < _MOST_KINDS:
                self._first.setdefault(kind, title)

    def notices(self) -> Iterator[InputNotice]:
        if self._count:
            names = listed(list(self._first.values()), _MOST_KINDS, self._count)
            yield InputNotice(
                "OperatorResource",
                f"{printable(names)} would make more pods, through an operator. schedviz cannot "
                "tell which, so they are not counted. Add them as workloads, or dump the cluster "
                "once they exist.",
            )


def _asks_for_pods(group: str, content: dict[str, Any]) -> bool:
    spec = content.get("spec")
    if not isinstance(spec, dict) or group.endswith(_NOT_PODS):
        return False
    return bool(spec.get("replicas") or spec.get("instances")) or _has_template(spec, 4)


def _has_template(value: Any, depth: int) -> bool:
    if not depth or not isinstance(value, dict | list):
        return False
    if isinstance(value, dict) and any(map(_is_template, map(value.get, _TEMPLATE_KEYS))):
        return True
    children = value.values() if isinstance(value, dict) else value
    return any(_has_template(each, depth - 1) for each in children)


def _is_template(value: Any) -> bool:
    spec = value.get("spec") if isinstance(value, dict) else None
    return isinstance(spec, dict) and "containers" in spec
