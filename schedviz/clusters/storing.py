"""Stores a bundle as a cluster."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar

from django.db import models
from msgspec.structs import replace

from schedviz.accounts.models import Team
from schedviz.clusters.costs import overview_of_cost
from schedviz.clusters.fills import fills_of, overview_of, pool_of
from schedviz.clusters.models import Cluster, ClusterBlock, Node, Pod, Workload
from schedviz.inputs.bundle import BUNDLE_FORMAT, Bundle
from schedviz.inputs.capture_time import capture_time
from schedviz.inputs.release_choice import release_of
from schedviz.kube import objects, pods, workloads
from schedviz.kube.admission.chain import Admission
from schedviz.kube.apiserver.defaults import with_requests_from_limits
from schedviz.kube.apiserver.validation import is_name
from schedviz.kube.errors import FieldError
from schedviz.kube.instances import InstanceCatalog
from schedviz.kube.meta import fingerprint
from schedviz.kube.quantity import amount_of
from schedviz.kube.releases.choice import Source
from schedviz.kube.requests import Amounts, counted_resize, counted_spec, requests_of
from schedviz.scheduler.state.catalog import Catalog
from schedviz.simulation.ownership import Ownership, WorkloadId

Row = TypeVar("Row", bound=models.Model)

# Each batch is its own transaction, so that SQLite's one writer is soon free again.
_BATCH = 1000
_LONGEST_KIND = 64

ROWS_FORMAT = 3


def create_cluster(
    team: Team,
    name: str,
    bundle: Bundle,
    digests: Sequence[Sequence[str]],
    additions: Bundle,
    made_from: Cluster | None = None,
) -> Cluster:
    """`additions` are those of its first revision. It takes their configuration and release."""
    content = BUNDLE_FORMAT.pack(bundle)
    cluster = Cluster.objects.create(
        team=team,
        name=name,
        captured_at=capture_time(bundle),
        node_count=len(bundle.of(objects.Node)),
        pod_count=len(bundle.of(pods.Pod)),
        skipped=bundle.skipped,
        skipped_files=bundle.skipped_files,
        digests=digests,
        configuration=BUNDLE_FORMAT.pack(_configuration_in(additions)),
        has_catalog=bool(bundle.of(InstanceCatalog)),
        lacks_statuses=bool(made_from and made_from.lacks_statuses),
    )
    ClusterBlock.objects.create(cluster=cluster, content=content)
    return cluster


def write_rows(cluster: Cluster, bundle: Bundle) -> None:
    """Safe to repeat, or to run twice at once. The rows show only after the last update."""
    unfinished = [pod for pod in bundle.of(pods.Pod) if not pod.finished]
    ownership = Ownership(unfinished, Catalog(bundle.of(workloads.Workload)))
    pod_rows = list(_pod_rows(cluster, bundle, ownership))
    requested: dict[str, Counter[str]] = defaultdict(Counter)
    for pod in pod_rows:
        if not pod.is_finished:
            requested[pod.node_name].update(pod.requests | {"pods": 1})
    node_rows = [_node_row(cluster, each, requested[each.name]) for each in bundle.of(objects.Node)]
    _insert(Node, node_rows)
    _insert(Pod, pod_rows)
    _insert(Workload, list(_workload_rows(cluster, bundle, ownership)))
    overview = overview_of(node_rows, pod_rows)
    overview |= overview_of_cost(cluster, bundle, {row.name: row.pool for row in node_rows})
    Cluster.objects.filter(pk=cluster.pk).update(
        has_rows=True, rows_format=ROWS_FORMAT, overview=overview
    )


def upgrade_rows(cluster: Cluster) -> None:
    """Rows only serve browsing, so those of an earlier release are made again from the block."""
    if cluster.has_rows and cluster.rows_format < ROWS_FORMAT:
        cluster.pods.filter(cluster__rows_format__lt=ROWS_FORMAT, owner_kind="").delete()
        cluster.nodes.filter(pod_count=None).delete()
        write_rows(cluster, cluster.load())
        cluster.refresh_from_db()
    elif cluster.has_rows and not cluster.overview.keys() & {"cost", "machines"}:
        pools = dict(cluster.nodes.values_list("name", "pool"))
        cluster.overview |= overview_of_cost(cluster, cluster.load(), pools)
        cluster.save(update_fields=["overview"])


def can_have_a_row(id: WorkloadId) -> bool:
    """A pod's owner may be of any kind and name, and these must fit a row and a URL."""
    return id.kind.isalnum() and len(id.kind) <= _LONGEST_KIND and bool(is_name(id.name))


