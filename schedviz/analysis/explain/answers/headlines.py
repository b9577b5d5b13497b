"""The grammar of a headline: which nodes it speaks of, and how long it may be."""

from collections.abc import Sequence

from schedviz.analysis.explain.answers.parts import Answer, Why
from schedviz.scheduler.arrays import Mask, count
from schedviz.words import listed, sentence

MOST_WORDS = 28

_MOST_GROUPS = 4
_PLURALS = {"is": "are", "has": "have"}


def is_short(text: str) -> bool:
    return len(text.split()) <= MOST_WORDS


def headed_by(what: str, why: str, cause: str = "") -> Answer:
    """An answer whose headline is both, or only `what` if `why` is long."""
    first, _, rest = why.partition(". ")
    if is_short(f"{what}: {first}"):
        return Answer(Why(sentence(f"{what}: {first}")), [rest and sentence(rest)], cause)
    return Answer(Why(sentence(what)), [sentence(why)], cause)


def said_of(nodes: int, problem: str) -> str:
    """A problem reads on from "Each node". This makes its verb agree with so many nodes."""
    if nodes == 1:
        return problem
    verb, _, rest = problem.partition(" ")
    return f"{_PLURALS.get(verb) or verb.removesuffix('s')} {rest}"


def of_nodes(names: Sequence[str], nodes: Mask, among: int, which: str, problem: str) -> str:
    """That `nodes` have the problem. They are some or all of the `among` that `which` describes."""
    number = count(nodes)
    which = f" {which}" if among < len(names) else ""
    if number == len(names):
        lacked = problem.removeprefix("has no ")
        return f"each one {problem}" if lacked == problem else f"none has any {lacked}"
    if number < among:
        return f"{number:,} of the {among:,} nodes{which} {said_of(number, problem)}"
    if number == 1:
        return f"the only node{which}, {names[int(nodes.argmax())]}, {problem}"
    return f"each of the {number:,} nodes{which} {problem}"


def of_the_others(groups: dict[str, int]) -> str:
    """A sentence on the nodes that a headline leaves out, given how many have each problem.

    Of many problems, it tells the first.
    """
    total = sum(groups.values())
    if len(groups) <= 1:
        subject = "The other node" if total == 1 else f"The other {total:,} nodes"
        return "".join(f"{subject} {said_of(total, problem)}." for problem in groups)
    told = list(groups.items())
    if len(told) > _MOST_GROUPS + 1:
        untold = sum(number for _, number in told[_MOST_GROUPS:])
        told[_MOST_GROUPS:] = [("has other obstacles", untold)]
    parts = [f"{number:,} {said_of(number, problem)}" for problem, number in told]
    return f"Of the other {total:,} nodes, {listed(parts, len(parts))}."
