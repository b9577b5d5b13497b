"""One object of a run as YAML, with the fields that a link asks for marked."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from schedviz.clusters.listings import listing_of
from schedviz.kube.meta import Object
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Workload
from schedviz.scenarios.manifests import Manifests, in_template
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.words import printable

_MOST_FIELDS = 20
_LONGEST_FIELD = 600


@require_safe
def detail(request: HttpRequest, run_id: UUID, kind: str, key: str) -> HttpResponse:
    run = run_or_404(request, run_id)
    at = request.GET.get("at", "")[:12]
    asked = filter(None, request.GET.getlist("field")[:_MOST_FIELDS])
    fields = [printable(field[:_LONGEST_FIELD]) for field in asked]
    position = int(at) if at.isdecimal() else None
    manifests = Manifests.of(run, position)
    context: dict[str, Any] = {"run": run}
    manifest = manifests.find(kind, key)
    if not manifest:
        alike = [(each.title, _url(run, each)) for each in manifests.named_like(kind, key)]
        context |= {"kind": printable(kind), "key": printable(key), "alike": alike}
        return render(request, "scenarios/no_manifest.html", context, status=404)
    pod = manifest.object
    owner = manifests.workload_of(pod) if isinstance(pod, Pod) else None
    if owner:
        workload = owner.object
        assert isinstance(workload, Workload)
        moved = in_template(workload, fields)
        if manifest.origin is None and moved is not None and "itself" not in request.GET:
            context |= {"pod": pod, "pod_url": _url(run, pod, fields, position, itself=1)}
            manifest = owner
            fields = moved
        else:
            context |= {"owner": workload, "owner_url": _url(run, workload, moved, position)}
    context |= {"manifest": manifest, "listing": listing_of(manifest.object, fields)}
    return render(request, "scenarios/manifest.html", context)


def _url(
    run: Run, found: Object, fields: list[str] | None = None, at: int | None = None, **more: int
) -> str:
    parameters: dict[str, Any] = {"field": fields or [], "at": at or [], **more}
    query = urlencode(parameters, doseq=True)
    path = reverse("manifest", args=[run.pk, found.kind, found.key])
    return path + (f"?{query}" if query else "") + ("#field" if fields else "")
