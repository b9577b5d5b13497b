"""How a function that Kubernetes adds to CEL is declared.

The library has no quantities, versions, addresses, URLs or formats, so those travel as bytes, in a
form in which equal values have equal bytes.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from schedviz.kube.releases.rules import Rule


class Function(NamedTuple):
    """One overload. It raises ValueError or TypeError for an error in CEL."""

    name: str  # A leading dot makes it a method.
    signature: str  # The types of its parameters, and then of its result.
    call: Callable[..., Any]
    rule: Rule | None = None  # If only some releases have it.
    until: Rule | None = None  # If a later release has another in its place.


def succeeds(parse: Callable[..., Any]) -> Callable[..., bool]:
    def attempt(*arguments: Any) -> bool:
        try:
            parse(*arguments)
        except ValueError:
            return False
        return True

    return attempt
