"""The tabs of a run's page, and which of them a query asks for."""

from schedviz.scenarios.models import Run
from schedviz.scenarios.pages.query import Query
from schedviz.web import Tab

OVERVIEW = "overview"

# A link that narrows or pages a list need not name its tab.
_PARAMETERS = {
    "stuck": ("stage", "stuck", "alike"),
    "steps": (),
    "workloads": ("workloads",),
    "cost": ("launches",),
    "decisions": (
        *("q", "show", "like", "page"),
        *("step", "node", "cause", "filter", "decider"),
    ),
}


def tab_in(query: Query) -> str:
    if query.get("tab") in _PARAMETERS:
        return str(query["tab"])
    asked = (tab for tab, names in _PARAMETERS.items() if any(name in query for name in names))
    return next(asked, OVERVIEW)


def tabs_of(run: Run, current: str) -> list[Tab]:
    """Those with something to show, and the current one."""
    has_prices = run.cost and (run.cost["pricedNodes"] or run.cost["before"]["pricedNodes"])
    has_launches = any(batch["launched"] for batch in run.provisioning)
    offered = [
        ("stuck", "Stuck", run.stuck_count or None, run.stuck_count or run.pending),
        ("steps", _steps_title(run), len(run.steps) or None, _has_steps(run)),
        ("workloads", "Workloads", len(run.workloads), run.workloads),
        (
            "cost",
            "New nodes and cost" if has_launches else "Cost",
            None,
            has_prices or has_launches,
        ),
        ("decisions", "Decisions", run.decisions.count(), True),
    ]
    return [
        Tab(OVERVIEW, "Overview", run.get_absolute_url()),
        *(
            Tab(name, title, f"{run.get_absolute_url()}?tab={name}", count)
            for name, title, count, has_content in offered
            if has_content or name == current
        ),
    ]


def _has_steps(run: Run) -> bool:
    return bool(run.steps or run.expectations or run.node_pool_changes)


def _steps_title(run: Run) -> str:
    if run.steps:
        return "Steps"
    return "NodePools" if run.node_pool_changes else "Expectations"
