"""Asks a cluster for Cluster Autoscaler's two ConfigMaps, by name."""

from collections.abc import Iterable
from http import HTTPStatus
from urllib.parse import quote

import msgspec

from schedviz.inputs.bundle import Entry, InputNotice
from schedviz.inputs.cluster_autoscaler.config_maps import as_own_kind
from schedviz.inputs.cluster_autoscaler.flags import UNREAD, Flags
from schedviz.inputs.live.server import ApiServer
from schedviz.inputs.readers.object_reader import ObjectReader
from schedviz.kube.cluster_autoscaler import FLAGS, PRIORITIES_MAP, STATUS_MAP
from schedviz.kube.errors import FieldError, Origin
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import ObjectMeta
from schedviz.kube.pools import AKS_LABELS, GKE_LABELS
from schedviz.words import listed, printable


def read_config_maps(
    server: ApiServer, reader: ObjectReader, others: list[Entry]
) -> tuple[list[Entry], list[InputNotice]]:
    """`others` are the cluster's objects, which tell where Cluster Autoscaler runs."""
    metadata = [each.object.metadata for each in others]
    runner = runner_among(metadata)
    found, faults = get_config_maps(server, reader, runner)
    origin = Origin(printable(server.access.name))
    entries = [Entry(each, origin) for each in found.values() if each]
    # GKE and AKS run it out of sight.
    may_run = runner or any(
        GKE_LABELS[0] in m.labels or AKS_LABELS[0] in m.labels for m in metadata
    )
    text = f"The snapshot lacks Cluster Autoscaler's ConfigMap {listed(faults)}, so it may not be played."
    return entries, [InputNotice("OptionalNotRead", printable(text))] if faults and may_run else []


def runner_among(metadata: Iterable[ObjectMeta]) -> ObjectMeta | None:
    """That of Cluster Autoscaler's pod or workload."""
    return next((each for each in metadata if FLAGS in each.annotations), None)


def get_config_maps(
    server: ApiServer, reader: ObjectReader, runner: ObjectMeta | None
) -> tuple[dict[str, ClusterObject | None], list[str]]:
    """Each by its name, or None if it does not exist; and a fault for each that cannot be read."""
    flags = runner.annotations[FLAGS].split() if runner else []
    # A value from the environment is nearly always the pod's own namespace.
    is_its_own = f"--namespace={UNREAD}" in flags
    namespace = runner.namespace if runner and is_its_own else Flags().given(flags).namespace
    found: dict[str, ClusterObject | None] = {}
    faults = []
    for name in (STATUS_MAP, PRIORITIES_MAP):
        path = f"/api/v1/namespaces/{quote(namespace, safe='')}/configmaps/{name}"
        status, body = server.get(path, {})
        try:
            if status == HTTPStatus.OK:
                found[name] = _read(body, reader)
            elif status == HTTPStatus.NOT_FOUND:
                found[name] = None
            else:
                faults.append(f"{name} (HTTP {status})")
        except (FieldError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
            faults.append(f"{name} ({error})")
    return found, faults


def _read(body: bytes, reader: ObjectReader) -> ClusterObject | None:
    content = as_own_kind(msgspec.json.decode(body, type=dict))
    return reader.read(content, reader.kind_named(content["kind"])) if content else None
