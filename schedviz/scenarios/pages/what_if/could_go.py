"""The page "What could go?": asking for it, showing it, and running one of its fixes."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from schedviz.accounts.teams import acting_member
from schedviz.clusters.views import cluster_or_404
from schedviz.kube.errors import InputError
from schedviz.scenarios.models import Study
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.scenarios.studies import ask_what_could_go, consolidation_study
from schedviz.scenarios.what_if import baseline_of, revision_as_it_is
from schedviz.simulation.cost import money
from schedviz.web import error_page
from schedviz.words import counted, listed, sentence

_MOST_ROWS = 8  # Of the nodes that go and come. More are summed up by type.
_MOST_BLOCKERS = 200


@require_http_methods(["GET", "HEAD", "POST"])
def of_cluster(request: HttpRequest, cluster_id: UUID) -> HttpResponse:
    """A GET leads to the answer, if someone has asked with today's catalog."""
    cluster = cluster_or_404(request, cluster_id)
    if request.method == "POST":
        try:
            revision = baseline_of(cluster, acting_member(request)).revision
        except InputError as error:
            title = "This cluster cannot be run alone"
            return error_page(request, 400, title, sentence(str(error)))
        return redirect(ask_what_could_go(revision))
    as_it_is = revision_as_it_is(cluster)
    study = as_it_is and consolidation_study(as_it_is)
    if study:
        return redirect(study)
    return render(request, "scenarios/could_go/unasked.html", {"cluster": cluster})


@require_POST
def of_run(request: HttpRequest, run_id: UUID) -> HttpResponse:
    return redirect(ask_what_could_go(run_or_404(request, run_id).revision))


def could_go_page(request: HttpRequest, study: Study, context: dict[str, Any]) -> HttpResponse:
    found = context["found"]
    revision = study.revision
    with_fixes = (each for each in found["blockers"] if each["fix"])
    for place, blocker in enumerate(with_fixes, 2):  # As `fixes_in` lists them.
        blocker["place"] = place
    blockers = found["blockers"][:_MOST_BLOCKERS]
    rows = [each | {"verb": "Remove"} for each in found["removed"]]
    rows += [each | {"verb": "Launch"} for each in found["launched"]]
    context |= {
        "rows": _summed(rows, found["saving"]["currency"]) if rows[_MOST_ROWS:] else rows,
        "each_row": rows if rows[_MOST_ROWS:] else [],
        "ranked": [each for each in blockers if not each["idle"] and not each["untried"]],
        "folded": {
            "had no trial": [each for each in blockers if each["untried"] and not each["idle"]],
            "would save nothing alone": [each for each in blockers if each["idle"]],
        },
        "unlisted": len(found["blockers"]) - len(blockers),
        "needed_count": sum(len(each["nodes"]) for each in found["needed"]),
        "has_old_catalog": not revision.would_get(study.catalog_id),
    }
    return render(request, "scenarios/could_go.html", context)


def _summed(rows: list[dict[str, Any]], currency: str) -> list[dict[str, Any]]:
    alike = defaultdict(list)
    for row in rows:
        alike[row["verb"], row["nodePool"], row["instanceType"], row["capacityType"]].append(row)
    summed = []
    for nodes in alike.values():
        prices = [each["monthly"] for each in nodes]
        totals = {
            "node": counted(len(nodes), "node"),
            "cores": sum(each["cores"] for each in nodes),
            "amount": "" if None in prices else money(sum(prices), currency),
            "zone": listed(sorted({each["zone"] for each in nodes} - {""})),
        }
        summed.append(nodes[0] | totals)
    return summed
