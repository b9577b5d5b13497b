"""The list of a team's clusters."""

from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from schedviz.accounts.teams import acting_member
from schedviz.clusters.costs import ClusterPricer
from schedviz.scenarios.models import Revision
from schedviz.web import render_page, search_text

_PAGE = 25


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    """Those that came with the examples are apart, and are shown first only if there is no other."""
    team = acting_member(request).team
    text = search_text(request)
    in_examples = Revision.objects.filter(cluster=OuterRef("pk"), scenario__is_example=True)
    own = team.clusters.filter(~Exists(in_examples))
    examples = team.clusters.filter(Exists(in_examples))
    counts = {"own": own.count(), "examples": examples.count()}
    by_default = "own" if counts["own"] or not counts["examples"] else "examples"
    shown = request.GET["show"] if request.GET.get("show") in counts else by_default
    found = (own if shown == "own" else examples).filter(name__icontains=text)
    found = found.annotate(scenario_count=Count("revisions__scenario", distinct=True))
    page = Paginator(found.order_by("-created_at"), _PAGE).get_page(request.GET.get("page"))
    pricer = ClusterPricer(team)
    rows = [(cluster, (pricer.cost_of(cluster) or {}).get("amount")) for cluster in page]
    context = {
        "page": page,
        "rows": rows,
        "has_costs": any(amount for _, amount in rows),
        "q": text,
        "counts": counts,
        "shown": shown,
    }
    return render_page(request, "clusters/index.html", context, ["rows"])
