"""Finds the line at fault in YAML that cannot be parsed, and says in plain words what is wrong.

A parser notices a mistake where the text stops making sense, which is often on a later line. So
each usual mistake is undone in turn on the lines before, and the repair that works best is the cause.
No cause quotes the text, which may hold a secret.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

import yaml

from schedviz.inputs import limits
from schedviz.words import counted

_LINES_BEFORE, _LINES_AFTER = 150, 15
_LONGEST_LINE = 500
_MOST_REPAIRS = 40  # Of each of the two sorts.
_DIVIDER = re.compile(r"---(\s|$)")
_LEAD = r"^( *(?:- +)*"
_KEY = _LEAD + r"[\w./-]+)"
_UP_TO_VALUE = _LEAD + r"(?:[\w./-]+: +)?)"

# Each has what the mistake looks like, what undoes it, and its cause.
_MISTAKES = [
    (re.compile(pattern), replacement, cause)
    for pattern, replacement, cause in (
        (r"^(--|-{4,}|[\u2013\u2014]-*) *$", "#", "write three dashes, ---, between documents"),
        (r"^( *)-(?=\w)", r"\1- ", "a space is missing after the -"),
        (_KEY + r":(?=[^\s:])", r"\1: ", "a space is missing after the colon"),
        (_KEY + r" *[=;\uff1a] *", r"\1: ", "the key needs a colon after it, as in key: value"),
        (_KEY + r"(?: +(?=[^\s:])| *$)", r"\1: ", "a colon is missing after the key"),
        (r"""^([^"']*(["'])(?:(?!\2).)*)$""", r"\1\2", "a quote is opened here and never closed"),
        (
            r"""(\{[^"]*: "[^",}]*)([,}][^"]*)$""",
            r'\1"\2',
            "a quote is opened here and never closed",
        ),
        (r"^(.*\{[^}]*)$", r"\1}", "a { is opened here and never closed"),
        (r"^(.*\[[^]]*)$", r"\1]", "a [ is opened here and never closed"),
        (r"^([^{]*?: )([^{]*\}) *$", r"\1{\2", "a } is closed here but was never opened"),
        (r"""(\{.*?: [^\s,]+) +(?=["']?[\w./-]+["']?: )""", r"\1, ", "a comma is missing"),
        (r"""(["'}\]]) *[,;] *$""", r"\1", "remove the comma or semicolon after the value"),
        (
            _UP_TO_VALUE + r"[@`%].*",
            r"\1x",
            "the value starts with a special sign; put it in quotes",
        ),
        (_KEY + r": +[^\s\"'{[].*:( .*)?$", r"\1: x", "the value holds a colon; put it in quotes"),
        (r"^( *)[\w$/][^:]*$", r"\1#", "this line has no key; start a comment with #"),
    )
]

_MISALIGNED = "this line's indentation does not fit the lines above it"
# For when no repair works. The keys are parts of libyaml's own words.
_PLAIN_WORDS = {
    "could not find expected ':'": "a colon is missing after the key",
    "mapping values are not allowed": "this line is indented too far, or a colon is out of place",
    "block sequence entries are not allowed": "a list's item must start on a line of its own",
    "did not find expected key": _MISALIGNED,
    "did not find expected '-' indicator": _MISALIGNED,
    "did not find expected <document start>": _MISALIGNED,
    "did not find expected ',' or '}'": "a comma or a } is missing",
    "did not find expected ',' or ']'": "a comma or a ] is missing",
    "did not find expected node content": "a value is missing, or a bracket is never closed",
    "found unexpected end of stream": "a quote is opened here and never closed",
    "found unexpected document indicator": "a quote is opened here and never closed",
    "cannot start any token": "a value starts with a special sign; put it in quotes",
    "unknown escape": "in double quotes, write a backslash twice; or use single quotes",
}


class Fault(NamedTuple):
    """What is wrong, and on which line."""

    line: int
    cause: str


class _Repair(NamedTuple):
    row: int
    cause: str
    text: str  # The line, with the mistake undone.
    doubt: int = 0  # None for punctuation, and most for indentation that is seldom the mistake.


class _Reading(NamedTuple):
    """How well some lines parse. Less is better."""

    lines_left: int  # Those after the first error, or -1 if there is none.
    oddities: int  # Uneven indentation, keys with no value, and values that run over a line.


def noticed_at(error: yaml.MarkedYAMLError) -> int:
    """The line that the parser's error is about, counted from 0."""
    mark = error.context_mark if _was_left_open(error) else error.problem_mark
    return mark.line if mark else 0


def in_plain_words(problem: str) -> str:
    return next((plain for part, plain in _PLAIN_WORDS.items() if part in problem), problem)


def fault_near(lines: list[str], first_line: int, noticed: int) -> Fault | None:
    """`noticed` is the line at which the parser gave up. None if no repair of one line helps."""
    start, end = _surroundings(lines, noticed - first_line)
    nearby = [_shortened(line.rstrip("\r")) for line in lines[start:end]]
    first_line += start
    best = _best_repairs(nearby, min(noticed - first_line, len(nearby) - 1))
    if not best:
        return None
    row, cause, _, doubt = best[0]
    others = [each.row for each in best if each.row != row]
    if doubt and others:
        cause += f", or else line {first_line + others[0]} is out of place"
    return Fault(first_line + row, cause)


