"""A stored cluster, the rows by which it is browsed, and a team's catalog of instance types."""

import re
import uuid

from django.db import models
from django.urls import reverse

from schedviz.accounts.models import Team, User
from schedviz.clusters import cache
from schedviz.inputs.bundle import BUNDLE_FORMAT, Bundle
from schedviz.kube.instances import InstanceCatalog

_TROUBLES = {
    "node.kubernetes.io/unreachable": "Unreachable",
    "node.kubernetes.io/not-ready": "NotReady",
}

_OBJECTS = ("objects",)  # A key in a cluster's cache.


class Cluster(models.Model):
    """The pruned objects of a first upload, with its scheduler configuration. They never change."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    team = models.ForeignKey(Team, models.CASCADE, related_name="clusters")
    name = models.CharField(max_length=200)
    created_at = models.DateTimeField(auto_now_add=True)
    # As the dump states, or else the newest time that it mentions.
    captured_at = models.DateTimeField(null=True)
    node_count = models.PositiveIntegerField()
    pod_count = models.PositiveIntegerField()
    skipped = models.JSONField(default=dict)
    skipped_files = models.PositiveIntegerField(default=0)
    digests = models.JSONField(default=list)  # Names and SHA-256s of the files that it came from.
    configuration = models.BinaryField(default=b"")  # A bundle of that alone, with the release.
    lacks_statuses = models.BooleanField(default=False)  # An earlier release pruned them away.
    has_catalog = models.BooleanField(default=False)  # An InstanceCatalog of its own.
    has_rows = models.BooleanField(default=False)
    rows_format = models.PositiveIntegerField(default=1)
    overview = models.JSONField(default=dict)  # Totals, written with the rows.
    stuck_by_stage = models.JSONField(null=True)  # Null until it has a ClusterReport.
    report_needs_catalog = models.BooleanField(default=False)  # An autoscaler judged some pod.
    report_catalog = models.UUIDField(null=True)  # The TeamCatalog that it had, which may be gone.

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("cluster", args=[self.pk])

    @property
    def stuck_count(self) -> int | None:
        return None if self.stuck_by_stage is None else sum(self.stuck_by_stage.values())

    def load(self) -> Bundle:
        return BUNDLE_FORMAT.unpack(ClusterBlock.objects.get(cluster=self).content)

    def load_configuration(self) -> Bundle:
        """The scheduler configuration and the release that came with it. Either may be missing."""
        return BUNDLE_FORMAT.unpack(self.configuration) if self.configuration else Bundle()

    def browse(self) -> Bundle:
        """As `load`, but kept in the cache."""
        return cache.of(self).get(_OBJECTS, self.load)

    def keep(self, objects: Bundle) -> None:
        """Spare `browse` the loading of objects that have just been stored."""
        cache.of(self).get(_OBJECTS, lambda: objects)


class ClusterBlock(models.Model):
    """A cluster's objects, packed. It is kept apart so that listing clusters never reads megabytes."""

    cluster = models.OneToOneField(Cluster, models.CASCADE, primary_key=True)
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"Objects of {self.cluster}"


class ClusterReport(models.Model):
    """How a cluster's workloads stand at the end of a run with no manifests or steps added."""

    cluster = models.OneToOneField(Cluster, models.CASCADE, primary_key=True)
    stuck = models.JSONField()
    replica_counts = models.BinaryField()

    def __str__(self) -> str:
        return f"Report on {self.cluster}"


