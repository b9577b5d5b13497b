"""Rewrites what the CEL library cannot be taught into what it can evaluate.

Its maps have no default, a function of ours can neither overload one of its own nor take or give an
optional, and it declares `transformMap` and `transformMapEntry` without implementing them. Its
`matches` has no bound on its work.
"""

import re
from collections.abc import Container, Iterator

from schedviz.kube.releases.rules import Rule

_QUOTE = r"""('''|\"\"\"|'|")"""
# A string that is never closed takes the rest, or each of its quotes would start a search to the end.
_NOT_CODE = re.compile(
    rf"//[^\n]*|\b[bB]?[rR]{_QUOTE}.*?(?:\1|\Z)|{_QUOTE}(?:\\.|[^\\])*?(?:\2|\\?\Z)", re.DOTALL
)
_BRACKET = re.compile(r"[][(){}]")
_ALIAS = re.compile(r"\bbind\s*\(\s*(\w+)\s*,\s*device\s*\.\s*(?:attributes|capacity)\s*,")
_UNWRAPPED = ".filter(each, each.hasValue()).map(each, each.value())"

# What opens a call, what takes its place, and what takes the place of its closing bracket.
_CALLS = (
    (r"\bmatches\s*\(", "hasMatch(", ")"),
    (r"\.\s*indexOf\s*\(", ".firstPlaceOf([", "])"),
    (r"\.\s*lastIndexOf\s*\(", ".lastPlaceOf([", "])"),
    (r"\.\s*validate\s*\(", ".validate(", ")[?0]"),
    (r"\bformat\s*\.\s*named\s*\(", "format.named(", ")[?0]"),
    (r"\.\s*transformMapEntry\s*\(", ".transformList(", ").merged()"),
    (r"\.\s*exists_one\s*\((?=\s*\w+\s*,\s*\w+\s*,)", ".existsOne(", ")"),
)
_OPTIONAL_LIST_CALLS = (
    (r"\boptional\s*\.\s*unwrap\s*\(", "(", f"){_UNWRAPPED}"),
    (r"\.\s*unwrapOpt\s*\(", _UNWRAPPED, ""),
)

_Edit = tuple[int, int, str]  # A span, and its new text.


def rewritten(expression: str, rules: Container[Rule]) -> str:
    code = _NOT_CODE.sub(lambda found: _blank(found[0]) * len(found[0]), expression)
    closers = _closers(code)
    calls = [*_CALLS, *(_OPTIONAL_LIST_CALLS if Rule.CEL_OPTIONAL_LISTS in rules else ())]
    edits = [*_of_domains(code, closers), *_of_transformed_maps(code, closers)]
    for opening, new_opening, new_closing in calls:
        for found in re.finditer(opening, code):
            if closer := closers.get(found.end() - 1):
                edits += [(*found.span(), new_opening), (closer, closer + 1, new_closing)]
    for start, end, text in sorted(edits, reverse=True):
        expression = expression[:start] + text + expression[end:]
    return expression


def _of_domains(code: str, closers: dict[int, int]) -> Iterator[_Edit]:
    """A domain that the device lacks gives an empty map."""
    names = "|".join((r"\w\s*\.\s*(?:attributes|capacity)", *map(_variable, _ALIAS.findall(code))))
    for found in re.finditer(rf"(?:{names})\s*(\[)(\s*\?)?", code):
        if closer := closers.get(found.start(1)):
            if found[2]:
                yield closer, closer + 1, "].or(optional.of(dyn({})))"
            else:
                yield *found.span(1), "[?"
                yield closer, closer + 1, "].orValue(dyn({}))"
    for found in re.finditer(rf"(?:{names})\s*(\.\s*(\?)?\s*(\w+))\b(?!\s*\()", code):
        opener = code.rfind("(", 0, found.start())
        is_tested = code[:opener].rstrip().endswith("has") and opener in closers
        is_tested = is_tested and not code[found.end() : closers[opener]].strip()
        default = ".or(optional.of(dyn({})))" if found[2] else ".orValue(dyn({}))"
        if is_tested:  # `has` takes only a plain selection, so it gets one that is always there.
            yield *found.span(1), f".?{found[3]}.optMap(each, {{'a': 1}}).orValue({{'a': 1}}).a"
        else:
            yield *found.span(1), f".?{found[3]}{default}"


def _of_transformed_maps(code: str, closers: dict[int, int]) -> Iterator[_Edit]:
    """The last argument, which is the new value, becomes a map of one entry."""
    for found in re.finditer(r"(\.\s*transformMap\s*\()\s*(\w+)\s*,", code):
        if closer := closers.get(found.end(1) - 1):
            place = comma = found.end() - 1
            while place < closer:
                comma = place if code[place] == "," else comma
                place = closers.get(place, place) + 1
            yield *found.span(1), ".transformList("
            yield comma, comma + 1, f", {{{found[2]}: "
            yield closer, closer + 1, "}).merged()"


def _blank(text: str) -> str:
    return " " if text.startswith("//") else '"'


def _variable(name: str) -> str:
    return rf"(?<![\w.]){name}\b"


def _closers(code: str) -> dict[int, int]:
    """For the place of each opening bracket, that of its closing one."""
    closers = {}
    opened = []
    for bracket in _BRACKET.finditer(code):
        if bracket[0] in "([{":
            opened.append(bracket.start())
        elif opened:
            closers[opened.pop()] = bracket.start()
    return closers
