"""The list of scenarios, and the forms that add to it."""

from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import OuterRef, Q, Subquery
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from schedviz.accounts.access import for_editors
from schedviz.accounts.teams import acting_member
from schedviz.inputs.readers.bundle_reader import DUMP_COMMAND
from schedviz.kube.errors import InputError
from schedviz.scenarios.deletion import StillNeededError, delete_scenario
from schedviz.scenarios.examples import add_examples, missing_examples
from schedviz.scenarios.gallery import gallery_of
from schedviz.scenarios.intake import EDITED, MovedOnError, create_scenario, revise
from schedviz.scenarios.models import Run, Scenario, Study
from schedviz.scenarios.pages.scenario.deletion import still_needed
from schedviz.scenarios.pages.scenario.forms import ManifestsForm, ScenarioForm
from schedviz.web import render_page, search_text

_PAGE = 25


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    team = acting_member(request).team
    text = search_text(request)
    newest = Run.objects.filter(revision__scenario=OuterRef("pk")).order_by("-created_at")
    latest = team.scenarios.annotate(run=Subquery(newest.values("pk")[:1])).values("run")
    runs = Run.objects.of(team).filter(pk__in=latest)
    is_own = Q(revision__scenario__is_example=False) | Q(revision__files__0__startswith=EDITED)
    own = runs.filter(is_own, revision__scenario__name__icontains=text)
    own = own.annotate(amount=Coalesce(KT("node_pool_changes__cost__amount"), KT("cost__amount")))
    page = Paginator(own.order_by("-created_at"), _PAGE).get_page(request.GET.get("page"))
    gallery = gallery_of(team)
    shown = (*page, *(card.run for _, cards in gallery for card in cards))
    context = {
        "page": page,
        "q": text,
        "has_costs": any(run.cost and run.cost["pricedNodes"] for run in page),
        "gallery": gallery,
        "missing_examples": len(missing_examples(team)),
        "is_changing": any(run.is_active for run in shown),
    }
    return render_page(request, "scenarios/index.html", context, fragments=["lists"])


@for_editors
@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    member = acting_member(request)
    form = ScenarioForm(member.team, initial={"cluster": request.GET.get("cluster")})
    if request.method == "POST":
        form = ScenarioForm(member.team, request.POST, request.FILES)
        if form.is_valid():
            name = form.cleaned_data["name"]
            cluster = form.cleaned_data["cluster"]
            try:
                return redirect(create_scenario(member, name, form.upload(), cluster))
            except InputError as error:
                form.refuse(error)
    context = {"form": form, "dump_command": DUMP_COMMAND.split(",")}
    return render(request, "scenarios/new.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def detail(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    member = acting_member(request)
    scenario = get_object_or_404(Scenario, pk=scenario_id, team=member.team)
    choice = scenario.revisions.defer("additions").latest("number").choice
    form = ManifestsForm(inherits=choice)
    if request.method == "POST":
        form = ManifestsForm(request.POST, request.FILES, inherits=choice)
        if form.is_valid():
            try:
                return redirect(
                    revise(scenario, member, form.upload(), seen=form.cleaned_data["seen"])
                )
            except InputError as error:
                form.refuse(error)
            except MovedOnError as error:
                form.add_error(
                    None, f"{error} Look at it, and run yours again to lay it over theirs."
                )
    runs = Run.objects.of(member.team).filter(revision__scenario=scenario).order_by("-created_at")
    page = Paginator(runs, _PAGE).get_page(request.GET.get("page"))
    studies = (
        Study.objects.filter(revision__scenario=scenario)
        .exclude(kind=Study.Kind.FIXES)
        .select_related("revision")
        .defer("revision__additions")
    )
    context = {
        "scenario": scenario,
        "latest": runs.order_by("-revision__number", "-created_at").first(),
        "page": page,
        "form": form,
        "studies": studies.order_by("-created_at")[:_PAGE],
    }
    return render(request, "scenarios/scenario.html", context, status=400 if form.errors else 200)


@require_POST
def delete(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    scenario = get_object_or_404(Scenario, pk=scenario_id, team=acting_member(request).team)
    try:
        delete_scenario(scenario)
    except StillNeededError as error:
        return still_needed(request, scenario, error)
    return redirect("scenarios")


@require_POST
def restore_examples(request: HttpRequest) -> HttpResponse:
    add_examples(acting_member(request))
    return redirect("scenarios")
