from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import Endpoint, Listing, one
from schedviz.api.errors import Conflict
from schedviz.api.resources.runs import RunSerializer
from schedviz.api.resources.scenarios import DigestsField
from schedviz.api.shapes import Filter, M, PageField, Shape, TextOrNull, wanted_text
from schedviz.clusters.models import Cluster, Node, Pod, Workload
from schedviz.clusters.storing import upgrade_rows, write_rows
from schedviz.inputs.writing.dumps import as_document
from schedviz.kube import objects, pods
from schedviz.kube.meta import Object
from schedviz.kube.selectors import Selector, matches, parse_selector
from schedviz.scenarios.deletion import delete_cluster, going_with
from schedviz.scenarios.what_if import plan_step
from schedviz.scheduler.registry import vocabulary


def _amounts() -> serializers.DictField:
    return serializers.DictField(
        child=serializers.IntegerField(), help_text="CPU is in millicores, and memory in bytes."
    )


class ClusterSerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    nodes = serializers.IntegerField(source="node_count")
    pods = serializers.IntegerField(source="pod_count")
    skipped = serializers.DictField(
        child=serializers.IntegerField(), help_text="Objects that were not kept, by kind."
    )
    inputs = DigestsField(source="digests")
    capturedAt = serializers.DateTimeField(source="captured_at", allow_null=True)
    createdAt = serializers.DateTimeField(source="created_at")
    page = PageField()


class NodeSerializer(Shape):
    name = serializers.CharField()
    zone = TextOrNull()
    pool = TextOrNull()
    cordoned = serializers.BooleanField()
    labels = serializers.DictField(child=serializers.CharField())
    taints = serializers.ListField(child=serializers.CharField())
    allocatable = _amounts()
    requested = _amounts()
    page = PageField()


class PodSerializer(Shape):
    namespace = serializers.CharField()
    name = serializers.CharField()
    node = TextOrNull(source="node_name")
    phase = serializers.CharField()
    ownerKind = TextOrNull(source="owner_kind", help_text="A Deployment, and not its ReplicaSet.")
    ownerName = TextOrNull(source="owner_name")
    labels = serializers.DictField(child=serializers.CharField())
    requests = _amounts()
    page = PageField()


class WholeNodeSerializer(NodeSerializer):
    manifest = serializers.DictField(help_text="As it is stored, after pruning.")


class WholePodSerializer(PodSerializer):
    manifest = serializers.DictField(help_text="As it is stored, after pruning.")


class WorkloadSerializer(Shape):
    kind = serializers.CharField()
    namespace = serializers.CharField()
    name = serializers.CharField()
    replicas = serializers.IntegerField(allow_null=True)
    running = serializers.IntegerField()
    pending = serializers.IntegerField()
    page = PageField()


class NamedFilter(Filter):
    name = wanted_text()
    q = wanted_text("Part of a name.", source="name__icontains")


class _LabelledFilter(NamedFilter):
    selector = wanted_text("A label selector, as kubectl's -l takes it.")

    def validate_selector(self, text: str) -> Selector:
        try:
            return parse_selector(text)
        except ValueError as error:
            raise serializers.ValidationError(str(error)) from error

    def narrow(self, rows: QuerySet[M], lookups: dict[str, Any]) -> Any:
        """Labels are matched by the scheduler's own code, and not a second time in SQL."""
        selector = lookups.pop("selector", None)
        rows = super().narrow(rows, lookups)
        if not selector:
            return rows
        labelled = rows.values_list("pk", "labels").iterator()
        return _Chosen(rows, [pk for pk, labels in labelled if matches(selector, labels)])


class _Chosen:
    """Some of the rows, of which a paginator fetches only its page."""

    def __init__(self, rows: QuerySet[Any], ids: list[int]) -> None:
        self._rows, self._ids = rows, ids

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, page: slice) -> QuerySet[Any]:
        return self._rows.filter(pk__in=self._ids[page])


class NodeFilter(_LabelledFilter):
    zone = wanted_text()
    pool = wanted_text()
    cordoned = serializers.BooleanField(required=False)


class PodFilter(_LabelledFilter):
    namespace = wanted_text()
    node = wanted_text("Empty for the pods that have none.", source="node_name")
    phase = wanted_text()
    ownerKind = wanted_text(source="owner_kind")
    ownerName = wanted_text(source="owner_name")


