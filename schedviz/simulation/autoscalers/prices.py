"""What a node was bought as, by its labels, and what the catalog says that costs."""

from typing import NamedTuple

from schedviz.kube.clouds import aws
from schedviz.kube.instances import (
    DOLLARS,
    INSTANCE_TYPE_LABEL,
    RESIZED,
    InstanceCatalog,
    InstanceType,
)
from schedviz.kube.karpenter import CAPACITY_TYPE_LABEL
from schedviz.kube.meta import Labels
from schedviz.kube.objects import Node, zone_in
from schedviz.scheduler.state.catalog import Catalog
from schedviz.simulation.autoscalers.instance_types import listed_types

_BETA_INSTANCE_TYPE_LABEL = "beta.kubernetes.io/instance-type"
# Each label's values in lower case. A node with none of these is on-demand.
_CAPACITY_TYPES = {
    "eks.amazonaws.com/capacityType": {"spot": "spot", "capacity_block": "reserved"},
    "cloud.google.com/gke-spot": {"true": "spot"},
    "cloud.google.com/gke-preemptible": {"true": "spot"},
    "cloud.google.com/gke-provisioning": {"spot": "spot", "preemptible": "spot"},
    "kubernetes.azure.com/scalesetpriority": {"spot": "spot"},
    "kubernetes.azure.com/priority": {"spot": "spot"},
    "node.kubernetes.io/lifecycle": {"spot": "spot"},
    "node-lifecycle": {"spot": "spot"},
}


class Purchase(NamedTuple):
    """The three things that decide a node's price. One that its labels do not tell is empty."""

    instance_type: str
    capacity_type: str
    zone: str

    @classmethod
    def of(cls, node: Node) -> "Purchase":
        purchase = cls.in_labels(node.metadata.labels)
        is_resized = RESIZED in node.metadata.annotations
        return purchase._replace(instance_type="") if is_resized else purchase

    @classmethod
    def in_labels(cls, labels: Labels) -> "Purchase":
        name = labels.get(INSTANCE_TYPE_LABEL) or labels.get(_BETA_INSTANCE_TYPE_LABEL, "")
        zone = zone_in(labels)
        return cls(
            name,
            capacity_type_of(labels),
            "" if zone.isdigit() else zone,  # Outside a zone, Azure gives a fault domain's number.
        )


def capacity_type_of(labels: Labels) -> str:
    """As Karpenter names it: on-demand, spot or reserved."""
    if CAPACITY_TYPE_LABEL in labels:
        return labels[CAPACITY_TYPE_LABEL]
    for key, meanings in _CAPACITY_TYPES.items():
        if key in labels and labels[key].lower() in meanings:
            return meanings[labels[key].lower()]
    return "on-demand"


def price_of(node: Node, catalog: Catalog) -> float | None:
    """For an hour. None if the catalog does not give it."""
    return listed_price(Purchase.of(node), catalog)


def listed_price(purchase: Purchase, catalog: Catalog) -> float | None:
    """For an hour. With no zone, there is a price only if all zones have the same."""
    kind = catalog.derive(_in_one_currency, InstanceCatalog).get(purchase.instance_type.lower())
    if kind is None or aws.is_in_another_region(kind, purchase.zone):
        return None
    offerings = [each for each in kind.offerings if each.capacity_type == purchase.capacity_type]
    if purchase.zone:
        in_zone = [each for each in offerings if purchase.zone in each.zones]
        offerings = in_zone or [each for each in offerings if not each.zones]
    prices = {each.price for each in offerings}
    return prices.pop() if len(prices) == 1 else None


def currency_of(catalog: Catalog) -> str:
    """That of the last catalog with a price."""
    return catalog.derive(_currency, InstanceCatalog) or DOLLARS


def has_prices(catalog: Catalog) -> bool:
    return bool(catalog.derive(_currency, InstanceCatalog))


def _currency(catalog: Catalog) -> str:
    for each in reversed(catalog.all(InstanceCatalog)):
        if any(one.price is not None for kind in each.instance_types for one in kind.offerings):
            return each.currency
    return ""


def _in_one_currency(catalog: Catalog) -> dict[str, InstanceType]:
    """By name in lower case, since Azure spells a size both ways. Two currencies have no sum."""
    currencies = {
        kind.name: each.currency
        for each in catalog.all(InstanceCatalog)
        for kind in each.instance_types
    }
    wanted = currency_of(catalog)
    types = listed_types(catalog).items()
    return {name.lower(): kind for name, kind in types if currencies.get(name) == wanted}
