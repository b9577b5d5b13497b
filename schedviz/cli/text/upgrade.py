"""The rehearsal of an upgrade, as text for a terminal."""

from typing import Any

from schedviz.analysis.studies.upgrade import sections
from schedviz.analysis.studies.upgrade.sections import Sections, change_rows, rule_title
from schedviz.cli.text.answers import fix_label, one_fix
from schedviz.cli.text.gate import closing_blocks, marked, notice_blocks, result_lines
from schedviz.cli.text.layout import Blocks, Lines, Text, columns, styled, wrapped

Plain = dict[str, Any]

_MOST_BLOCKERS = 5  # In full. The rest get a line each.
_MOST_ROWS = 5
_INDENT = "   "
_STUCK = "Already stuck in the dump"
_RULE_STYLES = {"fails": "red", "warns": "yellow", "informs": "bold"}


def upgrade_blocks(report: Plain, shows_all: bool) -> Blocks:
    found = Sections(report)
    most = len(report["workloads"]) + len(found.already_stuck) if shows_all else _MOST_ROWS
    yield [styled(report["title"], "bold"), *result_lines(report["result"], report["text"])]
    yield marked("FAIL", "red", found.failed)
    yield marked("?", "yellow", found.doubted)
    yield _groups(report["groups"], found, shows_all)
    yield marked("ok", "green", found.passed)
    yield marked("note", "yellow", found.about_versions)
    yield from _blockers(report["blockers"], shows_all)
    yield _workloads(report, found, most)
    yield _differences(report, found, shows_all)
    if report["ifCapacity"]:
        yield [styled(sections.CAPACITY, "bold"), *wrapped(report["ifCapacity"])]
    if found.already_stuck:
        yield [styled(_STUCK, "bold"), *marked("was", "yellow", found.already_stuck, most)]
    yield from notice_blocks(report["result"], found.notices)
    yield _hints(report, shows_all)
    yield wrapped(found.about_the_release, indent="")
    yield from closing_blocks(found.cluster, found.inputs, found.footnotes)


def _groups(groups: list[Plain], found: Sections, shows_all: bool) -> Lines:
    """Of many, those with nothing in their way share a table."""
    clear = [each for each in groups if each["status"] == "Finishes" and not each["blockers"]]
    in_brief = clear if clear[_MOST_ROWS:] and not shows_all else []
    for group in groups:
        if group not in in_brief:
            yield from _group(group, found)
    if in_brief:
        head = ["", "Node group", "Nodes", "Rolled by", "Peak", "Least surge"]
        yield from columns([head, *map(_as_a_row, in_brief)], "")


def _as_a_row(group: Plain) -> list[Text]:
    least = group["leastSurge"]["maxSurge"]
    cells = (group["name"], f"{group['nodes']:,}", group["pace"], group["peak"]["text"])
    return [styled("ok", "green"), *cells, "" if least is None else f"{least:,}"]


def _group(group: Plain, found: Sections) -> Lines:
    check = found.check_of(group)
    mark, colour = "FAIL", "red"
    if not check or check.doubt:
        mark, colour = "?" if check else "skip", "yellow"
    elif check.passed:
        mark, colour = ("WARN", "yellow") if group["blockers"] else ("ok", "green")
    pace = f" ({group['pace']})" * bool(group["pace"])
    yield styled(f"{mark:5}", colour) + styled(group["name"], "bold") + pace
    peak = f" The peak is {group['peak']['text']}." if group["status"] == "Finishes" else ""
    yield from wrapped(group["text"] + peak, indent=" " * 5)
    if group["leastSurge"]:
        yield from wrapped(group["leastSurge"]["text"], "Surge: ", " " * 5)


def _blockers(blockers: list[Plain], shows_all: bool) -> Blocks:
    in_full = blockers if shows_all else blockers[:_MOST_BLOCKERS]
    for number, blocker in enumerate(in_full, 1):
        yield [styled(sections.BLOCKERS, "bold")] * (number == 1) + list(_blocker(number, blocker))
    yield (
        line
        for number, each in enumerate(blockers[len(in_full) :], len(in_full) + 1)
        for line in wrapped(f"{each['title']}. {sections.what_to_do(each)}", f"{number}. ", "")
    )


def _blocker(number: int, blocker: Plain) -> Lines:
    yield from wrapped(blocker["title"], f"{number}. ", "", "bold")
    yield from wrapped(blocker["text"], indent=_INDENT)
    if blocker["uncertain"]:
        yield from wrapped(blocker["uncertain"], styled("Doubt: ", "yellow"), _INDENT)
    if fix := blocker["fix"]:
        yield from wrapped(fix["text"], fix_label("Fix", fix), _INDENT)
        yield from one_fix(fix, _INDENT)
        return
    yield from wrapped(blocker["advice"], styled("Advice: ", "green"), _INDENT)
    for text in blocker["fixesTried"]:
        yield from wrapped(text, "Did not work: ", _INDENT)


def _workloads(report: Plain, found: Sections, most: int) -> Lines:
    yield styled(sections.WORKLOADS, "bold")
    yield from wrapped(report["workloadsText"])
    for row in found.losses[:most]:
        yield from wrapped(row.text, f"{row.name}: ", "    ")
    if hidden := len(found.losses[most:]):
        yield f"    ... and {hidden:,} more"


def _differences(report: Plain, found: Sections, shows_all: bool) -> Lines:
    yield styled(found.scheduler_heading, "bold")
    yield from wrapped(report["differencesText"])
    for rule in report["differences"]:
        label = styled(f"{rule_title(rule)}: ", _RULE_STYLES[rule["level"]])
        yield from wrapped(sections.about_a_rule(rule), label)
        for row in change_rows(rule):
            yield from wrapped(row.text, f"- {row.name}: ", "    ")
    has_changes = any(rule["changes"] for rule in report["differences"])
    if found.other_rules and (shows_all or has_changes):
        yield from wrapped(found.about_other_rules + (":" if shows_all else "."), style="dim")
    for row in found.other_rules if shows_all else ():
        yield from wrapped(row.text, f"- {row.name}: ", "    ", "dim")


def _hints(report: Plain, shows_all: bool) -> Lines:
    text = "Add -o markdown for a change ticket, or -o scenario to play this upgrade as a run."
    yield from wrapped(
        text + " Add --all for everything." * (not shows_all), indent="", style="dim"
    )
