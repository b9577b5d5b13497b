"""The routes of a run's decisions, and of each plugin's verdict on each node."""

from typing import Any
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from schedviz.analysis.explain.matrix import Matrix, NodeRow
from schedviz.analysis.explain.weights import reweighted
from schedviz.analysis.explain.why_not import WhyNot, why_not
from schedviz.api import filters
from schedviz.api.endpoint import Endpoint, ListEndpoint, get_or_404
from schedviz.api.resources.runs import HTML_FILE, UNFINISHED, json_response
from schedviz.api.serializers import (
    ModelSerializer,
    PageField,
    PageQuery,
    TextOrNull,
    refuse_unknown_filters,
    search_field,
)
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.scenarios.evidence import evidence_for
from schedviz.scenarios.models import Decision
from schedviz.scenarios.pages.decision.views import LoadedDecision
from schedviz.scenarios.pages.export.views import decision_file
from schedviz.scenarios.stored import load_roster
from schedviz.scheduler.cycle.attempt import Outcome
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.trace import TRACE_FORMAT

_WEIGHT = r"[A-Za-z0-9]+=[0-9]{1,6}"


class DecisionSerializer(ModelSerializer):
    """One attempt to schedule one pod."""

    workload = TextOrNull()
    node = TextOrNull()
    cause = TextOrNull()
    page = PageField()

    class Meta:
        model = Decision
        fields = [
            "index",
            "pod",
            "attempt",
            "superseded",
            "step",
            "workload",
            "outcome",
            "node",
            "cause",
            "message",
            "answer",
            "page",
        ]
        extra_kwargs = {
            "superseded": {"help_text": "The pod was tried again later."},
            "message": {"help_text": "kube-scheduler's FailedScheduling text."},
        }


class FunnelStepSerializer(serializers.Serializer[Any]):
    plugin = serializers.CharField()
    removed = serializers.IntegerField()
    left = serializers.IntegerField()


class WholeDecisionSerializer(DecisionSerializer):
    """A decision, with its reasons and how many nodes each filter removed."""

    tiedWith = serializers.ListField(source="tied_with", child=serializers.CharField())
    victims = serializers.ListField(child=serializers.CharField())
    recordedMessage = TextOrNull(source="recorded_message")
    agreement = serializers.DictField(allow_null=True)
    why = serializers.DictField(allow_null=True)
    funnel = FunnelStepSerializer(many=True)
    notices = serializers.ListField(source="own_notices", child=serializers.DictField())

    class Meta(DecisionSerializer.Meta):
        fields = [
            *DecisionSerializer.Meta.fields,
            "profile",
            "tiedWith",
            "tiedCount",
            "victims",
            "recordedMessage",
            "agreement",
            "why",
            "funnel",
            "notices",
        ]


class DecisionFilter(filters.FilterSet):
    pod = filters.TextFilter(help_text="NS/NAME")
    q = filters.TextFilter("pod", "icontains", help_text="Part of a pod's name.")
    outcome = filters.ChoiceFilter([each.value for each in Outcome])

    class Meta:
        model = Decision
        fields = ["pod", "q", "node", "workload", "cause", "outcome", "step", "superseded"]


