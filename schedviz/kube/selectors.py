"""Label and node selectors, and the one hashable form that all of them compile to."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from schedviz.kube.meta import Labels, Model

_INTEGER = re.compile(r"[+-]?[0-9]{1,40}")

_CLAUSE = re.compile(
    r"\s*+(?:(?P<absent>!)\s*+)?(?P<key>[\w./-]++)\s*+"
    r"(?:(?P<sign>==?|!=)\s*+(?P<value>[\w.-]*)|(?P<word>in|notin)\s*\((?P<values>[\w.\s,-]*)\))?"
    r"\s*(?:,|$)"
)


class Requirement(NamedTuple):
    """One test of one label. A Selector is a tuple of these, which must all hold."""

    key: str
    operator: str
    values: tuple[str, ...] = ()

    def accepts(self, value: str | None) -> bool:
        """Judge a label's value; None stands for an absent label."""
        match self.operator:
            case "In":
                return value in self.values
            case "NotIn":
                return value not in self.values
            case "Exists":
                return value is not None
            case "DoesNotExist":
                return value is None
        if (
            value is None
            or len(self.values) != 1
            or not all(map(is_integer, (value, *self.values)))
        ):
            return False
        difference = int(value) - int(self.values[0])
        return difference > 0 if self.operator == "Gt" else difference < 0

    def __str__(self) -> str:
        if self.operator in ("Exists", "DoesNotExist"):
            return self.key if self.operator == "Exists" else f"!{self.key}"
        if len(self.values) == 1:
            sign = {"In": "=", "NotIn": "!=", "Gt": ">", "Lt": "<"}[self.operator]
            return f"{self.key}{sign}{self.values[0]}"
        return f"{self.key} {self.operator.lower()} ({', '.join(self.values)})"


Selector = tuple[Requirement, ...]
EVERYTHING: Selector = ()
NOTHING: Selector = (Requirement("", "In"),)


class LabelExpression(Model, frozen=True):
    """One of a label selector's matchExpressions."""

    key: str
    operator: Literal["In", "NotIn", "Exists", "DoesNotExist"]
    values: tuple[str, ...] = ()


class LabelSelector(Model, frozen=True):
    """A label selector as written. `compile_selector` makes a Selector of it."""

    match_labels: Labels = {}
    match_expressions: tuple[LabelExpression, ...] = ()


class NodeExpression(Model, frozen=True):
    """One test of a node's label or field."""

    key: str
    operator: Literal["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]
    values: tuple[str, ...] = ()


class NodeSelectorTerm(Model, frozen=True):
    """Tests that a node must all pass."""

    match_expressions: tuple[NodeExpression, ...] = ()
    match_fields: tuple[NodeExpression, ...] = ()


class NodeSelector(Model, frozen=True):
    """Terms of which a node must match at least one."""

    node_selector_terms: tuple[NodeSelectorTerm, ...] = ()


def is_integer(text: str) -> bool:
    return bool(_INTEGER.fullmatch(text)) and -(2**63) <= int(text) < 2**63


def all_of(*selectors: Iterable[Requirement]) -> Selector:
    return tuple(sorted({requirement for selector in selectors for requirement in selector}))


def from_labels(labels: Mapping[str, str]) -> Selector:
    return tuple([Requirement(key, "In", (value,)) for key, value in sorted(labels.items())])


def from_expressions(expressions: Iterable[LabelExpression | NodeExpression]) -> Selector:
    return all_of(Requirement(e.key, e.operator, e.values) for e in expressions)


def compile_selector(selector: LabelSelector | None) -> Selector:
    """An absent selector matches nothing, and an empty one everything."""
    if selector is None:
        return NOTHING
    if not selector.match_expressions:
        return from_labels(selector.match_labels)
    return all_of(from_labels(selector.match_labels), from_expressions(selector.match_expressions))


def selects(selector: LabelSelector | None, labels: Mapping[str, str]) -> bool:
    """As `matches`, for a selector that is asked once, and so is not worth compiling."""
    if selector is None or not selector.match_labels.items() <= labels.items():
        return False
    return not selector.match_expressions or matches(
        from_expressions(selector.match_expressions), labels
    )


def parse_selector(text: str) -> Selector:
    """kubectl's form: `a=b,c!=d,e in (f,g),h,!i`."""
    requirements = []
    position = 0
    while position < len(text):
        clause = _CLAUSE.match(text, position)
        if not clause or (clause["absent"] and (clause["sign"] or clause["word"])):
            raise ValueError(f"this is not a label selector, from character {position + 1} on")
        key = clause["key"]
        position = clause.end()
        if clause["sign"]:
            operator = "NotIn" if clause["sign"] == "!=" else "In"
            requirements.append(Requirement(key, operator, (clause["value"],)))
        elif clause["word"]:
            values = tuple(value.strip() for value in clause["values"].split(","))
            requirements.append(
                Requirement(key, "In" if clause["word"] == "in" else "NotIn", values)
            )
        else:
            requirements.append(Requirement(key, "DoesNotExist" if clause["absent"] else "Exists"))
    return all_of(requirements)


def matches(selector: Selector, labels: Mapping[str, str]) -> bool:
    for requirement in selector:  # noqa: SIM110 - a generator would double the cost.
        if not requirement.accepts(labels.get(requirement.key)):
            return False
    return True


def describe(selector: Selector) -> str:
    if NOTHING[0] in selector:
        return "no selector"
    return ", ".join(map(str, selector)) or "any labels"
