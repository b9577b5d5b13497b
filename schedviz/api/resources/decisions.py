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
from schedviz.api.endpoint import Endpoint, Listing, one
from schedviz.api.resources.runs import A_FILE, UNFINISHED, encoded
from schedviz.api.shapes import Filter, PageField, Shape, TextOrNull, number, wanted_text
from schedviz.kube.apiserver.decoding import did_you_mean
from schedviz.scenarios.evidence import evidence_for
from schedviz.scenarios.models import Decision
from schedviz.scenarios.pages.decisions import Shown
from schedviz.scenarios.pages.exports import decision_file
from schedviz.scenarios.stored import load_roster
from schedviz.scheduler.cycle.attempt import Outcome
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.trace import TRACE_FORMAT

_OUTCOMES = [each.value for each in Outcome]
_WEIGHT = r"[A-Za-z0-9]+=[0-9]{1,6}"


class DecisionSerializer(Shape):
    index = serializers.IntegerField()
    pod = serializers.CharField()
    attempt = serializers.IntegerField()
    superseded = serializers.BooleanField(help_text="The pod was tried again later.")
    step = serializers.IntegerField()
    workload = TextOrNull()
    outcome = serializers.ChoiceField(_OUTCOMES)
    node = TextOrNull()
    cause = TextOrNull()
    message = serializers.CharField(help_text="kube-scheduler's FailedScheduling text.")
    answer = serializers.CharField()
    page = PageField()


class FunnelStepSerializer(Shape):
    plugin = serializers.CharField()
    removed = serializers.IntegerField()
    left = serializers.IntegerField()


class WholeDecisionSerializer(DecisionSerializer):
    profile = serializers.CharField()
    tiedWith = serializers.ListField(source="tied_with", child=serializers.CharField())
    tiedCount = serializers.IntegerField(source="tied_count")
    victims = serializers.ListField(child=serializers.CharField())
    recordedMessage = TextOrNull(source="recorded_message")
    agreement = serializers.DictField(allow_null=True)
    why = serializers.DictField(allow_null=True)
    funnel = FunnelStepSerializer(many=True)
    notices = serializers.ListField(source="own_notices", child=serializers.DictField())


class DecisionFilter(Filter):
    pod = wanted_text("NS/NAME")
    q = wanted_text("Part of a pod's name.", source="pod__icontains")
    node = wanted_text()
    workload = wanted_text()
    cause = wanted_text()
    outcome = serializers.ChoiceField(_OUTCOMES, required=False)
    step = number(required=False)
    superseded = serializers.BooleanField(required=False)


class JudgedNodeFilter(Filter):
    q = wanted_text("Part of a name.")
    feasible = serializers.BooleanField(required=False)
    rejectedBy = wanted_text("A filter plugin.")
    weights = serializers.RegexField(
        f"^{_WEIGHT}(,{_WEIGHT})*$",
        required=False,
        max_length=600,
        help_text="Rank under other weights, such as ImageLocality=3,NodeAffinity=0.",
        error_messages={"invalid": "Write weights as ImageLocality=3,NodeAffinity=0."},
    )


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


class _OfADecision(Endpoint):
    def decision(self) -> Decision:
        return one(self.finished_run().decisions.all(), index=self.kwargs["index"])


class Decisions(Listing):
    """List a run's decisions, in order."""

    serializer_class, filter_class = DecisionSerializer, DecisionFilter

    @extend_schema(responses={200: DecisionSerializer(many=True)} | UNFINISHED)
    def get(self, request: Request, **ids: Any) -> Response:
        return super().get(request, **ids)

    def get_queryset(self) -> QuerySet[Decision]:
        return self.finished_run().decisions.defer("trace", "why").order_by("index")


class DecisionDetail(_OfADecision):
    @extend_schema(responses={200: WholeDecisionSerializer} | UNFINISHED)
    def get(self, request: Request, run_id: UUID, index: int) -> Response:
        """Get a decision, with its reasons and how many nodes each filter removed."""
        decision: Any = self.decision()
        decision.funnel = _matrix_of(decision).funnel()
        decision.own_notices = [decision.run.notices[place] for place in decision.notices]
        return self.reply(WholeDecisionSerializer, decision)


class DecisionNodes(_OfADecision):
    @extend_schema(parameters=[JudgedNodeFilter], responses={200: JudgedNodes} | UNFINISHED)
    def get(self, request: Request, run_id: UUID, index: int) -> HttpResponse:
        """List every plugin's verdict and score for each node, best first."""
        decision, asked = self.decision(), self.asked(JudgedNodeFilter)
        matrix, first = _matrix_of(decision), decision.node or None
        if "weights" in asked:
            matrix, first = _reweighted(matrix, asked["weights"]), None
        order, names = matrix.ranking(first), matrix.names
        if "feasible" in asked:
            order = order[matrix.feasible[order] == asked["feasible"]]
        if plugin := asked.get("rejectedBy"):
            verdict = next((each for each in matrix.trace.filters if each.plugin == plugin), None)
            order = order[verdict.rejected(len(names))[order]] if verdict else order[:0]
        nodes = [each for each in order.tolist() if asked.get("q", "").lower() in names[each]]
        rows = [matrix.row(node) for node in self.paginate_queryset(nodes)]
        return encoded(self.get_paginated_response(rows).data)


class DecisionNode(_OfADecision):
    @extend_schema(
        operation_id="runs_decisions_node_retrieve", responses={200: JudgedNode} | UNFINISHED
    )
    def get(self, request: Request, run_id: UUID, index: int, name: str) -> HttpResponse:
        """Say why a pod did not go to a node, with each plugin's evidence."""
        if name not in (matrix := _matrix_of(decision := self.decision())).names:
            raise NotFound(f"No node has this name{did_you_mean(name, matrix.names)}.")
        row = matrix.row(matrix.names.index(name))
        filters = {c.plugin: evidence_for(decision, "filter", c.plugin, name) for c in row.filters}
        scores = {c.plugin: evidence_for(decision, "score", c.plugin, name) for c in row.scores}
        answer = why_not(matrix, decision.node or None, name, lambda plugin, _: filters[plugin])
        return encoded(JudgedNode(row, answer, filters, scores))


class DecisionExport(_OfADecision):
    @extend_schema(responses=A_FILE)
    def get(self, request: Request, run_id: UUID, index: int) -> HttpResponse:
        """Export a decision as one HTML file."""
        run = (decision := self.decision()).run
        return decision_file(run, Shown(decision, load_roster(decision.roster_id), run.notices))


def _matrix_of(decision: Decision) -> Matrix:
    return Matrix(TRACE_FORMAT.unpack(decision.trace), load_roster(decision.roster_id).nodes)


def _reweighted(matrix: Matrix, text: str) -> Matrix:
    weights = {name: int(value) for name, value in (each.split("=") for each in text.split(","))}
    scorers = [each.plugin for each in matrix.trace.scores]
    for name in sorted(weights.keys() - set(scorers))[:1]:
        text = f"{name} did not score this decision{did_you_mean(name, scorers)}."
        raise ValidationError({"weights": text})
    return Matrix(reweighted(matrix.trace, weights), matrix.names)
