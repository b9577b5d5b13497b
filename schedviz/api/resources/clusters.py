"""The routes of clusters: their nodes, pods and workloads, and a what-if on one."""

from typing import Any
from uuid import UUID

from django import forms
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.analysis.stuck.stops import Stage
from schedviz.api import filters
from schedviz.api.creation import Plan, creates
from schedviz.api.endpoint import Endpoint, ListEndpoint, get_or_404
from schedviz.api.errors import Conflict
from schedviz.api.releases import ReleaseFields, chooses_a_release
from schedviz.api.resources.runs import RunSerializer
from schedviz.api.resources.scenarios import DigestsField
from schedviz.api.serializers import ModelSerializer, PageField, TextOrNull, search_field
from schedviz.clusters.costs import ClusterPricer
from schedviz.clusters.models import Cluster, Node, Pod, Workload
from schedviz.clusters.storing import upgrade_rows, write_rows
from schedviz.inputs.bundle import Bundle
from schedviz.inputs.writing.dumps import as_document
from schedviz.kube import objects, pods
from schedviz.kube.meta import Object
from schedviz.kube.selectors import matches, parse_selector
from schedviz.scenarios.deletion import delete_cluster, deletion_of
from schedviz.scenarios.intake import Upload
from schedviz.scenarios.what_if import plan_step
from schedviz.scheduler.registry import vocabulary


def _amounts() -> serializers.DictField:
    return serializers.DictField(
        child=serializers.IntegerField(), help_text="CPU is in millicores, and memory in bytes."
    )


class ClusterSerializer(ModelSerializer):
    """The pruned Kubernetes objects of an upload. They never change."""

    _pricer: ClusterPricer | None = None

    skipped = serializers.DictField(
        child=serializers.IntegerField(), help_text="Objects that were not kept, by kind."
    )
    stuck = serializers.IntegerField(
        source="stuck_count",
        allow_null=True,
        help_text="How many workloads are stuck in it as it is. Null until a run has looked.",
    )
    cost = serializers.SerializerMethodField(
        help_text="Of its nodes, by its own catalog or the team's. Null until they have been listed."
    )
    inputs = DigestsField(source="digests")
    page = PageField()

    class Meta:
        model = Cluster
        fields = [
            "id",
            "name",
            "nodes",
            "pods",
            "stuck",
            "cost",
            "skipped",
            "inputs",
            "capturedAt",
            "createdAt",
            "page",
        ]
        extra_kwargs = {"nodes": {"source": "node_count"}, "pods": {"source": "pod_count"}}

    def get_cost(self, cluster: Cluster) -> dict[str, Any] | None:
        # A list's clusters share this serializer, and so one load of the catalog.
        if self._pricer is None:
            self._pricer = ClusterPricer(cluster.team)
        return self._pricer.cost_of(cluster)


class NodeSerializer(ModelSerializer):
    """A node of a cluster."""

    zone = TextOrNull()
    pool = TextOrNull()
    labels = serializers.DictField(child=serializers.CharField())
    taints = serializers.ListField(child=serializers.CharField())
    allocatable = _amounts()
    requested = _amounts()
    page = PageField()

    class Meta:
        model = Node
        fields = [
            "name",
            "zone",
            "pool",
            "cordoned",
            "labels",
            "taints",
            "allocatable",
            "requested",
            "page",
        ]


class PodSerializer(ModelSerializer):
    """A pod of a cluster."""

    node = TextOrNull(source="node_name")
    ownerKind = TextOrNull(source="owner_kind", help_text="A Deployment, and not its ReplicaSet.")
    ownerName = TextOrNull(source="owner_name")
    labels = serializers.DictField(child=serializers.CharField())
    requests = _amounts()
    page = PageField()

    class Meta:
        model = Pod
        fields = [
            "namespace",
            "name",
            "node",
            "phase",
            "ownerKind",
            "ownerName",
            "labels",
            "requests",
            "page",
        ]


