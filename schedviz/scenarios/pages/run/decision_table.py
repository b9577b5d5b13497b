"""A run's table of decisions, filtered and in pages."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q

from schedviz.analysis.report.tally import Filtered, Tally
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.run.causes import PendingPod
from schedviz.scenarios.pages.run.plugin_bars import decider_title
from schedviz.scenarios.pages.run.query import Query, number_in, text_in
from schedviz.scheduler.cycle.attempt import Outcome
from schedviz.scheduler.registry import title_of

_PAGE = 50
_FILTERS = ("step", "node", "cause", "workload", "filter", "decider")


def decision_table_context(
    run: Run, query: Query, pending_pods: list[PendingPod], tally: Tally, size: int = _PAGE
) -> dict[str, Any]:
    """One page of the table. What is Pending and what a plugin did are not columns to query."""
    text = text_in(query, "q")
    pending = {each.number for each in pending_pods}
    filters = {name: value for name in _FILTERS if (value := text_in(query, name))}
    found = run.decisions.filter(
        **{name: filters[name] for name in ("node", "workload") if name in filters}
    )
    if text:
        found = found.filter(
            Q(pod__icontains=text) | Q(node__icontains=text) | Q(answer__icontains=text)
        )
    step = number_in(query, "step")
    if step is None:
        filters.pop("step", None)
    else:
        found = found.filter(step=step)
    rows = list(found.order_by("index").values_list("index", "outcome", "superseded"))
    for kept in _kept_by(filters, pending_pods, tally):
        rows = [row for row in rows if row[0] in kept]
    tabs = {
        "all": sorted((index for index, _, _ in rows), key=lambda index: index not in pending),
        "pending": [index for index, _, _ in rows if index in pending],
        "scheduled": [index for index, outcome, _ in rows if outcome == Outcome.SCHEDULED],
        "preempted": [index for index, outcome, _ in rows if outcome == Outcome.PREEMPTED],
        "retried": [index for index, _, superseded in rows if superseded],
    }
    tab = query["show"] if query.get("show") in tabs else "all"
    page: Any = Paginator(tabs[tab], size).get_page(query.get("page"))
    on_page = run.decisions.filter(index__in=page.object_list).defer("trace", "why")
    page.object_list = sorted(on_page, key=lambda each: (each.index not in pending, each.index))
    node = filters.get("node")
    return {
        "page": page,
        "q": text,
        "show": tab,
        "counts": {name: len(indexes) for name, indexes in tabs.items()},
        "pending_indexes": pending,
        "filters": filters,
        "narrowed_to": [_in_words(*each) for each in filters.items()],
        "node_row": node and run.revision.cluster.nodes.filter(name=node).first(),
    }


def _kept_by(
    filters: dict[str, str], pending_pods: list[PendingPod], tally: Tally
) -> list[set[int]]:
    kept = []
    cause = filters.get("cause")
    if cause:
        kept.append({each.number for each in pending_pods if each.cause == cause})
    plugin = filters.get("filter")
    if plugin:
        kept.append(set(tally.filters.get(plugin, Filtered()).decisions))
    decider = filters.get("decider")
    if decider:
        kept.append(set(tally.deciders.get(decider, ())))
    return kept


def _in_words(name: str, value: str) -> str:
    """To follow "Only those"."""
    return {
        "step": "before the first step" if value == "0" else f"after step {value}",
        "node": f"that went to {value}",
        "cause": f"left Pending by “{value}”",
        "workload": f"of {value}",
        "filter": f"in which “{title_of(value)}” ruled out nodes",
        "decider": f"decided by “{decider_title(value)}”",
    }[name]