class JudgedNodeQuery(PageQuery):
    """The filters of a decision's nodes. Those are in its trace, where no FilterSet can reach."""

    q = search_field("Part of a name.")
    feasible = serializers.BooleanField(required=False)
    rejectedBy = search_field("A filter plugin.")
    weights = serializers.RegexField(
        f"^{_WEIGHT}(,{_WEIGHT})*$",
        required=False,
        max_length=600,
        help_text="Rank under other weights, such as ImageLocality=3,NodeAffinity=0.",
        error_messages={"invalid": "Write weights as ImageLocality=3,NodeAffinity=0."},
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        refuse_unknown_filters(self.initial_data, list(self.fields))
        return attrs


class JudgedNodes(msgspec.Struct):
    count: int
    next: str | None
    previous: str | None
    results: list[NodeRow]


class JudgedNode(msgspec.Struct, rename="camel"):
    node: NodeRow
    why_not: WhyNot
    filters: dict[str, Evidence]
    scores: dict[str, Evidence]


class _DecisionEndpoint(Endpoint):
    def decision(self) -> Decision:
        return get_or_404(self.finished_run().decisions.all(), index=self.kwargs["index"])


class Decisions(ListEndpoint):
    """List a run's decisions, in order."""

    serializer_class = DecisionSerializer
    filterset_class = DecisionFilter

    @extend_schema(responses={200: DecisionSerializer(many=True)} | UNFINISHED)
    def get(self, request: Request, **ids: Any) -> Response:
        return super().get(request, **ids)

    def get_queryset(self) -> QuerySet[Decision]:
        return self.finished_run().decisions.defer("trace", "why").order_by("index")


class DecisionDetail(_DecisionEndpoint):
    """One decision of a run."""

    @extend_schema(responses={200: WholeDecisionSerializer} | UNFINISHED)
    def get(self, request: Request, run_id: UUID, index: int) -> Response:
        """Get a decision, with its reasons and how many nodes each filter removed."""
        decision: Any = self.decision()
        decision.funnel = _matrix_of(decision).funnel()
        decision.own_notices = [decision.run.notices[place] for place in decision.notices]
        return self.respond(WholeDecisionSerializer, decision)


class DecisionNodes(_DecisionEndpoint):
    """The nodes that a decision judged."""

    @extend_schema(parameters=[JudgedNodeQuery], responses={200: JudgedNodes} | UNFINISHED)
    def get(self, request: Request, run_id: UUID, index: int) -> HttpResponse:
        """List every plugin's verdict and score for each node, best first."""
        decision = self.decision()
        asked = self.validated_query(JudgedNodeQuery)
        matrix = _matrix_of(decision)
        first = decision.node or None
        if "weights" in asked:
            matrix = _reweighted(matrix, asked["weights"])
            first = None
        order = matrix.ranking(first)
        names = matrix.names
        if "feasible" in asked:
            order = order[matrix.feasible[order] == asked["feasible"]]
        plugin = asked.get("rejectedBy")
        if plugin:
            verdict = next((each for each in matrix.trace.filters if each.plugin == plugin), None)
            order = order[verdict.rejected(len(names))[order]] if verdict else order[:0]
        nodes = [each for each in order.tolist() if asked.get("q", "").lower() in names[each]]
        rows = [matrix.row(node) for node in self.paginate_queryset(nodes)]
        return json_response(self.get_paginated_response(rows).data)


class DecisionNode(_DecisionEndpoint):
    """One node of a decision, with its evidence."""

    @extend_schema(
        operation_id="runs_decisions_node_retrieve", responses={200: JudgedNode} | UNFINISHED
    )
    def get(self, request: Request, run_id: UUID, index: int, name: str) -> HttpResponse:
        """Say why a pod did not go to a node, with each plugin's evidence."""
        decision = self.decision()
        matrix = _matrix_of(decision)
        if name not in matrix.names:
            raise NotFound(f"No node has this name{did_you_mean(name, matrix.names)}.")
        row = matrix.row(matrix.names.index(name))
        verdicts = {c.plugin: evidence_for(decision, "filter", c.plugin, name) for c in row.filters}
        scores = {c.plugin: evidence_for(decision, "score", c.plugin, name) for c in row.scores}
        answer = why_not(matrix, decision.node or None, name, lambda plugin, _: verdicts[plugin])
        return json_response(JudgedNode(row, answer, verdicts, scores))


class DecisionExport(_DecisionEndpoint):
    """A decision as a file."""

    @extend_schema(responses=HTML_FILE)
    def get(self, request: Request, run_id: UUID, index: int) -> HttpResponse:
        """Export a decision as one HTML file."""
        decision = self.decision()
        run = decision.run
        return decision_file(
            run, LoadedDecision(decision, load_roster(decision.roster_id), run.notices)
        )


def _matrix_of(decision: Decision) -> Matrix:
    return Matrix(TRACE_FORMAT.unpack(decision.trace), load_roster(decision.roster_id).nodes)


def _reweighted(matrix: Matrix, text: str) -> Matrix:
    weights = {name: int(value) for name, value in (each.split("=") for each in text.split(","))}
    scorers = [each.plugin for each in matrix.trace.scores]
    unknown = weights.keys() - set(scorers)
    if unknown:
        name = min(unknown)
        text = f"{name} did not score this decision{did_you_mean(name, scorers)}."
        raise ValidationError({"weights": text})
    return Matrix(reweighted(matrix.trace, weights), matrix.names)
