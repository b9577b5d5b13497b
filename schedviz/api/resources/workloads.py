"""The routes of what is stuck in a run or a cluster, and of one workload in either."""

from typing import Any
from uuid import UUID

import msgspec
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request

from schedviz.analysis.report.summary import Records
from schedviz.analysis.stuck.selection import Record
from schedviz.analysis.stuck.stops import Stage
from schedviz.api.endpoint import Endpoint
from schedviz.api.errors import Conflict
from schedviz.api.records import WorkloadRecord
from schedviz.api.resources.clusters import ClusterEndpoint
from schedviz.api.resources.runs import UNFINISHED, json_response
from schedviz.api.serializers import PageQuery, refuse_unknown_filters, search_field
from schedviz.clusters.models import Cluster
from schedviz.clusters.reports import id_in, report_on, stuck_in
from schedviz.clusters.stuck_list import pages_in
from schedviz.scenarios.models import Run
from schedviz.scenarios.workloads import record_of
from schedviz.simulation.ownership import WorkloadId


class WorkloadWithPage(WorkloadRecord):
    """How far a workload's pods got, and where the rest stop."""

    page: str | None


class StuckWorkloads(msgspec.Struct):
    """One page of the workloads that are stuck."""

    count: int
    next: str | None
    previous: str | None
    results: list[WorkloadWithPage]


class StuckQuery(PageQuery):
    """The filters of stuck workloads. Those are stored together, where no FilterSet can reach."""

    stage = serializers.ChoiceField([each.value for each in Stage], required=False)
    kind = search_field()
    namespace = search_field()
    q = search_field("Part of a name.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        refuse_unknown_filters(self.initial_data, list(self.fields))
        return attrs


class _WorkloadEndpoint(Endpoint):
    def page_of(self, stuck: Records) -> Records:
        asked = self.validated_query(StuckQuery)

        def is_wanted(record: Record) -> bool:
            id = id_in(record["object"])
            has = {"stage": record["stage"], "kind": id.kind, "namespace": id.namespace}
            is_named = asked.get("q", "").lower() in id.name.lower()
            return is_named and all(asked.get(name, has[name]) == has[name] for name in has)

        return self.paginate_queryset(list(filter(is_wanted, stuck)))

    def with_page(self, record: Record, path: str | None) -> Record:
        return record | {"page": self.request.build_absolute_uri(path) if path else None}

    def run_with_stuck(self) -> Run:
        run = self.finished_run()
        if run.predates_stuck:
            text = "This run is from before schedviz looked for stuck workloads. Run it again."
            raise Conflict("Outdated", text)
        return run


class _ClusterWorkloadEndpoint(_WorkloadEndpoint, ClusterEndpoint):
    def cluster_with_report(self) -> Cluster:
        cluster = self.cluster()
        if cluster.stuck_count is None:
            text = "What is stuck in a cluster is found by its next run. Wait for one, or run one."
            raise Conflict("NotFinished", text)
        return cluster


class RunStuck(_WorkloadEndpoint):
    """What is stuck at the end of a run."""

    @extend_schema(parameters=[StuckQuery], responses={200: StuckWorkloads} | UNFINISHED)
    def get(self, request: Request, run_id: UUID) -> HttpResponse:
        """List the workloads that are stuck at the end of a run, worst first."""
        run = self.run_with_stuck()
        records = self.page_of(run.stuck or [])
        results = [self.with_page(each, run.workload_url(each["object"])) for each in records]
        return json_response(self.get_paginated_response(results).data)


class RunWorkload(_WorkloadEndpoint):
    """One workload at the end of a run."""

    @extend_schema(responses={200: WorkloadWithPage} | UNFINISHED)
    def get(
        self, request: Request, run_id: UUID, kind: str, namespace: str, name: str
    ) -> HttpResponse:
        """Get one workload at the end of a run, stuck or not. A bare pod's kind is Pod."""
        run = self.run_with_stuck()
        record = record_of(run, WorkloadId(kind, namespace, name))
        if not record:
            raise NotFound("The run ends with no workload of this kind and name.")
        return json_response(self.with_page(record, run.workload_url(record["object"])))


class ClusterStuck(_ClusterWorkloadEndpoint):
    """What is stuck in a stored cluster."""

    @extend_schema(parameters=[StuckQuery], responses={200: StuckWorkloads} | UNFINISHED)
    def get(self, request: Request, cluster_id: UUID) -> HttpResponse:
        """List the workloads that are stuck in a cluster as it is, worst first."""
        cluster = self.cluster_with_report()
        records = self.page_of(stuck_in(cluster) or [])
        urls = pages_in(cluster, records)
        results = [self.with_page(each, urls.get(each["object"])) for each in records]
        return json_response(self.get_paginated_response(results).data)


class ClusterWorkload(_ClusterWorkloadEndpoint):
    """One workload of a stored cluster."""

    @extend_schema(responses={200: WorkloadWithPage} | UNFINISHED)
    def get(
        self, request: Request, cluster_id: UUID, kind: str, namespace: str, name: str
    ) -> HttpResponse:
        """Get one workload of a cluster as it is, stuck or not."""
        cluster = self.cluster_with_report()
        record = report_on(cluster, WorkloadId(kind, namespace, name))
        if not record:
            raise NotFound("The cluster has no workload of this kind and name.")
        url = pages_in(cluster, [record]).get(record["object"])
        return json_response(self.with_page(record, url))