class WholeNodeSerializer(NodeSerializer):
    """A node of a cluster, with its manifest."""

    manifest = serializers.DictField(help_text="As it is stored, after pruning.")

    class Meta(NodeSerializer.Meta):
        fields = [*NodeSerializer.Meta.fields, "manifest"]


class WholePodSerializer(PodSerializer):
    """A pod of a cluster, with its manifest."""

    manifest = serializers.DictField(help_text="As it is stored, after pruning.")

    class Meta(PodSerializer.Meta):
        fields = [*PodSerializer.Meta.fields, "manifest"]


class WorkloadSerializer(ModelSerializer):
    """A workload that a cluster has as an object, or that is known from its pods."""

    stage = TextOrNull(help_text="Where it is stuck. Null if it is not, or until a run has looked.")
    autoscaler = TextOrNull(help_text="Its HorizontalPodAutoscaler or ScaledObject.")
    page = PageField()

    class Meta:
        model = Workload
        fields = [
            "kind",
            "namespace",
            "name",
            "replicas",
            "running",
            "pending",
            "stage",
            "autoscaler",
            "minReplicas",
            "maxReplicas",
            "page",
        ]


class NamedFilter(filters.FilterSet):
    name = filters.TextFilter()
    q = filters.TextFilter("name", "icontains", help_text="Part of a name.")


def _validate_selector(text: str) -> None:
    try:
        parse_selector(text)
    except ValueError as error:
        raise forms.ValidationError("%(text)s", params={"text": error}) from error


class _LabelledFilter(NamedFilter):
    selector = filters.Filter(
        search_field("A label selector, as kubectl's -l takes it."), validators=[_validate_selector]
    )

    def filter_queryset(self, queryset: QuerySet[Any]) -> Any:
        """Labels are matched by the scheduler's own code, and not a second time in SQL."""
        text = self.form.cleaned_data.pop("selector")
        rows = super().filter_queryset(queryset)
        if not text:
            return rows
        selector = parse_selector(text)
        labelled = rows.values_list("pk", "labels").iterator()
        return _SelectedRows(rows, [pk for pk, labels in labelled if matches(selector, labels)])


class _SelectedRows:
    """Some of the rows, of which a paginator fetches only its page."""

    def __init__(self, rows: QuerySet[Any], ids: list[int]) -> None:
        self._rows = rows
        self._ids = ids

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, page: slice) -> QuerySet[Any]:
        return self._rows.filter(pk__in=self._ids[page])


class NodeFilter(_LabelledFilter):
    class Meta:
        model = Node
        fields = ["name", "q", "selector", "zone", "pool", "cordoned"]


class PodFilter(_LabelledFilter):
    node = filters.TextFilter("node_name", help_text="Empty for the pods that have none.")
    ownerKind = filters.TextFilter("owner_kind")
    ownerName = filters.TextFilter("owner_name")

    class Meta:
        model = Pod
        fields = ["name", "q", "selector", "namespace", "node", "phase", "ownerKind", "ownerName"]


class WorkloadFilter(NamedFilter):
    stage = filters.ChoiceFilter([each.value for each in Stage])

    class Meta:
        model = Workload
        fields = ["name", "q", "namespace", "kind", "stage"]


class DeletionQuery(serializers.Serializer[Any]):
    force = serializers.BooleanField(default=False, help_text="Even if several scenarios use it.")


class WhatIfSerializer(ReleaseFields):
    """What to try: a step, another release, or both."""

    step = serializers.DictField(
        default=None,
        help_text='One step, such as {"drain": {"nodes": ["node-1"]}}. It may be left out to try '
        "only another release or other gates.",
    )
    title = serializers.CharField(max_length=100, default="What if")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["step"] is None and not chooses_a_release(attrs):
            raise serializers.ValidationError({"step": "This field is required."}, "required")
        return attrs


