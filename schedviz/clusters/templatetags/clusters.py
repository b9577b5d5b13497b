"""Template tags for a cluster's tables and gauges."""

from typing import Any

from django import template

from schedviz.clusters.fills import fills_of

register = template.Library()

register.filter("fills", fills_of)


@register.inclusion_tag("clusters/column.html", takes_context=True)
def column(context: template.Context, title: str, first: str, css: str = "") -> dict[str, Any]:
    """A heading that sorts, if the page has a `sort`. `first` is the order that one click gives."""
    sort = context.get("sort") or ""
    name = first.removeprefix("-")
    direction = {name: "ascending", f"-{name}": "descending"}.get(sort, "")
    query = context["request"].GET.copy()
    query.pop("page", None)
    query["sort"] = {"ascending": f"-{name}", "descending": name}.get(direction, first)
    return {"title": title, "css": css, "direction": direction, "query": sort and query.urlencode()}
