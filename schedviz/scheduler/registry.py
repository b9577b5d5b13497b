"""The plugins that exist, and kube-scheduler's default order and weights."""

from schedviz.kube.config import PluginEntry
from schedviz.scheduler.plugin import Plugin
from schedviz.scheduler.plugins.balanced_allocation import NodeResourcesBalancedAllocation
from schedviz.scheduler.plugins.default_binder import DefaultBinder
from schedviz.scheduler.plugins.default_preemption import DefaultPreemption
from schedviz.scheduler.plugins.dynamic_resources import DynamicResources
from schedviz.scheduler.plugins.image_locality import ImageLocality
from schedviz.scheduler.plugins.inter_pod_affinity import InterPodAffinity
from schedviz.scheduler.plugins.node_affinity import NodeAffinity
from schedviz.scheduler.plugins.node_name import NodeName
from schedviz.scheduler.plugins.node_ports import NodePorts
from schedviz.scheduler.plugins.node_resources_fit import NodeResourcesFit
from schedviz.scheduler.plugins.node_unschedulable import NodeUnschedulable
from schedviz.scheduler.plugins.pod_topology_spread import PodTopologySpread
from schedviz.scheduler.plugins.priority_sort import PrioritySort
from schedviz.scheduler.plugins.scheduling_gates import SchedulingGates
from schedviz.scheduler.plugins.taint_toleration import TaintToleration

KUBERNETES_RELEASE = "1.34"

_DEFAULT_WEIGHTS: dict[type[Plugin], int] = {
    SchedulingGates: 0,
    PrioritySort: 0,
    NodeUnschedulable: 0,
    NodeName: 0,
    TaintToleration: 3,
    NodeAffinity: 2,
    NodePorts: 0,
    NodeResourcesFit: 1,
    PodTopologySpread: 2,
    InterPodAffinity: 2,
    DynamicResources: 0,
    DefaultPreemption: 0,
    NodeResourcesBalancedAllocation: 1,
    ImageLocality: 1,
    DefaultBinder: 0,
}

PLUGINS = {plugin.__name__: plugin for plugin in _DEFAULT_WEIGHTS}
DEFAULT_PLUGINS = [PluginEntry(p.__name__, weight) for p, weight in _DEFAULT_WEIGHTS.items()]

# Default plugins that skip every pod without volumes. A pod with volumes gets a notice.
NOT_SIMULATED = ("VolumeRestrictions", "NodeVolumeLimits", "VolumeBinding", "VolumeZone")


def title_of(name: str) -> str:
    return (PLUGINS[name].title if name in PLUGINS else "") or name
