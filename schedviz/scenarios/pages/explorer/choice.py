"""What is chosen on the map: some nodes, and a workload or a pod."""

from typing import NamedTuple

from django.http import QueryDict

from schedviz.analysis.playback.labelled_nodes import POOL, LabelledNodes, NodeSearch
from schedviz.clusters.reports import id_in
from schedviz.kube.pools import pool_selector
from schedviz.scenarios.pages.query import text_in
from schedviz.simulation.ownership import WorkloadId

PARAMETERS = ("pick", "group", "workload", "pod")
MOST_PICKED = 100  # Their names are in the URL, which proxies cut off at about 8 kB.


class Choice(NamedTuple):
    """The choice in a query. Its names may be of things that the cluster lacks.

    Nodes are chosen by name or as a group, never both. They can be chosen together with a workload
    or a pod, which the map then shows.
    """

    picked: tuple[str, ...] = ()
    group: str = ""  # Such as "node pool=gpu": whatever Find takes. Several are joined.
    workload: WorkloadId | None = None
    pod: str = ""

    @classmethod
    def read(cls, query: QueryDict) -> "Choice":
        names = (name for name in query.getlist("pick") if name and name.isprintable())
        picked = tuple(dict.fromkeys(names))[:MOST_PICKED]
        group = str(NodeSearch.read(",".join(filter(str.isprintable, query.getlist("group")))))
        workload = text_in(query, "workload")
        pod = text_in(query, "pod")
        return cls(
            picked=() if group else picked,
            group=group,
            workload=id_in(workload) if workload and not pod else None,
            pod=pod,
        )

    @property
    def title(self) -> str:
        """A group's name, such as "zone-b". Empty if no group is chosen."""
        search = NodeSearch.read(self.group)
        values = (value for values in search.labels.values() for value in values)
        return ", ".join((*search.names, *values))

    def nodes(self, known: LabelledNodes) -> list[int]:
        """The chosen nodes, by number. They may include some that have left the cluster."""
        if self.group:
            return known.matching(NodeSearch.read(self.group))
        return [known.numbers[name] for name in self.picked if name in known.numbers]

    def selector(self, known: LabelledNodes) -> str:
        """A label selector for just the nodes of the chosen group. Empty if there is none."""
        search = NodeSearch.read(self.group)
        nodes = self.nodes(known)
        if not (self.group and nodes) or search.names:
            return ""
        labels = {}
        for key, values in search.labels.items():
            label = pool_selector(known.labels[nodes[0]]).partition("=")[0] if key == POOL else key
            labels[label] = values
        if known.matching(NodeSearch([], labels)) != nodes:  # Pools can go by several labels.
            return ""
        return ",".join(
            f"{key} in ({','.join(values)})" if values[1:] else f"{key}={values[0]}"
            for key, values in labels.items()
        )