class ClusterEndpoint(Endpoint):
    """The base of the routes about one cluster."""

    def cluster(self) -> Cluster:
        return get_or_404(self.member.team.clusters.all(), pk=self.kwargs["cluster_id"])

    def with_rows(self) -> Cluster:
        """The cluster, with its rows written: a program need not wait for its first run to do it."""
        cluster = self.cluster()
        if not cluster.has_rows:
            write_rows(cluster, cluster.browse())
        upgrade_rows(cluster)
        return cluster

    def respond_with_manifest(
        self, serializer_class: type[ModelSerializer], row: Any, kind: type[Object]
    ) -> Response:
        found = next(each for each in row.cluster.browse().of(kind) if each.key == str(row))
        row.manifest = as_document(found, vocabulary())
        return self.respond(serializer_class, row)


class Clusters(ListEndpoint):
    """List clusters, newest first. A scenario's first upload makes one."""

    serializer_class = ClusterSerializer
    filterset_class = NamedFilter

    def get_queryset(self) -> QuerySet[Cluster]:
        return self.member.team.clusters.order_by("-created_at", "pk")


class ClusterDetail(ClusterEndpoint):
    """One stored cluster."""

    @extend_schema(responses=ClusterSerializer)
    def get(self, request: Request, cluster_id: UUID) -> Response:
        """Get a cluster."""
        cluster = self.cluster()
        upgrade_rows(cluster)
        return self.respond(ClusterSerializer, cluster)

    @extend_schema(parameters=[DeletionQuery], responses={204: None})
    def delete(self, request: Request, cluster_id: UUID) -> Response:
        """Delete a cluster, and every scenario on it."""
        cluster = self.cluster()
        is_forced = self.validated_query(DeletionQuery)["force"]
        scenarios = deletion_of(cluster).scenarios
        count = len(scenarios)
        if count > 1 and not is_forced:
            raise Conflict("InUse", f"{count:,} scenarios would go with it. Add force=true.")
        delete_cluster(cluster, None if is_forced else scenarios)
        return Response(status=204)


class Nodes(ClusterEndpoint, ListEndpoint):
    """List a cluster's nodes, by name."""

    serializer_class = NodeSerializer
    filterset_class = NodeFilter

    def get_queryset(self) -> QuerySet[Node]:
        return self.with_rows().nodes.order_by("name")


class NodeDetail(ClusterEndpoint):
    """One node of a stored cluster."""

    @extend_schema(responses=WholeNodeSerializer)
    def get(self, request: Request, cluster_id: UUID, name: str) -> Response:
        """Get a node, with its manifest."""
        row = get_or_404(self.with_rows().nodes.all(), name=name)
        return self.respond_with_manifest(WholeNodeSerializer, row, objects.Node)


class Pods(ClusterEndpoint, ListEndpoint):
    """List a cluster's pods, by namespace and name."""

    serializer_class = PodSerializer
    filterset_class = PodFilter

    def get_queryset(self) -> QuerySet[Pod]:
        return self.with_rows().pods.order_by("namespace", "name")


class PodDetail(ClusterEndpoint):
    """One pod of a stored cluster."""

    @extend_schema(responses=WholePodSerializer)
    def get(self, request: Request, cluster_id: UUID, namespace: str, name: str) -> Response:
        """Get a pod, with its manifest."""
        row = get_or_404(self.with_rows().pods.all(), namespace=namespace, name=name)
        return self.respond_with_manifest(WholePodSerializer, row, pods.Pod)


class Workloads(ClusterEndpoint, ListEndpoint):
    """List a cluster's workloads, by namespace and name."""

    serializer_class = WorkloadSerializer
    filterset_class = WorkloadFilter

    def get_queryset(self) -> QuerySet[Workload]:
        return self.with_rows().workloads.order_by("namespace", "name", "kind")


class WhatIf(ClusterEndpoint):
    """The what-ifs of a stored cluster."""

    @creates(RunSerializer, Endpoint.runs, WhatIfSerializer)
    def post(self, request: Request, cluster_id: UUID) -> Plan:
        """Try a step or a release on a cluster. The run's `baseline` is one of the cluster as it is."""
        cluster = self.cluster()
        given = self.validated_body(WhatIfSerializer)
        upload = Upload(Bundle()).on(given["kubernetes"], given["feature_gates"])
        return plan_step(self.member, cluster, given["title"], given["step"], upload)
