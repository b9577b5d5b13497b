"""Deleting a cluster, after a page that names all that goes with it."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from schedviz.accounts.access import for_editors
from schedviz.accounts.keys import digest_of
from schedviz.clusters.models import Cluster
from schedviz.clusters.views import cluster_or_404
from schedviz.scenarios.deletion import StillNeededError, delete_cluster, deletion_of
from schedviz.scenarios.models import Run, Scenario
from schedviz.words import counted


@for_editors
@require_http_methods(["GET", "HEAD", "POST"])
def of_cluster(request: HttpRequest, cluster_id: UUID) -> HttpResponse:
    cluster = cluster_or_404(request, cluster_id)
    deletion = deletion_of(cluster)
    # Nobody deletes a scenario that a teammate added after they read the list.
    listed = digest_of(" ".join(str(each.pk) for each in deletion.scenarios))
    if request.POST.get("listed") == listed:
        try:
            delete_cluster(cluster, deletion.scenarios)
        except StillNeededError as error:
            return still_needed(request, cluster, error)
        scenarios = counted(len(deletion.scenarios), "scenario")
        messages.success(request, f"The cluster is deleted, with {scenarios}.")
        return redirect("scenarios")
    context = {
        "cluster": cluster,
        "scenarios": deletion.scenarios,
        "other_clusters": deletion.clusters[1:],
        "run_count": Run.objects.filter(revision__scenario__in=deletion.scenarios).count(),
        "listed": listed,
    }
    status = 409 if request.method == "POST" else 200
    return render(request, "scenarios/delete_cluster.html", context, status=status)


def still_needed(
    request: HttpRequest, kept: Cluster | Scenario, error: StillNeededError
) -> HttpResponse:
    context = {"kept": kept, "error": error}
    return render(request, "scenarios/still_needed.html", context, status=409)
