"""A kind of claim: a pattern that finds it in a text, and a function that says whether it is true."""

import re
from collections.abc import Callable
from typing import NamedTuple

from conformance.claims.moment import Moment

Found = re.Match[str]
Test = Callable[[Moment, Found], bool]

# Patterns may use these by name, in angle brackets.
_PARTS = {
    "<name>": r"[\w./-]*\w",
    "<number>": r"\d[\d,]*(?<!,)",
    "<amount>": r"~?\d[\d.]*[A-Za-z]{0,2}(?: bytes?)?(?<!\.)",
    "<end>": r"(?=\.(?: |$))",
}


class Claim(NamedTuple):
    """One kind of claim."""

    name: str
    pattern: re.Pattern[str]
    is_true: Test


CLAIMS: list[Claim] = []


def claim(pattern: str) -> Callable[[Test], Test]:
    """Lists a test in CLAIMS."""
    for name, part in _PARTS.items():
        pattern = re.sub(f"(?<!P){name}", part.replace("\\", "\\\\"), pattern)

    def listed(test: Test) -> Test:
        CLAIMS.append(Claim(test.__name__, re.compile(pattern), test))
        return test

    return listed


def number(text: str) -> int:
    return int(text.replace(",", ""))


def is_list_of(text: str, names: list[str]) -> bool:
    """Whether "a, b and 3 more" names some of these and counts the rest."""
    items = re.split(r", | and ", text)
    more = re.fullmatch(r"([\d,]+) more", items[-1])
    shown = items[:-1] if more else items
    return set(shown) <= set(names) and len(shown) + (number(more[1]) if more else 0) == len(names)
