"""The form that builds node pools for manifests that came with no nodes, and changes them later."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from django import forms

from schedviz.inputs.bundle import Bundle, Entry
from schedviz.inputs.diagnostics.odd_values import wrong_unit
from schedviz.inputs.limits import MAX_ADDED_NODES
from schedviz.inputs.scenario import NodeShape
from schedviz.kube import storage
from schedviz.kube.apiserver.decoding import decode
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import ObjectMeta, ResourceList
from schedviz.kube.objects import HOSTNAME_LABEL, ZONE_LABEL, Node
from schedviz.kube.pools import POOL_LABEL
from schedviz.scenarios.what_if import BUILT_POOLS
from schedviz.simulation.new_nodes import new_nodes

MOST_POOLS = 4

_DRIVER = "disk.csi.example.com"
_FIRST_POOL = {
    "name": "general",
    "count": 3,
    "cpu": "4",
    "memory": "16Gi",
    "zones": "zone-a, zone-b, zone-c",
}


def _text(example: str, required: bool = False) -> forms.CharField:
    widget = forms.TextInput(
        {"placeholder": example, "spellcheck": "false", "autocapitalize": "off"}
    )
    return forms.CharField(max_length=2000, required=required, widget=widget)


class PoolForm(forms.Form):
    """One node pool. Once it is valid, `shape` describes its nodes."""

    name = _text("gpu", required=True)
    count = forms.IntegerField(min_value=0, max_value=MAX_ADDED_NODES // MOST_POOLS, label="Nodes")
    cpu = _text("8", required=True)
    memory = _text("32Gi", required=True)
    zones = _text("zone-a, zone-b")
    labels = _text("disk=ssd, team=data")
    taints = _text("gpu=true:NoSchedule")
    resources = _text("nvidia.com/gpu=4, pods=58")

    shape: NodeShape | None = None

    def clean_zones(self) -> list[str]:
        zones = [
            each for part in re.split("[,;]", self.cleaned_data["zones"]) if (each := part.strip())
        ]
        for zone in zones:
            if zone.split()[1:]:
                raise forms.ValidationError(
                    f"{quoted(zone)} has a space, which a zone's name cannot have. "
                    "Put commas between zones, as in zone-a, zone-b"
                )
        return zones

    def clean(self) -> dict[str, Any] | None:
        if self.errors:
            return None
        given = self.cleaned_data
        written = {
            "name": given["name"],
            "size": {"cpu": given["cpu"], "memory": given["memory"]} | self._pairs("resources"),
            "zones": given["zones"],
            "labels": self._pairs("labels"),
            "taints": _items(given["taints"]),
        }
        try:
            self.shape = decode(written, NodeShape)
            new_nodes(self.shape, None, ())
        except FieldError as error:
            field = re.split(r"[.\[]", error.field.removeprefix("size."))[0]
            self.add_error(field if field in self.fields else "resources", error.cause)
        else:
            self._check_units(self.shape.size)
        return None

    def _check_units(self, size: ResourceList) -> None:
        for resource, amount in size.items():
            if resource == "memory" and amount.milli < 2**20 * 1000:
                self.add_error("memory", "give a unit, as in 16Gi: this is less than a megabyte")
            elif cause := wrong_unit(resource, amount.text):
                self.add_error("cpu" if resource == "cpu" else "resources", cause)

    def _pairs(self, field: str) -> dict[str, str]:
        items = [item.partition("=") for item in _items(self.cleaned_data[field])]
        if not all(sign for _, sign, _ in items):
            raise forms.ValidationError({field: "write each as key=value, with commas between"})
        return {key: value for key, _, value in items}


Pools = forms.formset_factory(
    PoolForm,
    extra=MOST_POOLS - 1,
    min_num=1,
    max_num=MOST_POOLS,
    absolute_max=MOST_POOLS,
    validate_min=True,
)


def blank_pools() -> Any:
    return Pools(initial=[_FIRST_POOL])


def pools_in(cluster: Bundle) -> Any:
    """The form as it would make the nodes that it made before, if it made any."""
    by_pool = defaultdict(list)
    for node in cluster.where(is_from_the_form).of(Node):
        by_pool[node.metadata.labels[POOL_LABEL]].append(node)
    return Pools(initial=[_as_typed(*each) for each in by_pool.items()] or [_FIRST_POOL])


def has_storage(cluster: Bundle) -> bool:
    """False only if the form was sent before without a storage class."""
    return bool(cluster.of(storage.StorageClass)) or not any(map(is_from_the_form, cluster.entries))


def is_from_the_form(entry: Entry) -> bool:
    return entry.origin.file == BUILT_POOLS


def objects_for(
    pools: Iterable[PoolForm], with_storage: bool, others: Bundle
) -> Iterator[ClusterObject]:
    """`others` are the objects that stay beside them."""
    taken = {node.name for node in others.of(Node)}
    nodes: dict[str, Node] = {}
    for form in pools:
        if form.shape:
            made = islice(
                new_nodes(form.shape, None, taken | nodes.keys()), form.cleaned_data["count"]
            )
            nodes |= {node.name: node for node in made}
    yield from nodes.values()
    if with_storage and not others.of(storage.StorageClass):
        yield from _zonal_disks(list(nodes))


def _as_typed(name: str, nodes: list[Node]) -> dict[str, Any]:
    first = nodes[0]
    plain = next(new_nodes(NodeShape(name=name, size=_sizes(first)), None, ()))
    labels = dict(first.metadata.labels.items() - plain.metadata.labels.items())
    resources = dict(first.allocatable.items() - plain.allocatable.items())
    return {
        "name": name,
        "count": len(nodes),
        **{resource: amount.text for resource, amount in _sizes(first).items()},
        "zones": ", ".join(dict.fromkeys(node.zone for node in nodes)),
        "labels": _as_pairs(
            {k: v for k, v in labels.items() if k not in (ZONE_LABEL, HOSTNAME_LABEL)}
        ),
        "taints": ", ".join(map(str, first.spec.taints)),
        "resources": _as_pairs(resources),
    }


def _sizes(node: Node) -> ResourceList:
    return {resource: node.allocatable[resource] for resource in ("cpu", "memory")}


def _as_pairs(values: dict[str, Any]) -> str:
    return ", ".join(f"{key}={values[key]}" for key in sorted(values))


def _items(text: str) -> list[str]:
    return re.findall(r"[^,\s]+", re.sub(r"\s*=\s*", "=", text))


def _zonal_disks(nodes: list[str]) -> Iterator[ClusterObject]:
    """A default class as clouds have it: a disk is made in the zone where its pod first lands."""
    metadata = ObjectMeta("standard", annotations={storage.DEFAULT_CLASS[0]: "true"})
    yield storage.StorageClass(metadata, _DRIVER, "WaitForFirstConsumer")
    spec = storage.CsiNodeSpec((storage.NodeDriver(_DRIVER, topology_keys=(ZONE_LABEL,)),))
    yield from (storage.CSINode(ObjectMeta(name), spec) for name in nodes)
