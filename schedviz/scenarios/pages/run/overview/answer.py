"""The few rows that say how a run ended, the worst first. The tabs have the rest."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from schedviz.analysis.explain.provisioning.history import History
from schedviz.analysis.report.alike import stuck_alike
from schedviz.analysis.report.footnotes import FOOTNOTES
from schedviz.analysis.report.pool_findings import pool_findings
from schedviz.analysis.report.summary import Records, Summary
from schedviz.analysis.stuck.members import BARE
from schedviz.analysis.stuck.stops import Stage
from schedviz.clusters.chain import stage_title, stage_tone
from schedviz.words import counted, listed

_MOST_STUCK_GROUPS = 8  # Past this, those that differ only in numbers are folded together.
_POOL_TONES = {"fails": "bad", "informs": "info"}


class Row(NamedTuple):
    """One thing that came of a run."""

    tab: str  # The one that has it in full.
    label: str
    tone: str
    text: str
    name: str = ""
    workload: str = ""  # Such as "Deployment shop/web", if it is about one.
    alike: str = ""  # The names of other workloads of which the same is said.
    step: int = 0


def trouble_in(summary: Summary) -> list[Row]:
    """What went wrong."""
    blocked = (row for row in _steps(summary.steps) if row.tone)
    failures = _of_pools(summary, "fails")
    return list(chain(blocked, _unmet(summary), failures, _stuck(summary)))


def pool_effects(summary: Summary) -> list[Row]:
    """What else follows from a change to NodePools."""
    return list(_of_pools(summary, "unplayed", "uncertain", "warns", "informs"))


def is_in_doubt(summary: Summary) -> bool:
    """Whether something that was not played could leave a workload stuck."""
    has_notices = any(each["code"] not in FOOTNOTES for each in summary.notices)
    return has_notices or any(_of_pools(summary, "unplayed", "uncertain"))


def steps_done(summary: Summary, steps_told: int = 0) -> list[Row]:
    """`steps_told` is how many of the last steps a tray has told of."""
    untold = summary.steps[: len(summary.steps) - steps_told]
    return [row for row in _steps(untold) if not row.tone]


def launches_in(summary: Summary) -> list[Row]:
    launches = History(summary.provisioning).launches
    return [Row("cost", "New node", "info", each["answer"], each["node"]) for each in launches]


def _steps(steps: Records) -> Iterator[Row]:
    for number, step in enumerate(steps, 1):
        is_done = step["status"] == "Done"
        tone = "" if is_done else "bad"
        name = "" if is_done else f"{step['status']}."
        yield Row("steps", f"Step {number}", tone, step["text"], name, step=number)


def _unmet(summary: Summary) -> Iterator[Row]:
    for each in summary.expectations:
        if not each["met"]:
            yield Row("steps", "Not met", "bad", each["text"], "Expectation.")


def _of_pools(summary: Summary, *levels: str) -> Iterator[Row]:
    for each in pool_findings(summary.node_pool_changes):
        if each.level in levels:
            tone = _POOL_TONES.get(each.level, "warn")
            yield Row("steps", "NodePools", tone, each.text, f"{each.name}.")


def _stuck(summary: Summary) -> Iterator[Row]:
    """What a change has caused comes before what the dump already showed."""
    before_start = summary.stuck_before_start
    unready = [each for each in summary.stuck or () if each["stage"] == Stage.CONTAINER]
    stuck = [*sorted(before_start, key=lambda each: each["alreadyStuck"]), *unready]
    for first, *others in stuck_alike(stuck, _MOST_STUCK_GROUPS):
        yield _about(first, listed([each["name"] for each in others], 3))
    named = {(each["kind"], each["name"]) for each in stuck}
    in_steps = " ".join(step["text"] for step in summary.steps)
    for each in summary.workloads:
        is_said = (each["kind"], each["name"]) in named or each["text"] in in_steps
        if each["status"] != "Done" and not is_said:
            title = f"{each['kind']} {each['name']}"
            yield Row("workloads", "Blocked", "bad", each["text"], each["name"], title)


def _about(record: dict[str, Any], alike: str) -> Row:
    """With its first stop alone, and without what the cluster recorded of that."""
    first, *others = record["stops"]
    more = f"It has {counted(len(others), 'more reason')}." if others else ""
    text = " ".join(filter(None, (first["text"], first["uncertain"], more)))
    if record["kind"] == BARE:  # The row already names it.
        text = text.replace(f"Pod {record['name'].partition('/')[2]} is ", "It is ", 1)
    stage = record["stage"]
    label = stage_title(stage)
    return Row("stuck", label, stage_tone(stage), text, record["name"], record["object"], alike)
