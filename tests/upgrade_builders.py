"""Small clusters that are about to be upgraded, and the report on one."""

from schedviz.analysis.gate.checks import Cluster
from schedviz.analysis.studies.upgrade.options import UpgradeOptions
from schedviz.analysis.studies.upgrade.plan import UpgradePlan
from schedviz.analysis.studies.upgrade.report import upgrade_report
from tests.builders import dumped, initial_state_of, node, observed, workload

EKS = "eks.amazonaws.com/nodegroup"
GKE = "cloud.google.com/gke-nodepool"
AKS = "kubernetes.azure.com/agentpool"


def nodes(*names, key="pool", version="1.34.3", labels=None, **options):
    """Each is in the group that its name starts with."""
    status = {"nodeInfo": {"kubeletVersion": f"v{version}"}}
    return [
        observed(node(name, labels=_pool(name, key) | (labels or {}), status=status, **options))
        for name in names
    ]


def _pool(name, key):
    return {key: name.rpartition("-")[0]} if key else {}


def running(name, *on, cpu="100m", ready=True, **pod_spec):
    owner = workload("Deployment", name, cpu, pod_spec, replicas=len(on))
    return dumped(owner, *on, ready=ready)


_ABOVE = {"matchExpressions": [{"key": "rank", "operator": "Gt", "values": ["-1"]}]}
_REQUIRED = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [_ABOVE]}}
# From 1.33, -1 is refused as a value that no label could have.
RANKED = running("ranked", "a-1", affinity={"nodeAffinity": _REQUIRED})


def plan_of(*objects, **options):
    return UpgradePlan(initial_state_of(*objects), UpgradeOptions(**options))


def upgraded(*objects, **options):
    return upgrade_report(plan_of(*objects, **options), Cluster("prod", None, 0))