class WorkloadFilter(NamedFilter):
    namespace = wanted_text()
    kind = wanted_text()


class DeletionQuery(Shape):
    force = serializers.BooleanField(default=False, help_text="Even if several scenarios use it.")


class WhatIfSerializer(Shape):
    step = serializers.DictField(help_text='One step, such as {"drain": {"nodes": ["node-1"]}}.')
    title = serializers.CharField(max_length=100, default="What if")


class _OfACluster(Endpoint):
    def cluster(self) -> Cluster:
        return one(self.member.team.clusters.all(), pk=self.kwargs["cluster_id"])

    def with_rows(self) -> Cluster:
        """Its first run writes them, but a program should not have to wait for that, or see none."""
        if not (cluster := self.cluster()).has_rows:
            write_rows(cluster, cluster.browse())
        upgrade_rows(cluster)
        return cluster

    def whole(self, shape: type[Shape], row: Any, kind: type[Object]) -> Response:
        found = next(each for each in row.cluster.browse().of(kind) if each.key == str(row))
        row.manifest = as_document(found, vocabulary())
        return self.reply(shape, row)


class Clusters(Listing):
    """List clusters, newest first. A scenario's first upload makes one."""

    serializer_class, filter_class = ClusterSerializer, NamedFilter

    def get_queryset(self) -> QuerySet[Cluster]:
        return self.member.team.clusters.order_by("-created_at", "pk")


class ClusterDetail(_OfACluster):
    @extend_schema(responses=ClusterSerializer)
    def get(self, request: Request, cluster_id: UUID) -> Response:
        """Get a cluster."""
        return self.reply(ClusterSerializer, self.cluster())

    @extend_schema(parameters=[DeletionQuery], responses={204: None})
    def delete(self, request: Request, cluster_id: UUID) -> Response:
        """Delete a cluster, and every scenario on it."""
        cluster, is_forced = self.cluster(), self.asked(DeletionQuery)["force"]
        if (count := len(going_with(cluster).scenarios)) > 1 and not is_forced:
            raise Conflict("InUse", f"{count:,} scenarios would go with it. Add force=true.")
        delete_cluster(cluster)
        return Response(status=204)


class Nodes(_OfACluster, Listing):
    """List a cluster's nodes, by name."""

    serializer_class, filter_class = NodeSerializer, NodeFilter

    def get_queryset(self) -> QuerySet[Node]:
        return self.with_rows().nodes.order_by("name")


class NodeDetail(_OfACluster):
    @extend_schema(responses=WholeNodeSerializer)
    def get(self, request: Request, cluster_id: UUID, name: str) -> Response:
        """Get a node, with its manifest."""
        row = one(self.with_rows().nodes.all(), name=name)
        return self.whole(WholeNodeSerializer, row, objects.Node)


class Pods(_OfACluster, Listing):
    """List a cluster's pods, by namespace and name."""

    serializer_class, filter_class = PodSerializer, PodFilter

    def get_queryset(self) -> QuerySet[Pod]:
        return self.with_rows().pods.order_by("namespace", "name")


class PodDetail(_OfACluster):
    @extend_schema(responses=WholePodSerializer)
    def get(self, request: Request, cluster_id: UUID, namespace: str, name: str) -> Response:
        """Get a pod, with its manifest."""
        row = one(self.with_rows().pods.all(), namespace=namespace, name=name)
        return self.whole(WholePodSerializer, row, pods.Pod)


class Workloads(_OfACluster, Listing):
    """List a cluster's workloads, by namespace and name."""

    serializer_class, filter_class = WorkloadSerializer, WorkloadFilter

    def get_queryset(self) -> QuerySet[Workload]:
        return self.with_rows().workloads.order_by("namespace", "name", "kind")


class WhatIf(_OfACluster):
    @creates(RunSerializer, Endpoint.runs, WhatIfSerializer)
    def post(self, request: Request, cluster_id: UUID) -> Plan:
        """Try one step on a cluster. The run's `baseline` is one of the cluster as it is."""
        return plan_step(self.member, self.cluster(), **self.given(WhatIfSerializer))
