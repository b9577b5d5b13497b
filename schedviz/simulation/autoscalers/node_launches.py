"""The record of a new node that is a copy of another."""

from collections.abc import Iterable

from schedviz.kube.objects import Node
from schedviz.scheduler.plugins.node_resources.usage import held
from schedviz.scheduler.state.snapshot import Snapshot
from schedviz.simulation.autoscalers.prices import Purchase, listed_price
from schedviz.simulation.autoscalers.records import Launch


def launch_of(node: Node, pool: str, packed: Snapshot, pods: Iterable[str]) -> Launch:
    """`packed` has the node, with the pods that it is meant for."""
    purchase = Purchase.of(node)
    return Launch(
        node.name,
        pool,
        instance_type=purchase.instance_type,
        capacity_type=purchase.capacity_type if purchase.instance_type else "",
        zone=node.zone,
        price=listed_price(purchase, packed.catalog),
        milli_cpu=packed.total(held("cpu")).item(packed.nodes.index[node.name]),
        pods=tuple(pods),
    )