class TeamCatalog(models.Model):
    """An InstanceCatalog that a team stored. It never changes, so that no run made with it does."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    team = models.ForeignKey(Team, models.CASCADE, related_name="catalogs")
    is_current = models.BooleanField(default=True)  # Not since replaced or removed.
    content = models.BinaryField()
    sha256 = models.CharField(max_length=64, default="")  # Of the file that Download gives.
    files = models.JSONField(default=list)  # The names of those that it was made from.
    warnings = models.JSONField(default=list)  # From reading them.
    type_count = models.PositiveIntegerField()
    priced_count = models.PositiveIntegerField()
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["team"], condition=models.Q(is_current=True), name="one_catalog_a_team"
            )
        ]

    def __str__(self) -> str:
        return f"Catalog of {self.team}"

    def get_absolute_url(self) -> str:
        return reverse("team-catalog", args=[self.team_id])

    def load(self) -> Bundle:
        return BUNDLE_FORMAT.unpack(self.content)

    def document(self) -> InstanceCatalog:
        return self.load().of(InstanceCatalog)[0]


class Node(models.Model):
    """A row for browsing one node. The engine reads the cluster's block, and never this."""

    cluster = models.ForeignKey(Cluster, models.CASCADE, related_name="nodes", db_index=False)
    name = models.CharField(max_length=253)
    zone = models.TextField()
    cordoned = models.BooleanField()
    labels = models.JSONField()
    taints = models.JSONField()
    allocatable = models.JSONField()
    pool = models.TextField(default="")
    requested = models.JSONField(default=dict)
    pod_count = models.PositiveIntegerField(null=True)  # None in a row of an earlier release.
    cpu_fill = models.FloatField(default=0)  # As percentages, to sort by.
    memory_fill = models.FloatField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cluster", "name"], name="one_node_a_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("node", args=[self.cluster_id, self.name])

    @property
    def trouble(self) -> str:
        """By the taints that the node controller sets. Empty for a node that is well."""
        keys = {re.split("[=:]", taint)[0] for taint in self.taints}
        return next((word for key, word in _TROUBLES.items() if key in keys), "")


class Pod(models.Model):
    """A row for browsing one pod. The engine reads the cluster's block, and never this."""

    cluster = models.ForeignKey(Cluster, models.CASCADE, related_name="pods", db_index=False)
    namespace = models.CharField(max_length=253)
    name = models.CharField(max_length=253)
    node_name = models.TextField()
    phase = models.TextField()
    owner_kind = models.TextField(default="")  # The Deployment, and not its ReplicaSet.
    owner_name = models.TextField(default="")
    labels = models.JSONField()
    requests = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["cluster", "namespace", "name"], name="one_pod_a_name")
        ]
        indexes = [models.Index(fields=["cluster", "node_name"])]

    def __str__(self) -> str:
        return f"{self.namespace}/{self.name}"

    def get_absolute_url(self) -> str:
        return reverse("pod", args=[self.cluster_id, self.namespace, self.name])

    @property
    def is_finished(self) -> bool:
        return self.phase in ("Succeeded", "Failed")

    @property
    def owner_url(self) -> str:
        """Empty unless the row was annotated with `has_workload_row`, and it is true."""
        if not getattr(self, "has_workload_row", False):
            return ""
        return reverse(
            "workload", args=[self.cluster_id, self.owner_kind, self.namespace, self.owner_name]
        )


class Workload(models.Model):
    """A row for a workload that the cluster has as an object, or that is known from its pods."""

    cluster = models.ForeignKey(Cluster, models.CASCADE, related_name="workloads", db_index=False)
    kind = models.CharField(max_length=64)
    namespace = models.CharField(max_length=253)
    name = models.CharField(max_length=253)
    replicas = models.PositiveIntegerField(null=True)
    running = models.PositiveIntegerField()
    pending = models.PositiveIntegerField()
    # These are written with the cluster's report.
    stage = models.CharField(max_length=32, default="")  # Where it is stuck, if it is.
    autoscaler = models.TextField(default="")
    min_replicas = models.PositiveIntegerField(null=True)
    max_replicas = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["cluster", "namespace", "name", "kind"], name="one_workload_a_name"
            )
        ]

    def __str__(self) -> str:
        return f"{self.namespace}/{self.name}"

    def get_absolute_url(self) -> str:
        return reverse("workload", args=[self.cluster_id, self.kind, self.namespace, self.name])
