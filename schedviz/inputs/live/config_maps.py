"""Asks a cluster for Cluster Autoscaler's two ConfigMaps, by name."""

from urllib.parse import quote

import msgspec

from schedviz.inputs.bundle import Entry, InputNotice
from schedviz.inputs.cluster_autoscaler.config_maps import as_own_kind
from schedviz.inputs.cluster_autoscaler.flags import UNREAD, Flags
from schedviz.inputs.live.server import ApiServer
from schedviz.inputs.readers.object_reader import ObjectReader
from schedviz.kube.cluster_autoscaler import FLAGS, PRIORITIES_MAP, STATUS_MAP
from schedviz.kube.errors import FieldError, Origin
from schedviz.kube.pools import AKS_LABELS, GKE_LABELS
from schedviz.words import listed, printable

_OK = 200
_ABSENT = 404


def read_config_maps(
    server: ApiServer, reader: ObjectReader, others: list[Entry]
) -> tuple[list[Entry], list[InputNotice]]:
    """`others` are the cluster's objects, which tell where Cluster Autoscaler runs."""
    metadata = [each.object.metadata for each in others]
    runner = next((each for each in metadata if FLAGS in each.annotations), None)
    flags = runner.annotations[FLAGS].split() if runner else []
    # A value from the environment is nearly always the pod's own namespace.
    is_its_own = f"--namespace={UNREAD}" in flags
    namespace = runner.namespace if runner and is_its_own else Flags().given(flags).namespace
    origin = Origin(printable(server.access.name))
    entries = []
    faults = []
    for name in (STATUS_MAP, PRIORITIES_MAP):
        path = f"/api/v1/namespaces/{quote(namespace, safe='')}/configmaps/{name}"
        status, body = server.get(path, {})
        try:
            if status == _OK and (content := as_own_kind(msgspec.json.decode(body, type=dict))):
                found = reader.read(content, reader.kind_named(content["kind"]))
                entries.append(Entry(found, origin))
            elif status not in (_OK, _ABSENT):
                faults.append(f"{name} (HTTP {status})")
        except (FieldError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
            faults.append(f"{name} ({error})")
    # GKE and AKS run it out of sight.
    may_run = runner or any(
        GKE_LABELS[0] in m.labels or AKS_LABELS[0] in m.labels for m in metadata
    )
    text = f"The snapshot lacks Cluster Autoscaler's ConfigMap {listed(faults)}, so it may not be played."
    return entries, [InputNotice("OptionalNotRead", printable(text))] if faults and may_run else []
