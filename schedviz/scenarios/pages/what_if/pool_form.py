"""The form that builds node pools for manifests that came with no nodes."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from django import forms

from schedviz.inputs.limits import MAX_ADDED_NODES
from schedviz.inputs.scenario import NodeShape
from schedviz.kube import storage
from schedviz.kube.apiserver.decoding import decode
from schedviz.kube.errors import FieldError
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import ObjectMeta
from schedviz.kube.objects import ZONE_LABEL, Node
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
    count = forms.IntegerField(min_value=1, max_value=MAX_ADDED_NODES // MOST_POOLS, label="Nodes")
    cpu = _text("8", required=True)
    memory = _text("32Gi", required=True)
    zones = _text("zone-a, zone-b")
    labels = _text("disk=ssd, team=data")
    taints = _text("gpu=true:NoSchedule")
    resources = _text("nvidia.com/gpu=4, pods=58")

    shape: NodeShape | None = None

    def clean(self) -> dict[str, Any] | None:
        if self.errors:
            return None
        given = self.cleaned_data
        written = {
            "name": given["name"],
            "size": {"cpu": given["cpu"], "memory": given["memory"]} | self._pairs("resources"),
            "zones": _items(given["zones"]),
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
            if self.shape.size["memory"].milli < 2**20 * 1000:
                self.add_error("memory", "give a unit, as in 16Gi: this is less than a megabyte")
        return None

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


def objects_for(pools: Iterable[PoolForm], with_storage: bool) -> Iterator[ClusterObject]:
    nodes: dict[str, Node] = {}
    for form in pools:
        if form.shape:
            made = islice(new_nodes(form.shape, None, set(nodes)), form.cleaned_data["count"])
            nodes |= {node.name: node for node in made}
    yield from nodes.values()
    if with_storage:
        yield from _zonal_disks(list(nodes))


def _items(text: str) -> list[str]:
    return re.findall(r"[^,\s]+", re.sub(r"\s*=\s*", "=", text))


def _zonal_disks(nodes: list[str]) -> Iterator[ClusterObject]:
    """A default class as clouds have it: a disk is made in the zone where its pod first lands."""
    metadata = ObjectMeta("standard", annotations={storage.DEFAULT_CLASS[0]: "true"})
    yield storage.StorageClass(metadata, _DRIVER, "WaitForFirstConsumer")
    spec = storage.CsiNodeSpec((storage.NodeDriver(_DRIVER, topology_keys=(ZONE_LABEL,)),))
    yield from (storage.CSINode(ObjectMeta(name), spec) for name in nodes)
