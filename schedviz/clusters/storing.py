"""Stores a bundle as a cluster."""

from collections.abc import Iterator
from datetime import datetime
from typing import TypeVar

from django.db import models

from schedviz.accounts.models import Team
from schedviz.clusters.models import Cluster, ClusterBlock, Node, Pod
from schedviz.kube import objects, pods
from schedviz.kube.bundle import BUNDLE_FORMAT, Bundle
from schedviz.kube.defaults import with_requests_from_limits
from schedviz.kube.meta import fingerprint
from schedviz.kube.quantity import amount_of
from schedviz.kube.requests import Amounts, requests_of

Row = TypeVar("Row", bound=models.Model)

# Each batch is its own transaction, so that SQLite's one writer is soon free again.
_BATCH = 1000


def create_cluster(team: Team, name: str, bundle: Bundle) -> Cluster:
    content = BUNDLE_FORMAT.pack(bundle)
    cluster = Cluster.objects.create(
        team=team,
        name=name,
        captured_at=max(_observed_times(bundle), default=None),
        node_count=len(bundle.of(objects.Node)),
        pod_count=len(bundle.of(pods.Pod)),
        skipped=bundle.skipped,
    )
    ClusterBlock.objects.create(cluster=cluster, content=content)
    return cluster


def write_rows(cluster: Cluster, bundle: Bundle) -> None:
    """Safe to repeat, or to run twice at once. The rows show only after the last update."""
    _insert(Node, [_node_row(cluster, node) for node in bundle.of(objects.Node)])
    _insert(Pod, list(_pod_rows(cluster, bundle)))
    Cluster.objects.filter(pk=cluster.pk).update(has_rows=True)


def _insert(model: type[Row], rows: list[Row]) -> None:
    for start in range(0, len(rows), _BATCH):
        model._default_manager.bulk_create(rows[start : start + _BATCH], ignore_conflicts=True)


def _observed_times(bundle: Bundle) -> Iterator[datetime]:
    for entry in bundle.entries:
        if created := entry.object.metadata.creation_timestamp:
            yield created
            if isinstance(entry.object, pods.Pod):
                yield from filter(
                    None, (c.last_transition_time for c in entry.object.status.conditions)
                )


def _node_row(cluster: Cluster, node: objects.Node) -> Node:
    return Node(
        cluster_id=cluster.pk,
        name=node.name,
        zone=node.metadata.labels.get(objects.ZONE_LABEL, ""),
        cordoned=node.spec.unschedulable,
        labels=node.metadata.labels,
        taints=[str(taint) for taint in node.spec.taints],
        allocatable={name: amount_of(name, q.milli) for name, q in node.allocatable.items()},
    )


def _pod_rows(cluster: Cluster, bundle: Bundle) -> Iterator[Pod]:
    requests: dict[bytes, Amounts] = {}
    for pod in bundle.of(pods.Pod):
        spec = pod.spec
        replicas = fingerprint(
            (spec.containers, spec.init_containers, spec.resources, spec.overhead)
        )
        if replicas not in requests:
            requests[replicas] = requests_of(with_requests_from_limits(spec))
        yield Pod(
            cluster_id=cluster.pk,
            namespace=pod.namespace,
            name=pod.name,
            node_name=spec.node_name,
            phase=pod.status.phase or ("Running" if spec.node_name else "Pending"),
            labels=pod.metadata.labels,
            requests=requests[replicas],
        )
