"""Capacity and comparisons as text for a terminal."""

from typing import TYPE_CHECKING, Any

from schedviz.cli.text.layout import Blocks, Line, Lines, columns, diff_lines, styled, wrapped
from schedviz.cli.text.notices import footnote_lines, notice_lines, release_lines
from schedviz.words import counted

if TYPE_CHECKING:
    from schedviz.analysis.comparison import Comparison
    from schedviz.analysis.comparison.workloads import PodCounts


_MOST_ROWS = 20


def copies(found: dict[str, Any]) -> Blocks:
    yield _headline(found["text"])
    if launches := found["withLaunches"]:
        yield wrapped(launches["text"], indent="")
    if launches and launches["stoppedBy"]:
        yield wrapped(launches["stoppedBy"], "And then: " * bool(launches["more"]), "")
    stop = found["stoppedBy"]
    if stop and stop.get("stage") == "Quota":
        yield wrapped(stop["message"], "The API server would say: ", "")
    elif stop:
        yield wrapped(stop["answer"], "The next one, today: " if launches else "The next one: ", "")
        yield [f"FailedScheduling: {stop['message']}"] * bool(stop["message"])
    rows = [[each["name"], f"{each['copies']:,}"] for each in found["nodes"]]
    if rows:
        yield [*columns([["Node", "Copies"], *rows], ""), *_more(found["nodeCount"] - len(rows))]
    yield notice_lines(found["notices"])
    yield footnote_lines(found["notices"])


def nodes_needed(found: dict[str, Any]) -> Blocks:
    yield _headline(found["text"])
    for each in found["stillPending"]:
        yield [styled(each["pod"], "bold"), *wrapped(each["answer"])]
    yield _more(found["pendingAfter"] - len(found["stillPending"]))
    for each in found["overQuota"]:
        yield [styled(each["object"], "bold"), *wrapped(each["answer"])]
    yield notice_lines(found["notices"])
    yield footnote_lines(found["notices"])


def comparison(found: "Comparison") -> Blocks:
    yield _headline(found.text)
    yield list(_stuck_changes(found))
    yield [
        line for text in found.problems for line in wrapped(text, styled("Problem: ", "red"), "")
    ]
    yield [
        line
        for text in found.resolved
        for line in wrapped(text, styled("Only before: ", "green"), "")
    ]
    yield notice_lines(found.notices)
    rows = [
        [name.title(), f"{found.before[name]:,}", f"{found.after[name]:,}"] for name in found.before
    ]
    for measure in found.measures:
        unit = "%" * (measure.unit == "percent")
        rows.append(
            [
                measure.title,
                *("-" if v is None else f"{v:,}{unit}" for v in (measure.before, measure.after)),
            ]
        )
    yield columns([["", "Before", "After"], *rows], "")
    if found.cost:
        yield columns([["A month", "Before", "After", "Change"], *found.cost.rows], "")
    rows = [
        [
            f"{each.kind} {each.name}",
            _pod_counts(each.before),
            _pod_counts(each.after),
            f"{each.moved:,}",
            f"{each.evicted:,}",
            "-"
            if each.lowest_ready is None
            else f"{each.lowest_ready:,}" + " (outage)" * each.outage,
        ]
        for each in found.workloads[:_MOST_ROWS]
    ]
    if rows:
        head = ["Workload", "Before", "After", "Moved", "Evicted", "Lowest ready"]
        yield [*columns([head, *rows], ""), *_more(len(found.workloads) - len(rows))]
    if found.divergence:
        yield wrapped(found.divergence.text, "First difference: ", "")
    yield list(_releases(found))
    for change in found.inputs[:_MOST_ROWS]:
        lines = diff_lines(change.diff)
        yield [styled(f"{change.object} is {change.change}", "bold"), *lines]
    yield _more(len(found.inputs[_MOST_ROWS:]) + found.more_inputs)
    yield footnote_lines(found.notices)


def _releases(found: "Comparison") -> Lines:
    if not found.releases:
        return
    if not found.releases.differs:
        yield from release_lines(found.releases.after)
    elif not found.releases.rules:
        yield "No rule that schedviz plays differs between the two."
    else:
        yield styled("The rules that differ", "bold")
        for group in found.releases.groups:
            yield group.title
            yield from (line for each in group.rules for line in wrapped(each.text, "- "))


def _stuck_changes(found: "Comparison") -> Lines:
    changes = [each for each in found.stuck if not each.is_only_pending]
    for each in changes[:_MOST_ROWS]:
        label = styled(f"{each.title}: ", "red" if each.after else "green")
        why = f". {each.after.text}" if each.after else "."
        yield from wrapped(f"{each.kind} {each.name}{why}", label, "")
    yield from _more(len(changes) - _MOST_ROWS)
    if found.stuck_in_both:
        yield f"{counted(found.stuck_in_both, 'workload is', 'workloads are')} stuck in both runs."


def _pod_counts(counts: "PodCounts") -> str:
    return f"{counts.running:,} running" + f", {counts.pending:,} pending" * bool(counts.pending)


def _headline(text: str) -> list[Line]:
    return wrapped(text, indent="", style="bold")


def _more(hidden: int) -> list[Line]:
    return [f"... and {hidden:,} more"] * (hidden > 0)