def _best_repairs(lines: list[str], last: int) -> list[_Repair]:
    """Those that work best, with the likeliest first."""
    # Moving a line often only puts the error off to the next, which is no repair.
    most_left = max(_reading(lines).lines_left - 3, -1)
    repairs = chain(
        islice(_of_punctuation(lines, last), _MOST_REPAIRS),
        islice(_of_indentation(lines, last), _MOST_REPAIRS),
    )
    by_reading = defaultdict(list)
    for repair in repairs:
        reading = _reading([*lines[: repair.row], repair.text, *lines[repair.row + 1 :]])
        if reading.lines_left <= most_left:
            by_reading[reading].append(repair)
    best = by_reading[min(by_reading)] if by_reading else []
    return sorted(best, key=lambda repair: (repair.doubt, repair.row))


def _was_left_open(error: yaml.MarkedYAMLError) -> bool:
    """A missing colon, quote or bracket is noticed only on some later line."""
    context = error.context or ""
    problem = error.problem or ""
    if "flow" in context and error.context_mark and error.problem_mark:
        return error.problem_mark.column <= error.context_mark.column and "expected ','" in problem
    return "simple key" in context or ("quoted" in context and "unexpected" in problem)


def _surroundings(lines: list[str], noticed: int) -> tuple[int, int]:
    """The range of lines that can be parsed alone: of its document, or of an outer value in it."""
    before = range(max(noticed - _LINES_BEFORE, 0), min(noticed, len(lines)))
    after = range(noticed, min(noticed + _LINES_AFTER, len(lines)))
    start = max((n + 1 for n in before if _DIVIDER.match(lines[n])), default=0)
    if not start and before.start:
        written = (n for n in before if _has_content(lines[n]))
        start = min(written, key=lambda n: _indent(lines[n]), default=noticed)
    return start, next((n for n in after if _DIVIDER.match(lines[n])), after.stop)


def _shortened(line: str) -> str:
    """A long value, such as a certificate, would only slow each try."""
    key = re.match(_KEY + ": ", line[:_LONGEST_LINE])
    return line if len(line) <= _LONGEST_LINE else f"{key[0] if key else ' ' * _indent(line)}x"


def _of_punctuation(lines: list[str], last: int) -> Iterator[_Repair]:
    for number in range(last, -1, -1):
        line = lines[number].partition(" #")[0].rstrip()
        for pattern, replacement, cause in _MISTAKES if _has_content(line) else ():
            if pattern.search(line):
                yield _Repair(number, cause, pattern.sub(replacement, line, count=1))


def _of_indentation(lines: list[str], last: int) -> Iterator[_Repair]:
    for number in _still_open(lines, last):
        indent = _indent(lines[number])
        text = lines[number].lstrip(" ")
        if text.startswith("- "):
            cause = "this line starts with a -, but what is around it is no list"
            yield _Repair(number, cause, " " * indent + text[2:], doubt=1)
        elif indent >= 2:
            cause = "a - is missing at the start of this item of a list"
            yield _Repair(number, cause, " " * (indent - 2) + "- " + text, doubt=2)
        neighbours = map(_indent, lines[max(number - 1, 0) : number + 2])
        for wanted in dict.fromkeys((*neighbours, indent - 1, indent + 1, indent - 2, indent + 2)):
            if 0 <= wanted != indent:
                spaces = counted(abs(wanted - indent), "space")
                cause = (
                    f"this line is indented {spaces} too {'far' if wanted < indent else 'little'}"
                )
                yield _Repair(
                    number, cause, " " * wanted + text, doubt=2 if text.endswith(":") else 1
                )


def _still_open(lines: list[str], last: int) -> Iterator[int]:
    """That line, the two before, and those that they are under or beside. The nearest come first."""
    written = [number for number in range(last, -1, -1) if _has_content(lines[number])]
    least = _LONGEST_LINE
    for place, number in enumerate(written):
        indent = _indent(lines[number])
        if place < 3 or indent <= least:
            yield number
        if place:
            least = min(least, indent)


def _reading(lines: list[str]) -> _Reading:
    steps = Counter[int]()  # How far each mapping is indented from the one that it is in.
    columns = [-1]
    oddities = 0
    lines_left = -1
    event: Any
    try:
        for event in yaml.parse("\n".join(lines), yaml.CSafeLoader):
            start, end = event.start_mark, event.end_mark
            if isinstance(event, yaml.ScalarEvent):
                oddities += not event.style and (not event.value or start.line != end.line)
            elif isinstance(event, yaml.CollectionStartEvent):
                step = start.column - max(columns[-1], 0)
                if step and not event.flow_style:
                    steps[step] += 1
                columns.append(start.column)
            elif isinstance(event, yaml.CollectionEndEvent):
                columns.pop()
            if len(columns) > limits.MAX_DEPTH:
                return _Reading(len(lines), 0)
    except yaml.MarkedYAMLError as error:
        lines_left = max(len(lines) - (error.problem_mark.line if error.problem_mark else 0), 0)
    except (yaml.YAMLError, UnicodeError):
        lines_left = len(lines)
    return _Reading(lines_left, oddities + steps.total() - max(steps[2], steps[3], steps[4]))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _has_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")
