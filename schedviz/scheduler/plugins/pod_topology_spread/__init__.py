"""The PodTopologySpread plugin, put together from `filtering` and `scoring`."""

from schedviz.scheduler.plugins.pod_topology_spread.constraints import PodTopologySpreadArgs
from schedviz.scheduler.plugins.pod_topology_spread.filtering import SpreadFilter
from schedviz.scheduler.plugins.pod_topology_spread.scoring import SpreadScore


class PodTopologySpread(SpreadFilter, SpreadScore):
    """Spreads matching pods over zones, hosts or any other label's domains."""

    Args = PodTopologySpreadArgs
    pod_fields = ("spec.topologySpreadConstraints",)
    node_fields = ("metadata.labels",)