def admission_of(bundle: Bundle) -> Admission:
    return Admission((entry.object for entry in bundle.entries), release_of(bundle))


def admitted(pod: pods.Pod, admission: Admission) -> pods.Pod:
    """One that is refused here may have what it needs among a revision's additions."""
    try:
        return admission.admit(pod).object
    except FieldError:
        return replace(pod, spec=with_requests_from_limits(pod.spec))


def _configuration_in(additions: Bundle) -> Bundle:
    entry = additions.configuration
    choice = additions.release
    if not choice or choice.source is Source.STORED:  # Nobody chose that one.
        return Bundle((entry,) if entry else ())
    return Bundle((entry,) if entry else (), release=choice.without_scenarios())


def _insert(model: type[Row], rows: list[Row]) -> None:
    for start in range(0, len(rows), _BATCH):
        model._default_manager.bulk_create(rows[start : start + _BATCH], ignore_conflicts=True)


def _node_row(cluster: Cluster, node: objects.Node, requested: Counter[str]) -> Node:
    allocatable = {name: amount_of(name, q.milli) for name, q in node.allocatable.items()}
    cpu, memory, *_ = fills_of(requested, allocatable)
    return Node(
        cluster_id=cluster.pk,
        name=node.name,
        zone=node.zone,
        cordoned=node.spec.unschedulable,
        labels=node.metadata.labels,
        taints=[str(taint) for taint in node.spec.taints],
        allocatable=allocatable,
        pool=pool_of(node.metadata.labels, allocatable),
        requested=requested,
        pod_count=requested["pods"],
        cpu_fill=cpu.percent,
        memory_fill=memory.percent,
    )


def _pod_rows(cluster: Cluster, bundle: Bundle, ownership: Ownership) -> Iterator[Pod]:
    requests: dict[bytes, Amounts] = {}
    admission = admission_of(bundle)
    release = release_of(bundle)
    for pod in bundle.of(pods.Pod):
        spec = counted_spec(admitted(pod, admission).spec, release)
        status = counted_resize(pod.status, release)
        sizes = (spec.containers, spec.init_containers, spec.resources, spec.overhead)
        replicas = fingerprint((sizes, status))
        if replicas not in requests:
            requests[replicas] = requests_of(spec, status)
        owner = ownership.owner_of(pod)
        yield Pod(
            cluster_id=cluster.pk,
            namespace=pod.namespace,
            name=pod.name,
            node_name=spec.node_name,
            phase=pod.status.phase or ("Running" if spec.node_name else "Pending"),
            owner_kind=owner.kind if owner else "Node" * pod.is_mirror,
            owner_name=owner.name if owner else "",
            labels=pod.metadata.labels,
            requests=requests[replicas],
        )


def _workload_rows(cluster: Cluster, bundle: Bundle, ownership: Ownership) -> Iterator[Workload]:
    stored = sorted(bundle.of(workloads.Workload), key=lambda each: not each.observed)
    objects = {WorkloadId.of(each): each for each in stored if not each.is_part_of_a_deployment}
    for id in dict.fromkeys((*objects, *ownership.members)):
        members = ownership.members.get(id, [])
        found = objects.get(id)
        is_history = id.kind in ("Job", "ReplicaSet") and found and found.observed and not members
        if can_have_a_row(id) and not is_history:
            running = sum(bool(pod.spec.node_name) for pod in members)
            yield Workload(
                cluster_id=cluster.pk,
                kind=id.kind,
                namespace=id.namespace,
                name=id.name,
                replicas=found.replicas if found else None,
                running=running,
                pending=len(members) - running,
            )
