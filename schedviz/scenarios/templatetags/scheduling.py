"""Template filters for plugins, amounts and sentences."""

import re
from collections.abc import Iterable, Mapping, Sequence

from django import template
from django.db.models import Model
from django.http import QueryDict
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode

from schedviz import words
from schedviz.analysis.report.placement import STATIC_POD
from schedviz.analysis.stuck.members import BARE
from schedviz.clusters import chain
from schedviz.kube.quantity import format_amount
from schedviz.scenarios.models import Decision, Run
from schedviz.scenarios.pages.plugin_colours import plugin_colour
from schedviz.scenarios.what_if import BUILT_POOLS
from schedviz.scheduler.framework.obstacles import Field
from schedviz.scheduler.registry import title_of
from schedviz.simulation.cost import Cost
from schedviz.web import query_of

register = template.Library()

_SHORT_KINDS = {"PersistentVolumeClaim": "Claim", "PersistentVolume": "Volume"}

register.filter("plugin_colour", plugin_colour)
register.filter("plugin_title", title_of)
register.filter("sentence", words.sentence)
register.filter("counted", words.counted)
register.filter("listed", words.listed)
register.filter("short_name", words.short_name)
register.filter("stage_title", chain.stage_title)
register.filter("stage_tone", chain.stage_tone)
register.filter("counts_of", chain.counts_of)
register.filter("links_of", chain.links_of)


@register.filter
def plugin_titles(names: Iterable[str]) -> list[str]:
    return [title_of(name) for name in names]


@register.filter
def breakable(name: str) -> str:
    """Lets a name such as NodeResourcesFit wrap between its words."""
    first, *others = re.split(r"(?<=[a-z])(?=[A-Z])", name)
    return format_html("{}{}", first, format_html_join("", "<wbr>{}", zip(others)))


@register.filter
def amount(amounts: Mapping[str, int], resource: str) -> str:
    return format_amount(resource, amounts[resource]) if resource in amounts else "–"


@register.filter
def percent(value: float) -> str:
    return f"{value:.2f}%"


@register.filter
def heat(normalized: int) -> str:
    return f"heat-{min(max(normalized + 19, 0) // 20, 5)}"


@register.filter
def label_list(labels: Mapping[str, str]) -> list[str]:
    """In a template, `labels.items` would find a label that is named "items"."""
    return [f"{key}={value}" for key, value in sorted(labels.items())]


@register.filter
def with_code(text: object) -> str:
    """A message in which commands stand between backticks, as they do for the terminal."""
    parts = re.split("`([^`]+)`", str(text))
    marked = (
        format_html("<code>{}</code>", part) if place % 2 else part
        for place, part in enumerate(parts)
    )
    return format_html_join("", "{}", zip(marked))


@register.filter
def unpriced(cost: Mapping[str, object]) -> str:
    return Cost.from_record(cost).lacking


@register.filter
def as_heading(text: str) -> str:
    return text.removesuffix(".")


@register.filter
def as_headline(text: str) -> str:
    """A page's answer: its first sentence, and any others on a quieter line below."""
    first, _, rest = text.partition(". ")
    if not rest:
        return as_heading(first)
    return format_html('{}. <span class="sequel">{}</span>', first, words.sentence(rest))


@register.filter
def measured(value: float | None, unit: str = "count") -> str:
    if value is None:
        return "–"
    return f"{value:,.1f}%" if unit == "percent" else f"{value:,.0f}"


@register.filter
def pod_url(run: Run, pod: str) -> str:
    return run.pod_url(pod)


@register.filter
def without_namespace(key: str) -> str:
    return key.partition("/")[2]


@register.simple_tag
def workload_link(run: Run, title: str, key: str = "", text: str = "") -> str:
    """A workload's name, as a link to its page. `title` is its kind, if `key` is given apart."""
    if title == STATIC_POD:
        title = BARE
    url = run.workload_url(f"{title} {key}" if key else title)
    return name_link(text or key or title, url)


@register.simple_tag
def name_link(name: str, url: str | None) -> str:
    html = '<a class="name" href="{0}">{1}</a>' if url else '<span class="name">{1}</span>'
    return format_html(html, url, name)


@register.simple_tag
def manifest_link(
    run: Model | None, decision: Decision, field: Field | dict[str, str]
) -> dict[str, str]:
    """To that field, as it was when the decision was made. With no run, it has no URL."""
    place = Field(**field) if isinstance(field, dict) else field
    at = decision.position if decision.pk else 0
    query = urlencode({"field": place.path, "at": str(at)})
    steps = (
        re.sub(r'\["([^"]*)"\]', r".\1", place.path)
        .removeprefix("spec.")
        .removeprefix("metadata.")
        .removeprefix("status.")
        .replace("[name=", "[")
    )
    page = reverse("manifest", args=[run.pk, place.kind, place.key]) if run else ""
    return {
        "url": page and f"{page}?{query}#field",
        "title": f"{place.path} of {place.kind} {place.key}",
        "kind": _SHORT_KINDS.get(place.kind, place.kind),
        "path": steps.replace("DuringSchedulingIgnoredDuringExecution", "…"),
    }


@register.filter
def has_built_pools(run: Run) -> bool:
    """Whether the pool form made nodes for its revision, or for one before it."""
    revisions = run.revision.scenario.revisions.filter(number__lte=run.revision.number)
    return revisions.filter(files__0=BUILT_POOLS).exists()


@register.simple_tag
def changed_query(query: QueryDict, **changes: object) -> str:
    """As Django's `querystring`, whose deep copy is too slow for a page with a hundred such links."""
    lists: dict[str, Sequence[object]] = dict(query.lists())
    for name, value in changes.items():
        lists[name] = () if value is None else value if isinstance(value, list) else [value]
    return "?" + query_of((name, value) for name, values in lists.items() for value in values)
