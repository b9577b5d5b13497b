"""How a run ended: its headline, notices, steps and workloads."""

from collections import Counter
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, Q

from schedviz.analysis.explain.provisioning.history import History
from schedviz.analysis.report.costs import cost_in_words, cost_to_tell, pool_rows
from schedviz.analysis.report.pool_findings import pool_findings
from schedviz.analysis.report.repeats import codes_already_said
from schedviz.analysis.report.summary import growth, headline
from schedviz.analysis.stuck.stops import Stage
from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.query import Query
from schedviz.scenarios.stored import summary_of
from schedviz.simulation.cost import money, monthly

_WORKLOADS_A_PAGE = 15
# A workload that is stuck at one of these is Blocked too, and both would tell of the one refusal.
REFUSALS = (Stage.ADMISSION, Stage.QUOTA)


def summary_context(run: Run, query: Query, size: int = _WORKLOADS_A_PAGE) -> dict[str, Any]:
    summary = summary_of(run)
    stages = {(each["kind"], each["name"]): each["stage"] for each in summary.stuck or ()}
    workloads = [
        _with_stage(each, stages.get((each["kind"], each["name"])))
        for each in summary.workloads_to_show
    ]
    title = headline(summary, run.pods_in_headline)
    grown = growth(summary)
    launches = _launches(run)
    is_in_title = grown.startswith(title) and len(summary.new_nodes) == 1
    is_in_cards = launches and summary.pending and not summary.node_pools
    cost = cost_to_tell(summary)
    said = codes_already_said(summary.stuck or (), ()) & {"LaunchFailed"}
    return {
        "headline": title,
        "growth": "" if is_in_title or is_in_cards else grown,
        "launches": Paginator(launches, size // 3).get_page(query.get("launches")),
        "launched_types": _by_type(launches),
        "workloads": Paginator(workloads, size).get_page(query.get("workloads")),
        "changes": Counter(each["change"] for each in workloads).most_common(),
        "outages": [each for each in run.disruptions if each["outage"]],
        "pool_findings": pool_findings(summary.node_pool_changes),
        "cost_text": cost and cost_in_words(cost),
        "cost_pools": cost and pool_rows(cost),
        "notices": [each for each in run.notices if each["code"] not in said],
        "expectations": run.expectations,
        "steps": _steps(run),
        "steps_lead": any(step["status"] != "Done" for step in run.steps),
    }


def _launches(run: Run) -> list[dict[str, Any]]:
    """Each with its cost, and only the quotes that neither a stuck workload nor an earlier launch has."""
    stops = (stop for each in run.stuck or () for stop in each["stops"])
    quoted = {quote["text"] for stop in stops for quote in stop["quotes"]}
    launches = []
    for launch in History(run.provisioning).launches:
        quotes = [each for each in launch.get("quotes", ()) if each["text"] not in quoted]
        quoted.update(each["text"] for each in quotes)
        price = launch["price"]
        amount = money(monthly(price), run.cost["currency"]) if run.cost and price else ""
        launches.append(launch | {"quotes": quotes, "amount": amount})
    return launches


def _by_type(launches: list[dict[str, Any]]) -> list[str]:
    """Such as "3 × m5.large spot", the commonest first."""
    known = (each for each in launches if each["instanceType"])
    counts = Counter(f"{each['instanceType']} {each['capacityType']}".strip() for each in known)
    return [f"{count:,} × {purchase}" for purchase, count in counts.most_common()]


def _with_stage(workload: dict[str, Any], stage: str | None) -> dict[str, Any]:
    return workload | {"stage": stage, "text": "" if stage in REFUSALS else workload["text"]}


def _steps(run: Run) -> list[dict[str, Any]]:
    """The start and each step, with what the scheduler then did."""
    if not run.steps:
        return []
    tried = run.decisions.values("step").annotate(
        tried=Count("pk"), placed=Count("pk", filter=~Q(node=""))
    )
    counts = {each["step"]: dict(each) for each in tried}
    start = {"status": "Done", "text": "The cluster as it was given."}
    return [step | {"number": n} | counts.get(n, {}) for n, step in enumerate([start, *run.steps])]
