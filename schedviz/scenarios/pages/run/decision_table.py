"""A run's table of decisions, filtered, with the alike together, and in pages."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.db.models import Case, Q, QuerySet, TextField, Value, When

from schedviz.analysis.report.alike import by_node, grouped, less_short_series, likeness
from schedviz.analysis.report.tally import Filtered, Tally
from schedviz.scenarios.models import Decision, Run
from schedviz.scenarios.pages.query import Query, number_in, text_in
from schedviz.scenarios.pages.run.causes import PendingPod
from schedviz.scenarios.pages.run.plugin_bars import decider_title
from schedviz.scheduler.cycle.attempt import Outcome
from schedviz.scheduler.registry import title_of

_PAGE = 50
_FILTERS = ("step", "node", "cause", "workload", "filter", "decider")


class _Row(NamedTuple):
    """As much of a decision as it takes to sort it and to group it."""

    number: int
    outcome: str
    superseded: bool
    step: int
    pod: str
    node: str
    workload: str
    cause: str
    answer: str  # Only of a bare pod that got no node.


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
    rows = _rows(found)
    for kept in _kept_by(filters, pending_pods, tally):
        rows = [row for row in rows if row.number in kept]
    tabs = {
        "all": sorted(rows, key=lambda row: row.number not in pending),
        "pending": [row for row in rows if row.number in pending],
        "scheduled": [row for row in rows if row.outcome == Outcome.SCHEDULED],
        "preempted": [row for row in rows if row.outcome == Outcome.PREEMPTED],
        "retried": [row for row in rows if row.superseded],
    }
    tab = query["show"] if query.get("show") in tabs else "all"
    groups = _grouped(tabs[tab], pending)
    like = number_in(query, "like")
    opened = next((group for group in groups if group[0].number == like), None)
    # A link that counts the pods of a cause or a workload lists as many.
    if opened or filters.keys() & {"cause", "workload"}:
        groups = [[row] for row in opened or tabs[tab]]
    page: Any = Paginator(groups, size).get_page(query.get("page"))
    page.object_list = _firsts(run, page.object_list)
    refused = {each.number: each.why_no_launch for each in pending_pods}
    for decision in page.object_list:
        decision.why_no_launch = refused.get(decision.index)
    node = filters.get("node")
    return {
        "page": page,
        "q": text,
        "show": tab,
        "like": opened and opened[0],
        "counts": {name: len(own) for name, own in tabs.items()},
        "pending_indexes": pending,
        "filters": filters,
        "narrowed_to": [_in_words(*each) for each in filters.items()],
        "node_url": node and _node_url(run, node),
    }


def _node_url(run: Run, name: str) -> str:
    """Empty unless it was uploaded, or a decision chose it."""
    uploaded = run.revision.cluster.nodes.filter(name=name)
    is_known = run.decisions.filter(node=name).exists() or uploaded.exists()
    return run.node_url(name) if is_known else ""


def _rows(decisions: QuerySet[Decision]) -> list[_Row]:
    answer = Case(
        When(workload="", node="", then="answer"), default=Value(""), output_field=TextField()
    )
    rows = decisions.order_by("index").values_list("index", *_Row._fields[1:-1], answer)
    return list(map(_Row._make, rows))


def _grouped(rows: list[_Row], pending: set[int]) -> list[list[_Row]]:
    def key(row: _Row) -> Hashable:
        alike = likeness(row.pod, row.workload, row.cause, row.answer, bool(row.node))
        is_pending = row.number in pending
        return alike, row.outcome, row.superseded, is_pending, 0 if is_pending else row.step

    return less_short_series(grouped(rows, key), lambda row: bool(row.node and not row.workload))


def _firsts(run: Run, groups: list[list[_Row]]) -> list[Decision]:
    """The first decision of each group, with how many `others` it stands for and where they went."""
    wanted = run.decisions.filter(index__in=[group[0].number for group in groups])
    found: dict[int, Any] = {each.index: each for each in wanted.defer("trace", "why")}
    for first, *others in groups:
        nodes = [row.node for row in others if row.node]
        found[first.number].others = len(others)
        found[first.number].others_went = by_node(nodes) if nodes else ""
    return [found[group[0].number] for group in groups]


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
