"""The API's reference as a page. It loads nothing from another host."""

from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator

from schedviz.api import examples


@require_safe
@csp_update({"img-src": ["'self'", "data:"]})  # Swagger UI's style sheet has its icons inline.
def page(request: HttpRequest) -> HttpResponse:
    """The document is in the page, because `/api/v1/schema/` takes a token and not a sign-in."""
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    context = {"schema": schema, "cluster": examples.CLUSTER, "catalog": examples.CATALOG}
    return render(request, "api/reference.html", context)
